package app

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/table"
	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

const longestLimit = 59 // minutes

// setupScreen arranges a game that has not begun. The map beside it follows each choice.
type setupScreen struct {
	interlude
	roster  roster
	options map[string]bool
	// industry and visibility hold only what differs from the scenario.
	industry   map[string]scenario.Fixed
	visibility string
	parallel   bool
	minutes    int
	seed       ui.TextField
	autosave   bool
	// venue is one of venues.
	venue  venue
	venues []venue
	// back is what Esc does.
	back     func()
	scroller ui.Scroller
	glance   glance
}

// NewGame opens the setup of a scenario, as it was last chosen. The later builds, which may be nil, are of its source.
func (a *App) NewGame(first session.Build, later <-chan session.Build) *Game {
	s := session.New(first.Scenario, engine.Setup{Seed: rand.Uint64()}, session.Lineup{Side: first.Scenario.Seats()[0].Name})
	s.Design(first)
	g := a.Play(s, later)
	if g.SetUpAfresh(); !a.inTab() && a.mail != nil {
		g.chooseMail(a.mail.pointed, nil)
	}
	return g
}

// SetUpAfresh opens the setup with what was last chosen for the scenario. Going back leads to the screen before
// the game, or where there is none, to the game as it was.
func (g *Game) SetUpAfresh() {
	last, known := g.app.Preferences.Setups[g.Title()]
	if !known {
		last.Commanders = g.Session.Commanders()
		last.Commanders[g.Session.Shown()].Name = g.app.Preferences.Commander
	}
	setup, lineup := g.Session.Setup(), g.Session.Lineup()
	s := g.setUp(last, "")
	if s.back = g.leave; g.app.screens[0] == Screen(g) {
		s.back = func() { g.begin(setup, lineup) }
	}
}

// SetUp opens the setup with the game's own choices. Going back from it leaves them as they were.
func (g *Game) SetUp() {
	setup, lineup := g.Session.Setup(), g.Session.Lineup()
	visibility := ""
	if setup.Visibility != scenario.UsualVisibility {
		visibility = setup.Visibility.String()
	}
	s := g.setUp(store.Setup{
		Industry: setup.Industry, Visibility: visibility,
		Commanders: g.Session.Commanders(), Handicaps: setup.Handicaps, Options: setup.Options,
		Parallel: setup.Sequencing == engine.Parallel, Minutes: int(lineup.TimeLimit / time.Minute),
	}, strconv.FormatUint(setup.Seed, 10))
	s.back = func() { g.begin(setup, lineup) }
}

func (g *Game) setUp(from store.Setup, seed string) *setupScreen {
	s := &setupScreen{
		interlude: interlude{game: g}, options: map[string]bool{}, parallel: from.Parallel, minutes: min(max(from.Minutes, 0), longestLimit),
		seed: ui.TextField{Text: seed, Placeholder: "A new one", Most: 20}, autosave: g.app.Preferences.Autosave,
	}
	if s.venue = (atThisScreen{}); !g.app.inTab() {
		s.venues = g.app.venues()
	}
	s.industry, s.visibility = map[string]scenario.Fixed{}, from.Visibility
	maps.Copy(s.options, from.Options)
	maps.Copy(s.industry, from.Industry)
	s.roster, s.paint = rosterOf(s.scenario(), from.Commanders, from.Handicaps), s.draw
	s.reloaded = func() {
		s.roster = rosterOf(s.scenario(), s.roster.lineup().Commanders, s.roster.handicaps())
		s.arrange()
	}
	s.arrange()
	g.app.Push(s)
	return s
}

// begin leaves the setup for the first commander's briefing.
func (g *Game) begin(setup engine.Setup, lineup session.Lineup) {
	g.Session.Rearrange(setup, lineup)
	g.clearTables()
	if g.app.Pop(); g.Session.HotSeat() {
		g.handOver()
	}
}

func (s *setupScreen) scenario() *scenario.Scenario { return s.game.Session.View().Scenario() }

