package build

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/sketch"
	"e2/lang/internal/syntax"
)

// This file gives effect to grid from.

// readSketches comes before the places and the areas, which can then use and change those of a Tiled map.
func (p *painter) readSketches(body schema.Body) {
	p.sketches = map[*schema.Node]*sketch.Sketch{}
	for n := range body.All("grid") {
		if n.Arg("file") == nil {
			p.hasRows = p.hasRows || n.HasBlock
			continue
		}
		s := p.openSketch(n.Arg("file"))
		if p.sketches[n] = s; s == nil {
			p.lossy, p.layoutInDoubt = true, true
			continue
		}
		p.adoptLayout(s.Layout, n, body)
		for _, place := range s.Places {
			if i, inherited := p.places[place.Name]; inherited {
				p.Places[i].At = place.At
			} else {
				p.places[place.Name], p.Places = len(p.Places), append(p.Places, place)
			}
		}
		inherited := p.regionNames()
		for _, region := range s.Regions {
			if i := slices.Index(inherited, region.Name); i >= 0 {
				p.Regions[i].Areas = region.Areas
			} else {
				p.Regions = append(p.Regions, region)
			}
		}
	}
}

// adoptLayout lets a hexagonal map say how the locations lie. Any other file fits whatever layout the map has.
func (p *painter) adoptLayout(layout scenario.Layout, n *schema.Node, body schema.Body) {
	switch {
	case !layout.IsHex():
	case layout == p.Layout || !slices.Contains(body.Nodes, p.laidOutBy):
		p.Layout, p.laidOutBy = layout, n
	default:
		written := n.Arg("file")
		d := p.diags.Errorf(written.Span, diag.Duplicate, "%s is drawn as %s, and the map is %s", diag.Quote(written.Path()), layout, p.Layout)
		if p.layoutInDoubt = true; p.laidOutBy != n {
			d.Relate(p.laidOutBy.Head, "the layout is given here")
		}
		d.Helpf("a hexagonal map brings its layout with it; Tiled counts from 0, so its odd lines are the even ones here")
	}
}

// layBorders puts an edge wherever the lines of a layer that is named after one part two neighbours.
func (p *painter) layBorders(borders []sketch.Border, written *syntax.Expr) {
	kinds, names := p.visible("edge", written.Span), []string{}
	for _, d := range kinds {
		names = append(names, d.name)
	}
	var unknown []sketch.Border
	for _, border := range borders {
		i := slices.Index(names, border.Kind)
		if i < 0 {
			unknown = append(unknown, border)
			continue
		}
		p.layEdges(p.edgeKind(kinds[i]), border.Ways, written.Span)
	}
	if unknown != nil && !p.mayMissDeclarations(written.Span) {
		d := p.diags.Warnf(written.Span, diag.NotImported, "no kind of edge is declared for %s, so the lines there are left out",
			someOf(unknown, func(border sketch.Border) string { return "the layer " + diag.Quote(border.Layer) }))
		if meant := p.diags.Closest(unknown[0].Kind, names); meant != "" {
			d.Helpf("did you mean %s?", diag.Quote(meant+scenario.EdgeColumnSuffix))
		}
		d.Helpf("add edge %s outside the map, or hide the layer", unknown[0].Kind)
	}
}

func (c *compiler) openSketch(written *syntax.Expr) *sketch.Sketch {
	name, info := c.find(written, sketch.MaxFileSize)
	if info == nil {
		return nil
	}
	data, ok := c.readFound(written, name, sketch.MaxFileSize)
	if !ok {
		return nil
	}
	s, err := sketch.Read(data, name, c.finder)
	if err != nil {
		code := diag.BadPicture
		if errors.Is(err, sketch.ErrTooLarge) {
			code = diag.Limit
		} else if slices.Contains([]string{".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj"}, strings.ToLower(path.Ext(name))) {
			code = diag.Unreadable
		}
		c.diags.Errorf(written.Span, code, "%s cannot be read: %v", diag.Quote(written.Path()), err)
		return nil
	}
	return s
}

// legendKey reads the head of a legend's entry, which is a glyph, or names tiles or a colour, or may do either.
func (p *painter) legendKey(e *syntax.Expr) (glyph rune, key string, ok bool) {
	if e == nil {
		return 0, "", false
	}
	isSingle := e.Kind == syntax.String && utf8.RuneCountInString(e.Text) == 1
	isColor := e.Kind == syntax.String && !isSingle && strings.HasPrefix(e.Text, "#")
	// A map that draws nothing may hold a legend for its heirs.
	forSketch := len(p.sketches) > 0 || !p.hasRows && (isColor || e.Kind == syntax.Number)
	switch {
	case isSingle || !forSketch && e.Kind == syntax.String:
		glyph, ok = p.glyph(e)
		return glyph, sketch.Key(e.Text), ok
	case !forSketch:
		p.diags.Errorf(e.Span, diag.Arguments, "a glyph stands in quotes").
			Helpf("write %s; tile IDs and classes are for a map with grid from", diag.Quote(e.Span.Source()))
		return 0, "", false
	case isColor:
		color, ok := p.color(e)
		return 0, fmt.Sprintf("#%06x", uint32(color)), ok
	case e.Kind == syntax.Number:
		id, err := strconv.ParseUint(e.Text, 10, 28)
		if err != nil {
			p.diags.Errorf(e.Span, diag.OutOfRange, "%s is not a tile's ID", diag.Short(e.Text)).Helpf("Tiled numbers the tiles of each tileset from 0")
		}
		return 0, strconv.FormatUint(id, 10), err == nil
	}
	return 0, sketch.Key(e.Text), true
}

