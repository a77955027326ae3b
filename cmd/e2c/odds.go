package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"e2/cmd/internal/page"
	"e2/cmd/internal/preview"
	"e2/cmd/internal/project"
)

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds SCENARIO UNIT UNIT",
		Short: "Work out a combat, factor by factor",
		Long: "Work out each unit's attack on the other, and the first one's ranged fire if it has any: every factor, the\n" +
			"range under variance, and the chances of retreat, demoralization and destruction.\n" +
			"A UNIT is a unit's name or a unit type. Where combat is a duel, it gives each one's chances to strike, to parry and\n" +
			"to win. Where cities defend themselves, the second may be a city's location or place, or the word city.\n" +
			"Where it is a volley, it gives each one's chance to hit and what comes of their whole stacks' meeting, and a UNIT\n" +
			"may be the location or place of a stack.",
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
		what, err := flags.resolve(s.Scenario)
		if err != nil {
			return err
		}
		document, err := s.odds(args[1], args[2], what)
		if err != nil {
			return err
		}
		_, err = fmt.Print(document.Text())
		return err
	}
	return cmd
}

// findFighter lets a location stand for its stack, where stacks fight as one.
func (s subject) findFighter(word string) (preview.Subject, error) {
	who, err := s.findUnit(word)
	if at, notPlace := preview.FindLocation(s.Map, word); err != nil && notPlace == nil && s.Technology.Combat.Volley {
		if who, err = preview.FirstAt(s.Scenario, at); err != nil {
			return who, asUsage(err)
		}
	}
	return who, err
}

func (s subject) odds(attacker, defender string, what preview.WhatIf) (document *page.Document, _ error) {
	first, err := s.findFighter(attacker)
	if err != nil {
		return nil, err
	}
	second, err := s.findFighter(defender)
	if err == nil {
		document, err = preview.Odds(s.Scenario, first, second, what)
	} else if city, found := preview.FindCity(s.Scenario, first, defender); !found {
		return nil, err
	} else if what.At != nil || what.Mode != nil {
		return nil, project.Usagef("--at and --mode are for a unit that defends, not for a city")
	} else {
		document, err = preview.Storm(s.Scenario, first, city, what)
	}
	if err != nil {
		return nil, asProblem(err)
	}
	return document, nil
}
