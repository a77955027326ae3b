package session

import (
	"maps"
	"slices"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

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

func (m muster) count() (n int) {
	for _, count := range m {
		n += count
	}
	return n
}

// worth is their price, where they have one.
func (m muster) worth(tech *scenario.Technology) (sum int) {
	for unitType, kind := range tech.Types {
		sum += max(kind.Price, 1) * m[unitType]
	}
	return sum
}

func (m muster) plus(more muster) muster {
	sum := muster{}
	maps.Copy(sum, m)
	for unitType, count := range more {
		sum[unitType] += count
	}
	return sum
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
	// line is what the log says of it.
	line Entry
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
	engine.Boarded, engine.Landed, engine.ShotDown, engine.Crashed, engine.Built,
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

// addToVolley takes the losses and the advance. Any other deed ends the volley.
func (d *digest) addToVolley(e engine.Event) (taken bool) {
	v := d.volley
	switch ours := e.Side == v.Side; {
	case e.Kind == engine.Destroyed && ours && e.At == v.From:
		v.units[e.Type]++
	case e.Kind == engine.Destroyed && !ours && e.At == v.At:
		v.slain[e.Type]++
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

// joinedBy gives one item for two, if the later only goes on with the same deed, and otherwise nil.
func (it *item) joinedBy(later *item) *item {
	if it.units == nil || later.Kind != it.Kind || later.Force != it.Force {
		return nil
	}
	both := *it
	switch {
	case it.Kind == engine.Moved:
		if both.At = later.At; later.From != it.At || later.At == it.From || !maps.Equal(later.marchers, it.marchers) || !maps.Equal(later.units, it.units) {
			return nil
		}
	case later.At != it.At || later.From != it.From || later.Text != it.Text && it.Kind != engine.Boarded:
		return nil
	case it.Kind == engine.Attacked:
		if it.advanced || later.Amount > it.Amount {
			return nil
		}
		both.slain, both.rounds, both.advanced = it.slain.plus(later.slain), it.rounds+1, later.advanced
		fallthrough
	default:
		both.units = it.units.plus(later.units)
	}
	return &both
}
