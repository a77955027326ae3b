package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"e2/cmd/internal/preview"
)

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds SCENARIO UNIT UNIT",
		Short: "Work out a combat, factor by factor",
		Long: "Work out each unit's attack on the other, and the first one's ranged fire if it has any: every factor, the\n" +
			"range under variance, and the chances of retreat, demoralization and destruction.\n" +
			"A UNIT is a unit's name or a unit type.",
		Example: "  e2c odds examples/tutorial \"Alma Volunteers\" \"Fairplay Garrison\"\n" +
			"  e2c odds examples/tutorial cavalry infantry --at hartsel --mode entrenched --turn 4",
		Args: cobra.ExactArgs(3),
	}
	pick := addGamePick(cmd)
	flags := addWhatIf(cmd, "at", "put the second unit at this `location`", "put the second unit in this mode")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		s, err := pick.load(args[0])
		if err != nil {
			return err
		}
		var units [2]preview.Subject
		for i := range units {
			if units[i], err = s.findUnit(args[1+i]); err != nil {
				return err
			}
		}
		what, err := flags.resolve(s.Scenario)
		if err != nil {
			return err
		}
		document, err := preview.Odds(s.Scenario, units[0], units[1], what)
		if err != nil {
			return asProblem(err)
		}
		_, err = fmt.Print(document.Text())
		return err
	}
	return cmd
}
