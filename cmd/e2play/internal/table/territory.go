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

// ware is one line of a sheet of things to buy.
type ware struct {
	command      engine.Command
	title, facts string
	// warning is of what buying it would also do.
	warning string
	picture func(*ui.Canvas, image.Rectangle)
	// key buys it, and may be empty.
	key ui.Key
}

// shop is a sheet that stays open from one purchase to the next. Its wares are listed afresh for each frame.
type shop struct {
	dialog ui.Dialog
	list   ui.List
	wares  func() []ware
	// news tells of the last purchase or refusal.
	news note
}

const wareRow = 36

// openShop takes a dialog that has its title and its buttons, and an aside that may be nil.
func (t *Table) openShop(s *shop, aside func(*ui.Column)) {
	// A reload may replace the game while the sheet is open, and leave it with no wares.
	buy := func(row int) {
		if wares := s.wares(); row < len(wares) {
			s.list.Chosen, s.news = row, note{lines: []string{"Bought: " + wares[row].title + "."}, ink: ui.Good}
			if t.stale = true; !t.order(wares[row].command) {
				s.news, t.notes.toast = t.notes.toast, note{}
			}
		}
	}
	s.dialog.Keys = map[ui.Key]func(){"Ctrl+Z": func() {
		t.undo()
		if s.news, t.notes.toast = t.notes.toast, (note{}); s.news.lines == nil {
			s.news = note{lines: []string{"The purchase is taken back."}, ink: ui.Text}
		}
	}}
	for row, w := range s.wares() {
		if w.key != "" {
			s.dialog.Keys[w.key] = func() { buy(row) }
		}
	}
	s.dialog.Content = func(c *ui.Column) {
		wares, side := s.wares(), c.Px(208)
		room := max((t.canvas.Picture.Rect.Dy()-c.Px(220))/c.Px(wareRow), 3)
		strip := c.Beside(side+c.Px(16), func(c *ui.Column) {
			s.list.Draw(c.Canvas, c.Take(min(len(wares), room)*c.Px(wareRow)), ui.Rows{
				Count: len(wares), Height: wareRow, OpensOnClick: true, Open: buy,
				Label: func(row int) string { return wares[row].title },
				Draw:  func(c *ui.Canvas, r image.Rectangle, row int) { t.drawWare(c, r, wares[row]) },
			})
		})
		strip.Max.X = strip.Min.X + side
		left := c.Column(strip)
		aside(left)
		left.Gap(6)
		left.Paragraph(c.Small, s.news.ink, strings.Join(s.news.lines, " "))
		c.Free.Min.Y = max(c.Free.Min.Y, left.Free.Min.Y)
	}
	s.dialog.Buttons = append(s.dialog.Buttons, ui.Choice{Label: "Close", Key: "Esc", Look: ui.Foremost})
	t.notes.statement = false
	t.desk.Open(&s.dialog)
}

func (t *Table) drawWare(c *ui.Canvas, r image.Rectangle, w ware) {
	_, price, unavailable := t.session.View().Quote(w.command)
	ink, priceInk, remark, remarkInk := ui.Text, ui.Accent, w.warning, ui.Accent
	if err := t.session.Check(w.command); err != nil {
		ink, priceInk, remark, remarkInk = ui.Faint, ui.Faint, "too dear", ui.Faint
		if unavailable != nil || !t.session.YourTurn() {
			remark = t.shortRefusal(w.command, err)
		}
	}
	side := c.Px(30)
	w.picture(c, image.Rect(0, 0, side, side).Add(r.Min.Add(image.Pt(c.Px(10), c.Px(3)))))
	figure := image.Rect(r.Max.X-c.Px(44), r.Min.Y, r.Max.X-c.Px(4), r.Max.Y)
	if price > 0 {
		c.Centred(figure, c.Font(draw.Bold, 17), priceInk, fmt.Sprint(price))
	}
	column := c.Column(image.Rect(r.Min.X+c.Px(50), r.Min.Y, figure.Min.X-c.Px(6), r.Max.Y))
	if w.key != "" {
		c.Small.Draw(c.Picture, column.Free.Min.Add(image.Pt(c.Font(draw.Bold, 13).Width(w.title)+c.Px(8), 0)), priceInk, string(w.key))
	}
	top := column.Free
	column.Line(c.Font(draw.Bold, 13), ink, w.title)
	c.Column(top).Pair(c.Small, ink, "", remarkInk, remark)
	column.Line(c.Font(draw.Regular, 12), draw.Mix(ink, ui.Surface, 0.3), w.facts)
}

