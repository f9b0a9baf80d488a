package vm

import "cmp"

// The quick instructions of the sixteen-bit dialects. A value is "in range" if it
// lies from low to low+span; one below k2 is left to Step, because comparing it may
// overflow. "The element" is the one with the index c+k in the array at base.
const (
	qJump      quickOp = firstQuick + iota // go to target
	qBranchK                               // go to target if a is in range
	qGoto                                  // go to line a
	qGosub                                 // call target
	qGosubLine                             // call line a
	qReturn                                // return
	qFor                                   // open a loop on a, to b, by c
	qForUnique                             // qFor, in place of any older loop on a
	qNext                                  // step the loop on a; its body is likely to be slot k, at target
	qReserve                               // check that the stack has room
	qCall                                  // call target, hiding the open loops
	qCallLine                              // call line a, hiding the open loops
	qLeave                                 // return, dropping the subroutine's loops

	qMove    // a = b
	qAdd     // a = b + c
	qAddK    // a = b + k; c is register 0, so that any sum is b + c + k
	qSub     // a = b - c
	qMul     // a = b * c
	qMulK    // a = b * k
	qDiv     // a = b / c
	qDivK    // a = b / c, where k is the reciprocal of c
	qMod     // a = b MOD c
	qModK    // a = b MOD c, where k is the reciprocal of c
	qMask    // a = (b + c + k) MOD (k2 + 1), which is a power of two
	qAbs     // a = |b|
	qSgn     // a = the sign of b
	qAnd     // a = b AND c
	qOr      // a = b OR c
	qCompare // a = whether b-c is in range
	qTest    // a = whether b is in range

	qLoad    // a = the element
	qLocate  // a = the number of the element's cell
	qStore   // the cell numbered a = b
	qPeek    // a = the byte at b
	qPoke    // the byte at a = b
	qDeposit // the byte at b = c, and a = LowBytes(b, c)

	qLength   // a = the length of b$, plus k
	qFrom     // a$ = b$ from c on
	qUpto     // a$ = b$, taken from c on, up to d
	qSeek     // check that a$ can be written at c
	qPaste    // write b$ into a$ at c
	qSameText // a = whether the equality of b$ and c$ is k

	// These do several instructions. They are the commonest runs in the bundled games and in public listings.
	qBranch      // go to target if b-c is in range
	qSumBranch   // a = b + c + k, and go to target if that is in range
	qAndBranch   // go to target if b AND c is k
	qOrBranch    // go to target if b OR c is k
	qTestAnd     // a = (b is in range) AND c
	qTestOr      // a = (b is in range) OR c
	qMoveMove    // a = b, and c = d
	qMoveJump    // a = b, and go to target
	qSumAdd      // a = b + c + k, plus d + k2
	qMulAdd      // a = b * k, plus d + k2
	qMulGoto     // go to line b * k + d + k2
	qSumMod      // a = (b + c + k) MOD d, where k2 is the reciprocal of d
	qDivMul      // a = b / c * k2, where k is the reciprocal of c
	qSumLoad     // a = the element with the index c+d+k
	qLoadAdd     // a = d + the element
	qLoadBranch  // go to target if the element is in range
	qLoadCompare // go to target if the element less d is in range
	qLoadStore   // the cell numbered a = the element; rare, but qCopy is made from it
	qCopy        // element d+k2 of the second array = the element
	qSet         // the element = a
	qFill        // qSet just before NEXT c; if that is the loop's whole body, it runs the loop itself
	qSlice       // a$ = b$ from c to d
	qSeekEnd     // a = the position after the end of b$, where it can be written
	qBranchText  // go to target if the equality of b$ and c$ is k
	qCharBranch  // go to target if the equality of a$ and character c of b$ is k
)

// An intFuser makes the quick instructions for runInts.
type intFuser struct{ *Machine }

