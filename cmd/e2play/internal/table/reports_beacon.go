package table

import (
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/engine/scenario"
)

const beaconTime = 1200 * time.Millisecond

// beacon is rings that close in on a location, to lead the eye there from a report.
type beacon struct {
	at    scenario.Location
	until time.Time
}

func (b beacon) lit() bool { return !b.until.IsZero() }

func (t *Table) drawBeacon(c *ui.Canvas) {
	left := float64(t.beacon.until.Sub(t.now)) / float64(beaconTime)
	if !t.beacon.lit() || left <= 0 {
		t.beacon = beacon{}
		return
	}
	v := t.camera.viewport(c.Picture)
	square := t.camera.square(t.beacon.at)
	centre := pointOf(square.Min.Add(square.Max)).Times(0.5)
	radius := float64(v.Cell)*0.8 + float64(c.Px(90))*left*left*left
	draw.Ring(v.Picture, centre, radius, float64(c.Px(6)), draw.Fade(ui.Backdrop, 0.7))
	draw.Ring(v.Picture, centre, radius, float64(c.Px(3)), ui.Accent)
}
