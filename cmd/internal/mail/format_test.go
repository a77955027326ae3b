package mail

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// Most samples are of one game of the crossroads, with the passwords of player.password. Ann's machine, in kept, is in
// the second turn and has an order that she has given. Bob's is sent the whole game, and then Ann's first turn.
func TestFormat1StillOpensAndPlaysOn(t *testing.T) {
	newParty := func() *party {
		p := &party{TB: t, players: map[int]*player{}}
		for person := range 2 {
			p.players[person] = &player{TB: t, person: person, home: t.TempDir(), files: t.TempDir()}
		}
		return p
	}
	const samples = "testdata/format1/"
	p := newParty()
	p.file, p.due = samples+"invitation.e2turn", 1
	p.pass()

	// These have the fingerprints of a world of cities, and of an economy.
	for _, name := range []string{"isles", "nations"} {
		p = newParty()
		g := must(p.players[1].receive(samples + name + Extension))
		if p.finish(p.players[1].sit(g)); p.turn < 3 {
			t.Errorf("%s has come to turn %d", name, p.turn)
		}
	}

	p = newParty()
	ann, bob := p.players[0], p.players[1]
	g := must(bob.receive(samples + "whole.e2turn"))
	check(t, g.Admit(must(g.Unlock(1, bob.password()))))
	if s := bob.sit(must(bob.receive(samples + "turn.e2turn"))).Session; !s.YourTurn() || s.Log()[1].Text != "A secret for the East." {
		t.Errorf("Bob's log is %v", s.Log())
	}

	check(t, os.CopyFS(ann.home, os.DirFS(samples+"kept")))
	if g = ann.game(); g.Title() != "The Crossroads" || g.Turn() != 2 || g.Folder() != "/shared" || !slices.Equal(g.PeopleHere(), []int{0}) {
		t.Fatalf("the kept game is %s, turn %d, with %+v", g.Title(), g.Turn(), g.here)
	}
	check(t, g.UseFolder(ann.files))
	sitting := ann.sit(g)
	if rear := unit(sitting.Session, "Rear").At.String(); rear != "C-10" || sitting.Session.TimeSpent() != 20*time.Second {
		t.Fatalf("the unfinished turn has the rear at %s", rear)
	}
	p.finish(sitting)
	p.file = must(g.PostWhole())
	p.playTo(99)
	p.wantTheEnd("")
}

func TestALaterReleaseMayAddSectionsAndKeys(t *testing.T) {
	p := crossroads(t)
	p.pass()
	parcel, bob := must(readParcel(p.file)), p.players[1]
	l := &parcel.links[len(parcel.links)-1]
	var keys map[string]any
	check(t, decoder.Unmarshal(l.Bytes, &keys))
	keys["greeting"] = "Your move"
	l.Bytes = must(encoder.Marshal(keys))
	l.Signature = ed25519.Sign(p.players[0].key().signer, l.Bytes)
	p.file = bob.save("later.e2turn", parcel.encode(section{"MORE", 1}))
	p.pass()
	p.pass()
}

func TestTheSpecificationNamesEveryKey(t *testing.T) {
	page := string(must(os.ReadFile("../../../docs/file-formats.md")))
	_, page, _ = strings.Cut(page, "\n## Turn files\n")
	for _, path := range must(filepath.Glob("*.go")) {
		for _, key := range regexp.MustCompile("`"+`cbor:"(\w+)`).FindAllSubmatch(must(os.ReadFile(path)), -1) {
			if !strings.Contains(page, "`"+string(key[1])+"`") {
				t.Errorf("the key %s of %s is not specified", key[1], path)
			}
		}
	}
}

func sample(name string) []byte { return must(os.ReadFile("testdata/format1/" + name + Extension)) }

// FuzzTurnFile mends the frame, since a checksum would stop nearly every change.
func FuzzTurnFile(f *testing.F) {
	for _, name := range []string{"invitation", "whole", "turn"} {
		f.Add(sample(name))
	}
	whole := must(decodeParcel(sample("whole")))
	f.Fuzz(func(t *testing.T, file []byte) {
		_, _ = decodeParcel(file)
		if file = bytes.Clone(file); len(file) >= headerSize+checksumSize {
			binary.BigEndian.PutUint32(file[headerSize-4:], uint32(len(file)))
			binary.BigEndian.PutUint32(file[len(file)-checksumSize:], crc32.ChecksumIEEE(file[:len(file)-checksumSize]))
		}
		if p, err := decodeParcel(file); err == nil {
			_, _ = new(Box).meet(p, "")
			_ = must(new(Box).meet(whole, "")).take(p)
		}
	})
}

// FuzzSignedRecords is a player who signs whatever they like: the founding of a game, and the orders of its first turn.
func FuzzSignedRecords(f *testing.F) {
	whole := must(new(Box).meet(must(decodeParcel(sample("whole"))), ""))
	keys := []*Key{must(whole.Unlock(0, "password 0")), must(whole.Unlock(1, "password 1"))}
	terms := *whole.founding()
	terms.Scenario = nil
	f.Add(must(encoder.Marshal(terms)), must(encoder.Marshal(must(keys[0].open(must(decodeParcel(sample("turn"))).last().Sealed)))))
	f.Fuzz(func(t *testing.T, foundingBytes, ordersBytes []byte) {
		var (
			founded founding
			o       orders
		)
		if decoder.Unmarshal(foundingBytes, &founded) != nil || decoder.Unmarshal(ordersBytes, &o) != nil {
			return
		}
		founded.Scenario = whole.founding().Scenario
		g := &Game{box: &Box{dir: "nowhere"}}
		records := []record{whole.links[0].record, whole.links[1].record, whole.links[2].record, {Number: 3, To: 1, Turn: 1, Sealed: must(seal(o, whole.claims...))}}
		records[0].Founding = &founded
		for i, r := range records {
			if i > 0 {
				r.Previous = g.next().Previous
			}
			var err error
			if g.chain, err = g.add(sign(r, keys[r.From])); err != nil {
				return
			}
		}
		_, _ = g.Terms(), g.Outgoing()
		if sitting := must(g.Sit(keys[1])); sitting.Recall() == nil {
			_ = sitting.CatchUp()
		}
	})
}
