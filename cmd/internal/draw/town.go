package draw

func village(p *plot) {
	built := 0
	for _, spot := range []Point{{0.24, 0.28}, {0.76, 0.24}, {0.22, 0.8}, {0.78, 0.78}} {
		if spot = spot.Plus(p.jitter(0.04)); p.free(spot, 0.06) || built < 2 && spot.Y > 0.5 {
			p.house(spot.Plus(Pt(0, 0.08)), p.between(0.15, 0.18), 0.75, Mix(tiles, p.color, 0.35*p.roll()))
			built++
		}
	}
}

func city(p *plot) {
	for row, y := range []float64{0.24, 0.58, 0.93} {
		for column, x := range []float64{0.16, 0.5, 0.84} {
			if p.Layout.IsHex() && row != 1 {
				x = 0.5 + 0.8*(x-0.5) // a hex has no room in the corners
			}
			foot, roof := Pt(x, y).Plus(p.jitter(0.03)), shaded(tiles, 0.25*p.roll())
			if p.roll() < 0.25 {
				roof = RGB(0x66707f)
			}
			switch {
			case row == 1 && column == 1:
				p.house(foot.Plus(Pt(0.08, 0.04)), 0.17, 0.9, tiles)
				p.spire(foot.Plus(Pt(-0.1, 0.05)), 0.09)
			case row != 1 && column != 1 || p.free(foot.Minus(Pt(0, 0.08)), 0.03):
				p.house(foot, p.between(0.14, 0.16), p.between(0.8, 1.3), roof)
			}
		}
	}
}

var (
	plaster = RGB(0xf4ead2)
	tiles   = RGB(0xb8573c)
)

func (p *plot) house(foot Point, size, storeys float64, roof Color) {
	eaves, ridge := -storeys, -storeys-0.85
	p.polygon(Fade(Ink, 0.3), foot, size, Pt(-0.9, 0.2), Pt(1.35, 0.2), Pt(1.45, eaves), Pt(-0.9, eaves))
	p.polygon(plaster, foot, size, Pt(-1, 0), Pt(1, 0), Pt(1, eaves), Pt(-0.5, ridge), Pt(-1, eaves))
	p.polygon(shaded(plaster, 0.24), foot, size, Pt(0, 0), Pt(1, 0), Pt(1, eaves), Pt(0, eaves))
	p.polygon(roof, foot, size, Pt(-0.55, ridge), Pt(0.65, ridge), Pt(1.2, eaves+0.1), Pt(0, eaves+0.1))
	if p.detailed() {
		p.stroke(shaded(roof, 0.35), foot, size, Pt(-1.1, eaves+0.05), Pt(-0.55, ridge), Pt(0.65, ridge))
		p.polygon(bridgeWall, foot, size, Pt(-0.66, 0), Pt(-0.34, 0), Pt(-0.34, -0.5), Pt(-0.66, -0.5))
	}
}

func (p *plot) spire(foot Point, size float64) {
	p.polygon(plaster, foot, size, Pt(-1, 0), Pt(1, 0), Pt(1, -3.6), Pt(-1, -3.6))
	p.polygon(shaded(plaster, 0.24), foot, size, Pt(0.2, 0), Pt(1, 0), Pt(1, -3.6), Pt(0.2, -3.6))
	p.polygon(RGB(0x4b5566), foot, size, Pt(-1.3, -3.5), Pt(1.3, -3.5), Pt(0, -7))
}
