package diff

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

// edgeKinds compares those that both versions have, as terrains does.
func (c *comparison) edgeKinds(a, b []scenario.EdgeKind) {
	c.shared("kinds of edge", listOf(a, edgeKindThing), listOf(b, edgeKindThing))
}

func edgeKindThing(k *scenario.EdgeKind) thing {
	return thing{subject: k.Name, properties: properties(
		"title", quoted(k.Title), "extends", strings.Join(k.Ancestors, ", "), "look", k.Look, "color", phrase.Color(k.Color), "one way", k.OneWay,
		"stops zones", k.StopsZones, "stops supply", k.StopsSupply, "covers", strings.Join(k.Covers, ", "),
	)}
}

// edges tells each kind's losses and gains in a line each.
func (c *comparison) edges(a, b *scenario.Map) {
	tell := func(became Kind, m, other *scenario.Map) {
		for i, kind := range m.EdgeKinds {
			var borders []string
			same := other.EdgeKindIndex(kind.Name)
			for _, edge := range m.Edges {
				switch {
				case edge.Kinds>>i&1 == 0, same >= 0 && other.EdgeBetween(edge.From, edge.To)>>same&1 == 1:
				case kind.OneWay:
					borders = append(borders, fmt.Sprint("from ", edge.From, " into ", edge.To))
				case m.Index(edge.From) < m.Index(edge.To):
					borders = append(borders, fmt.Sprint("between ", edge.From, " and ", edge.To))
				}
			}
			if where := phrase.List(borders, mostAreas); became == Added && borders != nil {
				c.add(Change{Topic: "edges", Kind: Added, Subject: kind.Name, New: where})
			} else if borders != nil {
				c.add(Change{Topic: "edges", Kind: Removed, Subject: kind.Name, Old: where})
			}
		}
	}
	tell(Removed, a, b)
	tell(Added, b, a)
}

// shared compares the things that both versions have.
func (c *comparison) shared(topic string, before, after []thing) {
	alsoIn := func(these, those []thing) []thing {
		return slices.DeleteFunc(slices.Clone(these), func(t thing) bool {
			return !slices.ContainsFunc(those, func(other thing) bool { return other.subject == t.subject })
		})
	}
	c.set(topic, alsoIn(before, after), alsoIn(after, before))
}
