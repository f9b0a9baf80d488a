package interp

import (
	"maps"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// state is all that changes in a Host itself, as plain data.
type state struct {
	running  bool
	compiled bool    // the code is the program's
	arrival  Arrival // how it came to the prompt
	outcome  Stop    // Ended or Failed, if Run has yet to say so
	err      Error   // the last one, or the zero value
	resume   int     // where to continue after a stop, or 0

	typing       typing
	unsent       []byte // characters that wait for a device; the first is part of the way through
	progress     int    // how far a service that prints has got
	seen         []byte // the columns that a Cursor has seen in the step under way
	interruption Call   // machine code that a device has called
	call         Call   // machine code that a statement has called
	outer        outerCall

	areas areas
	relocation

	exists    []bool       // by register, the variables that have been created
	mentioned map[int]bool // the instructions that have created them

	tracing, singleStep bool
	retrying            int // an instruction that the debugger and TRACE have seen already

	aside     aside
	autoSpeed autoSpeed
}

func (s state) clone() state {
	s.typing.line = slices.Clone(s.typing.line)
	s.typing.typed = slices.Clone(s.typing.typed)
	s.unsent = slices.Clone(s.unsent)
	s.seen = slices.Clone(s.seen)
	s.call = s.call.Clone()
	s.interruption = s.interruption.Clone()
	s.outer.Call = s.outer.Clone()
	s.areas.spans = maps.Clone(s.areas.spans)
	s.exists = slices.Clone(s.exists)
	s.mentioned = maps.Clone(s.mentioned)
	s.aside = s.aside.clone()
	s.autoSpeed.delays = maps.Clone(s.autoSpeed.delays)
	return s
}

// A Snapshot is a copy of all that changes in an interpreter, its memory, its code and its VM.
type Snapshot struct {
	state   state
	ram     [65536]byte
	program basic.Program
	code    compile.State
	vm      vm.State
}

// Dialect is the BASIC that the snapshot was taken of.
func (s *Snapshot) Dialect() *basic.Dialect { return s.program.Dialect }

// Save takes a snapshot, between calls of Run.
func (it *Interpreter) Save(into *Snapshot) {
	into.state = it.state.clone()
	into.ram = *it.RAM
	into.program = cloneProgram(it.Program)
	into.code = it.Code.State.Clone()
	into.vm.CopyFrom(&it.VM.State)
}

// Restore puts the machine as it was in a snapshot of the same dialect.
func (it *Interpreter) Restore(s *Snapshot) {
	it.state = s.state.clone()
	it.deviceFailure = nil // such as a command that DOS was about to start
	*it.RAM = s.ram
	*it.Program = cloneProgram(&s.program)
	it.Code.State = s.code.Clone()
	it.VM.Restore(&s.vm)
	it.markAll()
	it.linked = nil
	it.linkServices()
}

// cloneProgram shares only the lines themselves, which never change.
func cloneProgram(p *basic.Program) basic.Program {
	clone := *p
	clone.Lines = slices.Clone(p.Lines)
	clone.Memory = slices.Clone(p.Memory)
	for i := range clone.Memory {
		clone.Memory[i].Data = slices.Clone(clone.Memory[i].Data)
	}
	return clone
}
