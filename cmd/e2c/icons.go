package main

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/gallery"
	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/iconlib"
	"e2/lang"
)

const (
	// usualColors are the first that forces get, dark and light among them. The original game had the first four.
	usualColors   = 8
	greatestScale = 16
	iconPaths     = "PATH is source, a folder, an .ICL, a .TEC, a .SCN, std/NAME for a standard technology, or std for the\nstandard icons, which is the default."
)

func iconsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "icons list|sheet",
		Short: "List icons, or draw them at every zoom on every force's colour",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return project.Usagef("say list or sheet\n\n%s", cmd.UsageString())
		},
	}
	cmd.AddCommand(iconsListCommand(), iconsSheetCommand())
	return cmd
}

// iconPick holds the flags that say which icons are meant.
type iconPick struct {
	*scenarioPick
	only []string
}

func addIconPick(cmd *cobra.Command) *iconPick {
	pick := &iconPick{scenarioPick: addScenarioPick(cmd)}
	cmd.Flags().StringSliceVar(&pick.only, "only", nil, "keep the icons whose names hold one of these `words`, or fit a pattern such as 'symbol_*'")
	cmd.Args, cmd.ValidArgsFunction = cobra.MaximumNArgs(1), completeFiles("e2", "ICL", "TEC", "SCN")
	return pick
}

func (p *iconPick) load(args []string) (path string, parts project.Parts, entries []*gallery.Entry, err error) {
	path = append(args, "std")[0]
	if path == "std" {
		parts = project.Parts{Libraries: []*iconlib.Library{lang.StandardIcons()}, Technologies: lang.StandardTechnologies()}
	} else if parts, err = p.partsOrStandard(path); err != nil {
		return path, parts, nil, err
	}
	entries = gallery.Of(parts)
	if len(entries) == 0 {
		return path, parts, nil, project.Usagef("%s has no icons", path)
	}
	entries = slices.DeleteFunc(entries, func(e *gallery.Entry) bool { return p.only != nil && !slices.ContainsFunc(p.only, e.Matches) })
	if len(entries) == 0 {
		err = project.Usagef("no icon of %s matches %q", path, strings.Join(p.only, ","))
	}
	return path, parts, entries, err
}

