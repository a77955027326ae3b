package store

import (
	"os"
	"reflect"
	"testing"
	"time"
)

func TestSeatsOfTheFirstFormatAreRead(t *testing.T) {
	played := time.Date(2026, 12, 1, 18, 30, 0, 0, time.UTC)
	want := []Seat{
		{Version: 1, Game: "RIDGE", Commander: 1, Title: "The Ridge", Command: "East", Turn: 4, Over: true, Played: played,
			Link: "https://192.0.2.7:7420/#K7QM-2XRD-9TWB-HF4A", Authority: "/certificates/club.pem"},
		{Version: 1, Game: "ISLES", Title: "The Isles", Command: "West", Turn: 2, Played: played.Add(-time.Hour),
			Host: &Host{"/games/isles.e2host", ":7420", "https://example.org/e2/", "/certificates/chain.pem", "/certificates/key.pem"}},
	}
	if got := At("testdata/format1/seats").Seats(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func FuzzSeats(f *testing.F) {
	f.Add([]byte(`{"version": 1, "game": "RIDGE", "commander": 1}`))
	f.Add([]byte(`{"version": 1, "game": "../RIDGE", "commander": 1}`))
	f.Add([]byte(`{"version": 2, "game": "RIDGE", "commander": 1}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		s, kept := At(t.TempDir()), Seat{Game: "RIDGE", Commander: 1}
		if err := s.KeepSeat(kept); err != nil || os.WriteFile(s.seatFile(kept), file, 0o600) != nil {
			t.Fatal("cannot write the file:", err)
		}
		for _, seat := range s.Seats() {
			if seat.Version != seatVersion || s.ForgetSeat(seat) != nil || s.Seats() != nil {
				t.Errorf("%+v is listed, and is not the seat of its file", seat)
			}
		}
	})
}
