package engine_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/ai"
	"e2/engine/scenario"
	"e2/iconlib"
)

var update = flag.Bool("update", false, "rewrite the checksums of the built files")

// recode reads each kind of file and writes it again.
var recode = map[string]func([]byte) ([]byte, error){
	"melee.SCN":    through(scenario.Decode, (*scenario.Scenario).Encode),
	"isle.MAP":     through(scenario.DecodeMap, (*scenario.Map).Encode),
	"melee.TEC":    through(scenario.DecodeTechnology, (*scenario.Technology).Encode),
	"melee.ICL":    through(scenario.DecodeIcons, scenario.EncodeIcons),
	"melee.e2save": through(engine.Load, (*engine.Game).Save),
}

func through[T any](decode func([]byte) (T, error), encode func(T) []byte) func([]byte) ([]byte, error) {
	return func(file []byte) ([]byte, error) {
		value, err := decode(file)
		if err != nil {
			return nil, err
		}
		return encode(value), nil
	}
}

func sample(t fataler, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", "format1", name))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return file
}

func builtFiles(t *testing.T) map[string][]byte {
	s := melee(t)
	g, _ := engine.New(s, engine.Setup{Seed: 3, Handicaps: map[string]int{"red": -2}})
	order(t, g, engine.Move, "1st Blue Scout", "I-5")
	order(t, g, engine.Move, "1st Green Foot", "K-7")
	for g.Turn() < 6 {
		endSide(t, g)
	}
	order(t, g, engine.Move, "1st Blue Wagon", "H-2")
	return map[string][]byte{
		"melee.SCN": s.Encode(), "isle.MAP": s.Map.Encode(), "melee.TEC": s.Technology.Encode(), "melee.e2save": g.Save(),
		"melee.ICL": scenario.EncodeIcons(&iconlib.Library{Name: "melee", Icons: s.Technology.Icons}),
	}
}

// The sums were taken on one machine and are compared on all. cmd/internal/compatibility opens the samples, which never change.
func TestFilesHaveTheSameBytesEverywhere(t *testing.T) {
	const path = "testdata/built.sha256"
	var sums []byte
	files := builtFiles(t)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[name]), name)
		if again, err := recode[name](files[name]); err != nil || !bytes.Equal(again, files[name]) {
			t.Errorf("%s does not open whole (%v)", name, err)
		}
	}
	if *update {
		if err := os.WriteFile(path, sums, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); !bytes.Equal(sums, want) {
		t.Errorf("the sums are not those of %s (%v); if the change is meant, run with -update\n%s", path, err, sums)
	}
}

// reseal mends the length and the checksum of a file whose content was changed.
func reseal(file []byte) []byte {
	if len(file) < 20 {
		return file
	}
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[12:], uint32(len(file)))
	binary.BigEndian.PutUint32(file[len(file)-4:], crc32.ChecksumIEEE(file[:len(file)-4]))
	return file
}

func TestEveryCutAndEveryChangedByteIsNoticed(t *testing.T) {
	for name, read := range recode {
		file := sample(t, name)
		for n := 1; n < len(file); n++ {
			if _, err := read(file[:n]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%s cut to %d bytes: %v", name, n, err)
			}
			file[n] ^= 0x10
			if _, err := read(file); err == nil {
				t.Fatalf("%s opens with byte %d changed", name, n)
			}
			file[n] ^= 0x10
		}
	}
}

func TestBadFilesAreNamedForWhatTheyAre(t *testing.T) {
	good := sample(t, "melee.SCN")
	with := func(offset int, value byte) []byte {
		file := slices.Clone(good)
		file[offset] = value
		return file
	}
	illegal := melee(t)
	illegal.Units[0].At = at("A-1")
	for want, file := range map[string][]byte{
		"the file is empty":                                       nil,
		"original Empire II":                                      []byte("ESCN\x00\x01"),
		"not a scenario made by E2":                               []byte("GIF89a and so on"),
		"this is a map, not a scenario":                           sample(t, "isle.MAP"),
		"version 7, and this release of E2 reads up to version 1": reseal(with(11, 7)),
		"checksum":                              with(100, good[100]+1),
		"copied as text":                        bytes.ReplaceAll(good, []byte("\r\n"), []byte("\n")),
		"has no MAPP section":                   reseal(with(16, 'X')),
		"not valid: a unit cannot stand at A-1": illegal.Encode(),
	} {
		if _, err := scenario.Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASectionOfALaterReleaseIsSkipped(t *testing.T) {
	good := melee(t).Encode()
	longer := reseal(slices.Concat(good[:len(good)-4], []byte("NEWS\x00\x00\x00\x02hi"), make([]byte, 4)))
	if again, err := recode["melee.SCN"](longer); err != nil || !bytes.Equal(again, good) {
		t.Errorf("%v", err)
	}
}

// playOn shows that a game which passed validation can be played.
func playOn(t *testing.T, g *engine.Game) {
	if len(g.Map().Cells) > 10_000 {
		return
	}
	levels := slices.Repeat([]ai.Level{ai.Normal, ai.Random}, scenario.MaxSides)[:len(g.Scenario().Sides)]
	if err := ai.Play(g, levels, g.Turn()+2); err != nil {
		t.Fatal(err)
	}
}

func FuzzScenario(f *testing.F) {
	f.Add(sample(f, "melee.SCN"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if s, err := scenario.Decode(reseal(file)); err == nil {
			g, _ := engine.New(s, engine.Setup{Sequencing: engine.Sequencing(len(file) % 2)})
			playOn(t, g)
		}
	})
}

func FuzzSave(f *testing.F) {
	good := sample(f, "melee.e2save")
	f.Add(good[bytes.LastIndex(good, []byte("STAT"))+8:])
	f.Fuzz(func(t *testing.T, state []byte) {
		// The scenario inside has a checksum of its own, so the changes go to the state that follows it.
		head := good[:bytes.LastIndex(good, []byte("STAT"))+4]
		file := slices.Concat(binary.BigEndian.AppendUint32(slices.Clone(head), uint32(max(len(state)-4, 0))), state)
		if g, err := engine.Load(reseal(file)); err == nil {
			playOn(t, g)
		}
	})
}

func FuzzFiles(f *testing.F) {
	for name := range recode {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		for name, read := range recode {
			once, err := read(reseal(file))
			if err != nil {
				continue
			}
			if twice, err := read(once); err != nil || !bytes.Equal(once, twice) {
				t.Errorf("what was read as %s does not survive being written (%v)", name, err)
			}
		}
	})
}
