package term

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// textLocks keep tcell from sending cells that are as they were in the last frame.
// It would send all that have been cleared and written again, which is every character of a frame that is drawn afresh.
type textLocks struct {
	size  image.Point
	cells []lockedCell // row by row
}

type lockedCell struct {
	text   string
	style  tcell.Style
	wide   bool
	locked bool
}

// lockUnchanged locks the cells that are the same as when it was last called, and unlocks the rest.
func (l *textLocks) lockUnchanged(s tcell.Screen) {
	if size := image.Pt(s.Size()); size != l.size {
		l.unlock(s)
		*l = textLocks{size, make([]lockedCell, size.X*size.Y)}
	}
	uncovered := false // a wide character has gone from the cell before
	for i, last := range l.cells {
		x, y := i%l.size.X, i/l.size.X
		text, style, width := s.Get(x, y)
		same := text == last.text && style == last.style && !uncovered
		if same != last.locked {
			s.LockRegion(x, y, 1, 1, same)
		}
		uncovered = last.wide && !same
		l.cells[i] = lockedCell{text: text, style: style, wide: width > 1, locked: same}
	}
}

func (l *textLocks) unlock(s tcell.Screen) { s.LockRegion(0, 0, l.size.X, l.size.Y, false) }

// showsImage reports whether nothing has been drawn over the image in a cell.
func (l *textLocks) showsImage(at image.Point) bool {
	return at.In(image.Rectangle{Max: l.size}) && l.cells[at.Y*l.size.X+at.X].style == imageStyle()
}
