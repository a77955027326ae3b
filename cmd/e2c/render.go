package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"

	"github.com/spf13/cobra"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/preview"
	"e2/cmd/internal/project"
	"e2/engine"
	"e2/engine/scenario"
	"e2/iconlib"
)

const (
	// usualSide bounds a picture unless --cell asks for more, and greatestSide bounds it then.
	usualSide, greatestSide = 4000, 12_000
	greatestCell            = 256
)

type renderOptions struct {
	output, reach string
	cell          int
	coordinates   bool
}

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render SCENARIO -o OUT.png",
		Short: "Draw a map as the player does, or a sheet of icons",
		Long: "Draw a scenario's map with its objectives and every side's units, or a map alone (a .MAP, or source with no\n" +
			"scenario), or a contact sheet of an icon library (an .ICL, or source with nothing else to draw).",
		Example: "  e2c render examples/tutorial -o map.png --coordinates --reach \"248th Cavalry\"",
		Args:    cobra.ExactArgs(1),
	}
	var o renderOptions
	pick, flags := addGamePick(cmd), cmd.Flags()
	flags.StringVarP(&o.output, "output", "o", "", "the .png `file` to write")
	flags.BoolVar(&o.coordinates, "coordinates", false, "add a grid, the columns' letters and the rows' numbers")
	flags.StringVar(&o.reach, "reach", "", "show where this `unit` can walk in its first turn, and at what cost")
	flags.IntVar(&o.cell, "cell", 0, "the side of a counter in `pixels` (default: to suit the map)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !project.HasExtension(o.output, ".png") {
			return project.Usagef("name the picture with -o, as a .png file")
		}
		if flags.Changed("cell") && (o.cell < 1 || o.cell > greatestCell) {
			return project.Usagef("--cell must be from 1 to %d", greatestCell)
		}
		parts, err := pick.parts(args[0])
		if err != nil {
			return err
		}
		picture, err := o.paint(pick, parts, args[0])
		if err != nil {
			return err
		}
		return writePicture(o.output, picture)
	}
	return cmd
}

func writePicture(path string, picture *image.RGBA) error {
	var file bytes.Buffer
	// Painted ground packs little smaller for more work.
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, picture)
	if err == nil {
		err = project.WriteFile(path, file.Bytes())
	}
	if err == nil {
		fmt.Printf("wrote %s, %d×%d\n", path, picture.Rect.Dx(), picture.Rect.Dy())
	}
	return err
}

func (o renderOptions) paint(pick *scenarioPick, parts project.Parts, path string) (*image.RGBA, error) {
	switch {
	case len(parts.Scenarios) > 0:
		s, err := pick.among(parts, path)
		if err != nil {
			return nil, err
		}
		return o.paintMap(s)
	case o.reach != "":
		return nil, project.Usagef("--reach needs units, and %s has no scenario", path)
	case pick.options != nil:
		return nil, project.Usagef("--option needs a scenario, and %s has none", path)
	case len(parts.Maps) == 1:
		return o.paintMap(subject{Scenario: &scenario.Scenario{Map: parts.Maps[0]}})
	case len(parts.Maps) == 0 && len(parts.Libraries) == 1:
		return o.paintIcons(parts.Libraries[0])
	case len(parts.Maps)+len(parts.Libraries) > 0:
		return nil, project.Usagef("%s has several maps or icon libraries; build it, and name one .MAP or .ICL", path)
	}
	return nil, project.Usagef("%s has no scenario, map or icon library to draw", path)
}

func (o renderOptions) paintMap(s subject) (*image.RGBA, error) {
	if most := draw.CellWithin(s.Map, image.Pt(greatestSide, greatestSide)); o.cell > most {
		return nil, project.Usagef("--cell can be at most %d for a map of %d×%d", most, s.Map.Width, s.Map.Height)
	}
	poster := draw.Poster{Cell: cmp.Or(o.cell, draw.CellFor(s.Map, usualSide)), Coordinates: o.coordinates}
	if o.reach != "" {
		who, err := s.findUnit(o.reach)
		if err != nil {
			return nil, err
		}
		reach, err := preview.ReachOf(s.Scenario, who)
		if err != nil {
			return nil, asProblem(err)
		}
		poster.Reach = append([]engine.Waypoint{{At: reach.From}}, reach.Waypoints...)
		summary := fmt.Sprintf("%s at %v reaches %s on %v points", reach.Unit, reach.From, phrase.Count(len(reach.Waypoints), "location"), reach.Points)
		for _, line := range append(reach.Notes, summary) {
			fmt.Println(page.Printable(line))
		}
	}
	var credits []string
	for _, credit := range phrase.CreditsOf(s.Scenario) {
		credits = append(credits, credit.String())
	}
	return draw.Captioned(poster.Paint(s.Scenario), credits...), nil
}

func (o renderOptions) paintIcons(library *iconlib.Library) (*image.RGBA, error) {
	if o.coordinates || o.cell != 0 {
		return nil, project.Usagef("--coordinates and --cell are for maps, not for icons")
	}
	sheet, err := contactSheet(library.Name, library.Icons, nil, 0)
	if err != nil {
		return nil, err
	}
	return draw.Captioned(sheet, phrase.Credits(library.Credits)), nil
}
