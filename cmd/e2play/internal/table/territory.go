package table

import (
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
			back := "and Ctrl+Z takes it back"
			if t.guest != nil {
				back = "for good"
			}
			c.Paragraph(c.Small, ui.Faint, "A click or Enter buys one, "+back+". New units move from the next turn.")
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
		w.picture = func(c *ui.Canvas, r image.Rectangle) { t.drawType(c, r, territory.Owner, unitType) }
		wares = append(wares, w)
	}
	installation := func(which int, title, facts string, key ui.Key, mark func(*image.RGBA, image.Rectangle, draw.Color)) {
		if economy.Installation(which).Most > 0 {
			wares = append(wares, ware{
				command: engine.Command{Kind: engine.Construct, At: at, Type: scenario.InstallationNames()[which]}, title: title, facts: facts, key: key,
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

// territoryTip tells what all know of a territory.
func (t *Table) territoryTip(territory engine.Territory) (lines tip) {
	s := t.session.View().Scenario()
	facts := []string{fmt.Sprint("Value ", territory.Value)}
	if factories := territory.Works[scenario.Factories]; factories > 0 {
		facts = append(facts, strings.Replace(phrase.Count(factories, "factory"), "ys", "ies", 1))
	}
	if guns := territory.Works[scenario.Guns]; guns > 0 {
		facts = append(facts, phrase.Count(guns, "gun"))
	}
	if territory.Capital && territory.Founder != scenario.Nobody {
		facts = append(facts, "capital of "+s.Forces[territory.Founder].Title)
	}
	lines.add(ui.Muted, "%s", strings.Join(facts, ", "))
	if lit := t.stage.inSight; lit != nil && len(t.stage.stacks[territory.At]) == 0 && !lit[t.session.View().Map().Index(territory.At)] {
		lines.add(ui.Muted, "Whatever defends it is out of sight, and a march there fights it.")
	}
	return lines
}
