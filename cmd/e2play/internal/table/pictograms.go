package table

import (
	"image"
	"math"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
)

// pen draws on a grid of 20 by 20 that fills a square, so that a pictogram is crisp at any scale.
type pen struct {
	picture *image.RGBA
	square  image.Rectangle
	ink     draw.Color
}

func (p pen) unit() float64 { return float64(p.square.Dx()) / 20 }

func (p pen) points(xys ...float64) (points []draw.Point) {
	for i := 0; i < len(xys); i += 2 {
		points = append(points, pointOf(p.square.Min).Plus(draw.Pt(xys[i], xys[i+1]).Times(p.unit())))
	}
	return points
}

func (p pen) line(xys ...float64) { draw.Line(p.picture, 1.8*p.unit(), p.ink, p.points(xys...)...) }
func (p pen) fill(xys ...float64) { draw.Polygon(p.picture, p.ink, p.points(xys...)...) }
func (p pen) dot(x, y, r float64) { draw.Disc(p.picture, p.points(x, y)[0], r*p.unit(), p.ink) }

// arc runs clockwise between two angles in degrees from east.
func (p pen) arc(x, y, r, from, to float64) {
	var xys []float64
	for part := range 25 {
		sin, cos := math.Sincos((from + (to-from)*float64(part)/24) * math.Pi / 180)
		xys = append(xys, x+r*cos, y+r*sin)
	}
	p.line(xys...)
}

