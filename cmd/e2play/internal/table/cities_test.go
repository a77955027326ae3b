package table

import (
	"slices"
	"testing"

	"e2/cmd/internal/session"
	"e2/engine"
)

func TestACityThatTheStandInTookAsksNothing(t *testing.T) {
	b := build(t, straits, "fill city port capital", "fill city port capital B-2", "# deploy", "deploy west { army C-2 }")
	p := sitAt(t, b, engine.Sequential, session.Lineup{Side: "west"})
	p.rest()
	p.press("Enter")
	p.standIn(p.session.StandInForTurn)
	p.rest()
	if p.expectLogged("West takes"); !p.session.YourTurn() || p.desk.Modal() {
		t.Error("the person is not simply given the next turn")
	}
}

func TestThePanelsLogSkipsPastTurnsInWhichNothingWasSeen(t *testing.T) {
	turn := func(text string) session.Entry { return session.Entry{Text: text, Tone: session.Heading} }
	log := []session.Entry{turn("1"), turn("2"), {Text: "news"}, turn("3"), turn("4")}
	if got := slices.Collect(newestFirst(log)); !slices.Equal(got, []session.Entry{log[4], log[2], log[1]}) {
		t.Errorf("it shows %v", got)
	}
}

func TestALandingIsFinishedBeforeUnitsElsewhere(t *testing.T) {
	p := sail(t, "# deploy", `deploy west { transport I-3 "Ferry"; army I-3 "First"; army B-2 "Home"; army I-3 "Second" }`)
	p.rest()
	p.press("Enter")
	p.clickOn("I-3")
	p.press("Shift+U")
	p.expectSelected("First")
	p.clickOn("J-2")
	p.rest()
	p.expectSelected("Second")
	p.clickOn("J-3")
	p.rest()
	p.expectSelected("Ferry")
}
