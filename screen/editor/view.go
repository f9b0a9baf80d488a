package editor

import "image"

// A view is the part of the buffer that is on show. Long rows are folded, since a line of BASIC is often several screens wide.
type view struct {
	*buffer
	size image.Point
	top  fold
	goal int // the column that moving up and down aims for, or noGoal
}

const noGoal = -1

// A fold is one of the screen lines that a row takes.
type fold struct{ row, n int }

func (f fold) before(g fold) bool { return f.row < g.row || f.row == g.row && f.n < g.n }

// A cell is a glyph, and its column and fold.
type cell struct {
	glyph
	image.Point
}

// cells lays a row out. The last cell is a blank, for the cursor at the end.
func (v *view) cells(row int) []cell {
	text := v.rows[row].text
	cells := make([]cell, 0, len(text)+1)
	var at image.Point
	word := 0 // the first cell after the last space or colon
	add := func(g glyph) {
		if at.X+g.width > v.size.X && at.X > 0 {
			y := at.Y
			at = image.Pt(min(4, v.size.X/4), y+1)
			// The whole word goes down, unless it is so long that it would leave a hole.
			if word < len(cells) && cells[word].Y == y && cells[word].X > v.size.X/2+1 {
				for i := word; i < len(cells); i++ {
					cells[i].Point = at
					at.X += cells[i].width
				}
			}
		}
		cells = append(cells, cell{g, at})
		if at.X += g.width; g.shown == " " || g.shown == ":" {
			word = len(cells)
		}
	}
	for g := range glyphs(text) {
		add(g)
	}
	add(glyph{at: len(text), end: len(text) + 1, shown: " ", width: 1})
	return cells
}

func (v *view) lastFold(row int) int {
	cells := v.cells(row)
	return cells[len(cells)-1].Y
}

func (v *view) locate(p position) (f fold, column int) {
	for _, c := range v.cells(p.row) {
		if c.at <= p.at {
			f, column = fold{p.row, c.Y}, c.X
		}
	}
	return f, column
}

func (v *view) positionAt(f fold, column int) position {
	p := position{f.row, -1}
	for _, c := range v.cells(f.row) {
		if c.Y == f.n && (c.X <= column || p.at < 0) {
			p.at = c.at
		}
	}
	return v.clamp(p)
}

// advance goes n screen lines down from f, or up, as far as there are any.
func (v *view) advance(f fold, n int) fold {
	f.n += n
	for f.n < 0 && f.row > 0 {
		f.row--
		f.n += v.lastFold(f.row) + 1
	}
	for f.n > v.lastFold(f.row) && f.row < len(v.rows)-1 {
		f.n -= v.lastFold(f.row) + 1
		f.row++
	}
	return fold{f.row, min(max(f.n, 0), v.lastFold(f.row))}
}

// vertical is the place n screen lines below the cursor.
func (v *view) vertical(n int) position {
	f, column := v.locate(v.cursor)
	if v.goal == noGoal {
		v.goal = column
	}
	return v.positionAt(v.advance(f, n), v.goal)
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

// reveal scrolls the cursor into view: a little if it is near, and otherwise to the middle.
func (v *view) reveal() {
	v.scroll(0)
	at, _ := v.locate(v.cursor)
	height := max(v.size.Y, 1)
	context := min(2, (height-1)/2)
	lowest, highest := v.advance(at, -context), v.advance(v.advance(at, context), 1-height)
	switch {
	case at.before(v.advance(v.top, -1)) || v.advance(v.top, height).before(at):
		v.top = v.advance(v.advance(at, (height-1)/2), 1-height)
	case lowest.before(v.top):
		v.top = lowest
	case v.top.before(highest):
		v.top = highest
	}
}
