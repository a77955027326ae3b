package sim

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

const maxParts = 100_000

// Part is the games whose number leaves Index-1 when divided by Of.
type Part struct {
	Index int `json:"index"`
	Of    int `json:"of"`
}

// Whole is all the games.
var Whole = Part{1, 1}

// ParsePart reads I/N.
func ParsePart(text string) (Part, error) {
	index, of, _ := strings.Cut(text, "/")
	var p Part
	p.Index, _ = strconv.Atoi(index)
	p.Of, _ = strconv.Atoi(of)
	if !p.valid() {
		return p, fmt.Errorf("%q is no shard; write I/N, where I counts from 1 to N and N is at most %d", text, maxParts)
	}
	return p, nil
}

func (p Part) String() string      { return fmt.Sprintf("%d/%d", p.Index, p.Of) }
func (p Part) valid() bool         { return 1 <= p.Index && p.Index <= p.Of && p.Of <= maxParts }
func (p Part) share(games int) int { return (games + p.Of - p.Index) / p.Of }
func (p Part) game(nth int) int    { return nth*p.Of + p.Index - 1 }

// shard holds the scenario too, so that merging needs nothing else.
type shard struct {
	Part Part `json:"part"`
	// Release names the program that played, since another may play differently.
	Release  string   `json:"release"`
	Plan     Plan     `json:"plan"`
	Tallies  []*Tally `json:"tallies"`
	Scenario []byte   `json:"scenario"`
}

const (
	shardOpening = `{"e2_shard":`
	shardFormat  = 1
)

func seal(body []byte) []byte {
	return fmt.Appendf(nil, `%s%d,"sha256":"%x","body":%s}`+"\n", shardOpening, shardFormat, sha256.Sum256(body), body)
}

// Shard gives the file for a study of which one part has been run.
func (s *Study) Shard(part Part, release string) ([]byte, error) {
	body, err := json.Marshal(shard{part, release, s.Plan, s.Tallies, s.Scenario.Encode()})
	return seal(body), err
}

var errDamaged = errors.New("this shard is damaged; play it again")

func readShard(file []byte) (*shard, error) {
	var envelope struct {
		Format int             `json:"e2_shard"`
		Sum    string          `json:"sha256"`
		Body   json.RawMessage `json:"body"`
	}
	err := json.Unmarshal(file, &envelope)
	switch {
	case len(bytes.TrimSpace(file)) == 0:
		return nil, errors.New("this file is empty; play its shard again")
	case envelope.Format == 0 && !bytes.HasPrefix(file, []byte(shardOpening)):
		return nil, errors.New("this is not a shard; e2c sim --shard I/N writes those")
	case err == nil && envelope.Format != shardFormat:
		return nil, fmt.Errorf("this shard has the format %d, and this e2c reads %d", envelope.Format, shardFormat)
	}
	read := &shard{}
	if err != nil || envelope.Sum != fmt.Sprintf("%x", sha256.Sum256(envelope.Body)) || json.Unmarshal(envelope.Body, read) != nil || !read.Part.valid() {
		return nil, errDamaged
	}
	return read, nil
}

// Merger puts a study together from its shards, in any order. Its zero value is ready to use.
type Merger struct {
	study *Study
	first *shard
	// names are those of the files so far, by the index of their part.
	names map[int]string
}

// Add takes a shard's file. Its errors start with the name.
func (m *Merger) Add(name string, file []byte) error {
	read, err := readShard(file)
	if err == nil && m.study == nil {
		err = m.start(read)
	}
	if err == nil {
		err = m.admit(read)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	m.names[read.Part.Index] = name
	for i, tally := range read.Tallies {
		m.study.Tallies[i].merge(tally)
	}
	if read.Part.Index == 1 {
		m.study.Operands = read.Plan.Operands // runners may have had the scenario in different folders
	}
	return nil
}

func (m *Merger) start(first *shard) error {
	s, err := scenario.Decode(first.Scenario)
	if err == nil {
		m.study, err = New(s, first.Plan)
	}
	if err != nil {
		return fmt.Errorf("this shard cannot be used: %w", err)
	}
	m.first, m.names = first, map[int]string{}
	return nil
}

func (m *Merger) admit(read *shard) error {
	a, b := m.first, read
	for _, shared := range []struct {
		what string
		a, b any
	}{
		{"scenario", a.Scenario, b.Scenario}, {"release of e2c", a.Release, b.Release}, {"number of shards", a.Part.Of, b.Part.Of},
		{"--games", a.Plan.Games, b.Plan.Games}, {"--seed", a.Plan.Seed, b.Plan.Seed}, {"--ai", a.Plan.Levels, b.Plan.Levels},
		{"--sequencing", a.Plan.Sequencing, b.Plan.Sequencing}, {"--max-turns", a.Plan.MaxTurns, b.Plan.MaxTurns},
		{"--vary", a.Plan.Sweep, b.Plan.Sweep}, {"--balance", a.Plan.Balance, b.Plan.Balance},
		{"--visibility", a.Plan.Visibility, b.Plan.Visibility}, {"--industry", a.Plan.Industry, b.Plan.Industry},
		{"--option", a.Plan.Options, b.Plan.Options}, {"--compare-options", a.Plan.Compare, b.Plan.Compare},
	} {
		if !reflect.DeepEqual(shared.a, shared.b) {
			return fmt.Errorf("this shard is of another study: its %s differs from that of %s", shared.what, m.names[a.Part.Index])
		}
	}
	if name, repeated := m.names[read.Part.Index]; repeated {
		return fmt.Errorf("shard %v is repeated: %s holds it too", read.Part, name)
	}
	if len(read.Tallies) != len(m.study.Variants) {
		return errDamaged
	}
	for i, tally := range read.Tallies {
		if !tally.suits(m.study.Variants[i], read.Part.share(m.study.Games)) || (tally.Contrast == nil) != (m.study.Tallies[i].Contrast == nil) {
			return errDamaged
		}
	}
	return nil
}

// Study gives the whole study, or names the shards that are missing.
func (m *Merger) Study() (*Study, error) {
	if m.study == nil {
		return nil, errors.New("there are no shards")
	}
	var missing []string
	for part := (Part{1, m.first.Part.Of}); part.valid(); part.Index++ {
		if _, added := m.names[part.Index]; !added {
			missing = append(missing, part.String())
		}
	}
	if missing != nil {
		return nil, fmt.Errorf("the study lacks %s: %s", phrase.Count(len(missing), "shard"), phrase.List(missing, 20))
	}
	return m.study, nil
}
