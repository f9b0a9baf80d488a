package monitor

import (
	"image"
	"image/color"

	"github.com/russet-basic/russet/runtime/console"
)

const (
	cellWidth, cellHeight = 7, 8 // a character with the space around it, in dots

	// ink is the phosphor's place in the palette, after the Apple's colours.
	ink = uint8(console.White) + 1
)

// Size is the size of a display in dots.
func Size(d *console.Display) image.Point {
	return image.Pt(d.Columns*cellWidth, console.Rows*cellHeight)
}

// Dots draws a display with a pixel for each dot. The palette's first colour is black. Flashing characters are inverse.
func Dots(d *console.Display, p Phosphor) *image.Paletted {
	var colours color.Palette
	for c := range console.White + 1 {
		colours = append(colours, c)
	}
	dots := image.NewPaletted(image.Rectangle{Max: Size(d)}, append(colours, p.Bright))
	width, height := dots.Rect.Dx(), d.Picture.Rows*cellHeight
	for y := range height {
		from, to := d.Picture.Row(y*d.Picture.Height/height), dots.Pix[y*dots.Stride:][:width]
		run := width / len(from) // a block is a character wide
		for i, colour := range from {
			for x := range run {
				to[i*run+x] = uint8(colour)
			}
		}
	}
	for row := d.Picture.Rows; row < console.Rows; row++ {
		Write(dots, row, d.Text[row])
	}
	return dots
}

// Write draws a row of text on an image that [Dots] has made.
func Write(dots *image.Paletted, row int, text []console.Cell) {
	for y := range cellHeight {
		line := dots.Pix[(row*cellHeight+y)*dots.Stride:][:dots.Stride]
		clear(line)
		for column, cell := range text {
			for x := range cellWidth {
				if hasDot(cell.Char, x-1, y) == (cell.Style == console.Normal) {
					line[column*cellWidth+x] = ink
				}
			}
		}
	}
}
