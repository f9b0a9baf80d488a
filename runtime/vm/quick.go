package vm

// A quick instruction does the common case of the instructions that start in its slot.
// Its size is a power of two, or the compiler would spend two instructions on the address of each field.
type quick struct {
	op        quickOp
	a, b, c   Reg
	low, span uint16 // a relation, as the range of differences for which it holds
	k         int32
	target    int
	cost      int64 // what a taken jump takes from the budget
}

// A quickOp is the opcode of a quick instruction. A number in brackets is how
// many slots it covers, if more than one.
type quickOp uint8

const (
	unprepared quickOp = iota
	slow               // leave it to Step

	qJump      // go to target
	qBranch    // go to target if a-b is in range (2)
	qBranchK   // go to target if a, which must be at least k, is in range (2)
	qBranchOn  // go to target if a is in range
	qGoto      // go to line a
	qGosub     // call target
	qGosubLine // call line a
	qReturn    // return
	qFor       // open a loop on a, to b, by c
	qForUnique // the same, if no loop is open on a
	qNext      // step the newest loop, if it is on a
	qReserve   // check that the stack has room
	qCall      // call target, hiding the open loops
	qCallLine  // call line a, hiding the open loops
	qLeave     // return, dropping the subroutine's loops

	qMove    // a = b
	qAdd     // a = b + c
	qAddK    // a = b + k
	qSub     // a = b - c
	qMul     // a = b * c
	qMulK    // a = b * k
	qDiv     // a = b / c
	qDivK    // a = b / c, where k is the reciprocal of c
	qMod     // a = b MOD c
	qModK    // a = b MOD c, where k is the reciprocal of c
	qAbs     // a = |b|
	qSgn     // a = the sign of b
	qAnd     // a = b AND c
	qOr      // a = b OR c
	qCompare // a = whether b-c is in range
	qTest    // a = whether b, which must be at least k, is in range

	qLoad       // a = element c+k of b
	qLoadAdd    // a = low + element c+k of b (2)
	qLoadBranch // go to target if element c+k of b is in range (2)
	qLocate     // a = the number of element c+k of b
	qStore      // the cell numbered a = b
	qSet        // element c+k of b = a (2)
	qPeek       // a = the byte at b
	qPoke       // the byte at a = b
	qDeposit    // the byte at b = c, and a = their low bytes

	qLength     // a = the length of b$
	qFrom       // a$ = b$ from c on
	qSlice      // a$ = b$ from c to low (2)
	qUpto       // a$ = b$, taken from c on, up to low
	qSeek       // check that a$ can be written at c
	qPaste      // write b$ into a$ at c
	qSameText   // a = whether the equality of b$ and c$ is k
	qBranchText // go to target if the equality of b$ and c$ is k (2)
)

// longestFusion is the most slots that a quick instruction covers.
const longestFusion = 2

// prepare makes the quick instruction for a slot.
func (m *Machine) prepare(pc int) quick {
	in := &m.Code[pc]
	if in.trap {
		return quick{op: slow}
	}
	q := m.single(pc)
	if pc+1 < len(m.Code) && !m.Code[pc+1].trap && m.Roles[in.A] == Temporary {
		if fused, ok := m.fuse(q, pc+1); ok {
			return fused
		}
	}
	return q
}

// single is the quick form of one instruction.
func (m *Machine) single(pc int) quick {
	in := &m.Code[pc]
	q := quick{a: in.A, b: in.B, c: in.C}
	k, constant := m.Ints[in.C], m.Roles[in.C] == Constant
	op := in.Op.usual()
	switch op {
	case Nop:
		return m.jumping(quick{op: qJump}, pc, int32(pc+1))
	case Jump:
		return m.jumping(quick{op: qJump}, pc, in.N)
	case JumpIf:
		return m.jumping(q.as(qBranchOn).within(in.Relation, 0), pc, in.N)
	case Gosub, Call:
		return m.jumping(quick{op: plainForm(op)}, pc, in.N)
	case Goto, GosubLine, CallLine, Return, Leave, For, ForUnique, Next:
		return m.control(q, in)

	case Add, Sub:
		if op == Sub {
			k = -k
		}
		if constant && ordinary(k) {
			return q.with(qAddK, k)
		}
	case Mul:
		if constant && k != 0 && ordinary(k) {
			return q.with(qMulK, k)
		}
		if b := m.Ints[in.B]; m.Roles[in.B] == Constant && b != 0 && ordinary(b) {
			return quick{op: qMulK, a: in.A, b: in.C, k: b}
		}
	case Div:
		if constant && k > 1 {
			return q.with(qDivK, reciprocal(k))
		}
	case Mod:
		if constant && k > 1 {
			return q.with(qModK, reciprocal(k))
		}
	case Neg:
		return q.with(qMulK, -1)
	case Not:
		return q.with(qTest, minInt).within(Equal, 0)
	case Compare:
		if constant && k >= 0 {
			return q.with(qTest, k-maxInt).within(in.Relation, k)
		}
		return q.as(qCompare).within(in.Relation, 0)

	case Load:
		return q.with(qLoad, in.N-m.Ints[in.D]-1)
	case Locate:
		return q.with(qLocate, in.N-m.Ints[in.D]-1)
	case Upto:
		q.low = uint16(in.D)
	case CompareText:
		if in.Relation == Equal || in.Relation == Equal.not() {
			return q.with(qSameText, truth(in.Relation == Equal))
		}
	}
	return q.as(plainForm(op))
}

