package vm

import "slices"

// Stack is how much room an original had for loops and subroutines.
type Stack struct {
	Returns  int   // how many GOSUBs fit on a stack of their own
	Room     int16 // the size of the stack of frames
	LoopSize int16 // how much of that a FOR takes
	CallSize int16 // how much of it a Call takes
}

// MostReturns is how many GOSUBs can be open, whatever a Stack allows.
const MostReturns = 1 << 14

// An intStack is the loops and subroutines of the sixteen-bit dialects.
type intStack struct {
	top     uint8 // index of the newest frame; frame 0 is none
	depth   int   // how many returns are in use
	frames  [256]Frame
	returns [MostReturns]int32
}

// A Frame is an open FOR loop. One with no cell stands for a Call, and hides the loops below it.
type Frame struct {
	Cell        int32 // the variable
	PC          int32 // where the body starts
	Limit, Step int32

	low  int32 // for the quick NEXT: the loop goes on while its variable is from low to low+32767
	used int16 // the room that this frame and those below it take
}

const noCell = -1

// Frames are the open loops, oldest first.
func (m *Machine) Frames() []Frame {
	return slices.DeleteFunc(slices.Clone(m.LiveFrames()), Frame.IsCall)
}

// IsCall reports whether a frame stands for a Call.
func (f Frame) IsCall() bool { return f.Cell == noCell }

// LiveFrames is the frames in use, Calls among them.
func (m *Machine) LiveFrames() []Frame { return m.frames[1 : int(m.top)+1] }

// Returns are where the open GOSUBs go back to, oldest first.
func (m *Machine) Returns() []int32 { return m.returns[:m.depth] }

// Unwind empties the stacks.
func (m *Machine) Unwind() {
	m.top = 0
	m.depth = 0
	m.height = 0
}

// MoveStacks changes where the open loops and subroutines lead, for when the code has moved.
func (m *Machine) MoveStacks(move func(pc int) int) {
	for i, f := range m.LiveFrames() {
		m.LiveFrames()[i].PC = int32(move(int(f.PC)))
	}
	for i, pc := range m.Returns() {
		m.returns[i] = int32(move(int(pc)))
	}
	for i, e := range m.Entries() {
		m.Entries()[i].PC = int32(move(int(e.PC)))
	}
}

// unwindFrom drops the entries that lead to pc or beyond, and all newer ones.
func (m *Machine) unwindFrom(pc int) {
	m.realStack.unwindFrom(pc)
	if i := slices.IndexFunc(m.LiveFrames(), func(f Frame) bool { return int(f.PC) >= pc }); i >= 0 {
		m.top = uint8(i)
	}
	if i := slices.IndexFunc(m.Returns(), func(to int32) bool { return int(to) >= pc }); i >= 0 {
		m.depth = i
	}
}

// gosub pushes a return and jumps, for the four opcodes that call a subroutine.
func (m *Machine) gosub(in *Instr) Stop {
	if m.depth >= min(m.Stack.Returns, MostReturns) {
		return m.advance(TooManyGosubs)
	}
	m.PushReturn(int32(m.pc + 1))
	if in.Op == GosubLine || in.Op == CallLine {
		return m.jumpToLine(m.Ints[in.A])
	}
	return m.jump(in.N, in.TakenCost)
}

// PushReturn does what Gosub does to the stack.
func (m *Machine) PushReturn(pc int32) {
	m.returns[m.depth&(MostReturns-1)] = pc
	m.depth++
}

func (m *Machine) popReturn() (int32, Fault) {
	if m.depth == 0 {
		return 0, NoGosub
	}
	m.depth--
	return m.returns[m.depth], NoFault
}

// Return goes back from the newest subroutine, for the host. It does nothing if there is none.
func (m *Machine) Return() {
	if pc, fault := m.popReturn(); fault == NoFault {
		m.Goto(int(pc))
	}
}

