package table

import (
	"cmp"
	"image"
	"slices"

	"e2/cmd/e2play/internal/ui"
)

// The menus, in the order of the bar.
const (
	GameMenu    = "Game"
	OrdersMenu  = "Orders"
	ViewMenu    = "View"
	ReportsMenu = "Reports"
	ReplayMenu  = "Replay"
	DesignMenu  = "Design"
	HelpMenu    = "Help"
)

var menuTitles = []string{GameMenu, OrdersMenu, ViewMenu, ReportsMenu, ReplayMenu, DesignMenu, HelpMenu}

// Command is something that the player can ask for. The keys, the menu bar and the key list all come from these.
type Command struct {
	ui.Binding
	// Menu is empty for a command that has only its keys. A menu is sorted by Group, with a rule between groups.
	Menu  string
	Group int
	// Shown, Enabled and Ticked may be nil. A command that is not shown or not enabled does nothing, and a menu with
	// nothing to show is left off the bar.
	Shown, Enabled, Ticked func(*Table) bool
	// Fits may be nil. Where it is false the menu item is greyed, but the keys still ask, and are told why not.
	Fits func(*Table) bool
	// Do is nil for an action that performOnMap knows.
	Do func(*Table)
	// OverSheets lets the keys work while a sheet is open.
	OverSheets bool
}

// commands starts with the bindings of keymap, which Register keeps in step.
var commands = placed(keymap, map[string][][]ui.Action{
	GameMenu:   {{saveGame}, {showBriefing}, {pause}},
	OrdersMenu: {{move, fire, pursue, patrol, leave}, {transit, entrench, guard, hold, delay, resume, unorder}, {nextUnit, endTurn}},
	ViewMenu:   {{zoomIn, zoomOut, wholeMap}, {showControl, showPlans}, {changePace}, {louder, quieter, mute, muteMusic}},
	HelpMenu:   {{showHelp}},
})

// placed numbers the groups in tens, which leaves room between them.
func placed(bindings ui.Keymap, menus map[string][][]ui.Action) (list []Command) {
	for _, binding := range bindings {
		command := Command{Binding: binding}
		for title, groups := range menus {
			if i := slices.IndexFunc(groups, func(g []ui.Action) bool { return slices.Contains(g, binding.Action) }); i >= 0 {
				command.Menu, command.Group = title, 10*(i+1)
			}
		}
		list = append(list, command)
	}
	return list
}

// Register adds commands, or replaces those of the same action. It is for init functions.
func Register(added ...Command) {
	for _, command := range added {
		if i := slices.IndexFunc(commands, func(c Command) bool { return c.Action == command.Action }); i >= 0 {
			commands[i], keymap[i] = command, command.Binding
		} else {
			commands, keymap = append(commands, command), append(keymap, command.Binding)
		}
	}
}

// MoveKeys gives every command other keys in the place of some. It is for before the first table.
func MoveKeys(moves map[ui.Key]ui.Key) {
	for _, command := range commands {
		command.Keys = slices.Clone(command.Keys)
		for i, key := range command.Keys {
			command.Keys[i] = cmp.Or(moves[key], key)
		}
		Register(command)
	}
}

// Hosted makes a command of the shell's, which shows on a table once Host has said what it does there.
func Hosted(command Command) Command {
	command.Shown = func(t *Table) bool { return t.hosted[command.Action] != nil }
	command.Do = func(t *Table) { t.hosted[command.Action]() }
	return command
}

// Host says what a Hosted command does.
func (t *Table) Host(action ui.Action, do func()) {
	if t.hosted == nil {
		t.hosted = map[ui.Action]func(){}
	}
	t.hosted[action] = do
}

func commandFor(action ui.Action) Command {
	if i := slices.IndexFunc(commands, func(c Command) bool { return c.Action == action }); i >= 0 {
		return commands[i]
	}
	return Command{}
}

func (c Command) shownOn(t *Table) bool {
	return (t.replay == nil || c.inReplay()) && (c.Shown == nil || c.Shown(t)) && !t.omits(c.Action)
}

func (c Command) enabledOn(t *Table) bool { return c.shownOn(t) && (c.Enabled == nil || c.Enabled(t)) }

// actions leaves out the commands that this game lacks, so that Shift and one of their letters means the letter.
func (t *Table) actions(keys []ui.Key) []ui.Action {
	if len(keys) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(keymap), func(b ui.Binding) bool { return !commandFor(b.Action).shownOn(t) }).Actions(keys)
}

// run tells whether the table of commands has dealt with an action.
func (t *Table) run(action ui.Action) bool {
	t.reports.open = t.reports.open && commandFor(action).Menu == ReportsMenu
	switch command := commandFor(action); {
	case t.replay != nil && !command.inReplay():
		return true
	case t.sheet != nil && !command.OverSheets:
		return false
	case !command.enabledOn(t):
		return true
	case command.Do != nil:
		command.Do(t)
		return true
	}
	return false
}

// item is an action's line in any menu.
func (t *Table) item(action ui.Action) ui.Item {
	command := commandFor(action)
	item := ui.Item{Label: t.binding(action).Label, Key: command.Key(), Ticked: command.Ticked != nil && command.Ticked(t)}
	if command.enabledOn(t) && (command.Fits == nil || command.Fits(t)) {
		item.Do = func() {
			if !command.OverSheets {
				t.sheet = nil
			}
			t.perform(action)
		}
	}
	return item
}

func (t *Table) menus() (menus []ui.Menu) {
	for _, title := range menuTitles {
		shown := slices.DeleteFunc(slices.Clone(commands), func(c Command) bool { return c.Menu != title || !c.shownOn(t) })
		if len(shown) == 0 {
			continue
		}
		menus = append(menus, ui.Menu{Title: title, Items: func() (items []ui.Item) {
			slices.SortStableFunc(shown, func(a, b Command) int { return cmp.Compare(a.Group, b.Group) })
			for i, command := range shown {
				if i > 0 && command.Group != shown[i-1].Group {
					items = append(items, ui.Item{})
				}
				items = append(items, t.item(command.Action))
			}
			return items
		}})
	}
	return menus
}

// drawMenuBar takes the top of the frame, and gives the rest.
func (t *Table) drawMenuBar(c *ui.Canvas) image.Rectangle {
	strip, rest := c.Picture.Rect, c.Picture.Rect
	strip.Max.Y = strip.Min.Y + c.Px(30)
	rest.Min.Y = strip.Max.Y
	t.drawSeat(c, t.drawTreasury(c, c.MenuBar(strip, t.menus())))
	return rest
}

// Desk holds the table's menus and dialogs.
func (t *Table) Desk() *ui.Desk {
	if front := t.front(); front != nil {
		return &front.desk
	}
	return &t.desk
}
