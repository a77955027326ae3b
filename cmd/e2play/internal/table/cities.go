package table

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

// cities are those of the side that its commander at this table directs.
func (t *Table) cities() (all []scenario.Location) {
	for _, city := range t.session.View().Cities() {
		if t.session.Directs(city.At) {
			all = append(all, city.At)
		}
	}
	return all
}

// nearestCity goes by the location pointed at, or else by the selected unit or the middle of the view.
func (t *Table) nearestCity() (at scenario.Location, found bool) {
	from, m, cities := t.pointer.over, t.session.View().Map(), t.cities()
	if len(cities) == 0 {
		t.notes.say(t.now, ui.Text, "You have no city.")
		return at, false
	}
	if u := t.unit(); from == scenario.Nowhere() && u != nil {
		from = u.At
	} else if from == scenario.Nowhere() {
		from = t.camera.inMiddle()
	}
	return slices.MinFunc(cities, func(a, b scenario.Location) int { return cmp.Compare(m.Distance(from, a), m.Distance(from, b)) }), true
}

func (t *Table) openNearestCity() {
	if at, found := t.nearestCity(); found {
		t.openCity(at)
	}
}

func (t *Table) startFlightPath() {
	if t.tool == flightPath {
		t.pickTool("")
	} else if at, found := t.nearestCity(); found {
		t.layFlightPath(at)
	}
}

func (t *Table) layFlightPath(from scenario.Location) {
	t.pickTool(flightPath)
	t.airfield, t.stale = from, true
}

// openCity asks what a city is to build. Its dialog has some more buttons, if they are given.
func (t *Table) openCity(at scenario.Location, more ...ui.Choice) {
	view := t.session.View()
	if !t.session.Directs(at) {
		return
	}
	if t.hasEconomy() {
		t.openTerritory(at, more...)
		return
	}
	city, _ := view.CityAt(at)
	var types []int
	for unitType := range t.technology().Types {
		if view.CanBuild(at, unitType) {
			types = append(types, unitType)
		}
	}
	if len(types) == 0 {
		return
	}
	t.camera.reveal(at)
	// A reload may replace the game, and a time limit end the turn, while the dialog is open.
	s, owner := view.Scenario(), view.Controller(at)
	turns := make([]int, len(types))
	for row, unitType := range types {
		turns[row] = view.TurnsToBuild(city, unitType)
	}
	dialog, list := &ui.Dialog{Title: "Production in " + t.session.Spot(at), Width: 720}, &ui.List{Chosen: max(slices.Index(types, city.Type), 0)}
	build := func(row int) {
		if t.stale = true; types[row] != city.Type {
			t.order(engine.Command{Kind: engine.Build, At: at, Type: s.Technology.Types[types[row]].Name})
		}
	}
	rows := ui.Rows{
		Count: len(types), Height: productionRow, OpensOnClick: true,
		Label: func(row int) string { return typeTitle(&s.Technology.Types[types[row]]) },
		Open: func(row int) {
			t.desk.Close(dialog)
			build(row)
		},
		Draw: func(c *ui.Canvas, r image.Rectangle, row int) {
			t.drawProduct(c, r, s, &engine.Unit{Type: types[row], Force: owner}, turns[row], types[row] == city.Type)
		},
	}
	note := "The first unit of a type takes longer, and a change loses the work done."
	if !view.Map().IsCoast(at) && t.hasType(func(kind scenario.UnitType) bool { return kind.Class == scenario.Sea && kind.Build != nil }) {
		note += " Ships are built only on the coast."
	}
	room := max((t.canvas.Picture.Rect.Dy()-t.canvas.Px(220))/t.canvas.Px(productionRow), 3)
	dialog.Content = func(c *ui.Column) {
		side := c.Px(208)
		strip := c.Beside(side+c.Px(16), func(c *ui.Column) {
			list.Draw(c.Canvas, c.Take(max(min(len(types), room), 8)*c.Px(productionRow)), rows)
		})
		strip.Max.X = strip.Min.X + side
		aside := c.Column(strip)
		t.drawSurroundings(c.Canvas, aside.Take(side), at)
		aside.Gap(8)
		aside.Paragraph(c.Small, ui.Muted, note)
	}
	dialog.Buttons = append(more, ui.Choice{Label: "Close", Key: "Esc"},
		ui.Choice{Label: "Build", Key: "Enter", Look: ui.Foremost, Do: func() { build(list.Chosen) }})
	t.desk.Open(dialog)
}

// clickCity offers to bring the selected unit as well, since the click may have meant that.
func (t *Table) clickCity(at scenario.Location) {
	var more []ui.Choice
	if u := t.unit(); u != nil {
		if command := t.aimed(u, move, at); t.session.Check(command) == nil {
			who := u.Name
			if len(t.group()) > 1 && t.hasStacks() {
				who = "the selection"
			}
			more = append(more, ui.Choice{Label: "Bring " + who + " here", Key: "M", Do: func() { t.orderAll(command) }})
		}
	}
	t.openCity(at, more...)
}

// drawSurroundings shows the map around a city, which its dialog may hide.
func (t *Table) drawSurroundings(c *ui.Canvas, r image.Rectangle, at scenario.Location) {
	if r.Overlaps(c.Picture.Rect) {
		t.drawMap(c, &camera{area: r, scale: t.camera.scale, m: t.session.View().Map(), focus: draw.MiddleOf(t.session.View().Map().Layout, at), zoom: readableZoom})
		draw.Frame(c.Picture, r, 0, float64(c.Px(1)), ui.Edge)
	}
}

