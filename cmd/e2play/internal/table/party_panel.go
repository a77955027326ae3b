package table

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// sortedInto gathers units that have the same key, in the order of the keys.
func sortedInto(units []*engine.Unit, key func(*engine.Unit) []int) (sorts [][]*engine.Unit) {
	units = slices.Clone(units)
	slices.SortStableFunc(units, func(a, b *engine.Unit) int { return slices.Compare(key(a), key(b)) })
	for i, u := range units {
		if i == 0 || !slices.Equal(key(u), key(units[i-1])) {
			sorts = append(sorts, nil)
		}
		sorts[len(sorts)-1] = append(sorts[len(sorts)-1], u)
	}
	return sorts
}

func byType(u *engine.Unit) []int { return []int{u.Type} }

// muster names some units by their types.
func (t *Table) muster(units []*engine.Unit) string {
	var names []string
	for _, alike := range sortedInto(units, byType) {
		name := "Unidentified"
		if !alike[0].IsContact() {
			name = typeTitle(t.typeOf(alike[0]))
		}
		if len(alike) > 1 {
			name += fmt.Sprint(" ×", len(alike))
		}
		names = append(names, name)
	}
	return phrase.And(names)
}

// ranks are the lines of the selected stack's list, each of units that can stand in for one another. Cargo comes last.
func (t *Table) ranks() [][]*engine.Unit {
	view := t.session.View()
	return sortedInto(t.stackWith(t.unit()), func(u *engine.Unit) []int {
		key := []int{int(min(u.Carrier, 1)), u.Type, -int(u.Moves), -u.Strength, len(t.remark(u))}
		for _, cargo := range view.Cargo(u) {
			key = append(key, cargo.Type)
		}
		return key
	})
}

// selectNextRank goes round the types of the stack, one at a time.
func (t *Table) selectNextRank() {
	ranks, party := t.ranks(), t.group()
	current := slices.IndexFunc(ranks, func(rank []*engine.Unit) bool { return len(rank) == len(party) && slices.Contains(rank, party[0]) })
	t.choose(ranks[(current+1)%len(ranks)])
}

// remark tells in a word what sets a unit apart from others of its type.
func (t *Table) remark(u *engine.Unit) string {
	view, kind := t.session.View(), t.typeOf(u)
	switch {
	case u.Carrier != 0:
		return "aboard"
	case view.Load(u) > 0:
		return fmt.Sprintf("%d/%d full", view.Load(u), view.Capacity(u))
	case len(u.Orders) > 0:
		return u.Orders[0].Kind.String()
	case kind.Stealthy && !u.Exposed:
		return "hidden"
	}
	return ""
}

// drawParty is the panel's card in a game with stacks.
func (t *Table) drawParty(c *ui.Column) {
	u := t.unit()
	if u == nil {
		c.Line(c.Strong, ui.Muted, "No stack is selected")
		c.Paragraph(c.Small, ui.Faint, "Click one of yours, or press Space.")
		return
	}
	party, stack := t.group(), t.stackWith(u)
	c.Pair(c.Strong, ui.Text, t.session.Spot(u.At), ui.Accent, fmt.Sprintf("%d of %d", len(party), len(stack)))
	c.Gap(3)
	for class, cell := range c.Split(c.Px(24), len(classWords)) {
		t.drawClassButton(c.Canvas, cell, scenario.Class(class))
	}
	c.Gap(4)
	for _, rank := range t.ranks() {
		t.drawRank(c.Canvas, c.Take(c.Px(23)), rank, party)
	}
	c.Gap(4)
	// The sums keep the room of the whole stack's, or the list would shift under the cursor.
	room := c.Measure(c.Free.Dx(), func(c *ui.Column) { t.drawMight(c, stack, false) })
	t.drawMight(c.Column(c.Take(room)), t.session.View().Attackers(engine.Movers(party)), false)
	if len(u.Orders) > 0 && u.Carrier == 0 {
		hint := ""
		if u.Orders[0].Kind == engine.Move && t.isOpen(resume) {
			hint = keymap.Of(resume).Key() + " goes now"
		}
		c.Pair(c.Small, laterInk, t.wordsFor(u, u.Orders[0]), ui.Muted, hint)
	}
}

func (t *Table) drawClassButton(c *ui.Canvas, r image.Rectangle, class scenario.Class) {
	b, units, look := keymap.Of(toggleClass(class)), t.ofClass(class), ui.Ready
	if len(units) == 0 {
		look = ui.Dimmed
	} else if t.hasInParty(units) {
		look = ui.On
	}
	b.Hint += fmt.Sprintf(" (%s). %s selects them alone", b.Key(), keymap.Of(onlyClass(class)).Key())
	b.Keys = []ui.Key{ui.Key(fmt.Sprint("↑", int(class)+1))}
	c.Button(r, b, look)
}