func (m intFuser) single(pc int) quick {
	in := &m.Code[pc]
	op := in.Op.canonical()
	q := quick{pc: int32(pc), op: cmp.Or(opcodes[op].inInts, slow), a: in.A, b: in.B, c: in.C, cost: int64(in.costBefore + in.Cost)}
	k := m.Ints[in.C]
	constant := m.Roles[in.C] == Constant
	switch op {
	case Nop:
		return m.withJump(q, pc, int32(pc+1))
	case Jump, Gosub, Call:
		return m.withJump(q, pc, in.N)
	case JumpIf:
		return m.withJump(q.withRange(in.Relation, 0, minInt), pc, in.N)
	case For, ForUnique, Next:
		return m.quickLoop(q, in)

	case Add, Sub:
		if op == Sub {
			k = -k
		}
		if constant && isSafeInt(k) {
			return quick{op: qAddK, a: in.A, b: in.B, k: k}
		}
	case Mul:
		if constant && k != 0 && isSafeInt(k) {
			return q.withOp(qMulK).withK(k)
		}
		if b := m.Ints[in.B]; m.Roles[in.B] == Constant && b != 0 && isSafeInt(b) {
			return quick{op: qMulK, a: in.A, b: in.C, k: b}
		}
	case Div:
		if constant && k > 1 {
			return q.withOp(qDivK).withK(reciprocal(k))
		}
	case Mod:
		if constant && k > 1 && k&(k-1) == 0 {
			return quick{op: qMask, a: in.A, b: in.B, k2: k - 1}
		}
		if constant && k > 1 {
			return q.withOp(qModK).withK(reciprocal(k))
		}
	case Neg:
		return q.withOp(qMulK).withK(-1)
	case Not:
		return q.withOp(qTest).withRange(Equal, 0, minInt)
	case Compare:
		if constant && k >= 0 {
			return q.withOp(qTest).withRange(in.Relation, k, k-maxInt)
		}
		return q.withRange(in.Relation, 0, 0)

	case Load, Locate:
		array := m.arrays[in.B]
		skipped := truth(!array.FirstInCell) // a first element that is kept in a register is left to Step
		q.k = in.N - m.Ints[in.D] - skipped
		q.base = int32(array.Base) + skipped
		q.count = int32(array.Count) + 1 - skipped
	case Upto:
		q.d = in.D
	case CompareText:
		if in.Relation == Equal || in.Relation == Equal.not() {
			return q.withOp(qSameText).withK(truth(in.Relation == Equal))
		}
	}
	return q
}

// quickLoop is the quick form of FOR or NEXT on a plain variable. A NEXT nearly always
// belongs to the same FOR each time, so it caches the body of the loop that is open now.
func (m intFuser) quickLoop(q quick, in *Instr) quick {
	if m.Roles[in.A] != Constant {
		return quick{op: slow}
	}
	q.a = Reg(m.Ints[in.A])
	q.k = -1
	if f := m.findLoop(int32(q.a)); f != 0 {
		q.k = m.frames[f].PC
		q.target = m.skipNops(int(q.k))
	}
	return q
}

func (m intFuser) join(head, tail quick) (quick, bool) {
	switch {
	case tail.op == qBranchK && tail.a == head.a:
		return m.joinBranch(head, tail)
	case head.op == qMove && tail.op == qMove:
		head.c, head.d = tail.a, tail.b
		return head.withOp(qMoveMove), true
	case head.op == qMulAdd && tail.op == qGoto && m.isOnlyUse(head, tail.a):
		return head.withOp(qMulGoto).withJumpOf(tail), true
	case head.op == qMove && tail.op == qJump:
		return head.withOp(qMoveJump).withJumpOf(tail), true
	case m.Roles[head.a] != Temporary || head.target != nil:
		return head, false
	}
	switch head.op {
	case qAdd, qAddK, qMulK, qDivK, qTest, qLength:
		return m.joinArithmetic(head, tail)
	}
	return m.joinAccess(head, tail)
}

// joinBranch joins an instruction to a jump on its result.
func (m intFuser) joinBranch(head, branch quick) (quick, bool) {
	if head.op == qAdd || head.op == qAddK { // qSumBranch stores the sum, so that may be a variable
		return head.withRangeOf(branch).withOp(qSumBranch).withJumpOf(branch), true
	}
	if m.Roles[head.a] != Temporary {
		return head, false
	}
	if head.op == qLoad {
		return head.withRangeOf(branch).withOp(qLoadBranch).withJumpOf(branch), true
	}
	// The rest give 0 or 1, and the branch must tell those apart.
	whenTrue := branch.inRange(1)
	if branch.k2 != minInt || whenTrue == branch.inRange(0) {
		return head, false
	}
	switch head.op {
	case qCompare, qTest:
		if !whenTrue {
			head.low, head.span = head.low+head.span+1, ^head.span-1 // the range's complement
		}
		if head.op == qTest {
			head.a = head.b
			return head.withOp(qBranchK).withJumpOf(branch), true
		}
		return head.withOp(qBranch).withJumpOf(branch), true
	case qAnd:
		return head.withK(truth(whenTrue)).withOp(qAndBranch).withJumpOf(branch), true
	case qOr:
		return head.withK(truth(whenTrue)).withOp(qOrBranch).withJumpOf(branch), true
	case qSameText:
		return head.withK(head.k ^ truth(!whenTrue)).withOp(qBranchText).withJumpOf(branch), true
	}
	return head, false
}

// smallOffset bounds the constants that can be added to a subscript or a length with no risk of overflow.
const smallOffset = 1 << 13

