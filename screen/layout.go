package screen

import (
	"image"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/term"
	"github.com/russet-basic/russet/screen/internal/ui"
)

const (
	minWidth    = 40 // of the terminal: an Apple's display
	panelWidth  = 36
	panelMargin = 4 + panelWidth // the columns that a display must leave for its frame and the panel
	gutterWidth = 5              // enough for one word of a hint
)

// A layout is where things go in a terminal. The display is never cut or
// shrunk for the sake of the rest. Whatever there is no room for is empty.
type layout struct {
	display image.Rectangle // the picture and the text together
	picture image.Rectangle
	text    image.Rectangle // the rows below the picture
	help    image.Rectangle // where F1 puts the panel

	scrolledOff image.Rectangle // above a display of text in cells
	scale       image.Point     // of a display in pixels: the size of one of its dots

	// The hints go in one of these.
	panel  image.Rectangle
	footer image.Rectangle // under the display, or beside the text below a wide picture
	gutter image.Rectangle
}

// newLayout places a display in the cells of a terminal of that size, and finds room for the hints.
func newLayout(terminal image.Point, d *console.Display) layout {
	picture := pictureSize(terminal, d.Picture)
	textRows := console.Rows - d.Picture.Rows
	size := image.Pt(max(picture.X, d.Columns), picture.Y+textRows)
	spare := terminal.Sub(size)
	corner := image.Pt((spare.X+1)/2, spare.Y/2)

	var l layout
	if d.Picture.Rows == 0 && spare.Y > 2 { // move down, to leave room above the frame for up to another screenful
		corner.Y = min(spare.Y-1, (spare.Y+console.Rows)/2)
	}
	switch {
	case spare.X >= panelMargin:
		corner.X = (spare.X - 2 - panelWidth) / 2
		l.panel = ui.Box(corner.X+size.X+3, corner.Y, panelWidth, size.Y)
	case spare.Y > 0:
		l.footer = ui.Box(corner.X, corner.Y+size.Y, size.X, 1)
	case spare.X >= 3+gutterWidth:
		corner.X = 1
		l.gutter = image.Rect(size.X+3, 0, terminal.X, terminal.Y)
	case textRows > 0 && size.X >= 2*d.Columns:
		l.footer = image.Rect(corner.X+(size.X+d.Columns)/2+2, picture.Y, corner.X+size.X, size.Y)
	}
	placed := placeDisplay(corner, picture, d)
	l.display, l.picture, l.text = placed.display, placed.picture, placed.text
	l.help = l.display
	if d.Picture.Rows == 0 && corner.Y > 1 {
		l.scrolledOff = image.Rect(corner.X, max(0, corner.Y-1-console.Rows), l.display.Max.X, corner.Y-1)
	}
	return l
}

// centredLayout is newLayout for a display that has nothing beside it or above it.
func centredLayout(terminal image.Point, d *console.Display) layout {
	picture := pictureSize(terminal, d.Picture)
	textRows := console.Rows - d.Picture.Rows
	size := image.Pt(max(picture.X, d.Columns), picture.Y+textRows)
	return placeDisplay(terminal.Sub(size).Div(2), picture, d)
}

// placeDisplay puts a display, whose picture has that size, at a corner.
func placeDisplay(corner, picture image.Point, d *console.Display) layout {
	width, textRows := max(picture.X, d.Columns), console.Rows-d.Picture.Rows
	return layout{
		display: ui.Box(corner.X, corner.Y, width, picture.Y+textRows),
		picture: ui.Box(corner.X, corner.Y, picture.X, picture.Y),
		text:    ui.Box(corner.X+(width-d.Columns)/2, corner.Y+picture.Y, d.Columns, textRows),
	}
}

// moved is the display's part of a layout, that many columns to the right.
func (l layout) moved(columns int) layout {
	by := image.Pt(columns, 0)
	return layout{display: l.display.Add(by), picture: l.picture.Add(by), text: l.text.Add(by), scale: l.scale}
}

// pictureSize is how many cells a picture gets. A cell is twice as tall as it
// is wide, so blocks two cells wide and fine pictures both keep the original's shape.
func pictureSize(terminal image.Point, p console.Picture) image.Point {
	switch {
	case p.Rows == 0:
		return image.Point{}
	case term.InBlocks(p):
		return image.Pt(min(terminal.X/p.Width, 2)*p.Width, p.Rows)
	}
	// Take the largest size that leaves room for a frame, up to a cell for each 2 x 4 pixels.
	for rows := p.Height / 4; rows > p.Rows; rows-- {
		columns := 2 * rows * p.Width / p.Height
		if columns+2 <= terminal.X && rows+console.Rows-p.Rows+2 <= terminal.Y {
			return image.Pt(columns, rows)
		}
	}
	return image.Pt(min(2*p.Rows*p.Width/p.Height, terminal.X), p.Rows)
}
