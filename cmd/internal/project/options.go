package project

import (
	"strings"

	"e2/engine/scenario"
)

// OptionUsage describes --option alike in every command.
const OptionUsage = "turn one of the scenario's options on or off: `NAME[=yes|no]`; may be repeated"

// ParseOptions reads the values of --option NAME[=yes|no], and gives the choices by name, or nil for none.
func ParseOptions(s *scenario.Scenario, flags []string) (map[string]bool, error) {
	if len(flags) == 0 {
		return nil, nil
	}
	choices := map[string]bool{}
	for _, flag := range flags {
		name, word, paired := strings.Cut(strings.ToLower(flag), "=")
		on := !paired || word == "yes"
		if err := s.CheckOptions(map[string]bool{name: on}); err != nil {
			return nil, Usagef("--option: %w", err)
		}
		if !on && word != "no" {
			return nil, Usagef("--option takes %s=yes or %[1]s=no, not %q", name, flag)
		}
		if earlier, repeated := choices[name]; repeated && earlier != on {
			return nil, Usagef("--option turns %s both on and off", name)
		}
		choices[name] = on
	}
	return choices, nil
}
