package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// draftAction is an action, with where it and its units were written.
type draftAction struct {
	scenario.Action
	span      source.Span
	unitSpans []source.Span
	inner     []draftAction
}

func (b *battle) actions(body schema.Body, from heritage) (actions []draftAction) {
	b.unitsLost, b.mayEnd = b.unitsLost || body.Lossy, b.mayEnd || body.Lossy
	for _, n := range body.Nodes {
		// A reinforcement whose units have all been removed goes with them.
		if action := b.action(n, from); action.Kind != scenario.Reinforce || len(action.Units) > 0 || len(b.removals) == 0 {
			actions = append(actions, action)
		}
	}
	return actions
}

// settleActions gives the actions their final addresses, by which the lints know them.
func (b *battle) settleActions(drafts []draftAction) []scenario.Action {
	actions := make([]scenario.Action, len(drafts))
	for i, d := range drafts {
		if actions[i] = d.Action; d.inner != nil {
			actions[i].Actions = b.settleActions(d.inner)
		}
		b.origins.Actions[&actions[i]] = lint.ActionOrigin{Span: d.span, Units: d.unitSpans}
	}
	return actions
}

func (b *battle) action(n *schema.Node, from heritage) draftAction {
	d := draftAction{Action: scenario.Action{Kind: scenario.ActionKind(n.Word.Name), Points: n.Int("POINTS", 0)}, span: n.Span}
	if d.Kind == scenario.BuildEdge || n.Has("edge") {
		b.edgeAction(n, &d.Action)
		return d
	}
	d.Side, _ = b.side(b.camps, n.Arg("SIDE"))
	force, forceFound := b.force(b.camps, n.Arg("FORCE"))
	d.Force, d.Text = force, b.mention(n.Arg("Unit"), schema.TroopsType)
	if target := n.Arg("AREA"); d.Kind == scenario.Damage && target != nil && b.isOnlyParty(target) {
		b.diags.Errorf(target.Span, diag.WrongType, "damage strikes a unit, a formation or an area, and not a whole side or force").Helpf("name the area where it stands")
	} else if target != nil {
		d.Areas, _ = b.areas(b.ground, n.Repeated())
	}
	switch d.Kind {
	case scenario.ChangeWeather:
		d.Weather = b.weather(n)
		b.confine(n.Arg("AREA_NAME"), &d.Action)
	case scenario.Replace:
		d.Pool = scenario.Pool(max(0, slices.Index(scenario.PoolNames(), n.Text("POOL"))))
	case scenario.Grant:
		b.needsEconomy(n)
	case scenario.Reinforce:
		b.reinforce(n, &d, forceFound, from)
	case scenario.Message:
		if d.Text = n.Text("Text"); n.Arg("SIDE") == nil {
			d.Side = scenario.Nobody
		}
	case scenario.Fill:
		b.resolve("terrain", n.Arg("TERRAIN"))
		d.Text = n.Text("TERRAIN")
	case scenario.Erase:
		d.Network = networks[n.Text("NETWORK")]
	case scenario.BuildRoad:
		d.Route = pointsOf(b.route(b.ground, n, scenario.Road))
	case scenario.Claim:
		if seed := n.Arg("LOCATION"); seed != nil {
			d.At, _ = b.locate(b.ground, seed)
		}
	case scenario.GivePlan:
		b.plan(n, &d.Action)
	case scenario.Win:
		b.lookUp(&b.levelNames, n.Arg("Level"))
		b.mayEnd, d.Text = true, n.Text("Level")
	case scenario.If:
		condition := b.condition(n.First())
		if d.Condition = &condition; condition.AsksOnlyOptions() {
			from = from.and(d.Condition)
		}
		d.inner = b.actions(n.Body, from)
	case scenario.After:
		d.Turns, d.inner = b.turnsOf(n.First()), b.actions(n.Body, from)
	}
	return d
}

// confine gives a change of weather its named area, if it has one.
func (b *battle) confine(name *syntax.Expr, action *scenario.Action) {
	if name == nil {
		return
	}
	_, isLocation := scenario.ParseLocation(name.Text)
	switch v := b.ground; {
	case v.Region(name.Text) != nil:
		action.Areas, _ = b.areas(v, []*syntax.Expr{name})
		action.Text = name.Text
	case v.lost || v.lossy:
		b.diags.Fail()
	case isLocation || v.hasPlace(name.Text):
		b.diags.Errorf(name.Span, diag.WrongType, "weather lies over a named area, and %s is a location", diag.Short(name.Span.Source())).
			Helpf("declare one in the map, as in area valley B-2..F-9")
	default:
		b.diags.Unknown(name.Span, "area", name.Text, v.regionNames())
	}
}

func (b *battle) isOnlyParty(e *syntax.Expr) bool {
	return (b.names(schema.SideType, e) || b.names(schema.ForceType, e)) && !b.names(schema.LocationType, e) && !b.names(schema.AreaType, e)
}

func (b *battle) plan(n *schema.Node, action *scenario.Action) {
	action.Who, action.Stance = b.who(n.Arg("WHO")), scenario.Stance(n.Text("STANCE"))
	switch area := n.Arg("AREA"); {
	case n.Broken:
	case action.Stance == scenario.NoPlan && area != nil:
		b.diags.Errorf(area.Span, diag.Arguments, "the plan none takes no area")
	case action.Stance != scenario.NoPlan && area == nil:
		b.diags.Errorf(n.Span, diag.Arguments, "a plan to %s needs a location or an area", action.Stance).Helpf("write %s", n.Word.Usages()[0])
	}
}

func (b *battle) reinforce(n *schema.Node, d *draftAction, forceFound bool, from heritage) {
	if d.Entry = scenario.Admission(n.Text("CONTROL")); d.Entry != scenario.Regardless {
		d.At, _ = b.land(n.Arg("LOCATION"), "a location that is to be controlled")
	} else {
		d.At, _ = b.locate(b.ground, n.Arg("LOCATION"))
	}
	for _, entry := range b.entries(n, heritage{generation: from.generation}) {
		unit, typeFound, _ := b.unit(entry, d.Force)
		if unit.At = d.At; b.admit(unit, from.choice, typeFound && forceFound) {
			d.Units, d.unitSpans = append(d.Units, unit), append(d.unitSpans, entry.Head)
		}
	}
}
