package mail

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"unicode"

	"e2/cmd/internal/project"
)

// label says which game a file is of, even to a machine that does not have it.
type label struct {
	ID    string `cbor:"id"`
	Title string `cbor:"title"`
}

// parcel is a turn file that has been read, but not yet checked against a game. It has at least one link.
type parcel struct {
	label label
	links []link
}

func (p *parcel) encode(more ...section) []byte {
	return frame(turnMagic, append([]section{{"GAME", p.label}, {"LINK", p.links}}, more...)...)
}

func (p *parcel) first() record { return p.links[0].record }
func (p *parcel) last() record  { return p.links[len(p.links)-1].record }

// Inspect tells why a file is no sound turn file of any game, or gives nil.
func Inspect(path string) error {
	_, err := readParcel(path)
	return err
}

func readParcel(path string, more ...section) (*parcel, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > mostBytes {
		return nil, fmt.Errorf("this file is larger than %d MiB, which no turn file is", mostBytes>>20)
	}
	file, err := project.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decodeParcel(file, more...)
}

func decodeParcel(file []byte, more ...section) (*parcel, error) {
	var p parcel
	if err := unframe(file, turnMagic, append(more, section{"GAME", &p.label}, section{"LINK", &p.links})...); err != nil {
		return nil, err
	}
	// The identity names a file.
	if id := p.label.ID; len(p.links) == 0 || len(id) != 24 || strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
		return nil, damaged("it names no game, or holds no turn")
	}
	for i := range p.links {
		if l := &p.links[i]; l.decode() != nil || l.record.Number < 0 || l.record.Number != p.first().Number+i {
			return nil, altered("its turns are unreadable or out of order")
		}
	}
	if p.first().Number == 0 && idOf(p.links[0]) != p.label.ID {
		return nil, altered("its scenario or its commanders are not those that the game began with")
	}
	return &p, nil
}

func altered(how any) error {
	return fmt.Errorf("this file has been altered since it was written: %v; %s", how, sendAgain)
}

// joined gives the chain that a parcel makes of this one, which may be empty. Where the two differ it follows the
// parcel, and fork is the number of the first link that it has dropped; otherwise fork is -1.
func (c *chain) joined(p *parcel) (joined chain, fork int, err error) {
	fresh, at := p.links, p.first().Number
	if at > len(c.links) {
		return *c, -1, fmt.Errorf("this file is too far ahead: %s missing before it; open the files that came earlier, or ask %s to send the whole game",
			areSo(at-len(c.links)), c.Name(p.last().From))
	}
	same := func(a, b link) bool { return bytes.Equal(a.hash, b.hash) && bytes.Equal(a.Signature, b.Signature) }
	for len(fresh) > 0 && at < len(c.links) && same(fresh[0], c.links[at]) {
		fresh, at = fresh[1:], at+1
	}
	if joined, fork = *c, -1; len(fresh) > 0 && at < len(c.links) {
		joined, fork = c.before(at), at
	}
	if len(fresh) == len(p.links) && at > 0 && !bytes.Equal(p.first().Previous, c.links[at-1].hash) && c.mayHaveSigned(fresh[0]) {
		return *c, -1, fmt.Errorf("this file goes on from a different version of a turn than the one on this machine, so somebody has played a turn twice; ask %s to send the whole game, and agree which version stands",
			c.Name(p.last().From))
	}
	for _, l := range fresh {
		if joined, err = joined.add(l); err != nil {
			return *c, -1, altered(err)
		}
	}
	return joined, fork, nil
}

func areSo(turns int) string {
	if turns == 1 {
		return "a turn is"
	}
	return fmt.Sprint(turns, " turns are")
}

// Name is what a commander is called.
func (c *chain) Name(commander int) string {
	if commander < 0 || commander >= len(c.claims) {
		return "the sender"
	}
	return printable(c.founding().Lineup.Commanders[commander].Title())
}

// printable keeps a text from a file to one short line, which cannot command a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("%.80s", text))
}

// slug makes a text part of a file's name.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(fmt.Sprintf("%.24s", text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}
