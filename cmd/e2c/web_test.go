package main

import (
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"e2/cmd/internal/chromium"
	"e2/engine"
)

// webSite is what e2c web wrote, behind a server that knows no type but HTML's. The first folder of a path is free,
// but for those that spoil the download.
type webSite struct {
	*testing.T
	*chromium.Tab
	folder, url string
	// rest lets the second half of the player go to /slow/.
	rest chan struct{}
}

func (s *webSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	folder, name := path.Split(r.URL.Path)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if w.Header().Set("Content-Type", "text/plain"); name == "" {
		w.Header().Set("Content-Type", "text/html")
		name = "index.html"
	}
	data, err := os.ReadFile(filepath.Join(s.folder, name))
	switch isPlayer := strings.HasPrefix(name, "e2play.wasm"); {
	case err != nil, isPlayer && folder == "/missing/", strings.HasSuffix(name, ".gz") && folder == "/unpacked/":
		http.NotFound(w, r)
		return
	case isPlayer && folder == "/cut/":
		data = data[:1000]
	case isPlayer && folder == "/slow/":
		_, _ = w.Write(data[:len(data)/2])
		select {
		case <-s.rest:
		case <-r.Context().Done():
		}
		data = data[len(data)/2:]
	}
	_, _ = w.Write(data)
}

// counter waits for the counter of the West to show in the field, and tells where.
func (s *webSite) counter() (patch image.Rectangle) {
	s.Helper()
	s.Await("the counter", func() bool {
		shot := s.Screenshot()
		for y := range chromium.Size.Y {
			for x := range chromium.Size.X / 2 { // the setup has a small map on the right
				if r, g, b, _ := shot.At(x, y).RGBA(); r>>8 < 0x30 && g>>8 < 0x50 && b>>8 > 0xd0 {
					patch = patch.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if patch.Dx() < 50 || patch.Dx() > 150 {
			patch = image.Rectangle{}
		}
		return !patch.Empty()
	})
	return patch
}

func walkersAre(file []byte, turn int, at string) bool {
	game, err := engine.Load(file)
	if err != nil {
		return false
	}
	walkers, _ := game.UnitNamed("Walkers")
	return game.Turn() == turn && walkers.At.String() == at
}

// awaitStored waits for the browser to keep a game in which the Walkers have come to a place.
func (s *webSite) awaitStored(prefix string, turn int, at string) {
	s.Helper()
	s.Await(prefix+" to have the Walkers at "+at, func() bool {
		for name, file := range s.Stored() {
			if strings.HasPrefix(name, prefix) && walkersAre(file, turn, at) {
				return true
			}
		}
		return false
	})
}

func TestASiteIsPlayedInABrowser(t *testing.T) {
	chromium.Need(t)
	t.Parallel()
	s := &webSite{T: t, folder: t.TempDir(), rest: make(chan struct{})}
	if said, err := exec.Command("e2c", "web", "../e2play/testdata/field.e2", "-o", s.folder).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.Tab, s.url = chromium.Start(t).NewTab(), server.URL

	for url, want := range map[string]string{
		"file://" + s.folder + "/index.html": "straight from a disk",
		s.url + "/missing/":                  "e2play.wasm could not be loaded: the server answered 404",
		s.url + "/cut/":                      "e2play.wasm could not be loaded",
	} {
		if s.Visit(url); !strings.Contains(s.Outcome(), want) {
			t.Errorf("%s says %q", url, s.Outcome())
		}
	}

	s.Visit(s.url + "/slow/")
	s.Await("the bar to show half", func() bool { return s.Holds(`Math.abs(document.querySelector("progress").value - 0.55) < 0.25`) })
	if close(s.rest); s.Outcome() != "" {
		t.Fatal(s.Outcome())
	}
	s.Press("Enter", "Enter") // the setup and the briefing
	const cell = 68           // pixels
	walkers := s.counter()
	s.Click(walkers.Min.Add(walkers.Max).Div(2).Add(image.Pt(2*cell, 0)))
	s.awaitStored("e2 /slow/ field:/autosaves/", 1, "D-3")
	s.Press("e")
	s.awaitStored("e2 /slow/ field:/autosaves/", 2, "D-3")

	s.Play(s.url + "/slow/")
	s.Press("Enter") // Continue
	if now := s.counter(); now.Min.X < walkers.Min.X+cell {
		t.Errorf("after a reload the counter is at %v, and it started at %v", now, walkers)
	}
	s.Press("Numpad2", "Ctrl+s")
	s.awaitStored("e2 /slow/ field:/saves/field.e2save", 2, "D-4")

	// At another path the game is a new one. When the browser has no room for it, it is offered as a file.
	downloads := t.TempDir()
	s.Call("Browser.setDownloadBehavior", chromium.Args{"behavior": "allow", "downloadPath": downloads})
	s.Play(s.url + "/unpacked/")
	s.Eval(`void (IDBObjectStore.prototype.put = () => { globalThis.refused = true; throw new DOMException("", "QuotaExceededError") })`, nil)
	s.Press("Enter", "Enter")
	s.counter()
	s.Eval(`globalThis.refused = false`, nil)
	s.Press("Numpad8")
	s.Await("an autosave", func() bool { return s.Holds(`refused`) })
	s.Press("Enter") // Download
	s.Await("the download", func() bool {
		file, _ := os.ReadFile(filepath.Join(downloads, "field-turn-1.e2save"))
		return walkersAre(file, 1, "B-2")
	})
	s.awaitStored("e2 /slow/ field:/saves/field.e2save", 2, "D-4")

	s.playAtAHost(cell)
}