// partsOrStandard also takes std/NAME for a technology of the standard library.
func (p *scenarioPick) partsOrStandard(path string) (project.Parts, error) {
	name, standard := strings.CutPrefix(path, "std/")
	if _, err := os.Stat(path); !standard && (err == nil || strings.ContainsAny(path, `./\`)) {
		return p.parts(path)
	}
	var known []string
	for _, t := range lang.StandardTechnologies() {
		if known = append(known, "std/"+t.Name); standard && strings.EqualFold(t.Name, strings.TrimSuffix(name, ".e2")) {
			return project.Parts{Technologies: []*scenario.Technology{t}}, nil
		}
	}
	return project.Parts{}, project.Usagef("there is no %s; name a file, or one of the standard technologies: %s", path, strings.Join(known, ", "))
}

func iconsListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list [PATH]",
		Short:   "List icons, where each comes from, its drawn zooms and who uses it",
		Long:    "List icons, where each comes from, which zooms are drawn and which scaled, and the unit types that use it.\n" + iconPaths,
		Example: "  e2c icons list --only ship,boat\n  e2c icons list examples/tutorial --format json",
	}
	pick, format := addIconPick(cmd), addFormat(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		path, _, entries, err := pick.load(args)
		if err != nil {
			return err
		}
		if format.value == "json" {
			return printJSON(map[string]any{"icons": entries})
		}
		table := page.NewTable("Icon", "Origin", "Drawn", "Scaled", "Used by")
		for _, e := range entries {
			var users []string
			for _, use := range e.UsedBy {
				user := strings.TrimPrefix(use.Technology+"."+use.Unit, ".")
				if use.Transit {
					user += " in transit"
				}
				users = append(users, user)
			}
			table.Add(page.Text(e.Name), page.Text(e.Origin), page.Text(strings.Join(e.Drawn, " ")), page.Text(strings.Join(e.Scaled, " ")), page.Text(phrase.List(users, 3)))
		}
		list := page.Document{Title: path + ": " + phrase.Count(len(entries), "icon"), Sections: []page.Section{{Blocks: []page.Block{{Table: table.Trimmed()}}}}}
		fmt.Print(list.Text())
		return nil
	}
	return cmd
}

func iconsSheetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sheet [PATH] -o OUT.png",
		Short:   "Draw each icon at its three zooms on every force's colour",
		Long:    "Draw each icon at its three zooms on the colour of every force, or where there are no forces on the first\neight colours that forces get.\n" + iconPaths,
		Example: "  e2c icons sheet -o std.png\n  e2c icons sheet --only 'symbol_*' --colors blue,red,#e8e0c0 --scale 4 -o symbols.png",
	}
	pick, flags := addIconPick(cmd), cmd.Flags()
	output := flags.StringP("output", "o", "", "the .png `file` to write")
	names := flags.StringSlice("colors", nil, "the `colours` to draw on: names, #rrggbb, or all for every named one")
	scale := flags.Int("scale", 0, "how many `times` to enlarge each pixel (default: to suit the number of icons)")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if !project.HasExtension(*output, ".png") {
			return project.Usagef("name the picture with -o, as a .png file")
		}
		if flags.Changed("scale") && (*scale < 1 || *scale > greatestScale) {
			return project.Usagef("--scale must be from 1 to %d", greatestScale)
		}
		colors, err := parseColors(*names)
		if err != nil {
			return err
		}
		path, parts, entries, err := pick.load(args)
		if err != nil {
			return err
		}
		if colors == nil {
			colors = gallery.ForceColors(parts)
		}
		var icons []iconlib.Icon
		for _, e := range entries {
			icons = append(icons, e.Icon)
		}
		picture, err := contactSheet(filepath.ToSlash(path), icons, colors, *scale)
		if err != nil {
			return err
		}
		return writePicture(*output, picture)
	}
	return cmd
}

func parseColors(words []string) (colors []scenario.Color, _ error) {
	names, values := lang.ColorNames()
	for _, word := range words {
		word = strings.ToLower(strings.TrimSpace(word))
		digits, isHex := strings.CutPrefix(word, "#")
		value, err := strconv.ParseUint(digits, 16, 24)
		switch i := slices.Index(names, word); {
		case i >= 0:
			colors = append(colors, values[i])
		case isHex && len(digits) == 6 && err == nil:
			colors = append(colors, scenario.Color(value))
		case word == "all":
			for _, value := range values {
				if !slices.Contains(colors, value) {
					colors = append(colors, value)
				}
			}
		default:
			return nil, project.Usagef("%q is not a colour; write #rrggbb, all, or one of %s", word, strings.Join(names, ", "))
		}
	}
	return colors, nil
}

// contactSheet takes no colours for the usual ones, and a scale of 0 for the largest at which the sheet stays handy.
func contactSheet(title string, icons []iconlib.Icon, colors []scenario.Color, scale int) (*image.RGBA, error) {
	if colors == nil {
		_, named := lang.ColorNames()
		colors = named[:usualColors]
	}
	sheet := draw.ContactSheet{Title: title, Icons: icons, Scale: cmp.Or(scale, 3)}
	for _, color := range colors {
		sheet.Colors = append(sheet.Colors, draw.RGB(color))
	}
	side := func() int { return max(sheet.Size().X, sheet.Size().Y) }
	for scale == 0 && sheet.Scale > 1 && side() > usualSide {
		sheet.Scale--
	}
	if side() > greatestSide {
		return nil, project.Usagef("the sheet would be over %d pixels a side; make it smaller with the --only, --colors or --scale of e2c icons sheet", greatestSide)
	}
	return sheet.Paint(), nil
}
