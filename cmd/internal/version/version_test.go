package version

import (
	"runtime/debug"
	"testing"
)

func TestTheStampComesBeforeWhatGoKnows(t *testing.T) {
	built := func(version string) *debug.BuildInfo { return &debug.BuildInfo{Main: debug.Module{Version: version}} }
	for _, c := range []struct {
		stamp string
		info  *debug.BuildInfo
		want  string
	}{
		{"v1.2.0", built("v1.1.0"), "v1.2.0"},
		{"", built("v1.1.0+dirty"), "v1.1.0+dirty"},
		{"", built("(devel)"), "devel"},
		{"", nil, "devel"},
	} {
		if got := nameOf(c.stamp, c.info); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
