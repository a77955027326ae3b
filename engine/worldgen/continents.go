package worldgen

import (
	"e2/engine/internal/integer"
	"e2/engine/scenario"
)

// landmass is a continent or an island as it grows.
type landmass struct {
	number int32
	heart  int32
	// wanted is how many more cells it is to have.
	size, wanted int
	// offshore holds the sea beside it, and some cells that no longer are.
	offshore []int32
}

// shaper raises landmasses out of the sea, a cell at a time. No cell is raised that would join two of them or cut off
// any water, so a ship can sail from every coast to every other.
type shaper struct {
	*world
	*dice
	// waters holds the number of the landmass that is within a strait's width of each cell, or disputed.
	waters field
}

const (
	disputed = -1
	strait   = 2
)

// raiseContinents makes the land of a grown or a branching world.
func (w *world) raiseContinents() {
	s := &shaper{w, w.dice(forContinents), make(field, w.cells())}
	total := w.cells() * w.Land / 100
	count := w.Continents
	if count == 0 {
		count = max(w.Starts, 2+w.span/22)
	}
	// Those that sides start on are alike, and the others are of any size.
	shares, sum := make([]int, count), 0
	for i := range shares {
		if shares[i] = 100; i >= w.Starts {
			shares[i] = 45 + s.roll(90)
		}
		sum += shares[i]
	}
	var continents []*landmass
	for i, heart := range s.hearts(count, integer.Root(total/count)*3/5) {
		continents = append(continents, &landmass{number: int32(i + 1), heart: heart, wanted: total * 92 / 100 * shares[i] / sum})
	}
	left := total - s.raise(continents)
	w.homes = continents[:min(w.Starts, count)]
	// Islands take what is left, in the widest waters.
	for number := count + 1; left > 0 && number <= count+20+w.cells()/100; number++ {
		heart := bestOf(6, func() int32 { return int32(s.roll(w.cells())) }, s.seaRoom)
		size := 4 + s.roll(1+w.span/8)*s.roll(6)
		left -= s.raise([]*landmass{{number: int32(number), heart: heart, wanted: min(left, size)}})
	}
	for cell := range int32(w.cells()) {
		if !w.isLand(cell) {
			continue
		}
		w.land = append(w.land, cell)
		for _, next := range w.ring(cell) {
			if next != none && !w.isLand(next) {
				w.ground[next] = shallowSea
			}
		}
	}
}

// hearts spreads the middles of the continents over the map, the first ones farthest apart.
func (s *shaper) hearts(count, margin int) []int32 {
	along := func(size int, wraps bool) int {
		if wraps {
			return s.roll(size)
		}
		inset := min(margin+2, (size-1)/2)
		return inset + s.roll(size-2*inset)
	}
	anywhere := func() int32 {
		return s.cellAt(scenario.At(along(s.columns, s.frame.WrapX), along(s.rows, s.frame.WrapY)))
	}
	spread := func(hearts []int32, count int) []int32 {
		for len(hearts) < count {
			hearts = append(hearts, bestOf(24, anywhere, func(cell int32) int { return s.nearestGap(cell, hearts) }))
		}
		return hearts
	}
	return spread(bestOf(6, func() []int32 { return spread(nil, min(s.Starts, count)) }, s.evenness), count)
}

// seaRoom is how far one can sail from a cell in any direction, up to a point.
func (s *shaper) seaRoom(cell int32) int {
	at := s.at(cell)
	for room := range 8 {
		for _, step := range s.layout.Directions() {
			if next := s.toward(at, step, room); next == none || s.waters[next] != 0 {
				return room
			}
		}
	}
	return 8
}

// raise grows landmasses by turns, so that none takes all the room, and gives the number of cells raised.
func (s *shaper) raise(masses []*landmass) (raised int) {
	for _, m := range masses {
		if m.wanted > 0 && s.isFree(m, m.heart) {
			s.claim(m, m.heart)
		}
	}
	for growing := true; growing; {
		growing = false
		for _, m := range masses {
			from := s.foothold(m)
			if from == none {
				continue
			}
			if growing = true; s.Shape == scenario.Branching && m.size > 1 {
				s.branch(m, from)
			} else {
				s.chunk(m, from)
			}
		}
	}
	for _, m := range masses {
		raised += m.size
	}
	return raised
}

// foothold raises a cell on the coast to go on from, or gives none if the landmass is finished or hemmed in.
func (s *shaper) foothold(m *landmass) int32 {
	for m.wanted > 0 && len(m.offshore) > 0 {
		cell := s.take(&m.offshore)
		// Land leans away from its neighbours, which leaves seas between them rather than canals.
		if s.isFree(m, cell) && s.faces(m, cell) && s.roll(8) > 0 {
			m.offshore = append(m.offshore, cell)
		} else if s.extend(m, cell) {
			return cell
		}
	}
	return none
}

// faces tells whether another landmass or an edge is within a short sail of a cell.
func (s *shaper) faces(m *landmass, cell int32) bool {
	at, sail := s.at(cell), 2+integer.Root(m.wanted)/2
	for _, step := range s.layout.Directions() {
		for _, way := range []int{sail / 2, sail} {
			if there := s.toward(at, step, way); there == none || s.waters[there] != 0 && s.waters[there] != m.number {
				return true
			}
		}
	}
	return false
}

// chunk grows solid land outward from a cell. The chunks get smaller as the landmass fills, which frets its coast.
func (s *shaper) chunk(m *landmass, from int32) {
	size := 2 + m.wanted/(3+s.roll(6))
	if s.Shape == scenario.Branching {
		size /= 3
	}
	// It stands off on a neck, or a continent would come out round.
	heading := s.seaward(m, from)
	from = s.strike(m, from, heading, integer.Root(size)*(2+s.roll(5))/6, func(int) int { return integer.Root(size) / 4 })
	edge := s.ring(from)
	for goal := m.size + size; m.size < goal && len(edge) > 0; {
		if cell := s.take(&edge); s.extend(m, cell) {
			for i, next := range s.ring(cell) {
				if s.isSide(i) {
					edge = append(edge, next)
				}
			}
		}
	}
}

