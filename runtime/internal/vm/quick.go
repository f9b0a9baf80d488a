package vm

// A quick instruction does the common case of the instructions that start in its slot.
type quick struct {
	next, target  *quick // where it falls through to, and where it jumps
	cost          int64  // what a taken jump takes from the budget
	pc            int32  // its slot
	k, k2         int32  // constants
	base, count   int32  // where an array's cells start, and how many there are
	base2, count2 uint16 // the same for a second array
	a, b, c, d    Reg
	low, span     uint16 // a relation, as the range of values for which it holds
	op            quickOp
}

// A quickOp is the opcode of a quick instruction.
type quickOp uint8

// The quick opcodes that both hot loops have. Each loop numbers its own from firstQuick.
const (
	unprepared quickOp = 0
	firstQuick quickOp = 1
	slow       quickOp = 255 // leave it to Step
)

// longestFusion is the most slots that a quick instruction covers.
const longestFusion = 5

// A fuser makes the quick instructions of one of the loops.
type fuser interface {
	// single is the quick form of one instruction.
	single(pc int) quick
	// join makes one quick instruction of two in a row, if it can.
	join(head, tail quick) (quick, bool)
}

// prepare makes the quick instruction for a slot.
func (m *Machine) prepare(pc int) {
	q := quick{op: slow}
	slots := 0
	if m.fusable(pc) {
		q, slots = m.fuse(pc, longestFusion)
	}
	q.pc = int32(pc)
	q.next = m.skipNops(min(pc+slots, len(m.Code)-1))
	m.quick[pc] = q
	m.prepared = append(m.prepared, int32(pc))
}

// fuse makes one quick instruction of as many slots as it can, from pc on, up to a limit.
func (m *Machine) fuse(pc, limit int) (q quick, slots int) {
	var f fuser = intFuser{m}
	if m.Real {
		f = realFuser{m}
	}
	q = f.single(pc)
	slots = 1
	for slots < limit && m.fusable(pc+slots) {
		// Try the longest group that follows, and then its first instruction alone.
		tail, n := m.fuse(pc+slots, limit-slots)
		joined, ok := f.join(q, tail)
		if !ok {
			joined, ok = f.join(q, f.single(pc+slots))
			n = 1
		}
		if !ok {
			break
		}
		q = joined
		slots += n
	}
	return q, slots
}

// fusable reports whether the instruction at pc can run without a look at traps or at the stack.
func (m *Machine) fusable(pc int) bool {
	if pc >= len(m.Code) {
		return false
	}
	in := &m.Code[pc]
	return in.traps == 0 && (in.Need == 0 || m.highWater+int16(in.Need) <= m.Stack.Room)
}

// skipNops is the first slot from pc on that has anything to do. Passing the others is free, as all falling through is.
func (m *Machine) skipNops(pc int) *quick {
	for m.Code[pc].Op == Nop && m.fusable(pc) {
		pc++
	}
	return &m.quick[pc]
}

// withJump returns q with a jump to target, at the cost of the instruction at pc.
func (m *Machine) withJump(q quick, pc int, target int32) quick {
	in := &m.Code[pc]
	q.cost = int64(in.costBefore + in.Cost + in.TakenCost - m.Code[target].costBefore)
	q.target = m.skipNops(int(target))
	return q
}

// isOnlyUse reports whether q's result is a temporary whose only use is that operand.
func (m *Machine) isOnlyUse(q quick, operand Reg) bool {
	return q.a == operand && m.Roles[q.a] == Temporary
}

// invalidate discards the quick instructions from first to last, so that they are prepared again.
func (m *Machine) invalidate(first, last int) {
	for pc := max(first, 0); pc <= last; pc++ {
		m.quick[pc] = quick{pc: int32(pc)}
	}
}

// invalidateAll discards all quick instructions, when something that they assume has changed.
func (m *Machine) invalidateAll() {
	for _, pc := range m.prepared {
		if int(pc) < len(m.quick) {
			m.quick[pc] = quick{pc: pc}
		}
	}
	m.prepared = m.prepared[:0]
	m.stale = false
}

// withOp returns q with another opcode.
func (q quick) withOp(op quickOp) quick {
	q.op = op
	return q
}

// withK returns q with another constant k.
func (q quick) withK(k int32) quick {
	q.k = k
	return q
}

// withJumpOf returns q with the jump that another makes.
func (q quick) withJumpOf(other quick) quick {
	q.target = other.target
	q.cost = other.cost
	return q
}

// withRangeOf returns q with the range that another tests.
func (q quick) withRangeOf(other quick) quick {
	q.low, q.span = other.low, other.span
	q.k2 = other.k2
	return q
}
