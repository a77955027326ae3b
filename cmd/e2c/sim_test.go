package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rhysd/actionlint"
)

func TestGNUParallelGivesTheResultOfASingleRun(t *testing.T) {
	if version, _ := exec.Command("parallel", "--version").Output(); !strings.HasPrefix(string(version), "GNU parallel") {
		if os.Getenv("CI") == "true" {
			t.Fatal("GNU parallel is not installed")
		}
		t.Skip("it needs GNU parallel; on Debian: apt-get install parallel")
	}
	tutorial, _ := filepath.Abs("../../examples/tutorial")
	// TestMain has put this program on the PATH as e2c.
	shell := exec.Command("bash", "-euc", `
		ln -s "$0" tutorial
		for study in "--games 5" "--games 4 --max-turns 8 --sequencing parallel --vary combat.variance=0,4 --balance"; do
			parallel e2c sim tutorial $study --jobs 1 --shard {}/3 -o {}.shard ::: 1 2 3
			for format in text json; do
				e2c sim tutorial $study --format $format -o single.html >single
				e2c sim merge *.shard --format $format -o merged.html >merged
				grep -q seed single
				cmp single merged
				cmp single.html merged.html
			done
		done`, tutorial)
	shell.Dir = t.TempDir()
	shell.Env = append(os.Environ(), "HOME="+shell.Dir)
	if output, err := shell.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestTheDocumentedMatrixPassesActionlint(t *testing.T) {
	page, _ := os.ReadFile("../../docs/balance.md")
	workflow := regexp.MustCompile("(?s)```yaml\n(name: .*?)```").FindSubmatch(page)
	linter, err := actionlint.NewLinter(io.Discard, &actionlint.LinterOptions{Shellcheck: "shellcheck"})
	if err != nil || workflow == nil {
		t.Fatal("no linter or no workflow: ", err)
	}
	if faults, err := linter.Lint("<stdin>", workflow[1], nil); err != nil || len(faults) > 0 {
		t.Errorf("%v %v", faults, err)
	}
}

func TestTheProgressLineFitsItsTerminal(t *testing.T) {
	for columns, want := range map[int]string{33: "██░░░░░░ 5 of 20 games, 30s left", 10: "5 of 20 g"} {
		if got := progressLine(5, 20, 10*time.Second, columns); got != want {
			t.Errorf("%d columns: %q", columns, got)
		}
	}
}
