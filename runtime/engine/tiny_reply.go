package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A reply is an answer to INPUT in one of the Tiny BASICs. It is an
// expression, so it is compiled on the side and run like any other.
type reply struct {
	pending bool   // its code is running
	result  vm.Reg // where INPUT waits for the value
	retry   int    // where the question starts
}

// evaluate starts the reply to the AskReply instruction in.
func (r *reply) evaluate(m *Machine, in *vm.Instr, l *basic.Line) error {
	asker := m.here()
	result, retry := in.A, m.integer(in.B)
	pc, err := m.compiler.Aside(l, m.vm.PC())
	if err != nil {
		return err
	}
	for i := range m.compiler.Sites[pc:] { // an error in the reply is an error of the INPUT
		site := &m.compiler.Sites[pc+i]
		site.Line, site.Statement, site.Offset, site.First = asker.Line, asker.Statement, asker.Offset, false
	}
	*r = reply{true, result, retry}
	m.link(pc)
	m.vm.Goto(pc)
	return nil
}

// take is the service that hands the value over.
func (r *reply) take(m *Machine) service {
	return func(in *vm.Instr) error {
		m.vm.Ints[r.result], r.pending = m.vm.Ints[in.A], false
		return nil
	}
}

// zeroVariables clears the variables of a Tiny BASIC, which all exist from the start.
func (m *Machine) zeroVariables() { clear(m.vm.Ints[:len(m.compiler.Variables)]) }
