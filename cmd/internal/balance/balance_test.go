package balance

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/cmd/internal/page"
	"e2/cmd/internal/sim"
	"e2/cmd/internal/vary"
	"e2/engine/ai"
	"e2/lang"
)

// In the duel one shot decides who wins, so its accuracy is the balance, however well the computer plays.
const duel = `
scenario duel "Duel" {
  map { size 9 1; place mill E-1 "The Mill" }
  technology {
    unit gun "Gun" { speed 1; strength 10; fire { strength 100; range 2; accuracy 50 } }
    unit mortar "Mortar" { speed 1; strength 10; fire { strength 1; range 1 } }
    unit foot "Foot" { speed 1; strength 10 }
    unit butt "Butt" { speed 0; strength 10 }
    unit wagon "Wagon" { speed 1; strength 1; supplies }
    chart movement {
      |   | clear |
      | * | place |
    }
  }
  side west "West"; side east "East"
  deploy west { gun A-1 }
  deploy east { butt C-1 "Target" }
  turn 1 { award east 1 }
  when turn == 1 { }
  when not alive("Target") { }
  victory { turns 1; value butt 2 }
  # more
}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func studyOf(t testing.TB, plan sim.Plan, edits ...string) *sim.Study {
	result := lang.Compile(fstest.MapFS{"a.e2": {Data: []byte(strings.NewReplacer(edits...).Replace(duel))}}, "a.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	plan.Levels = []ai.Level{ai.Normal, ai.Normal}
	study := must(sim.New(result.Scenarios[0], plan))
	if err := study.Run(sim.Whole, 2, func(int, int) {}); err != nil {
		t.Fatal(err)
	}
	return study
}

func TestWilsonIntervals(t *testing.T) {
	for counts, want := range map[[2]int]page.Estimate{
		{50, 100}: {Share: 0.5, Low: 0.4038, High: 0.5962}, {0, 20}: {High: 0.1611}, {20, 20}: {Share: 1, Low: 0.8389, High: 1}, {0, 0}: {High: 1},
	} {
		if got := wilson(counts[0], counts[1]); got != want {
			t.Errorf("%v gives %#v", counts, got)
		}
	}
}

func TestPairedIntervals(t *testing.T) {
	// With 13 gains and 3 losses in 102, the centre is 0.0980 and the standard error 0.0380.
	if got := pairedShare(12, 2, 100); got != (page.Difference{Change: 0.1, Low: 0.0236, High: 0.1725}) {
		t.Errorf("the share changes by %+v", got)
	}
	// The differences 1 to 10 have a standard error of 0.9574, and t is 2.262.
	if got := pairedMean(sim.Moments{Sum: 55, Squares: big.NewInt(385)}, 10); got.Change != 5.5 || math.Abs(got.High-7.666) > 0.01 {
		t.Errorf("the mean changes by %+v", got)
	}
}

func TestChanceIsCountedByTurn(t *testing.T) {
	r := summarize(studyOf(t, sim.Plan{Games: 400}, "turns 1", "turns 3", "# more", "event rain { turn 2..3 chance 50 { } }"), 0)
	rain := r.Events[2]
	if early := wilson(rain.ByTurn[1], r.Games); rain.ByTurn[0] != 0 || early.Low > 0.5 || early.High < 0.5 || rain.Low > 0.75 || rain.High < 0.75 || rain.LastTurn != 3 {
		t.Errorf("%+v", rain)
	}
}

func TestFindings(t *testing.T) {
	sure := []string{"accuracy 50", "accuracy 100"}
	for _, c := range []struct {
		name  string
		plan  sim.Plan
		edits []string
		want  string
	}{
		{"a fair duel", sim.Plan{Games: 100}, nil, ""},
		{"too few games", sim.Plan{Games: 3}, sure, ""},
		{"a sure shot", sim.Plan{Games: 20}, sure, "lopsided no-variety always-wiped-out trigger-always-fires"},
		{"a sure shot and a survivor", sim.Plan{Games: 20}, append(sure, "# more", "deploy east { wagon I-1 }"), "lopsided no-variety always-dies trigger-always-fires"},
		{"out of range", sim.Plan{Games: 20}, []string{"range 2", "range 1", "award east 1", ""}, "many-draws no-variety no-fighting event-never-fires"},
		{"bystanders", sim.Plan{Games: 100}, []string{"# more", "deploy west { mortar F-1; foot G-1; wagon H-1; butt I-1 }"}, "never-fires never-fights"},
		{"objectives", sim.Plan{Games: 100}, []string{"# more", "objective mill 0 at_end; objective A-1 0 at_end"}, "never-changes-hands never-taken"},
		{"objectives for one side", sim.Plan{Games: 100}, []string{"# more", "objective A-1 0 at_end for east; objective mill 0 at_end for west"}, "never-pays never-pays"},
		{"exits", sim.Plan{Games: 100}, []string{"# more", "exit west I-1 5; exit east I-1"}, "exit-never-used"},
		{"levels", sim.Plan{Games: 100}, []string{"turns 1;", `turns 1; level "Rout" 9; level "Edge" 1;`}, "level-never-reached"},
		{"a trigger that an option rules out", sim.Plan{Games: 100}, []string{"# more", "option late; when late and turn == 1 { }"}, ""},
		{"cut short", sim.Plan{Games: 100, MaxTurns: 1}, []string{"turns 1", "turns 5", "# more", "when turn == 4 { }"}, "many-unfinished"},
	} {
		var codes []string
		for _, f := range summarize(studyOf(t, c.plan, c.edits...), 0).Findings {
			codes = append(codes, f.Code)
		}
		if got := strings.Join(codes, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestBalanceSaysHowSureItIs(t *testing.T) {
	for _, c := range []struct {
		values  string
		games   int
		nearest json.Number
		want    string
	}{
		{"5,50,95", 100, "50", "the only value tried"},
		{"49..51", 20, "", "could be even too"},
		{"1,90", 100, "90", "The lead changes sides between 1 and 90"},
		{"85,100", 100, "85", "West leads throughout"},
	} {
		w := sweepOf(studyOf(t, sim.Plan{Games: c.games, Sweep: must(vary.Parse("unit.gun.fire.accuracy=" + c.values)), Balance: true}))
		if text := w.Document(false).Text(); c.nearest != "" && w.Balance.Value != c.nearest || !strings.Contains(text, c.want) {
			t.Errorf("%s: want %s and %q in\n%s", c.values, c.nearest, c.want, text)
		}
	}
	drawn := sweepOf(studyOf(t, sim.Plan{Games: 2, Sweep: must(vary.Parse("stack=1,2")), Balance: true}, "range 2", "range 1", "award east 1", ""))
	if drawn.Balance.Value != "" || !strings.HasPrefix(drawn.Verdict, "No game had a winner") {
		t.Errorf("with only draws: %s", drawn.Verdict)
	}
}

func TestAnAuthorsTextStaysText(t *testing.T) {
	const hostile = `"</title></svg><script>\"'` + "\x1b" + `"`
	edits := []string{`"Duel"`, hostile, `"West"`, hostile, `"Gun"`, hostile, `"The Mill"`, hostile, `"Target"`, hostile, "# more", "objective mill 0 at_end"}
	for _, sweep := range []*vary.Sweep{nil, must(vary.Parse("stack=1,2"))} {
		report := Of(studyOf(t, sim.Plan{Games: 20, Sweep: sweep, Operands: []string{"<script>'s.e2"}}, edits...))
		html, text := must(report.Document(true).HTML()), report.Document(false).Text()
		if bytes.Contains(html, []byte("<script")) || !bytes.Contains(html, []byte("&lt;script&gt;")) || bytes.Contains(html, []byte("Zgotmpl")) || strings.Contains(text, "\x1b") {
			t.Errorf("%s\n%s", text, html)
		}
		if sweep == nil && !strings.Contains(text, `e2play '<script>'\''s.e2' --seed`) {
			t.Error(text)
		}
	}
}

