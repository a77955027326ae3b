package release

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|ofl)([-._].*)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)([-._].*)?$`)
)

func isLicence(name string) bool { return licenceName.MatchString(name) && filepath.Ext(name) != ".go" }
func isNotice(name string) bool  { return noticeName.MatchString(name) && filepath.Ext(name) != ".go" }

var (
	//go:embed data/gamepads.txt
	gamepadsNotice string
	//go:embed data/unicode.txt
	unicodeNotice string
)

// foreignData lists the packages, with those below them, that hold data which their module's licence does not speak of.
// Its terms are in a file of the module, or else in a text of ours.
var foreignData = []struct{ packages, title, file, text string }{
	{packages: "golang.org/x/image/font/gofont", title: "The Go fonts", file: "font/gofont/ttfs/README"},
	{packages: "github.com/hajimehoshi/ebiten/v2/internal/gamepaddb", title: "SDL_GameControllerDB", text: gamepadsNotice},
	{packages: "unicode", title: "Unicode's data, from which Go and the text libraries make their tables", text: unicodeNotice},
}

// linked is a package as go list tells of it. One of Go's own has no module.
type linked struct {
	ImportPath, Dir string
	EmbedFiles      []string
	Module          *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// linkedInto lists the packages of some programs, as they are built for a target.
func linkedInto(source string, t target, programs ...string) (packages []linked, err error) {
	output, err := run(source, t.environment(), "go", append([]string{"list", "-deps", "-json=ImportPath,Dir,EmbedFiles,Module"}, programs...)...)
	for list := json.NewDecoder(bytes.NewReader(output)); err == nil && list.More(); {
		var p linked
		err = list.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
}

// notices holds texts by their titles.
type notices map[string]string

// noticesOf gives the terms of all that is not ours among some packages.
func noticesOf(packages []linked, goVersion, goRoot string) ([]byte, error) {
	n := notices{}
	for _, p := range packages {
		owner, root := "Go "+strings.TrimPrefix(goVersion, "go"), goRoot
		if p.Module != nil {
			if p.Module.Main {
				continue
			}
			owner, root = p.Module.Path+" "+p.Module.Version, p.Module.Dir
		}
		if err := n.addLicences(owner, root, p.Dir); err != nil {
			return nil, err
		}
		if err := n.addData(p, root); err != nil {
			return nil, err
		}
	}
	return n.text(), nil
}

// addLicences takes those of a package's folder and of each above it, since a part of a module may have terms of its own.
func (n notices) addLicences(owner, root, folder string) error {
	inner, err := filepath.Rel(root, folder)
	if err != nil || !filepath.IsLocal(inner) {
		return fmt.Errorf("%s does not lie in the folder of %s", folder, owner)
	}
	for licensed := false; ; inner = filepath.Dir(inner) {
		entries, err := os.ReadDir(filepath.Join(root, inner))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && (isLicence(name) || isNotice(name)) {
				licensed = licensed || isLicence(name)
				if err := n.addFile(owner+": "+filepath.ToSlash(filepath.Join(inner, name)), filepath.Join(root, inner, name)); err != nil {
					return err
				}
			}
		}
		if inner == "." && !licensed {
			return fmt.Errorf("%s is linked in and has no licence file, so it cannot be passed on", owner)
		} else if inner == "." {
			return nil
		}
	}
}

func (n notices) addData(p linked, root string) error {
	for _, data := range foreignData {
		switch {
		case !strings.HasPrefix(p.ImportPath+"/", data.packages+"/"):
		case data.file != "":
			return n.addFile(data.title, filepath.Join(root, data.file))
		default:
			n[data.title] = data.text
			return nil
		}
	}
	if p.Module != nil && len(p.EmbedFiles) > 0 {
		return fmt.Errorf("%s embeds %s; find out whose that is, and list it in foreignData", p.ImportPath, strings.Join(p.EmbedFiles, ", "))
	}
	return nil
}

func (n notices) addFile(title, path string) error {
	if _, known := n[title]; known {
		return nil
	}
	text, err := os.ReadFile(path)
	n[title] = string(text)
	return err
}

func (n notices) text() []byte {
	titles, rule := slices.Sorted(maps.Keys(n)), strings.Repeat("=", 80)
	text := fmt.Appendf(nil, "The programs in this archive, and wasm_exec.js, contain the work of others, under the terms that follow.\n\n  %s\n", strings.Join(titles, "\n  "))
	for _, title := range titles {
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s\n", rule, title, rule, strings.Trim(n[title], "\r\n"))
	}
	return text
}
