package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"e2/cmd/internal/page"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/lang"
	"e2/soundlib"
)

func soundsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sounds [PATH]",
		Short: "List sounds, or write them as WAV files to listen to",
		Long: "List the standard sounds, or those that a source, a folder, a .TEC or a .SCN declares or uses.\n" +
			"With -o, write each into a folder as a 16-bit WAV file.",
		Example: "  e2c sounds\n  e2c sounds -o listen --only std.cannon\n  e2c sounds examples/waterloo -o listen",
		Args:    cobra.MaximumNArgs(1),
	}
	folder := cmd.Flags().StringP("output", "o", "", "the `folder` to write them into")
	only := cmd.Flags().StringSlice("only", nil, "only the sounds of these `names`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		sounds, err := soundsAt(args)
		if err != nil {
			return err
		}
		for _, name := range *only {
			if !slices.ContainsFunc(sounds, func(s soundlib.Sound) bool { return s.Name == name }) {
				return project.Usagef("there is no sound %q; leave out --only to see them all", name)
			}
		}
		if *only != nil {
			sounds = slices.DeleteFunc(sounds, func(s soundlib.Sound) bool { return !slices.Contains(*only, s.Name) })
		}
		return listSounds(sounds, *folder)
	}
	return cmd
}

func soundsAt(paths []string) ([]soundlib.Sound, error) {
	if len(paths) == 0 {
		return lang.StandardSounds(), nil
	}
	parts, err := new(scenarioPick).parts(paths[0])
	if err != nil {
		return nil, err
	}
	sounds := parts.Sounds
	for _, t := range parts.Technologies {
		sounds = append(sounds, t.Sounds...)
	}
	for _, s := range parts.Scenarios {
		if sounds = append(sounds, s.Technology.Sounds...); s.Music != nil {
			sounds = append(sounds, *s.Music)
		}
	}
	slices.SortStableFunc(sounds, func(a, b soundlib.Sound) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(sounds, func(a, b soundlib.Sound) bool { return a.Name == b.Name }), nil
}

func listSounds(sounds []soundlib.Sound, folder string) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer out.Flush()
	for _, sound := range sounds {
		clip, err := sound.Clip()
		if err != nil {
			return fmt.Errorf("%s: %w", page.Printable(sound.Name), err)
		}
		label := sound.Name
		if folder != "" {
			name := strings.TrimSuffix(sound.Name, ".wav") + ".wav"
			if filepath.Base(name) != name {
				return fmt.Errorf("%q cannot be the name of a file", name)
			}
			if err := project.WriteFile(filepath.Join(folder, name), clip.WAV()); err != nil {
				return err
			}
			label = "wrote " + filepath.Join(folder, name)
		}
		fmt.Fprintf(out, "%s\t%s\n", page.Printable(label), describeClip(clip))
	}
	if len(sounds) == 0 {
		fmt.Fprintln(out, "no sounds")
	}
	return nil
}

func describeClip(clip *soundlib.Clip) string {
	return fmt.Sprintf("%.2f seconds, %d Hz, %s", clip.Duration().Seconds(), clip.Rate, phrase.Count(clip.Channels, "channel"))
}

// convertSound is the part of convert that writes a .wav.
func convertSound(path, output string) error {
	data, err := project.ReadFile(path)
	if err != nil {
		return err
	}
	clip, err := soundlib.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := project.WriteFile(output, clip.WAV()); err != nil {
		return err
	}
	fmt.Printf("wrote %s, %s\n", output, describeClip(clip))
	return nil
}
