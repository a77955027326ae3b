package session

import (
	"slices"

	"e2/engine"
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
