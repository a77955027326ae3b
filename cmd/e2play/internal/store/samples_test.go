package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"e2/cmd/internal/project"
)

// eachSampleHome gives a copy of each folder that an earlier release left, with the files changed by edit.
func eachSampleHome(t *testing.T, edit *strings.Replacer, check func(t *testing.T, sample, copied *Store)) {
	homes, _ := filepath.Glob("testdata/format*/*")
	if len(homes) == 0 {
		t.Fatal("there is no sample")
	}
	for _, home := range homes {
		t.Run(home, func(t *testing.T) {
			copied := At(t.TempDir())
			if err := os.CopyFS(copied.Path(), os.DirFS(home)); err != nil {
				t.Fatal(err)
			}
			for _, name := range filesOf(copied) {
				text, _ := os.ReadFile(copied.Path(name))
				if err := os.WriteFile(copied.Path(name), []byte(edit.Replace(string(text))), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			check(t, At(home), copied)
		})
	}
}

func filesOf(s *Store) []string {
	top, _ := fs.Glob(os.DirFS(s.Path()), "*.json")
	inner, _ := fs.Glob(os.DirFS(s.Path()), "*/*.json")
	return append(top, inner...)
}

func contentOf(t *testing.T, path string) (content any) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &content)
	}
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// holds allows for keys that were added since the sample was written.
func holds(later, sample any) bool {
	switch was := sample.(type) {
	case map[string]any:
		now, _ := later.(map[string]any)
		for key := range was {
			if !holds(now[key], was[key]) {
				return false
			}
		}
		return true
	case []any:
		now, _ := later.([]any)
		return slices.EqualFunc(now, was, holds)
	}
	return later == sample
}

func TestSamplesOpenWholeEvenWithKeysOfALaterRelease(t *testing.T) {
	later := `"later": [{"a": 1}], `
	for _, edit := range []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer(`"volume"`, later+`"volume"`, `"pace"`, later+`"pace"`, `"side"`, later+`"side"`, `"turns"`, later+`"turns"`, `"title"`, later+`"title"`),
	} {
		eachSampleHome(t, edit, func(t *testing.T, sample, copied *Store) {
			written := At(t.TempDir())
			p, err := copied.Preferences()
			records, unread := copied.Records()
			err = errors.Join(err, unread, written.Prefer(func(fresh *Preferences) { *fresh = p }))
			for _, r := range records {
				err = errors.Join(err, written.keep(r))
			}
			for _, seat := range copied.Seats() {
				err = errors.Join(err, written.KeepSeat(seat))
			}
			if err != nil {
				t.Fatal(err)
			}
			for _, name := range filesOf(sample) {
				if now := contentOf(t, written.Path(name)); !holds(now, contentOf(t, sample.Path(name))) {
					t.Errorf("%s was read as %v", name, now)
				}
			}
		})
	}
}

func TestTheSampleHistoryFillsTheGallery(t *testing.T) {
	records, err := At("testdata/format1/home").Records()
	if g := Galleries(records); err != nil || len(g) != 1 || len(g[0].Victories) != 1 || g[0].Victories[0].Score != 50 || g[0].Nations[0].Score != 17 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestKeysThatAnEarlierReleaseLackedHaveTheirDefaults(t *testing.T) {
	s := At(t.TempDir())
	err := errors.Join(
		project.WriteFile(s.Path(preferencesFile), []byte(`{"window": {"width": 900}, "display": {"grid": false}}`)),
		project.WriteFile(s.Path(historyFolder, "A.json"), []byte(`{"sides": [{"title": "West"}, {}]}`)),
	)
	want := Defaults()
	want.Window.Width, want.Display.Grid = 900, false
	if p, unread := s.Preferences(); err != nil || unread != nil || !reflect.DeepEqual(p, want) {
		t.Errorf("got %+v, %v", p, errors.Join(err, unread))
	}
	if records, err := s.Records(); err != nil || len(ScenarioHistories(records)) != 1 {
		t.Errorf("got %+v, %v", records, err)
	}
}
