package mail

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
	"time"

	"e2/engine"
	"e2/engine/scenario"
)

// link is one person's addition to a game. The signature covers the record's bytes, with any keys that a later release
// has put there.
type link struct {
	Bytes     []byte `cbor:"record"`
	Signature []byte `cbor:"signature"`

	record record
	hash   []byte
}

// record is all of a link that can be read with no password. People go by their index among the commanders.
type record struct {
	Number   int    `cbor:"number"`
	Previous []byte `cbor:"previous,omitempty"`
	From     int    `cbor:"from"`
	// To makes the next link, and is Nobody at the end of the game.
	To int `cbor:"to"`
	// Turn is the one that the game has come to, and 0 until it has begun.
	Turn     int       `cbor:"turn,omitempty"`
	Founding *founding `cbor:"founding,omitempty"`
	Claim    *claim    `cbor:"claim,omitempty"`
	// Sealed holds orders, from the last claim on.
	Sealed []byte `cbor:"sealed,omitempty"`
}

// orders are a link's secret: the seed beside the last claim, and a turn in each link after it.
type orders struct {
	Seed        uint64           `cbor:"seed,omitempty"`
	Commands    []engine.Command `cbor:"commands,omitempty"`
	Fingerprint []byte           `cbor:"fingerprint,omitempty"`
	// Spent is the time that an unfinished turn has taken.
	Spent time.Duration `cbor:"spent,omitempty"`
}

func sign(r record, key *Key) link {
	l := link{Bytes: must(encoder.Marshal(r))}
	l.Signature = ed25519.Sign(key.signer, l.Bytes)
	if err := l.decode(); err != nil {
		panic(err)
	}
	return l
}

func (l *link) decode() error {
	sum := sha256.Sum256(l.Bytes)
	l.hash = sum[:]
	return decoder.Unmarshal(l.Bytes, &l.record)
}

// idOf is the identity of the game that a link has founded.
func idOf(first link) string { return base32.StdEncoding.EncodeToString(first.hash[:15]) }

// chain holds links that have been checked. A copy of it is not changed by add.
type chain struct {
	links []link
	// claims go by commander, and are nil for the computer and for a seat that is free.
	claims []*claim
}

func (c *chain) head() record { return c.links[len(c.links)-1].record }

func (c *chain) founding() *founding { return c.links[0].record.Founding }

func (c *chain) isPerson(commander int) bool {
	all := c.founding().Lineup.Commanders
	return commander >= 0 && commander < len(all) && !all[commander].Computer
}

// free lists the people who have yet to take their seats.
func (c *chain) free() (people []int) {
	for i, claim := range c.claims {
		if claim == nil && c.isPerson(i) {
			people = append(people, i)
		}
	}
	return people
}

// next starts the record of the link that is due.
func (c *chain) next() record {
	return record{Number: len(c.links), Previous: c.links[len(c.links)-1].hash, From: c.head().To}
}

// lastOf is the number of a person's latest link, or -1.
func (c *chain) lastOf(person int) int {
	for i, l := range slices.Backward(c.links) {
		if l.record.From == person {
			return i
		}
	}
	return -1
}

// before gives the chain as it was with so many links.
func (c *chain) before(number int) chain {
	earlier := chain{links: slices.Clip(c.links[:number]), claims: make([]*claim, len(c.claims))}
	for _, l := range earlier.links {
		if l.record.Claim != nil {
			earlier.claims[l.record.From] = l.record.Claim
		}
	}
	return earlier
}

// add gives the chain with one more link, or tells how that link cannot be the work of the person whose turn it was.
func (c chain) add(l link) (chain, error) {
	r, first := l.record, len(c.links) == 0
	switch {
	case r.Number != len(c.links) || first != (r.Founding != nil):
		return c, errors.New("its turns are out of order")
	case first && !r.Founding.valid():
		return c, errors.New("its setup is none that E2 offers")
	case first:
		c.claims = make([]*claim, len(r.Founding.Lineup.Commanders))
	case !bytes.Equal(r.Previous, c.links[len(c.links)-1].hash):
		return c, errors.New("one of its turns does not follow from the one before")
	case r.From != c.head().To:
		return c, errors.New("somebody has played in another's turn")
	}
	c.links = append(c.links, l)
	if !c.isPerson(r.From) || (r.Claim == nil) == (c.claims[r.From] == nil) || r.Claim != nil && !r.Claim.valid() {
		return c, errors.New("a seat is taken twice, or not at all")
	}
	if r.Claim != nil {
		c.claims = slices.Clone(c.claims)
		c.claims[r.From] = r.Claim
	}
	if !ed25519.Verify(c.claims[r.From].Verifier, l.Bytes, l.Signature) {
		return c, fmt.Errorf("it does not match the signature of %s", c.Name(r.From))
	}
	if !c.wellAddressed(r) {
		return c, errors.New("it is addressed to somebody who cannot be next")
	}
	return c, nil
}

func (c *chain) wellAddressed(r record) bool {
	switch free := c.free(); {
	case len(free) > 0:
		return slices.Contains(free, r.To) && r.Turn == 0
	case r.Claim != nil:
		return r.To == r.From && r.Number > 0 && r.Turn == 0 // whoever draws the seed opens the game
	}
	return r.Turn > 0 && (r.To == scenario.Nobody || r.To != r.From && c.isPerson(r.To))
}

// mayHaveSigned is false only for a link that its supposed maker is known not to have signed.
func (c *chain) mayHaveSigned(l link) bool {
	from := l.record.From
	if !c.isPerson(from) {
		return false
	}
	return c.claims[from] == nil || ed25519.Verify(c.claims[from].Verifier, l.Bytes, l.Signature)
}
