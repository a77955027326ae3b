package table

import (
	"strings"

	"e2/cmd/e2play/internal/ui"
	"e2/engine/scenario"
)

// SetUp opens the choice of options, which leads on to the briefing. With nothing to choose it opens that at once.
func (t *Table) SetUp() {
	if !t.maySetUp() {
		t.Brief()
		return
	}
	t.setup = newSheet(t.Title(), 620, "To the briefing", t.drawSetup)
	t.sheet, t.stale = t.setup, true
}

func (t *Table) maySetUp() bool {
	return len(t.session.View().Scenario().Options) > 0 && !t.session.Begun()
}

func (t *Table) settingUp() bool { return t.sheet != nil && t.sheet == t.setup }

func (t *Table) reopenSetup() {
	switch {
	case t.maySetUp():
		t.SetUp()
	case len(t.session.View().Scenario().Options) == 0:
		t.notes.say(t.now, ui.Text, "This scenario has no options.")
	default:
		t.notes.say(t.now, ui.Text, "The game has begun, so its options are fixed. The briefing lists them.")
	}
}

func optionTitle(option scenario.Option) string {
	return titleOr(option.Title, capitalized(strings.ReplaceAll(option.Name, "_", " ")))
}

// optionBinding gives each option a letter, since there may be more of them than digits.
func optionBinding(i int, option scenario.Option) ui.Binding {
	return bind(ui.Action("option "+option.Name), optionTitle(option), "", ui.Key(rune('A'+i)))
}

func (t *Table) setupKeys() ui.Keymap {
	keys := ui.Keymap{keymap.Of(confirm), keymap.Of(cancel), keymap.Of(showProblems)}
	for i, option := range t.session.View().Scenario().Options {
		keys = append(keys, optionBinding(i, option))
	}
	return keys
}

func (t *Table) drawSetup(c *ui.Column) {
	s := t.session.View().Scenario()
	c.Paragraph(c.Body, ui.Muted, reflowed(s.Description))
	section(c, "What if…")
	for i, option := range s.Options {
		c.Gap(6)
		c.Switch(optionBinding(i, option), option.On)
	}
	c.Gap(10)
	c.Paragraph(c.Small, ui.Muted, "You can change these with F2 until you give your first order.")
}

// switchOption sets the game up afresh, so the map behind the sheet shows the choice at once.
func (t *Table) switchOption(action ui.Action) {
	for i, option := range t.session.View().Scenario().Options {
		if optionBinding(i, option).Action != action {
			continue
		}
		t.session.Choose(option.Name, !option.On)
		t.notes.cards = nil
		t.resetStage()
		if t.unit() == nil {
			t.selectFirst()
		}
	}
}
