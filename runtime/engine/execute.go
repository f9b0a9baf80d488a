package engine

import (
	"errors"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A service does a Host instruction. It returns nil to go on, a vm.Fault for a
// BASIC error, or a halt. One that waits is called again from its start.
type service func(*vm.Instr) error

// A halt is a service's way of making Run return.
type halt Stop

func (halt) Error() string { return "halt" }

// execute runs code until it stops.
func (m *Machine) execute() Stop {
	for {
		var err error
		stop := m.vm.Run()
		if stop == vm.Trapped {
			if m.debugger.holds(m.vm.PC()) {
				return Broke
			}
			stop, err = m.trapped()
		}
		pc := m.vm.PC()
		switch stop {
		case vm.Spent:
			return Paused
		case vm.Failed:
			err = m.vm.Fault
		case vm.Hosted:
			pc--
			in := &m.vm.Code[pc]
			err = m.services[in.N](in)
		}
		if err != nil && !m.caught(err, pc) {
			return m.settle(err, pc)
		}
	}
}

// trapped does what must come before the instruction at PC, and then the instruction.
func (m *Machine) trapped() (vm.Stop, error) {
	if err := m.mention(m.vm.PC()); err != nil {
		return vm.Ready, err
	}
	m.delay(m.vm.PC())
	if m.tracer != nil && m.vm.PC() != m.retrying {
		m.tracer(m.vm.PC())
	}
	m.retrying = 0
	return m.vm.Step(), nil
}

// trace has f called before every instruction, or with nil, before none.
func (m *Machine) trace(f func(pc int)) {
	m.tracer, m.vm.TrapAll = f, f != nil || m.debugger.everyInstruction()
}

// caught offers an error to the family, which may have a way to go on.
func (m *Machine) caught(err error, pc int) bool {
	c, catches := m.family.(catcher)
	fault, isFault := errors.AsType[vm.Fault](err)
	return catches && isFault && c.catch(fault, pc)
}

// here is the site of the service being done.
func (m *Machine) here() compile.Site { return m.compiler.Sites[m.vm.PC()-1] }

// settle deals with whatever the instruction at pc returned instead of going on.
func (m *Machine) settle(err error, pc int) Stop {
	stop, ok := errors.AsType[halt](err)
	switch {
	case !ok:
		m.fail(err, m.blame(pc))
		return Failed
	case Stop(stop) == Ended:
		m.running, m.arrival = false, afterCommand
	default:
		m.retry()
	}
	return Stop(stop)
}

// retry goes back to the service just called, which is not yet done.
func (m *Machine) retry() {
	m.vm.Undo()
	m.retrying = m.vm.PC()
}

// blame is where the error at pc is reported. It may be asked only once.
func (m *Machine) blame(pc int) compile.Site {
	if at := m.culprit; at != nil {
		m.culprit = nil
		return *at
	}
	return m.compiler.Sites[m.vm.Caller(pc)]
}

// suspend stops the run so that it can be continued at resume, and returns the number of the line at pc.
func (m *Machine) suspend(pc, resume int) (line int) {
	if line = lineNumber(m.compiler.Sites[pc]); line != basic.Direct {
		m.resume = resume
	}
	m.running, m.arrival = false, afterError
	return line
}

func lineNumber(at compile.Site) int {
	if at.Line == nil {
		return basic.Direct
	}
	return at.Line.Number
}

// direct starts an unnumbered line.
func (m *Machine) direct(l *basic.Line) {
	m.unfinished = nil
	err := m.compile()
	pc := 0
	if err == nil {
		pc, err = m.compiler.Direct(l)
	}
	if err != nil {
		m.fail(err, compile.Site{Line: l})
		return
	}
	m.link(pc)
	m.vm.Goto(pc)
	m.running, m.err = true, nil
}

// compile brings the code up to date with the program.
func (m *Machine) compile() error {
	if m.compiled {
		return nil
	}
	err := m.compiler.Program(m.program)
	m.link(0)
	m.compiled = err == nil
	m.debugger.link()
	return err
}

// Bytecode is what the compiler makes of the program, as text.
func (m *Machine) Bytecode() (string, error) {
	if err := m.compile(); err != nil {
		return "", err
	}
	return m.compiler.Bytecode(), nil
}

// link connects the code from pc on to the services and variables that it needs.
func (m *Machine) link(pc int) {
	if wanted := m.compiler.Services[len(m.services):]; len(wanted) > 0 {
		common, own := m.commonServices(), m.family.services()
		for _, name := range wanted {
			do := own[name]
			if do == nil {
				do = common[name]
			}
			if do == nil {
				panic("engine: " + m.Dialect().Name + " lacks the service " + string(name))
			}
			m.services = append(m.services, do)
		}
	}
	m.watchMentions(pc)
	m.watchDelays()
}

// programChanged is called after any edit. The code is made again when it is next needed.
func (m *Machine) programChanged() {
	m.compiled, m.resume = false, 0
	m.vm.Unwind()
	m.family.programChanged()
}
