package term

import (
	"bytes"
	"image"

	gosixel "github.com/mattn/go-sixel"
)

// sixel is the encoder for DEC's graphics, which replace the text in their cells and are replaced by it.
type sixel struct {
	encoder *gosixel.Encoder
	data    bytes.Buffer
}

// The limits of xterm as a VT340.
const (
	sixelSize    = 1000 // in pixels, each way
	sixelColours = 16
)

func newSixel() *sixel {
	s := new(sixel)
	s.encoder = gosixel.NewEncoder(&s.data)
	s.encoder.Transparent = true // or the last band of six pixels may clear part of the row below
	return s
}

// draw joins patches that are side by side, since a terminal spends more on starting an image than on its pixels.
func (s *sixel) draw(out *bytes.Buffer, m Image, patches []image.Rectangle) {
	var joined []image.Rectangle
	for _, p := range patches {
		last := len(joined) - 1
		if last >= 0 && joined[last].Min.Y == p.Min.Y && joined[last].Max == image.Pt(p.Min.X, p.Max.Y) {
			joined[last].Max = p.Max
		} else {
			joined = append(joined, p)
		}
	}
	for _, patch := range joined {
		s.drawPatch(out, m, patch)
	}
}

// drawPatch draws a patch, in halves if it is beyond the limits.
func (s *sixel) drawPatch(out *bytes.Buffer, m Image, patch image.Rectangle) {
	pixels := m.render(patch)
	if patch.Dx() > 1 && (pixels.Rect.Dx() > sixelSize || len(pixels.Palette) > sixelColours) {
		left, right := patch, patch
		left.Max.X -= patch.Dx() / 2
		right.Min.X = left.Max.X
		s.drawPatch(out, m, left)
		s.drawPatch(out, m, right)
		return
	}
	moveTo(out, patch)
	_ = s.encoder.Encode(pixels) // a buffer cannot fail
	_, _ = s.data.WriteTo(out)
}

func (*sixel) erase(*bytes.Buffer, image.Rectangle) {}
