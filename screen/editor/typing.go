package editor

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
)

// typeRune types a character. A statement begun on an empty row gets the number on offer there.
func (e *Editor) typeRune(c rune) {
	if e.capitals {
		c = unicode.ToUpper(c)
	}
	text := string(c)
	if e.current().text == "" && e.cursor == e.anchor && c != ' ' && !unicode.IsDigit(c) {
		offer := e.offer()
		if offer == "" {
			e.say("There is no free line number here. Ctrl-N renumbers.")
		}
		text = offer + text
	}
	e.insert(text)
}

// offer is a free line number for the cursor's row, with a space after it, or "".
func (e *Editor) offer() string {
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

// newLine breaks the row. What goes down is given a number, if it needs one.
func (e *Editor) newLine() {
	e.insert("\n")
	above, rest := e.rows[e.cursor.row-1], e.current().text
	if statements := strings.TrimLeft(rest, " :"); above.number() != basic.Direct && statements != "" && e.current().number() == basic.Direct {
		e.replace(e.cursor, position{e.cursor.row, len(rest) - len(statements)}, e.offer())
	}
}

// erase reports whether a key was one that deletes.
func (b *buffer) erase(event *tcell.EventKey) bool {
	from, to := b.selection()
	far := event.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != 0
	switch key := event.Key(); {
	case key != tcell.KeyBackspace && key != tcell.KeyDelete:
		return false
	case from != to:
	case key == tcell.KeyBackspace && far:
		from = b.wordLeft()
	case key == tcell.KeyBackspace:
		from = b.left(from)
	case far:
		to = b.wordRight()
	default:
		to = b.right(to)
	}
	b.replace(from, to, "")
	return true
}

// copy takes the selection, or if there is none the row, and returns its range.
func (e *Editor) copy() (from, to position) {
	from, to = e.selection()
	if e.wholeRow = from == to; e.wholeRow {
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

// pastedKey is the text that tcell made a key of.
func pastedKey(event *tcell.EventKey) string {
	switch key := event.Key(); {
	case key == tcell.KeyRune:
		return string(event.Rune())
	case key >= tcell.KeyCtrlA && key <= tcell.KeyCtrlZ:
		return string(rune(key - tcell.KeyCtrlA + 1))
	case key > 0 && key < ' ':
		return string(rune(key))
	}
	return ""
}

// endPaste enters what the terminal has pasted, just as it is.
func (e *Editor) endPaste() {
	if e.pasting == nil {
		return
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(e.pasting.String())
	e.pasting, e.page, e.panel.focused = nil, nil, false
	if e.dialog != nil && e.dialog.field != nil && !strings.Contains(strings.TrimRight(text, "\n"), "\n") {
		e.dialog.insert(text)
		return
	}
	e.dialog = nil
	e.seal()
	e.insert(text)
	e.seal()
}
