package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rhysd/actionlint"
)

func starterWorkflow(t *testing.T) (folder string, workflow []byte) {
	folder = t.TempDir()
	if err := startProject(folder, map[string][]byte{}); err != nil {
		t.Fatal(err)
	}
	workflow, err := os.ReadFile(filepath.Join(folder, ".github/workflows/e2.yml"))
	if err != nil {
		t.Fatal(err)
	}
	return folder, workflow
}

func TestTheStartersWorkflowPassesActionlint(t *testing.T) {
	_, workflow := starterWorkflow(t)
	linter, err := actionlint.NewLinter(io.Discard, &actionlint.LinterOptions{Shellcheck: "shellcheck"})
	if err != nil {
		t.Fatal(err)
	}
	if faults, err := linter.Lint("<stdin>", workflow, nil); err != nil || len(faults) > 0 {
		t.Errorf("%v %v", faults, err)
	}
}

func TestTheStartersWorkflowRunsAgainstALocalRepository(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil || testing.Short() {
		t.Skip("it needs git, and builds e2c from a clone")
	}
	folder, text := starterWorkflow(t)
	root, _ := filepath.Abs("../..")
	scratch := t.TempDir()
	origin, pathFile := filepath.Join(scratch, "origin.git"), filepath.Join(scratch, "path")
	run := func(script string) (string, error) {
		added, _ := os.ReadFile(pathFile)
		shell := exec.Command("bash", "-e", "-c", script)
		shell.Dir = folder
		shell.Env = append(os.Environ(), "E2_GIT_URL=file://"+origin, "RUNNER_TEMP="+scratch, "GITHUB_PATH="+pathFile, "ORIGIN="+origin, "ROOT="+root,
			"GOFLAGS=-gcflags=e2/...=-N", // a new folder shares nothing with the build cache, and unoptimised is quicker
			"PATH="+strings.TrimSpace(string(added))+":"+os.Getenv("PATH"))
		output, err := shell.CombinedOutput()
		return string(output), err
	}
	// The repository is made from the working tree, which need not be a clone itself.
	if output, err := run(`git init -q --bare "$ORIGIN"; cd "$ROOT"; export GIT_DIR=$ORIGIN GIT_WORK_TREE=.
		git add -A; git -c user.name=E2 -c user.email=e2@example.com -c commit.gpgsign=false commit -qm E2`); err != nil {
		t.Fatal(output)
	}
	workflow, _ := actionlint.Parse(text)
	var scripts []string
	for _, step := range workflow.Jobs["check"].Steps {
		if shell, runs := step.Exec.(*actionlint.ExecRun); runs {
			scripts = append(scripts, shell.Run.Value)
			if output, err := run(shell.Run.Value); err != nil {
				t.Fatalf("%s: %s", step.Name.Value, output)
			}
		}
	}
	if output, _ := run("command -v e2c"); !strings.HasPrefix(output, scratch) {
		t.Errorf("the steps ran %s", output)
	}
	if _, err := os.Stat(filepath.Join(folder, "build", "crossing.SCN")); err != nil {
		t.Error(err)
	}
	if output, err := run("echo 'map m { siez 1 1 }' >slip.e2\n" + scripts[1]); err == nil || !strings.HasPrefix(output, "::error file=slip.e2,line=1,") {
		t.Errorf("a mistake gives %v and %q", err, output)
	}
}
