// Package integer holds the arithmetic that the rules, the generator and the computer share. It comes out the same on
// every machine, and games and worlds depend on each bit of it.
package integer

// Scramble is one round of the SplitMix64 generator.
func Scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Root is the square root, rounded down.
func Root(n int) int {
	r := n
	for next := (r + 1) / 2; next < r; next = (r + n/r) / 2 {
		r = next
	}
	return r
}