// doReturn pops a return and goes there.
func (m *Machine) doReturn() Stop {
	pc, fault := m.popReturn()
	if fault != NoFault {
		return m.advance(fault)
	}
	return m.jump(pc, 0)
}

// stackFull reports whether Wang would refuse another frame. He checked before he pushed,
// and kept the newest loop in variables, so that it took only a marker on the stack.
func (m *Machine) stackFull() bool {
	f := &m.frames[m.top]
	if f.Cell == noCell {
		return f.used > m.Stack.Room
	}
	return f.used-m.Stack.CallSize > m.Stack.Room
}

// call does Call and CallLine.
func (m *Machine) call(in *Instr) Stop {
	if m.stackFull() {
		return m.advance(TooManyGosubs)
	}
	m.PushCall(int32(m.pc + 1))
	return m.gosub(in)
}

// PushCall adds the frame that stands for a Call.
func (m *Machine) PushCall(pc int32) {
	used := m.frames[m.top].used + m.Stack.CallSize
	m.top++
	f := &m.frames[m.top]
	f.Cell = noCell
	f.PC = pc
	f.used = used
}

// dropCall drops the frame of the newest Call, if there is one, and the loops above it.
func (m *Machine) dropCall() {
	for m.frames[m.top].Cell != noCell {
		m.top--
	}
	m.top = max(m.top, 1) - 1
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

// openLoop does For, ForUnique and ForReserved.
func (m *Machine) openLoop(in *Instr) Stop {
	cell := m.Ints[in.A]
	if old := m.findLoop(cell); old != 0 && in.Op != For {
		for i := old; i < m.top; i++ { // close the gap
			used := m.frames[i].used
			m.frames[i] = m.frames[i+1]
			m.frames[i].used = used
		}
		m.top--
	}
	if m.frames[m.top].used+m.Stack.LoopSize > m.Stack.Room && in.Op != ForReserved {
		return m.advance(TooManyFors)
	}
	body := int32(m.pc + 1)
	m.PushLoop(cell, body, m.Ints[in.B], m.Ints[in.C])
	return m.jump(body, 0)
}

// PushLoop does what For does to the stack.
func (m *Machine) PushLoop(cell, body, limit, step int32) {
	used := m.frames[m.top].used + m.Stack.LoopSize
	m.top++
	f := &m.frames[m.top]
	f.open(cell, body, limit, step, used)
	if f.Limit == minInt {
		f.low = 1 << 20 // no value is in range, so NEXT is left to Step, where this limit may overflow
	}
}

func (f *Frame) open(cell, pc, limit, step int32, used int16) {
	f.Cell = cell
	f.PC = pc
	f.Limit, f.Step = limit, step
	f.used = used
	f.low = limit - maxInt&^(step>>31) // limit-maxInt, or for a negative step, limit
}

// next does Next and NextWrap. It drops the loops inside the one that it steps, or all if there is no such loop.
func (m *Machine) next(in *Instr) Stop {
	m.top = m.findLoop(m.Ints[in.A])
	if m.top == 0 {
		return m.advance(NoFor)
	}
	f := &m.frames[m.top]
	if in.Op == NextWrap {
		m.Ints[f.Cell] = wrap(m.Ints[f.Cell] + f.Step)
		return m.loopOrExit(f, m.Ints[f.Cell]-f.Limit)
	}
	value, fault := checked(m.Ints[f.Cell] + f.Step)
	if fault != NoFault {
		return m.advance(fault)
	}
	m.Ints[f.Cell] = value
	beyond, fault := subtract(value, f.Limit)
	if fault != NoFault {
		return m.advance(fault)
	}
	return m.loopOrExit(f, beyond)
}

// loopOrExit goes round the newest loop again, or closes it, by how far its variable is above the limit.
func (m *Machine) loopOrExit(f *Frame, beyond int32) Stop {
	if f.Step < 0 {
		beyond = -beyond
	}
	if beyond <= 0 {
		return m.jump(f.PC, 0)
	}
	m.top--
	return m.advance(NoFault)
}
