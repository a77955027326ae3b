package table

import (
	"fmt"
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/engine"
	"e2/engine/scenario"
)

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
	for which, multiple := range view.Nations()[force].Multiples {
		better := t.technology().Economy.Improved(multiple)
		w := ware{
			command: engine.Command{Kind: engine.Improve, Type: scenario.MultipleNames()[which], Force: view.Scenario().Forces[force].Name},
			title:   capitalized(scenario.MultipleNames()[which]), key: ui.Key(fmt.Sprint(which + 1)),
			picture: func(c *ui.Canvas, r image.Rectangle) { draw.FactoryMark(c.Picture, r.Inset(c.Px(4)), ui.Muted) },
		}
		gain := fmt.Sprintf("+%v to each turn's income", scenario.Fixed(view.Holdings(force))*(better-multiple))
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
			t.drawType(c, r, force, unitType)
		}
	}
}
