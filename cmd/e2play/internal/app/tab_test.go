package app

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/session"
)

// downloads is a tab that keeps what it is given.
type downloads map[string][]byte

func (d downloads) Download(name string, file []byte) { d[name] = file }
func (d downloads) Upload(string)                     {}

func openSite(t *testing.T, home string) (*sitting, downloads) {
	s, kept := &sitting{T: t, app: New(store.At(home)), picture: image.NewRGBA(image.Rect(0, 0, 1280, 800)), scale: 1, now: time.Unix(1, 0)}, downloads{}
	s.app.Tab = kept
	s.app.ShowSite(built(t).Scenario)
	if setup, isNew := s.app.Top().(*setupScreen); isNew {
		s.game = setup.game
	}
	s.tick(ui.Input{})
	return s, kept
}

func TestASiteOffersToContinueFromTheLastOrder(t *testing.T) {
	home := t.TempDir()
	s, _ := openSite(t, home)
	if len(s.setup().venues) > 0 {
		t.Error("a page offers to play elsewhere")
	}
	s.press("Enter", "Enter", "G", "Ctrl+Q")
	if s.settle(); s.app.Top() != Screen(s.game) || s.app.Unsaved() {
		t.Fatalf("the screens are %v, and that an order is unsaved is %v", s.app.screens, s.app.Unsaved())
	}
	s, _ = openSite(t, home)
	if s.offers("Quit") {
		t.Error("a page offers to quit")
	}
	s.click("Continue")
	if g, playing := s.app.Top().(*Game); !playing || len(g.Session.View().Friends()[0].Orders) != 1 {
		t.Errorf("the screens are %v", s.app.screens)
	}
}

func TestAGameThatTheBrowserCannotStoreIsDownloadedAndUploadedElsewhere(t *testing.T) {
	full := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(full, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	s, kept := openSite(t, full)
	s.press("Enter", "Enter", "G")
	if s.settle(); !s.app.Unsaved() || s.offers("Save elsewhere…") {
		t.Fatal("the game counts as saved, or a folder is offered")
	}
	s.click("Download")
	file := kept["meeting-turn-1.e2save"]
	if opened, err := session.Load(file); err != nil || opened.Moment() == 0 || s.app.Unsaved() {
		t.Fatalf("the download gives %v", err)
	}

	s, kept = openSite(t, t.TempDir())
	s.app.TakeUpload("cut.e2save", file[:60])
	s.settle()
	s.click("Close")
	s.app.TakeUpload("../My Game.e2save", file)
	if s.game = s.app.Top().(*Game); s.game.Session.Moment() == 0 || len(s.app.screens) != 2 {
		t.Fatalf("the screens are %v", s.app.screens)
	}
	s.settle()
	s.press("Enter", "Ctrl+O")
	if s.click("my_game", "Download"); string(kept["my_game.e2save"]) != string(file) {
		t.Errorf("the saves are %+v, and there are %d downloads", s.app.Store.Saves(), len(kept))
	}
}
