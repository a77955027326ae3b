package draw

// RoundStep is the least of 1, 2, 5, 10, 20 and so on that covers the span of a graph's axis in so many steps.
func RoundStep[T int64 | float64](span T, steps int) T {
	for power := T(1); ; power *= 10 {
		for _, step := range []T{power, 2 * power, 5 * power} {
			if step*T(max(steps, 1)) >= span {
				return step
			}
		}
	}
}
