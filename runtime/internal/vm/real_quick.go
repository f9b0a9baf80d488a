package vm

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// The quick instructions of the Microsoft family. A difference "holds" if it lies from k to k+k2, counted in 32 bits.
// For arithmetic, k is what to add to the bits of a float result, and k2 is those to keep.
const (
	rJump      quickOp = firstQuick + iota // go to target
	rIfZero                                // go to target if a is zero
	rIfNotZero                             // go to target if it is not
	rChoose                                // go to choice number a of k, each span slots long
	rGosub                                 // call target
	rReturn                                // return, dropping the subroutine's loops
	rUnloop                                // drop any loop on a
	rFor                                   // open a loop on a, to b, by c
	rNext                                  // step the loop on a, or if a is 0 the newest; its body is likely to be slot k, at target
	rInvoke                                // call function b of c, with k bytes of stack
	rYield                                 // return from a function, with the result b

	rMove        // a = b
	rRound       // a = b, rounded
	rAdd         // a = b + c
	rSub         // a = b - c
	rMul         // a = b * c
	rDiv         // a = b / c
	rNeg         // a = -b
	rAbs         // a = |b|
	rSgn         // a = the sign of b
	rInt         // a = the floor of b
	rNarrow      // a = the floor of b, which holds; of that, the bits of base
	rCompare     // a = d if b-c holds, else 0
	rAnd         // a = b AND c
	rOr          // a = b OR c
	rAndBits     // a = b AND c, bit by bit
	rOrBits      // a = b OR c, bit by bit
	rMemoized    // a = a function of b and c, from the memo if it is there
	rOtherNumber // a = the result of any other instruction that gives a number

	// An array starts at cell base. It has count rows, and span columns. "The element" is c, d.
	rLoad      // a = the element of a list
	rLoad2D    // a = the element of a table
	rLoadText  // a$ = the element
	rLocate    // a = the number of the element's cell
	rAccessND  // rLoad, rLoadText or rLocate, in an array of more than two dimensions
	rSubscript // save b as subscript k, for rAccessND
	rStoreText // the cell numbered a = b$
	rStore     // the cell numbered a = b
	rPeek      // a = the byte at b
	rPoke      // the byte at a = b

	rLen         // a = the length of b$
	rAsc         // a = the first character of b$
	rCompareText // a = d if the difference of b$ and c$ holds, else 0
	rMid         // a$ = d characters of b$ from c on
	rLeft        // a$ = the first c of b$
	rRight       // a$ = the last c of b$
	rChar        // a$ = the character whose code is b
	rJoin        // a$ = b$ + c$
	rMoveText    // a$ = b$
	rOtherText   // a$ = the result of any other instruction that gives a string

	// These need the places among the DATA to have been lent. One that reads takes in the steps around it: see Data.datum.
	rCopyPlace  // place span = place low
	rReadNumber // a = the item
	rReadText   // a$ = the item
	rRestore    // the next READ starts at the first item

	// These do several instructions.
	rBranch      // go to target if b-c holds
	rBranchEqual // go to target if the equality of b$ and c$ is k
	rAndBranch   // go to target if b AND c is k
	rOrBranch    // go to target if b OR c is k
	rLoadBranch  // go to target if the element-b holds
	rLoadAdd     // a = b + the element of a list; d is the temporary for the element, and target the sum's slot
	rDivInt      // a = the floor of b / c
	rMoveMove    // a = b, and c = d
	rSet         // the element = a
	rStartLoop   // a = d, then rUnloop and rFor
	rReadStore   // rReadText, then rMoveText
)

// A realFuser makes the quick instructions for runReals.
type realFuser struct{ *Machine }

