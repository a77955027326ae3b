package lang

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing/fstest"

	"e2/engine/scenario"
	"e2/lang/internal/build"
	"e2/lang/internal/decompile"
)

// Decompile gives source and art for a .SCN, .MAP, .TEC or .ICL, by paths that stay inside one folder. It has
// compiled them, and seen that they build the same bytes.
func Decompile(data []byte) (map[string][]byte, error) {
	built, err := scenario.DecodeAny(data)
	if err != nil {
		return nil, err
	}
	files, err := decompile.Files(built, build.Defaults())
	if err == nil {
		err = rebuilds(files, data)
	}
	if err != nil {
		return nil, fmt.Errorf("no source builds this file: %w", err)
	}
	byPath := map[string][]byte{}
	for _, file := range files {
		byPath[file.Path] = file.Data
	}
	return byPath, nil
}

func rebuilds(files []decompile.File, data []byte) error {
	folder := fstest.MapFS{}
	for _, file := range files {
		folder[file.Path] = &fstest.MapFile{Data: file.Data}
	}
	result := Compile(folder, files[len(files)-1].Path)
	for _, d := range result.Diagnostics {
		if d.Severity == Error {
			return errors.New(printable(d.Message))
		}
	}
	if !includes(result.Scenarios, data) && !includes(result.Maps, data) && !includes(result.Technologies, data) && !includes(result.Libraries, data) {
		return errors.New("it holds something that this release of the compiler would not write")
	}
	return nil
}

func includes[T any](built []T, data []byte) bool {
	return slices.ContainsFunc(built, func(one T) bool { return bytes.Equal(scenario.EncodeAny(one), data) })
}
