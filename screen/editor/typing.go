package editor

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// typeRune types a character. A statement begun on an empty row gets the number on offer there.
func (e *Editor) typeRune(c rune) {
	if e.capitals {
		c = unicode.ToUpper(c)
	}
	text := string(c)
	if e.current().text == "" && e.cursor == e.anchor && c != ' ' && !unicode.IsDigit(c) {
		number := e.freeLineNumber()
		if number == "" {
			e.showMessage("There is no free line number here. Ctrl-N renumbers.")
		}
		text = number + text
	}
	e.insert(text)
}

// freeLineNumber is a free line number for the cursor's row, with a space after it, or "".
func (e *Editor) freeLineNumber() string {
	const step = 10
	neighbour := func(direction, otherwise int) int {
		for i := e.cursor.row + direction; i >= 0 && i < len(e.rows); i += direction {
			if n := e.rows[i].number(); n != basic.Direct {
				return n
			}
		}
		return otherwise
	}
	low, high := neighbour(-1, 0), neighbour(1, e.dialect.LastLine+1)
	if high < low { // the rows are out of order
		high = e.dialect.LastLine + 1
	}
	for _, n := range []int{low/step*step + step, (low + high) / 2, low + 1} {
		if _, taken := e.rowOf(n); low < n && n < high && !taken {
			return strconv.Itoa(n) + " "
		}
	}
	return ""
}

// newLine breaks the row. The second half is given a number, if it needs one.
func (e *Editor) newLine() {
	e.insert("\n")
	above := e.rows[e.cursor.row-1]
	rest := e.current().text
	if statements := strings.TrimLeft(rest, " :"); above.number() != basic.Direct && statements != "" && e.current().number() == basic.Direct {
		e.replace(e.cursor, position{e.cursor.row, len(rest) - len(statements)}, e.freeLineNumber())
	}
}

// erase carries out Backspace or Delete.
func (b *buffer) erase(event *tcell.EventKey) {
	from, to := b.selection()
	byWord := ui.ByWord(event.Modifiers())
	switch key := event.Key(); {
	case from != to: // either key deletes the selection
	case key == tcell.KeyBackspace && byWord:
		from = b.wordLeft()
	case key == tcell.KeyBackspace:
		from = b.left(from)
	case byWord:
		to = b.wordRight()
	default:
		to = b.right(to)
	}
	b.replace(from, to, "")
}

// copy takes the selection, or if there is none the row, and returns its range.
func (e *Editor) copy() (from, to position) {
	from, to = e.selection()
	e.wholeRow = from == to
	if e.wholeRow {
		from, to = position{from.row, 0}, e.right(e.endOf(to.row))
		e.clipboard = e.current().text + "\n"
	} else {
		e.clipboard = e.between(from, to)
	}
	e.copied = true
	return from, to
}

func (e *Editor) cut() {
	from, to := e.copy()
	e.replace(from, to, "")
}

// paste puts a whole row above the cursor's, and anything else at the cursor.
func (e *Editor) paste() {
	if e.wholeRow && e.cursor == e.anchor {
		e.moveTo(position{e.cursor.row, 0})
	}
	e.insert(e.clipboard)
}

// insertPasted enters what the terminal has pasted, just as it is. A single line may be the answer to a question.
func (e *Editor) insertPasted(text string) {
	e.page = nil
	e.menu = nil
	e.panel.focused = false
	if e.field() != nil && !strings.Contains(strings.TrimRight(text, "\n"), "\n") {
		e.field().Insert(text)
		return
	}
	e.question = nil
	e.endUndoStep()
	e.insert(text)
	e.endUndoStep()
}
