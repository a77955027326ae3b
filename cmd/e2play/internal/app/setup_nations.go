package app

import (
	"fmt"
	"image"
	"slices"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// byNation tells a scenario in which each force has a turn, and so a row of its own in the setup.
func byNation(s *scenario.Scenario) bool { return len(s.TurnOrder) > 0 }

// percents cuts a row from one percentage of its width to another.
func percents(row image.Rectangle, from, to int) image.Rectangle {
	return image.Rect(row.Min.X+row.Dx()*from/100, row.Min.Y, row.Min.X+row.Dx()*to/100, row.Max.Y)
}

// forceLabel writes a force's title after a patch of its colour.
func forceLabel(c *ui.Canvas, r image.Rectangle, ink draw.Color, force scenario.Force) {
	swatch := image.Rect(0, 0, c.Px(10), c.Px(10)).Add(image.Pt(r.Min.X+c.Px(18), r.Min.Y+(r.Dy()-c.Px(10))/2))
	draw.Box(c.Picture, swatch, float64(c.Px(2)), draw.RGB(force.Color))
	r.Min.X = swatch.Max.X + c.Px(8)
	c.Label(r, c.Body, ink, force.Title)
}

// turnOrder says in what order the nations move.
func turnOrder(s *scenario.Scenario) string {
	var titles []string
	for _, force := range s.TurnOrder {
		titles = append(titles, s.Forces[force].Title)
	}
	return "Nations move in the order " + phrase.And(titles) + ". One person can play several of a side, under one name."
}

// drawAlliance has a row for each nation, under one that seats them all alike.
func (s *setupScreen) drawAlliance(c *ui.Column, side int) {
	from := s.scenario()
	chairs, head := s.roster.of(from.Sides[side].Name), c.Take(c.RowHeight())
	c.Column(percents(head, 0, 29).Add(image.Pt(0, (head.Dy()-c.Strong.LineHeight())/2))).Keyed(draw.SideColor(from, side), func(c *ui.Column) {
		c.Line(c.Strong, ui.Text, from.Sides[side].Title)
	})
	if len(chairs) > 1 {
		for i, label := range []string{"Play all", "Play none"} {
			c.Push(percents(head, 30+21*i, 50+21*i).Inset(c.Px(2)), ui.Binding{Label: label}, ui.Ready, func() {
				for _, chair := range chairs {
					if computer := i == 1; chair.Computer != computer {
						chair.become(i * usualKind)
					}
				}
				s.arrange()
			})
		}
	}
	economy := from.Technology.Economy != nil
	if economy {
		caption := fmt.Sprintf("Industry (a win: %+d)", s.allianceScore(side))
		c.Label(percents(head, 73, 100), c.Small, ui.Muted, caption)
		c.Claim(ui.Spot{Bounds: percents(head, 73, 100), Hint: "A victory enters the gallery with 100 × (the enemies' mean multiple − your own)"})
	}
	c.Gap(4)
	for i, force := range forcesOf(from, side) {
		row := c.Take(c.RowHeight())
		forceLabel(c.Canvas, percents(row, 0, 29), ui.Text, force)
		if s.drawCommander(c.Canvas, percents(row, 30, 71), chairs[i]); economy {
			s.drawIndustry(c.Canvas, percents(row, 72, 100), force)
		} else {
			drawHandicap(c.Canvas, percents(row, 72, 100), chairs[i])
		}
		c.Gap(4)
	}
}

func (s *setupScreen) multipleOf(force scenario.Force) scenario.Fixed {
	return engine.Setup{Industry: s.industry}.IndustryOf(force)
}

func (s *setupScreen) allianceScore(side int) int {
	var own, enemies []scenario.Fixed
	for _, force := range s.scenario().Forces {
		if force.Side == side {
			own = append(own, s.multipleOf(force))
		} else if !s.scenario().Sides[force.Side].Neutral {
			enemies = append(enemies, s.multipleOf(force))
		}
	}
	return store.AllianceScore(own, enemies)
}

// drawIndustry keeps only a multiple that differs from the scenario's, so that the others follow an edit.
func (s *setupScreen) drawIndustry(c *ui.Canvas, r image.Rectangle, force scenario.Force) {
	multiple, within := s.multipleOf(force), ui.Range{Most: int(scenario.Whole(scenario.MaxMultiple)), Step: int(scenario.One / 10)}
	c.Slider(r, within, int(multiple), fmt.Sprintf("× %d.%02d", multiple/scenario.One, multiple%scenario.One), func(chosen int) {
		if s.industry[force.Name] = scenario.Fixed(chosen); scenario.Fixed(chosen) == force.StartingMeans().Multiples[scenario.Industry] {
			delete(s.industry, force.Name)
		}
	})
}

// drawIndustries is for an economy whose sides move as wholes.
func (s *setupScreen) drawIndustries(c *ui.Column) {
	heading(c, "Industry")
	for _, side := range s.scenario().Rivals() {
		for _, force := range forcesOf(s.scenario(), side) {
			s.drawIndustry(c.Canvas, c.Field(force.Title), force)
		}
	}
}

var (
	visibilities       = []string{"Own", "Allied", "All"}
	visibilityMeanings = []string{
		"A nation sees only what its own units do.", "Allies see each other, and share what they sight.", "Every unit is seen, unless it hides.",
	}
)

func (s *setupScreen) drawVisibility(c *ui.Column) {
	usual := slices.Index(scenario.VisibilityNames(), s.scenario().Visibility.String())
	chosen := slices.Index(scenario.VisibilityNames(), s.visibility)
	if chosen < 0 {
		chosen = usual
	}
	c.Segmented(c.Field("Units in view"), visibilities, chosen, func(i int) {
		if s.visibility = scenario.VisibilityNames()[i]; i == usual {
			s.visibility = ""
		}
		s.arrange()
	})
	c.Label(c.Field(""), c.Small, ui.Muted, visibilityMeanings[chosen])
}
