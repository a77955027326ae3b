package worldgen

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"e2/engine/scenario"
)

// The names here let a scenario be written for a world without a look at it, and stay right when the seed changes.

// quarters are where armies start, in eighths of the way across and down their piece of land or sea. West and east
// are one pair of opponents, and north and south another.
var quarters = [...]quarter{west: {"west", 1, 4}, east: {"east", 7, 4}, north: {"north", 4, 1}, south: {"south", 4, 7}, middle: {"middle", 4, 4}}

const (
	west = iota
	east
	north
	south
	middle
)

type quarter struct {
	name string
	x, y int
}

// within gives the heart of the quarter in a rectangle.
func (q quarter) within(a scenario.Area) scenario.Location {
	return scenario.At(a.From.X+(a.To.X-a.From.X)*q.x/8, a.From.Y+(a.To.Y-a.From.Y)*q.y/8)
}

// The number of places for units in each quarter.
const landPosts, seaPosts = 12, 6

// gazetteer names the towns, the places for units on the largest land and the largest sea, and the halves of the map.
func (w *world) gazetteer() (places []scenario.Place, halves []scenario.Region) {
	for i, t := range w.towns {
		places = append(places, scenario.Place{Name: "town_" + strconv.Itoa(i+1), At: w.at(t.cell), Label: t.name, Large: t.isCity, LabelLeft: w.labelsLeft(t)})
	}
	taken := make([]bool, w.cells())
	addPosts := func(prefix string, around int32, count int) {
		for i, cell := range w.posts(around, count, taken) {
			places = append(places, scenario.Place{Name: prefix + strconv.Itoa(i+1), At: w.at(cell)})
		}
	}
	parting := scenario.At((w.columns-1)/2, (w.rows-1)/2)
	if mainland, bounds := w.piece(w.largest(true)); mainland != nil {
		seats := w.seats(w.mass[mainland[0]], bounds)
		for i, q := range quarters {
			if seats == nil {
				addPosts(q.name+"_", w.nearest(mainland, q.within(bounds)), landPosts)
				continue
			}
			places = append(places, scenario.Place{Name: q.name + "_town", At: w.at(seats[i])})
			addPosts(q.name+"_", seats[i], landPosts)
		}
		if parting = quarters[middle].within(bounds); seats != nil {
			parting = scenario.At((w.at(seats[west]).X+w.at(seats[east]).X)/2, (w.at(seats[north]).Y+w.at(seats[south]).Y)/2)
		}
	}
	if ocean, bounds := w.piece(w.largest(false)); ocean != nil {
		for _, q := range quarters {
			addPosts(q.name+"_sea_", w.nearest(ocean, q.within(bounds)), seaPosts)
		}
	}
	return places, w.halves(parting)
}

// labelsLeft keeps a label on the map, and off the next town.
func (w *world) labelsLeft(t town) bool {
	at, length := w.at(t.cell), 1+len(t.name)/2
	hinders := func(side int) bool {
		end := at.X + side*length
		return end < 0 || end >= w.columns || slices.ContainsFunc(w.towns, func(other town) bool {
			there := w.at(other.cell)
			ahead := (there.X - at.X) * side
			return abs(there.Y-at.Y) <= 1 && ahead > 0 && ahead <= length+1
		})
	}
	return hinders(1) && (!hinders(-1) || at.X+length >= w.columns && at.X > w.columns/2)
}

// piece gives the cells of a piece of land or sea, and the rectangle round them.
func (w *world) piece(mass int32) (cells []int32, bounds scenario.Area) {
	bounds.From = scenario.At(w.columns, w.rows)
	for cell, m := range w.mass {
		if m == mass {
			at := w.at(int32(cell))
			bounds.From, bounds.To = scenario.At(min(bounds.From.X, at.X), min(bounds.From.Y, at.Y)), scenario.At(max(bounds.To.X, at.X), at.Y)
			cells = append(cells, int32(cell))
		}
	}
	return cells, bounds
}

