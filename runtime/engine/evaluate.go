package engine

import (
	"errors"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// evaluate does an assignment, or works out the first item of a PRINT, and comes back to where the program was.
func (m *Machine) evaluate(l *basic.Line) (compile.Value, error) {
	if m.inAside {
		return compile.Value{}, vm.TooComplex
	}
	resume, used, unfinished := m.vm.PC(), m.vm.Used(), m.unfinished
	if m.compiler.InAside(resume) {
		resume = 0
	}
	m.inAside, m.unfinished = true, nil
	start, end, value, err := m.compiler.Evaluate(l)
	if err == nil {
		m.link(start)
		m.vm.Goto(start)
		err = m.stepTo(end)
	}
	m.inAside, m.unfinished = false, unfinished
	m.vm.Abandon(used)
	m.vm.Goto(resume)
	return value, err
}

// stepTo runs code that has no loops, until it reaches an instruction. It has a budget of its own.
func (m *Machine) stepTo(end int) error {
	defer m.vm.SetDeadline(m.vm.Deadline())
	m.vm.SetDeadline(m.Cycles() + slice)
	for m.vm.PC() != end {
		if err := m.mention(m.vm.PC()); err != nil {
			return err
		}
		switch stop := m.vm.Step(); {
		case stop == vm.Failed:
			return m.vm.Fault
		case m.vm.Overdue():
			return errors.New("that takes too long")
		case stop == vm.Hosted:
			in := &m.vm.Code[m.vm.PC()-1]
			if err := m.services[in.N](in); errors.As(err, new(halt)) {
				return errors.New("that cannot be done while the program is stopped")
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}
