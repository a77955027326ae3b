package main

import (
	"slices"
	"testing"

	"e2/cmd/e2play/internal/ui"
)

func TestTheKeysOfOneTickComeInTheOrderTyped(t *testing.T) {
	got := inOrderTyped([]ui.Key{"E", "H", "Shift+L", "Enter", "Space"}, "h Le")
	if want := []ui.Key{"H", "Space", "Shift+L", "E", "Enter"}; !slices.Equal(got, want) {
		t.Errorf("want %v, got %v", want, got)
	}
}