func (m realFuser) single(pc int) quick {
	in := &m.Code[pc]
	q := quick{op: realQuickOp(in.Op), pc: int32(pc), a: in.A, b: in.B, c: in.C, d: in.D, k2: mbf.GuardedBits, cost: int64(in.costBefore + in.Cost)}
	if in.Rounded {
		q.k, q.k2 = mbf.Half, mbf.RoundedBits
	}
	switch in.Op {
	case Nop:
		return m.withJump(q, pc, int32(pc+1))
	case Host:
		return quickRead(q, in.Reads)
	case JumpIfF:
		switch in.Relation {
		case Equal:
			return m.withJump(q.withOp(rIfZero), pc, in.N)
		case Equal.not():
			return m.withJump(q.withOp(rIfNotZero), pc, in.N)
		}
	case Jump, GosubF:
		return m.withJump(q, pc, in.N)
	case Choose:
		q.k = min(in.N, math.MaxUint8)
		q.span = uint16(in.Rank)
	case Invoke, Subscript:
		q.k = in.N
	case ForF:
		q.k = int32(pc + 1)
	case NextF:
		q.k = -1
		if i := m.findRealLoop(in.A); i != 0 && m.entries[i].PC != DroppedCodePC {
			q.k = m.entries[i].PC
			q.target = m.skipNops(int(q.k))
		}
	case MoveF:
		if in.Rounded {
			q.op = rRound
		}
	case CompareF, RelateTexts:
		return q.withRelation(in.Relation)
	case Narrow:
		return q.withBounds(Range(in.N))
	case LoadF, LoadText, LocateF:
		return m.quickElement(q, in)
	}
	return q
}

// withRelation returns q with the differences for which a relation holds.
func (q quick) withRelation(r Relation) quick {
	var first, last int32 = math.MinInt32, math.MaxInt32
	switch r {
	case Less | Greater:
		first, last = 1, -1
	case Less:
		last = -1
	case Less | Equal:
		last = 0
	case Equal:
		first, last = 0, 0
	case Equal | Greater:
		first = 0
	case Greater:
		first = 1
	}
	q.k, q.k2 = first, last-first
	return q
}

// withBounds returns q with the whole numbers that lie in a range.
func (q quick) withBounds(r Range) quick {
	last := int32(r.limit() - 1)
	q.k, q.base = 0, -1
	if r == Whole || r == Address {
		q.k = -last
	}
	if r == Address {
		q.base = math.MaxUint16
	}
	q.k2 = last - q.k
	return q
}

// holds reports whether a difference is one of q's.
func (q *quick) holds(difference int32) bool { return uint32(difference-q.k) <= uint32(q.k2) }

func (m realFuser) quickElement(q quick, in *Instr) quick {
	t := m.Table(in.B)
	switch {
	case t == nil || int(in.Rank) != len(t.Sizes):
		return quick{op: slow}
	case in.Rank > 2:
		return quick{op: rAccessND}
	case in.Rank == 1:
		q.span, q.d = 1, 0 // register 0 holds 0
	case q.op == rLoad:
		q.op = rLoad2D
		fallthrough
	default:
		q.span = uint16(t.Sizes[1])
	}
	q.base = int32(t.Base - Registers)
	q.count = int32(t.Sizes[0])
	return q
}

// quickRead is the quick form of a Host instruction. Only the steps of READ have any.
func quickRead(q quick, step ReadStep) quick {
	q.op = [...]quickOp{
		NotRead: slow, StartRead: rCopyPlace, ReadNumber: rReadNumber, ReadText: rReadText, EndItem: rCopyPlace, EndRead: rCopyPlace, Restore: rRestore,
	}[step]
	q.low, q.span = nextItem, nextItem
	switch step {
	case StartRead:
		q.low = nextRead
	case EndRead:
		q.span = nextRead
	}
	return q
}

