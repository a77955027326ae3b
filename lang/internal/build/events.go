package build

import (
	"cmp"
	"slices"
	"strconv"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// draft is an event to which units of a deployment may yet be added.
type draft struct {
	scenario.Event
	head    source.Span
	actions []draftAction
}

// nameEvents drops the named events that a later scenario removes or replaces. It comes first, so that a condition
// can ask about an event declared below it.
func (b *battle) nameEvents(clauses []clause) []clause {
	declarations := map[string][]heritage{}
	for _, c := range clauses {
		if name := c.First(); c.Word.Name == "event" && name != nil {
			if declarations[name.Text] = append(declarations[name.Text], c.heritage); !b.eventNames.has(name.Text) {
				b.eventNames.add(name.Text, b.index.Define(index.Event, name.Text, name.Span))
			}
			b.index.Use(name.Span, b.eventNames.symbol(name.Text))
		} else if c.Word.Name == "event" {
			b.lose(true)
		}
	}
	var kept []clause
	for _, c := range clauses {
		if c.Word.Name == "event" && c.First() != nil {
			gone := b.isRemoved(c.First(), c.heritage)
			for _, later := range declarations[c.First().Text] {
				if later.generation > c.generation && later.choice != nil {
					c.heritage = c.and(&scenario.Expr{Op: "not", Args: []scenario.Expr{*later.choice}})
				}
				gone = gone || later.generation > c.generation && later.choice == nil
			}
			if gone {
				continue
			}
			b.liveEvents[c.First().Text] = true
		}
		kept = append(kept, c)
	}
	return kept
}

func (b *battle) namedEvent(c clause) {
	if b.lose(c.Body.Lossy); len(c.Body.Nodes) == 0 && !c.Body.Lossy {
		b.diags.Errorf(c.Head, diag.Missing, "this event does not say when it happens").Helpf("put its actions in a turn, an at or a when inside it")
	}
	for _, n := range c.Body.Nodes {
		b.cue(clause{n, c.heritage}).Name = c.Text("NAME")
	}
}

// cue compiles a turn, an at or a when.
func (b *battle) cue(c clause) *draft {
	d := &draft{head: c.Head}
	if c.Word.Name == "when" {
		when := b.condition(c.First())
		d.When, d.For = &when, b.turnsOf(c.Arg("N"))
	} else {
		d.First, d.Last = b.span(c.Node)
		d.Every, d.Chance = max(1, b.turnsOf(c.Arg("N"))), c.Int("CHANCE", 0)
	}
	d.If, d.actions = c.choice, b.actions(c.Body, c.heritage)
	b.drafts = append(b.drafts, d)
	return d
}

// span gives the first and the last turn of a turn or an at.
func (b *battle) span(n *schema.Node) (first, last int) {
	written := n.First()
	if written == nil {
		return 1, 1
	}
	from, to := written, written
	if written.IsRange() {
		from, to = written.Args[0], written.Args[1]
	} else if every := n.Arg("N"); every != nil {
		example := map[string]string{"turn": "20", "at": `"21:00"`}[n.Word.Name]
		b.diags.Errorf(every.Span, diag.Arguments, "every needs a range of turns").
			Helpf("write, for example, %s %s..%s every %s", n.Word.Name, written.Span.Source(), example, every.Span.Source())
	}
	if from.Kind == syntax.Number {
		b.indexTurn(from, schema.Int(from))
		b.indexTurn(to, schema.Int(to))
		return schema.Int(from), schema.Int(to)
	}
	first, begins := b.turnAt(from, b.Start)
	if last = first; to != from && begins != nil {
		last, _ = b.turnAt(to, begins)
	}
	if last < first {
		b.diags.Errorf(written.Span, diag.OutOfRange, "this range runs backwards, from turn %d to turn %d", first, last)
	}
	return first, max(first, last)
}

// turnAt gives the first turn that starts at or after a time, and the moment meant, which is nil after a mistake.
// A time of day is the first such that is not before from.
func (b *battle) turnAt(e *syntax.Expr, from *scenario.Moment) (int, *scenario.Moment) {
	at, isDated, ok := b.clockTime(e)
	switch {
	case !ok:
		return 1, nil
	case from == nil && (b.body.MayHide("start") || b.body.Last("start") != nil || b.abstract || b.lacksStart), b.tech.flawed:
		b.diags.Fail()
		return 1, nil
	case from == nil:
		b.lacksStart = true
		b.diags.Errorf(e.Span, diag.Missing, "%s is a time, and the scenario does not say when it starts", diag.Quote(e.Text)).Helpf(`add, for example, start "1863-07-01 06:00"`)
		return 1, nil
	case !isDated:
		at = from.Next(at.Hour, at.Minute)
	}
	turn, early := b.TurnAt(at)
	if early {
		b.diags.Warnf(e.Span, diag.EarlyEvent, "%s is before the start, which is %s, so it means turn 1", diag.Quote(e.Text), b.Clock(1)).Helpf("check the date and the time")
	}
	if turn > scenario.MaxTurns {
		b.diags.Errorf(e.Span, diag.OutOfRange, "%s is more than %d turns after the start, which is %s", diag.Quote(e.Text), scenario.MaxTurns, b.Clock(1)).Helpf("check the year")
		return 1, nil
	}
	b.indexTurn(e, turn)
	return turn, &at
}

var minutesIn = map[string]int{"minutes": 1, "hours": 60, "days": 24 * 60, "weeks": 7 * 24 * 60, "months": 30 * 24 * 60}

// turnsOf gives a duration in turns, rounded up, and 0 for none.
func (b *battle) turnsOf(e *syntax.Expr) int {
	if e == nil {
		return 0
	}
	count, unit := schema.Length(e)
	if unit == "turns" {
		b.indexDuration(e, count)
		return count
	}
	each := max(1, b.Technology.TurnLength.Count*minutesIn[b.Technology.TurnLength.Unit])
	turns := (count*minutesIn[unit] + each - 1) / each
	if turns > scenario.MaxTurns && !b.tech.flawed {
		b.diags.Errorf(e.Span, diag.OutOfRange, "%s is %d turns, and the limit is %d", e.Span.Source(), turns, scenario.MaxTurns)
	}
	b.indexDuration(e, turns)
	return min(turns, scenario.MaxTurns)
}

// openingPlan compiles a plan that stands directly in a scenario. Those that follow each other are given together.
func (b *battle) openingPlan(c clause) {
	if last := len(b.drafts) - 1; last < 0 || b.drafts[last] != b.planning || b.planning.If != c.choice {
		b.planning = &draft{Event: scenario.OnTurn(1), head: c.Head}
		b.planning.If, b.drafts = c.choice, append(b.drafts, b.planning)
	}
	b.planning.actions = append(b.planning.actions, b.action(c.Node, c.heritage))
}

// latecomer is a unit of a deployment that arrives on a turn, or with a named event.
type latecomer struct {
	scenario.Unit
	// head is where its type was written, and when where its arrival was.
	head, when source.Span
	turn       int
	event      *syntax.Expr
}

// arrival reads the arrives of a unit.
func (b *battle) arrival(e *syntax.Expr) (turn int, event *syntax.Expr) {
	switch e.Kind {
	case syntax.Word:
		return 0, e
	case syntax.String:
		if b.eventNames.has(syntax.Fold(e.Text)) {
			b.diags.Errorf(e.Span, diag.WrongType, "an event is named without quotes").Helpf("write arrives %s", e.Text)
			return 1, nil
		}
		turn, _ = b.turnAt(e, b.Start)
		return turn, nil
	}
	turn, err := strconv.Atoi(schema.Fixed(e).String())
	if _, unreadable := e.Hundredths(); cmp.Or(err, unreadable) != nil || turn < 1 || turn > scenario.MaxTurns {
		b.diags.Errorf(e.Span, diag.OutOfRange, "a unit arrives on a turn from 1 to %d, not %s", scenario.MaxTurns, diag.Short(e.Text)).
			Helpf(`write a time as "14:30", and nothing for a unit that is there from the start`)
		return 1, nil
	}
	b.indexTurn(e, turn)
	return turn, nil
}

// scheduleLatecomers gives each turn on which units arrive an event, and each place there a reinforce action.
func (b *battle) scheduleLatecomers() {
	type entrance struct {
		event *draft
		force int
		at    scenario.Location
	}
	timetable, entrances := map[int]*draft{}, map[entrance]int{}
	slices.SortStableFunc(b.latecomers, func(x, y latecomer) int { return x.turn - y.turn })
	for _, l := range b.latecomers {
		if l.event == nil && timetable[l.turn] == nil {
			timetable[l.turn] = &draft{Event: scenario.OnTurn(l.turn), head: l.when}
			b.drafts = append(b.drafts, timetable[l.turn])
		}
		events := []*draft{timetable[l.turn]}
		if l.event != nil {
			events = b.bringers(&l)
		}
		if events == nil {
			b.admit(l.Unit, nil, false)
		}
		for _, d := range events {
			way := entrance{d, l.Force, l.At}
			if _, open := entrances[way]; !open {
				entrances[way] = len(d.actions)
				d.actions = append(d.actions, draftAction{Action: scenario.Action{Kind: scenario.Reinforce, Force: l.Force, At: l.At}, span: l.head})
			}
			action := &d.actions[entrances[way]]
			action.Units, action.unitSpans = append(action.Units, l.Unit), append(action.unitSpans, l.head)
			b.admit(l.Unit, d.If, true)
		}
	}
}

// bringers finds the event that a unit arrives with, in each of its forms. It gives nil after a mistake, and for one
// that is removed.
func (b *battle) bringers(l *latecomer) (cues []*draft) {
	if _, found := b.lookUp(&b.eventNames, l.event); !found {
		return nil
	}
	var choices []*scenario.Expr
	for _, d := range b.drafts {
		if d.Name == l.event.Text {
			cues, choices = append(cues, d), append(choices, d.If)
		}
	}
	if b.mostAtOnce(choices...) > 1 || slices.ContainsFunc(cues, func(d *draft) bool { return d.Times() > 1 }) {
		b.diags.Errorf(l.event.Span, diag.AmbiguousName, "the event %s can happen more than once, and a unit arrives only once", diag.Quote(l.event.Text)).
			Helpf("name an event that has a single when, a single turn, or a range with a chance").Relate(cues[0].head, "the event is here")
		return nil
	}
	return cues
}

func (b *battle) settleEvents() {
	for _, d := range b.drafts {
		d.Actions = b.settleActions(d.actions)
		b.Events, b.origins.Events = append(b.Events, d.Event), append(b.origins.Events, d.head)
	}
}
