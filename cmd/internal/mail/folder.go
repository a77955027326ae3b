package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"e2/cmd/internal/project"
	"e2/cmd/internal/watch"
)

// Delivery is the turn files of a folder at one time. They go by their contents, so it does no harm that a syncing
// program renames or doubles one.
type Delivery struct {
	Folder string
	files  []arrival
	// err tells why the folder cannot be read.
	err error
}

// arrival is a file, which has a parcel or else an error.
type arrival struct {
	info   fs.FileInfo
	parcel *parcel
	err    error
}

func isTurnFile(name string) bool { return project.HasExtension(name, Extension) && name[0] != '.' }

// Follow hands over a folder's files at once, and again whenever they have changed, until the context ends.
func Follow(ctx context.Context, folder string, deliver func(Delivery)) {
	last := look(Delivery{Folder: absolute(folder)})
	deliver(last)
	watch.Folder(ctx, last.Folder, func() {
		if now := look(last); !now.isLike(last) {
			last = now
			deliver(now)
		}
	})
}

// look reads the files that have changed since an earlier delivery. It reads again those that were unsound, since one
// that is still arriving may have its final size and time already.
func look(earlier Delivery) Delivery {
	d, known := Delivery{Folder: earlier.Folder}, map[string]arrival{}
	for _, a := range earlier.files {
		known[a.info.Name()] = a
	}
	var entries []fs.DirEntry
	entries, d.err = os.ReadDir(d.Folder)
	for _, entry := range entries {
		if !isTurnFile(entry.Name()) {
			continue
		}
		path := filepath.Join(d.Folder, entry.Name())
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		a := known[info.Name()]
		if a.parcel == nil || a.info.Size() != info.Size() || !a.info.ModTime().Equal(info.ModTime()) {
			a.info = info
			a.parcel, a.err = readParcel(path)
		}
		d.files = append(d.files, a)
	}
	return d
}

func (d Delivery) isLike(other Delivery) bool {
	return (d.err == nil) == (other.err == nil) && slices.EqualFunc(d.files, other.files, func(a, b arrival) bool {
		return a.info.Name() == b.info.Name() && a.parcel == b.parcel && fmt.Sprint(a.err) == fmt.Sprint(b.err)
	})
}

// Collect takes in all that a folder has brought, and lists the games that have files there. What it cannot take
// becomes a notice of the game that it concerns.
func (b *Box) Collect(d Delivery) (found []*Game) {
	notices, before := map[*Game][]string{}, map[*Game]int{}
	for _, g := range b.games {
		before[g] = len(g.links)
	}
	sound := slices.DeleteFunc(slices.Clone(d.files), func(a arrival) bool { return a.parcel == nil })
	slices.SortStableFunc(sound, func(a, b arrival) int {
		return cmp.Or(cmp.Compare(a.parcel.first().Number, b.parcel.first().Number), a.info.ModTime().Compare(b.info.ModTime()))
	})
	for _, a := range sound {
		g := b.find(a.parcel.label.ID)
		if g == nil {
			g, _ = b.meet(a.parcel, d.Folder) // other people's games are theirs to worry about
		} else if err := g.take(a.parcel); err != nil && !errors.Is(err, ErrStale) {
			notices[g] = append(notices[g], a.info.Name()+": "+err.Error())
		}
		if g != nil && !slices.Contains(found, g) {
			found = append(found, g)
		}
	}
	for _, g := range b.games {
		if len(g.links) > before[g] {
			if err := g.keep(); err != nil {
				notices[g] = append(notices[g], err.Error())
			}
		}
		if g.here.Folder == d.Folder {
			g.notices = append(notices[g], d.troubles(g)...)
		}
	}
	return found
}

// troubles tell of a folder that cannot be read, and of the unsound files that by their names are a game's next.
func (d Delivery) troubles(g *Game) (notices []string) {
	if d.err != nil {
		return []string{"the folder cannot be read; if it is on a drive or a network, connect that"}
	}
	for _, a := range d.files {
		var number int
		_, rest, ours := strings.Cut(strings.ToLower(a.info.Name()), g.tag()+"-")
		if _, err := fmt.Sscanf(rest, "%d", &number); a.err != nil && ours && (err != nil || number > len(g.links)) {
			notices = append(notices, a.info.Name()+": "+a.err.Error())
		}
	}
	return notices
}
