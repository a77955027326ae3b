package build

import (
	"slices"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/lint"
	"e2/lang/internal/schema"
	"e2/lang/internal/source"
	"e2/lang/internal/syntax"
)

// camps are the sides and forces of a technology or a scenario.
type camps struct {
	sides                 []scenario.Side
	forces                []scenario.Force
	sideNames, forceNames nameSet
	sideHeads, forceHeads []source.Span
}

func (c *compiler) camps(body schema.Body) *camps {
	lossy := body.MayHide("side")
	made := &camps{sideNames: nameSet{what: "side", lossy: lossy}, forceNames: nameSet{what: "force", lossy: lossy}}
	var forces []*schema.Group
	for _, side := range body.Groups("side") {
		if len(made.sides) == scenario.MaxSides {
			c.diags.Errorf(side.Nodes[0].Head, diag.Limit, "there are more than %d sides", scenario.MaxSides)
			made.sideNames.lossy, made.forceNames.lossy = true, true
			break
		}
		c.checkReserved("side", side.Nodes[0].First())
		symbol := c.defineGroup(index.Side, side)
		symbol.Describe(func() string { return titleOf(side.Arg("Title"), side.Name) })
		made.sideNames.add(side.Name, symbol)
		made.sideHeads = append(made.sideHeads, side.Nodes[0].Head)
		made.sides = append(made.sides, scenario.Side{Name: side.Name, Title: titleOf(side.Arg("Title"), side.Name), Neutral: side.Body.Flag("neutral")})
		made.forceNames.lossy = made.forceNames.lossy || side.Body.MayHide("force")
		own := side.Body.Groups("force")
		if own == nil {
			own = []*schema.Group{{Name: side.Name, Nodes: side.Nodes, Body: schema.Body{Block: schema.Force}}}
		}
		for _, force := range own {
			if c.addForce(made, force, forces) {
				forces = append(forces, force)
			}
		}
	}
	c.colorForces(made, forces)
	return made
}

func (c *compiler) addForce(to *camps, force *schema.Group, earlier []*schema.Group) bool {
	name := force.Nodes[0].First()
	if first, taken := to.forceNames.index[force.Name]; taken {
		schema.Redeclared(c.diags, "force", name, earlier[first].Nodes[0].First())
		return false
	}
	if len(to.forces) == scenario.MaxForces {
		if !to.forceNames.lossy {
			c.diags.Errorf(name.Span, diag.Limit, "there are more than %d forces", scenario.MaxForces)
		}
		to.forceNames.lossy = true
		return false
	}
	c.checkReserved("force", name)
	symbol := c.defineGroup(index.Force, force)
	symbol.Describe(func() string {
		return titleOf(force.Arg("Title"), force.Name) + ", on the side " + to.sides[len(to.sides)-1].Name
	})
	to.forceNames.add(force.Name, symbol)
	to.forceHeads = append(to.forceHeads, force.Nodes[0].Head)
	to.forces = append(to.forces, scenario.Force{
		Name: force.Name, Title: titleOf(force.Arg("Title"), force.Name), Side: len(to.sides) - 1, Efficiency: force.Body.Int("efficiency"),
		Production: force.Body.Int("production"), Means: meansOf(force.Body),
	})
	return true
}

func (c *compiler) colorForces(made *camps, forces []*schema.Group) {
	var taken []scenario.Color
	var plain []int
	written := slices.Clone(made.forceHeads)
	for i, force := range forces {
		if color, given := c.color(force.Body.Value("color")); given {
			made.forces[i].Color, taken, written[i] = color, append(taken, color), force.Body.Value("color").Span
		} else {
			plain = append(plain, i)
		}
	}
	for _, i := range plain {
		made.forces[i].Color = unusedColor(taken)
		taken = append(taken, made.forces[i].Color)
	}
	lint.Colors(made.forces, written, c.diags)
}

// force resolves a force's name, and says so when it is a side's.
func (c *compiler) force(in *camps, name *syntax.Expr) (int, bool) {
	if name == nil || in.forceNames.has(name.Text) || !in.sideNames.has(name.Text) || in.forceNames.lossy {
		return c.lookUp(&in.forceNames, name)
	}
	var own []string
	for _, force := range in.forces {
		if in.sides[force.Side].Name == name.Text {
			own = append(own, force.Name)
		}
	}
	c.diags.Errorf(name.Span, diag.WrongType, "%s is a side, and a force is needed here", diag.Quote(name.Text)).
		Helpf("name one of its forces: %s", diag.Join(own, "or"))
	return 0, false
}

// side resolves a side's name, and says so when it is a force's.
func (c *compiler) side(in *camps, name *syntax.Expr) (int, bool) {
	if name == nil || in.sideNames.has(name.Text) || !in.forceNames.has(name.Text) {
		return c.lookUp(&in.sideNames, name)
	}
	c.diags.Errorf(name.Span, diag.WrongType, "%s is a force, and a side is needed here", diag.Quote(name.Text)).
		Helpf("its side is %s", in.sides[in.forces[in.forceNames.index[name.Text]].Side].Name)
	return 0, false
}
