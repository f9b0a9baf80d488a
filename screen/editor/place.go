package editor

// GoToPlace moves to a row and a column of the file, which count from 1. With no column, it goes to the row's first statement.
// A number past the last row is taken as a BASIC line's.
func (e *Editor) GoToPlace(row, column int) {
	switch {
	case row > len(e.rows):
		e.goToLine(row)
	case row > 0 && column > 0:
		e.jump(e.clamp(position{row - 1, column - 1}))
	case row > 0:
		e.jump(e.clamp(position{row - 1, e.rows[row-1].start()}))
	}
}
