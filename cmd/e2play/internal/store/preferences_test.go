package store

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestPreferencesAreRemembered(t *testing.T) {
	t.Setenv("E2_HOME", t.TempDir()+"/new")
	s, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	if p, err := s.Preferences(); err != nil || !reflect.DeepEqual(p, Defaults()) {
		t.Fatalf("a new user has %+v, %v", p, err)
	}
	if err := s.Prefer(func(p *Preferences) { p.Volume = 0 }); err != nil {
		t.Fatal(err)
	}
	if p, err := At(s.Path()).Preferences(); err != nil || p.Volume != 0 {
		t.Fatalf("the next run has %+v, %v", p, err)
	}
}

func TestDamagedPreferencesGiveTheDefaults(t *testing.T) {
	s := At(t.TempDir())
	if err := os.WriteFile(s.Path(preferencesFile), []byte(`{"volume": 3, `), 0o666); err != nil {
		t.Fatal(err)
	}
	p, err := s.Preferences()
	if err == nil || !strings.Contains(err.Error(), "preferences.json is damaged") || !reflect.DeepEqual(p, Defaults()) {
		t.Fatalf("got %+v, %v", p, err)
	}
}
