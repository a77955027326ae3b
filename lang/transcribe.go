package lang

import (
	"errors"

	"e2/engine"
	"e2/lang/internal/decompile"
)

// Transcribe gives formatted source with a test that plays a game's commands and expects the position that they
// reached. It imports the file that declares the scenario. The game must not have been reloaded.
func Transcribe(game *engine.Game, imported, title string) ([]byte, error) {
	text, err := decompile.Moves(game, imported, title)
	if err != nil {
		return nil, err
	}
	formatted, mistakes := Format(title, []byte(text))
	if len(mistakes) > 0 {
		return nil, errors.New(printable(mistakes[0].Message))
	}
	return formatted, nil
}
