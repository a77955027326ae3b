package build

import (
	"slices"
	"strconv"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/syntax"
)

type namedColor struct {
	name  string
	value scenario.Color
}

// colors are in the order in which forces get them. Colour-blind players can tell the first eight apart.
var colors = []namedColor{
	{"blue", 0x3566c4}, {"red", 0xc5422a}, {"green", 0x379a67}, {"brown", 0x573620}, {"yellow", 0xd9b826}, {"cyan", 0x4ec2e9},
	{"navy", 0x24346e}, {"pink", 0xdb6fa6}, {"purple", 0x7d4bb0}, {"orange", 0xe0822a}, {"teal", 0x1f9090}, {"grey", 0x7b8088},
	{"maroon", 0x7a2430}, {"olive", 0x73762a}, {"black", 0x000000}, {"white", 0xffffff}, {"gray", 0x7b8088}, {"gold", 0xc9992e},
	{"tan", 0xbfa070}, {"khaki", 0xa39a62}, {"lime", 0x7cc242}, {"magenta", 0xff00ff}, {"silver", 0xb9bec6},
}

// color reads a colour's name or "#rrggbb".
func (c *compiler) color(e *syntax.Expr) (scenario.Color, bool) {
	if e == nil {
		return 0, false
	}
	text := strings.ToLower(strings.TrimSpace(e.Text))
	var names []string
	for _, color := range colors {
		if names = append(names, color.name); color.name == text {
			return color.value, true
		}
	}
	digits, isHex := strings.CutPrefix(text, "#")
	if value, err := strconv.ParseUint(digits, 16, 24); isHex && len(digits) == 6 && err == nil {
		return scenario.Color(value), true
	}
	d := c.diags.Errorf(e.Span, diag.BadColor, "%s is not a colour", diag.Quote(e.Text))
	if !isHex {
		c.diags.DidYouMean(d, text, names)
	}
	d.Helpf(`write "#rrggbb" in quotes, with six hexadecimal digits, or a name such as blue, red, green or brown`)
	return 0, false
}

// looksLike compares two colours channel by channel.
func looksLike(a, b scenario.Color) bool {
	const noticeable = 36
	for shift := 0; shift < 24; shift += 8 {
		if difference := int(a>>shift&0xff) - int(b>>shift&0xff); max(difference, -difference) > noticeable {
			return false
		}
	}
	return true
}

// unusedColor gives the first named colour that is like none of those taken, and after those well-spread ones.
func unusedColor(taken []scenario.Color) scenario.Color {
	for _, color := range colors {
		if !slices.ContainsFunc(taken, func(other scenario.Color) bool { return looksLike(other, color.value) }) {
			return color.value
		}
	}
	return 0x303030 + scenario.Color(len(taken)*0x9e3779)&0x9f9f9f
}

// ColorNames lists the named colours.
func ColorNames() (names []string, values []scenario.Color) {
	for _, color := range colors {
		names, values = append(names, color.name), append(values, color.value)
	}
	return names, values
}
