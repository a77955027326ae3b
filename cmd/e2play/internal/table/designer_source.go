package table

import (
	"fmt"
	"path/filepath"
	"strings"

	"e2/cmd/e2play/internal/editor"
	"e2/cmd/e2play/internal/store"
	"e2/cmd/e2play/internal/ui"
	"e2/engine/scenario"
	"e2/lang"
)

func startOf(path string) lang.Place { return lang.Place{File: path, Line: 1, Column: 1} }

func shortly(place lang.Place) string {
	return fmt.Sprintf("%s:%d", filepath.Base(place.File), place.Line)
}

// subject is the location pointed at, or else the selected unit's, or Nowhere.
func (t *Table) subject() scenario.Location {
	if u := t.unit(); u != nil && !t.camera.m.Contains(t.pointer.over) {
		return u.At
	}
	return t.pointer.over
}

// openSource takes the selected unit before the others of its stack.
func (t *Table) openSource() {
	origins := t.session.Origins(t.subject())
	chosen := origins[0]
	for _, origin := range origins {
		if u := t.unit(); u != nil && origin.What == u.Name {
			chosen = origin
		}
	}
	t.edit(chosen.Place)
}

func (t *Table) listSources() { t.desk.OpenMenu(t.pointer.at, t.sourceItems(t.subject())) }

// sourceItems has a line of a menu for each thing at a location, and none unless the game runs from source.
func (t *Table) sourceItems(at scenario.Location) (items []ui.Item) {
	for _, origin := range t.session.Origins(at) {
		items = append(items, ui.Item{Label: "Edit " + origin.What, Key: shortly(origin.Place), Do: func() { t.edit(origin.Place) }})
	}
	return items
}

func (t *Table) edit(place lang.Place) {
	name, ended, err := editor.Open(t.designer.editor, place)
	if t.stale, t.designer.editing = true, ended; err != nil {
		t.desk.Open(&ui.Dialog{Title: "The line was not opened", Text: fmt.Sprintf("Cannot open %v: %v.", place, err), Buttons: []ui.Choice{
			{Label: "Choose an editor…", Do: t.chooseEditor}, {Label: "Close", Look: ui.Foremost},
		}})
		return
	}
	t.notes.say(t.now, ui.Good, fmt.Sprintf("Opening %s in %s.", shortly(place), name))
}

// watchEditor tells of an editor that started and then gave up.
func (t *Table) watchEditor() {
	select {
	case err := <-t.designer.editing:
		if t.designer.editing = nil; err != nil {
			t.notes.say(t.now, ui.Bad, "The editor failed: "+err.Error()+".")
			t.stale = true
		}
	default:
	}
}

func (t *Table) chooseEditor() {
	field := &ui.TextField{Text: t.designer.editor, Placeholder: "$VISUAL, $EDITOR or the first one found", Focused: true}
	t.desk.Open(&ui.Dialog{
		Title: "Editor", Width: 520,
		Text: "Name a program, such as code, subl or xterm -e vim. For one that is not known, add {file} and {line} where it wants them.",
		Content: func(c *ui.Column) {
			c.Gap(8)
			field.Draw(c.Canvas, c.Take(c.RowHeight()))
		},
		Buttons: []ui.Choice{{Label: "Cancel"}, {Label: "Use it", Look: ui.Foremost, Do: func() {
			t.designer.editor = strings.TrimSpace(field.Text)
			t.remember(func(p *store.Preferences) { p.Editor = t.designer.editor })
		}}},
	})
}
