package screen

import (
	"image"
	"image/color"

	"github.com/russet-basic/russet/runtime/console"
)

const (
	cellWidth, cellHeight = 7, 8 // a character with the space around it, in dots
	dotSize               = 3    // in pixels
	border                = 24
)

// Screenshot is a display as its monitor showed it, with text in the colour of
// a phosphor. Flashing characters are caught inverse, and the cursor unlit.
func Screenshot(d console.Display, p Phosphor) image.Image {
	var colours color.Palette
	for c := range console.White + 1 {
		colours = append(colours, c)
	}
	ink := uint8(len(colours))
	colours = append(colours, p.glow())

	dotWidth := dotSize
	if d.Columns > narrowest { // a teletype's characters are slimmer
		dotWidth--
	}
	face := image.Pt(d.Columns*cellWidth*dotWidth, console.Rows*cellHeight*dotSize)
	covered := d.Picture.Rows * cellHeight * dotSize
	shot := image.NewPaletted(image.Rect(0, 0, face.X+2*border, face.Y+2*border), colours)
	for y := range face.Y {
		row := shot.Pix[shot.PixOffset(border, border+y):][:face.X]
		for x := range row {
			if y < covered {
				row[x] = uint8(d.Picture.Row(y * d.Picture.Height / covered)[x*d.Picture.Width/face.X])
			} else if textLit(&d, x/dotWidth, y/dotSize) {
				row[x] = ink
			}
		}
	}
	return shot
}

// textLit reports whether a dot of the text screen is on.
func textLit(d *console.Display, x, y int) bool {
	cell := d.Text[y/cellHeight][x/cellWidth]
	return inked(cell.Char, x%cellWidth-1, y%cellHeight) == (cell.Style == console.Normal)
}
