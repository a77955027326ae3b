package main

import (
	"os"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/cmd/internal/sim"
	"e2/cmd/internal/version"
)

func writeShard(study *sim.Study, part sim.Part, file string) error {
	shard, err := study.Shard(part, version.Name())
	switch {
	case err != nil:
		return err
	case file != "":
		return project.WriteFile(file, shard)
	}
	_, err = os.Stdout.Write(shard)
	return err
}

func mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge FILE…",
		Short:   "Report on a study from its shards",
		Long:    "Put together the files that sim --shard wrote, in any order, and report exactly as a single run would have.",
		Example: "  e2c sim merge *.shard -o report.html",
		Args:    cobra.MinimumNArgs(1),
	}
	var output simOutput
	output.addTo(cmd, "write the report to this .html `file` too")
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		if err := output.checkPage(); err != nil {
			return err
		}
		var merger sim.Merger
		for _, file := range files {
			shard, err := project.ReadFile(file)
			if err != nil {
				return err
			}
			if err := merger.Add(file, shard); err != nil {
				return asProblem(err)
			}
		}
		study, err := merger.Study()
		if err != nil {
			return err
		}
		return output.report(study)
	}
	return cmd
}
