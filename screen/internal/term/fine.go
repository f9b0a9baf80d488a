package term

import (
	"image"

	"github.com/russet-basic/russet/runtime/console"
)

// noDots is the first of the braille characters. Each bit that is added to it raises a dot.
const noDots = '\u2800'

// A mosaic is a set of characters that divide a cell into dots.
type mosaic struct {
	bits [4][2]byte // the dot that covers each eighth of the cell
	char func(dots byte) rune
}

// braille has eight dots to a cell, which are fine but faint.
func braille() mosaic {
	return mosaic{
		bits: [4][2]byte{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}},
		char: func(dots byte) rune { return noDots + rune(dots) },
	}
}

// quadrants have four dots to a cell, which fill it.
func quadrants() mosaic {
	chars := []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
	return mosaic{
		bits: [4][2]byte{{1, 2}, {1, 2}, {4, 8}, {4, 8}},
		char: func(dots byte) rune { return chars[dots] },
	}
}

// fine draws a picture that has more pixels than a mosaic has dots. A cell has only two
// colours, so one is the picture's background, and the other is the commonest of the rest.
func (c canvas) fine(r image.Rectangle, p console.Picture, m mosaic) {
	paper := console.Black
	if c.coloured {
		paper = background(p)
	}
	across, down := edges(p.Width, 2*r.Dx()), edges(p.Height, 4*r.Dy())
	for y := range r.Dy() {
		for x := range r.Dx() {
			dots, ink := m.shrink(p, across[2*x:][:3], down[4*y:][:5], paper)
			char := ' '
			if dots != 0 {
				char = m.char(dots)
			}
			c.SetContent(r.Min.X+x, r.Min.Y+y, char, nil, c.style(ink, paper))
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

// shrink reduces the pixels between some edges to a cell, so that no thin
// line is lost. As a rule a dot is raised if any of its pixels is drawn on. In a
// cell that is nearly all ink the line is the gap, and a dot needs all its pixels.
func (m mosaic) shrink(p console.Picture, across, down []int, paper console.Colour) (dots byte, ink console.Colour) {
	var count [console.White + 1]int
	var has [console.White + 1]byte // the dots in which each colour occurs
	for row, pair := range m.bits {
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
	ink = paper
	count[paper] = 0
	for colour, n := range count {
		if n > 0 && n >= count[ink] { // white comes last, and wins a tie
			ink = console.Colour(colour)
		}
		if n > 0 {
			dots |= has[colour]
		}
	}
	solid := has[ink] // the dots that are all ink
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