// joinArithmetic joins a calculation to the only instruction that uses its result.
func (m intFuser) joinArithmetic(head, tail quick) (quick, bool) {
	commutes := tail.op == qAdd || tail.op == qAnd || tail.op == qOr
	if commutes && tail.c == head.a {
		tail.b, tail.c = tail.c, tail.b
	}
	headAdds := head.op == qAdd || head.op == qAddK
	tailAdds := tail.op == qAdd || tail.op == qAddK
	q := head
	q.a = tail.a
	switch {
	case head.op == qAdd && tail.c == head.a && tail.op == qLoad && abs(tail.k) < smallOffset:
		// A subscript that is in bounds cannot have come from a sum that overflowed.
		q = tail.withOp(qSumLoad)
		q.c, q.d = head.b, head.c
	case head.op == qLength && head.k == 1 && tail.op == qSeek && tail.a == head.b && tail.c == head.a:
		return head.withOp(qSeekEnd), true
	case tail.b != head.a:
		return q, false
	case headAdds && tailAdds:
		q.op = qSumAdd
		q.d, q.k2 = tail.c, tail.k
	case head.op == qMulK && tailAdds:
		q.op = qMulAdd
		q.d, q.k2 = tail.c, tail.k
	case headAdds && tail.op == qModK:
		q.op = qSumMod
		q.d, q.k2 = tail.c, tail.k
	case headAdds && tail.op == qMask && tail.c == 0 && tail.k == 0:
		q.op = qMask
		q.k2 = tail.k2
	case head.op == qDivK && tail.op == qMulK:
		q.op = qDivMul
		q.k2 = tail.k
	case head.op == qTest && tail.op == qAnd:
		q.op = qTestAnd
		q.c = tail.c
	case head.op == qTest && tail.op == qOr:
		q.op = qTestOr
		q.c = tail.c
	case head.op == qLength && tail.op == qAddK && head.k == 0 && abs(tail.k) < smallOffset:
		q.k = tail.k
	default:
		return q, false
	}
	return q, true
}

// joinAccess joins the finding of an element or a slice to the only instruction that uses it.
func (m intFuser) joinAccess(head, tail quick) (quick, bool) {
	temp := head.a
	q := head
	q.a = tail.a
	switch {
	case head.op == qLoad && tail.op == qAdd && (tail.b == temp || tail.c == temp):
		q.op = qLoadAdd
		q.d = tail.otherOperand(temp)
	case head.op == qLoad && tail.op == qBranch && tail.b == temp:
		q = q.withOp(qLoadCompare).withJumpOf(tail)
		q.d = tail.c
		q.low, q.span = tail.low, tail.span
	case head.op == qLoad && tail.op == qStore && tail.b == temp:
		q.op = qLoadStore
	case head.op == qLocate && tail.op == qLoadStore && tail.a == temp:
		q = tail.withOp(qCopy)
		q.d, q.k2 = head.c, head.k
		q.base2, q.count2 = uint16(head.base), uint16(head.count)
	case head.op == qLocate && tail.op == qStore && tail.a == temp:
		q.op = qSet
		q.a = tail.b
		if next := m.single(int(tail.pc) + 1); next.op == qNext && next.a == q.c && q.a != q.c {
			q.op = qFill
		}
	case head.op == qFrom && tail.op == qUpto && tail.b == temp:
		q.op = qSlice
		q.d = tail.d
	case head.op == qSlice && head.c == head.d && tail.op == qBranchText && (tail.b == temp || tail.c == temp):
		q = q.withOp(qCharBranch).withJumpOf(tail)
		q.a = tail.otherOperand(temp)
		q.k = tail.k
	default:
		return q, false
	}
	return q, true
}

// otherOperand is whichever of b and c is not that one.
func (q quick) otherOperand(one Reg) Reg {
	if q.b == one {
		return q.c
	}
	return q.b
}

// withRange returns q with the range of the values that stand in a relation to pivot. Values below least are left to Step.
// Counted in sixteen bits, even "not equal" is one range, so one test serves all six relations.
func (q quick) withRange(r Relation, pivot, least int32) quick {
	first, last := pivot+minInt, pivot+maxInt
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
	q.k2 = least
	return q
}

// inRange reports whether n is in q's range.
func (q *quick) inRange(n int32) bool { return uint16(n)-q.low <= q.span }

// reciprocal is the multiplier that divides any fifteen-bit number by d exactly, with a shift of 31.
func reciprocal(d int32) int32 { return int32(1<<31/int64(d) + 1) }

// quotient divides n, towards zero, by the number whose reciprocal is given.
func quotient(n, reciprocal int32) int32 { return int32(int64(n)*int64(reciprocal)>>31) - n>>31 }
