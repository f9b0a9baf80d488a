package engine

import (
	"slices"

	"github.com/russet-basic/russet/basic"
)

// A landlord is a family that lets a program set the bounds of its memory.
type landlord interface {
	// vacate puts back the bounds that the program had set.
	vacate()
	// house sets the program's bounds, and lays it out within them.
	house()
}

// ramTop is where memory ends, and devices and ROM begin.
const ramTop = 0xC000

// Load replaces the program with one in the machine's dialect, and clears the variables.
// The bounds of memory and the bytes that go with the program are put in place too.
func (m *Machine) Load(p *basic.Program) {
	owner, hasBounds := m.family.(landlord)
	if hasBounds {
		owner.vacate()
	}
	*m.program = basic.Program{Dialect: m.Dialect(), Lines: slices.Clone(p.Lines), Lomem: p.Lomem, Himem: p.Himem, Memory: p.Memory}
	for _, b := range p.Memory {
		copy(m.ram[min(b.Address, ramTop):ramTop], b.Data)
	}
	m.running, m.unstarted, m.asking = false, false, false
	m.programChanged()
	if hasBounds {
		owner.house()
	}
	m.clearVariables()
}
