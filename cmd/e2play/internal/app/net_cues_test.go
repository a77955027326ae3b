package app

import (
	"slices"
	"testing"

	"e2/cmd/e2play/internal/audio"
	"e2/cmd/internal/netplay"
	"e2/engine"
)

func TestTheStartATurnAndAnotherPersonsChatAreSounded(t *testing.T) {
	ann, board := hostAMeeting(t)
	bea, rung := netizen(t, board), map[*visitor][]audio.Cue{}
	for _, v := range []*visitor{ann, bea} {
		v.ring = func(cue audio.Cue) { rung[v] = append(rung[v], cue) }
	}
	bea.press("Ctrl+V", "Tab")
	bea.write("Bea")
	bea.press("Enter")
	bea.atTable()
	host := ann.atTable()
	if len(rung[ann]) == 0 || slices.Contains(rung[ann], audio.ChatCue) {
		t.Errorf("at the start the host hears %v", rung[ann])
	}

	clear(rung)
	if err := host.online.client.Say(netplay.Everyone, "Your move"); err != nil {
		t.Fatal(err)
	}
	bea.until("the line", func() bool { return len(rung[bea]) > 0 })
	if err := host.Session.Order(engine.Command{Kind: engine.EndTurn}); err != nil {
		t.Fatal(err)
	}
	bea.until("her turn", func() bool { return len(rung[bea]) > 1 })
	if ann.settle(); !slices.Equal(rung[bea], []audio.Cue{audio.ChatCue, audio.TurnCue}) || rung[ann] != nil {
		t.Errorf("the guest hears %v, and the host %v", rung[bea], rung[ann])
	}
}
