package session

import (
	"slices"

	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// Task is one of the side's plans, with the units on the map for which it is in force.
type Task struct {
	engine.Plan
	Units []*engine.Unit
}

// Tasks lists the plans that bear on the side's units now.
func (s *Session) Tasks() (tasks []Task) {
	for _, u := range s.View().Friends() {
		for _, plan := range s.View().PlansFor(u) {
			i := slices.IndexFunc(tasks, func(t Task) bool {
				return t.Who == plan.Who && t.Stance == plan.Stance && slices.Equal(t.Areas, plan.Areas)
			})
			if i < 0 {
				i, tasks = len(tasks), append(tasks, Task{Plan: plan})
			}
			tasks[i].Units = append(tasks[i].Units, u)
		}
	}
	return tasks
}

// Troops names some units, with no quotes.
func (s *Session) Troops(who scenario.Who) string {
	if who.Kind == scenario.TroopsConstant {
		return who.Name
	}
	return phrase.ByTitle.Who(s.View().Scenario(), who)
}

// Duty says what a plan asks.
func (s *Session) Duty(stance scenario.Stance, areas scenario.Areas) string {
	return phrase.Task(s.View().Map(), stance, areas, phrase.ByTitle)
}
