package draw

import (
	"fmt"
	"hash/maphash"
	"image"
	imagedraw "image/draw"
	"maps"
	"runtime"
	"slices"
	"sync"

	"e2/engine/scenario"
)

const (
	chunkSide = 192
	// spareChunks are kept beyond those in view: about 40 MB.
	spareChunks = 280
)

// Terrain draws the ground, the networks and the scenery. It keeps what it has painted in chunks, each known by all
// that went into it, so nothing is ever invalidated: after an edit or a blown bridge only the chunks that would look
// different are painted again. The zero Terrain is ready to use.
type Terrain struct {
	// Coasts, which may be nil, is what CoastsOf gives.
	Coasts []bool
	chunks map[uint64]*chunk
	frame  int
	// mostWanted is the most chunks that one view has needed, so that a small view never evicts a large one.
	mostWanted int
}

type chunk struct {
	picture  *image.RGBA
	lastUsed int
}

var chunkSeed = maphash.MakeSeed()

// Draw covers the part of the picture on which the map lies with the terrain and its grid.
func (t *Terrain) Draw(v Viewport) { t.DrawVeiled(v, Veil{Grid: true}) }

// DrawVeiled covers the part of the picture on which the map lies.
func (t *Terrain) DrawVeiled(v Viewport, veil Veil) {
	if t.chunks == nil {
		t.chunks = map[uint64]*chunk{}
	}
	t.frame++
	whole := v.Bounds().Sub(v.Origin)
	shown := v.Picture.Rect.Sub(v.Origin).Intersect(whole)
	legend := legendKey(v.Map, t.Coasts)
	looks := sync.OnceValue(func() []look { return withCoasts(looksOf(v), t.Coasts) })
	var wanted []*image.RGBA
	var jobs []func()
	for y := shown.Min.Y / chunkSide * chunkSide; y < shown.Max.Y; y += chunkSide {
		for x := shown.Min.X / chunkSide * chunkSide; x < shown.Max.X; x += chunkSide {
			bounds := image.Rect(x, y, x+chunkSide, y+chunkSide).Intersect(whole)
			key := chunkKey(v, legend, bounds)
			bare, bareIsNew := t.chunk(key, bounds)
			veiled, veiledIsNew := t.chunk(veil.key(v, key, bounds), bounds)
			if wanted = append(wanted, veiled); !bareIsNew && !veiledIsNew {
				continue
			}
			jobs = append(jobs, func() {
				if bareIsNew {
					newPainter(Viewport{Picture: bare, Map: v.Map, Cell: v.Cell}, looks()).paint()
				}
				copy(veiled.Pix, bare.Pix)
				veil.paint(Viewport{Picture: veiled, Map: v.Map, Cell: v.Cell})
			})
		}
	}
	runAll(jobs)
	for _, picture := range wanted {
		imagedraw.Draw(v.Picture, picture.Rect.Add(v.Origin), picture, picture.Rect.Min, imagedraw.Src)
	}
	t.mostWanted = max(t.mostWanted, 2*len(wanted))
	t.forgetDownTo(t.mostWanted + spareChunks)
}

func (t *Terrain) chunk(key uint64, bounds image.Rectangle) (picture *image.RGBA, isNew bool) {
	if isNew = t.chunks[key] == nil; isNew {
		t.chunks[key] = &chunk{picture: image.NewRGBA(bounds)}
	}
	t.chunks[key].lastUsed = t.frame
	return t.chunks[key].picture, isNew
}

func (t *Terrain) forgetDownTo(count int) {
	for len(t.chunks) > count {
		oldest := t.frame
		for _, c := range t.chunks {
			oldest = min(oldest, c.lastUsed)
		}
		maps.DeleteFunc(t.chunks, func(_ uint64, c *chunk) bool { return c.lastUsed == oldest })
	}
}

func legendKey(m *scenario.Map, coasts []bool) uint64 {
	var h maphash.Hash
	h.SetSeed(chunkSeed)
	fmt.Fprint(&h, m.Width, m.Height, m.Layout, m.WrapX, m.WrapY, coasts, m.EdgeKinds)
	for _, t := range m.Terrains {
		fmt.Fprint(&h, t.Name, t.Ancestors, t.Class, t.Color)
		for _, tile := range t.Tiles {
			maphash.WriteComparable(&h, maphash.Bytes(chunkSeed, tile.Pixels))
		}
	}
	return h.Sum64()
}

func chunkKey(v Viewport, legend uint64, bounds image.Rectangle) uint64 {
	var h maphash.Hash
	h.SetSeed(chunkSeed)
	maphash.WriteComparable(&h, [4]uint64{legend, uint64(v.Cell), uint64(bounds.Min.X), uint64(bounds.Min.Y)})
	m := v.Map
	for from, to := range runs(m, v.Lattice().under(bounds, influence)) {
		h.Write(m.Cells[from:to])
		for _, network := range m.Networks[from:to] {
			h.WriteByte(byte(network))
		}
		i, _ := slices.BinarySearchFunc(m.Edges, from, func(edge scenario.Edge, cell int) int { return m.Index(edge.From) - cell })
		for ; i < len(m.Edges) && m.Index(m.Edges[i].From) < to; i++ {
			maphash.WriteComparable(&h, [3]int{m.Index(m.Edges[i].From), m.Index(m.Edges[i].To), int(m.Edges[i].Kinds)})
		}
	}
	return h.Sum64()
}

func looksOf(v Viewport) []look {
	looks, box := make([]look, len(v.Map.Terrains)), v.Lattice().box(model)
	for i := range looks {
		looks[i] = lookOf(&v.Map.Terrains[i], max(box.Dx(), box.Dy()))
	}
	return looks
}

func runAll(jobs []func()) {
	var painters sync.WaitGroup
	workers := min(runtime.GOMAXPROCS(0), len(jobs))
	for first := range workers {
		painters.Go(func() {
			for i := first; i < len(jobs); i += workers {
				jobs[i]()
			}
		})
	}
	painters.Wait()
}
