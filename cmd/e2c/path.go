package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"e2/cmd/internal/preview"
)

func pathCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "path SCENARIO UNIT LOCATION",
		Short: "Work out a march, step by step",
		Long: "Show the way that a unit would take, with each step's cost, its factors and its turn, or say why there is none.\n" +
			"UNIT is a unit's name or a unit type, and LOCATION may be a place.",
		Example: "  e2c path examples/tutorial \"248th Cavalry\" hartsel\n" +
			"  e2c path examples/tutorial infantry bailey --from alma --mode transit",
		Args: cobra.ExactArgs(3),
	}
	pick, format := addGamePick(cmd), addFormat(cmd)
	flags := addWhatIf(cmd, "from", "set out from this `location`", "march in this mode")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		s, err := pick.load(args[0])
		if err != nil {
			return err
		}
		who, err := s.findUnit(args[1])
		if err != nil {
			return err
		}
		to, err := preview.FindLocation(s.Map, args[2])
		if err != nil {
			return asUsage(err)
		}
		what, err := flags.resolve(s.Scenario)
		if err != nil {
			return err
		}
		march, err := preview.MarchTo(s.Scenario, who, to, what)
		switch {
		case err != nil:
			return asProblem(err)
		case format.value == "json":
			return printJSON(march)
		}
		_, err = fmt.Print(march.Document().Text())
		return err
	}
	return cmd
}
