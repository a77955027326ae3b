package build

import (
	"maps"
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
)

func (b *battle) schedule(n *schema.Node) {
	scheduled := scenario.Event{First: 1, Last: 1, Every: n.Int("N", 1), Actions: b.actions(n.Body)}
	switch turns := n.Arg("TURNS"); {
	case turns == nil:
	case turns.IsRange():
		scheduled.First, scheduled.Last = schema.Int(turns.Args[0]), schema.Int(turns.Args[1])
	case n.Arg("N") != nil:
		b.diags.Errorf(n.Arg("N").Span, diag.Arguments, "every needs a range of turns").Helpf("write, for example, turn %s..20 every %d", turns.Text, scheduled.Every)
	default:
		scheduled.First, scheduled.Last = schema.Int(turns), schema.Int(turns)
	}
	b.Events, b.origins.Events = append(b.Events, scheduled), append(b.origins.Events, n.Head)
}

func (b *battle) actions(body schema.Body) []scenario.Action {
	b.unitsLost = b.unitsLost || body.Lossy
	actions := make([]scenario.Action, len(body.Nodes))
	for i, n := range body.Nodes {
		b.action(n, &actions[i])
	}
	return actions
}

func (b *battle) action(n *schema.Node, action *scenario.Action) {
	b.origins.Actions[action] = lint.ActionOrigin{Span: n.Span}
	*action = scenario.Action{Kind: scenario.ActionKind(n.Word.Name), Points: n.Int("POINTS", 0)}
	action.Side, _ = b.side(b.camps, n.Arg("SIDE"))
	force, forceFound := b.force(b.camps, n.Arg("FORCE"))
	action.Force = force
	switch action.Kind {
	case scenario.ChangeWeather:
		action.Weather = b.weather(n)
	case scenario.Replace:
		action.Pool = scenario.Pool(max(0, slices.Index(scenario.PoolNames, n.Text("POOL"))))
	case scenario.Reinforce:
		b.reinforce(n, action, forceFound)
	case scenario.Message:
		if action.Text = n.Text("Text"); n.Arg("SIDE") == nil {
			action.Side = scenario.Nobody
		}
	case scenario.Withdraw:
		if name := n.Arg("Unit"); name != nil {
			action.Text, b.mentions = name.Text, append(b.mentions, name)
		}
	case scenario.Fill:
		b.resolve("terrain", n.Arg("TERRAIN"))
		action.Text = n.Text("TERRAIN")
		action.Areas, _ = b.areas(b.ground, n.Repeated())
	case scenario.Erase:
		action.Network = networks[n.Text("NETWORK")]
		action.Areas, _ = b.areas(b.ground, n.Repeated())
	}
}

func (b *battle) reinforce(n *schema.Node, action *scenario.Action, forceFound bool) {
	if action.Entry = scenario.Admission(n.Text("CONTROL")); action.Entry != scenario.Regardless {
		action.At, _ = b.land(n.Arg("LOCATION"), "a location that is to be controlled")
	} else {
		action.At, _ = b.locate(b.ground, n.Arg("LOCATION"))
	}
	for _, entry := range b.entries(n) {
		unit, typeFound, _ := b.unit(entry, action.Force)
		if unit.At = action.At; b.admit(unit, typeFound && forceFound) {
			action.Units = append(action.Units, unit)
			b.origins.Actions[action] = lint.ActionOrigin{Span: n.Span, Units: append(b.origins.Actions[action].Units, entry.Head)}
		}
	}
}

// checkMentions holds each name of a unit that was used to the roster.
func (b *battle) checkMentions() {
	if !b.named && b.mentions != nil {
		for _, recruit := range b.Roster() {
			b.unitNames[recruit.Name]++
		}
		b.named = true
	}
	var known []string
	for _, name := range b.mentions {
		switch count := b.unitNames[name.Text]; {
		case count == 1 && name.Text != "":
			b.index.Use(name.Span, b.unitSymbols[name.Text])
		case count > 1 && name.Text != "":
			d := b.diags.Errorf(name.Span, diag.AmbiguousName, "%d units are called %s", count, diag.Quote(name.Text)).
				Helpf("a unit that is referred to needs a name of its own")
			for i, unit := range b.Units {
				if unit.Name == name.Text && len(d.Related) < 3 {
					d.Relate(b.origins.Units[i], "one of them is deployed here")
				}
			}
			b.unitNames[name.Text] = 1 // it is one mistake, however often the name is used
		case b.unitsLost:
			b.diags.Fail()
		default:
			if known == nil {
				known = slices.DeleteFunc(slices.Sorted(maps.Keys(b.unitNames)), func(name string) bool { return name == "" })
			}
			d := b.diags.Errorf(name.Span, diag.UnknownName, "there is no unit %s", diag.Quote(name.Text))
			b.diags.DidYouMean(d, name.Text, known)
			d.Helpf("a unit gets its name where it is deployed, or in a reinforce action")
		}
	}
	b.mentions = nil
}
