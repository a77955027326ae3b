package scenario

import (
	"iter"
	"strconv"
)

// Location is a column and a row, both from 0 at the top left.
type Location struct {
	_    struct{} `cbor:",toarray"`
	X, Y int
}

// At gives the location in column x and row y.
func At(x, y int) Location { return Location{X: x, Y: y} }

// Nowhere is the location of what is not on the map.
func Nowhere() Location { return At(-1, -1) }

// Plus moves the location by a step.
func (l Location) Plus(step Location) Location { return At(l.X+step.X, l.Y+step.Y) }

// String spells the location as an author does: D-23.
func (l Location) String() string {
	if l.X < 0 || l.Y < 0 {
		return "none"
	}
	return ColumnName(l.X) + "-" + strconv.Itoa(l.Y+1)
}

// ColumnName gives A for 0 and AA for 26.
func ColumnName(x int) string {
	letter := string(rune('A' + x%26))
	if x < 26 {
		return letter
	}
	return ColumnName(x/26-1) + letter
}

// ParseLocation reads D-23 or D23, in either letter case. Row 0 gives a location off every map.
func ParseLocation(word string) (Location, bool) {
	column, at := 0, 0
	for ; at < len(word) && word[at]|0x20 >= 'a' && word[at]|0x20 <= 'z'; at++ {
		column = column*26 + int(word[at]|0x20-'a') + 1
	}
	if at == 0 || at > 3 {
		return Nowhere(), false
	}
	if at < len(word) && word[at] == '-' {
		at++
	}
	row, err := strconv.ParseUint(word[at:], 10, 30)
	if err != nil {
		return Nowhere(), false
	}
	return At(column-1, int(row)-1), true
}

// Area is a rectangle of locations, both corners included.
type Area struct {
	_        struct{} `cbor:",toarray"`
	From, To Location
}

// Contains tells whether the location lies in the area.
func (a Area) Contains(l Location) bool {
	return l.X >= a.From.X && l.X <= a.To.X && l.Y >= a.From.Y && l.Y <= a.To.Y
}

// Locations yields the area row by row.
func (a Area) Locations() iter.Seq[Location] {
	return func(yield func(Location) bool) {
		for y := a.From.Y; y <= a.To.Y; y++ {
			for x := a.From.X; x <= a.To.X; x++ {
				if !yield(At(x, y)) {
					return
				}
			}
		}
	}
}

func (a Area) String() string {
	if a.From == a.To {
		return a.From.String()
	}
	return a.From.String() + ".." + a.To.String()
}

func abs(n int) int { return max(n, -n) }
