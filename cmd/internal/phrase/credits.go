package phrase

import (
	"slices"
	"strings"

	"e2/engine/scenario"
)

// Credits gives "by AUTHOR, version VERSION, licence LICENCE", less what is not known.
func Credits(c scenario.Credits) string {
	var parts []string
	for _, part := range [][2]string{{"by", c.Author}, {"version", c.Version}, {"licence", c.Licence}} {
		if words := strings.Fields(part[1]); len(words) > 0 {
			parts = append(parts, part[0]+" "+strings.Join(words, " "))
		}
	}
	return strings.Join(parts, ", ")
}

// Credit is who made one part of a scenario.
type Credit struct{ Part, Text string }

func (c Credit) String() string { return c.Part + ": " + c.Text }

// CreditsOf lists the parts of a scenario that have credits. It needs to have nothing but a map.
func CreditsOf(s *scenario.Scenario) []Credit {
	all := []Credit{{"Scenario", Credits(s.Credits)}, {"Map", Credits(s.Map.Credits)}}
	if t := s.Technology; t != nil {
		all = append(all, Credit{"Technology", Credits(t.Credits)})
		for _, art := range t.Art {
			all = append(all, Credit{"Icons (" + art.Library + ")", Credits(art.Credits)})
		}
	}
	return slices.DeleteFunc(all, func(c Credit) bool { return c.Text == "" })
}