// branch sends out a winding arm that narrows to its tip. The first are the longest and thickest.
func (s *shaper) branch(m *landmass, from int32) {
	length := 2 + integer.Root(m.wanted)*(4+s.roll(7))/9
	s.strike(m, from, s.seaward(m, from), length, func(step int) int { return 1 + (length-step)/14 })
}

// seaward chooses among the slopes one that leads away from the land.
func (s *shaper) seaward(m *landmass, from int32) int {
	at, reach := s.at(from), 3+integer.Root(m.size)/3
	return bestOf(5, func() int { return s.roll(len(slopes)) }, func(heading int) (room int) {
		for _, way := range []int{reach / 2, reach, 2 * reach} {
			ahead := s.cellAt(at.Plus(scenario.At(int(slopes[heading][0])*way/64, int(slopes[heading][1])*way/64)))
			if ahead != none && s.waters[ahead] == 0 {
				room++
			}
		}
		return room
	})
}

// strike raises a wandering line of land until it is stopped, and gives its end.
func (s *shaper) strike(m *landmass, from int32, heading, length int, radius func(step int) int) int32 {
	at := s.at(from)
	x, y := 64*at.X+32, 64*at.Y+32
	for step := range length {
		if s.roll(3+length/12) < 2 {
			heading = (heading + len(slopes) - 1 + 2*s.roll(2)) % len(slopes)
		}
		x, y = x+int(slopes[heading][0]), y+int(slopes[heading][1])
		at = scenario.At(x>>6, y>>6)
		// Outward from the middle, since each cell must join the land.
		for r := 0; r <= max(radius(step), 1); r++ {
			for dy := -r; dy <= r; dy++ {
				for dx := -r; dx <= r; dx++ {
					if dx*dx+dy*dy <= r*r+s.roll(r+1) {
						s.extend(m, s.cellAt(at.Plus(scenario.At(dx, dy))))
					}
				}
			}
		}
		tip := s.cellAt(at)
		if tip == none || !s.isLand(tip) {
			break
		}
		from = tip
	}
	return from
}

// isFree tells whether a cell is sea that is clear of the edges and of other landmasses.
func (s *shaper) isFree(m *landmass, cell int32) bool {
	if cell == none || s.isLand(cell) || s.waters[cell] != 0 && s.waters[cell] != m.number {
		return false
	}
	at := s.at(cell)
	return (s.frame.WrapX || min(at.X, s.columns-1-at.X) >= s.verge(at.Y+at.X*2/s.columns*s.rows)) &&
		(s.frame.WrapY || min(at.Y, s.rows-1-at.Y) >= s.verge(at.X+at.Y*2/s.rows*s.columns+2*s.rows))
}

// verge is how much sea is left at a point along the edges. It comes and goes, or a coast there would be straight.
func (s *shaper) verge(along int) int {
	wave := func(length, height int) int {
		from, to := s.luck(forVerge, length<<20+along/length, height+1), s.luck(forVerge, length<<20+along/length+1, height+1)
		return from + (to-from)*(along%length)/length
	}
	return 1 + wave(3+s.span/25, s.span/22) + wave(2, min(s.span/40, 2))
}

// extend raises a cell if it is free, shares a side with the landmass, and leaves the water round it in one piece.
func (s *shaper) extend(m *landmass, cell int32) bool {
	if m.wanted <= 0 || !s.isFree(m, cell) {
		return false
	}
	ring, shores, joined := s.ring(cell), 0, false
	for i, next := range ring {
		if s.isLand(next) {
			if joined = joined || s.isSide(i); !s.isLand(ring[(i+1)%len(ring)]) {
				shores++
			}
		}
	}
	if !joined || shores != 1 {
		return false
	}
	s.claim(m, cell)
	return true
}

// claim raises a cell, and silts up the creeks that this leaves beside it.
func (s *shaper) claim(m *landmass, cell int32) {
	s.ground[cell], m.size, m.wanted = plain, m.size+1, m.wanted-1
	for near := range s.frame.Within(s.at(cell), strait) {
		if waters := &s.waters[s.frame.Index(near)]; *waters == 0 {
			*waters = m.number
		} else if *waters != m.number {
			*waters = disputed
		}
	}
	creek := 6
	if s.layout.IsHex() {
		creek = 5
	}
	for i, next := range s.ring(cell) {
		if !s.isFree(m, next) {
			continue
		}
		if s.isSide(i) {
			m.offshore = append(m.offshore, next)
		}
		if s.landAround(next) >= creek {
			s.extend(m, next)
		}
	}
}

func (w *world) landAround(cell int32) (count int) {
	for _, next := range w.ring(cell) {
		if next != none && w.isLand(next) {
			count++
		}
	}
	return count
}

// nearestGap is the square of the distance to the nearest of the others.
func (w *world) nearestGap(cell int32, others []int32) int {
	least := far * far
	for _, other := range others {
		least = min(least, w.gap(cell, other))
	}
	return least
}

// evenness is high where rivals are far apart, and none has another much nearer than the rest do.
func (w *world) evenness(rivals []int32) int {
	least, most := far, 0
	for i, rival := range rivals {
		nearest := integer.Root(min(w.nearestGap(rival, rivals[:i]), w.nearestGap(rival, rivals[i+1:])))
		least, most = min(least, nearest), max(most, nearest)
	}
	return 3*least - most
}
