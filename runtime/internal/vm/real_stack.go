package vm

import (
	"cmp"
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// A realStack is the 6502's stack, as the Microsoft family used it. Loops,
// subroutines and expressions all took their room from its 256 bytes, so each
// entry has its original size, and each instruction says what more it Needs.
type realStack struct {
	height    uint8 // index of the newest entry; entry 0 is none
	highWater int16 // the most bytes ever used; quick instructions were checked against this
	entries   [256]Entry
}

// An Entry is a loop, a subroutine or a function that is under way.
type Entry struct {
	Kind        EntryKind
	Variable    Reg    // the counter, or the parameter
	Used        int16  // the room that this entry and those below it take
	PC          int32  // the loop's body, or where to return
	Limit, Step Number // for a function, Limit is the parameter's outer value

	// A loop goes on while its counter has one of count values from low on, in the whole form. There are none unless its step is whole.
	low   int32
	count uint64
}

// setRange works out those values, from the last whole number that is within the limit.
func (e *Entry) setRange(last Number) {
	switch {
	case !e.Step.isWhole() || e.Step == 0:
		e.count = 0
	case e.Step > 0:
		e.low, e.count = math.MinInt32, uint64(last-math.MinInt32+1)
	default:
		e.low, e.count = int32(last), uint64(math.MaxInt32-last+1)
	}
}

// An EntryKind is what an entry stands for.
type EntryKind uint8

// The kinds of entries.
const (
	ErrorBytes EntryKind = iota // what a trapped error left; NEXT and RETURN do not search past it
	Loop
	Subroutine
	Function
)

// The bytes that entries take.
const (
	LoopSize       = 18
	SubroutineSize = 7
)

// Entries are the stack, oldest first.
func (s *realStack) Entries() []Entry { return s.entries[1 : int(s.height)+1] }

// Used is the room that the stack takes.
func (s *realStack) Used() int { return int(s.entries[s.height].Used) }

// CutTo drops entries until no more than that much room is used.
func (s *realStack) CutTo(used int) {
	for s.height > 0 && s.Used() > used {
		s.height--
	}
}

// DroppedCodePC is where an entry leads once its code has gone. A loop typed at
// the prompt outlives its line, and comes back to the end of whatever is typed next.
const DroppedCodePC = 1

// unwindFrom makes the entries that lead to pc or beyond lead to DroppedCodePC.
func (s *realStack) unwindFrom(pc int) {
	for i, e := range s.Entries() {
		if int(e.PC) >= pc {
			s.Entries()[i].PC = DroppedCodePC
		}
	}
}

// Caller is the instruction that is to blame for an error at pc: inside a function, the outermost Invoke.
func (s *realStack) Caller(pc int) int {
	for i := s.height; s.entries[i].Kind == Function; i-- {
		pc = int(s.entries[i].PC) - 1
	}
	return pc
}

// UnwindFunctions gives up the functions above that much room, and puts their parameters back.
func (m *Machine) UnwindFunctions(used int) {
	for ; m.Used() > used; m.height-- {
		e := &m.entries[m.height]
		m.Reals[e.Variable] = e.Limit
	}
}

// PushErrorBytes leaves that many bytes on the stack. If they would overflow its page, it wraps round to empty.
func (m *Machine) PushErrorBytes(size int) {
	if m.Used()+size > 255 {
		m.height = 0
	}
	m.Push(Entry{Kind: ErrorBytes}, max(size, 1))
}

// PushSubroutine does what GosubF does to the stack, for a return to pc.
func (m *Machine) PushSubroutine(pc int) {
	m.Push(Entry{Kind: Subroutine, PC: int32(pc)}, SubroutineSize)
}

// Push adds an entry that takes that many bytes.
func (m *Machine) Push(e Entry, size int) {
	e.Used = int16(m.Used() + size)
	if last, ok := e.Limit.floor(); ok && e.Kind == Loop && last < math.MaxInt32 {
		e.setRange(last + numberTruth(e.Step < 0 && last.Float() < e.Limit.Float()))
	}
	m.height++
	m.entries[m.height] = e
	if e.Used > m.highWater {
		m.highWater = e.Used
		m.stale = true
	}
}

// findRealLoop returns the index of the loop on a variable, or 0. Variable 0 matches the newest loop.
// The search stops at anything but a loop.
func (s *realStack) findRealLoop(variable Reg) uint8 {
	for i := s.height; s.entries[i].Kind == Loop; i-- {
		if s.entries[i].Variable == variable || variable == 0 {
			return i
		}
	}
	return 0
}

// dropLoop drops the loop on a variable, if there is one, and those inside it.
func (s *realStack) dropLoop(variable Reg) {
	if i := s.findRealLoop(variable); i != 0 {
		s.height = i - 1
	}
}

// dropLoops drops the loops at the top of the stack.
func (s *realStack) dropLoops() {
	for s.entries[s.height].Kind == Loop {
		s.height--
	}
}

// stepRealControl does the jumps, loops, subroutines and functions.
func (m *Machine) stepRealControl(in *Instr) Stop {
	r := &m.Reals
	next := int32(m.pc + 1)
	switch in.Op {
	case JumpIfF:
		if in.Relation.holds(cmp.Compare(r[in.A], 0)) {
			return m.jump(in.N, in.TakenCost)
		}
	case Choose:
		n, fault := Byte.Take(r[in.A])
		if fault != NoFault {
			return m.advance(fault)
		}
		if n == 0 || n > int(in.N) {
			n = int(in.N) + 1
		}
		return m.jump(next+int32(n-1)*int32(in.Rank), 0)
	case Unloop:
		m.dropLoop(in.A)
	case ForF:
		limit, fault := loopLimit(r[in.B].Float())
		if fault != NoFault {
			return m.advance(fault)
		}
		m.Push(Entry{Kind: Loop, Variable: in.A, PC: next, Limit: NumberOf(limit), Step: r[in.C]}, LoopSize)
		return m.jump(next, 0)
	case NextF:
		return m.nextReal(in.A)
	case GosubF:
		m.PushSubroutine(int(next))
		return m.jump(in.N, in.TakenCost)
	case ReturnF, PopF:
		return m.returnReal(in.Op)
	case Define:
		m.Ints[in.A] = next
		return m.jump(in.N, 0)
	case Invoke:
		body := m.Ints[in.B]
		if body == 0 {
			return m.advance(NoFunction)
		}
		parameter := m.Code[body-1].B
		m.Push(Entry{Kind: Function, Variable: parameter, PC: next, Limit: r[parameter]}, int(in.N))
		r[parameter] = r[in.C]
		return m.jump(body, 0)
	case Yield:
		e := &m.entries[m.height]
		result := r[in.B]
		r[e.Variable] = e.Limit
		r[m.Code[e.PC-1].A] = result
		m.height--
		return m.jump(e.PC, 0)
	default:
		panic("vm: unknown opcode")
	}
	return m.advance(NoFault)
}

// loopLimit rounds as FOR does. It packs the sign into the mantissa first, so
// a limit that rounds up to a power of two carries into its sign.
func loopLimit(x float64) (float64, Fault) {
	rounded, fault := Checked(mbf.Round(x))
	if fraction, _ := math.Frexp(rounded); fraction == 0.5 && rounded > x {
		return -rounded / 2, fault
	}
	return rounded, fault
}

// nextReal does NextF.
func (m *Machine) nextReal(variable Reg) Stop {
	i := m.findRealLoop(variable)
	if i == 0 {
		return m.advance(NoFor)
	}
	m.height = i
	e := &m.entries[i]
	value, fault := Checked(mbf.Add(m.Reals[e.Variable].Float(), e.Step.Float()))
	if fault == NoFault {
		value, fault = Checked(mbf.Round(value))
	}
	if fault != NoFault {
		return m.advance(fault)
	}
	m.Reals[e.Variable] = NumberOf(value)
	if cmp.Compare(value, e.Limit.Float()) != cmp.Compare(e.Step, 0) {
		return m.jump(e.PC, 0)
	}
	m.height--
	return m.advance(NoFault)
}

// returnReal does ReturnF and PopF.
func (m *Machine) returnReal(op Op) Stop {
	m.dropLoops()
	e := &m.entries[m.height]
	if e.Kind != Subroutine {
		return m.advance(NoGosub)
	}
	m.height--
	if op == PopF {
		return m.advance(NoFault)
	}
	return m.jump(e.PC, 0)
}
