// Package container frames every binary file of E2: a magic number, a format version, tagged CBOR sections and a
// checksum. docs/file-formats.md specifies it.
package container

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"github.com/fxamacker/cbor/v2"
)

// Version is the format that this release writes, and the newest that it reads.
const Version = 1

// Kind is the three letters that tell the files apart.
type Kind string

const (
	Scenario   Kind = "SCN"
	Map        Kind = "MAP"
	Technology Kind = "TEC"
	Icons      Kind = "ICL"
	Save       Kind = "SAV"
)

var kindNames = map[Kind]string{
	Scenario: "a scenario", Map: "a map", Technology: "a technology", Icons: "an icon library", Save: "a saved game",
	"HST": "a hosted game", "TRN": "a turn of a game by mail", "DRF": "an unfinished turn of a game by mail",
}

// optionalTags are the sections that a file may lack.
var optionalTags = []string{"TABL"}

var originalMagics = []string{"MAPF", "TECF", "ICLB", "ESCN"}

const (
	// The high first byte and the CRLF after the kind show a transfer that treated the file as text.
	magicPrefix = "\x89E2"
	magicSuffix = "\r\n"

	magicSize         = 8
	headerSize        = magicSize + 4 + 4
	sectionHeaderSize = 4 + 4
	checksumSize      = 4
)

var (
	encoder = must(cbor.EncOptions{
		Sort: cbor.SortCoreDeterministic, NilContainers: cbor.NilContainerAsEmpty, OmitEmpty: cbor.OmitEmptyGoValue,
	}.EncMode())
	decoder = must(cbor.DecOptions{
		MaxNestedLevels: 4096, MaxArrayElements: 1 << 24, MaxMapPairs: 1 << 20, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive,
	}.DecMode())
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Section is a four-letter tag and the value stored under it; when reading, a pointer to fill.
type Section struct {
	Tag   string
	Value any
}

// Marshal gives the one encoding of a value. Our types hold nothing that CBOR cannot express.
func Marshal(value any) []byte { return must(encoder.Marshal(value)) }

// Unmarshal is the inverse of Marshal.
func Unmarshal(data []byte, value any) error { return decoder.Unmarshal(data, value) }

// Write frames the sections.
func Write(kind Kind, sections ...Section) []byte {
	file := []byte(magicPrefix + string(kind) + magicSuffix)
	file = binary.BigEndian.AppendUint32(file, Version)
	file = binary.BigEndian.AppendUint32(file, 0)
	for _, section := range sections {
		body := Marshal(section.Value)
		file = append(file, section.Tag...)
		file = binary.BigEndian.AppendUint32(file, uint32(len(body)))
		file = append(file, body...)
	}
	binary.BigEndian.PutUint32(file[magicSize+4:], uint32(min(uint64(len(file))+checksumSize, math.MaxUint32)))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Read checks the frame and fills each wanted section. Sections that nobody asks for are skipped.
func Read(file []byte, kind Kind, wanted ...Section) error {
	rest, err := unframe(file, kind)
	if err != nil {
		return err
	}
	bodies := map[string][]byte{}
	for len(rest) > 0 {
		if len(rest) < sectionHeaderSize || uint64(binary.BigEndian.Uint32(rest[4:])) > uint64(len(rest)-sectionHeaderSize) {
			return errors.New("the file is damaged: a section runs past its end")
		}
		end := sectionHeaderSize + int(binary.BigEndian.Uint32(rest[4:]))
		bodies[string(rest[:4])], rest = rest[sectionHeaderSize:end], rest[end:]
	}
	for _, section := range wanted {
		body, found := bodies[section.Tag]
		if !found && slices.Contains(optionalTags, section.Tag) {
			continue
		}
		if !found {
			return fmt.Errorf("the file is damaged: it has no %s section", section.Tag)
		}
		if err := Unmarshal(body, section.Value); err != nil {
			return fmt.Errorf("the file is damaged: its %s section cannot be read (%w)", section.Tag, err)
		}
	}
	return nil
}

func unframe(file []byte, kind Kind) (sections []byte, err error) {
	if err := checkMagic(file, kind); err != nil {
		return nil, err
	}
	if len(file) < headerSize+checksumSize {
		return nil, fmt.Errorf("the file is cut short: it has only %d bytes", len(file))
	}
	version, size := binary.BigEndian.Uint32(file[magicSize:]), uint64(binary.BigEndian.Uint32(file[magicSize+4:]))
	content, checksum := file[:len(file)-checksumSize], binary.BigEndian.Uint32(file[len(file)-checksumSize:])
	intact := crc32.ChecksumIEEE(content) == checksum
	switch {
	case version > Version:
		return nil, fmt.Errorf("the file has format version %d, and this release of E2 reads up to version %d; a newer release can open it", version, Version)
	case uint64(len(file)) < size:
		return nil, fmt.Errorf("the file is cut short: it has %d of its %d bytes", len(file), size)
	case uint64(len(file)) > size:
		return nil, fmt.Errorf("the file is damaged: it has %d bytes and should have %d", len(file), size)
	case !intact || version == 0:
		return nil, errors.New("the file is damaged: its checksum does not match")
	}
	return content[headerSize:], nil
}

// KindOf gives the kind that a file claims to be, or "" if it does not start as ours do.
func KindOf(file []byte) Kind {
	if !bytes.HasPrefix(file, []byte(magicPrefix)) || len(file) < magicSize {
		return ""
	}
	return Kind(file[len(magicPrefix):][:3])
}

// Foreign says why a file of no kind is not what is wanted.
func Foreign(file []byte, wanted string) error {
	switch {
	case len(file) == 0:
		return errors.New("the file is empty")
	case len(file) >= 4 && slices.Contains(originalMagics, string(file[:4])):
		return errors.New("this is a file of the original Empire II game, whose layout is not published; E2 reads only its own files")
	}
	return fmt.Errorf("this is not %s made by E2", wanted)
}

func checkMagic(file []byte, kind Kind) error {
	magic, found := []byte(magicPrefix+string(kind)+magicSuffix), KindOf(file)
	switch {
	case bytes.HasPrefix(file, magic), len(file) > 0 && bytes.HasPrefix(magic, file):
		return nil
	case found == "":
		return Foreign(file, kindNames[kind])
	}
	if name, known := kindNames[found]; known && found != kind {
		return fmt.Errorf("this is %s, not %s", name, kindNames[kind])
	}
	return errors.New("the file is damaged: its first bytes were altered, as happens when it is copied as text")
}
