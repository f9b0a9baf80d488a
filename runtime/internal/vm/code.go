package vm

import "slices"

// An Instr is one instruction. See [Op] for what each makes of the fields.
type Instr struct {
	Op         Op
	Relation   Relation
	Rounded    bool     // the result loses its guard byte
	Rank       uint8    // how many subscripts; for Choose, the slots in each choice
	Need       uint8    // the bytes of the 6502's stack that must be free, or it fails
	Reads      ReadStep // for Host
	A, B, C, D Reg
	N          int32 // a jump's target, or a small constant
	Cost       int32 // cycles, whenever the instruction runs
	TakenCost  int32 // more cycles, when its jump is taken

	costBefore int32 // the costs of the instructions that fall through to this one
	traps      Trap
}

// A Relation is the outcomes of a comparison that count as true.
type Relation uint8

// The outcomes of a comparison.
const (
	Less Relation = 1 << iota
	Equal
	Greater
)

// holds reports whether the relation is true of two values whose difference has this sign.
func (r Relation) holds(sign int) bool {
	switch {
	case sign < 0:
		return r&Less != 0
	case sign > 0:
		return r&Greater != 0
	}
	return r&Equal != 0
}

// not is the opposite relation.
func (r Relation) not() Relation { return r ^ (Less | Equal | Greater) }

// Append adds an instruction and returns its index. Its N and TakenCost may be
// filled in later, until it first runs.
func (m *Machine) Append(in Instr) int {
	in.costBefore = int32(m.Pending())
	m.Code = append(m.Code, in)
	if len(m.quick) == cap(m.quick) {
		m.stale = true // quick instructions point at each other, and are about to move
	}
	m.quick = append(m.quick, quick{pc: int32(len(m.quick))})
	return len(m.Code) - 1
}

// Grow makes room for n more instructions.
func (m *Machine) Grow(n int) {
	m.Code = slices.Grow(m.Code, n)
	m.quick = slices.Grow(m.quick, n)
	m.stale = true
}

// Pending is the cost of the instructions at the end of the code that fall through to
// the next one appended. Run can overshoot its deadline by this much, so a
// compiler should keep it small with a Jump now and then.
func (m *Machine) Pending() int {
	if n := len(m.Code); n > 0 && !opcodes[m.Code[n-1].Op].transfers {
		return int(m.Code[n-1].costBefore + m.Code[n-1].Cost)
	}
	return 0
}

// Truncate drops the code from pc on, and the stacks if they lead into it.
func (m *Machine) Truncate(pc int) {
	if m.pc >= pc {
		m.Goto(0)
	}
	m.Code = m.Code[:pc]
	m.quick = m.quick[:pc]
	m.unwindFrom(pc)
	m.stale = true // a quick NEXT may point at a loop body that has gone
}

// SetLines gives the table, by line number, that computed jumps use.
func (m *Machine) SetLines(lines []Branch) {
	for i, b := range lines {
		lines[i].jumpCredit = m.Code[b.PC].costBefore - b.TakenCost
	}
	m.lines = lines
}

// LineStart is the first instruction of the line with a number, if the table has one.
func (m *Machine) LineStart(number int) (pc int, ok bool) {
	if number < 0 || number >= len(m.lines) {
		return 0, false
	}
	return int(m.lines[number].PC), m.lines[number].PC != 0
}

// A Trap is a set of reasons to stop before an instruction. The host gives each reason a bit.
type Trap uint8

// Has reports whether the instruction has a trap for that reason.
func (in *Instr) Has(reason Trap) bool { return in.traps&reason != 0 }

// SetTrap makes Run stop before the instruction at pc.
// An instruction without a trap pays nothing for the possibility.
func (m *Machine) SetTrap(pc int, reason Trap) {
	in := &m.Code[pc]
	if in.traps == 0 {
		m.stale = true // jumps from anywhere may have been threaded past it
	}
	in.traps |= reason
}

// ClearTrap takes away one reason to stop before the instruction at pc.
func (m *Machine) ClearTrap(pc int, reason Trap) {
	in := &m.Code[pc]
	if in.traps == reason {
		m.invalidate(pc-longestFusion+1, pc)
	}
	in.traps &^= reason
}
