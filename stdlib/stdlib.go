// Package stdlib embeds the standard library, which is E2 source like any other.
package stdlib

import "embed"

// Files holds the sources; `import "std/NAME"` reads NAME.e2.
//
//go:embed *.e2
var Files embed.FS

// Prelude lists the files that need no import.
func Prelude() []string { return []string{"terrains.e2", "edges.e2", "weather.e2", "icons.e2"} }

// Sounds needs no import either, but is read only when a sound is named.
const Sounds = "sounds.e2"

// Eras holds an icon library for each era. Their icons join those of icons.e2 as std.NAME.
//
//go:embed icons/*.e2
var Eras embed.FS
