package table

import (
	"image"
	"math"
	"slices"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/report"
	"e2/cmd/internal/session"
	"e2/engine/scenario"
)

const (
	chartsTab = "Charts"
	logTab    = "Log"
)

type reportTab struct {
	title, hint string
	key         ui.Key
	write       func(report.Game) page.Section
}

var reportTabs = []reportTab{
	{"Units", "Your units, and the enemy's in sight", "F3", report.Game.Units},
	{"Morale", "The units that have broken, or soon may", "Shift+F3", report.Game.Morale},
	{"Supply", "The units that are cut off, and the sources", "F4", report.Game.Supply},
	{"Victory", "The score, and where it comes from", "F5", report.Game.Victory},
	{"Weather", "The weather and the forecast", "F6", report.Game.Forecast},
	{"Scenario", "The forces, the objectives and the timetable", "F7", report.Game.Situation},
	{"Technology", "The rules and the unit types", "Shift+F7", report.Game.Technology},
	{"Map", "The terrain and the places", "Shift+F6", report.Game.Ground},
	{chartsTab, "The seven charts of movement, combat, fire and sighting", "F8", nil},
	{logTab, "All that your side has seen", "L", nil},
	{"Production", "What each of your cities builds or yields", "Shift+F4", report.Game.Production},
	{"Ships", "Your ships and what they carry", "Shift+F5", report.Game.Ships},
	{"War", "What has been built, destroyed and lost", "Shift+F8", report.Game.War},
}

// hasTab tells whether a report means anything in this game.
func (t *Table) hasTab(tab int) bool {
	tech := t.technology()
	switch reportTabs[tab].title {
	case "Morale":
		return tech.Rules.Morale
	case "Supply":
		return tech.Rules.Supply || tech.Economy != nil && tech.Economy.SupplyLoss > 0
	case "Production", "Ships", "War":
		return t.hasCities()
	}
	return true
}

// tabs are the indexes of the reports that this game has.
func (t *Table) tabs() (tabs []int) {
	for tab := range reportTabs {
		if t.hasTab(tab) {
			tabs = append(tabs, tab)
		}
	}
	return tabs
}

func init() {
	for i, tab := range reportTabs {
		binding := bind(ui.Action("report on "+tab.title), tab.title, tab.hint, tab.key)
		if tab.title == logTab {
			binding.Action = showLog
		}
		shown := func(t *Table) bool { return t.hasTab(i) }
		Register(Command{Binding: binding, Menu: ReportsMenu, Group: 1 + i/5 + i/9, Shown: shown, Do: func(t *Table) {
			t.reports.open, t.reports.tab = !t.reports.open || t.reports.tab != i, i
		}})
	}
}

// reports is the folder of reports and charts, which lies over the map and keeps its place while it is closed.
type reports struct {
	open       bool
	tab, chart int
	leaves     map[[2]int]*leaf
}

// leaf gives the open report, which is written again only when the game has changed.
func (t *Table) leaf() *leaf {
	r := &t.reports
	tab, key := reportTabs[r.tab], [2]int{r.tab, 0}
	if tab.title == chartsTab {
		key[1] = r.chart
	}
	if r.leaves == nil {
		r.leaves = map[[2]int]*leaf{}
	}
	l := r.leaves[key]
	if l == nil {
		l = &leaf{counters: &t.counters, follow: t.followLink, sorts: map[int]sorting{}}
		r.leaves[key] = l
	} else if l.revision == t.session.Revision() {
		return l
	}
	l.revision = t.session.Revision()
	switch game := (report.Game{View: t.session.View()}); tab.title {
	case chartsTab:
		l.set(game.Chart(scenario.Chart(r.chart)))
	case logTab:
		l.set(logReport(t.session.Log()))
		l.scroller.Offset = math.MaxInt32 / 2
	default:
		l.set(tab.write(game))
	}
	return l
}

var logTones = map[session.Tone]page.Tone{session.Good: page.Good, session.Bad: page.Worse, session.Message: page.Poor}

