package scenario

import (
	"fmt"

	"e2/engine/internal/container"
	"e2/iconlib"
)

// FormatVersion is the version of the files that this release writes.
const FormatVersion = container.Version

// Encode gives the bytes of a .SCN file.
func (s *Scenario) Encode() []byte { return container.Write(container.Scenario, s.sections()...) }

// Encode gives the bytes of a .MAP file.
func (m *Map) Encode() []byte { return container.Write(container.Map, m.section()) }

// Encode gives the bytes of a .TEC file.
func (t *Technology) Encode() []byte { return container.Write(container.Technology, t.section()) }

// EncodeIcons gives the bytes of an .ICL file.
func EncodeIcons(library *iconlib.Library) []byte {
	return container.Write(container.Icons, iconSection(library))
}

// Decode reads and validates a .SCN file.
func Decode(file []byte) (*Scenario, error) {
	s := &Scenario{Map: &Map{}, Technology: &Technology{}}
	return decode(file, container.Scenario, s, s.sections()...)
}

// DecodeMap reads and validates a .MAP file.
func DecodeMap(file []byte) (*Map, error) {
	m := &Map{}
	return decode(file, container.Map, m, m.section())
}

// DecodeTechnology reads and validates a .TEC file.
func DecodeTechnology(file []byte) (*Technology, error) {
	t := &Technology{}
	return decode(file, container.Technology, t, t.section())
}

// DecodeIcons reads and validates an .ICL file.
func DecodeIcons(file []byte) (*iconlib.Library, error) {
	library := &iconlib.Library{}
	return decode(file, container.Icons, library, iconSection(library))
}

// DecodeAny reads and validates any of the four files. It gives a *Scenario, *Map, *Technology or *iconlib.Library.
func DecodeAny(file []byte) (any, error) {
	switch container.KindOf(file) {
	case container.Map:
		return DecodeMap(file)
	case container.Technology:
		return DecodeTechnology(file)
	case container.Icons:
		return DecodeIcons(file)
	case "":
		return nil, container.Foreign(file, "a scenario, a map, a technology or an icon library")
	}
	return Decode(file)
}

// EncodeAny is the inverse of DecodeAny.
func EncodeAny(built any) []byte {
	if library, is := built.(*iconlib.Library); is {
		return EncodeIcons(library)
	}
	return built.(interface{ Encode() []byte }).Encode()
}

func decode[T interface{ Validate() error }](file []byte, kind container.Kind, value T, sections ...container.Section) (none T, _ error) {
	if err := container.Read(file, kind, sections...); err != nil {
		return none, err
	}
	if err := value.Validate(); err != nil {
		return none, fmt.Errorf("the file is not valid: %w", err)
	}
	return value, nil
}

func (s *Scenario) sections() []container.Section {
	return []container.Section{s.Map.section(), s.Technology.section(), {Tag: "SCEN", Value: s}}
}

func (m *Map) section() container.Section { return container.Section{Tag: "MAPP", Value: m} }

func (t *Technology) section() container.Section { return container.Section{Tag: "TECH", Value: t} }

func iconSection(library *iconlib.Library) container.Section {
	return container.Section{Tag: "ICON", Value: library}
}
