package decompile

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"reflect"
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang/internal/syntax"
)

// librariesOf sorts a technology's icons, but for the standard ones, back into their libraries.
func (w *writer) librariesOf(t *scenario.Technology) (libraries []*iconlib.Library) {
	for _, icon := range t.Icons {
		if slices.ContainsFunc(w.Icons, func(standard iconlib.Icon) bool { return standard.Name == icon.Name }) {
			continue
		}
		var library string
		// Names may have dots, so a library that must get its credits back is looked for first.
		if art := slices.IndexFunc(t.Art, func(art scenario.ArtCredit) bool { return strings.HasPrefix(icon.Name, art.Library+".") }); art >= 0 {
			library, icon.Name = t.Art[art].Library, icon.Name[len(t.Art[art].Library)+1:]
		} else {
			library, icon.Name = splitIconName(icon.Name)
		}
		i := slices.IndexFunc(libraries, func(l *iconlib.Library) bool { return l.Name == library })
		if i < 0 {
			i, libraries = len(libraries), append(libraries, &iconlib.Library{Name: library})
		}
		libraries[i].Icons = append(libraries[i].Icons, icon)
	}
	for _, art := range t.Art {
		if i := slices.IndexFunc(libraries, func(l *iconlib.Library) bool { return l.Name == art.Library }); i >= 0 {
			libraries[i].Credits = art.Credits
		}
	}
	return libraries
}

// splitIconName finds a dot with a name on either side. Both names may have dots of their own.
func splitIconName(qualified string) (library, icon string) {
	for dot, r := range qualified {
		if r == '.' && qualified[:dot] != "std" && syntax.IsName(qualified[:dot]) && syntax.IsName(qualified[dot+1:]) {
			return qualified[:dot], qualified[dot+1:]
		}
	}
	return qualified, ""
}

// library borrows the standard icons that lead or end it, and puts all the others on one sheet, which keeps their order.
func (f *folder) library(l *iconlib.Library) {
	standard := func(icon iconlib.Icon) string {
		if i := slices.IndexFunc(f.Icons, func(other iconlib.Icon) bool { return reflect.DeepEqual(other.Zooms, icon.Zooms) }); i >= 0 {
			return f.Icons[i].Name
		}
		return ""
	}
	borrow := func(icons []iconlib.Icon) {
		for _, icon := range icons {
			f.line("icon", f.name(icon.Name), "from", standard(icon))
		}
	}
	start, end := 0, len(l.Icons)
	for start < end && standard(l.Icons[start]) != "" {
		start++
	}
	for start < end && standard(l.Icons[end-1]) != "" {
		end--
	}
	f.block(func() {
		f.credits(l.Credits)
		borrow(l.Icons[:start])
		if start < end {
			f.sheet("art/"+f.name(l.Name)+".png", l.Icons[start:end])
		}
		borrow(l.Icons[end:])
	}, "icons", f.name(l.Name))
}

// sheet lays the icons out in rows, each over the zooms that cannot be scaled from it.
func (f *folder) sheet(path string, icons []iconlib.Icon) {
	columns := min(len(icons), max(10, len(icons)/64+1))
	cells, rows := map[scenario.Location]*image.NRGBA{}, 0
	f.block(func() {
		for band := range slices.Chunk(icons, columns) {
			top := rows
			for x, icon := range band {
				at := scenario.At(x, top)
				cells[at] = icon.Image(iconlib.Large)
				var zooms []string
				for zoom, art := range drawnZooms(icon) {
					if art != nil {
						at = at.Plus(south)
						cells[at], zooms = art, append(zooms, phrase([]string{"medium", "small"}[zoom], at.String()))
					}
				}
				f.line("icon", f.name(icon.Name), scenario.At(x, top).String(), braced(zooms...))
				rows = max(rows, at.Y+1)
			}
		}
	}, "sheet", quote(path))
	size := iconlib.Large.Size()
	picture := image.NewNRGBA(image.Rect(0, 0, columns*size.X, rows*size.Y))
	for at, art := range cells {
		for y := range art.Rect.Dy() {
			copy(picture.Pix[picture.PixOffset(at.X*size.X, at.Y*size.Y+y):], art.Pix[y*art.Stride:][:art.Stride])
		}
	}
	f.addPicture(path, picture)
}

func (f *folder) addPicture(path string, picture image.Image) {
	var encoded bytes.Buffer
	f.err = cmp.Or(f.err, png.Encode(&encoded, picture))
	f.files = append(f.files, File{path, encoded.Bytes()})
}

// drawnZooms gives the medium and the small zoom, or nil for one that scaling gives back.
func drawnZooms(icon iconlib.Icon) [2]*image.NRGBA {
	medium, small := framed(icon.Image(iconlib.Medium)), framed(icon.Image(iconlib.Small))
	for _, drawn := range [][2]*image.NRGBA{{nil, nil}, {nil, small}, {medium, nil}} {
		if reflect.DeepEqual(iconlib.NewIcon(icon.Name, icon.Image(iconlib.Large), drawn[0], drawn[1]), icon) {
			return drawn
		}
	}
	return [2]*image.NRGBA{medium, small}
}

// framed marks two corners with a pixel too faint to show. A zoom in a larger cell is centred by what is drawn of
// it, and would shift without them.
func framed(art *image.NRGBA) *image.NRGBA {
	for _, alpha := range []int{3, len(art.Pix) - 1} {
		art.Pix[alpha] = max(art.Pix[alpha], 1)
	}
	return art
}
