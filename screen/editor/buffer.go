package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A row is a line of the file. It never changes, so the history and the background check can share it.
type row struct {
	text string
	id   rowID
}

// A rowID passes from a row to the one that an edit makes of it. Breakpoints are kept by it.
type rowID int

// margin is what may come before a line's number: an indent, or a prompt that was copied with it.
const margin = " \t\u00a0>]:"

// number is the line number that the row starts with, or basic.Direct.
func (r *row) number() int {
	text := strings.TrimLeft(r.text, margin)
	if digits := text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]; digits != "" {
		return basic.Decimal(digits)
	}
	return basic.Direct
}

// start is the offset of the row's first statement.
func (r *row) start() int {
	rest := strings.TrimLeft(strings.TrimLeft(r.text, margin), "0123456789")
	return len(r.text) - len(strings.TrimLeft(rest, " "))
}

// A position is a row, and a byte offset in it.
type position struct{ row, at int }

func (p position) compare(q position) int { return cmp.Or(p.row-q.row, p.at-q.at) }

// A buffer is the text being edited. It has at least one row.
type buffer struct {
	rows           []*row
	cursor, anchor position // what lies between them is selected
	history
	version int // counts changes, undoing included
	lastID  rowID

	dialectDue *basic.Dialect // one that a change has asked for, and that the editor has yet to take up
}

func newBuffer(text string) *buffer {
	b := new(buffer)
	b.rows = b.newRows(text)
	return b
}

func (b *buffer) newRows(text string) []*row {
	var rows []*row
	for line := range strings.SplitSeq(text, "\n") {
		b.lastID++
		rows = append(rows, &row{line, b.lastID})
	}
	return rows
}

func joinRows(rows []*row) string {
	texts := make([]string, len(rows))
	for i, r := range rows {
		texts[i] = r.text
	}
	return strings.Join(texts, "\n")
}

func (b *buffer) text() string  { return joinRows(b.rows) }
func (b *buffer) current() *row { return b.rows[b.cursor.row] }

func (b *buffer) endOf(row int) position { return position{row, len(b.rows[row].text)} }
func (b *buffer) end() position          { return b.endOf(len(b.rows) - 1) }

// clamp is the nearest place to p that the cursor can be.
func (b *buffer) clamp(p position) position {
	p.row = min(max(p.row, 0), len(b.rows)-1)
	text := b.rows[p.row].text
	if p.at >= len(text) {
		return b.endOf(p.row)
	}
	return position{p.row, ui.GlyphLeft(text, p.at+1)}
}

func (b *buffer) moveTo(p position) { b.cursor, b.anchor = p, p }

func (b *buffer) selection() (from, to position) {
	if b.anchor.compare(b.cursor) < 0 {
		return b.anchor, b.cursor
	}
	return b.cursor, b.anchor
}

func (b *buffer) between(from, to position) string {
	text := joinRows(b.rows[from.row : to.row+1])
	return text[from.at : len(text)-len(b.rows[to.row].text)+to.at]
}

// rowOf finds a BASIC line. Of two with one number, the later is the one that counts.
func (b *buffer) rowOf(line int) (index int, found bool) {
	for i, r := range slices.Backward(b.rows) {
		if line != basic.Direct && r.number() == line {
			return i, true
		}
	}
	return 0, false
}

// insert puts text in place of the selection.
func (b *buffer) insert(text string) {
	from, to := b.selection()
	b.replace(from, to, text)
}

// replace puts text in place of a range, and the cursor after it.
func (b *buffer) replace(from, to position, text string) {
	if from == to && text == "" {
		return
	}
	first, last := b.rows[from.row], b.rows[to.row]
	tail := len(last.text) - to.at
	rows := b.newRows(text) // for their identities
	end := position{from.row + len(rows) - 1, len(rows[len(rows)-1].text)}
	if len(rows) == 1 {
		end.at += from.at
	}
	if from.at == 0 && to.at == 0 { // the last row is whole, and has only moved
		rows[len(rows)-1].id = last.id
	} else {
		rows[0].id = first.id
	}
	b.edit(change{row: from.row, count: to.row - from.row + 1, head: from.at, tail: tail, middle: text, ids: idsOf(rows), to: end})
}

// setText changes the whole text in one step. Rows that can be recognised keep their identity.
func (b *buffer) setText(text string) {
	if text == b.text() {
		return
	}
	rows := b.newRows(text)
	cursor := b.cursor
	inheritIDs(rows, b.rows)
	if i := slices.IndexFunc(rows, func(r *row) bool { return r.id == b.current().id }); i >= 0 {
		cursor.row = i
	}
	b.edit(change{count: len(b.rows), middle: text, ids: idsOf(rows), to: (&buffer{rows: rows}).clamp(cursor)})
}

// inheritIDs gives each new row the identity of the old one that it most likely came from:
// one with the same text, or else the same text but for numbers, or else the same line number.
func inheritIDs(rows, old []*row) {
	wholeText := func(r *row) string { return r.text }
	lineNumber := func(r *row) string { return strings.TrimSpace(r.text[:r.start()]) }
	withoutNumbers := func(r *row) string { // what renumbering leaves alone
		return strings.Map(func(c rune) rune {
			if c == ' ' || '0' <= c && c <= '9' {
				return -1
			}
			return c
		}, r.text)
	}
	keyFuncs := []func(*row) string{wholeText, withoutNumbers, lineNumber}
	if slices.EqualFunc(rows, old, func(a, b *row) bool { return withoutNumbers(a) == withoutNumbers(b) }) {
		keyFuncs = keyFuncs[1:] // after renumbering, the same text may be another line's
	}
	matched := map[rowID]bool{}
	for _, keyOf := range keyFuncs {
		unmatched := map[string][]rowID{}
		for _, r := range old {
			if !matched[r.id] {
				key := keyOf(r)
				unmatched[key] = append(unmatched[key], r.id)
			}
		}
		for _, r := range rows {
			if matched[r.id] {
				continue
			}
			if key := keyOf(r); len(unmatched[key]) > 0 {
				r.id = unmatched[key][0]
				unmatched[key] = unmatched[key][1:]
				matched[r.id] = true
			}
		}
	}
}
