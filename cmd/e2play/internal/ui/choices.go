package ui

import (
	"image"

	"e2/cmd/internal/draw"
)

func middleOf(r image.Rectangle) draw.Point {
	return draw.Pt(float64(r.Min.X+r.Max.X)/2, float64(r.Min.Y+r.Max.Y)/2)
}

// stroke joins points that are given in sizes for Px from a centre.
func (c *Canvas) stroke(centre draw.Point, ink draw.Color, points ...draw.Point) {
	for i := range points {
		points[i] = centre.Plus(points[i].Times(c.scale))
	}
	draw.Line(c.Picture, 1.8*c.scale, ink, points...)
}

func (c *Canvas) tick(centre draw.Point, ink draw.Color) {
	c.stroke(centre, ink, draw.Pt(-4, 0), draw.Pt(-1, 3), draw.Pt(4, -3.5))
}

// chevron points down, or up for a direction of -1.
func (c *Canvas) chevron(centre draw.Point, direction float64, ink draw.Color) {
	c.stroke(centre, ink, draw.Pt(-4, -2*direction), draw.Pt(0, 2*direction), draw.Pt(4, -2*direction))
}

// Checkbox turns something on or off.
func (c *Canvas) Checkbox(r image.Rectangle, label string, on bool, set func(bool)) {
	side := c.Px(18)
	box := image.Rect(0, 0, side, side).Add(image.Pt(r.Min.X+c.Px(4), r.Min.Y+(r.Dy()-side)/2))
	if on {
		draw.Box(c.Picture, box, c.radius(), c.lit(r, Accent))
		c.tick(middleOf(box), draw.Ink)
	} else {
		draw.Box(c.Picture, box, c.radius(), c.lit(r, Backdrop))
		c.outline(box, Faint)
	}
	c.Label(c.padded(r, 32, 0), c.Body, Text, label)
	it := pressable(label, func() { set(!on) })
	press := it.key
	it.key = func(key Key) bool { return key == "Space" && press(key) }
	c.add(Spot{Bounds: r}, it)
}

// Tickbox is a small checkbox for so many things, of which some are on. It turns all on, unless they are already.
func (c *Canvas) Tickbox(r image.Rectangle, label string, on, all int, set func(bool)) {
	side := c.Px(16)
	box := image.Rect(0, 0, side, side).Add(image.Pt(r.Min.X, r.Min.Y+(r.Dy()-side)/2))
	if on == all {
		draw.Box(c.Picture, box, c.radius(), c.lit(r, Accent))
		c.tick(middleOf(box), draw.Ink)
	} else {
		draw.Box(c.Picture, box, c.radius(), c.lit(r, Backdrop))
		if c.outline(box, Faint); on > 0 {
			draw.Box(c.Picture, box.Inset(c.Px(4)), c.scale, Accent)
		}
	}
	c.addPart(r, label, func() { set(on < all) })
}

// Chip is a button for one sign. The label names it for Find.
func (c *Canvas) Chip(r image.Rectangle, sign, label string, do func()) {
	draw.Box(c.Picture, r, c.radius(), c.lit(r, Raised))
	c.Strong.Draw(c.Picture, c.Strong.Centred(r, sign), Text, sign)
	c.addPart(r, label, do)
}

// stepping lets the left and right arrows move among so many choices.
func stepping(count, chosen int, choose func(int)) func(Key) bool {
	return func(key Key) bool {
		step := map[Key]int{"Left": -1, "Right": 1}[key]
		if next := chosen + step; step != 0 && next >= 0 && next < count {
			choose(next)
		}
		return step != 0
	}
}

func (c *Canvas) addPart(r image.Rectangle, label string, do func()) {
	c.add(Spot{Bounds: r}, &control{label: label, press: func(image.Point, bool) { do() }})
}

// shares cuts a row into a part for each label, with the spare width shared equally.
func shares(r image.Rectangle, font draw.Font, labels []string) (parts []image.Rectangle) {
	spare := r.Dx()
	for _, label := range labels {
		spare -= font.Width(label)
	}
	part := r
	for i, label := range labels {
		part.Max.X = part.Min.X + font.Width(label) + spare*(i+1)/len(labels) - spare*i/len(labels)
		parts = append(parts, part)
		part.Min.X = part.Max.X
	}
	return parts
}