func (s *setupScreen) choices() (engine.Setup, session.Lineup) {
	setup := engine.Setup{Seed: s.game.Session.Setup().Seed, Handicaps: s.roster.handicaps(), Options: maps.Clone(s.options)}
	if s.scenario().Technology.Economy != nil {
		setup.Industry = maps.Clone(s.industry)
	}
	if s.offersVisibility() {
		setup.Visibility = scenario.ParseVisibility(s.visibility)
	}
	if seed, err := strconv.ParseUint(strings.TrimSpace(s.seed.Text), 10, 64); err == nil {
		setup.Seed = seed
	}
	if s.parallel && s.scenario().Technology.SequentialOnly() == "" {
		setup.Sequencing = engine.Parallel
	}
	lineup := s.roster.lineup()
	lineup.TimeLimit = time.Duration(s.minutes) * time.Minute
	return setup, lineup
}

// offersVisibility holds where nations take turns, and wherever a flag has chosen one.
func (s *setupScreen) offersVisibility() bool {
	return s.scenario().Technology.Rules.Sighting && (byNation(s.scenario()) || s.visibility != "")
}

// arrange is for a choice that changes what the map shows.
func (s *setupScreen) arrange() {
	s.game.Session.Rearrange(s.choices())
	s.glance = glance{}
}

// objection tells why the game cannot start, or is empty.
func (s *setupScreen) objection() string {
	if name := s.roster.namesake(); name != "" {
		return fmt.Sprintf("Two commanders are called %s. Give each a name of their own.", name)
	}
	if _, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(s.seed.Text), "0"), 10, 64); err != nil {
		return "A seed is a whole number of up to 19 digits. Leave it empty for a new one."
	}
	return s.venue.objection(s)
}

func (s *setupScreen) start() {
	if objection := s.objection(); objection != "" {
		s.desk.Tell("The game cannot start yet", objection)
		return
	}
	if strings.TrimSpace(s.seed.Text) == "" {
		s.seed.Text = strconv.FormatUint(rand.Uint64(), 10)
	}
	setup, lineup := s.choices()
	chosen := store.Setup{Commanders: lineup.Commanders, Handicaps: setup.Handicaps, Options: setup.Options, Parallel: s.parallel, Minutes: s.minutes}
	chosen.Industry, chosen.Visibility = setup.Industry, s.visibility
	// A folder that cannot be written is no reason not to play, and the first autosave tells of it.
	_ = s.game.app.Prefer(func(p *store.Preferences) {
		if p.Setups == nil {
			p.Setups = map[string]store.Setup{}
		}
		p.Setups[s.game.Title()], p.Autosave = chosen, s.autosave
		if people := s.roster.people(); len(people) > 0 {
			p.Commander = cmp.Or(strings.TrimSpace(people[0].name.Text), p.Commander)
		}
	})
	s.venue.start(s, setup, lineup)
}

func (s *setupScreen) draw(c *ui.Canvas) {
	s.frame(c, s.game.Title(), 1600, func(body image.Rectangle) {
		form, rest := parted(c, body, min(c.Px(600), body.Dx()*2/3))
		s.scroller.Draw(c, form, s.drawForm)
		column := c.Column(rest)
		if problems := s.game.Session.Problems(); len(problems) > 0 {
			column.Paragraph(c.Body, ui.Bad, session.Summary(problems[0]))
		} else {
			c.Within(column.Take(min(c.Measure(rest.Dx(), s.drawDescription), rest.Dy()/3/c.Body.LineHeight()*c.Body.LineHeight())), 0, s.drawDescription)
		}
		if column.Gap(12); byNation(s.scenario()) {
			column.Paragraph(c.Body, ui.Muted, turnOrder(s.scenario()))
			column.Gap(12)
		}
		s.glance.draw(c, column.Free, s.game.Session)
	}, ui.Choice{Label: "Back", Key: "Esc", Do: s.back}, ui.Choice{Label: "Start", Key: "Enter", Look: ui.Foremost, Do: s.start})
}

func (s *setupScreen) drawDescription(c *ui.Column) {
	c.Paragraph(c.Body, ui.Muted, table.Reflowed(s.scenario().Description))
}

func heading(c *ui.Column, title string) {
	c.Line(c.Strong, ui.Accent, title)
	c.Gap(6)
}

func (s *setupScreen) drawForm(c *ui.Column) {
	s.drawVenues(c)
	heading(c, "Commanders")
	for _, side := range s.scenario().Rivals() {
		if byNation(s.scenario()) {
			s.drawAlliance(c, side)
		} else {
			s.drawSide(c, side)
		}
		c.Gap(10)
	}
	if s.scenario().Technology.Economy != nil && !byNation(s.scenario()) {
		s.drawIndustries(c)
	}
	if options := s.scenario().Options; len(options) > 0 {
		heading(c, "What if…")
		for _, option := range options {
			c.Checkbox(c.Take(c.RowHeight()), table.OptionTitle(option), option.On, func(on bool) {
				s.options[option.Name] = on
				s.arrange()
			})
		}
		c.Gap(10)
	}
	heading(c, "Play")
	s.drawPlay(c)
}

