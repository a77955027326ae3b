package main

import (
	"fmt"
	"os"

	"e2/cmd/internal/project"
	"e2/lang"
)

const convertMapHelp = "\nWith -o OUT.e2, write a Tiled map, or a picture with one pixel a location, as source."

// convertMap writes a Tiled map, or a picture with one pixel a location, as source.
func convertMap(input, output string) error {
	if _, err := project.ReadFile(input); err != nil {
		return err
	}
	root, name := project.OnVolume(input)
	converted, err := lang.ConvertMap(os.DirFS(root), name)
	if err != nil {
		return fmt.Errorf("%s: %w", input, err)
	}
	if err := project.WriteFile(output, converted.Source); err != nil {
		return err
	}
	for _, name := range converted.Strays {
		fmt.Fprintf(os.Stderr, "%s: the object %q lies off the map, so it is left out\n", input, name)
	}
	fmt.Printf("wrote %s, %d×%d\n", output, converted.Width, converted.Height)
	if converted.Unsettled > 0 {
		fmt.Printf("its legend has clear for what names no terrain (%d in all): put the right ones there\n", converted.Unsettled)
	}
	return nil
}
