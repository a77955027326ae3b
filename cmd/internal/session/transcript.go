package session

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"e2/lang"
)

// SaveTest writes the moves so far as a test, in a new file beside the source. A test knows no edits in mid-game, so
// after one the orders are given again under the present rules; the Rerun then tells how that went, and is else nil.
func (s *Session) SaveTest() (path string, rerun *Rerun, err error) {
	switch {
	case !s.FromSource():
		return "", nil, errors.New("the game does not run from source")
	case s.problems != nil:
		return "", nil, errors.New("the source has errors; mend them first")
	case s.game.Steps() == 0:
		return "", nil, errors.New("no order has been given yet")
	}
	game, source := s.game, s.design.origins.Path
	if opening, _ := game.Opening(); opening.Source() != game.Source() {
		again := &Session{setup: game.Setup(), lineup: s.lineup}
		rerun = again.rerun(game, game.Source())
		game = again.game
	}
	title := fmt.Sprintf("%s, as played to turn %d", game.Scenario().Name, game.Turn())
	text, err := lang.Transcribe(game, filepath.Base(source), title)
	if err == nil {
		path, err = createNew(filepath.Join(filepath.Dir(source), game.Scenario().Name+"-moves"), text)
	}
	return path, rerun, err
}

// createNew writes STEM.e2, or STEM-2.e2 and so on: the first that does not exist.
func createNew(stem string, text []byte) (string, error) {
	for n, path := 2, stem+".e2"; ; n, path = n+1, fmt.Sprintf("%s-%d.e2", stem, n) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(text)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
