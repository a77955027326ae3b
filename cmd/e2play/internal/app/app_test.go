package app

import (
	"bytes"
	"testing"

	"e2/cmd/e2play/internal/ui"
)

func TestTheFirstFrameOfAnUncoveredScreenKnowsWhereTheMouseIs(t *testing.T) {
	v := visit(t)
	v.click("Preferences", "Done")
	first := bytes.Clone(v.picture.Pix)
	if v.tick(); !bytes.Equal(first, v.picture.Pix) {
		t.Error("the main screen came back with the entry lit that the mouse had long left")
	}
}

func TestEachKeyOfASlowTickMeetsWhatTheOneBeforeOpened(t *testing.T) {
	v := visit(t)
	v.input.Pressed = []ui.Key{"P", "Esc", "H"}
	if v.settle(); v.Title() != "Histories" {
		t.Errorf("the keys led to %s", v.Title())
	}
}
