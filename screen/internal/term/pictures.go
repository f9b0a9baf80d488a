package term

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// InBlocks reports whether a picture is coarse enough to have half a cell for each pixel.
func InBlocks(p console.Picture) bool { return p.Height <= 2*p.Rows }

// A canvas is a terminal, and how pictures are coloured on it.
type canvas struct {
	tcell.Screen
	plain    tcell.Style
	coloured bool
}

// style is the style of a cell in those colours.
func (c canvas) style(ink, paper console.Colour) tcell.Style {
	if !c.coloured {
		return c.plain
	}
	return c.plain.Foreground(tcell.FromImageColor(ink)).Background(tcell.FromImageColor(paper))
}

// DrawPicture draws a picture to fill r. It has its own colours if they are
// wanted and the terminal has colours. Otherwise it is all in the plain style.
func DrawPicture(t tcell.Screen, r image.Rectangle, p console.Picture, plain tcell.Style, wantColour bool) {
	c := canvas{t, plain, wantColour && t.Colors() >= 8}
	if InBlocks(p) {
		c.blocks(r, p)
	} else {
		c.braille(r, p)
	}
}
