package scenario

import "slices"

// maxNesting is that of the language.
const maxNesting = 100

func (a *scenarioAudit) events() {
	for i := range a.s.Events {
		event := &a.s.Events[i]
		a.choice(event.If)
		if event.IsTrigger() {
			a.expr(event.When, 1)
			a.Range("the turns for which a condition must hold", event.For, 0, MaxTurns)
		} else {
			a.Range("an event's first turn", event.First, 1, MaxTurns)
			a.Range("an event's last turn", event.Last, event.First, MaxTurns)
			a.Range("an event's interval", event.Every, 1, MaxTurns)
			a.Range("an event's chance", event.Chance, 0, 100)
		}
		for i := range event.Actions {
			a.action(&event.Actions[i], 1)
		}
	}
}

func (a *scenarioAudit) action(action *Action, depth int) {
	anySide := 0
	if action.Kind == Message {
		anySide = Nobody
	}
	a.Range("an action's side", action.Side, anySide, len(a.s.Sides)-1)
	a.Index("an action's force", action.Force, len(a.s.Forces))
	a.Range("an action's points", action.Points, -MaxPoints, MaxPoints)
	a.onMap(action.At)
	a.areas(action.Ground()...)
	for i := range action.Units {
		a.unit(&action.Units[i])
	}
	a.That((action.Condition != nil) == (action.Kind == If) && (action.Turns != 0) == (action.Kind == After) &&
		(len(action.Actions) == 0 || action.Kind == If || action.Kind == After), "%q is nested wrongly", action.Kind)
	a.actionOfKind(action)
	if a.Range("the depth of an action", depth, 1, maxNesting) {
		for i := range action.Actions {
			a.action(&action.Actions[i], depth+1)
		}
	}
}

func (a *scenarioAudit) actionOfKind(action *Action) {
	switch action.Kind {
	case ChangeWeather:
		if a.That(action.Weather != nil, "a weather action has no weather") {
			a.Also(action.Weather.Validate())
		}
		region := a.s.Map.Region(action.Text)
		a.That(action.Text == "" && len(action.Areas) == 0 || region != nil && slices.Equal(region.Areas, action.Areas), "the area %q is missing", action.Text)
	case BuildEdge, EraseEdge:
		a.That(a.s.Map.EdgeKindIndex(action.Text) >= 0, "the kind of edge %q is missing", action.Text)
		for pair := range slices.Chunk(action.Route, 2) {
			a.That(len(pair) == 2 && a.s.Map.AreNeighbours(pair[0], pair[1]), "an edge lies between no neighbours")
		}
	case Replace:
		a.Range("a number of replacements", action.Points, 1, MaxReplacements)
		a.Index("a pool of replacements", int(action.Pool), len(PoolNames()))
	case Reinforce:
		a.That(slices.Contains([]Admission{Regardless, IfControlled, WhenControlled}, action.Entry), "%q is no way to arrive", action.Entry)
	case Grant:
		a.That(a.s.Technology.Economy != nil, "there is no economy for a grant")
		a.Range("a grant", action.Points, -MaxPoints, MaxPoints)
	case Damage:
		a.Range("an action's damage", action.Points, 1, MaxStrength)
	case Fill:
		a.That(a.s.Map.TerrainIndex(action.Text) >= 0, "the terrain %q is missing", action.Text)
	case BuildRoad:
		for i := 1; i < len(action.Route); i++ {
			from, to := action.Route[i-1], action.Route[i]
			a.That(from.X == to.X || from.Y == to.Y || a.s.Map.Layout.IsHex() && a.s.Map.AreNeighbours(from, to), "a road runs aslant")
		}
	case GivePlan:
		a.who(action.Who)
		a.That(slices.Contains(stances, action.Stance) && (len(action.Areas) == 0) == (action.Stance == NoPlan), "%q is no plan", action.Stance)
	case Win:
		a.That(action.Text == "" || a.s.Victory.HasLevel(action.Text), "the level %q is missing", action.Text)
	case If:
		if action.Condition != nil {
			a.expr(action.Condition, 1)
		}
	case After:
		a.Range("a delay", action.Turns, 1, MaxTurns)
	case Message, Award, Withdraw, Transfer, Erase, Claim, Reveal:
	default:
		a.That(false, "%q is no action", action.Kind)
	}
}

func (a *scenarioAudit) who(who Who) {
	if a.That(who.Kind == SideConstant || who.Kind == ForceConstant || who.Kind == TroopsConstant, "%q stands for no units", who.Kind) {
		a.expr(&Expr{Op: who.Kind, Name: who.Name}, 1)
	}
}

// choice checks an If.
func (a *scenarioAudit) choice(e *Expr) {
	if e == nil {
		return
	}
	if a.expr(e, 1); a.Err == nil {
		a.That(e.AsksOnlyOptions(), "a condition that is settled before the game asks about play")
	}
}

func (a *scenarioAudit) expr(e *Expr, depth int) {
	arity, known := arities[e.Op]
	a.Range("the depth of a condition", depth, 1, maxExprDepth)
	if !a.That(known && len(e.Args) >= arity[0] && len(e.Args) <= arity[1], "a condition misuses %q", e.Op) {
		return
	}
	a.areas(e.Area)
	switch e.Op {
	case SideConstant:
		a.That(a.s.SideIndex(e.Name) != Nobody, "a condition names the missing side %q", e.Name)
	case ForceConstant:
		a.That(a.s.ForceIndex(e.Name) != Nobody, "a condition names the missing force %q", e.Name)
	case TypeConstant:
		a.That(a.s.Technology.KindIndex(e.Name) >= 0, "a condition names the missing unit type %q", e.Name)
	case RegionConstant:
		a.That(a.s.Map.Region(e.Name) != nil, "a condition names the missing area %q", e.Name)
	case OptionConstant:
		a.That(a.s.OptionIndex(e.Name) >= 0, "a condition names the missing option %q", e.Name)
	}
	for i := range e.Args {
		a.expr(&e.Args[i], depth+1)
	}
}
