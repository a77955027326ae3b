package lang

import (
	"e2/lang/internal/build"
	"e2/soundlib"
)

// StandardSounds lists the sounds std.*, which need no import.
func StandardSounds() []soundlib.Sound { return build.StandardSounds() }
