package table

import (
	"fmt"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine"
	"e2/engine/scenario"
)

const (
	goHome     ui.Action = "home"
	head       ui.Action = "head"
	wander     ui.Action = "wander"
	explore    ui.Action = "explore"
	sentry     ui.Action = "sentry"
	load       ui.Action = "load cargo"
	unload     ui.Action = "unload cargo"
	berserk    ui.Action = "berserk"
	production ui.Action = "production"
	flightPath ui.Action = "flight path"
)

func (t *Table) technology() *scenario.Technology { return t.session.View().Scenario().Technology }

func (t *Table) hasErrands() bool { return t.session.HasErrands() }

func (t *Table) hasCities() bool { return t.technology().Cities != nil }

func (t *Table) hasType(wanted func(scenario.UnitType) bool) bool {
	return slices.ContainsFunc(t.technology().Types, wanted)
}

func init() {
	explores := func(t *Table) bool { return t.hasErrands() && t.technology().Rules.Exploration }
	carries := func(t *Table) bool { return t.hasType(func(kind scenario.UnitType) bool { return kind.Hold != nil }) }
	flies := func(t *Table) bool {
		return t.hasCities() && t.hasType(func(kind scenario.UnitType) bool { return kind.Class == scenario.Air })
	}
	order := func(group int, shown func(*Table) bool, do func(*Table), b ui.Binding) {
		Register(Command{Binding: b, Menu: OrdersMenu, Group: group, Shown: shown, Do: do,
			Fits: func(t *Table) bool { return t.isOpen(b.Action) }, Ticked: func(t *Table) bool { return t.isOn(b.Action) }})
	}
	order(15, (*Table).hasErrands, nil, bind(head, "Head", "Go straight on in a direction, or launch a missile", "Shift+D"))
	order(15, (*Table).hasErrands, nil, bind(goHome, "Go home", "Go to the nearest city, or land on a carrier", "Shift+H"))
	order(15, explores, nil, bind(explore, "Explore", "Go to the nearest unexplored ground, again and again", "Shift+X"))
	order(15, (*Table).hasErrands, nil, bind(wander, "Wander", "Move at random", "Shift+R"))
	order(15, (*Table).hasErrands, nil, bind(sentry, "Sentry", "Stay here until an enemy is in sight", "Shift+G"))
	order(15, carries, nil, bind(load, "Load", "Call the units nearby aboard, until it is full", "Shift+L"))
	order(15, carries, nil, bind(unload, "Unload", "Wake the units aboard", "Shift+U"))
	order(26, (*Table).hasCities, (*Table).openNearestCity, bind(production, "Production…", "Choose what the nearest city builds", "Shift+B"))
	order(26, flies, (*Table).startFlightPath, bind(flightPath, "Flight path", "Send on the aircraft that land in the nearest city", "Shift+F"))

	Register(Command{
		Binding: bind(berserk, "Berserk", "Send every unit with no order exploring, from the next turn on"), Menu: OrdersMenu, Group: 40, Shown: explores,
		Ticked: func(t *Table) bool { return t.session.View().IsBerserk() },
		Do:     func(t *Table) { t.order(engine.Command{Kind: engine.Berserk, On: !t.session.View().IsBerserk()}) },
	})
	wake := func(reason scenario.WakeReasons, label string, shown func(*Table) bool) {
		Register(Command{
			Binding: bind(ui.Action(label), label, "End a long order when one comes into sight"), Menu: OrdersMenu, Group: 40, Shown: shown,
			Ticked: func(t *Table) bool { return t.session.View().WakeReasons()&reason != 0 },
			Do: func(t *Table) {
				t.order(engine.Command{Kind: engine.WakeFor, Wake: t.session.View().WakeReasons() ^ reason})
			},
		})
	}
	wake(scenario.WakeForEnemy, "Wake for an enemy", (*Table).hasErrands)
	wake(scenario.WakeForCity, "Wake for a city", (*Table).hasCities)
}

// errandRows are the toolbar of a game with errands. The orders of a battle have a row if the game has a use for them.
func (t *Table) errandRows() [][]ui.Action {
	rows := [][]ui.Action{{move, head, goHome, explore, wander, patrol, pursue, production}, {hold, sentry, load, unload, unorder, flightPath, advisor, undo}}
	if len(t.stage.exits) > 0 || t.hasType(func(kind scenario.UnitType) bool {
		return kind.Fire != nil || kind.HasMode(scenario.InTransit) || kind.HasMode(scenario.Entrenched)
	}) {
		rows = append(rows, []ui.Action{fire, transit, entrench, guard, resume, leave, wholeStack})
	}
	for i := range rows {
		rows[i] = slices.DeleteFunc(rows[i], func(action ui.Action) bool { return !commandFor(action).shownOn(t) })
	}
	return rows
}

// agenda is what the person is to be led to next, in a game with errands.
type agenda struct {
	// cities have yet to be asked what they build.
	cities []scenario.Location
	// opened is set once the first turn's cities have been put on it.
	opened bool
	// begun is the turn and the seat that were last opened, in a game with stacks or an economy.
	begun [2]int
	// advance asks for the next idle unit, should the selected one have no more to do.
	advance bool
	// carrier is the unit that was last given an order, or the one that it was aboard.
	carrier scenario.UnitID
	// delegated is set while the computer stands in, which chooses for the cities that it takes.
	delegated bool
}