const productionRow = 40

func typeTitle(kind *scenario.UnitType) string { return titleOr(kind.Title, kind.Name) }

func (t *Table) drawProduct(c *ui.Canvas, r image.Rectangle, s *scenario.Scenario, u *engine.Unit, turns int, current bool) {
	kind := &s.Technology.Types[u.Type]
	counter := draw.CounterOf(s, u)
	counter.Strength = 0
	t.counters.Draw(c.Picture, image.Rect(0, 0, c.Px(36), c.Px(36)).Add(r.Min.Add(image.Pt(c.Px(10), c.Px(2)))), counter)
	column := c.Column(image.Rect(r.Min.X+c.Px(56), r.Min.Y+c.Px(1), r.Max.X-c.Px(10), r.Max.Y))
	column.Pair(c.Strong, ui.Text, typeTitle(kind), ui.Accent, phrase.Count(turns, "turn"))
	state := ""
	if current {
		state = "being built"
	}
	column.Pair(c.Small, ui.Muted, traitsOf(kind), ui.Good, state)
}

// traitsOf tells in a line what a type is good for.
func traitsOf(kind *scenario.UnitType) string {
	traits := []string{fmt.Sprint("Speed ", kind.Speed), fmt.Sprint("strength ", kind.Strength)}
	if damage := kind.Duelling().Damage; damage > 1 {
		traits = append(traits, fmt.Sprint("hits for ", damage))
	}
	if kind.Fuel != nil {
		traits = append(traits, fmt.Sprint("fuel ", kind.Fuel.Steps))
	}
	if kind.Sight > 0 {
		traits = append(traits, fmt.Sprint("sight ", kind.Sight))
	}
	if kind.Missile != nil && kind.Missile.Blast > 0 {
		traits = append(traits, fmt.Sprint("blast ", kind.Missile.Blast))
	}
	if kind.Hold != nil {
		traits = append(traits, fmt.Sprintf("carries %d (%s)", kind.Hold.Units, strings.ReplaceAll(strings.Join(kind.Hold.Types, ", "), "_", " ")))
	}
	if kind.Captures {
		traits = append(traits, "takes cities")
	}
	return strings.Join(traits, ", ")
}

// cityItems are for the context menu.
func (t *Table) cityItems(at scenario.Location) []ui.Item {
	if !t.session.Directs(at) {
		return nil
	}
	items := []ui.Item{{Label: t.binding(production).Label, Do: func() { t.openCity(at) }}}
	if commandFor(flightPath).shownOn(t) {
		items = append(items, ui.Item{Label: "Flight path from here", Do: func() { t.layFlightPath(at) }})
	}
	return items
}

func (t *Table) cityTip() (lines tip) {
	view, at := t.session.View(), t.pointer.over
	if !view.Map().Contains(at) || !view.IsCity(at) {
		return nil
	}
	owner := "neutral"
	if force := view.Controller(at); force != scenario.Nobody {
		owner = view.Scenario().Forces[force].Title
	}
	lines.add(ui.Text, "%s: %s", t.session.Spot(at), owner)
	if territory, is := view.TerritoryAt(at); is {
		lines = append(lines, t.territoryTip(territory)...)
	}
	city, ours := view.CityAt(at)
	if ours && city.Type >= 0 {
		lines.add(ui.Accent, "%s in %s", typeTitle(&t.technology().Types[city.Type]), phrase.Count(view.TurnsToBuild(city, city.Type), "turn"))
	}
	if ours && city.FlightPath != nil {
		lines.add(laterInk, "Flight path to %s", t.session.Spot(*city.FlightPath))
	}
	return lines
}

// Holdings take the place of a side's score in a game that goes by cities.
func (t *Table) Holdings(side int) string {
	view, count := t.session.View(), 0
	for _, at := range t.stage.cities {
		if view.SideAt(at) == side {
			count++
		}
	}
	switch {
	case view.HasResigned(side):
		return "out"
	case side != view.Side() && t.technology().Rules.Exploration && !view.Over():
		return fmt.Sprint(count, " known")
	case count == 1:
		return "1 city"
	}
	return fmt.Sprint(count, " cities")
}

func knownCities(view *engine.View) (cities []scenario.Location) {
	if view.Scenario().Technology.Cities == nil {
		return nil
	}
	for at := range view.Map().Bounds().Locations() {
		if view.IsCity(at) {
			cities = append(cities, at)
		}
	}
	return cities
}

// shownOwner keeps a city in its old colour until its fall has been shown.
func (t *Table) shownOwner(at scenario.Location) int {
	for _, e := range t.stage.script {
		if e.Kind == engine.CityTaken && e.At == at {
			return e.Amount
		}
	}
	return t.session.View().Controller(at)
}

// drawFlightPaths dots a line from each city that has one, and to the cursor while one is being laid.
func (t *Table) drawFlightPaths(v draw.Viewport) {
	dot := func(from, to scenario.Location, ink draw.Color) {
		start, end, width := v.Centre(from), v.Centre(beyond(v.Map, from, to)), 1+float64(v.Cell)/24
		drawSights(v, start, end, width+2, draw.Fade(draw.Ink, 0.6))
		drawSights(v, start, end, width, ink)
	}
	for _, city := range t.session.View().Cities() {
		if city.FlightPath != nil {
			dot(city.At, *city.FlightPath, laterInk)
		}
	}
	if t.tool == flightPath && t.pointer.over != scenario.Nowhere() {
		dot(t.airfield, t.pointer.over, thisTurnInk)
	}
}
