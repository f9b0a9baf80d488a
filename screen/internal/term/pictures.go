package term

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// InBlocks reports whether a picture is coarse enough to have half a cell for each pixel.
func InBlocks(p console.Picture) bool { return p.Height <= 2*p.Rows }

// widestQuadrants is the most pixels across a cell at which shapes survive in quadrants.
const widestQuadrants = 4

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
	switch {
	case InBlocks(p):
		c.blocks(r, p)
	case p.Width <= widestQuadrants*r.Dx() && t.CharacterSet() == "UTF-8": // braille has the better forms in ASCII
		c.fine(r, p, quadrants())
	default:
		c.fine(r, p, braille())
	}
}
