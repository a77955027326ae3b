package schema

import "testing"

// A new word could hide another's column, or have a block whose statements no heading can name.
func TestEveryWordOfAUnitHasAColumnOfItsOwn(t *testing.T) {
	taken := map[string]bool{"name": true, "title": true, "extends": true, "notes": true}
	reached := map[*Word]bool{}
	for _, column := range Unit.Columns() {
		if taken[column.Name] {
			t.Errorf("two columns are called %s", column.Name)
		}
		taken[column.Name], reached[column.Path[0]] = true, true
	}
	for _, word := range Unit.Words {
		if !reached[word] {
			t.Errorf("%s has no column", word.Name)
		}
	}
}
