// Package report decides what is said about a scenario: its reports, its seven charts and its timeline. Each is a
// page.Section, which knows nothing of how it will be shown.
package report

import (
	"fmt"
	"slices"
	"strings"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// reading is a scenario with its options still open, the choices made, and the side that reads, or Nobody.
type reading struct {
	source  *scenario.Scenario
	choices map[string]bool
	side    int
}

func (r reading) known() *scenario.Scenario {
	s := r.source.With(r.choices)
	forces := forcesOf(s)
	for i := range s.Events {
		s.Events[i].Actions = withoutAbsentees(s.Events[i].Actions, forces)
	}
	if r.side == scenario.Nobody {
		return s
	}
	return KnownTo(s, r.side)
}

// KnownTo gives what a side is told of a scenario whose options are settled. One that must explore has only the
// ground that it sees at the start.
func KnownTo(s *scenario.Scenario, side int) *scenario.Scenario {
	known := s.KnownTo(side)
	hideStocks(known, func(force int) bool { return s.SideOf(force) == side })
	if !s.Technology.Rules.Exploration {
		return known
	}
	game, _ := engine.New(s, engine.Setup{})
	view := game.View(slices.IndexFunc(s.Seats(), func(seat scenario.Seat) bool { return seat.Side == side }))
	known.Map, known.Control, known.Production = view.Map(), make([]uint8, len(s.Control)), nil
	for cell := range known.Control {
		known.Control[cell] = uint8(view.Controller(view.Map().Location(cell)) + 1)
	}
	for _, city := range view.Cities() {
		if city.Type >= 0 {
			known.Production = append(known.Production, scenario.Production{At: city.At, Type: city.Type})
		}
	}
	return known
}

// withoutAbsentees drops the reinforcements and the plans whose units the options have all left out.
func withoutAbsentees(actions []scenario.Action, forces func(scenario.Who) int) (left []scenario.Action) {
	for _, action := range actions {
		switch {
		case action.Kind == scenario.Reinforce && len(action.Units) == 0:
		case action.Kind == scenario.GivePlan && action.Who.Kind == scenario.TroopsConstant && forces(action.Who) == scenario.Nobody:
		default:
			action.Actions = withoutAbsentees(action.Actions, forces)
			left = append(left, action)
		}
	}
	return left
}

// Of reports on a scenario as it is played with some choices of its options. For Nobody it includes the secrets. For a
// side it has only what that side is told, which spoils nothing for whoever plays it.
func Of(source *scenario.Scenario, choices map[string]bool, side int) *page.Document {
	r := reading{source, choices, side}
	s, reader := r.known(), ""
	if side != scenario.Nobody {
		reader = sideTitle(s, side)
	}
	var sides []string
	for _, side := range s.Rivals() {
		sides = append(sides, sideTitle(s, side))
	}
	var credits []page.Fact
	for _, credit := range phrase.CreditsOf(s) {
		credits = append(credits, page.Fact{Label: credit.Part, Value: credit.Text})
	}
	sections := []page.Section{
		scenarioSection(s), r.options(), territories(s), timelineSection(s), unitsSection(s), technologySection(s), chartsSection(s),
		mapSection(s.Map), section("Credits", page.Block{Facts: credits}),
	}
	return &page.Document{
		Title: phrase.Title(s.Title, s.Name), Summary: s.Description,
		Facts: facts(
			"Sides", strings.Join(sides, " against "), "Starts", s.Clock(1), "Ends", ending(s),
			"A turn", phrase.TurnLength(s.Technology.TurnLength), "Options", phrase.Settings(s.Options), "World", world(s.Map), "As known to", reader,
		),
		Sections: slices.DeleteFunc(sections, func(section page.Section) bool { return len(section.Blocks) == 0 }),
	}
}

// facts takes labels and values in turn, and leaves out those with no value.
func facts(pairs ...string) (all []page.Fact) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			all = append(all, page.Fact{Label: pair[0], Value: pair[1]})
		}
	}
	return all
}

// section leaves out the blocks that have nothing but a heading.
func section(title string, blocks ...page.Block) page.Section {
	return page.Section{Title: title, Blocks: slices.DeleteFunc(blocks, func(b page.Block) bool {
		return b.Prose == "" && b.Facts == nil && b.Graph == nil && b.Table == nil && b.Notes == nil
	})}
}

func ending(s *scenario.Scenario) string {
	var ways []string
	if s.Victory.Conquest {
		ways = append(ways, "by conquest")
	}
	if s.Victory.Capitals > 0 {
		ways = append(ways, "when a side holds "+phrase.Count(s.Victory.Capitals, "enemy capital"))
	}
	if s.Victory.Turns > 0 {
		ways = append(ways, fmt.Sprint("after turn ", s.Victory.Turns))
	}
	if s.Victory.Points > 0 {
		ways = append(ways, "at "+phrase.Count(s.Victory.Points, "point"))
	}
	for action := range s.Actions() {
		if action.Kind == scenario.Win {
			ways = append(ways, "by an event")
			break
		}
	}
	return strings.Join(ways, ", or ")
}

func swatch(c scenario.Color) *draw.Color { return new(draw.RGB(c)) }

func linked(text string, at scenario.Location) page.Cell {
	return page.Cell{Text: text, Link: &page.Link{At: at}}
}

func whereCell(m *scenario.Map, at scenario.Location) page.Cell {
	return linked(phrase.Where(m, at), at)
}

func forceCell(s *scenario.Scenario, force int) page.Cell {
	if force == scenario.Nobody {
		return page.Cell{Text: "nobody", Tone: page.Quiet}
	}
	f := s.Forces[force]
	return page.Cell{Text: phrase.Title(f.Title, f.Name), Swatch: swatch(f.Color)}
}

func sideTitle(s *scenario.Scenario, side int) string { return phrase.ByTitle.Side(s, side) }

func sideCell(s *scenario.Scenario, side int) page.Cell {
	return page.Cell{Text: sideTitle(s, side), Swatch: sideColor(s, side)}
}

// allegiance is a side's title, unless it is neutral.
func allegiance(s *scenario.Scenario, side int) string {
	if s.Sides[side].Neutral {
		return "neutral"
	}
	return sideTitle(s, side)
}

// ifSo gives a text only where it means something, and cellIf a cell. Facts and columns that stay empty are left out.
func ifSo(holds bool, text string) string { return cellIf(holds, page.Text(text)).Text }

func cellIf(holds bool, cell page.Cell) page.Cell {
	if !holds {
		return page.Cell{}
	}
	return cell
}

// sideColor is that of the side's first force.
func sideColor(s *scenario.Scenario, side int) *draw.Color {
	return swatch(s.Forces[slices.IndexFunc(s.Forces, func(f scenario.Force) bool { return f.Side == side })].Color)
}

// typeCell shows a type on a counter of no force's colour.
func typeCell(s *scenario.Scenario, unitType int) page.Cell {
	counter := draw.CounterOf(s, &engine.Unit{Type: unitType})
	counter.Color, counter.Strength = draw.RGB(0x9aa488), 0
	return page.Cell{Text: typeTitle(s, unitType), Counter: &counter}
}

func typeTitle(s *scenario.Scenario, unitType int) string {
	return phrase.Title(s.Technology.Types[unitType].Title, s.Technology.Types[unitType].Name)
}

func modifierCell(modifier int) page.Cell {
	cell := page.Cell{Text: phrase.Signed(modifier), Tone: page.Quiet}
	switch {
	case modifier > 0:
		cell.Tone = page.Good
	case modifier < -3:
		cell.Tone = page.Worse
	case modifier < 0:
		cell.Tone = page.Poor
	}
	return cell
}
