package draw

import (
	"cmp"
	"image"
	"slices"

	"e2/engine"
	"e2/engine/scenario"
)

// Tile stands for the units of one class that a force has at a location, in a technology with stacks.
type Tile struct {
	// Counter is that of its most numerous type, and its Cargo all that they carry.
	Counter
	Class scenario.Class
	Count int
	// Ally is the colour of another force whose units are counted in, and has no opacity if there is none.
	Ally Color
	// Hidden marks stealthy units that no enemy sees, and Chosen a tile with some of the selection.
	Hidden, Chosen bool
}

// Member is a unit of a pile, with what only its player knows.
type Member struct {
	*engine.Unit
	Spent, Chosen bool
}

// roomyTiles is how many fit one above another. With more, allies share their tiles.
const roomyTiles = 3

// altitudes put the aircraft on top and the ships at the bottom.
var altitudes = [...]int{scenario.Air: 0, scenario.Land: 1, scenario.Sea: 2}

// Pile sorts the units at a location into tiles.
func Pile(s *scenario.Scenario, members []Member) []Tile {
	type sort struct {
		class  scenario.Class
		owner  int
		hidden bool
	}
	gather := func(sortOf func(Member, Tile) sort) (tiles []Tile) {
		var sorts []sort
		var groups [][]Member
		for _, m := range members {
			if m.Carrier != 0 && slices.ContainsFunc(members, func(other Member) bool { return other.ID == m.Carrier }) {
				continue
			}
			own := sortOf(m, natureOf(s, m.Unit))
			if !slices.Contains(sorts, own) {
				sorts, groups = append(sorts, own), append(groups, nil)
			}
			groups[slices.Index(sorts, own)] = append(groups[slices.Index(sorts, own)], m)
		}
		for _, group := range groups {
			tiles = append(tiles, tileOf(s, group, members))
		}
		return tiles
	}
	tiles := gather(func(m Member, t Tile) sort { return sort{t.Class, m.Force, t.Hidden} })
	if len(tiles) > roomyTiles {
		tiles = gather(func(m Member, t Tile) sort { return sort{t.Class, s.SideOf(m.Force), false} })
	}
	slices.SortStableFunc(tiles, func(a, b Tile) int { return cmp.Or(altitudes[a.Class]-altitudes[b.Class], a.Side-b.Side) })
	return tiles
}

func natureOf(s *scenario.Scenario, u *engine.Unit) Tile {
	if u.IsContact() {
		return Tile{}
	}
	kind := &s.Technology.Types[u.Type]
	return Tile{Class: kind.Class, Hidden: kind.Stealthy && !u.Exposed}
}

func tileOf(s *scenario.Scenario, group, all []Member) Tile {
	counts := map[[2]int]int{}
	for _, m := range group {
		counts[[2]int{m.Force, m.Type}]++
	}
	// A tie goes to the dearer type.
	weight := func(m Member) []int {
		if m.IsContact() {
			return nil
		}
		return []int{counts[[2]int{m.Force, m.Type}], s.Technology.Types[m.Type].Price, -m.Type, -m.Force}
	}
	face := slices.MaxFunc(group, func(a, b Member) int { return slices.Compare(weight(a), weight(b)) })
	whole, tile := CounterOf(s, face.Unit), natureOf(s, face.Unit)
	tile.Counter, tile.Count = Counter{Color: whole.Color, Side: whole.Side, Icon: whole.Icon, Text: whole.Text, Spent: true}, len(group)
	for _, m := range group {
		tile.Spent, tile.Chosen, tile.Ordered = tile.Spent && m.Spent, tile.Chosen || m.Chosen, tile.Ordered || len(m.Orders) > 0
		if tile.Hidden = tile.Hidden && natureOf(s, m.Unit).Hidden; m.Force != face.Force {
			tile.Ally = colorOf(s, m.Force)
		}
		for _, other := range all {
			if other.Carrier != 0 && other.Carrier == m.ID {
				tile.Cargo, tile.Chosen = tile.Cargo+1, tile.Chosen || other.Chosen
			}
		}
	}
	return tile
}

// DrawPile lays some tiles out in a room, with an opacity of 0..1.
func (cs *Counters) DrawPile(dst *image.RGBA, room image.Rectangle, tiles []Tile, opacity float64) {
	places := placeTiles(room, len(tiles))
	for i, tile := range tiles {
		if width, radius := 2+room.Dx()/48, 2+float64(room.Dx())/16; tile.Chosen {
			Frame(dst, places[i].Inset(-width-1), radius+1, float64(width+2), Fade(Ink, 0.8))
			Frame(dst, places[i].Inset(-width), radius, float64(width), RGB(0xffffff))
		}
	}
	for i, tile := range tiles {
		tile.Chosen = false
		cs.put(dst, places[i].Min, spriteKey{tile, places[i].Size()}, opacity, func() *image.RGBA { return tile.paint(places[i].Size()) })
	}
}

// placeTiles makes rows, and two columns of them in a crowd. Where the rows would be too low to read, they overrun the room.
func placeTiles(room image.Rectangle, count int) (places []image.Rectangle) {
	const readable, readableIn = 12, 24
	columns := 1
	if count > roomyTiles {
		columns = 2
	}
	rows := max((count+columns-1)/columns, 1)
	size := image.Pt(room.Dx()/columns, max(min(room.Dy()/rows, room.Dx()*5/6), 1))
	if room.Dx() >= readableIn {
		size.Y = max(size.Y, readable)
	}
	if count == 1 && room.Dx() > 30 {
		size.X -= room.Dx() / 12 * 2
		size.Y -= room.Dx() / 16
	}
	corner := room.Min.Add(image.Pt((room.Dx()-columns*size.X)/2, max((room.Dy()-rows*size.Y)/2, -2)))
	for i := range count {
		places = append(places, image.Rectangle{Max: size}.Add(corner).Add(image.Pt(i%columns*size.X, i/columns*size.Y)))
	}
	return places
}

// deployedPiles puts aboard what the game will: outside a city, what cannot stand there or must land.
func deployedPiles(s *scenario.Scenario) map[scenario.Location][]Tile {
	if s.Technology == nil || s.Technology.Stacks == nil {
		return nil
	}
	members, loads := map[scenario.Location][]Member{}, map[scenario.UnitID]int{}
	for i, deployed := range s.Units {
		u := &engine.Unit{ID: scenario.UnitID(i + 1), Type: deployed.Type, Force: deployed.Force, Strength: deployed.Strength, Size: deployed.Size, At: deployed.At}
		kind := &s.Technology.Types[u.Type]
		afloat := !s.Technology.IsCity(s.Map, u.At) && (kind.MustLand || !s.Map.IsLand(u.At))
		for _, other := range members[u.At] {
			hull := &s.Technology.Types[other.Type]
			if afloat && u.Carrier == 0 && other.Force == u.Force && s.Technology.Carries(other.Type, u.Type) &&
				loads[other.ID]+kind.Bulk() <= hull.Capacity(other.Strength, other.MaxStrength(hull)) {
				u.Carrier, loads[other.ID] = other.ID, loads[other.ID]+kind.Bulk()
			}
		}
		members[u.At] = append(members[u.At], Member{Unit: u})
	}
	piles := map[scenario.Location][]Tile{}
	for at, here := range members {
		piles[at] = Pile(s, here)
	}
	return piles
}
