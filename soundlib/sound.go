// Package soundlib reads VOC, WAV and Ogg Vorbis files, and makes effects from recipes. The same recipe gives the same
// samples on every machine.
package soundlib

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
)

// Sound is a recipe, named LIBRARY.NAME, or else an author's file as it was found.
type Sound struct {
	Name   string  `cbor:"name"`
	Recipe *Recipe `cbor:"recipe,omitempty"`
	File   []byte  `cbor:"file,omitempty"`
}

var (
	unsafeInName  = regexp.MustCompile(`[^a-z0-9_-]+`)
	recordingName = regexp.MustCompile(`^[a-z0-9_-]+\.(voc|wav|ogg)$`)
)

// Recording names a file by its stem and its contents, so that two of one name in different folders stay apart, and
// a file that is saved under that name keeps it.
func Recording(filePath string, file []byte) Sound {
	const longestStem = 40
	base := strings.ToLower(path.Base(strings.ReplaceAll(filePath, `\`, "/")))
	mark := fmt.Sprintf("-%.4x", sha256.Sum256(file))
	stem := unsafeInName.ReplaceAllString(strings.TrimSuffix(strings.TrimSuffix(base, path.Ext(base)), mark), "_")
	return Sound{Name: stem[:min(len(stem), longestStem)] + mark + extension(file), File: file}
}

// Clip makes the sound, or decodes it.
func (s *Sound) Clip() (*Clip, error) {
	if s.Recipe != nil {
		return s.Recipe.render(), nil
	}
	return Decode(s.File)
}

// Validate tells whether Clip may be called, and whether a recording's name is safe as a file's.
func (s *Sound) Validate() (err error) {
	switch {
	case s.Recipe != nil && len(s.File) == 0:
		err = s.Recipe.validate()
	case s.Recipe != nil || extension(s.File) == "" || !recordingName.MatchString(s.Name):
		err = errors.New("it is neither a recipe nor a sound file")
	}
	if err != nil {
		return fmt.Errorf("the sound %q: %w", s.Name, err)
	}
	return nil
}
