package mail

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"e2/engine"
	"e2/engine/scenario"
)

// rewritten gives a file with a change to its last record, signed with the key if there is one.
func rewritten(file []byte, key *Key, change func(*record)) []byte {
	p := must(decodeParcel(file))
	l := &p.links[len(p.links)-1]
	if change(&l.record); key != nil {
		*l = sign(l.record, key)
	}
	l.Bytes = must(encoder.Marshal(l.record))
	return p.encode()
}

func (p *player) key() *Key { return must(p.game().Unlock(p.person, p.password())) }

func TestFilesThatWereHarmedAreNamedAndChangeNothing(t *testing.T) {
	p := crossroads(t)
	p.pass()
	good, bob := must(os.ReadFile(p.file)), p.players[1]
	changed := func(at int, to byte) []byte { return slices.Concat(good[:at], []byte{to}, good[at+1:]) }
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	must(must(archive.Create("turn.e2turn")).Write(good))
	check(t, archive.Close())
	before := must(os.ReadFile(bob.game().keptPath()))
	for _, c := range []struct {
		file  []byte
		words string
	}{
		{nil, "cut short: it has only 0 bytes"},
		{good[:len(good)-1], "cut short: it has"},
		{changed(200, good[200]+1), "damaged or altered on its way"},
		{changed(11, 2), "from a newer release of E2"},
		{bytes.ReplaceAll(good, []byte("\r\n"), []byte("\n")), "mangled by being sent as text"},
		{bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")), "mangled by being sent as text"},
		{bytes.ToValidUTF8(good, []byte("\uFFFD")), "mangled by being sent as text"},
		{base64.StdEncoding.AppendEncode([]byte("Content-Transfer-Encoding: base64\n\n"), good), "still encoded as text"},
		{zipped.Bytes(), "this is a zip file"},
		{[]byte("<html>Please sign in</html>"), "not a turn file"},
		{frame(turnMagic), "holds no turn"},
		{rewritten(good, nil, func(r *record) { r.Sealed[len(r.Sealed)-1]++ }), "altered since it was written: it does not match the signature of Ann"},
		{rewritten(good, nil, func(r *record) { r.Previous[0]++ }), "altered since it was written"},
		{rewritten(good, p.players[2].key(), func(*record) {}), "does not match the signature of Ann"},
		{rewritten(good, p.players[2].key(), func(r *record) { r.From = 2 }), "played in another's turn"},
		{rewritten(good, p.players[0].key(), func(r *record) { r.To = 9 }), "addressed to somebody who cannot be next"},
		{rewritten(good, p.players[0].key(), func(r *record) { r.Claim = &must(NewKey("new", cheapWork)).claim }), "a seat is taken twice"},
	} {
		_, err := bob.box().Receive(bob.save("harmed.e2turn", c.file))
		wantError(t, err, c.words)
	}
	if !bytes.Equal(before, must(os.ReadFile(bob.game().keptPath()))) {
		t.Error("a refused file has changed the game")
	}
	_, err := bob.box().Receive(bob.save("Turn (1).E2TURN", append(good, "\r\n"...)))
	check(t, err)
}

func TestFilesThatComeAtTheWrongTimeOrPlace(t *testing.T) {
	p := crossroads(t)
	ann, bob, cy := p.players[0], p.players[1], p.players[2]
	p.pass()
	first, backup := p.file, t.TempDir()
	check(t, os.CopyFS(backup, os.DirFS(bob.home)))

	_, err := cy.receive(first)
	wantError(t, err, "out of turn: it is for Bob, not for Cy; send it on to Bob")
	_, err = ann.receive(first)
	wantError(t, err, "out of turn: it is the one that Ann wrote for Bob")
	p.playTo(2)
	if _, err = bob.receive(first); !errors.Is(err, ErrStale) {
		t.Errorf("an old file gives: %v", err)
	}
	wantError(t, err, "stale: it has been taken in already, and the game waits for Cy")

	p.pass()
	bob.home = backup
	_, err = bob.receive(p.file)
	wantError(t, err, "too far ahead: 2 turns are missing before it; open the files that came earlier, or ask Ann to send the whole game")
	p.file = must(ann.game().PostWhole())
	p.pass()

	other := crossroads(t)
	other.pass()
	_, err = bob.receive(other.file)
	wantError(t, err, "from another game")
}

func TestATurnThatIsPlayedTwice(t *testing.T) {
	p := crossroads(t)
	ann, bob, backup := p.players[0], p.players[1], t.TempDir()
	sitting := p.open()
	check(t, os.CopyFS(backup, os.DirFS(ann.home)))
	p.finish(sitting)
	p.pass()
	p.pass()
	onFirst := p.file

	ann.home = backup
	sitting = ann.sit(ann.game())
	endTurn(t, sitting.Session)
	p.finish(sitting)
	g, err := bob.receive(p.file)
	if wantError(t, err, "a second, different version of what Ann played in turn 1"); !errors.Is(err, ErrSecondVersion) || g.Due() != 2 {
		t.Fatalf("the game waits for %d", g.Due())
	}
	_, err = ann.receive(onFirst)
	wantError(t, err, "goes on from a different version of a turn")

	check(t, g.Switch(p.file))
	p.finish(bob.sit(bob.game()))
	p.file = must(bob.game().PostWhole())
	g, err = p.players[2].receive(p.file)
	wantError(t, err, "a second, different version")
	check(t, g.Switch(p.file))
	p.finish(p.players[2].sit(g))
	p.playTo(3)
}

func TestAGameThatIsOutOfStepGoesNoFurther(t *testing.T) {
	end := engine.Command{Kind: engine.EndTurn}
	for words, change := range map[string]func(o *orders, r *record, picket scenario.UnitID){
		"what Ann played in turn 1 does not come out here as it did there, since its orders lead to another position": func(o *orders, _ *record, _ scenario.UnitID) {
			o.Commands[0].At.X--
		},
		"another position":            func(_ *orders, r *record, _ scenario.UnitID) { r.To = 2 },
		"is given in the turn of Bob": func(o *orders, _ *record, _ scenario.UnitID) { o.Commands = append(o.Commands, end) },
		"who is not to move":          func(o *orders, _ *record, _ scenario.UnitID) { o.Commands[0].Seat = "east" },
		"an order is refused":         func(o *orders, _ *record, picket scenario.UnitID) { o.Commands[0].Unit = picket },
	} {
		p := crossroads(t)
		ann, bob := p.players[0], p.players[1]
		picket, sitting := unit(bob.sit(bob.game()).Session, "Picket").ID, p.open()
		march(t, sitting.Session, "Van", 2, 5)
		endTurn(t, sitting.Session)
		p.finish(sitting)
		forged := rewritten(must(os.ReadFile(p.file)), ann.key(), func(r *record) {
			o := must(ann.key().open(r.Sealed))
			change(&o, r, picket)
			r.Sealed = must(seal(o, sitting.game.claims...))
		})
		g, _ := bob.box().Receive(bob.save("forged.e2turn", forged))
		sitting = must(g.Sit(bob.key()))
		check(t, sitting.Recall())
		if wantError(t, sitting.CatchUp(), words); sitting.HasTurn() {
			t.Error("the game can be played on")
		}
	}
}

func TestAPasswordOpensOnlyItsOwnSeat(t *testing.T) {
	p := found(t, load(t, "testdata/crossroads.e2"), engine.Setup{Seed: 1234567}, lineupOf(person("Ann", "west"), person("Bob", "east"), computer("north")))
	ann, bob := p.players[0], p.players[1]
	_, err := ann.game().Sit(ann.key())
	if wantError(t, err, "the game has not begun"); ann.game().founding().Setup.Seed != 0 {
		t.Error("the invitation tells a seed")
	}
	p.playTo(2)
	g := bob.game()
	for _, password := range []string{ann.password(), "", bob.password() + " "} {
		_, err = g.Unlock(1, password)
		wantError(t, err, "not the password of Bob")
	}
	stranger := must(NewKey(bob.password(), cheapWork))
	_, err = g.Sit(stranger)
	wantError(t, err, "opens no seat")
	wantError(t, g.Join(0, stranger), "taken already")
	for _, l := range g.links[1:] {
		if _, err := stranger.open(l.record.Sealed); err == nil {
			t.Errorf("link %d can be read with no password", l.record.Number)
		}
	}

	s := bob.sit(g).Session
	if s.HandOver(); s.Shown() != 1 || s.YourTurn() || !s.Sealed() || s.FromSource() || s.Replay(1).MayChooseViewer() || unit(s, "Rear") != nil {
		t.Error("Bob's seat shows more than his own")
	}
	for _, entry := range ann.sit(ann.game()).Session.Log() {
		if entry.Text == "A secret for the East." {
			t.Error("Ann reads Bob's log")
		}
	}
}

func TestAPasswordIsTheSameHoweverItsAccentsAreSpelled(t *testing.T) {
	g := Game{chain: crossroads(t).players[0].game().chain}
	g.claims[0] = &must(NewKey("Bl\u00fccher", cheapWork)).claim
	_, err := g.Unlock(0, "Blu\u0308cher")
	check(t, err)
}

func TestAFileCannotAskForEndlessWork(t *testing.T) {
	g := crossroads(t).players[0].game()
	g.claims[0].Locked = bytes.Replace(g.claims[0].Locked, []byte(" 2\n"), []byte(" 30\n"), 1)
	_, err := g.Unlock(0, "anything")
	wantError(t, err, "work factor too large")
}

func TestNamesStayTextInPathsAndMessages(t *testing.T) {
	from := load(t, "testdata/crossroads.e2")
	from.Title = "../../\x1b[2J"
	p := found(t, from, engine.Setup{}, lineupOf(person("Ann", "west"), person("/etc/\nBob", "east")))
	if g := p.players[0].game(); filepath.Dir(p.file) != p.players[0].files || g.Title() != "../../ [2J" || g.Name(1) != "/etc/ Bob" {
		t.Errorf("%q of %q is in %q", g.Name(1), g.Title(), p.file)
	}
}
