package table

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

func (p *player) clickLabelled(label string) {
	p.Helper()
	r, found := p.Desk().Find(label)
	if !found {
		p.Fatalf("nothing is labelled %q", label)
	}
	p.input.Cursor = r.Min.Add(r.Size().Div(2))
	p.clickHere()
}

// secretTwins are two games that differ only in what the west cannot see.
func secretTwins(t *testing.T, sequencing engine.Sequencing) (twins [2]*player) {
	for i, secret := range []string{
		`foot BA-30 "Reserve" }`,
		`gun BF-38 "Siege"; foot BG-38 "Guard" }
		 turn 2 { message east "Wait."; reinforce east BH-39 { foot "Late" } }
		 turn 9 chance 50 { weather snow }`,
	} {
		b := build(t, skirmish, `foot T-20 "Reserve" }`, secret, "rules sighting", "rules sighting supply morale", "turns 3", "turns 12",
			"objective D-6", "supply A-1 BH-40; control west A-1..C-7; control east AA-1..BH-40; objective D-6")
		twins[i] = sitAt(t, b, sequencing, session.Lineup{Side: "west"})
		for range 2 {
			twins[i].press("E")
			twins[i].press("Enter")
			twins[i].wait()
		}
		if turn := twins[i].session.View().Turn(); turn != 3 {
			t.Fatal("the game is on turn ", turn)
		}
	}
	return twins
}

func TestNoReportShowsWhatTheSideCannotSee(t *testing.T) {
	twins := secretTwins(t, engine.Sequential)
	var pages [][]byte
	for key := ui.Key("F3"); len(pages) < 16; key = "Right" {
		for _, p := range twins {
			p.press(key)
		}
		if !bytes.Equal(twins[0].picture.Pix, twins[1].picture.Pix) {
			t.Errorf("page %d tells a secret", len(pages))
		}
		if slices.ContainsFunc(pages, func(seen []byte) bool { return bytes.Equal(seen, twins[0].picture.Pix) }) {
			t.Errorf("page %d is one that came before", len(pages))
		}
		pages = append(pages, slices.Clone(twins[0].picture.Pix))
	}
}

func TestAReportSortsAndLeadsToTheMap(t *testing.T) {
	p := sitAt(t, build(t, skirmish, `gun B-5`, `gun BC-35`), engine.Sequential, session.Lineup{Side: "west"})
	p.press("F3")
	p.press("E")
	above := func(a, b string) bool {
		first, _ := p.Desk().Find(a)
		second, _ := p.Desk().Find(b)
		return first.Min.Y < second.Min.Y
	}
	if p.clickLabelled("points"); !above("Battery", "Van") {
		t.Error("the slowest unit is not the first")
	}
	if p.clickLabelled("points"); !above("Van", "Battery") {
		t.Error("a second click does not turn the order round")
	}
	p.clickLabelled("Battery")
	if p.expectSelected("Battery"); p.reports.open || !p.camera.shows(location("BC-35")) || p.session.Begun() {
		t.Error("the unit is not shown, or a key gave an order through the report")
	}
	p.press("E")
	p.press("Enter")
	p.wait()
	p.camera.centre(p.camera.middleOf(location("BC-35")))
	p.press("L")
	log := p.session.Log()
	at := log[slices.IndexFunc(log, func(e session.Entry) bool { return e.Placed })].At
	if p.clickLabelled(at.String()); !p.camera.shows(at) {
		t.Error("the log does not lead to ", at)
	}
}

func BenchmarkUnitReport(b *testing.B) {
	var army strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&army, "foot %v \"Company %d\"\n", scenario.At(i%200, 20+i/200), i)
	}
	p := sitAt(b, build(b, skirmish, "size 60 40", "size 200 100", `foot B-3 "Van";`, army.String(), `; foot T-20 "Reserve"`, ""), engine.Sequential, session.Lineup{Side: "west"})
	p.press("F3")
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			p.reports.leaves = nil
			p.Draw(p.picture, 1)
		}
	})
	b.Run("sort", func(b *testing.B) {
		for b.Loop() {
			p.leaf().sort(0, "unit")
			p.Draw(p.picture, 1)
		}
	})
	b.Run("scroll", func(b *testing.B) {
		for b.Loop() {
			p.press("PageDown")
		}
	})
}
