package vm

import "slices"

// State is all that changes in a machine, as plain data.
type State struct {
	Code  []Instr
	Fault Fault // why the last stop was Failed
	Stack Stack
	// TextRoom is how many more characters the variables of the Microsoft family may hold.
	TextRoom int
	Data     Data
	Devices  Devices

	// Real says that the code is the Microsoft family's.
	Real bool
	// TrapAll makes Run stop before every instruction.
	TrapAll bool

	lines []Branch // by line number
	heap  []byte   // the characters of all strings

	pc         int
	cyclesLeft int64 // until the deadline, before the costBefore of the instruction at pc is taken off
	deadline   int64

	intStack
	realStack
	tables

	Roles  [Registers]Role
	arrays [Registers]Array
	Ints   [2 * Registers]int32
	Reals  [2 * Registers]Number
	Texts  [2 * Registers]Text
}

// CopyFrom makes s a copy of another state, and shares no memory with it.
// A state is too large to be passed by value.
func (s *State) CopyFrom(other *State) {
	*s = *other
	s.Code = slices.Clone(s.Code)
	s.lines = slices.Clone(s.lines)
	s.heap = slices.Clone(s.heap)
	s.Data.Items = slices.Clone(s.Data.Items)
	s.savedSubscripts = slices.Clone(s.savedSubscripts)
	s.byRegister = slices.Clone(s.byRegister)
	for i := range s.byRegister {
		s.byRegister[i].Sizes = slices.Clone(s.byRegister[i].Sizes)
	}
}

// Restore gives the machine a copy of a state.
func (m *Machine) Restore(s *State) {
	m.CopyFrom(s)
	m.heap = slices.Grow(m.heap, Slack) // the hot loops move characters a word at a time
	m.quick = make([]quick, len(m.Code))
	m.invalidate(0, len(m.Code)-1)
	m.prepared = nil
	m.stale = false
}
