package build

import (
	"unicode/utf8"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

var plainColors = map[scenario.Class]scenario.Color{scenario.Land: 0xb5ad8a, scenario.Sea: 0x4a7fae}

// buildTerrains numbers the compilation's terrains, so that every map is painted with the same indexes.
func (c *compiler) buildTerrains() {
	declarations := c.ordered["terrain"]
	c.terrains = make([]scenario.Terrain, min(len(declarations), scenario.MaxTerrains))
	for i, d := range declarations {
		if d.index = i; i >= scenario.MaxTerrains {
			d.index = 0
		}
		if i == scenario.MaxTerrains {
			c.diags.Errorf(d.node.Head, diag.Limit, "there are more than %d terrains", scenario.MaxTerrains)
		}
	}
	owners := map[string]*declaration{}
	for _, d := range declarations[:len(c.terrains)] {
		glyph := c.terrain(d).Glyph
		if owner := owners[glyph]; owner != nil && glyph != "" && owner.name != d.name {
			c.diags.Errorf(d.node.Body.Value("glyph").Span, diag.Duplicate, "the glyph %q stands for %s already", glyph, owner.name).
				Helpf("choose another, or give it a new meaning in one map's legend")
			c.terrains[d.index].Glyph = ""
		}
		owners[glyph] = d
	}
}

func (c *compiler) terrain(d *declaration) *scenario.Terrain {
	t := &c.terrains[d.index]
	if t.Name != "" {
		return t
	}
	defer c.enter(d)()
	body, own := d.node.Body, scenario.Terrain{Name: d.name, Title: titleOf(d.node.Arg("Title"), d.name)}
	parent := c.dependency("terrain", d.node.Arg("PARENT"))
	if parent != nil {
		inherited := c.terrain(parent)
		own.Ancestors, own.Class, own.Color = append([]string{parent.name}, inherited.Ancestors...), inherited.Class, inherited.Color
		own.Tiles = inherited.Tiles
	}
	if body.Value("class") != nil {
		own.Class = scenario.Class(body.Choice("class"))
	}
	if color, given := c.color(body.Value("color")); given {
		own.Color = color
	} else if parent == nil {
		own.Color = plainColors[own.Class]
	}
	if glyph, ok := c.glyph(body.Value("glyph")); ok {
		own.Glyph = string(glyph)
	}
	c.giveTiles(d, &own)
	*t = own
	return t
}

// glyph reads a string of one character that a row can hold.
func (c *compiler) glyph(e *syntax.Expr) (rune, bool) {
	if e == nil {
		return 0, false
	}
	glyph, size := utf8.DecodeRuneInString(e.Text)
	if size == 0 || size != len(e.Text) || syntax.IsBlank(glyph) || glyph == '\n' || glyph == '|' {
		c.diags.Errorf(e.Span, diag.UnknownGlyph, "%s cannot stand for anything in a row", diag.Quote(e.Text)).
			Helpf(`use a single character, other than a blank or "|"`)
		return 0, false
	}
	return glyph, true
}

// weather reads a weather action over its kind's modifiers.
func (c *compiler) weather(n *schema.Node) *scenario.Weather {
	d := c.resolve("weather", n.Arg("KIND"))
	if d == nil {
		return nil
	}
	return weatherOver(d, n.Body, n.Arg("Label"))
}

func weatherOver(d *declaration, changes schema.Body, label *syntax.Expr) *scenario.Weather {
	body := d.node.Body.Then(changes)
	if label == nil {
		label = d.node.Arg("Title")
	}
	return &scenario.Weather{
		Kind: d.name, Label: titleOf(label, d.name), Attack: body.Int("attack"), Defend: body.Int("defend"), Fire: body.Int("fire"),
		LandMove: body.Int("land_move"), SeaMove: body.Int("sea_move"), Sighting: body.Int("sighting"),
	}
}
