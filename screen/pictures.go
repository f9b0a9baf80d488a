package screen

import (
	"image"
	"math/bits"

	"github.com/russet-basic/russet/runtime/console"
)

// inBlocks reports whether a picture is coarse enough to have half a cell for each pixel.
func inBlocks(p console.Picture) bool { return p.Height <= 2*p.Rows }

// picture draws a picture to fill r.
func (c canvas) picture(r image.Rectangle, p console.Picture) {
	if inBlocks(p) {
		c.blocks(r, p)
	} else {
		c.braille(r, p)
	}
}

func (c canvas) blocks(r image.Rectangle, p console.Picture) {
	for y := range r.Dy() {
		for x := range r.Dx() {
			column := x * p.Width / r.Dx()
			upper, lower := p.Row(2 * y)[column], p.Row(2*y + 1)[column]
			char, ink, paper := '▀', upper, lower
			switch {
			case !c.coloured:
				char = shade(upper, lower)
			case upper == console.Black && lower == console.Black:
				char = ' '
			case upper == console.Black: // so that the picture survives being copied as text
				char, ink, paper = '▄', lower, upper
			case upper == lower:
				char = '█'
			}
			c.SetContent(r.Min.X+x, r.Min.Y+y, char, nil, c.pixels(ink, paper))
		}
	}
}

// shade is two pixels without their colours: the brighter half if they differ,
// else the grey that a monochrome monitor made of the colour's four bits.
func shade(upper, lower console.Colour) rune {
	above, below := bits.OnesCount8(uint8(upper)), bits.OnesCount8(uint8(lower))
	switch {
	case upper == lower:
		return []rune(" ░▒▓█")[above]
	case above > below:
		return '▀'
	}
	return '▄'
}

// braille draws with eight dots to a cell. A cell has only two colours, so one
// is the picture's background, and the other is the commonest of the rest.
func (c canvas) braille(r image.Rectangle, p console.Picture) {
	paper := console.Black
	if c.coloured {
		paper = background(p)
	}
	across, down := edges(p.Width, 2*r.Dx()), edges(p.Height, 4*r.Dy())
	for y := range r.Dy() {
		for x := range r.Dx() {
			dots, ink := brailleCell(p, across[2*x:][:3], down[4*y:][:5], paper)
			char := ' '
			if dots != 0 {
				char = '⠀' + rune(dots)
			}
			c.SetContent(r.Min.X+x, r.Min.Y+y, char, nil, c.pixels(ink, paper))
		}
	}
}

// edges divides a length into parts, and returns where each starts and the last ends.
func edges(length, parts int) []int {
	at := make([]int, parts+1)
	for i := range at {
		at[i] = i * length / parts
	}
	return at
}

// background is the colour of two thirds of a picture, or black if there is none.
func background(p console.Picture) console.Colour {
	var count [console.White + 1]int
	for _, colour := range p.Pixels {
		count[colour]++
	}
	for colour, n := range count {
		if 3*n >= 2*len(p.Pixels) {
			return console.Colour(colour)
		}
	}
	return console.Black
}

// brailleCell shrinks the pixels between some edges to a cell, so that no thin
// line is lost. As a rule a dot is raised if any of its pixels is drawn on. In a
// cell that is nearly all ink the line is the gap, and a dot needs all its pixels.
func brailleCell(p console.Picture, across, down []int, paper console.Colour) (dots byte, ink console.Colour) {
	var count [console.White + 1]int
	var has [console.White + 1]byte // the dots in which each colour occurs
	for row, pair := range [4][2]byte{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}} {
		for y := down[row]; y < down[row+1]; y++ {
			pixels := p.Row(y)
			for column, dot := range pair {
				for _, colour := range pixels[across[column]:across[column+1]] {
					count[colour]++
					has[colour] |= dot
				}
			}
		}
	}
	ink, count[paper] = paper, 0
	for colour, n := range count {
		if n > 0 && n >= count[ink] { // white comes last, and wins a tie
			ink = console.Colour(colour)
		}
		if n > 0 {
			dots |= has[colour]
		}
	}
	solid := has[ink]
	for colour := range has {
		if console.Colour(colour) != ink {
			solid &^= has[colour]
		}
	}
	if area := (across[2] - across[0]) * (down[4] - down[0]); 4*count[ink] >= 3*area && solid != 0 {
		return solid, ink
	}
	return dots, ink
}
