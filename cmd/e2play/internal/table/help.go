package table

import (
	"cmp"
	"slices"
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

const showKeys ui.Action = "keys"

func init() {
	Register(
		Command{Binding: bind(showHelp, "How to play", "The game in a page", "F1"), Menu: HelpMenu, Do: func(t *Table) { t.openHelp(0) }, OverSheets: true},
		Command{Binding: bind(showKeys, "Keys", "This list", "Shift+F1"), Menu: HelpMenu, Do: func(t *Table) { t.openHelp(1) }, OverSheets: true},
	)
}

type lesson struct {
	pictogram   ui.Action
	title, text string
}

var conquestLessons = []lesson{
	{production, "Take every city", "Each city builds one type of unit; click it to choose which. Attack a neutral or an enemy city with an army to make it yours."},
	{move, "Move", "Each unit that needs an order is selected in turn. Click where it should go, or step with the keypad. H skips it, and E ends the turn."},
	{explore, "Send units on errands", "A unit can explore, head one way, patrol or stand sentry by itself. It wakes when it sights something."},
	{advisor, "Fight", "Click an enemy to attack it. Point at it first to see your chances."},
	{load, "Cross the sea", "Build a transport on the coast. Load calls the armies near it aboard, and Unload wakes them at the other shore."},
	{flightPath, "Mind the fuel", "An aircraft can get home from anywhere within the orange line. Cities and carriers refuel it."},
}

// stackLessons are each left out where the game lacks the command whose pictogram they have.
var stackLessons = []lesson{
	{move, "Move stacks", "A click selects all of a stack that can act, and the next sends it off. Shift+click or a drag joins another stack. Space goes to the next, and E ends the turn."},
	{wholeStack, "Split them", "In the panel, tick types, or take one more or less. Shift+1, 2 and 3 take or leave the land units, ships and aircraft; with Ctrl they select that class alone."},
	{strike, "Fight", "Point at an enemy for the odds, and click to attack. Where a move would pass it by, as aircraft pass over troops, Shift+A and a click attacks."},
	{load, "Cross the sea", "Bring troops and transports to one coastal zone, which is sandy and has small waves, and load. Unloading against an enemy is a fight to the end."},
	{bomb, "Raid, and come home", "Fly over an enemy territory and bomb it. Aircraft must end the turn at a green ring, which they can reach from within the orange line."},
	{research, "Spend", "Territories pay at the start of your turn, and units that moved cost upkeep. Click a territory of yours twice to buy. Move first: a new unit stops others of its type."},
}

var battleLessons = []lesson{
	{guard, "Win on points", "Hold the flagged objectives and destroy enemy units. The briefing tells what each is worth, and when the game ends."},
	{move, "Move", "Click a unit, then where it should go, or drag it there. The pale area is within reach. A yellow path is walked in this turn and a blue one later; the numbers are turns."},
	{fire, "Fight", "Click an enemy to attack it, or to fire if it is in range. Both sides lose strength in an attack. A beaten defender retreats, and a unit that breaks takes no orders until it rallies."},
	{advisor, "Weigh the odds", "Point at an enemy to see the likely losses. The combat advisor shows each factor: unit types, ground, edges, trenches, weather, supply and fatigue."},
	{wholeStack, "Give other orders", "Right-click a unit or a location, or use the toolbar. Click a stack again for its other unit. An order stands from turn to turn until it is done."},
	{undo, "Change your mind", "Undo takes back orders until one leads to a sighting, a fight or an event. In parallel play orders wait in a queue, and all run when the turn ends."},
	{nextUnit, "End the turn", "Space goes to the next unit with no order, and E ends the turn. Drag the map to scroll it, and zoom with the wheel."},
}

func (t *Table) openHelp(page int) {
	t.desk.Open(&ui.Dialog{Title: "Help", Width: 720, Content: func(c *ui.Column) {
		c.Tabs(c.Take(c.RowHeight()), []string{"How to play", "Keys"}, page, func(to int) { page = to })
		if page == 0 {
			t.drawLessons(c)
		} else {
			t.drawKeys(c)
		}
	}})
}

func (t *Table) drawLessons(c *ui.Column) {
	lessons := battleLessons
	if t.hasCities() && t.technology().Combat.Duel {
		lessons = conquestLessons
	} else if t.hasStacks() {
		lessons = slices.DeleteFunc(slices.Clone(stackLessons), func(l lesson) bool { return !commandFor(l.pictogram).shownOn(t) })
	}
	for _, lesson := range lessons {
		if lesson.pictogram == undo && t.guest != nil {
			lesson = guestLesson
		}
		c.Gap(12)
		strip := c.Beside(c.Px(44), func(c *ui.Column) {
			c.Line(c.Strong, ui.Text, lesson.title)
			c.Paragraph(c.Small, ui.Muted, lesson.text)
		})
		strip.Min.Y += c.Px(4)
		strip.Max = strip.Min.Add(draw.Pt(1, 1).Times(float64(c.Px(26))).Round())
		pictograms[lesson.pictogram](pen{c.Picture, strip, ui.Accent})
	}
}

// keyRow is a line of the key list.
type keyRow struct{ section, keys, meaning string }

// directionKeys sum up the commands that come one to a direction.
var directionKeys = []keyRow{
	{"On the map", "Arrows", "Scroll"},
	{"On the map", "Keypad, Ctrl+arrows", "Step or attack in that direction; with a tool in hand, move the cursor"},
	{"On the map", "Shift+arrows", "Move the cursor, at which Enter acts as a click would"},
}

// keyRows lists every command that has a key and a hint, in the order of the menus.
func (t *Table) keyRows() []keyRow {
	rows, sorted := slices.Clone(directionKeys), slices.Clone(commands)
	if t.hasStacks() {
		rows = append(rows, keyRow{directionKeys[0].section, "Shift+click", "Move there, even where a click would select"})
	}
	slices.SortStableFunc(sorted, func(a, b Command) int {
		return cmp.Or(slices.Index(menuTitles, a.Menu)-slices.Index(menuTitles, b.Menu), a.Group-b.Group)
	})
	for _, command := range sorted {
		var keys []string
		for _, key := range command.Keys {
			keys = append(keys, string(key))
		}
		if meaning := cmp.Or(t.binding(command.Action).Hint, command.Label); keys != nil && meaning != "" && command.shownOn(t) {
			rows = append(rows, keyRow{cmp.Or(command.Menu, directionKeys[0].section), strings.Join(keys, ", "), meaning})
		}
	}
	return rows
}

func (t *Table) drawKeys(c *ui.Column) {
	rows, width := t.keyRows(), min(c.Px(230), c.Free.Dx()/2)
	for i, row := range rows {
		if i == 0 || row.section != rows[i-1].section {
			c.Gap(12)
			c.Line(c.Strong, ui.Text, row.section)
		}
		strip := c.Beside(width, func(c *ui.Column) { c.Paragraph(c.Small, ui.Muted, row.meaning) })
		c.Small.Draw(c.Picture, strip.Min, ui.Accent, c.Small.Shorten(row.keys, width-c.Px(8)))
	}
}
