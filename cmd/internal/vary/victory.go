package vary

import (
	"slices"

	"e2/cmd/internal/phrase"
	"e2/engine/scenario"
)

func (e *editor) victory() {
	for i := range e.Objectives {
		objective := &e.Objectives[i]
		leaf := ".points"
		if objective.For != "" {
			leaf = "." + objective.For + leaf
		}
		f := e.whole("objective."+e.placeName(objective.At)+leaf, 0, scenario.MaxPoints, &objective.Points)
		f.alias, f.About = spell("objective."+objective.At.String()+leaf), provided("paid "+phrase.Payment(*objective), objective.If)
	}
	for i := range e.Exits {
		exit := &e.Exits[i]
		about := provided("at "+phrase.ByName.Area(e.Map, exit.Areas), exit.If)
		e.whole(e.unique("exit."+exit.Who.Name)+".points", -scenario.MaxPoints, scenario.MaxPoints, &exit.Points).About = about
	}
	v := &e.Victory
	e.levels(v.Levels)
	unsetIfZero(e.whole("victory.turns", 1, scenario.MaxTurns, &v.Turns))
	unsetIfZero(e.whole("victory.points", 1, scenario.MaxPoints*scenario.MaxMultiplier, &v.Points))
	if e.Technology.Economy != nil {
		unsetIfZero(e.whole("victory.capitals", 1, scenario.MaxForces, &v.Capitals))
	}
	for _, i := range e.Rivals() {
		side := e.Sides[i]
		if e.Technology.Economy != nil {
			e.whole("victory.score."+side.Name+".territories", 0, scenario.MaxMultiplier, &v.Scoring[i].Territories)
		}
		e.whole("victory.score."+side.Name+".objectives", 0, scenario.MaxMultiplier, &v.Scoring[i].Objectives)
		e.whole("victory.score."+side.Name+".control", 0, scenario.MaxMultiplier, &v.Scoring[i].Control)
		e.whole("victory.score."+side.Name+".kills", 0, scenario.MaxMultiplier, &v.Scoring[i].Kills)
	}
	for unitType := range e.Technology.Types {
		e.value(unitType)
	}
}

// placeName gives the location itself where there is no place.
func (e *editor) placeName(at scenario.Location) string {
	if place := slices.IndexFunc(e.Map.Places, func(p scenario.Place) bool { return p.At == at }); place >= 0 {
		return e.Map.Places[place].Name
	}
	return at.String()
}

// levels keep their order, so that a sweep's values mean the same level throughout.
func (e *editor) levels(levels []scenario.Level) {
	for i := range levels {
		least, most := 1, scenario.MaxPoints*scenario.MaxMultiplier
		if i > 0 {
			most = levels[i-1].Lead - 1
		}
		if i+1 < len(levels) {
			least = levels[i+1].Lead + 1
		}
		e.whole("victory.level."+levels[i].Name, least, most, &levels[i].Lead).About = "the lead that it takes"
	}
}

// valuedParent passes from a parent over the abstract types, which keep no values.
func (e *editor) valuedParent(name string) string {
	for {
		i := slices.IndexFunc(e.Technology.Bases, func(base scenario.UnitType) bool { return base.Name == name })
		if i < 0 {
			return name
		}
		name = e.Technology.Bases[i].Parent
	}
}

func unsetIfZero(f *Figure) {
	if *f.Value == 0 {
		f.Value = nil
	}
}

// value is followed by the heirs that are not known to have their own.
func (e *editor) value(unitType int) {
	types, values := e.Technology.Types, e.Victory.Values
	sharers := func() []int {
		found := []int{unitType}
		for i := 0; i < len(found); i++ {
			for heir := range types {
				if e.valuedParent(types[heir].Parent) == types[found[i]].Name && values[heir] == values[unitType] && !slices.Contains(e.stated, "value "+types[heir].Name) {
					found = append(found, heir)
				}
			}
		}
		return found
	}
	f := e.add("victory.value."+types[unitType].Name, scenario.Whole(values[unitType]), 0, scenario.MaxPoints, func(value scenario.Fixed) {
		for _, sharer := range sharers() {
			values[sharer] = int(value / scenario.One)
		}
	})
	f.followers = func() (paths []string) {
		for _, heir := range sharers()[1:] {
			paths = append(paths, "victory.value."+types[heir].Name)
		}
		return paths
	}
}
