package draw

import (
	"image"
	imagedraw "image/draw"
)

// Captioned gives a picture with some lines of small print beneath it, or the picture itself if there are none.
func Captioned(picture *image.RGBA, captions ...string) *image.RGBA {
	const mostLines = 4
	width := picture.Rect.Dx()
	font := Font{Regular, min(max(width/90, 12), 28)}
	margin := font.Size / 2
	var lines []string
	for _, caption := range captions {
		if caption != "" {
			wrapped := font.Wrap(caption, max(width-2*margin, 4*font.Size))
			lines = append(lines, wrapped[:min(len(wrapped), mostLines)]...)
		}
	}
	if lines == nil {
		return picture
	}
	whole := image.NewRGBA(image.Rect(0, 0, width, picture.Rect.Dy()+2*margin+len(lines)*font.LineHeight()))
	Fill(whole, whole.Rect, marginColor)
	imagedraw.Draw(whole, picture.Rect.Sub(picture.Rect.Min), picture, picture.Rect.Min, imagedraw.Src)
	for i, line := range lines {
		font.Draw(whole, image.Pt(margin, picture.Rect.Dy()+margin+i*font.LineHeight()), Paper, line)
	}
	return whole
}
