package session

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/examples"
	"e2/lang"
)

// directLink has no network, and lets bulletins pile up as a slow screen does.
type directLink struct {
	t       *testing.T
	feed    *Feed
	pending *Bulletin
	// told counts the events.
	told int
}

func (l *directLink) fetch() {
	if b, changed := l.feed.Next(); changed {
		if l.told += len(b.News); l.pending != nil {
			b = l.pending.Then(b)
		}
		l.pending = &b
	}
}

func (l *directLink) Ask(r Request) error {
	defer l.fetch()
	return l.feed.umpire.Handle(l.feed.commander, r)
}

func (l *directLink) Take() (b Bulletin, came bool) {
	if came = l.pending != nil; came {
		b, l.pending = *l.pending, nil
	}
	return b, came
}

func (l *directLink) Reject(err error) { l.t.Fatal(err) }

func TestAGuestIsToldAllThatAPersonAtTheHostWouldBe(t *testing.T) {
	for _, name := range []string{"tutorial", "empiremaster", "winwar"} {
		t.Run(name, func(t *testing.T) {
			from := lang.Compile(examples.Files, name+"/"+name+".e2").Scenarios[0]
			umpire := NewUmpire(New(from, engine.Setup{Seed: 3}, Lineup{Side: from.Sides[1].Name, Levels: map[string]ai.Level{from.Sides[0].Name: ai.Easy}}))
			person := slices.IndexFunc(umpire.Commanders(), func(c Commander) bool { return !c.Computer })
			outline, feed := umpire.Feed(person)
			link := &directLink{t: t, feed: feed}
			link.fetch()
			first, _ := link.Take()
			guest, err := Join(outline, first, link)
			if err != nil {
				t.Fatal(err)
			}
			umpire.Start()
			umpire.StandIn(person, true)
			shown, luck := 0, rand.New(rand.NewPCG(1, 1))
			look := func() {
				guest.Think(0)
				for _, e := range guest.TakeNews() {
					guest.Describe(e)
					shown++
				}
			}
			for steps := 0; steps < 600 && umpire.Step(); steps++ {
				if luck.IntN(6) == 0 {
					link.fetch()
				}
				if luck.IntN(20) == 0 {
					look()
				}
			}
			link.fetch()
			look()
			host := umpire.s
			if shown != link.told || shown < 50 {
				t.Errorf("%d of %d events were shown", shown, link.told)
			}
			if !slices.Equal(guest.Log(), host.Log()) || !slices.Equal(guest.Scores(0), host.Scores(0)) || !bytes.Equal(guest.View().Report(), host.View().Report()) {
				t.Errorf("the guest's log of %d lines, their scores or their view are not the host's, whose log has %d", len(guest.Log()), len(host.Log()))
			}
		})
	}
}
