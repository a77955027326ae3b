package scenario

import (
	"fmt"
	"strconv"
	"strings"
)

// Fixed is a number exact to a hundredth, as movement points and distances are.
type Fixed int64

// One is the Fixed 1.
const One Fixed = 100

// Whole gives n as a Fixed.
func Whole(n int) Fixed { return Fixed(n) * One }

// Scale multiplies a number that is not negative by a fraction, rounding halves up.
func (f Fixed) Scale(numerator, denominator int) Fixed {
	return (2*f*Fixed(numerator) + Fixed(denominator)) / Fixed(2*denominator)
}

func (f Fixed) String() string {
	if f < 0 {
		return "-" + (-f).String()
	}
	if f%One == 0 {
		return strconv.FormatInt(int64(f/One), 10)
	}
	return strings.TrimSuffix(fmt.Sprintf("%d.%02d", int64(f/One), int64(f%One)), "0")
}
