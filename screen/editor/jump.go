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

func (e *Editor) remember() { e.trail = append(e.trail, mark{e.cursor, e.current().id}) }

// jump moves the cursor, leaving a way back.
func (e *Editor) jump(to position) {
	if to != e.cursor {
		e.remember()
	}
	e.moveTo(to)
	e.goal = noGoal
}

func (e *Editor) goBack() {
	if len(e.trail) == 0 {
		e.say("There is nowhere to go back to.")
		return
	}
	m := e.trail[len(e.trail)-1]
	e.trail = e.trail[:len(e.trail)-1]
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
		e.complain("There is no line %d.", line)
		if at = slices.IndexFunc(e.rows, func(r *row) bool { return r.number() > line }); at < 0 {
			at = len(e.rows) - 1
		}
	}
	e.jump(e.clamp(position{at, e.rows[at].start()}))
}

func (e *Editor) askLine() {
	e.ask("Go to line", "", "go", func(answer string) {
		if line, err := strconv.Atoi(strings.TrimSpace(answer)); err == nil && line >= 0 {
			e.goToLine(line)
		} else {
			e.complain("%q is not a line number.", answer)
		}
	})
}

// follow goes to the first line that is named at or after the cursor, or else to the last before it.
func (e *Editor) follow() {
	p, target := e.parse(e.current()), basic.Direct
	for _, ref := range lint.References(p.Line) {
		if target = ref.Target; p.inRow(ref.End) >= e.cursor.at {
			break
		}
	}
	if target == basic.Direct {
		e.say("This line has no line number to follow.")
	} else if _, found := e.rowOf(target); !found {
		e.complain("There is no line %d.", target)
	} else {
		e.goToLine(target)
	}
}
