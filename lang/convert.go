package lang

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"e2/lang/internal/build"
	"e2/lang/internal/decompile"
	"e2/lang/internal/sketch"
	"e2/lang/internal/source"
)

// ConvertedMap is the source of a map that was drawn in another program.
type ConvertedMap struct {
	Source        []byte
	Width, Height int
	// Unsettled counts the tiles, classes or colours that name no standard terrain. The legend makes them clear.
	Unsettled int
	// Strays are the names of the objects that lie off the map, and are left out.
	Strays []string
}

// ConvertMap writes a Tiled map, or a picture with one pixel a location, as source that needs no other file.
// The map is named after the file.
func ConvertMap(files fs.FS, name string) (*ConvertedMap, error) {
	finder := source.NewFinder(files)
	data, err := finder.Read(name, sketch.MaxFileSize)
	if err != nil {
		return nil, err
	}
	s, err := sketch.Read(data, name, finder)
	if err != nil {
		return nil, errors.New(printable(err.Error()))
	}
	converted := &ConvertedMap{Width: s.Width, Height: s.Height, Strays: s.Strays}
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	if converted.Source, converted.Unsettled, err = decompile.Sketch(s, sketch.Name(stem, "map"), build.Defaults()); err != nil {
		return nil, err
	}
	return converted, nil
}
