package editor

import (
	"image"

	"github.com/russet-basic/russet/screen/internal/ui"
)

// A view is the part of the buffer that is on show. Long rows are folded, since a line of BASIC is often several screens wide.
type view struct {
	*buffer
	size image.Point
	area image.Rectangle // where in the terminal it was last drawn
	top  screenLine
	goal int // the column that moving up and down aims for, or noGoal

	detached bool // the mouse has chosen what is on show, so that need not hold the cursor

	longest layout // the last long row that was laid out, which a frame asks for many times
}

// A layout is the cells of a row's text, in a view of that width.
type layout struct {
	text  string
	width int
	cells []cell
}

// longRow is the length from which a row's layout is worth keeping.
const longRow = 1000

const noGoal = -1

// A screenLine is one of the lines of the terminal that a row takes: the nth, from 0.
type screenLine struct{ row, n int }

func (line screenLine) before(other screenLine) bool {
	return line.row < other.row || line.row == other.row && line.n < other.n
}

// A cell is a glyph, and its column and screen line within its row.
type cell struct {
	ui.Glyph
	image.Point
}

// cells is a row's layout. The last cell is a blank, for the cursor at the end.
func (v *view) cells(row int) []cell {
	text := v.rows[row].text
	if len(text) < longRow {
		return v.layOut(text)
	}
	if v.longest.text != text || v.longest.width != v.size.X {
		v.longest = layout{text, v.size.X, v.layOut(text)}
	}
	return v.longest.cells
}

func (v *view) layOut(text string) []cell {
	cells := make([]cell, 0, len(text)+1)
	var at image.Point
	word := 0 // the first cell after the last space or colon
	add := func(g ui.Glyph) {
		if at.X+g.Width > v.size.X && at.X > 0 {
			y := at.Y
			at = image.Pt(min(4, v.size.X/4), y+1)
			// The whole word goes down, unless it is so long that it would leave a hole.
			if word < len(cells) && cells[word].Y == y && cells[word].X > v.size.X/2+1 {
				for i := word; i < len(cells); i++ {
					cells[i].Point = at
					at.X += cells[i].Width
				}
			}
		}
		cells = append(cells, cell{g, at})
		at.X += g.Width
		if g.Shown == " " || g.Shown == ":" {
			word = len(cells)
		}
	}
	for g := range ui.Glyphs(text) {
		add(g)
	}
	add(ui.Glyph{Start: len(text), End: len(text) + 1, Shown: " ", Width: 1})
	return cells
}

func (v *view) lastLine(row int) int {
	cells := v.cells(row)
	return cells[len(cells)-1].Y
}

// locate returns the screen line and the column of a position.
func (v *view) locate(p position) (line screenLine, column int) {
	for _, c := range v.cells(p.row) {
		if c.Start <= p.at {
			line = screenLine{p.row, c.Y}
			column = c.X
		}
	}
	return line, column
}

// positionAt returns the position that is nearest to a column of a screen line.
func (v *view) positionAt(line screenLine, column int) position {
	p := position{line.row, -1}
	for _, c := range v.cells(line.row) {
		if c.Y == line.n && (c.X <= column || p.at < 0) {
			p.at = c.Start
		}
	}
	return v.clamp(p)
}

// advance goes n screen lines down from line, or up, as far as there are any.
func (v *view) advance(line screenLine, n int) screenLine {
	line.n += n
	for line.n < 0 && line.row > 0 {
		line.row--
		line.n += v.lastLine(line.row) + 1
	}
	for line.n > v.lastLine(line.row) && line.row < len(v.rows)-1 {
		line.n -= v.lastLine(line.row) + 1
		line.row++
	}
	return screenLine{line.row, min(max(line.n, 0), v.lastLine(line.row))}
}

// vertical is the place n screen lines below the cursor.
func (v *view) vertical(n int) position {
	line, column := v.locate(v.cursor)
	if v.goal == noGoal {
		v.goal = column
	}
	return v.positionAt(v.advance(line, n), v.goal)
}

// scroll moves the view by n screen lines, but not so far as to leave its foot empty.
func (v *view) scroll(n int) {
	v.top.row = min(v.top.row, len(v.rows)-1)
	end, _ := v.locate(v.end())
	v.top = v.advance(v.top, n)
	if last := v.advance(end, 1-max(v.size.Y, 1)); last.before(v.top) {
		v.top = last
	}
}

// scrollToCursor scrolls the cursor into view: a little if it is near, and otherwise to the middle.
func (v *view) scrollToCursor() {
	v.scroll(0)
	if v.detached {
		return
	}
	at, _ := v.locate(v.cursor)
	height := max(v.size.Y, 1)
	context := min(2, (height-1)/2)
	// The top must be between these, to keep some lines in sight on each side of the cursor.
	lowest := v.advance(at, -context)
	highest := v.advance(v.advance(at, context), 1-height)
	switch {
	case at.before(v.advance(v.top, -1)) || v.advance(v.top, height).before(at):
		v.top = v.advance(v.advance(at, (height-1)/2), 1-height)
	case lowest.before(v.top):
		v.top = lowest
	case v.top.before(highest):
		v.top = highest
	}
}
