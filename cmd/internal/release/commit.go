package release

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// commit is what git has of HEAD. Building from that keeps out whatever else lies in the checkout, such as a game
// that was saved among the examples, which the player embeds.
type commit struct {
	description string
	time        time.Time
	files       []file
	// edited tells that the checkout has changes that the commit lacks.
	edited bool
}

func readCommit(folder string) (c commit, err error) {
	git := func(args ...string) (output []byte) {
		if err == nil {
			output, err = run(folder, nil, "git", args...)
		}
		return output
	}
	folder = strings.TrimSpace(string(git("rev-parse", "--show-toplevel")))
	c.description = strings.TrimSpace(string(git("describe", "--tags", "--match=v[0-9]*", "--always", "--abbrev=12")))
	c.edited = len(git("status", "--porcelain")) > 0
	tree := tar.NewReader(bytes.NewReader(git("archive", "--format=tar", "HEAD")))
	if err != nil {
		return c, fmt.Errorf("a release is made in a git checkout of E2: %w", err)
	}
	for {
		header, err := tree.Next()
		if err == io.EOF {
			return c, nil
		}
		if err != nil {
			return c, err
		}
		if header.Typeflag == tar.TypeReg {
			data, err := io.ReadAll(tree)
			if err != nil {
				return c, err
			}
			c.files, c.time = append(c.files, file{name: header.Name, data: data}), header.ModTime.UTC()
		}
	}
}

func (c commit) unpack(folder string) error {
	for _, f := range c.files {
		path := filepath.Join(folder, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// reading is what an archive carries of the source: the manual, the examples, the standard library and any licence.
func (c commit) reading() (files []file) {
	for _, f := range c.files {
		top, _, _ := strings.Cut(f.name, "/")
		if (top == "README.md" || top == "docs" || top == "examples" || top == "stdlib" || isLicence(top)) && !strings.HasSuffix(f.name, ".go") {
			files = append(files, f)
		}
	}
	return files
}
