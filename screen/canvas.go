package screen

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// A canvas is a cleared terminal, with ways to draw on it.
type canvas struct {
	tcell.Screen
	palette
	size image.Point
}

func newCanvas(t tcell.Screen, p palette) canvas {
	t.Fill(' ', p.text)
	p.coloured = p.coloured && t.Colors() >= 8
	return canvas{t, p, image.Pt(t.Size())}
}

func (c canvas) blank(r image.Rectangle, style tcell.Style) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.PutStrStyled(r.Min.X, y, strings.Repeat(" ", r.Dx()), style)
	}
}

// cells writes a row of the machine's text. Flashing characters are inverse while lit.
func (c canvas) cells(x, y int, row []console.Cell, lit bool) {
	for i, cell := range row {
		inverse := cell.Style == console.Inverse || cell.Style == console.Flashing && lit
		c.SetContent(x+i, y, rune(cell.Char), nil, c.text.Reverse(inverse))
	}
}

// frame draws around r as much of a frame as the terminal has room for.
func (c canvas) frame(r image.Rectangle) {
	put := func(x, y int, s string) { c.Put(x, y, s, c.faint) }
	for y := r.Min.Y; y < r.Max.Y; y++ {
		put(r.Min.X-1, y, "│")
		put(r.Max.X, y, "│")
	}
	for x := r.Min.X; x < r.Max.X; x++ {
		put(x, r.Min.Y-1, "─")
		put(x, r.Max.Y, "─")
	}
	put(r.Min.X-1, r.Min.Y-1, "╭")
	put(r.Max.X, r.Min.Y-1, "╮")
	put(r.Min.X-1, r.Max.Y, "╰")
	put(r.Max.X, r.Max.Y, "╯")
}

// paragraph writes text into r, broken between words, and returns the row after it.
func (c canvas) paragraph(r image.Rectangle, style tcell.Style, text string) int {
	y := r.Min.Y
	for _, row := range wrap(text, r.Dx()) {
		if y < r.Max.Y {
			c.PutStrStyled(r.Min.X, y, row, style)
			y++
		}
	}
	return y
}

// banner writes text across the top of r, in inverse.
func (c canvas) banner(r image.Rectangle, text string) {
	r.Max.Y = min(r.Max.Y, r.Min.Y+len(wrap(text, r.Dx())))
	c.blank(r, c.text.Reverse(true))
	c.paragraph(r, c.text.Reverse(true), text)
}

func wrap(text string, width int) []string {
	var rows []string
	for line := range strings.SplitSeq(text, "\n") {
		for width > 0 && len(line) > width {
			cut := strings.LastIndexByte(line[:width+1], ' ')
			if cut <= 0 {
				cut = width
			}
			rows, line = append(rows, line[:cut]), strings.TrimPrefix(line[cut:], " ")
		}
		rows = append(rows, line)
	}
	return rows
}

// placeHints lays hints out in rows of that width.
func placeHints(width int, hints []hint) []image.Point {
	var places []image.Point
	var at image.Point
	for _, h := range hints {
		n := len(h.key) + 1 + len(h.does)
		if at.X > 0 && at.X+n > width {
			at = image.Pt(0, at.Y+1)
		}
		places = append(places, at)
		at.X += n + 2
	}
	return places
}

func hintRows(width int, hints []hint) int { return placeHints(width, hints)[len(hints)-1].Y + 1 }

// hints writes as many hints as fit in r.
func (c canvas) hints(r image.Rectangle, hints []hint) {
	for i, at := range placeHints(r.Dx(), hints) {
		if at = at.Add(r.Min); at.Y < r.Max.Y && at.X+len(hints[i].key)+len(hints[i].does) < r.Max.X {
			c.PutStrStyled(at.X, at.Y, hints[i].key, c.key)
			c.PutStrStyled(at.X+len(hints[i].key), at.Y, " "+hints[i].does+" ", c.faint)
		}
	}
}

// stackHints writes hints down a narrow column, a word to a row, without those that do not fit.
func (c canvas) stackHints(r image.Rectangle, hints []hint) {
	for _, h := range hints {
		words := strings.Fields(h.key + " " + h.does)
		if len(words) <= r.Dy() && !slices.ContainsFunc(words, func(w string) bool { return len(w) > r.Dx() }) {
			r.Min.Y = c.paragraph(r, c.key, h.key)
			r.Min.Y = c.paragraph(r, c.faint, h.does) + 1
		}
	}
}
