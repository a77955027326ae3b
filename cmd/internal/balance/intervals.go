package balance

import (
	"math"

	"e2/cmd/internal/page"
	"e2/cmd/internal/sim"
)

// z leaves 95% of a normal distribution within it.
const z = 1.959964

// wilson gives the 95% score interval, which unlike the usual one stays sound near 0% and 100% and for few games.
func wilson(hits, trials int) page.Estimate {
	if trials == 0 {
		return page.Estimate{High: 1}
	}
	n, p := float64(trials), float64(hits)/float64(trials)
	centre, reach, divisor := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	return page.Estimate{Share: rounded(p), Low: rounded(max((centre-reach)/divisor, 0)), High: rounded((centre + reach) / divisor)}
}

// pairedShare gives the change in a share between games on the same seeds. One gain and one loss are added for the
// interval, as Bonett and Price propose, which keeps it sound when few games turn.
func pairedShare(gained, lost, pairs int) page.Difference {
	n := float64(pairs + 2)
	up, down := float64(gained+1)/n, float64(lost+1)/n
	reach, change := z*math.Sqrt((up+down-(up-down)*(up-down))/n), ratio(gained-lost, pairs)
	return page.Difference{Change: change, Low: rounded(max(up-down-reach, -1)), High: rounded(min(up-down+reach, 1))}
}

// pairedMean gives the mean of at least two differences, with Student's interval.
func pairedMean(m sim.Moments, pairs int) page.Difference {
	mean, reach := float64(m.Sum)/float64(pairs), student(pairs-1)*m.Error(pairs)
	return page.Difference{Change: rounded(mean), Low: rounded(mean - reach), High: rounded(mean + reach)}
}

// student is z for a variance that is itself estimated. Past the table, its series is right to about 0.01.
func student(freedom int) float64 {
	if table := []float64{12.706, 4.303, 3.182, 2.776, 2.571}; freedom <= len(table) {
		return table[freedom-1]
	}
	v := float64(freedom)
	return z + (z*z*z+z)/(4*v) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*v*v)
}