// plainForm is the quick opcode that takes an instruction's operands as they stand.
func plainForm(op Op) quickOp {
	forms := [...]quickOp{
		Goto: qGoto, Gosub: qGosub, GosubLine: qGosubLine, Return: qReturn, For: qFor, ForUnique: qForUnique, Next: qNext,
		Reserve: qReserve, Call: qCall, CallLine: qCallLine, Leave: qLeave,
		Move: qMove, Add: qAdd, Sub: qSub, Mul: qMul, Div: qDiv, Mod: qMod, Abs: qAbs, Sgn: qSgn, And: qAnd, Or: qOr,
		Store: qStore, Peek: qPeek, Poke: qPoke, Deposit: qDeposit,
		Length: qLength, From: qFrom, Upto: qUpto, Seek: qSeek, Paste: qPaste,
	}
	if int(op) < len(forms) && forms[op] != unprepared {
		return forms[op]
	}
	return slow
}

// control is the quick form of a jump whose target is known only as it runs.
func (m *Machine) control(q quick, in *Instr) quick {
	q.op, q.cost = plainForm(in.Op.usual()), int64(in.before+in.Cost)
	if q.op == qFor || q.op == qForUnique || q.op == qNext {
		if m.Roles[in.A] != Constant {
			return quick{op: slow}
		}
		q.a = Reg(m.Ints[in.A])
	}
	return q
}

// fuse joins q, whose result is a temporary, to the instruction at pc if that one uses it up.
func (m *Machine) fuse(q quick, pc int) (quick, bool) {
	switch next := &m.Code[pc]; {
	case next.Op == JumpIf && next.A == q.a:
		return m.fuseJump(q, pc)
	case q.op == qLoad && next.Op == Add && next.C == q.a:
		q.op, q.a, q.low = qLoadAdd, next.A, uint16(next.B)
	case q.op == qLocate && next.Op == Store && next.A == q.a:
		q.op, q.a = qSet, next.B
	case q.op == qFrom && next.Op == Upto && next.B == q.a:
		q.op, q.a, q.low = qSlice, next.A, uint16(next.D)
	default:
		return q, false
	}
	return q, true
}

func (m *Machine) fuseJump(q quick, pc int) (quick, bool) {
	jump := &m.Code[pc]
	if jump.Relation == Equal { // jump when the test fails
		q.low, q.span = q.low+q.span+1, ^q.span-1
	}
	switch q.op {
	case qCompare:
		q.op, q.a, q.b = qBranch, q.b, q.c
	case qTest:
		q.op, q.a = qBranchK, q.b
	case qLoad:
		q = q.as(qLoadBranch).within(jump.Relation, 0)
	case qSameText:
		q.op, q.k = qBranchText, q.k^truth(jump.Relation == Equal)
	default:
		return q, false
	}
	return m.jumping(q, pc, jump.N), true
}

// jumping makes q jump as the instruction at pc does, but past any Nops where it lands.
func (m *Machine) jumping(q quick, pc int, target int32) quick {
	in := &m.Code[pc]
	q.cost = int64(in.before + in.Cost + in.Toll - m.Code[target].before)
	for m.Code[target].Op == Nop && m.carefree(int(target)) {
		target++
	}
	q.target = int(target)
	return q
}

func (q quick) as(op quickOp) quick { q.op = op; return q }

func (q quick) with(op quickOp, k int32) quick { q.op, q.k = op, k; return q }

// within sets the range of the values that stand in a relation to pivot.
// Counted in sixteen bits, even "not equal" is one range, so one test serves all six relations.
func (q quick) within(r Relation, pivot int32) quick {
	first, last := pivot-maxInt, pivot+maxInt
	switch r {
	case Less | Greater:
		first, last = pivot+1, pivot+1<<16-1
	case Less:
		last = pivot - 1
	case Less | Equal:
		last = pivot
	case Equal:
		first, last = pivot, pivot
	case Equal | Greater:
		first = pivot
	case Greater:
		first = pivot + 1
	}
	q.low, q.span = uint16(first), uint16(last-first)
	return q
}

// holds reports whether n is in q's range.
func (q *quick) holds(n int32) bool { return uint16(n)-q.low <= q.span }

// reciprocal is the multiplier that divides any fifteen-bit number by d exactly, with a shift of 31.
func reciprocal(d int32) int32 { return int32(1<<31/int64(d) + 1) }

func (q *quick) quotient(n int32) int32 { return int32(int64(n) * int64(q.k) >> 31) }
