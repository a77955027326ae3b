package iconlib

import (
	"image"
	"image/color"
)

// halfOpaque is the least alpha that shows: icons have no partial transparency.
const halfOpaque = 0x80

// NewIcon fits art of any size to the three zooms without distortion, centred.
// Medium and small may be nil and are then scaled from the nearest larger
// drawn zoom. Where they are drawn at their own size inside a larger cell, the
// cell's transparent margin is cut off and the pixels are kept as drawn.
//
// The palettes are canonical, so an icon's own three images give it back.
func NewIcon(name string, large, medium, small image.Image) Icon {
	icon := Icon{Name: name}
	art := &image.NRGBA{}
	for zoom, drawn := range [...]image.Image{large, medium, small} {
		size := Zoom(zoom).Size()
		if drawn := asNRGBA(drawn); drawn != nil {
			art = drawn
			if Zoom(zoom) != Large {
				art = withoutMargin(art, size)
			}
		}
		icon.Zooms[zoom] = newBitmap(fit(art, size))
	}
	return icon
}

// asNRGBA gives nil for nil, and copies only what has another pixel format.
func asNRGBA(picture image.Image) *image.NRGBA {
	if same, ok := picture.(*image.NRGBA); ok || picture == nil {
		return same
	}
	bounds := picture.Bounds()
	converted := image.NewNRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			converted.SetNRGBA(x, y, straight(picture.At(x, y)))
		}
	}
	return converted
}

// straight gives a colour whose channels are not multiplied by its alpha.
func straight(c color.Color) color.NRGBA {
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

// withoutMargin gives a canvas of the given size around what is visible, if
// that saves the art from being scaled down; otherwise the art itself.
func withoutMargin(art *image.NRGBA, size image.Point) *image.NRGBA {
	if fitsIn(art.Rect.Size(), size) {
		return art
	}
	var visible image.Rectangle
	for y := art.Rect.Min.Y; y < art.Rect.Max.Y; y++ {
		for x := art.Rect.Min.X; x < art.Rect.Max.X; x++ {
			if art.NRGBAAt(x, y).A == 0 {
				continue
			}
			if visible = visible.Union(image.Rect(x, y, x+1, y+1)); !fitsIn(visible.Size(), size) {
				return art
			}
		}
	}
	return centred(art.SubImage(visible).(*image.NRGBA), size)
}

func fitsIn(inner, outer image.Point) bool {
	return inner.X <= outer.X && inner.Y <= outer.Y
}

// fit gives the art on a canvas of exactly the given size.
func fit(art *image.NRGBA, size image.Point) *image.NRGBA {
	from := art.Rect.Size()
	if art.Rect.Empty() || from == size {
		return centred(art, size)
	}
	to := largestWithin(from, size)
	if !fitsIn(from, size) {
		if outlined := shrinkOutlined(art, to); outlined != nil {
			return centred(outlined, size)
		}
		return centred(shrink(art, to), size)
	}
	// A whole factor keeps every pixel square, which is worth a quarter of the room.
	if whole := from.Mul(min(size.X/from.X, size.Y/from.Y)); 4*(whole.X+whole.Y) >= 3*(to.X+to.Y) {
		to = whole
	}
	return centred(enlarge(art, to), size)
}

// largestWithin scales a shape, keeping its proportions, until it touches the room's sides.
func largestWithin(shape, room image.Point) image.Point {
	if shape.X*room.Y >= shape.Y*room.X {
		return image.Pt(room.X, max(1, divideRounded(shape.Y*room.X, shape.X)))
	}
	return image.Pt(max(1, divideRounded(shape.X*room.Y, shape.Y)), room.Y)
}

func divideRounded[N int | int64](dividend, divisor N) N {
	return (dividend + divisor/2) / divisor
}

func centred(art *image.NRGBA, size image.Point) *image.NRGBA {
	canvas := image.NewNRGBA(image.Rectangle{Max: size})
	if art.Rect.Empty() {
		return canvas
	}
	corner := size.Sub(art.Rect.Size()).Div(2)
	for y := range art.Rect.Dy() {
		copy(canvas.Pix[canvas.PixOffset(corner.X, corner.Y+y):], row(art, y))
	}
	return canvas
}

// row gives the bytes of a picture's y-th row, counted from its own top.
func row(picture *image.NRGBA, y int) []byte {
	return picture.Pix[y*picture.Stride:][:4*picture.Rect.Dx()]
}

// enlarge repeats pixels, so it adds no colours and blurs no edges.
func enlarge(art *image.NRGBA, to image.Point) *image.NRGBA {
	from := art.Rect.Size()
	enlarged := image.NewNRGBA(image.Rectangle{Max: to})
	for y := range to.Y {
		source, target := row(art, (2*y+1)*from.Y/(2*to.Y)), row(enlarged, y)
		for x := range to.X {
			copy(target[4*x:4*x+4], source[4*((2*x+1)*from.X/(2*to.X)):])
		}
	}
	return enlarged
}
