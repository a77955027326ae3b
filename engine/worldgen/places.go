package worldgen

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"e2/engine/scenario"
)

// The names here let a scenario be written for a world without a look at it, and stay right when the seed changes.

// quarters are where armies start, in sixths of the way across and down their piece of land or sea.
var quarters = []struct {
	name string
	x, y int
}{{"west", 0, 3}, {"east", 6, 3}, {"north", 3, 0}, {"south", 3, 6}, {"middle", 3, 3}}

// The number of places for units in each quarter.
const landPosts, seaPosts = 12, 6

func (w *world) places() (places []scenario.Place) {
	add := func(name string, cell int32) { places = append(places, scenario.Place{Name: name, At: w.at(cell)}) }
	number := func(prefix string, cells []int32) {
		for i, cell := range cells {
			add(prefix+strconv.Itoa(i+1), cell)
		}
	}
	for i, t := range w.towns {
		places = append(places, scenario.Place{Name: "town_" + strconv.Itoa(i+1), At: w.at(t.cell), Label: t.name, Large: t.isCity, LabelLeft: w.labelsLeft(t)})
	}
	mainland, ocean, taken := w.piece(w.largest(true)), w.piece(w.largest(false)), make([]bool, w.cells())
	seats := w.seats(mainland)
	for i, q := range quarters {
		if seats != nil {
			add(q.name+"_town", seats[i])
			number(q.name+"_", w.posts(seats[i], landPosts, taken))
		} else if mainland != nil {
			number(q.name+"_", w.posts(w.nearest(mainland, w.aim(mainland, q.x, q.y)), landPosts, taken))
		}
	}
	for _, q := range quarters {
		if ocean != nil {
			number(q.name+"_sea_", w.posts(w.nearest(ocean, w.aim(ocean, q.x, q.y)), seaPosts, taken))
		}
	}
	return places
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

func (w *world) piece(mass int32) (cells []int32) {
	for cell, m := range w.mass {
		if m == mass {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}

// seats gives each quarter a town of the mainland: one of its own while they last, and never that of the opposite quarter.
func (w *world) seats(mainland []int32) (seats []int32) {
	var towns []int32
	for _, t := range w.towns {
		if w.mass[t.cell] == w.mass[mainland[0]] {
			towns = append(towns, t.cell)
		}
	}
	if towns == nil {
		return nil
	}
	without := func(taken []int32) []int32 {
		return slices.DeleteFunc(slices.Clone(towns), func(cell int32) bool { return slices.Contains(taken, cell) })
	}
	for i, q := range quarters {
		// West and east are one pair of opponents, and north and south another, which may use the same towns.
		rivals := seats[i-i%2:]
		if q.name == "middle" {
			if rivals = seats; len(without(seats)) == 0 {
				rivals = seats[:2]
			}
		}
		free := without(rivals)
		if len(free) == 0 {
			free = towns
		}
		seats = append(seats, w.nearest(free, w.aim(mainland, q.x, q.y)))
	}
	return seats
}

// aim gives a point so many sixths across and down the rectangle round some cells, drawn in a little from its sides.
func (w *world) aim(cells []int32, x, y int) scenario.Location {
	left, right := w.columns, 0
	for _, cell := range cells {
		column := int(cell) % w.columns
		left, right = min(left, column), max(right, column)
	}
	top, bottom := w.at(cells[0]).Y, w.at(cells[len(cells)-1]).Y
	return scenario.At(left+(right-left)*(x+1)/8, top+(bottom-top)*(y+1)/8)
}

func (w *world) nearest(cells []int32, to scenario.Location) int32 {
	best, least := cells[0], apart(w.at(cells[0]), to)
	for _, cell := range cells {
		if d := apart(w.at(cell), to); d < least {
			best, least = cell, d
		}
	}
	return best
}

// posts takes the nearest free cells on which most units can stand: open ground without water, or deep sea.
// Where those run out it takes what there is.
func (w *world) posts(middle int32, count int, taken []bool) []int32 {
	awkwardness := [len(groundNames)]int{shallowSea: 1, beach: 1, forest: 2, broken: 2, swamp: 3, mountain: 3}
	var kinds [4][]int32
	found, seen := []int32{middle}, map[int32]bool{middle: true}
	for i := 0; i < len(found) && (len(kinds[0]) < 2*count && i < 2000 || i < count); i++ {
		cell := found[i]
		if !taken[cell] && !w.hasWater(cell) && w.ground[cell] < village {
			kinds[awkwardness[w.ground[cell]]] = append(kinds[awkwardness[w.ground[cell]]], cell)
		}
		for next := range w.sides(cell) {
			if !seen[next] && w.mass[next] == w.mass[middle] {
				seen[next], found = true, append(found, next)
			}
		}
	}
	for _, cells := range kinds {
		slices.SortStableFunc(cells, func(a, b int32) int { return cmp.Compare(apart(w.at(a), w.at(middle)), apart(w.at(b), w.at(middle))) })
	}
	posts := slices.Concat(kinds[:]...)
	posts = posts[:min(count, len(posts))]
	for _, cell := range posts {
		taken[cell] = true
	}
	return posts
}

// regions names the halves of the map, parted midway between the towns that face each other.
func (w *world) regions() []scenario.Region {
	if w.columns < 2 || w.rows < 2 {
		return nil
	}
	x, y := (w.columns-1)/2, (w.rows-1)/2
	if seats := w.seats(w.piece(w.largest(true))); seats != nil {
		x, y = min((w.at(seats[0]).X+w.at(seats[1]).X)/2, w.columns-2), min((w.at(seats[2]).Y+w.at(seats[3]).Y)/2, w.rows-2)
	}
	half := func(name string, left, top, right, bottom int) scenario.Region {
		return scenario.Region{Name: name, Areas: scenario.Areas{{From: scenario.At(left, top), To: scenario.At(right, bottom)}}}
	}
	return []scenario.Region{
		half("west_half", 0, 0, x, w.rows-1), half("east_half", x+1, 0, w.columns-1, w.rows-1),
		half("north_half", 0, 0, w.columns-1, y), half("south_half", 0, y+1, w.columns-1, w.rows-1),
	}
}

var placeName = regexp.MustCompile(`^(town_\d+|(west|east|north|south|middle)_(town|(sea_)?\d+))$`)

// IsItsName tells whether some generated world could have a place of this name.
func IsItsName(name string) bool { return placeName.MatchString(name) }
