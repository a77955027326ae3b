package session

import (
	"fmt"
	"maps"
	"slices"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// goesByStacks tells a game whose units are counted rather than named, so that its log sums them up.
func (s *Session) goesByStacks() bool {
	tech := s.game.Scenario().Technology
	return tech.Stacks != nil || tech.Combat.Volley
}

// muster counts units by type. Those that were not identified are under -1.
type muster map[int]int

func (m muster) words(tech *scenario.Technology) string {
	var parts []string
	for _, unitType := range slices.Sorted(maps.Keys(m)) {
		if unitType < 0 {
			parts = append(parts, phrase.Count(m[unitType], "unidentified unit"))
		} else {
			parts = append(parts, phrase.Several(m[unitType], tech.Types[unitType].Title))
		}
	}
	return phrase.And(parts)
}

// item is one line in the making: its first event, and the units of those that were added to it.
type item struct {
	engine.Event
	// units is nil for an event that is told by itself. In a volley they are the attacker's losses.
	units muster
	// slain, rounds and advanced are a volley's.
	slain    muster
	rounds   int
	advanced bool
	// marchers are those that a march has counted.
	marchers map[scenario.UnitID]bool
}

// digest sums up what one command has done, a line for each thing that befell a stack.
type digest struct {
	items []*item
	// open is where the items begin that can still be added to.
	open int
	// volley is the combat whose losses are being told, and march the move of the last unit that led a step.
	volley, march *item
	previous      engine.Event
}

var summed = []engine.EventKind{
	engine.Destroyed, engine.Sighted, engine.Arrived, engine.Withdrew, engine.Halted, engine.OrderDropped, engine.Woke,
	engine.Boarded, engine.Landed, engine.ShotDown, engine.Crashed,
}

func (d *digest) add(e engine.Event) {
	fell := e.Kind == engine.Destroyed && e.Unit == d.previous.Unit && (d.previous.Kind == engine.ShotDown || d.previous.Kind == engine.Crashed)
	switch d.previous = e; {
	case fell, d.volley != nil && d.addToVolley(e):
	case e.Kind == engine.Attacked && e.Amount > 0:
		d.dropSightings(func(it *item) bool { return it.At == e.At || it.At == e.From })
		d.volley = &item{Event: e, units: muster{}, slain: muster{}, rounds: 1}
		d.items, d.open, d.march = append(d.items, d.volley), len(d.items)+1, nil
	case e.Kind == engine.Moved:
		d.addStep(e)
	case slices.Contains(summed, e.Kind):
		d.count(e)
	default:
		if d.items = append(d.items, &item{Event: e}); e.Kind == engine.TurnBegan || e.Kind == engine.OrdersAwaited {
			d.open, d.march = len(d.items), nil
		}
	}
}

// dropSightings takes back the latest, where the deed that brought them about tells of the same units.
func (d *digest) dropSightings(told func(*item) bool) {
	for last := len(d.items) - 1; last >= d.open && d.items[last].Kind == engine.Sighted && told(d.items[last]); last-- {
		d.items = d.items[:last]
	}
}

// addToVolley takes the losses, the further rounds of a landing, and the advance. Any other deed ends the volley.
func (d *digest) addToVolley(e engine.Event) (taken bool) {
	v := d.volley
	switch ours := e.Side == v.Side; {
	case e.Kind == engine.Destroyed && ours && e.At == v.From:
		v.units[e.Type]++
	case e.Kind == engine.Destroyed && !ours && e.At == v.At:
		v.slain[e.Type]++
	case e.Kind == engine.Attacked && ours && e.From == v.At && e.At == v.At && v.From == v.At:
		v.rounds++
	case e.Kind == engine.Moved && ours && e.From == v.From && e.At == v.At:
		v.advanced = true
	case e.Kind == engine.Sighted, e.Kind == engine.CityTaken, e.Kind == engine.ObjectiveTaken:
		return false
	default:
		d.volley = nil
		return false
	}
	return true
}

// addStep lengthens the march that has brought the unit here, or begins one.
func (d *digest) addStep(e engine.Event) {
	m := d.march
	switch {
	case m != nil && e.Follows && m.Force == e.Force && m.At == e.At:
	case m != nil && m.Force == e.Force && m.At == e.From && m.marchers[e.Unit]:
		m.At = e.At
	default:
		d.dropSightings(func(it *item) bool { return it.Force == e.Force && (it.At == e.At || it.At == e.From) })
		m = &item{Event: e, units: muster{}, marchers: map[scenario.UnitID]bool{}}
		d.items, d.march = append(d.items, m), m
	}
	// Contacts have no identity, so they are counted on the first step.
	if !m.marchers[e.Unit] || e.Unit == 0 && e.From == m.From {
		m.units[e.Type]++
	}
	m.marchers[e.Unit] = true
}

func (d *digest) count(e engine.Event) {
	i := slices.IndexFunc(d.items[d.open:], func(it *item) bool {
		return it.Kind == e.Kind && it.Force == e.Force && it.At == e.At && (it.Text == e.Text || e.Kind == engine.Boarded)
	})
	if i >= 0 {
		d.items[d.open+i].units[e.Type]++
		return
	}
	at := len(d.items)
	// The rules take a territory before they tell of the landing that took it.
	if taken := slices.IndexFunc(d.items[d.open:], func(it *item) bool { return it.Kind == engine.CityTaken && it.At == e.At }); taken >= 0 && e.Kind == engine.Landed {
		at = d.open + taken
	}
	d.items = slices.Insert(d.items, at, &item{Event: e, units: muster{e.Type: 1}})
}

// describeItem gives no text for an ally's march, of which there are many and which the map tells well enough.
func (s *Session) describeItem(it *item) Entry {
	if it.units == nil {
		return s.Describe(it.Event)
	}
	from := s.game.Scenario()
	force, units, where := from.Forces[it.Force].Title, it.units.words(from.Technology), s.Spot(it.At)
	gain, loss := s.tones(it.Side)
	switch it.Kind {
	case engine.Attacked:
		return s.describeVolley(it)
	case engine.Moved:
		if it.Side == s.side && !s.posts[s.shown].forces[it.Force] {
			return Entry{}
		}
		return say(Plain, "%s moves %s from %s to %s.", force, units, s.Spot(it.From), where)
	case engine.Destroyed:
		return say(loss, "%s loses %s at %s.", force, units, where)
	case engine.Sighted:
		return say(Plain, "Sighted at %s: %s (%s).", where, units, force)
	case engine.Arrived:
		return say(gain, "%s brings %s on at %s.", force, units, where)
	case engine.Withdrew:
		return say(Plain, "%s stands down %s at %s.", force, units, where)
	case engine.Boarded:
		return say(Plain, "%s takes %s aboard at %s.", force, units, where)
	case engine.Landed:
		return say(Plain, "%s lands %s at %s.", force, units, where)
	case engine.ShotDown:
		return say(loss, "%s loses %s to the flak of %s.", force, units, where)
	case engine.Crashed:
		if from.Technology.Types[it.Type].Fuel != nil {
			return say(loss, "%s loses %s at %s, out of fuel.", force, units, where)
		}
		return say(loss, "%s loses %s at %s, with nowhere to land.", force, units, where)
	}
	others := -1
	for _, count := range it.units {
		others += count
	}
	if others > 0 {
		it.Name += fmt.Sprintf(", with %d more,", others)
	}
	return s.Describe(it.Event)
}

func (s *Session) describeVolley(v *item) Entry {
	from := s.game.Scenario()
	text := fmt.Sprintf("%s attacks %s with %s", from.Forces[v.Force].Title, s.Spot(v.At), phrase.Count(v.Amount, "unit"))
	if v.rounds > 1 {
		text += fmt.Sprintf(" in %d volleys", v.rounds)
	}
	lost, slain := v.units.words(from.Technology), v.slain.words(from.Technology)
	switch {
	case lost == "" && slain == "":
		text += ", with no loss to either side"
	case slain == "":
		text += ", and loses " + lost + " for no gain"
	case lost == "":
		text += ", and destroys " + slain + " without loss"
	default:
		text += ", and destroys " + slain + " for the loss of " + lost
	}
	if v.advanced {
		text += ". It moves in"
	}
	balance := 0
	for unitType, kind := range from.Technology.Types {
		balance += max(kind.Price, 1) * (v.slain[unitType] - v.units[unitType])
	}
	switch gain, loss := s.tones(v.Side); {
	case v.advanced || balance > 0:
		return say(gain, "%s.", text)
	case balance < 0:
		return say(loss, "%s.", text)
	}
	return say(Plain, "%s.", text)
}
