package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A change is the way from the text as it is to another: back, or once it has been undone, forward again.
// It holds only what differs, so that a key in a long row costs no more than in a short one.
type change struct {
	row, count int // the rows that it replaces
	head, tail int // how many bytes of their text stay, at each end
	middle     string
	ids        []rowID  // of the rows that it makes
	to, from   position // where it puts the cursor, and where the opposite change does

	toDialect, fromDialect *basic.Dialect // likewise; nil if it leaves the dialect alone
}

func (c *change) size() int {
	const fields, idSize = 100, 8
	return fields + len(c.middle) + idSize*len(c.ids)
}

// A history is the changes since the editor was opened, in steps.
type history struct {
	done, undone [][]change
	open         bool // the next change belongs to the last step
	bytes        int  // the size of all the changes
}

// maxHistory is the size beyond which the oldest steps are forgotten.
const maxHistory = 32 << 20

// endUndoStep ends a step, which is what one undo takes back.
func (h *history) endUndoStep() { h.open = false }

// edit makes a new change. That and undoing are the only ways that the text changes.
func (b *buffer) edit(c change) {
	for _, step := range b.undone {
		b.forget(step)
	}
	b.undone = nil
	c.from = b.cursor
	b.bytes += c.size()
	b.apply(&c)
	if !b.open {
		b.done = append(b.done, nil)
	}
	b.open = true
	step := &b.done[len(b.done)-1]
	*step = append(*step, c)
	for b.bytes > maxHistory && len(b.done) > 1 {
		b.forget(b.done[0])
		b.done[0] = nil
		b.done = b.done[1:]
	}
}

func (h *history) forget(step []change) {
	for i := range step {
		h.bytes -= step[i].size()
	}
}

// apply carries out a change, and turns it into its opposite.
func (b *buffer) apply(c *change) {
	old := b.rows[c.row:][:c.count]
	text := joinRows(old)
	opposite := change{
		row: c.row, count: len(c.ids), head: c.head, tail: c.tail, to: c.from, from: c.to,
		middle: strings.Clone(text[c.head : len(text)-c.tail]), ids: idsOf(old),
		toDialect: c.fromDialect, fromDialect: c.toDialect,
	}
	var rows []*row
	for line := range strings.SplitSeq(text[:c.head]+c.middle+text[len(text)-c.tail:], "\n") {
		rows = append(rows, &row{line, c.ids[len(rows)]})
	}
	b.rows = slices.Replace(b.rows, c.row, c.row+c.count, rows...)
	b.moveTo(c.to)
	b.version++
	b.dialectDue = cmp.Or(c.toDialect, b.dialectDue)
	b.bytes += opposite.size() - c.size()
	*c = opposite
}

func idsOf(rows []*row) []rowID {
	ids := make([]rowID, len(rows))
	for i, r := range rows {
		ids[i] = r.id
	}
	return ids
}

// undo takes back a step, and reports whether there was one.
func (b *buffer) undo() bool { return b.reverse(&b.done, &b.undone) }
func (b *buffer) redo() bool { return b.reverse(&b.undone, &b.done) }

// reverse applies the last step of one stack, if there is one, and puts its opposite on the other.
func (b *buffer) reverse(from, to *[][]change) bool {
	b.endUndoStep()
	if len(*from) == 0 {
		return false
	}
	step := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	slices.Reverse(step)
	for i := range step {
		b.apply(&step[i])
	}
	*to = append(*to, step)
	return true
}