// Segmented is a choice among a few, which all show.
func (c *Canvas) Segmented(r image.Rectangle, labels []string, chosen int, choose func(int)) {
	draw.Box(c.Picture, r, c.radius(), Backdrop)
	c.outline(r, Raised)
	c.add(Spot{Bounds: r}, &control{key: stepping(len(labels), chosen, choose)})
	for i, part := range shares(r.Inset(c.Px(3)), c.Small, labels) {
		ink := Muted
		if i == chosen {
			ink = Text
			draw.Box(c.Picture, part, c.radius(), draw.Mix(Raised, Accent, 0.25))
			c.outline(part, Accent)
		} else if c.Hovered(part) {
			draw.Box(c.Picture, part, c.radius(), Raised)
		}
		c.Centred(part, c.Small, ink, labels[i])
		c.addPart(part, labels[i], func() { choose(i) })
	}
}

// Tabs is a row of headings, one of which is open.
func (c *Canvas) Tabs(r image.Rectangle, labels []string, chosen int, choose func(int)) {
	draw.Fill(c.Picture, image.Rect(r.Min.X, r.Max.Y-c.Px(1), r.Max.X, r.Max.Y), Edge)
	wanted := 0
	for _, label := range labels {
		wanted += c.Body.Width(label) + c.Px(28)
	}
	r.Max.X = min(r.Max.X, r.Min.X+wanted)
	c.add(Spot{Bounds: r}, &control{key: stepping(len(labels), chosen, choose)})
	for i, part := range shares(r, c.Body, labels) {
		ink := Muted
		if i == chosen {
			ink = Accent
			draw.Fill(c.Picture, image.Rect(part.Min.X, r.Max.Y-c.Px(3), part.Max.X, r.Max.Y), Accent)
		} else if c.Hovered(part) {
			ink = Text
		}
		c.Centred(part, c.Body, ink, labels[i])
		c.addPart(part, labels[i], func() { choose(i) })
	}
}

// DropDown is a choice among many, which come up in a menu.
func (c *Canvas) DropDown(r image.Rectangle, labels []string, chosen int, choose func(int)) {
	draw.Box(c.Picture, r, c.radius(), c.lit(r, Raised))
	shown := ""
	if chosen >= 0 && chosen < len(labels) {
		shown = labels[chosen]
	}
	c.Label(c.padded(r, 10, 28), c.Body, Text, shown)
	c.chevron(draw.Pt(float64(r.Max.X-c.Px(15)), middleOf(r).Y), 1, Muted)
	it := pressable("", func() {
		var items []Item
		for i, label := range labels {
			items = append(items, Item{Label: label, Ticked: i == chosen, Do: func() { choose(i) }})
		}
		c.desk.menu = &openMenu{anchor: r, items: items, current: chosen}
	})
	c.add(Spot{Bounds: r}, it)
	it.label = shown // set late, so that the focus outlasts a new choice
}

// Range is the values of a slider.
type Range struct{ Least, Most, Step int }

// Slider picks a number. The caption, if any, stands at its right.
func (c *Canvas) Slider(r image.Rectangle, within Range, value int, caption string, set func(int)) {
	if caption != "" {
		room := max(c.Px(52), c.Small.Width(caption)+c.Px(8))
		c.Small.Draw(c.Picture, image.Pt(r.Max.X-c.Small.Width(caption), c.Small.Centred(r, "").Y), Text, caption)
		r.Max.X -= room
	}
	step, span := max(within.Step, 1), max(within.Most-within.Least, 1)
	limited := func(v int) int { return min(max(v, within.Least), within.Most) }
	track := c.padded(r, 10, 10)
	track.Min.Y = r.Min.Y + (r.Dy()-c.Px(6))/2
	track.Max.Y = track.Min.Y + c.Px(6)
	filled := track
	filled.Max.X = track.Min.X + track.Dx()*(limited(value)-within.Least)/span
	draw.Box(c.Picture, track, float64(c.Px(3)), Edge)
	draw.Box(c.Picture, filled, float64(c.Px(3)), Accent)
	draw.Disc(c.Picture, draw.Pt(float64(filled.Max.X), middleOf(track).Y), 8*c.scale, c.lit(r, Text))
	last := value
	change := func(v int) {
		if v = limited(v); v != last {
			last = v
			set(v)
		}
	}
	drag := func(at image.Point) {
		steps := float64(at.X-track.Min.X) / float64(max(track.Dx(), 1)) * float64(span) / float64(step)
		change(within.Least + step*int(steps+0.5))
	}
	it := &control{press: func(at image.Point, _ bool) { drag(at) }, drag: drag, key: func(key Key) bool {
		to, moves := map[Key]int{"Left": last - step, "Right": last + step, "Home": within.Least, "End": within.Most}[key]
		if moves {
			change(to)
		}
		return moves
	}}
	c.add(Spot{Bounds: r}, it)
	it.label = caption
}