// drawRank has a box that takes all of it or none, its name, which takes it alone, its points, and buttons for one more or less.
func (t *Table) drawRank(c *ui.Canvas, r image.Rectangle, rank, party []*engine.Unit) {
	in := unitsWhere(rank, func(u *engine.Unit) bool { return slices.Contains(party, u) })
	out := unitsWhere(rank, func(u *engine.Unit) bool { return !slices.Contains(party, u) })
	u, ink, faint := rank[0], ui.Text, ui.Muted
	title := typeTitle(t.typeOf(u))
	if len(in) == 0 {
		ink, faint = ui.Muted, ui.Faint
	}
	cut := func(width int) image.Rectangle {
		part := r
		part.Min.X = r.Max.X - c.Px(width)
		r.Max.X = part.Min.X
		return part
	}
	stepper := func(sign string, units []*engine.Unit, more bool) {
		if cell := cut(17).Inset(c.Px(1)); len(rank) > 1 && len(units) > 0 {
			c.Chip(cell, sign, title+" "+sign, func() { t.include(units[len(units)-1:], more) })
		}
	}
	stepper("+", out, true)
	count := strconv.Itoa(len(rank))
	if len(in) > 0 && len(out) > 0 {
		count = fmt.Sprintf("%d/%d", len(in), len(rank))
	}
	c.Centred(cut(max(24, 8*len(count))), c.Strong, ink, count)
	stepper("−", in, false)
	points, pointsInk := cut(38), laterInk
	if u.Moves == 0 {
		pointsInk = ui.Faint
	}
	c.Centred(points, c.Small, pointsInk, fmt.Sprintf("%v/%v", u.Moves, u.Allowance))
	c.Claim(ui.Spot{Bounds: points, Hint: "The movement points left, and those of a whole turn"})
	box := image.Rect(r.Min.X, r.Min.Y, r.Min.X+c.Px(22), r.Max.Y)
	c.Tickbox(box, title+" box", len(in), len(rank), func(on bool) { t.include(rank, on) })
	r.Min.X = box.Max.X
	c.Clickable(r, title, cmp.Or(t.cargoWords(u), "Select only these"), func() { t.choose(rank) })
	if remark, font := t.remark(u), c.Font(draw.Regular, 11); remark != "" {
		c.Label(image.Rect(r.Max.X-font.Width(remark), r.Min.Y, r.Max.X, r.Max.Y), font, faint, remark)
		r.Max.X -= font.Width(remark) + c.Px(3)
	}
	c.Label(r, c.Small, ink, title)
}

func (t *Table) cargoWords(u *engine.Unit) string {
	if cargo := t.session.View().Cargo(u); len(cargo) > 0 {
		return "Carries " + t.muster(cargo)
	}
	return ""
}

// drawMight sums the attack and the defense of some units of one force by class, and may name them too.
func (t *Table) drawMight(c *ui.Column, units []*engine.Unit, named bool) {
	figures := func(ink draw.Color, attack, defense string) {
		row := c.Free
		for i, figure := range []string{defense, attack} {
			c.Small.Draw(c.Picture, image.Pt(row.Max.X-i*c.Px(54)-c.Small.Width(figure), row.Min.Y), ink, figure)
		}
	}
	beside := func(content func(*ui.Column)) {
		c.Free.Max.X -= c.Px(96)
		content(c)
		c.Free.Max.X += c.Px(96)
	}
	supply, ink := "", ui.Muted
	if f := t.session.View().Fitness(t.identified(units)); f.Applies {
		if supply = fmt.Sprint("Supply ×", f.Supply); f.Supply < scenario.One {
			ink = ui.Bad
		}
	}
	figures(ui.Faint, "attack", "defense")
	beside(func(c *ui.Column) { c.Line(c.Small, ink, supply) })
	for _, class := range sortedInto(units, func(u *engine.Unit) []int { return []int{t.classOf(u)} }) {
		might, label := t.session.MightOf(class), "Unidentified"
		if !class[0].IsContact() {
			label = classWords[t.classOf(class[0])].title
			figures(ui.Text, strconv.Itoa(might.Attack), strconv.Itoa(might.Defense))
		}
		if named {
			label = t.muster(class)
		}
		beside(func(c *ui.Column) { c.Paragraph(c.Small, ui.Text, label) })
	}
}

// classOf puts a contact after every class.
func (t *Table) classOf(u *engine.Unit) int {
	if u.IsContact() {
		return len(classWords)
	}
	return int(t.typeOf(u).Class)
}

// identified gives one of some units that is no contact, or else one that is nobody's.
func (t *Table) identified(units []*engine.Unit) *engine.Unit {
	if i := slices.IndexFunc(units, func(u *engine.Unit) bool { return !u.IsContact() }); i >= 0 {
		return units[i]
	}
	return &engine.Unit{Force: scenario.Nobody}
}
