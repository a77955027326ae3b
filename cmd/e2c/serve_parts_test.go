package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/lang"
)

func compileMarch(t *testing.T) *scenario.Scenario {
	result := lang.Compile(fstest.MapFS{"march.e2": {Data: []byte(march)}}, "march.e2")
	if lang.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics[0].Text(false))
	}
	return result.Scenarios[0]
}

func TestSeats(t *testing.T) {
	battle, war := compileMarch(t), must(project.LoadScenario("../../examples/winwar", "")).Scenario
	for _, c := range []struct {
		of                  *scenario.Scenario
		seats, levels, want string
	}{
		{battle, "", "", "Player [north south]; Player [east]"},
		{battle, "", "west=hard", "Player [east]; Computer (hard) [north south]"},
		{battle, "EAST west south", "", "Player [east]; Player [north]; Player [south]"},
		{battle, "south", "west=easy", "Player [south]; Computer (easy) [north]; Computer (normal) [east]"},
		{war, "", "japan=hard", "Player [germany italy]; Player [britain america russia france]; Computer (hard) [japan]"},
		{war, "axis britain,america", "russia=hard", "Player [germany italy japan]; Player [britain america]; Computer (hard) [russia]; Computer (normal) [france]"},
		{battle, "", "west=easy east=easy", "--ai leaves no side free"},
		{battle, "west west", "", "leave nothing of west"},
		{battle, "north south west", "", "leave nothing of west"},
		{battle, "north north,south", "", "names north twice"},
		{battle, "north,east", "", "a person plays for one side"},
		{battle, "west", "West=easy", "both name west"},
		{battle, "north,", "", `no side or force ""; the sides are west, east, and their forces north, south`},
		{war, "italy", "italy=easy", "both name italy"},
	} {
		commanders, err := commandersOf(c.of, strings.Fields(c.seats), strings.Fields(c.levels))
		var got []string
		for _, commander := range commanders {
			got = append(got, fmt.Sprint(commander.Title(), " ", commander.Forces))
		}
		if err == nil && strings.Join(got, "; ") != c.want || err != nil && (!strings.Contains(err.Error(), c.want) || project.ExitCode(err) != 2) {
			t.Errorf("--seat %q --ai %q gives %q (%v), want %s", c.seats, c.levels, got, err, c.want)
		}
	}
}

func TestAnOutletNeverWaitsAndOwnsUpToWhatItLeftOut(t *testing.T) {
	reader, writer := io.Pipe()
	o := newOutlet(writer, func(lines int) string { return fmt.Sprint("skipped ", lines) })
	o.offer("first")
	must(reader.Read(make([]byte, 1))) // the rest of it now waits for the reader
	line := strings.Repeat("x", mostWaiting/4)
	for range 10 {
		o.offer(line)
	}
	o.insist("result ")
	want := "irst" + strings.Repeat(line, 4) + "result skipped 6"
	got := make([]byte, len(want))
	if must(io.ReadFull(reader, got)); string(got) != want {
		t.Errorf("it ended with %q", got[len(got)-40:])
	}
	o.close()
}
