package build

import (
	"slices"
	"strings"

	"e2/engine/scenario"
	"e2/lang/internal/diag"
	"e2/lang/internal/index"
	"e2/lang/internal/schema"
	"e2/lang/internal/syntax"
)

// readPlaces comes first, so that a statement can use a place declared below it. So can another place.
func (p *painter) readPlaces(body schema.Body) {
	groups := body.Groups("place")
	for _, g := range groups {
		if _, inherited := p.places[g.Name]; !inherited {
			p.places[g.Name] = len(p.Places)
			p.Places = append(p.Places, scenario.Place{Name: g.Name, At: scenario.Nowhere()})
			p.placeSymbols[g.Name] = p.defineGroup(index.Place, g)
		}
		p.index.Use(g.Nodes[0].First().Span, p.placeSymbols[g.Name])
	}
	pending := map[string]*schema.Node{}
	for _, g := range groups {
		pending[g.Name] = g.Nodes[0]
	}
	for _, g := range groups {
		p.readPlace(g.Name, pending, nil)
	}
}

func (p *painter) readPlace(name string, pending map[string]*schema.Node, waiting []string) {
	n := pending[name]
	if n == nil {
		return
	}
	delete(pending, name)
	p.checkReserved("place", n.First())
	p.namedAt["place "+name] = n.Head
	place, written := &p.Places[p.places[name]], n.Arg("LOCATION")
	waiting = append(waiting, name)
	switch {
	case written == nil && place.At == scenario.Nowhere() && !n.Broken:
		p.diags.Errorf(n.First().Span, diag.Arguments, "place needs a name and then a location").Helpf("write %s", n.Word.Usages()[0])
		p.diags.Suspect(n.Span)
	case written == nil:
	case !slices.Contains(waiting, written.Text) && len(waiting) <= syntax.MaxDepth:
		p.readPlace(written.Text, pending, waiting)
		at, ok := p.spot(p.canvas, written)
		if place.At = at; ok && at.Y < 0 {
			p.locate(p.canvas, written)
		}
	default:
		at, isLocation := scenario.ParseLocation(written.Text)
		if place.At = at; !isLocation {
			p.reportCycle(written, "place", waiting[max(0, slices.Index(waiting, written.Text)):])
		}
	}
	if label := n.Arg("Label"); label != nil {
		place.Label = label.Text
	}
	p.placeSymbols[name].Describe(func() string { return strings.TrimSpace(place.Label + " at " + place.At.String()) })
	if n.Body.Value("label") != nil {
		place.LabelLeft = n.Body.Text("label") == "left"
	}
	if n.Body.Value("size") != nil {
		place.Large = n.Body.Text("size") == "large"
	}
}

// settlePlaces holds the places to the final size. An inherited one that was cut off is dropped.
func (p *painter) settlePlaces(body schema.Body) {
	for _, g := range body.Groups("place") {
		place := &p.Places[p.places[g.Name]]
		if place.At != scenario.Nowhere() && !p.Contains(place.At) {
			written := g.Nodes[0].Arg("LOCATION")
			if written != nil {
				p.diags.Errorf(written.Span, diag.OffMap, "%s is off the map, which is %v", written.Span.Source(), p.Bounds())
			}
			place.At = scenario.Nowhere()
		}
	}
	p.Places = slices.DeleteFunc(p.Places, func(place scenario.Place) bool {
		isCut := place.At != scenario.Nowhere() && !p.Contains(place.At)
		if isCut {
			p.cutOff[place.Name] = place.At
		}
		return isCut
	})
	p.indexPlaces()
}
