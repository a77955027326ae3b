package syntax

// This file flattens what the grammar gives, a struct for each level of binding, into Exprs.

func binary(op string, left, right *Expr) *Expr {
	return &Expr{Span: left.Span.Through(right.Span), Kind: Operator, Text: op, Args: []*Expr{left, right}}
}

func (f *feed) list(list *argumentList) []*Expr {
	items := make([]*Expr, len(list.Items))
	for i, item := range list.Items {
		items[i] = f.disjunction(item)
	}
	return items
}

func (f *feed) disjunction(d *disjunction) *Expr {
	e := f.conjunction(d.First)
	for _, next := range d.Rest {
		e = binary("or", e, f.conjunction(next))
	}
	return e
}

func (f *feed) conjunction(c *conjunction) *Expr {
	e := f.negation(c.First)
	for _, next := range c.Rest {
		e = binary("and", e, f.negation(next))
	}
	return e
}

func (f *feed) negation(n *negation) *Expr {
	if n.Negated != nil {
		operand := f.negation(n.Negated)
		return &Expr{Span: f.span(f.line[n.Pos.Offset]).Through(operand.Span), Kind: Operator, Text: "not", Args: []*Expr{operand}}
	}
	if n.Plain.Right == nil {
		return f.sum(n.Plain.Left)
	}
	return binary(n.Plain.Op, f.sum(n.Plain.Left), f.sum(n.Plain.Right))
}

func (f *feed) sum(s *sum) *Expr {
	e := f.product(s.First)
	for i, next := range s.Rest {
		e = binary(s.Ops[i], e, f.product(next))
	}
	return e
}

func (f *feed) product(p *product) *Expr {
	e := f.extent(p.First)
	for i, next := range p.Rest {
		e = binary(p.Ops[i], e, f.extent(next))
	}
	return e
}

func (f *feed) extent(e *extent) *Expr {
	if e.To == nil {
		return f.primary(e.From)
	}
	return binary("..", f.primary(e.From), f.primary(e.To))
}

func (f *feed) primary(p *primary) *Expr {
	first, last := f.line[p.Pos.Offset], f.line[p.EndPos.Offset-1]
	switch {
	case p.Atom:
		return f.atom(first)
	case p.Group != nil:
		inner := f.disjunction(p.Group)
		if inner.Kind == Operator {
			inner.Span = f.span(first).Through(f.span(last))
		}
		return inner
	}
	call := &Expr{Span: f.span(first).Through(f.span(last)), Kind: Call, Text: Fold(f.source(first))}
	if p.Call != nil {
		call.Args = f.list(p.Call)
	}
	return call
}
