package phrase

import (
	"testing"
	"time"
)

func TestASpanLosesNoPartOfATimeLimit(t *testing.T) {
	for span, want := range map[time.Duration]string{
		time.Millisecond: "1 second", 30 * time.Second: "30 seconds", 90 * time.Second: "1 minute and 30 seconds",
		5 * time.Minute: "5 minutes", 49*time.Hour + time.Minute: "2 days, 1 hour and 1 minute",
	} {
		if got := Span(span); got != want {
			t.Errorf("%v is %q, not %q", span, got, want)
		}
	}
}
