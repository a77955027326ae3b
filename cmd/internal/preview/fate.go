package preview

import (
	"fmt"
	"slices"

	"e2/cmd/internal/page"
	"e2/engine"
)

// losses holds the chance of each loss of strength, from 0.
type losses []float64

// plus adds a blow with some equally likely damages, in rising order. No unit loses more than it has.
func (l losses) plus(damages []int, strength int) losses {
	sum := make(losses, min(len(l)-1+damages[len(damages)-1], strength)+1)
	for lost, chance := range l {
		for _, damage := range damages {
			sum[min(lost+damage, strength)] += chance / float64(len(damages))
		}
	}
	return sum
}

// atChance gives the losses from a blow that may miss.
func (l losses) atChance(hit float64) losses {
	mixed := make(losses, len(l))
	for lost, chance := range l {
		mixed[lost] = chance * hit
	}
	mixed[0] += 1 - hit
	return mixed
}

// fate is all that may become of a unit, over every draw.
type fate struct {
	unit   *engine.Unit
	losses losses
	engine.Aftermath
	// retreat is empty for a unit that the rules never make retreat.
	retreat string
}

func (st stage) fateOf(u *engine.Unit, suffered losses) fate {
	f := fate{unit: u, losses: suffered}
	for lost, chance := range suffered {
		after := st.Aftermath(u, lost, 0)
		f.Destroyed += chance * after.Destroyed
		f.Demoralized += chance * after.Demoralized
	}
	return f
}

// defenderFate adds the retreat, which depends on both blows.
func (m *meeting) defenderFate(u *engine.Unit, suffered, dealt []int) fate {
	f := m.fateOf(u, losses{1}.plus(suffered, u.Strength))
	for _, lost := range suffered {
		for _, given := range dealt {
			f.Retreats += m.Aftermath(u, lost, given).Retreats / float64(len(suffered)*len(dealt))
		}
	}
	if f.retreat = percent(f.Retreats); f.Retreats > 0 {
		if to, found := m.Refuge(u, m.attacker.At); found && to != m.attacker.At {
			f.retreat += fmt.Sprintf(", to %v", to)
		} else {
			f.retreat = "never: it has nowhere to go"
		}
	}
	return f
}

func fateTable(fates []fate) *page.Table {
	table := page.NewTable("outcome", "#loses", "#on average", "#left", "#destroyed", "#demoralized", "retreats")
	for _, f := range fates {
		fewest, most, mean := slices.IndexFunc(f.losses, func(chance float64) bool { return chance > 0 }), len(f.losses)-1, 0.0
		for lost, chance := range f.losses {
			mean += float64(lost) * chance
		}
		table.Add(page.Text(f.unit.Name), page.Text(span(fewest, most)), page.Text(figure(mean)),
			page.Text(span(f.unit.Strength-most, f.unit.Strength-fewest)),
			page.Text(percent(f.Destroyed)), page.Text(percent(f.Demoralized)), page.Text(f.retreat))
	}
	return table.Trimmed()
}

// percent never rounds a chance to a certainty.
func percent(chance float64) string {
	switch {
	case chance == 0:
		return "never"
	case chance > 1-1e-12:
		return "always"
	case chance < 0.01:
		return "<1%"
	case chance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
