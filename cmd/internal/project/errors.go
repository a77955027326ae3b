package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/google/renameio/v2/maybe"
)

// ErrMistakes says that the source has errors, which its diagnostics describe.
var ErrMistakes = errors.New("the source has errors")

type usageError struct{ error }

// Usagef gives an error of the command line, or of a path named on it.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// ExitCode is 0 for no error, 2 for wrong usage and 1 for problems in the input.
func ExitCode(err error) int {
	if err == nil {
		return 0
	}
	if _, is := errors.AsType[usageError](err); is {
		return 2
	}
	return 1
}

// cause leaves out the operation and the path, which our own message has said in plainer words.
func cause(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	if linkError, is := errors.AsType[*os.LinkError](err); is {
		return linkError.Err
	}
	return err
}

// maxFileSize is more than the largest scenario or picture within the limits.
const maxFileSize = 1 << 30

// ReadFile reads a file named on the command line.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, Usagef("cannot read %s: %w", path, cause(err))
	case !info.Mode().IsRegular():
		return nil, Usagef("cannot read %s: it is not a plain file", path)
	case info.Size() > maxFileSize:
		return nil, fmt.Errorf("%s is larger than %d MiB", path, maxFileSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, Usagef("cannot read %s: %w", path, cause(err))
	}
	return data, nil
}

func replace(path string, data []byte, permissions fs.FileMode) error {
	if runtime.GOOS == "js" {
		return os.WriteFile(path, data, permissions) // the page stores a file whole as it is closed
	}
	return maybe.WriteFile(path, data, permissions)
}

// MakeFolder makes one, and those above it, unless it is there.
func MakeFolder(path string) error {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return Usagef("cannot make the folder %s: %w", path, cause(err))
	}
	return nil
}

// WriteFile replaces a file atomically, making its folder if need be.
func WriteFile(path string, data []byte) error { return write(path, data, 0o666) }

// WritePrivate is WriteFile for what only its owner may read.
func WritePrivate(path string, data []byte) error { return write(path, data, 0o600) }

func write(path string, data []byte, permissions fs.FileMode) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if info, _ := os.Stat(path); err == nil && info != nil && !info.Mode().IsRegular() {
		err = errors.New("it is not a plain file")
	}
	if err == nil {
		err = replace(path, data, permissions)
	}
	if err != nil {
		return Usagef("cannot write %s: %w", path, cause(err))
	}
	return nil
}
