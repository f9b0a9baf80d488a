package interp

import "github.com/russet-basic/russet/basic"

// ramTop is the most memory that any of the computers has for a program's bytes.
const ramTop = 0xC000

// Load replaces the program with one in the machine's dialect, and clears the variables.
// The bounds of memory and the bytes that go with the program are put in place too.
func (h *Host) Load(p *basic.Program) {
	h.discard(^devices)
	bounded, hasBounds := h.family.(Bounded)
	if hasBounds {
		bounded.ResetBounds()
	}
	dialect := h.Dialect()
	*h.Program = cloneProgram(p)
	h.Program.Dialect = dialect
	for _, b := range p.Memory {
		copy(h.RAM[min(b.Address, ramTop):ramTop], b.Data)
	}
	h.running = false
	h.outcome = Paused
	h.typing.asking = false
	h.ProgramChanged()
	if hasBounds {
		bounded.SetBounds()
	}
	h.ClearVariables()
}
