package main

import (
	"bytes"
	"fmt"
	"image/png"

	"github.com/spf13/cobra"

	"e2/cmd/internal/project"
	"e2/iconlib"
)

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert FILE -o OUT",
		Short: "Convert a picture to PNG, a sound to WAV, or a Tiled map to source",
		Long: "Convert a PCX, IFF, GIF or BMP picture to PNG, keeping its palette and the colour under transparent pixels.\n" +
			"Convert a VOC, WAV or Ogg Vorbis sound to a 16-bit WAV at its own rate.",
		Example: "  e2c convert art/troops.pcx -o troops.png\n  e2c convert gun.voc -o gun.wav\n  e2c convert oasis.tmx -o oasis.e2",
		Args:    cobra.ExactArgs(1),
	}
	cmd.Long += convertMapHelp
	output := cmd.Flags().StringP("output", "o", "", "the `file` to write")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if project.HasExtension(*output, ".e2") {
			return convertMap(args[0], *output)
		}
		if project.HasExtension(*output, ".wav") {
			return convertSound(args[0], *output)
		}
		if !project.HasExtension(*output, ".png") {
			return project.Usagef("name the result with -o, as a .png, .wav or .e2 file")
		}
		data, err := project.ReadFile(args[0])
		if err != nil {
			return err
		}
		picture, err := iconlib.Decode(data)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		var converted bytes.Buffer
		if err := png.Encode(&converted, picture); err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if err := project.WriteFile(*output, converted.Bytes()); err != nil {
			return err
		}
		fmt.Printf("wrote %s, %d×%d\n", *output, picture.Bounds().Dx(), picture.Bounds().Dy())
		return nil
	}
	return cmd
}
