package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/project"
	"e2/cmd/internal/report"
	"e2/engine/scenario"
)

// coverSide keeps the page light enough to send.
const coverSide = 2400

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report SCENARIO",
		Short: "Write a scenario's reports, charts and timeline",
		Long: "Print the scenario, unit, technology and map reports, the seven charts with all that is inherited filled in,\n" +
			"and a timeline. With -o, write them as one HTML page that needs no other file.",
		Example: "  e2c report examples/tutorial -o tutorial.html",
		Args:    cobra.ExactArgs(1),
	}
	pick, output := addGamePick(cmd), cmd.Flags().StringP("output", "o", "", "the .html `file` to write")
	side := cmd.Flags().String("side", "", "leave out what is hidden from the side of this `name`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("output") && !project.HasExtension(*output, ".html", ".htm") {
			return project.Usagef("-o takes an .html file; without it the report is printed as text")
		}
		s, err := pick.load(args[0])
		if err != nil {
			return err
		}
		reader, shown := scenario.Nobody, s.Scenario
		if *side != "" {
			if reader, err = project.FindSide(s.Scenario, *side); err != nil {
				return err
			}
			shown = report.KnownTo(s.Scenario, reader)
		}
		document := report.Of(s.source, s.choices, reader)
		if *output == "" {
			_, err = fmt.Print(document.Text())
			return err
		}
		document.Cover = draw.Poster{Cell: draw.CellFor(s.Map, coverSide), Coordinates: true}.Paint(shown)
		html, err := document.HTML()
		if err == nil {
			err = project.WriteFile(*output, html)
		}
		if err == nil {
			fmt.Println("wrote", *output)
		}
		return err
	}
	return cmd
}
