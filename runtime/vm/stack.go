package vm

import "slices"

// Stack is how much room an original had for loops and subroutines.
type Stack struct {
	Returns  int   // how many GOSUBs fit on a stack of their own
	Room     int16 // the size of the stack of frames
	LoopSize int16 // how much of that a FOR takes
}

const maxReturns = 1 << 14

// A wholeStack is the loops and subroutines of the sixteen-bit dialects.
type wholeStack struct {
	top     uint8 // index of the newest frame; frame 0 is none
	depth   int   // how many returns are in use
	frames  [256]Frame
	returns [maxReturns]int32
}

// A Frame is an open FOR loop.
type Frame struct {
	Cell        int32 // the variable
	PC          int32 // where the body starts
	Limit, Step int32

	// The loop goes on while (variable-bound)*direction is not above zero. The
	// bound is the limit, unless that is too odd for the quick NEXT.
	bound, direction int32
	used             int16 // the room that this frame and those below it take
}

const noCell = -1

// Frames are the open loops, oldest first.
func (m *Machine) Frames() []Frame { return m.frames[1 : int(m.top)+1] }

// Returns are where the open GOSUBs go back to, oldest first.
func (m *Machine) Returns() []int32 { return m.returns[:m.depth] }

// Unwind empties the stacks.
func (m *Machine) Unwind() { m.top, m.depth, m.height = 0, 0, 0 }

// unwindFrom drops the entries that lead to pc or beyond, and all newer ones.
func (m *Machine) unwindFrom(pc int) {
	m.realStack.unwindFrom(pc)
	if i := slices.IndexFunc(m.Frames(), func(f Frame) bool { return int(f.PC) >= pc }); i >= 0 {
		m.top = uint8(i)
	}
	if i := slices.IndexFunc(m.Returns(), func(to int32) bool { return int(to) >= pc }); i >= 0 {
		m.depth = i
	}
}

func (m *Machine) gosub(in *Instr) Stop {
	if m.depth >= min(m.Stack.Returns, maxReturns) {
		return m.proceed(TooManyGosubs)
	}
	m.returns[m.depth] = int32(m.pc + 1)
	m.depth++
	if in.Op == GosubLine {
		return m.jumpToLine(m.Ints[in.A])
	}
	return m.jump(in.N, in.Toll)
}

func (m *Machine) popReturn() (int32, Fault) {
	if m.depth == 0 {
		return 0, NoGosub
	}
	m.depth--
	return m.returns[m.depth], NoFault
}

func (m *Machine) leave() Stop {
	pc, fault := m.popReturn()
	if fault != NoFault {
		return m.proceed(fault)
	}
	return m.jump(pc, 0)
}

// findLoop returns the index of the newest loop on a cell, or 0.
func (m *Machine) findLoop(cell int32) uint8 {
	for i := m.top; m.frames[i].Cell >= 0; i-- {
		if m.frames[i].Cell == cell {
			return i
		}
	}
	return 0
}

func (m *Machine) openLoop(in *Instr) Stop {
	cell := m.Ints[in.A]
	if old := m.findLoop(cell); old != 0 && in.Op == ForUnique {
		for i := old; i < m.top; i++ {
			used := m.frames[i].used
			m.frames[i] = m.frames[i+1]
			m.frames[i].used = used
		}
		m.top--
	}
	used := m.frames[m.top].used + m.Stack.LoopSize
	if used > m.Stack.Room {
		return m.proceed(TooManyFors)
	}
	m.top++
	f := &m.frames[m.top]
	f.open(cell, int32(m.pc+1), m.Ints[in.B], m.Ints[in.C], used)
	if f.Limit == minInt {
		f.bound = 1 << 20
	}
	return m.jump(f.PC, 0)
}

func (f *Frame) open(cell, pc, limit, step int32, used int16) {
	f.Cell, f.PC, f.Limit, f.Step, f.used = cell, pc, limit, step, used
	f.bound, f.direction = limit, step>>31|1
}

func (m *Machine) next(in *Instr) Stop {
	if m.top = m.findLoop(m.Ints[in.A]); m.top == 0 {
		return m.proceed(NoFor)
	}
	f := &m.frames[m.top]
	value, fault := checked(m.Ints[f.Cell] + f.Step)
	if fault != NoFault {
		return m.proceed(fault)
	}
	m.Ints[f.Cell] = value
	beyond, fault := subtract(value, f.Limit)
	switch {
	case fault != NoFault:
	case beyond*f.direction <= 0:
		return m.jump(f.PC, 0)
	default:
		m.top--
	}
	return m.proceed(fault)
}
