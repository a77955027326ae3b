package app

import (
	"testing"
	"time"
)

func TestTheClockShowsHoursOnlyWhenThereAreAny(t *testing.T) {
	for left, want := range map[time.Duration]string{time.Millisecond: "0:01", 59 * time.Minute: "59:00", 24*time.Hour + 61*time.Second: "24:01:01"} {
		if got := clockFace(left); got != want {
			t.Errorf("%v shows as %s, not %s", left, got, want)
		}
	}
}