var pictograms = map[ui.Action]func(pen){
	move: func(p pen) {
		p.dot(3.5, 16, 2.6)
		p.line(3.5, 16, 9, 16, 9, 6, 14, 6)
		p.fill(13, 1.5, 19.5, 6, 13, 10.5)
	},
	fire: func(p pen) {
		p.arc(10, 10, 6.5, 0, 360)
		p.dot(10, 10, 1.6)
		p.line(10, 1, 10, 5.5)
		p.line(10, 14.5, 10, 19)
		p.line(1, 10, 5.5, 10)
		p.line(14.5, 10, 19, 10)
	},
	pursue: func(p pen) {
		p.line(1.5, 5, 5.5, 10, 1.5, 15)
		p.line(6.5, 5, 10.5, 10, 6.5, 15)
		p.dot(16.3, 10, 3.4)
	},
	patrol: func(p pen) {
		p.arc(10, 10, 7, 200, 325)
		p.arc(10, 10, 7, 20, 145)
		p.fill(12.5, 7.8, 19, 3.4, 18.4, 10.2)
		p.fill(7.5, 12.2, 1, 16.6, 1.6, 9.8)
	},
	transit: func(p pen) {
		p.fill(1, 4, 12, 4, 12, 12.5, 1, 12.5)
		p.fill(13, 7, 16.5, 7, 19, 10, 19, 12.5, 13, 12.5)
		p.dot(5, 15.6, 2.3)
		p.dot(15, 15.6, 2.3)
	},
	entrench: func(p pen) {
		p.line(6, 1.8, 14, 1.8)
		p.line(10, 2, 10, 11)
		p.fill(5.5, 10, 14.5, 10, 14.5, 15, 13, 17.6, 10, 19.6, 7, 17.6, 5.5, 15)
	},
	guard: func(p pen) { p.fill(10, 1, 17.5, 3.8, 17.3, 10.5, 15, 15.3, 10, 19.3, 5, 15.3, 2.7, 10.5, 2.5, 3.8) },
	hold: func(p pen) {
		p.fill(4.5, 3, 8.5, 3, 8.5, 17, 4.5, 17)
		p.fill(11.5, 3, 15.5, 3, 15.5, 17, 11.5, 17)
	},
	delay: func(p pen) {
		p.arc(10, 10, 8, 0, 360)
		p.line(10, 5.5, 10, 10, 13.5, 12.5)
	},
	resume: func(p pen) { p.fill(5, 2.5, 17.5, 10, 5, 17.5) },
	leave: func(p pen) {
		p.line(10, 2.5, 2.5, 2.5, 2.5, 17.5, 10, 17.5)
		p.line(7.5, 10, 14, 10)
		p.fill(13, 5.5, 19.5, 10, 13, 14.5)
	},
	dropLast: func(p pen) {
		p.line(1, 10, 6.5, 4, 18.5, 4, 18.5, 16, 6.5, 16, 1, 10)
		p.line(9.5, 7.5, 14.5, 12.5)
		p.line(14.5, 7.5, 9.5, 12.5)
	},
	unorder: func(p pen) {
		p.line(4, 4, 16, 16)
		p.line(16, 4, 4, 16)
	},
	wholeStack: func(p pen) {
		p.fill(1.5, 7, 13, 7, 13, 18.5, 1.5, 18.5)
		p.line(7, 4, 7, 2.5, 17.5, 2.5, 17.5, 13, 16, 13)
	},
	advisor: func(p pen) {
		p.line(10, 2, 10, 17.5)
		p.line(6, 17.8, 14, 17.8)
		p.line(3.8, 10, 3.8, 5, 16.2, 5, 16.2, 10)
		p.fill(0, 10, 7.6, 10, 6, 13.2, 1.6, 13.2)
		p.fill(12.4, 10, 20, 10, 18.4, 13.2, 14, 13.2)
	},
	undo: func(p pen) {
		p.arc(12, 11.5, 5.5, -90, 90)
		p.line(12, 6, 6, 6)
		p.line(12, 17, 6, 17)
		p.fill(7.5, 1.5, 1, 6, 7.5, 10.5)
	},
	head: func(p pen) {
		p.line(3, 17, 13, 7)
		p.fill(8, 3, 18, 2, 17, 12)
	},
	goHome: func(p pen) {
		p.fill(10, 1.5, 19, 10, 16, 10, 16, 18, 12, 18, 12, 12, 8, 12, 8, 18, 4, 18, 4, 10, 1, 10)
	},
	explore: func(p pen) {
		p.arc(10, 10, 8, 0, 360)
		p.fill(14.5, 5.5, 12, 12, 5.5, 14.5, 8, 8)
	},
	wander: func(p pen) {
		p.line(2, 17, 5, 8, 10, 15, 14, 7)
		p.fill(10, 5, 17.5, 1, 18, 9.5)
	},
	sentry: func(p pen) {
		p.arc(10, 16, 11, 215, 325)
		p.arc(10, 3.4, 11, 35, 145)
		p.dot(10, 9.7, 2.6)
	},
	load: func(p pen) {
		p.fill(1, 13, 19, 13, 16, 18.5, 4, 18.5)
		p.line(10, 1.5, 10, 7)
		p.fill(5.5, 6, 14.5, 6, 10, 11.5)
	},
	unload: func(p pen) {
		p.fill(1, 13, 19, 13, 16, 18.5, 4, 18.5)
		p.line(10, 5, 10, 10.5)
		p.fill(5.5, 6, 14.5, 6, 10, 0.5)
	},
	production: func(p pen) { p.fill(1.5, 18, 1.5, 2, 5.5, 2, 5.5, 10, 12, 6, 12, 10, 18.5, 6, 18.5, 18) },
	flightPath: func(p pen) {
		p.fill(10, 1, 11.5, 7, 19, 12, 11.5, 11.5, 11, 16, 14, 18.5, 6, 18.5, 9, 16, 8.5, 11.5, 1, 12, 8.5, 7)
	},
	strike: func(p pen) {
		p.line(2.5, 2.5, 17, 17)
		p.line(17.5, 2.5, 3, 17)
		p.line(11.5, 16, 16, 11.5)
		p.line(4, 11.5, 8.5, 16)
	},
	bomb: func(p pen) {
		p.fill(5.5, 1, 10, 3.5, 14.5, 1, 13.5, 5.5, 11.5, 7, 14.5, 10.5, 14.5, 15, 12.5, 18.3, 10, 19.6, 7.5, 18.3, 5.5, 15, 5.5, 10.5, 8.5, 7, 6.5, 5.5)
	},
	sweep: func(p pen) {
		p.dot(10, 3.5, 2.4)
		p.arc(10, 3.5, 7, 35, 145)
		p.arc(10, 3.5, 13, 48, 132)
	},
	disband: func(p pen) {
		p.line(3, 5, 17, 5)
		p.line(8, 2, 12, 2)
		p.line(5, 5, 6, 18, 14, 18, 15, 5)
		p.line(10, 9, 10, 14)
	},
	research: func(p pen) {
		p.line(6.5, 2, 13.5, 2)
		p.line(8, 2, 8, 8, 2.5, 18, 17.5, 18, 12, 8, 12, 2)
		p.fill(5.5, 12.5, 14.5, 12.5, 17.5, 18, 2.5, 18)
	},
	showCycle: func(p pen) {
		p.fill(2, 12, 6, 12, 6, 18, 2, 18)
		p.fill(8, 7, 12, 7, 12, 18, 8, 18)
		p.fill(14, 2, 18, 2, 18, 18, 14, 18)
	},
	previousUnit: func(p pen) { p.line(12.5, 4, 6.5, 10, 12.5, 16) },
	nextUnit:     func(p pen) { p.line(7.5, 4, 13.5, 10, 7.5, 16) },
}
