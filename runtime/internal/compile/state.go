package compile

import (
	"maps"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// State is what an emitter keeps from one unit to the next. It is plain data,
// except that sites point into the tree, which never changes.
type State struct {
	Sites     []Site     // one for each instruction
	Services  []Service  // by the number in a Host instruction
	Variables []Variable // by register; register 0 is nobody's, and holds zero

	named     map[basic.Name]vm.Reg
	constants map[constant]vm.Reg
	scratch   int // the lowest register handed out from the top

	Direct *basic.Line // the direct line that has been compiled, or nil
	Reply  *basic.Line // the temporary unit's line, if that is a reply
	Asker  int         // and the instruction that it answers

	starts      []int // the first instruction of each line
	addresses   []int // where each line lies in memory, and where they end; nil if they lie nowhere
	searchCosts []int // the cycles that a search spends before each line

	fragments map[Source]Fragment

	programEnd   mark // the end of the program's unit
	directEnd    mark // the end of the direct line's
	fragmentsEnd mark
}

func newState(m *vm.Machine) State {
	return State{
		Sites:     make([]Site, len(m.Code)),
		Variables: []Variable{{}},
		named:     map[basic.Name]vm.Reg{},
		constants: map[constant]vm.Reg{},
		fragments: map[Source]Fragment{},
		scratch:   vm.Registers,
	}
}

// Clone returns a copy that shares nothing with s but the tree.
func (s State) Clone() State {
	s.Sites = slices.Clone(s.Sites)
	for i := range s.Sites {
		s.Sites[i].Mentions = slices.Clone(s.Sites[i].Mentions)
	}
	s.Services = slices.Clone(s.Services)
	s.Variables = slices.Clone(s.Variables)
	s.named = maps.Clone(s.named)
	s.constants = maps.Clone(s.constants)
	s.starts = slices.Clone(s.starts)
	s.addresses = slices.Clone(s.addresses)
	s.fragments = maps.Clone(s.fragments)
	s.searchCosts = slices.Clone(s.searchCosts)
	return s
}

// Start returns where the line with that index starts. One past the last line is the program's end.
func (s *State) Start(index int) int { return s.starts[index] }

// End returns the instruction that follows the last line.
func (s *State) End() int { return s.starts[len(s.starts)-1] }

// StatementStart returns the first instruction of the statement that pc is in.
func (s *State) StatementStart(pc int) int {
	for pc > 0 && s.Sites[pc].Statement != nil && !s.Sites[pc].First {
		pc--
	}
	return pc
}

// ForgetNames gives back the registers of all variables. The code must be compiled again.
func (s *State) ForgetNames() {
	s.Variables = s.Variables[:1]
	clear(s.named)
}

// InProgram reports whether an instruction belongs to the program, or to a fragment of a numbered line.
func (s *State) InProgram(pc int) bool {
	if s.InFragment(pc) {
		return s.Sites[pc].LineNumber() != basic.Direct
	}
	return pc > vm.DroppedCodePC && pc < s.programEnd.pc
}

// DirectStart returns the direct line's first instruction.
func (s *State) DirectStart() int { return s.programEnd.pc }

// InDirectLine reports whether an instruction belongs to the direct line's unit.
func (s *State) InDirectLine(pc int) bool { return pc >= s.programEnd.pc && pc < s.directEnd.pc }

// InFragment reports whether an instruction belongs to a fragment.
func (s *State) InFragment(pc int) bool { return pc >= s.directEnd.pc && pc < s.fragmentsEnd.pc }

// InTempUnit reports whether an instruction belongs to the temporary unit.
func (s *State) InTempUnit(pc int) bool { return pc >= s.fragmentsEnd.pc }

// LineAround returns the index and the address of the line that holds an address. One past the last line is at the program's end.
func (s *State) LineAround(address int) (index, start int, ok bool) {
	index, found := slices.BinarySearch(s.addresses, address)
	switch {
	case found:
		return index, address, true
	case index == 0 || index == len(s.addresses):
		return 0, 0, false
	}
	return index - 1, s.addresses[index-1], true
}

// MoveText notes that the program's text has been moved in memory by that many bytes.
func (s *State) MoveText(distance int) {
	for i := range s.addresses {
		s.addresses[i] += distance
	}
	for pc := range s.programEnd.pc {
		if site := &s.Sites[pc]; site.Address != 0 {
			site.Address += uint16(distance)
		}
	}
}

// Scratch is the lowest register that holds a constant or a temporary.
func (s *State) Scratch() int { return s.scratch }