func logReport(log []session.Entry) page.Section {
	table := page.NewTable("what was seen", "at")
	for _, entry := range log {
		what, where := page.Cell{Text: entry.Text, Tone: logTones[entry.Tone], Indent: 1}, page.Cell{}
		if entry.Tone == session.Heading {
			what.Strong, what.Indent = true, 0
		}
		if entry.Placed {
			where = page.Cell{Text: entry.At.String(), Link: &page.Link{At: entry.At}}
		}
		table.Add(what, where)
	}
	return page.Section{Blocks: []page.Block{{Table: table.Trimmed()}}}
}

// followLink puts the reports away and shows a location, with the unit selected if it is one of the side's.
func (t *Table) followLink(link page.Link) {
	view := t.session.View()
	if t.reports.open, t.stale = false, true; !view.Map().Contains(link.At) {
		return
	}
	if u, known := view.Unit(link.Unit); known && view.Commands(u.Force) {
		t.pickTool("")
		t.selected = u.ID
	}
	t.camera.centreOn(link.At)
	t.beacon = beacon{link.At, t.now.Add(beaconTime)}
}

// readReports takes the keys while the reports are open, so that none of them gives an order.
func (t *Table) readReports(in ui.Input) {
	r := &t.reports
	for _, key := range slices.Concat(in.Pressed, in.Repeated) {
		t.stale = true
		room := t.camera.area.Dy() * 3 / 4
		line := t.canvas.Px(rowHeight)
		t.leaf().scroller.Offset += map[ui.Key]int{"Up": -line, "Down": line, "PageUp": -room, "PageDown": room, "Home": -1 << 29, "End": 1 << 29}[key]
		t.leaf().scroller.Offset = max(t.leaf().scroller.Offset, 0)
		r.turn(map[ui.Key]int{"Left": -1, "Right": 1}[key], t.tabs())
	}
	for _, action := range keymap.Actions(in.Pressed) {
		if action == cancel || action == confirm {
			r.open = false
		} else if menu := commandFor(action).Menu; menu == ReportsMenu || menu == GameMenu {
			t.perform(action)
		}
	}
}

// turn goes to the next page or the one before, through each of the charts.
func (r *reports) turn(by int, tabs []int) {
	if to := r.chart + by; reportTabs[r.tab].title == chartsTab && to >= 0 && to < len(report.ChartTitles()) {
		r.chart = to
	} else {
		r.tab = tabs[(max(slices.Index(tabs, r.tab), 0)+by+len(tabs))%len(tabs)]
	}
}

func (t *Table) drawReports(c *ui.Canvas, area image.Rectangle) {
	r := &t.reports
	if !r.open {
		return
	}
	draw.Fill(c.Picture, area, draw.Fade(ui.Backdrop, 0.6))
	c.Claim(ui.Spot{Bounds: area})
	card := area.Inset(c.Px(14))
	spare := max(card.Dx()-c.Px(1180), 0) / 2
	card.Min.X, card.Max.X = card.Min.X+spare, card.Max.X-spare
	c.Card(card, ui.Edge)
	column := c.Column(card.Inset(c.Px(14)))
	var titles []string
	tabs := t.tabs()
	if !t.hasTab(r.tab) {
		r.tab = tabs[0] // an edit has taken its mechanism away
	}
	for _, tab := range tabs {
		titles = append(titles, reportTabs[tab].title)
	}
	c.Tabs(column.Take(c.Px(32)), titles, slices.Index(tabs, r.tab), func(i int) { r.tab = tabs[i] })
	if column.Gap(10); reportTabs[r.tab].title == chartsTab {
		c.Segmented(column.Take(c.RowHeight()), report.ChartTitles(), r.chart, func(i int) { r.chart = i })
		column.Gap(10)
	}
	body, foot := column.Free, column.Free
	foot.Min.Y = foot.Max.Y - c.RowHeight()
	body.Max.Y = foot.Min.Y - c.Px(8)
	t.leaf().draw(c, body)
	rest := c.Buttons(foot, ui.Choice{Label: "Close", Key: "Esc", Look: ui.Foremost, Do: func() { r.open = false }})
	c.Label(rest, c.Small, ui.Muted, "Click a heading to sort, and a unit or a location to see it on the map. The arrow keys scroll and turn the page.")
}
