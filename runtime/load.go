package runtime

import "github.com/russet-basic/russet/basic"

// Load replaces the program with one in the machine's dialect, and clears the variables.
func (m *Machine) Load(p *basic.Program) {
	m.program.Lines = append(m.program.Lines[:0:0], p.Lines...)
	m.running, m.asking = false, false
	m.programChanged()
	m.clearVariables()
}
