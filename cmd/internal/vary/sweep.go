// Package vary names the numbers of a compiled scenario by paths, and changes one as an edit of the source would.
package vary

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agext/levenshtein"

	"e2/engine/scenario"
)

const maxValues = 200

// Sweep is one figure and the values that it is to take, in ascending order.
type Sweep struct {
	Path   string           `json:"path"`
	Values []scenario.Fixed `json:"values"`
	// Stated is what the source spelled out, as lang.Stated gives it. A built scenario does not tell.
	Stated []string `json:"stated,omitempty"`
}

// Parse reads PATH=VALUES, where the values are a list of numbers and of ranges such as 8..14 or 8..14:2.
func Parse(text string) (*Sweep, error) {
	path, list, paired := strings.Cut(text, "=")
	if strings.HasPrefix(spell(path), "option.") {
		return nil, errors.New("an option is no figure; --compare-options plays each on and off")
	}
	if !paired {
		return nil, errors.New("write PATH=VALUES, such as unit.cavalry.speed=8..14")
	}
	sweep := &Sweep{Path: path}
	for item := range strings.SplitSeq(list, ",") {
		from, to, step, err := parseRange(item)
		if err != nil {
			return nil, err
		}
		if int((to-from)/step)+len(sweep.Values) >= maxValues {
			return nil, fmt.Errorf("a sweep has at most %d values; give a step, as in 0..1000:50", maxValues)
		}
		for value := from; value <= to; value += step {
			sweep.Values = append(sweep.Values, value)
		}
	}
	slices.Sort(sweep.Values)
	sweep.Values = slices.Compact(sweep.Values)
	return sweep, nil
}

func parseRange(item string) (from, to, step scenario.Fixed, err error) {
	first, rest, isRange := strings.Cut(item, "..")
	if from, err = parseNumber(first); !isRange || err != nil {
		return from, from, scenario.One, err
	}
	last, by, stepped := strings.Cut(rest, ":")
	if !stepped {
		by = "1"
	}
	if to, err = parseNumber(last); err == nil {
		step, err = parseNumber(by)
	}
	switch {
	case err != nil:
	case to < from:
		err = fmt.Errorf("a range goes upward: write %v..%v", to, from)
	case step <= 0:
		err = errors.New("a step must be above 0")
	}
	return from, to, step, err
}

func parseNumber(text string) (scenario.Fixed, error) {
	text = strings.TrimSpace(text)
	if wellFormed, _ := regexp.MatchString(`^[+-]?\d{1,12}(\.\d\d?)?$`, text); !wellFormed {
		return 0, fmt.Errorf("%q is not a number with at most two decimals; write values as in 8..14, 8..14:2 or 8,10,14", text)
	}
	number, err := strconv.ParseFloat(text, 64)
	return scenario.Fixed(math.Round(number * float64(scenario.One))), err
}

// Figure finds what the sweep changes in a scenario.
func (w *Sweep) Figure(s *scenario.Scenario) (Figure, error) {
	e, path := &editor{Scenario: s, stated: w.Stated}, spell(w.Path)
	if f, found := e.chartFigure(path); found {
		return f, nil
	}
	e.list()
	if i := slices.IndexFunc(e.figures, func(f Figure) bool { return f.Path == path || f.alias == path && path != "" }); i >= 0 {
		return e.figures[i], nil
	}
	return Figure{}, fmt.Errorf("there is no figure %q; %s--list-figures shows them all", w.Path, suggest(path, e.figures))
}

func suggest(path string, figures []Figure) string {
	best, least := "", 3+len(path)/5
	for _, f := range figures {
		if len(path) > 200 {
			break
		}
		slips := levenshtein.Distance(path, f.Path, nil)
		if strings.HasSuffix(f.Path, "."+path) || strings.HasPrefix(f.Path, path+".") {
			slips = 1
		}
		if slips < least {
			best, least = f.Path, slips
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q? ", best)
}

// Apply gives a valid scenario for each value, and leaves the given one as it is.
func (w *Sweep) Apply(s *scenario.Scenario) (variants []*scenario.Scenario, _ error) {
	if len(w.Values) == 0 || len(w.Values) > maxValues {
		return nil, fmt.Errorf("a sweep has from 1 to %d values", maxValues)
	}
	file := s.Encode()
	for _, value := range w.Values {
		variant, err := scenario.Decode(file)
		if err != nil {
			return nil, err
		}
		variant.Map, variant.Control, variant.Technology.Icons = s.Map, s.Control, s.Technology.Icons // large, and never changed
		f, err := w.Figure(variant)
		if err != nil {
			return nil, err
		}
		if err := f.allows(value); err != nil {
			return nil, err
		}
		f.set(value)
		if err := check(variant); err != nil {
			return nil, fmt.Errorf("%s cannot be %v: %w", f.Path, value, err)
		}
		variants = append(variants, variant)
	}
	return variants, nil
}

// check says in a designer's words what one figure can break in another, before Validate says it more tersely.
func check(s *scenario.Scenario) error {
	for _, t := range s.Technology.Types {
		if t.KillLevel >= t.Strength {
			return fmt.Errorf("the kill level of %s, %d, must be below its strength, %d", t.Name, t.KillLevel, t.Strength)
		}
		if t.Fire != nil && t.Fire.Cost > scenario.Whole(t.Speed) {
			return fmt.Errorf("a shot of %s cannot cost %v when its speed is %d", t.Name, t.Fire.Cost, t.Speed)
		}
	}
	if size := s.RosterSize(); size > scenario.MaxUnits {
		return fmt.Errorf("there would be %d units, and the limit is %d", size, scenario.MaxUnits)
	}
	for _, recruit := range s.Roster() {
		if err := s.ValidateUnit(&recruit.Unit); err != nil {
			return fmt.Errorf("%q would not suit its type: %w", recruit.Name, err)
		}
	}
	return s.Validate()
}
