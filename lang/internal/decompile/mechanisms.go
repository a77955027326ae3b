package decompile

import (
	"cmp"

	"e2/engine/scenario"
	"e2/lang/internal/schema"
)

func (w *writer) mechanisms(t *scenario.Technology) {
	w.line(when(t.LevelDiagonals, "level_diagonals"))
	if c := t.Cities; c != nil {
		in, garrison := schema.Technology.Word("cities").Block, ""
		if c.Garrison != "" {
			garrison = "garrison " + w.name(c.Garrison)
		}
		w.line("cities", braced(garrison, setting(in, "repair", whole(c.Repair)), setting(in, "sight", c.Sight.String()), when(c.Overflight, "overflight")))
	}
	w.economy(t.Economy)
	if s := t.Stacks; s != nil {
		w.line("stacks", braced(when(s.Merge, "merge"), when(s.Layers, "layers")))
	}
	w.line(when(t.Wake != 0, "wake", wakeReasons(t.Wake)))
}

func wakeReasons(reasons scenario.WakeReasons) string {
	var names []string
	for bit, name := range scenario.WakeNames() {
		names = append(names, when(reasons&(1<<bit) != 0, name))
	}
	return cmp.Or(phrase(names...), "none")
}

func wrap(m *scenario.Map) string {
	return when(m.WrapX || m.WrapY, "wrap", cmp.Or(when(!m.WrapY, "east_west"), when(!m.WrapX, "north_south"), "both"))
}

func (w *writer) unitMechanisms(u *typeWriter) []string {
	build, hold := "0", "0"
	if b := u.Build; b != nil {
		build = phrase(whole(b.Turns), when(b.First != b.Turns, "first", whole(b.First)))
	}
	if u.Hold != nil {
		hold = phrase(whole(u.Hold.Units), phrase(spellAll(u.Hold.Types, w.name)...))
	}
	return append([]string{
		u.plain("sight", u.Sight.String()), u.plain("crippled_speed", whole(u.CrippledSpeed)), u.flag("captures", u.Captures), u.flag("bombards", u.Bombards),
		u.duel(), u.setting("carries", hold, "0"), u.fuel(), u.missile(), u.setting("build", build, "0"),
	}, u.economy()...)
}

func (u *typeWriter) duel() string {
	d := u.Duelist
	if d == nil {
		return ""
	}
	block := braced(
		u.plain("duel.attack", d.Attack.String()), u.plain("duel.defense", d.Defense.String()),
		u.plain("duel.bombarded", d.Bombarded.String()), u.plain("duel.damage", whole(d.Damage)),
	)
	if block == "" && u.written["duel"] == "" {
		block = "{ damage 1 }" // an empty one would give it no figures
	}
	u.written["duel"] = "yes"
	return when(block != "", "duel", block)
}

func (u *typeWriter) fuel() string {
	tank := cmp.Or(u.Fuel, &u.dormant)
	gained, hover, lands := u.setting("fuel", whole(tank.Steps), "0") != "", "", ""
	if u.Fuel != nil || u.settles("fuel.hover") {
		hover = u.plain("fuel.hover", whole(tank.Hover))
	}
	if u.Fuel != nil || u.settles("fuel.lands") {
		lands = u.flag("fuel.lands", tank.Lands)
	}
	return when(gained || hover+lands != "", "fuel", whole(tank.Steps), braced(hover, lands))
}

// settles tells whether a setting can be the type's own, and not an ancestor's.
func (u *typeWriter) settles(path string) bool {
	return u.Parent == "" || u.spelled.has("unit", u.Name, path)
}

// passFuelUp gives what a type has inherited through `fuel 0 { ... }` back to the ancestor that said so.
func passFuelUp(writers map[string]*typeWriter, heir *typeWriter) {
	origin := func(path string) *scenario.Fuel {
		u := heir
		for !u.settles(path) {
			u = writers[u.Parent]
		}
		return &u.dormant
	}
	if heir.Fuel != nil && len(heir.spelled) > 0 {
		origin("fuel.hover").Hover, origin("fuel.lands").Lands = heir.Fuel.Hover, heir.Fuel.Lands
	}
}

func (u *typeWriter) missile() string {
	if u.Missile == nil {
		return ""
	}
	gained, block := u.setting("missile", "yes", "") != "", braced(u.plain("missile.blast", u.Missile.Blast.String()))
	return when(gained || block != "", "missile", block)
}

func (b *battleWriter) production() {
	for _, city := range b.s.Production {
		b.line("build", b.location(city.At), b.name(b.s.Technology.Types[city.Type].Name))
	}
}
