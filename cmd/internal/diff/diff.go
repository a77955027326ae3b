// Package diff tells what changed between two versions of a design, in a designer's terms. Things are matched by
// name and never by position, so that an insertion is one change.
package diff

import (
	"bytes"
	"errors"
	"slices"

	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/iconlib"
)

// Kind says what became of a thing.
type Kind string

const (
	Added   Kind = "added"
	Removed Kind = "removed"
	Changed Kind = "changed"
)

// Change is one difference.
type Change struct {
	// Part is the scenario, map, technology or icon library, as "map valley".
	Part    string `json:"part"`
	Topic   string `json:"topic"`
	Kind    Kind   `json:"kind"`
	Subject string `json:"subject"`
	// Property is the one figure of the subject that changed, if it has several.
	Property string `json:"property,omitempty"`
	Old      string `json:"old,omitempty"`
	New      string `json:"new,omitempty"`

	// pair numbers the two parts that were being compared, from 1.
	pair int
}

// storage is the topic of a difference in the bytes that nothing else accounts for.
const storage = "storage"

// comparison collects changes.
type comparison struct {
	part    string
	pair    int
	changes []Change
}

func (c *comparison) add(change Change) {
	change.Part, change.pair = c.part, c.pair
	c.changes = append(c.changes, change)
}

// Parts compares all that two paths hold. Against a built file, only the matching part of the other side counts.
func Parts(before, after project.Parts) ([]Change, error) {
	c := &comparison{pair: 1, changes: []Change{}}
	built := before.Built || after.Built
	if built {
		before, after = narrowed(before, after), narrowed(after, before)
	}
	met := each(c, "scenario", built, before.Scenarios, after.Scenarios, func(s *scenario.Scenario) string { return s.Name }, (*scenario.Scenario).Encode, c.scenarios)
	met += each(c, "map", built, before.Maps, after.Maps, mapName, (*scenario.Map).Encode, c.maps)
	met += each(c, "technology", built, before.Technologies, after.Technologies, technologyName, (*scenario.Technology).Encode, c.technologies)
	met += each(c, "icons", built, before.Libraries, after.Libraries, func(l *iconlib.Library) string { return l.Name }, scenario.EncodeIcons, c.libraries)
	if met == 0 && built {
		return nil, errors.New("they hold nothing of the same kind and name to compare")
	}
	return distinct(c.changes), nil
}

func mapName(m *scenario.Map) string               { return m.Name }
func technologyName(t *scenario.Technology) string { return t.Name }

// narrowed lets scenarios lend their maps and technologies, for comparing with a built one.
func narrowed(p, other project.Parts) project.Parts {
	if len(other.Scenarios) > 0 && len(p.Scenarios) > 0 {
		return project.Parts{Scenarios: p.Scenarios}
	}
	for _, s := range p.Scenarios {
		if !slices.ContainsFunc(p.Maps, func(m *scenario.Map) bool { return m.Name == s.Map.Name }) {
			p.Maps = append(p.Maps, s.Map)
		}
		if !slices.ContainsFunc(p.Technologies, func(t *scenario.Technology) bool { return t.Name == s.Technology.Name }) {
			p.Technologies = append(p.Technologies, s.Technology)
		}
	}
	return p
}

// each compares the parts of one kind, and counts the pairs. One part on each side is a pair whatever their names.
func each[T any](c *comparison, kind string, pairsOnly bool, before, after []T, name func(T) string, encode func(T) []byte, compare func(a, b T)) (pairs int) {
	before = slices.Clone(before)
	lone := len(before) == 1 && len(after) == 1
	unpaired := func(part T, became Kind) {
		if c.part = kind + " " + name(part); !pairsOnly {
			c.add(Change{Topic: "whole", Kind: became, Subject: c.part})
		}
	}
	for _, part := range after {
		i := slices.IndexFunc(before, func(old T) bool { return lone || name(old) == name(part) })
		if i < 0 {
			unpaired(part, Added)
			continue
		}
		if told := len(c.changes); !bytes.Equal(encode(before[i]), encode(part)) {
			c.part, c.pair = kind+" "+name(part), c.pair+1
			if compare(before[i], part); len(c.changes) == told {
				c.add(Change{Topic: storage, Kind: Changed, Subject: "the same things are written in another way or order"})
			}
		}
		before, pairs = slices.Delete(before, i, i+1), pairs+1
	}
	for _, part := range before {
		unpaired(part, Removed)
	}
	return pairs
}

// distinct tells each change once, though several scenarios may share the map or the technology that has it.
func distinct(changes []Change) []Change {
	toldBy := map[Change]int{}
	return slices.DeleteFunc(changes, func(change Change) bool {
		pair := change.pair
		if change.pair = 0; toldBy[change] == 0 {
			toldBy[change] = pair
		}
		return toldBy[change] != pair
	})
}