// FuzzShard tries each input as a file, and as the body of a file with a good checksum. What is accepted must be
// fit for every kind of report.
func FuzzShard(f *testing.F) {
	for _, sweep := range []*vary.Sweep{nil, must(vary.Parse("unit.gun.speed=1,2"))} {
		file := must(studyOf(f, sim.Plan{Games: 4, Sweep: sweep, Balance: sweep != nil}, "# more", "objective A-1 1 at_end").Shard(sim.Whole, ""))
		_, body, _ := bytes.Cut(file, []byte(`"body":`))
		f.Add(file)
		f.Add(bytes.TrimSuffix(body, []byte("}\n")))
	}
	compared := must(studyOf(f, sim.Plan{Games: 4, Compare: []string{"late"}}, "# more", "option late; exit west A-1 1", "turns 1;", `turns 1; level "Edge" 1;`).Shard(sim.Whole, ""))
	_, body, _ := bytes.Cut(compared, []byte(`"body":`))
	f.Add(bytes.TrimSuffix(body, []byte("}\n")))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, fmt.Appendf(nil, `{"e2_shard":1,"sha256":"%x","body":%s}`, sha256.Sum256(data), data)} {
			var merger sim.Merger
			if merger.Add("fuzz", file) != nil {
				continue
			}
			if study, err := merger.Study(); err == nil {
				report := Of(study)
				if document := report.Document(true); slices.Contains([]int{len(must(json.Marshal(report))), len(must(document.HTML())), len(document.Text())}, 0) {
					t.Error("a report is empty")
				}
			}
		}
	})
}