func (m realFuser) join(head, tail quick) (quick, bool) {
	switch {
	case head.op == rCopyPlace || head.reads():
		return m.joinRead(head, tail)
	case head.op == rMove && tail.op == rMove:
		head.op = rMoveMove
		head.c, head.d = tail.a, tail.b
	case head.op == rUnloop && tail.op == rFor && tail.a == head.a:
		tail.d = tail.a
		return tail.withOp(rStartLoop), true
	case head.op == rMove && tail.op == rStartLoop && tail.d == head.a && tail.a == head.a:
		tail.d = head.b
		return tail, true
	case head.op == rDiv && tail.op == rInt && head.k == 0 && m.isOnlyUse(head, tail.b):
		head.op = rDivInt
		head.a = tail.a
	case head.op == rLoad || head.op == rLoad2D:
		return m.joinLoad(head, tail)
	case !m.isOnlyUse(head, tail.a):
		return head, false
	case head.op == rLocate && tail.op == rStore:
		head.op = rSet
		head.a = tail.b
	case tail.op == rIfZero || tail.op == rIfNotZero:
		return head.withJumpOf(tail).asBranch(tail.op == rIfNotZero)
	default:
		return head, false
	}
	return head, true
}

// joinLoad joins the load of an element to a test of it, or to a sum.
func (m realFuser) joinLoad(head, tail quick) (quick, bool) {
	switch {
	case tail.op == rIfZero && m.isOnlyUse(head, tail.a):
		head = head.withRelation(Equal)
		head.b = 0
	case tail.op == rIfNotZero && m.isOnlyUse(head, tail.a):
		head = head.withRelation(Equal.not())
		head.b = 0
	case tail.op == rBranch && m.isOnlyUse(head, tail.b) && tail.c != tail.b:
		head.k, head.k2 = tail.k, tail.k2
		head.b = tail.c
	case tail.op == rAdd && head.op == rLoad && tail.b != tail.c && (m.isOnlyUse(head, tail.b) || m.isOnlyUse(head, tail.c)):
		head.d = head.a
		head.a, head.b = tail.a, tail.b
		if tail.b == head.d {
			head.b = tail.c
		}
		head.target = &m.quick[tail.pc]
		return head.withOp(rLoadAdd), true
	default:
		return head, false
	}
	return head.withJumpOf(tail).withOp(rLoadBranch), true
}

// asBranch makes a test into a jump on its result, if it can.
func (q quick) asBranch(whenTrue bool) (quick, bool) {
	isEquality := q.holds(1) == q.holds(-1) && q.holds(0) != q.holds(1)
	switch {
	case q.op == rAnd:
		return q.withOp(rAndBranch).withK(truth(whenTrue)), true
	case q.op == rOr:
		return q.withOp(rOrBranch).withK(truth(whenTrue)), true
	case q.op == rCompareText && isEquality:
		return q.withOp(rBranchEqual).withK(truth(q.holds(0) == whenTrue)), true
	case q.op != rCompare || q.k2 == -1: // what always holds has no opposite
		return q, false
	}
	if !whenTrue {
		q.k, q.k2 = q.k+q.k2+1, -q.k2-2
	}
	return q.withOp(rBranch), true
}

func (q quick) reads() bool { return q.op == rReadNumber || q.op == rReadText || q.op == rReadStore }

// joinRead joins the steps of READ to the one that takes an item.
func (m realFuser) joinRead(head, tail quick) (quick, bool) {
	switch {
	case head.op == rCopyPlace && head.span == nextItem && tail.reads() && tail.low == nextItem:
		tail.low = head.low
		return tail, true
	case head.span != nextItem:
		return head, false
	case tail.op == rCopyPlace && tail.low == nextItem && (head.reads() || head.low == nextItem):
		head.span = tail.span
	case head.op == rReadNumber && tail.op == rRound && m.isOnlyUse(head, tail.b):
		head.a = tail.a
	case head.op == rReadText && tail.op == rMoveText && m.isOnlyUse(head, tail.b):
		head.op = rReadStore
		head.a = tail.a
	default:
		return head, false
	}
	return head, true
}

// realQuickOp is the quick opcode that takes an instruction's operands as they stand.
func realQuickOp(op Op) quickOp {
	switch {
	case opcodes[op].inReals != unprepared:
		return opcodes[op].inReals
	case op.Rounds():
		return rOtherNumber
	}
	return slow
}