// seats gives each quarter a town on a piece of land, or gives nil if it has none. Opponents share one only if they must.
func (w *world) seats(mass int32, bounds scenario.Area) (seats []int32) {
	var towns []int32
	for _, t := range w.towns {
		if w.mass[t.cell] == mass {
			towns = append(towns, t.cell)
		}
	}
	if towns == nil {
		return nil
	}
	for first, along := range []func(int32) int{func(cell int32) int { return w.at(cell).X }, func(cell int32) int { return w.at(cell).Y }} {
		a, b := w.nearest(towns, quarters[2*first].within(bounds)), w.nearest(towns, quarters[2*first+1].within(bounds))
		if along(a) >= along(b) {
			inLine := slices.SortedStableFunc(slices.Values(towns), func(a, b int32) int { return cmp.Compare(along(a), along(b)) })
			a, b = inLine[0], inLine[len(inLine)-1]
		}
		seats = append(seats, a, b)
	}
	for _, others := range [][]int32{seats, seats[:north]} {
		if free := slices.DeleteFunc(slices.Clone(towns), func(cell int32) bool { return slices.Contains(others, cell) }); len(free) > 0 {
			towns = free
			break
		}
	}
	return append(seats, w.nearest(towns, quarters[middle].within(bounds)))
}

func (w *world) nearest(cells []int32, to scenario.Location) int32 {
	best, least := cells[0], w.apart(w.at(cells[0]), to)
	for _, cell := range cells {
		if d := w.apart(w.at(cell), to); d < least {
			best, least = cell, d
		}
	}
	return best
}

// posts takes the nearest free cells on which most units can stand: open ground without water, or deep sea.
// Where those run out it takes what there is.
func (w *world) posts(heart int32, count int, taken []bool) []int32 {
	awkwardness := [len(groundNames)]int{shallowSea: 1, beach: 1, forest: 2, broken: 2, swamp: 3, mountain: 3}
	var kinds [4][]int32
	found, seen := []int32{heart}, map[int32]bool{heart: true}
	for i := 0; i < len(found) && (len(kinds[0]) < 2*count && i < 2000 || i < count); i++ {
		cell := found[i]
		if !taken[cell] && !w.hasWater(cell) && w.ground[cell] < village {
			kinds[awkwardness[w.ground[cell]]] = append(kinds[awkwardness[w.ground[cell]]], cell)
		}
		for next := range w.sides(cell) {
			if !seen[next] && w.mass[next] == w.mass[heart] {
				seen[next], found = true, append(found, next)
			}
		}
	}
	for _, cells := range kinds {
		slices.SortStableFunc(cells, func(a, b int32) int { return cmp.Compare(w.apart(w.at(a), w.at(heart)), w.apart(w.at(b), w.at(heart))) })
	}
	posts := slices.Concat(kinds[:]...)
	posts = posts[:min(count, len(posts))]
	for _, cell := range posts {
		taken[cell] = true
	}
	return posts
}

// halves parts the map after a column and after a row.
func (w *world) halves(parting scenario.Location) []scenario.Region {
	if w.columns < 2 || w.rows < 2 {
		return nil
	}
	x, y := min(parting.X, w.columns-2), min(parting.Y, w.rows-2)
	half := func(name string, left, top, right, bottom int) scenario.Region {
		return scenario.Region{Name: name, Areas: scenario.Areas{{From: scenario.At(left, top), To: scenario.At(right, bottom)}}}
	}
	return []scenario.Region{
		half("west_half", 0, 0, x, w.rows-1), half("east_half", x+1, 0, w.columns-1, w.rows-1),
		half("north_half", 0, 0, w.columns-1, y), half("south_half", 0, y+1, w.columns-1, w.rows-1),
	}
}

var placeName = regexp.MustCompile(`^((town|start)_\d+|(west|east|north|south|middle)_(town|(sea_)?\d+))$`)

// IsPlaceName tells whether some generated world could have a place of this name.
func IsPlaceName(name string) bool { return placeName.MatchString(name) }