// shortRefusal leaves out of the engine's words what the sheet shows already.
func (t *Table) shortRefusal(command engine.Command, refusal error) string {
	text := refusal.Error()
	if _, needs, found := strings.Cut(text, " takes "); found {
		needs, _, _ = strings.Cut(needs, ",")
		return "needs " + needs
	}
	text, _, _ = strings.Cut(text, ", so ")
	at := fmt.Sprint(" at ", command.At)
	return strings.NewReplacer("the territory"+at+" ", "", "the city"+at+" ", "", at, "").Replace(text)
}

// openTerritory offers a territory's units, factories and guns.
func (t *Table) openTerritory(at scenario.Location, more ...ui.Choice) {
	t.camera.reveal(at)
	s := &shop{dialog: ui.Dialog{Title: t.session.Spot(at), Width: 820, Buttons: more}, wares: func() []ware { return t.waresAt(at) }}
	works := slices.DeleteFunc(t.cities(), func(other scenario.Location) bool {
		territory, _ := t.session.View().TerritoryAt(other)
		return other != at && territory.Works[scenario.Factories] == 0
	})
	if len(works) > 1 {
		next := works[(slices.Index(works, at)+1)%len(works)]
		s.dialog.Buttons = append(more, ui.Choice{Label: "Next factories", Key: "N", Do: func() { t.openCity(next) }})
	}
	s.dialog.Buttons = append(s.dialog.Buttons, ui.Choice{Label: "Research", Key: "R", Do: t.openResearch})
	t.openShop(s, func(c *ui.Column) {
		view := t.session.View()
		city, ours := view.CityAt(at)
		if territory, is := view.TerritoryAt(at); ours && is {
			t.drawSurroundings(c.Canvas, c.Take(c.Free.Dx()), at)
			c.Gap(8)
			t.drawStock(c, territory.Owner)
			c.Pair(c.Small, ui.Muted, "Value", ui.Text, fmt.Sprint(territory.Value))
			c.Pair(c.Small, ui.Muted, "Next yield", ui.Text, view.Yield(city).Income().String())
			c.Pair(c.Small, ui.Muted, "Factories free", ui.Text, fmt.Sprintf("%d of %d", max(territory.Works[scenario.Factories]-city.Bought, 0), territory.Works[scenario.Factories]))
			c.Pair(c.Small, ui.Muted, "Guns", ui.Text, fmt.Sprint(territory.Works[scenario.Guns]))
			c.Gap(6)
			c.Paragraph(c.Small, ui.Faint, "A click or Enter buys one, and Ctrl+Z takes it back. New units move from the next turn.")
		}
	})
}

func (t *Table) drawStock(c *ui.Column, force int) {
	c.Pair(c.Title, ui.Text, "Stock", ui.Accent, t.session.View().Account(force).Stock.String())
}

func (t *Table) waresAt(at scenario.Location) (wares []ware) {
	view, economy := t.session.View(), t.technology().Economy
	territory, is := view.TerritoryAt(at)
	if !is || territory.Owner == scenario.Nobody {
		return nil
	}
	for unitType := range t.technology().Types {
		kind := &t.technology().Types[unitType]
		if kind.Price == 0 || !view.Charts().CanStand(view.Map(), unitType, scenario.Standard, at) {
			continue
		}
		w := ware{command: engine.Command{Kind: engine.Buy, At: at, Type: kind.Name}, title: typeTitle(kind), facts: t.figuresOf(kind)}
		if stopped := t.session.StoppedBy(unitType, at); stopped > 0 {
			w.warning = fmt.Sprintf("stops the %d here that can still move", stopped)
		}
		counter := draw.CounterOf(view.Scenario(), &engine.Unit{Type: unitType, Force: territory.Owner})
		counter.Strength = 0
		w.picture = func(c *ui.Canvas, r image.Rectangle) { t.counters.Draw(c.Picture, r.Inset(-c.Px(2)), counter) }
		wares = append(wares, w)
	}
	installation := func(which int, title, facts string, key ui.Key, mark func(*image.RGBA, image.Rectangle, draw.Color)) {
		if economy.Installation(which).Most > 0 {
			wares = append(wares, ware{
				command: engine.Command{Kind: engine.Construct, At: at, Type: scenario.InstallationNames[which]}, title: title, facts: facts, key: key,
				picture: func(c *ui.Canvas, r image.Rectangle) { mark(c.Picture, r.Inset(c.Px(4)), ui.Muted) },
			})
		}
	}
	factories, guns := territory.Works[scenario.Factories]+1, territory.Works[scenario.Guns]+1
	installation(scenario.Factories, "Factory", fmt.Sprintf("Then %s a turn, at prices up to %d", phrase.Count(factories, "unit"), factories+1), "F", draw.FactoryMark)
	installation(scenario.Guns, "Anti-aircraft gun", fmt.Sprintf("Flak then hits each enemy aircraft %d%% of the time", min(guns*economy.FlakAccuracy, 100)), "G", draw.GunMark)
	return wares
}