func (p *painter) gridFrom(n *schema.Node) {
	if n.HasBlock {
		p.diags.Errorf(n.Head, diag.Arguments, "a grid is either read from a file or written in rows").Helpf("to draw over the file, add another grid or a fill")
	}
	s := p.sketches[n]
	if s == nil || !p.afford(s.Width*s.Height, n.Head) {
		p.lost = true
		return
	}
	p.sizeForGrid(n, s.Width, s.Height)
	written := n.Arg("file")
	terrains, known := p.terrainsOf(s, written)
	marks, unknown, passed := s.Flatten(known)
	for y := range s.Height {
		for x, mark := range marks[y*s.Width:][:s.Width] {
			if known[mark] {
				p.Cells[y*p.Width+x] = terrains[mark]
			}
			if network := s.Networks[y*s.Width+x]; network != 0 {
				p.lay(network, scenario.At(x, y))
			}
		}
	}
	p.strokes = append(p.strokes, stroke{area: s.Bounds(), span: written.Span}, stroke{area: s.Bounds(), span: written.Span, isRoad: true})
	p.reportMarks(s, written, unknown, passed)
	p.layBorders(s.Borders, written)
	if s.Strays != nil {
		p.diags.Warnf(n.Head, diag.NotImported, "what lies off the map, which is %v, is left out: %s", s.Bounds(), someOf(s.Strays, diag.Quote)).
			Helpf("in Tiled, move each such object onto the map, or hide it")
	}
}

// terrainsOf looks each mark up in the legend, and then among the terrains that the file sees.
func (p *painter) terrainsOf(s *sketch.Sketch, written *syntax.Expr) (terrains []uint8, known []bool) {
	declarations := p.visible("terrain", written.Span)
	visible := make([]scenario.Terrain, len(declarations))
	for i, d := range declarations {
		visible[i] = p.terrains[d.index]
	}
	terrains, known = make([]uint8, len(s.Marks)), make([]bool, len(s.Marks))
	for i, mark := range s.Marks {
		for _, key := range mark.Keys {
			if !known[i] {
				terrains[i], known[i] = p.markLegend[key]
			}
		}
		if own, found := mark.Terrain(visible); found && !known[i] {
			terrains[i], known[i] = uint8(declarations[own].index), true
		}
	}
	return terrains, known
}

func (p *painter) reportMarks(s *sketch.Sketch, written *syntax.Expr, unknown, passed []sketch.Tally) {
	missing, ignored := commonestFirst(unknown), commonestFirst(passed)
	if missing != nil {
		p.doubtAll()
	}
	if p.legendLossy || p.mayMissDeclarations(written.Span) {
		if missing != nil {
			p.diags.Fail()
		}
		return
	}
	if missing != nil {
		first := s.Marks[missing[0]]
		d := p.diags.Errorf(written.Span, diag.UnknownTile, "no terrain is given for %s", describeMarks(s, missing, unknown))
		if meant := p.diags.Closest(first.Class, p.terrainNames(written)); first.Class != "" && meant != "" {
			d.Helpf("did you mean the class %s?", diag.Quote(meant))
		}
		if first.IsColor {
			d.Helpf("add legend { %s TERRAIN }; colours must match exactly, so paint with no smoothing", first.Entry)
		} else {
			d.Helpf("add legend { %s TERRAIN }, or in Tiled give the tile a terrain's name as its class", first.Entry)
		}
	} else if ignored != nil {
		d := p.diags.Warnf(written.Span, diag.NotImported, "no terrain is given for %s, so the layer below counts", describeMarks(s, ignored, passed))
		d.Helpf("add legend { %s TERRAIN }; if it is only decoration, hide its layer or allow %s", s.Marks[ignored[0]].Entry, diag.NotImported)
	}
}

func (c *compiler) terrainNames(from *syntax.Expr) (names []string) {
	for _, d := range c.visible("terrain", from.Span) {
		names = append(names, d.name)
	}
	return names
}

func commonestFirst(tallies []sketch.Tally) (marks []int) {
	for mark, tally := range tallies {
		if tally.Count > 0 {
			marks = append(marks, mark)
		}
	}
	slices.SortStableFunc(marks, func(a, b int) int { return cmp.Compare(tallies[b].Count, tallies[a].Count) })
	return marks
}

// describeMarks is exact about the first, and brief about the others.
func describeMarks(s *sketch.Sketch, marks []int, tallies []sketch.Tally) string {
	first := tallies[marks[0]]
	text := fmt.Sprintf("%s, at %v", s.Marks[marks[0]].Name, s.Location(first.First))
	if first.Count > 1 {
		text += " and " + countOf(first.Count-1, "other location")
	}
	if len(marks) > 1 {
		text += ", nor for " + someOf(marks[1:], func(mark int) string {
			return fmt.Sprintf("%s (%v)", s.Marks[mark].Entry, s.Location(tallies[mark].First))
		})
	}
	return text
}

// someOf keeps a photograph or a whole unlisted tileset to a readable message.
func someOf[T any](items []T, spell func(T) string) string {
	const most = 6
	var spelled []string
	for _, item := range items[:min(len(items), most)] {
		spelled = append(spelled, spell(item))
	}
	if len(items) > most {
		spelled = append(spelled, fmt.Sprintf("%d more", len(items)-most))
	}
	return diag.Join(spelled, "and")
}
