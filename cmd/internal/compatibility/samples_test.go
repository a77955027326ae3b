// Package compatibility holds every release to the files that earlier ones wrote. It has only tests.
package compatibility

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"e2/cmd/internal/session"
	"e2/cmd/internal/sim"
	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/lang"
)

const repository = "../../.."

// sampleFolders lie in the repository. The player's store opens its own, since nothing here may import it.
var sampleFolders = []string{"cmd/internal/compatibility/testdata/format*", "cmd/e2play/internal/store/testdata/format*", "engine/testdata/format*", "cmd/internal/mail/testdata/format*"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func glob(t *testing.T, pattern string) []string {
	paths := must(filepath.Glob(pattern))
	if len(paths) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	return paths
}

// samples gives those with certain extensions, or with none named all.
func samples(t *testing.T, extensions ...string) (paths []string) {
	for _, pattern := range sampleFolders {
		for _, folder := range glob(t, filepath.Join(repository, pattern)) {
			err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() && (extensions == nil || slices.Contains(extensions, filepath.Ext(path))) {
					paths = append(paths, path)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(paths) == 0 {
		t.Fatalf("there is no sample of %v", extensions)
	}
	return paths
}

func readFile(t *testing.T, path string) stored { return read(t, must(os.ReadFile(path))) }

func eachSample(t *testing.T, check func(*testing.T, []byte), extensions ...string) {
	for _, path := range samples(t, extensions...) {
		t.Run(filepath.Base(path), func(t *testing.T) { check(t, must(os.ReadFile(path))) })
	}
}

func succeed(t *testing.T, what string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
}

func TestSamplesNeverChange(t *testing.T) {
	frozen := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/frozen.sha256")))), "\n")
	for _, path := range samples(t) {
		line := fmt.Sprintf("%x  %s", sha256.Sum256(must(os.ReadFile(path))), filepath.ToSlash(must(filepath.Rel(repository, path))))
		if i := slices.Index(frozen, line); i >= 0 {
			frozen = slices.Delete(frozen, i, i+1)
		} else {
			t.Errorf("if this sample is a new one, add its line to testdata/frozen.sha256:\n%s", line)
		}
	}
	for _, line := range frozen {
		t.Errorf("people have files like this one, so put it back as it was: %s", line)
	}
}

func TestBuiltFilesOpenWhole(t *testing.T) {
	eachSample(t, func(t *testing.T, file []byte) {
		built, err := scenario.DecodeAny(file)
		succeed(t, "opening", err)
		succeed(t, "written again", lost("", read(t, file), read(t, scenario.EncodeAny(built))))
		if s, is := built.(*scenario.Scenario); is {
			g, _ := engine.New(s, engine.Setup{Seed: 1})
			playOn(t, g)
		}
	}, ".SCN", ".MAP", ".TEC", ".ICL")
}

// A file could open whole and yet be misread, if a number came to stand for another layout, wave or chart.
func TestScenariosStillMeanWhatTheirSourceSays(t *testing.T) {
	for _, path := range samples(t, ".e2") {
		folder, name := filepath.Split(path)
		result := lang.Compile(os.DirFS(folder), name)
		if len(result.Scenarios) == 0 {
			t.Fatalf("%s: %v", name, result.Diagnostics)
		}
		sample := readFile(t, filepath.Join(folder, "..", result.Scenarios[0].Name+".SCN"))
		for _, terrain := range sample.content["MAPP"].(record)["terrains"].([]any) {
			delete(terrain.(record), "color") // the standard ones may be repainted
		}
		succeed(t, name, lost("", sample, read(t, result.Scenarios[0].Encode())))
	}
}

func TestSavesOpenWholeReplayAndPlayOn(t *testing.T) {
	eachSample(t, func(t *testing.T, file []byte) {
		sample := read(t, file)
		s, err := session.Load(file)
		succeed(t, "opening", err)
		succeed(t, "saved again", lost("", sample, read(t, s.Save())))
		synopsis, err := session.Summarize(file)
		if succeed(t, "listing", err); synopsis.Turn != s.View().Turn() {
			t.Errorf("it is listed at turn %d, and opens at %d", synopsis.Turn, s.View().Turn())
		}

		again, err := must(engine.Load(file)).Replay()
		succeed(t, "replaying", err)
		succeed(t, "replayed", lost("", sample.content["STAT"], read(t, again.Save()).content["STAT"]))

		for tries := 0; !s.View().Over() && s.View().Turn() < synopsis.Turn+2; tries++ {
			if tries > 10_000 {
				t.Fatalf("the game is stuck on turn %d", s.View().Turn())
			}
			s.HandOver()
			s.StandIn()
			s.TakeNews()
			s.Think(time.Minute)
		}
		_, err = session.Load(s.Save())
		succeed(t, "opening it two turns later", err)
	}, ".e2save")
}

func playOn(t *testing.T, g *engine.Game) {
	succeed(t, "playing", ai.Play(g, slices.Repeat([]ai.Level{ai.Normal}, len(g.Scenario().Sides)), g.Turn()+2))
}

// Each sample is the only shard of its study.
func TestShardsOpenWhole(t *testing.T) {
	eachSample(t, func(t *testing.T, file []byte) {
		var merger sim.Merger
		succeed(t, "opening", merger.Add("sample", file))
		body := read(t, file).content["body"].(record)
		again := must(must(merger.Study()).Shard(sim.Whole, body["release"].(string)))
		succeed(t, "written again", lost("", body, read(t, again).content["body"]))
	}, ".shard")
}
