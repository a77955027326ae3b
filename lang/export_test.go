package lang

import "e2/engine/scenario"

// ScenariosOfTests gives the scenario that each test plays.
func ScenariosOfTests(result *Result) (scenarios []*scenario.Scenario) {
	for _, test := range result.Tests {
		scenarios = append(scenarios, test.built.Scenario)
	}
	return scenarios
}
