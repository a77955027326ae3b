package watch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// bench is a folder and a pretended build that reads some names in it.
type bench struct {
	testing.TB
	root    string
	watcher *Watcher
	names   []string
	// read is what the last build found in each file.
	read map[string]string
	// during, if set, happens once in the middle of a build.
	during func()
}

func newBench(t testing.TB, names ...string) *bench {
	b := &bench{TB: t, root: t.TempDir(), watcher: New(), names: names}
	t.Cleanup(b.watcher.Close)
	b.watcher.poll = time.Hour // or polling would hide a fault in the handling of events
	for _, name := range names {
		if filepath.Ext(name) != "" {
			b.write(name, "first")
		}
	}
	b.build()
	return b
}

func (b *bench) path(name string) string { return filepath.Join(b.root, filepath.FromSlash(name)) }

func (b *bench) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *bench) write(name, text string) {
	b.must(os.MkdirAll(filepath.Dir(b.path(name)), 0o777))
	b.must(os.WriteFile(b.path(name), []byte(text), 0o666))
}

func (b *bench) rename(from, to string) { b.must(os.Rename(b.path(from), b.path(to))) }

func (b *bench) remove(name string) { b.must(os.RemoveAll(b.path(name))) }

func (b *bench) build() {
	b.watcher.Build(func() (paths []string) {
		b.read = map[string]string{}
		for _, name := range b.names {
			text, _ := os.ReadFile(b.path(name))
			b.read[name], paths = string(text), append(paths, b.path(name))
		}
		if during := b.during; during != nil {
			b.during = nil
			during()
		}
		return paths
	})
}

func (b *bench) wait(most time.Duration) error {
	ctx, cancel := context.WithTimeout(b.Context(), most)
	defer cancel()
	return b.watcher.Wait(ctx)
}

func (b *bench) expectReload(name, text string) {
	b.Helper()
	if b.wait(20*time.Second) != nil {
		b.Fatalf("no reload brought %q in %s", text, name)
	}
	if b.build(); b.read[name] != text {
		b.Fatalf("the reload read %q in %s, not %q", b.read[name], name, text)
	}
}

// expectQuiet may miss a fault on a slow machine, but never fails without one.
func (b *bench) expectQuiet() {
	b.Helper()
	if b.wait(5*settleTime) == nil {
		b.Fatal("a reload came with nothing saved")
	}
}

func TestEveryWayOfSavingGivesOneReloadEachTime(t *testing.T) {
	ways := map[string]func(b *bench, name, text string){
		"in place": func(b *bench, name, text string) {
			file, err := os.OpenFile(b.path(name), os.O_WRONLY, 0)
			b.must(err)
			_, err = file.WriteString(text)
			b.must(err)
			b.must(file.Close())
		},
		"truncate, pause, write": func(b *bench, name, text string) {
			b.write(name, "")
			b.expectQuiet()
			b.write(name, text)
		},
		"rename over": func(b *bench, name, text string) {
			b.write(name+".tmp", text)
			b.rename(name+".tmp", name)
		},
		"delete, pause, create": func(b *bench, name, text string) {
			b.remove(name)
			b.expectQuiet()
			b.write(name, text)
		},
		"back up, then create": func(b *bench, name, text string) {
			b.rename(name, name+"~")
			b.write(name, text)
			b.remove(name + "~")
		},
		"folder moved into place": func(b *bench, name, text string) {
			b.write("next/"+name, text)
			b.rename("game", "old")
			b.rename("next/game", "game")
			b.remove("old")
		},
		"folder checked out": func(b *bench, name, text string) {
			b.remove("game")
			b.expectQuiet()
			b.write(name, text)
		},
	}
	for way, save := range ways {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			names := []string{"game/a.e2", "game/data/units.csv", "game/art/old/troops.pcx", "game/a.SCN"}
			if strings.HasPrefix(way, "folder") {
				names = names[2:3] // these saves bring back only the one file
			}
			b := newBench(t, names...)
			b.watcher.grace = time.Hour
			for i := range 4 {
				save(b, names[i%len(names)], fmt.Sprint("save", i))
				b.expectReload(names[i%len(names)], fmt.Sprint("save", i))
			}
			b.expectQuiet()
		})
	}
}

func TestAFileThatStaysAwayIsReportedAndSoIsItsReturn(t *testing.T) {
	b := newBench(t, "a.e2")
	b.remove("a.e2")
	b.expectReload("a.e2", "")
	b.write("a.e2", "back")
	b.expectReload("a.e2", "back")
}

func TestAMissingImportAppears(t *testing.T) {
	b := newBench(t, "a.e2")
	b.names = append(b.names, "far/down/b.e2")
	b.build()
	b.must(os.Mkdir(b.path("far"), 0o777))
	b.expectQuiet()
	b.write("far/down/b.e2", "here")
	b.expectReload("far/down/b.e2", "here")
}

func TestANewSourceInAScannedFolder(t *testing.T) {
	b := newBench(t, "game", "game/a.e2")
	b.must(os.Mkdir(b.path("game/more"), 0o777))
	b.expectQuiet()
	b.write("game/more/b.e2", "new")
	b.names = append(b.names, "game/more/b.e2")
	b.expectReload("game/more/b.e2", "new")
}

func TestUnrelatedFilesCauseNoReload(t *testing.T) {
	b := newBench(t, "game", "game/a.e2", "game/dropped.csv")
	b.names = b.names[:2]
	b.build()
	for _, name := range []string{
		".a.e2.swp", "a.e2~", "#a.e2#", ".#a.e2", "4913", "a.e2save", "shot.png", "dropped.csv", "build/a.SCN", ".git/b.e2", "../other.e2",
	} {
		b.write("game/"+name, "noise")
	}
	b.expectQuiet()
}

func TestASaveDuringABuildIsNotLost(t *testing.T) {
	b := newBench(t, "a.e2")
	b.during = func() { b.write("a.e2", "later") }
	b.build()
	b.expectReload("a.e2", "later")
}

func TestASaveOfANewImportDuringItsFirstBuildIsNotLost(t *testing.T) {
	b := newBench(t, "a.e2")
	b.write("lib/b.e2", "first")
	b.names, b.during = append(b.names, "lib/b.e2"), func() { b.write("lib/b.e2", "later") }
	if b.build(); b.read["lib/b.e2"] != "later" {
		t.Errorf("the build ended with %q", b.read["lib/b.e2"])
	}
	b.expectQuiet()
}

func TestASaveThroughASymbolicLink(t *testing.T) {
	b := newBench(t, "game/a.e2")
	b.write("shared/deep/b.e2", "first")
	if err := os.Symlink(b.path("shared/deep/b.e2"), b.path("game/b.e2")); err != nil {
		t.Skip("symbolic links cannot be made here:", err)
	}
	b.names = append(b.names, "game/b.e2")
	b.build()
	b.write("shared/deep/b.e2", "later")
	b.expectReload("game/b.e2", "later")
}

func TestPollingServesWhereNoEventsCome(t *testing.T) {
	b := newBench(t, "a.e2")
	b.watcher.Close()
	b.watcher.poll = settleTime
	b.write("a.e2", "a longer text")
	b.expectReload("a.e2", "a longer text")
}

func BenchmarkFromSaveToRebuild(timer *testing.B) {
	b := newBench(timer, "a.e2")
	for i := 0; timer.Loop(); i++ {
		b.write("a.e2", fmt.Sprint(i))
		b.expectReload("a.e2", fmt.Sprint(i))
	}
}
