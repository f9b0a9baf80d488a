package editor

import (
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/lint"
)

// A mark is a position that follows its row through edits.
type mark struct {
	position
	id rowID
}

// pushJump notes where the cursor is, for goBack.
func (e *Editor) pushJump() { e.jumps = append(e.jumps, mark{e.cursor, e.current().id}) }

// jump moves the cursor, leaving a way back.
func (e *Editor) jump(to position) {
	if to != e.cursor {
		e.pushJump()
	}
	e.moveTo(to)
	e.goal = noGoal
}

func (e *Editor) goBack() {
	if len(e.jumps) == 0 {
		e.showMessage("There is nowhere to go back to.")
		return
	}
	m := e.jumps[len(e.jumps)-1]
	e.jumps = e.jumps[:len(e.jumps)-1]
	if row := e.rowWith(m.id); row >= 0 {
		m.row = row
	}
	e.moveTo(e.clamp(m.position))
}

// rowWith is the index of a row, or -1 if it has gone.
func (b *buffer) rowWith(id rowID) int {
	return slices.IndexFunc(b.rows, func(r *row) bool { return r.id == id })
}

// goToLine goes to a BASIC line, or to where it would be.
func (e *Editor) goToLine(line int) {
	at, found := e.rowOf(line)
	if !found {
		e.showError("There is no line %d.", line)
		at = slices.IndexFunc(e.rows, func(r *row) bool { return r.number() > line })
		if at < 0 {
			at = len(e.rows) - 1
		}
	}
	e.jump(e.clamp(position{at, e.rows[at].start()}))
}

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

func (e *Editor) askLine() {
	e.ask("Go to line", "", "go", func(answer string) {
		if line, err := strconv.Atoi(strings.TrimSpace(answer)); err == nil && line >= 0 {
			e.goToLine(line)
		} else {
			e.showError("%q is not a line number.", answer)
		}
	})
}

// followReference goes to the first line that is named at or after the cursor, or else to the last before it.
func (e *Editor) followReference() {
	p := e.parse(e.current())
	target := basic.Direct
	for _, ref := range lint.References(p.Line) {
		target = ref.Target
		if p.inRow(ref.End) >= e.cursor.at {
			break
		}
	}
	if target == basic.Direct {
		e.showMessage("This line has no line number to follow.")
	} else if _, found := e.rowOf(target); !found {
		e.showError("There is no line %d.", target)
	} else {
		e.goToLine(target)
	}
}
