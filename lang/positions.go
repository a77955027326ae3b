package lang

import (
	"slices"
	"strings"
	"unicode"

	"e2/engine/scenario"
	"e2/lang/internal/build"
)

// Positions says where the parts of one scenario were written. They are never part of its bytes.
type Positions struct{ built *build.Positions }

// Origin is a part of a scenario, in words, and the statement, the row or the glyph that made it.
type Origin struct {
	What string
	Place
}

// Scenario is where the scenario is declared.
func (p Positions) Scenario() Place { return placeOf(p.built.Head()) }

// Unit finds a unit of a game that has these options.
func (p Positions) Unit(id scenario.UnitID, options map[string]bool) (Place, bool) {
	if span := p.built.Unit(id, options); span.File != nil {
		return placeOf(span), true
	}
	return Place{}, false
}

// At lists the objectives, places, exits, areas, road and terrain at a location, in that order.
func (p Positions) At(at scenario.Location, options map[string]bool) (origins []Origin) {
	for _, written := range p.built.At(at, options) {
		origins = append(origins, Origin{written.What, placeOf(written.Span)})
	}
	return origins
}

// Pin gives the location on the scenario's map that a diagnostic concerns: the one that it is about, or else the
// first that its statement names. The diagnostic may be from a later, broken version of the source.
func (p Positions) Pin(d Diagnostic, m *scenario.Map) (scenario.Location, bool) {
	if d.scenario != "" && !slices.Contains(p.built.Lineage, d.scenario) {
		return scenario.Nowhere(), false
	}
	if d.about != nil {
		return *d.about, m.Contains(*d.about)
	}
	words := d.statementWords()
	if len(words) == 0 || words[0] == "icon" { // an icon's coordinates are those of its sheet
		return scenario.Nowhere(), false
	}
	for _, word := range words {
		if i := slices.IndexFunc(m.Places, func(place scenario.Place) bool { return strings.EqualFold(place.Name, word) }); i >= 0 {
			return m.Places[i].At, true
		}
		if at, is := scenario.ParseLocation(word); is && strings.Contains(word, "-") && m.Contains(at) {
			return at, true
		}
	}
	return scenario.Nowhere(), false
}

// statementWords gives the words outside quotes and comments of the statement, or the row, that holds the mistake.
func (d Diagnostic) statementWords() []string {
	start := strings.LastIndexAny(d.SourceLine[:min(d.markStart, len(d.SourceLine))], ";{}") + 1
	var bare strings.Builder
	for i, part := range strings.Split(d.SourceLine[start:], `"`) {
		if i%2 == 1 {
			continue
		}
		if end := strings.IndexAny(part, ";{}#"); end >= 0 {
			bare.WriteString(part[:end])
			break
		}
		bare.WriteString(part + " ")
	}
	return strings.FieldsFunc(bare.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' })
}