// figuresOf is traitsOf for a type that is bought.
func (t *Table) figuresOf(kind *scenario.UnitType) string {
	if !t.technology().Combat.Volley {
		return traitsOf(kind)
	}
	figures := []string{fmt.Sprintf("Attack %d, defense %d, speed %d", kind.Attack, kind.Defense, kind.Speed)}
	if kind.Hold != nil {
		figures = append(figures, fmt.Sprint("carries ", kind.Hold.Units))
	}
	for _, trait := range []struct {
		has   bool
		words string
	}{
		{kind.Weight > 1, fmt.Sprint("weighs ", kind.Weight)}, {kind.Bombs > 0, "bombs"}, {kind.Bombards, "bombards"}, {kind.Sweeps > 0, "sweeps"},
		{kind.Stealthy, "hidden"}, {kind.FirstStrike, "strikes first"}, {kind.MustLand, "must land"},
	} {
		if trait.has {
			figures = append(figures, trait.words)
		}
	}
	return strings.Join(figures, ", ")
}

func (t *Table) openResearch() {
	force := t.purse()
	if force == scenario.Nobody {
		return
	}
	name := t.session.View().Scenario().Forces[force].Name
	now := func() int { return t.session.View().Scenario().ForceIndex(name) }
	t.openShop(&shop{dialog: ui.Dialog{Title: "Research", Width: 760}, wares: func() []ware { return t.researchOf(now()) }}, func(c *ui.Column) {
		t.drawStock(c, now())
		c.Paragraph(c.Small, ui.Faint, "The higher a multiple, the less it gains. A level multiplies the attack and the defense of all units of its class.")
	})
}

func (t *Table) researchOf(force int) (wares []ware) {
	view := t.session.View()
	if force == scenario.Nobody || !t.hasEconomy() {
		return nil
	}
	for which, multiple := range view.Nations[force].Multiples {
		better := t.technology().Economy.Improved(multiple)
		w := ware{
			command: engine.Command{Kind: engine.Improve, Type: scenario.MultipleNames[which], Force: view.Scenario().Forces[force].Name},
			title:   capitalized(scenario.MultipleNames[which]), key: ui.Key(fmt.Sprint(which + 1)),
			picture: func(c *ui.Canvas, r image.Rectangle) { draw.FactoryMark(c.Picture, r.Inset(c.Px(4)), ui.Muted) },
		}
		gain := fmt.Sprintf("%v more resources a turn", scenario.Fixed(view.Holdings(force))*(better-multiple))
		if which != scenario.Industry {
			own := unitsWhere(view.Friends(), func(u *engine.Unit) bool { return u.Force == force && t.classOf(u) == which })
			gain = fmt.Sprintf("%.1f%% stronger, for %s", 100*float64(better-multiple)/float64(max(multiple, 1)), phrase.Count(len(own), "unit"))
			w.title, w.picture = w.title+" level", t.emblemOf(force, scenario.Class(which))
		}
		w.facts = fmt.Sprintf("×%v to ×%v: %s", multiple, better, gain)
		wares = append(wares, w)
	}
	return wares
}

// emblemOf draws the first type of a class, if there is one.
func (t *Table) emblemOf(force int, class scenario.Class) func(*ui.Canvas, image.Rectangle) {
	return func(c *ui.Canvas, r image.Rectangle) {
		if unitType := slices.IndexFunc(t.technology().Types, func(kind scenario.UnitType) bool { return kind.Class == class }); unitType >= 0 {
			counter := draw.CounterOf(t.session.View().Scenario(), &engine.Unit{Type: unitType, Force: force})
			counter.Strength = 0
			t.counters.Draw(c.Picture, r.Inset(-c.Px(2)), counter)
		}
	}
}

// territoryTip tells what all know of a territory.
func (t *Table) territoryTip(territory engine.Territory) (lines tip) {
	s := t.session.View().Scenario()
	facts := []string{fmt.Sprint("Value ", territory.Value)}
	if factories := territory.Works[scenario.Factories]; factories > 0 {
		facts = append(facts, cmp.Or(map[int]string{1: "1 factory"}[factories], fmt.Sprint(factories, " factories")))
	}
	if guns := territory.Works[scenario.Guns]; guns > 0 {
		facts = append(facts, phrase.Count(guns, "gun"))
	}
	if territory.Capital && territory.Founder != scenario.Nobody {
		facts = append(facts, "capital of "+s.Forces[territory.Founder].Title)
	}
	lines.add(ui.Muted, "%s", strings.Join(facts, ", "))
	return lines
}
