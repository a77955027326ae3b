package main

import (
	"bytes"
	"debug/buildinfo"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rhysd/actionlint"
)

// These tests get E2 as people do. go test ./... leaves them out, since they compile it all again unless the build cache
// was filled with these flags, as it is by .ci/run.
const cachedFlags = "-trimpath -gcflags=all=-dwarf=false"

// user works in a folder that starts empty. Settings that are added later win.
type user struct {
	*testing.T
	folder string
	env    []string
}

func newUser(t *testing.T, env ...string) user {
	u := user{t, t.TempDir(), os.Environ()}
	home := t.TempDir()
	u.env = append(u.env, "GOCACHE="+u.run("go env GOCACHE"), "XDG_CACHE_HOME="+home, "E2_HOME="+home, "E2_SOURCE=", "DISPLAY=", "GOFLAGS="+cachedFlags)
	u.env = append(u.env, env...)
	return u
}

func (u user) try(script string) (string, error) {
	shell := exec.Command("bash", "-e", "-c", script)
	shell.Dir, shell.Env = u.folder, u.env
	output, err := shell.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func (u user) run(script string) string {
	u.Helper()
	output, err := u.try(script)
	if err != nil {
		u.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

func (u user) expect(script, want string) {
	u.Helper()
	if output := u.run(script); !strings.Contains(output, want) {
		u.Errorf("%s printed %q, without %q", script, output, want)
	}
}

func (u user) read(name string) []byte {
	u.Helper()
	data, err := os.ReadFile(filepath.Join(u.folder, name))
	if err != nil {
		u.Fatal(err)
	}
	return data
}

// startsAScenario has nothing on the PATH but what is given.
func startsAScenario(t *testing.T, path, version string) {
	u := newUser(t, "PATH="+path)
	u.expect("e2c version", "e2c "+version)
	u.expect("e2c --version", "e2c "+version)
	u.expect("e2play --version", "e2play "+version)
	u.run("e2c new . && e2c check --strict && e2c build && e2c web . -o site")
	u.expect("e2c test", " passed, 0 failed")
	for _, scenario := range []string{".", "build/crossing.SCN"} {
		u.run("e2play " + scenario + " --screenshot screen.png")
		if screen, err := png.DecodeConfig(bytes.NewReader(u.read("screen.png"))); err != nil || screen.Width < 800 {
			t.Errorf("the screen of %s is %d wide (%v)", scenario, screen.Width, err)
		}
		_ = os.Remove(filepath.Join(u.folder, "screen.png"))
	}
	if !bytes.HasPrefix(u.read("site/e2play.wasm"), []byte("\x00asm")) || !bytes.Contains(u.read("site/index.html"), []byte("e2play.wasm")) {
		t.Error("the site has no player")
	}
}

func TestGettingE2(t *testing.T) {
	// The repository is made from the working tree, which need not be a clone itself.
	root, _ := filepath.Abs("../..")
	origin := newUser(t, "ROOT="+root)
	origin.run(`git init -q --bare .; export GIT_DIR=$PWD GIT_WORK_TREE=.; cd "$ROOT"; git add -A
		git -c user.name=E2 -c user.email=e2@example.com -c commit.gpgsign=false commit -qm E2; git -c tag.gpgsign=false tag v1.2.3`)
	for name, way := range map[string]func(*testing.T, string){"archive": fromAnArchive, "clone": fromAClone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			way(t, "E2_GIT_URL=file://"+origin.folder)
		})
	}
}

func fromAnArchive(t *testing.T, url string) {
	target, name := "TARGET="+runtime.GOOS+"/"+runtime.GOARCH, "e2-v1.2.3-"+runtime.GOOS+"-"+runtime.GOARCH
	u := newUser(t, url, target)
	u.expect(`git clone -q "$E2_GIT_URL" e2; echo stray >e2/examples/zama/stray.e2; go run -C e2 ./cmd/_release --target $TARGET -o ..`, "not committed")
	u.expect("rm -rf e2; sha256sum --check e2-v1.2.3-checksums.txt; tar -xzf "+name+".tar.gz", name+".tar.gz: OK")

	u.folder = filepath.Join(u.folder, name)
	startsAScenario(t, u.folder, "v1.2.3,")
	u.run("./e2c check --strict examples/tutorial; test -s README.md -a -s docs/images/player.jpg -a ! -e examples/zama/stray.e2")
	if bytes.Contains(u.read("e2c"), []byte("e2-release-")) || bytes.Contains(u.read("e2play.wasm"), []byte("e2-release-")) {
		t.Error("a program holds the path of the folder in which it was built, so no two releases would have the same bytes")
	}
	u.run(`./e2c completion bash | cmp - completions/e2c.bash; ./e2c completion zsh | cmp - completions/_e2c
		./e2c completion fish | cmp - completions/e2c.fish; ./e2c completion powershell | cmp - completions/e2c.ps1`)
	u.expect("source completions/e2play.bash; complete -p e2play; ./e2play __complete --scr", "--screenshot")

	// The linker's own record of the modules is a second witness beside go list.
	notices, wanted := string(u.read("THIRD-PARTY-NOTICES.txt")), []string{"The Go Authors", "Bigelow & Holmes", "harfbuzz/LICENSE", "GLFW", "UNICODE LICENSE"}
	for _, program := range []string{"e2c", "e2play"} {
		info, err := buildinfo.ReadFile(filepath.Join(u.folder, program))
		if err != nil || len(info.Deps) == 0 {
			t.Fatalf("%s names no modules (%v)", program, err)
		}
		for _, module := range info.Deps {
			wanted = append(wanted, "\n"+module.Path+" "+module.Version+": ")
		}
	}
	for _, want := range wanted {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func fromAClone(t *testing.T, url string) {
	bin := t.TempDir()
	u := newUser(t, url, "GOBIN="+bin)
	// e2c web finds its checkout by the path of one package's source, so that one keeps its path, as in a plain build.
	u.run(`git clone -q "$E2_GIT_URL" .
		GOFLAGS="$GOFLAGS -buildvcs=true -gcflags=e2/cmd/internal/web=-trimpath=$PWD=>$PWD" go install ./cmd/...`)
	if installed := u.run(`ls "$GOBIN"`); installed != "e2c\ne2play" {
		t.Errorf("it installed %q", installed)
	}
	startsAScenario(t, bin+":"+filepath.Dir(u.run("command -v go")), "v1.2.3,")
	runsTheStartersWorkflow(t, url, filepath.Join(bin, "e2c"))
}

func runsTheStartersWorkflow(t *testing.T, url, e2c string) {
	scratch := t.TempDir()
	u := newUser(t, url, "E2C="+e2c, "RUNNER_TEMP="+scratch, "GITHUB_PATH="+filepath.Join(scratch, "path"))
	u.run(`"$E2C" new .; touch "$GITHUB_PATH"`)
	const onPath = `PATH=$(cat "$GITHUB_PATH"):$PATH` + "\n"
	workflow, _ := actionlint.Parse(u.read(".github/workflows/e2.yml"))
	var scripts []string
	for _, step := range workflow.Jobs["check"].Steps {
		if shell, runs := step.Exec.(*actionlint.ExecRun); runs {
			scripts = append(scripts, onPath+shell.Run.Value)
			u.run(onPath + shell.Run.Value)
		}
	}
	u.expect(onPath+"command -v e2c", scratch)
	u.read("build/crossing.SCN")
	if output, err := u.try("echo 'map m { siez 1 1 }' >slip.e2\n" + scripts[1]); err == nil || !strings.HasPrefix(output, "::error file=slip.e2,line=1,") {
		t.Errorf("a mistake gives %v and %q", err, output)
	}
}
