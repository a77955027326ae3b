package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMailOnTheCommandLine(t *testing.T) {
	samples, home := must(filepath.Abs("../internal/mail/testdata/format1")), t.TempDir()
	turn := filepath.Join(samples, "turn.e2turn")
	inWorkshop(t)
	t.Setenv("E2_HOME", home)
	writeFile(t, "cut.e2turn", string(must(os.ReadFile(turn))[:100]))
	for _, c := range []struct {
		args  []string
		code  int
		words string
	}{
		{[]string{turn}, 1, `from another game, of "The Crossroads"`},
		{[]string{"cut.e2turn"}, 1, "cut.e2turn: this file is cut short"},
		{[]string{"gone.e2turn"}, 2, "cannot read gone.e2turn"},
		{[]string{turn, "--side", "east"}, 2, "--side does not go with a turn file"},
		{[]string{turn, "--ai", "west=easy"}, 2, "--ai does not go with a turn file"},
		{[]string{turn, "--screenshot", "out.png"}, 2, "--screenshot does not go with a turn file"},
		{[]string{"field.e2", "--mail", ".", "--seed", "1"}, 2, "--seed does not go with --mail"},
		{[]string{"game.e2save", "--mail", "."}, 2, "--mail does not go with a saved game"},
		{[]string{"--mail", "cut.e2turn"}, 2, "--mail wants a folder"},
		{[]string{"--mail", "nowhere"}, 2, "cannot read the folder nowhere"},
	} {
		var stderr bytes.Buffer
		if code := run(c.args, io.Discard, &stderr); code != c.code || !strings.Contains(stderr.String(), c.words) {
			t.Errorf("%q exits with %d and says %q", c.args, code, stderr.String())
		}
	}
}
