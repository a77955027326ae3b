package vary

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"e2/engine/scenario"
)

// Figure is one number of a scenario.
type Figure struct {
	Path string
	// Value is nil where the scenario has no one number, as for a closed terrain.
	Value       *scenario.Fixed
	Least, Most scenario.Fixed
	// About says what the path leaves unsaid.
	About string

	alias     string
	decimals  bool
	set       func(scenario.Fixed)
	followers func() []string
}

// Followers gives the paths of the other figures that change with this one.
func (f *Figure) Followers() []string {
	if f.followers == nil {
		return nil
	}
	return f.followers()
}

// Figures lists a scenario's figures. Of the charts it has the cells that are written, though any can be varied.
func Figures(s *scenario.Scenario) []Figure {
	e := &editor{Scenario: s}
	e.list()
	return e.figures
}

func (f *Figure) allows(value scenario.Fixed) error {
	if value < f.Least || value > f.Most {
		return fmt.Errorf("%s cannot be %v: it goes from %v to %v", f.Path, value, f.Least, f.Most)
	}
	if !f.decimals && value%scenario.One != 0 {
		return fmt.Errorf("%s cannot be %v: it is a whole number", f.Path, value)
	}
	return nil
}

// editor makes figures that change its scenario.
type editor struct {
	*scenario.Scenario
	stated  []string
	figures []Figure
	taken   map[string]int
}

func (e *editor) list() {
	e.taken = map[string]int{}
	e.unitTypes()
	e.rules()
	e.economy()
	e.charts()
	e.victory()
	e.units()
	e.events()
}

// spell gives the one spelling of a path, which a shell leaves alone but for a chart's *.
func spell(path string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '_'
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune("._-*", r):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(path))
}

// unique numbers the second and later things that would have the same path.
func (e *editor) unique(path string) string {
	path = spell(path)
	if e.taken[path]++; e.taken[path] > 1 {
		return e.unique(path + "_" + strconv.Itoa(e.taken[path]))
	}
	return path
}

// add gives the figure, to be filled in before the next is added.
func (e *editor) add(path string, value scenario.Fixed, least, most int, set func(scenario.Fixed)) *Figure {
	e.figures = append(e.figures, Figure{Path: e.unique(path), Value: &value, Least: scenario.Whole(least), Most: scenario.Whole(most), set: set})
	return &e.figures[len(e.figures)-1]
}

// whole adds a figure that stands in some places, which hold the same value.
func (e *editor) whole(path string, least, most int, places ...*int) *Figure {
	return e.add(path, scenario.Whole(*places[0]), least, most, func(value scenario.Fixed) {
		for _, place := range places {
			*place = int(value / scenario.One)
		}
	})
}

func (e *editor) decimal(path string, least, most int, place *scenario.Fixed) *Figure {
	f := e.add(path, *place, least, most, func(value scenario.Fixed) { *place = value })
	f.decimals = true
	return f
}
