package decompile

import (
	"e2/engine/scenario"
)

func (b *battleWriter) action(a scenario.Action) string {
	head := string(a.Kind)
	switch a.Kind {
	case scenario.ChangeWeather:
		return b.weather(*a.Weather, b.kinds[a.Weather.Kind], a.Text)
	case scenario.Replace:
		return phrase(head, b.force(a.Force), whole(a.Points), when(a.Pool != scenario.GeneralPool, scenario.PoolNames()[a.Pool]))
	case scenario.Reinforce:
		units := b.troops(a.Units, func(scenario.Location) string { return "" })
		return enclosed(phrase(head, b.force(a.Force), b.location(a.At), string(a.Entry)), units...)
	case scenario.Message:
		if a.Side == scenario.Nobody {
			return phrase(head, prose(a.Text))
		}
		return phrase(head, b.side(a.Side), prose(a.Text))
	case scenario.Award:
		return phrase(head, b.side(a.Side), whole(a.Points))
	case scenario.Grant:
		return phrase(head, b.force(a.Force), whole(a.Points))
	case scenario.Withdraw:
		return phrase(head, quote(a.Text))
	case scenario.Damage:
		return phrase(head, when(len(a.Areas) == 0, quote(a.Text)), b.areas(a.Areas), whole(a.Points))
	case scenario.Transfer:
		return phrase(head, quote(a.Text), b.force(a.Force))
	case scenario.Fill:
		return phrase(head, b.name(a.Text), b.areas(a.Areas))
	case scenario.Erase:
		return phrase(head, a.Network.String(), b.areas(a.Areas))
	case scenario.BuildRoad:
		return phrase(head, phrase(spellAll(withoutBends(b.s.Map.Layout, a.Route), b.location)...))
	case scenario.BuildEdge, scenario.EraseEdge:
		return b.edgeAction(a)
	case scenario.Claim:
		return phrase(head, b.force(a.Force), b.areas(a.Areas), when(len(a.Areas) == 0, "fill", b.location(a.At)))
	case scenario.Reveal:
		return phrase(head, b.side(a.Side), b.areas(a.Areas))
	case scenario.GivePlan:
		return phrase(head, b.who(a.Who), string(a.Stance), b.areas(a.Areas))
	case scenario.If:
		return enclosed(phrase(head, b.condition(a.Condition)), spellAll(a.Actions, b.action)...)
	case scenario.After:
		return enclosed(phrase(head, whole(a.Turns), "turn"+when(a.Turns != 1, "s")), spellAll(a.Actions, b.action)...)
	case scenario.Win:
		return phrase(head, b.side(a.Side), when(a.Text != "", quote(a.Text)))
	}
	return head
}

func (b *battleWriter) who(who scenario.Who) string {
	return b.condition(&scenario.Expr{Op: who.Kind, Name: who.Name})
}
