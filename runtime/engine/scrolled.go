package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
)

// ScrolledOff is the last rows, at most n, that have left the top of a display with that many columns.
// An Apple II has them only if Options.History is set.
func (m *Machine) ScrolledOff(n, columns int) [][]byte {
	roll, wrap, onShow := m.teletype.Roll(), console.WhenFull, console.Rows
	switch m.Dialect().Computer {
	case basic.AppleI:
		roll, wrap = m.parts.one.Roll(), console.AtOnce
	case basic.AppleII:
		roll, onShow = &m.paper.ScrolledOff, 1 // the empty line that a roll ends with
	}
	rows := roll.Rows(n+onShow, columns, wrap)
	return rows[:max(0, len(rows)-onShow)]
}
