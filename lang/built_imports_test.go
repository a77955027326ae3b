package lang_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"strings"
	"testing"

	"e2/lang"
)

// parts gives a project of sources that import one another, and beside them all that they build.
func parts(t *testing.T) project {
	p := project{
		"terrains.e2": `terrain wild extends forest { glyph "w" }; terrain jungle extends wild { glyph "j" }; terrain bog; terrain lava { glyph "l" }`,
		"art.e2":      "icons art { icon spare from std.tank; icon dot { colors { \"k\" black }\n| k.\n} }",
		"valley.e2":   "import \"terrains.e2\"; map valley { grid {\n| .j.\n| ...\n}; fill bog C-2; place mill B-2 \"Mill\"; road A-1 A-2 mill }",
		"era.e2": `import "terrains.e2"; import "art.e2"
			technology era {
				side a; side b { force b }; side c { force guard { color green } }
				unit foot { speed 6; strength 9; icon art.dot; transit; fire { strength 2; range 2 } }
				unit follower extends foot
				unit pinned extends foot { speed 6; morale_break 0; abbrev "PIN"; fire { cost 6 } }
				chart transit {
					|   | *
					| * | 1
				}
				chart movement {
					|   | * | jungle | lava |
					| * | 1 | 3      | no   |
				}
			}`,
	}
	for _, name := range []string{"art.e2", "valley.e2", "era.e2"} {
		for built, data := range builtFiles(p.with("main.e2", p[name]).sound(t)) {
			p[built] = string(data)
		}
	}
	return p
}

func (p project) with(name, text string) project {
	changed := maps.Clone(p)
	changed[name] = text
	return changed
}

func importing(names, text string) string {
	for name := range strings.FieldsSeq(names) {
		text = `import "` + name + "\"\n" + text
	}
	return text
}

func TestBuiltFilesImportAsTheirSourceDoes(t *testing.T) {
	const battle = `
		terrain brook extends wild { glyph "B" }
		map wider extends valley { size 6 4
			grid {
				| Bwl
			}
			paste valley at D-3; place mill D-1
		}
		scenario s {
			map wider
			technology era {
				side a { force x { color blue } }; side b { force y }
				unit foot "Line" { speed 8; kill_level 2 }
				unit pinned "Other"
				unit added { speed 1; strength 1; icon art.dot }
			}
			deploy x { pinned mill }; deploy b { follower A-1 }; deploy guard { foot A-2 }
			turn 1 { fill jungle A-1 }
			victory { turns 2 }
		}`
	p := parts(t)
	want := p.with("main.e2", importing("valley.e2 era.e2", battle)).scenario(t).Encode()
	for _, imports := range []string{
		"valley.MAP era.TEC", "valley.MAP era.e2", "valley.e2 era.TEC", "era.TEC art.ICL valley.MAP terrains.e2",
		"art.e2 art.ICL valley.MAP valley.e2 era.e2 era.TEC", "valley.MAP ./valley.MAP era.TEC",
	} {
		if !bytes.Equal(p.with("main.e2", importing(imports, battle)).scenario(t).Encode(), want) {
			t.Errorf("importing %s builds other bytes", imports)
		}
	}
	borrowing := "icons more { icon a from art.spare; icon b from art.dot }"
	if !maps.EqualFunc(builtFiles(p.with("main.e2", importing("art.ICL", borrowing)).sound(t)), builtFiles(p.with("main.e2", importing("art.e2", borrowing)).sound(t)), bytes.Equal) {
		t.Error("an imported library gives other icons")
	}
}

func TestMechanismsAreInheritedFromABuiltFileAsFromItsSource(t *testing.T) {
	const heir = `technology later extends corners {
		cities { repair 2 }
		unit army { build 3; duel { bombarded 0.2; attack 2 } }
		unit airship { fuel 5 { hover 3 } }
		unit transport { carries 4 army }
		unit zeppelin extends balloon { fuel 7 }
		unit cruise_missile { missile { blast 2 } }
	}`
	p := project{"corners.e2": read(t, "testdata/mechanisms.e2")}
	p["corners.TEC"] = string(builtFiles(p.with("main.e2", p["corners.e2"]).sound(t))["corners.TEC"])
	later := func(imported string) []byte {
		return builtFiles(p.with("main.e2", importing(imported, heir)).sound(t))["later.TEC"]
	}
	if want := later("corners.e2"); want == nil || !bytes.Equal(later("corners.TEC"), want) {
		t.Error("importing the .TEC builds other bytes")
	}
}

func TestWhatIsWrongWithABuiltFileIsReportedAtItsImport(t *testing.T) {
	p := parts(t)
	p["s.SCN"] = string(p.with("main.e2", importing("valley.e2 era.e2", "scenario s { map valley; technology era; victory { turns 1 } }")).scenario(t).Encode())
	p["cut.MAP"], p["empty.TEC"], p["old.MAP"] = p["valley.MAP"][:40], "", "MAPF\x00\x01"
	p["bent.ICL"] = strings.Replace(p["art.ICL"], "spare", "spore", 1)
	for _, c := range []struct{ imported, rest, want string }{
		{"s.SCN", "scenario t extends s", "is a built scenario"},
		{"cut.MAP", "map m extends valley", "cut short"},
		{"empty.TEC", "", "is empty"},
		{"old.MAP", "", "the original Empire II"},
		{"bent.ICL", "", "checksum"},
		{"valley.MAP", `terrain jungle { glyph "J" }`, `the terrain "jungle" in "valley.MAP" differs`},
		{"valley.MAP", "map valley { size 1 1 }", `the map "valley" in "valley.MAP" differs`},
		{"era.TEC", "icons art { icon dot from std.flag }", `the icon "art.dot" in "era.TEC" differs`},
		{"art.ICL", "icons art {}", `the icon library "art" in "art.ICL" differs`},
		{"era.TEC", "technology t extends era { unit pinned { speed 2 } }", "a shot cannot cost 6"},
	} {
		d := p.with("main.e2", importing(c.imported, c.rest)).only(t)
		if d.File != "main.e2" || d.Line != 1 || !strings.Contains(d.Message, c.want) {
			t.Errorf("want %q at the import, got\n%s", c.want, d.Text(false))
		}
	}
}

func TestAFileSeesOnlyTheBuiltFilesThatItImports(t *testing.T) {
	p := parts(t).with("other.e2", "technology t { unit u { speed 1; strength 1; icon art.dot } }")
	if d := p.with("main.e2", importing("era.TEC other.e2", "")).only(t); d.File != "other.e2" {
		t.Error(d.Text(false))
	}
}

// The checksum is mended, so that the changes reach the decompiler.
func FuzzCraftedFile(f *testing.F) {
	corners := project{"main.e2": read(f, "testdata/corners.e2"), "dots.png": read(f, "testdata/dots.png")}
	for _, data := range builtFiles(corners.compile()) {
		f.Add(data[:len(data)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		data := binary.BigEndian.AppendUint32(bytes.Clone(content), crc32.ChecksumIEEE(content))
		p := project{"main.e2": `import "a.MAP"`, "a.MAP": string(data)}
		holds(t, p)
		result := p.compile()
		if len(result.Files) != 2 {
			t.Errorf("it reads %q", result.Files)
		}
		if _, err := lang.Decompile(data); err == nil && !bytes.Contains(data[:8], []byte("SCN")) && lang.HasErrors(result.Diagnostics) {
			t.Errorf("it decompiles, but does not import:\n%s", show(result.Diagnostics))
		}
	})
}