// attend takes up one thing of the agenda, once all has been shown and nothing else is open.
func (t *Table) attend() {
	a, now := &t.agenda, [2]int{t.session.View().Turn(), t.session.View().Seat()}
	switch {
	case !t.hasErrands() || !t.session.YourTurn() || t.sheet != nil || t.desk.Modal() || t.tool != "" || t.guest.distracted():
		return
	case a.delegated:
		a.cities, a.delegated = nil, false
	case (t.hasStacks() || t.hasEconomy()) && a.begun != now:
		a.begun, a.advance, t.notes.statement = now, true, t.hasEconomy()
		t.openTurn()
	case !t.merges() && t.session.CarryOn():
		t.stage.enqueue(t.session.TakeNews(), t.now)
		// With many cities at the start, the author's choices stand.
		if cities := t.cities(); !a.opened && t.session.View().Turn() == 1 && len(cities) <= 3 && !t.hasEconomy() {
			a.cities, a.opened = cities, true
		}
		a.advance = true
	case len(a.cities) > 0:
		t.openCity(a.cities[0])
		a.cities = a.cities[1:]
	case a.advance && t.hasStacks():
		t.moveOn()
		a.advance = false
	case a.advance:
		if idle := t.session.Idle(); len(idle) > 0 && !slices.Contains(idle, t.unit()) {
			t.selectNext()
		}
		a.advance = false
	default:
		return
	}
	t.stale = true
}

// boards gives the carrier beside a unit that a click on a location would put it aboard, or nil.
func (t *Table) boards(u *engine.Unit, at scenario.Location) *engine.Unit {
	view := t.session.View()
	if u.Moves == 0 || t.technology().HasLayers() || !view.Map().Contains(at) || view.Map().Steps(u.At, at) != 1 || view.IsCity(at) {
		return nil
	}
	for other := range view.Stack(at) {
		if other.Force == u.Force && view.Carries(other.Type, u.Type) && len(view.Cargo(other)) < view.Capacity(other) {
			return other
		}
	}
	return nil
}

// wakeCargo unloads a carrier, or the one that a unit is aboard, and selects the first unit aboard.
func (t *Table) wakeCargo(u *engine.Unit) {
	carrier, aboard := t.session.View().Unit(u.Carrier)
	if !aboard {
		carrier = u
	}
	if !t.order(engine.Command{Kind: engine.UnloadCargo, Unit: carrier.ID}) {
		return
	}
	if cargo := t.session.View().Cargo(carrier); len(cargo) > 0 {
		t.selected, t.agenda.advance = cargo[0].ID, false
	}
}

// isSafe tells whether an aircraft could fly to a location and still reach a base.
func (t *Table) isSafe(u *engine.Unit, at scenario.Location) bool {
	view := t.session.View()
	left := u.Fuel - view.Map().Steps(u.At, at)
	return left >= 0 && view.FuelToReturn(u, at) <= left
}

func (t *Table) flies(u *engine.Unit) bool {
	kind := t.typeOf(u)
	return kind.Fuel != nil && kind.Class == scenario.Air && kind.Missile == nil
}

// errandTip warns of what a click would come to for a passenger, an aircraft or a missile.
func (t *Table) errandTip(a *advice) (lines tip) {
	u := t.unit()
	if u == nil || len(a.Legs) == 0 {
		return nil
	}
	view, end := t.session.View(), a.Legs[len(a.Legs)-1].To
	launch := "Launches it."
	if t.tool == "" && t.pointer.gesture != draggingUnit {
		launch = "Two clicks launch it."
	}
	switch missile := t.typeOf(u).Missile; {
	case missile != nil && missile.Blast > 0:
		lines.add(ui.Bad, "%s The blast destroys all within the red line, your own units too.", launch)
	case missile != nil:
		lines.add(ui.Accent, "%s It cannot be called back.", launch)
	case t.boards(u, end) != nil:
		lines.add(ui.Accent, "Boards %s.", t.boards(u, end).Name)
	case !t.flies(u) || t.isSafe(u, end):
	case view.Map().Steps(u.At, end) == 1:
		lines.add(ui.Bad, "It would have too little fuel to get home.")
	default:
		lines.add(ui.Bad, "Beyond its safe range: it refuels on the way if it can, or else turns back.")
	}
	return lines
}

// drawStores tells of a unit's fuel, of what it carries, and of what carries it.
func (t *Table) drawStores(c *ui.Column, u *engine.Unit) {
	view, kind := t.session.View(), t.typeOf(u)
	if kind.Fuel != nil {
		gauge(c, "Fuel", fmt.Sprintf("%d / %d", u.Fuel, kind.Fuel.Steps), int64(u.Fuel), int64(kind.Fuel.Steps), draw.FuelColor)
	}
	if kind.Hold != nil {
		aboard, room := len(view.Cargo(u)), view.Capacity(u)
		gauge(c, "Aboard", fmt.Sprintf("%d / %d", aboard, room), int64(aboard), int64(room), ui.Accent)
	}
	if carrier, aboard := view.Unit(u.Carrier); aboard {
		c.Line(c.Small, ui.Text, "Aboard "+carrier.Name)
	}
}
