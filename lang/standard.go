package lang

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/build"
)

// StandardIcons gives the icons that source knows as std.NAME. Their pixels are shared, and not to be changed.
func StandardIcons() *iconlib.Library {
	library := &iconlib.Library{Name: "std"}
	for _, icon := range build.Defaults().Icons {
		icon.Name = strings.TrimPrefix(icon.Name, "std.")
		library.Icons = append(library.Icons, icon)
	}
	return library
}

// StandardTerrains gives the terrains that need no import.
func StandardTerrains() []scenario.Terrain { return slices.Clone(build.Defaults().Terrains) }

// StandardTechnologies gives, in the order of their names, each technology that `import "std/NAME"` declares as NAME.
func StandardTechnologies() []*scenario.Technology { return build.StandardTechnologies() }

// ColorNames lists the colours that source knows by name, in the order in which forces get them.
func ColorNames() (names []string, values []scenario.Color) { return build.ColorNames() }
