// Package monitor draws a display as an image, dot by dot, as its monitor showed it.
package monitor

import (
	"image"

	"github.com/russet-basic/russet/runtime/console"
)

const (
	dotSize      = 3  // in pixels
	border       = 24 // in pixels
	appleColumns = 40
)

// Image draws a display, with text in the colour of a phosphor.
// Flashing characters are caught inverse, and the cursor unlit.
func Image(d console.Display, p Phosphor) image.Image {
	dots := Dots(&d, p)
	dot := image.Pt(dotSize, dotSize)
	if d.Columns > appleColumns { // a teletype's characters are slimmer
		dot.X--
	}
	size := image.Pt(dots.Rect.Dx()*dot.X, dots.Rect.Dy()*dot.Y)
	shot := image.NewPaletted(image.Rect(0, 0, size.X+2*border, size.Y+2*border), dots.Palette)
	for y := range size.Y {
		for x := range size.X {
			shot.SetColorIndex(border+x, border+y, dots.ColorIndexAt(x/dot.X, y/dot.Y))
		}
	}
	return shot
}
