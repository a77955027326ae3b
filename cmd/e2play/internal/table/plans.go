package table

import (
	"slices"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

var stanceInks = map[scenario.Stance]draw.Color{
	scenario.Assault: draw.RGB(0xffa04d), scenario.Defend: draw.RGB(0x8fd0ff), scenario.Screen: draw.RGB(0xd9b3ff), scenario.Avoid: draw.RGB(0xc4c8d0),
}

// task is some ground and what the plans ask there.
type task struct {
	stance scenario.Stance
	areas  scenario.Areas
	groups []group
}

// group is the units that one plan sends.
type group struct {
	name      string
	wholeSide bool
	units     []scenario.UnitID
	// arrived tells that most of them stand on the ground already.
	arrived bool
	// centre is in locations.
	centre draw.Point
}

func tasksOf(from *session.Session) (tasks []task) {
	for _, given := range from.Tasks() {
		i := slices.IndexFunc(tasks, func(t task) bool { return t.stance == given.Stance && slices.Equal(t.areas, given.Areas) })
		if i < 0 {
			i, tasks = len(tasks), append(tasks, task{stance: given.Stance, areas: given.Areas})
		}
		g := group{name: from.Troops(given.Who), wholeSide: given.Who.Kind == scenario.SideConstant}
		there := 0
		for _, u := range given.Units {
			if given.Areas.Contains(u.At) {
				there++
			}
			g.units = append(g.units, u.ID)
			g.centre = g.centre.Plus(draw.MiddleOf(from.View().Map().Layout, u.At).Times(1 / float64(len(given.Units))))
		}
		g.arrived = 2*there > len(given.Units)
		tasks[i].groups = append(tasks[i].groups, g)
	}
	return tasks
}

func (t task) troops() string {
	names := make([]string, len(t.groups))
	for i, g := range t.groups {
		names[i] = g.name
	}
	return phrase.List(names, 2)
}

func (t task) involves(unit scenario.UnitID) bool {
	return slices.ContainsFunc(t.groups, func(g group) bool { return slices.Contains(g.units, unit) })
}

func (t *Table) shownTasks() []task {
	if !t.display.Plans {
		return nil
	}
	return t.stage.tasks
}

// drawPlans brings out the selected unit's plans, and leads each group to ground that it is yet to reach.
func (t *Table) drawPlans(v draw.Viewport) {
	for _, task := range t.shownTasks() {
		ink, tint := stanceInks[task.stance], 0.1
		if task.involves(t.selected) {
			tint = 0.28
		}
		v.Zone(task.areas, draw.Fade(ink, tint), ink)
		if task.stance == scenario.Avoid {
			continue
		}
		for _, g := range task.groups {
			if g.arrived {
				continue
			}
			weight := 0.8
			if slices.Contains(g.units, t.selected) {
				weight = 1
			}
			v.Advance(v.Point(g.centre), v.Centre(draw.Middle(task.areas)), task.areas, draw.Fade(ink, weight))
		}
	}
}

// tagPlans spares a crowded map the tags of ground that is only to be held, until it is asked about.
func (t *Table) tagPlans(labeller *draw.Labeller) {
	var planned scenario.Areas
	for _, task := range t.shownTasks() {
		planned = append(planned, task.areas...)
	}
	for _, task := range t.shownTasks() {
		if task.stance == scenario.Defend && !task.involves(t.selected) && !task.areas.Contains(t.pointer.over) {
			continue
		}
		text := task.troops() + ": " + string(task.stance)
		if task.groups[0].wholeSide {
			text = capitalized(string(task.stance))
		}
		labeller.Tag(task.areas, planned, stanceInks[task.stance], text)
	}
}