func (s *setupScreen) drawSide(c *ui.Column, side int) {
	from := s.scenario()
	chairs, forces := s.roster.of(from.Sides[side].Name), forcesOf(from, side)
	c.Keyed(draw.SideColor(from, side), func(c *ui.Column) { c.Line(c.Strong, ui.Text, from.Sides[side].Title) })
	c.Gap(4)
	var names []string
	for i, chair := range chairs {
		row := c.Take(c.RowHeight())
		s.drawCommander(c.Canvas, percents(row, 0, 60), chair)
		drawHandicap(c.Canvas, percents(row, 61, 100), chair)
		c.Gap(4)
		if names = append(names, s.roster.commander(chair).Title()); chair.Computer && len(chairs) > 1 {
			names[i] = fmt.Sprint(i+1, ". ", names[i])
		}
	}
	if len(forces) == 1 {
		return
	}
	for _, force := range forces {
		owner, labels := s.roster.owner(force.Name), slices.Clip(names)
		if len(owner.Forces) > 1 {
			labels = append(labels, "Another commander")
		}
		row := c.Take(c.RowHeight())
		label, control := parted(c.Canvas, row, row.Dx()*3/5-c.Px(22))
		forceLabel(c.Canvas, label, ui.Muted, force)
		c.DropDown(control, labels, slices.Index(chairs, owner), func(i int) {
			s.roster.assign(force.Name, append(chairs, nil)[i])
			s.arrange()
		})
		c.Gap(4)
	}
}

func (s *setupScreen) drawCommander(c *ui.Canvas, r image.Rectangle, chair *chair) {
	kind, who := 0, r
	if chair.Computer {
		kind = slices.Index(kindLevels[1:], chair.Level) + 1
	} else {
		who.Max.X = r.Min.X + max(r.Dx()*35/100, c.Px(92))
	}
	c.DropDown(who, kinds, kind, func(kind int) {
		chair.become(kind)
		s.arrange()
	})
	if r.Min.X = who.Max.X + c.Px(6); !chair.Computer {
		chair.name.Placeholder = s.roster.usualName(chair)
		chair.name.Draw(c, r)
	}
}

func drawHandicap(c *ui.Canvas, r image.Rectangle, chair *chair) {
	labels := make([]string, 2*mostHandicap+1)
	for i := range labels {
		labels[i] = fmt.Sprintf("Handicap %+d", mostHandicap-i)
	}
	labels[0], labels[mostHandicap], labels[2*mostHandicap] = labels[0]+" (strongest)", "No handicap", labels[2*mostHandicap]+" (weakest)"
	c.DropDown(r, labels, mostHandicap-chair.handicap, func(i int) { chair.handicap = mostHandicap - i })
}

func (s *setupScreen) drawSequencing(c *ui.Column) {
	chosen, meaning := 0, "Sides take turns, and an order is carried out at once."
	if s.parallel {
		chosen, meaning = 1, "All sides give their orders, which then run together."
	}
	if mechanism := s.scenario().Technology.SequentialOnly(); mechanism != "" {
		c.Label(c.Field("Sequencing"), c.Body, ui.Muted, "Sequential")
		meaning = "Parallel play has no rules for " + mechanism + "."
	} else {
		c.Segmented(c.Field("Sequencing"), []string{"Sequential", "Parallel"}, chosen, func(i int) { s.parallel = i == 1 })
	}
	c.Label(c.Field(""), c.Small, ui.Muted, meaning)
}

func (s *setupScreen) drawPlay(c *ui.Column) {
	if s.offersVisibility() {
		s.drawVisibility(c)
	}
	if !byNation(s.scenario()) || s.scenario().Technology.SequentialOnly() == "" {
		s.drawSequencing(c)
	}
	limit := "No limit"
	if s.minutes > 0 {
		limit = phrase.Count(s.minutes, "minute")
	}
	c.Slider(c.Field("Time for a turn"), ui.Range{Most: longestLimit, Step: 1}, s.minutes, limit, func(minutes int) { s.minutes = minutes })
	s.venue.drawPlay(s, c)
}
