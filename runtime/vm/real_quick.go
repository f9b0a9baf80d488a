package vm

import "math"

// The quick instructions of the Microsoft family. A number in brackets is how
// many slots one covers, if more than one. For a comparison, k is the Relation,
// and for arithmetic it is 1 if the result is to be rounded.
const (
	rJump       quickOp = qReal + iota // go to target
	rBranch                            // go to target if b stands in relation k to c (2)
	rBranchOn                          // go to target if a stands in relation k to zero
	rBranchText                        // go to target if b$ stands in relation k to c$ (2)
	rChoose                            // go to the ath of k slots, each span long
	rGosub                             // call target
	rReturn                            // return, if no loop is in the way
	rUnloop                            // check that no loop is open on a
	rFor                               // open a loop on a, to b, by c
	rNext                              // step the newest loop, if it is on a or a is 0

	rMove    // a = b
	rAdd     // a = b + c
	rSub     // a = b - c
	rMul     // a = b * c
	rDiv     // a = b / c
	rNeg     // a = -b
	rAbs     // a = |b|
	rInt     // a = the floor of b
	rWhole   // a = the floor of b, which is at least k and at most target
	rCompare // a = low if b stands in relation k to c, else 0
	rAnd     // a = b AND c
	rOr      // a = b OR c
	rAndBits // the same, bit by bit
	rOrBits

	// An array starts at cell target. It has k rows, and span columns or none.
	rLoad     // a = element c, or element c, low
	rLoadText // a$ = that
	rLocate   // a = its number
	rSet      // it = a (2)
	rStore    // the cell numbered a = b
	rPeek     // a = the byte at b
	rPoke     // the byte at a = b

	rSize     // a = the length of b$
	rCode     // a = the first character of b$
	rMid      // a$ = low characters of b$ from c on
	rLeft     // a$ = the first c of b$
	rRight    // a$ = the last c of b$
	rJoin     // a$ = b$ + c$
	rMoveText // a$ = b$
)

const qReal quickOp = 128

// prepareReal makes the quick instruction for a slot.
func (m *Machine) prepareReal(pc int) quick {
	if !m.carefree(pc) {
		return quick{op: slow}
	}
	in := &m.Code[pc]
	q := m.singleReal(pc)
	if !m.carefree(pc+1) || m.Roles[in.A] != Temporary || m.Code[pc+1].A != in.A {
		return q
	}
	switch next := &m.Code[pc+1]; {
	case next.Op == JumpIfF && (in.Op == CompareF || in.Op == RelateTexts):
		if q.op, q.k = rBranch, int32(in.Relation); next.Relation == Equal {
			q.k = int32(in.Relation.not())
		}
		if in.Op == RelateTexts {
			q.op = rBranchText
		}
		return m.jumping(q, pc+1, next.N)
	case next.Op == StoreF && q.op == rLocate:
		q.op, q.a = rSet, next.B
	}
	return q
}

// carefree reports whether the instruction at pc can run without a look at traps or at the stack.
func (m *Machine) carefree(pc int) bool {
	return pc < len(m.Code) && !m.Code[pc].trap && (m.Code[pc].Need == 0 || m.highWater+int16(m.Code[pc].Need) <= m.Stack.Room)
}

func (m *Machine) singleReal(pc int) quick {
	in := &m.Code[pc]
	q := quick{op: plainRealForm(in.Op), a: in.A, b: in.B, c: in.C, low: uint16(in.D), k: truth(in.Rounded)}
	q.cost = int64(in.before + in.Cost)
	switch in.Op {
	case Nop:
		return m.jumping(q, pc, int32(pc+1))
	case Jump, GosubF, JumpIfF:
		return m.jumping(q.with(q.op, int32(in.Relation)), pc, in.N)
	case Choose:
		q.k, q.span = in.N, uint16(in.Rank)
	case CompareF:
		q.k = int32(in.Relation)
	case Narrow:
		if q.k, q.target = 0, math.MaxInt16; Range(in.N) == Byte {
			q.target = math.MaxUint8
		} else if Range(in.N) == Whole {
			q.k = -maxInt
		}
	case LoadF, LoadText, LocateF:
		t := m.Table(in.B)
		if t == nil || int(in.Rank) != len(t.Sizes) || in.Rank > 2 {
			return quick{op: slow}
		}
		if q.target, q.k = t.Base, int32(t.Sizes[0]); in.Rank == 2 {
			q.span = uint16(t.Sizes[1])
		}
	}
	return q
}

func plainRealForm(op Op) quickOp {
	forms := [...]quickOp{
		Nop: rJump, Jump: rJump, JumpIfF: rBranchOn, Choose: rChoose, GosubF: rGosub, ReturnF: rReturn,
		Unloop: rUnloop, ForF: rFor, NextF: rNext,
		MoveF: rMove, AddF: rAdd, SubF: rSub, MulF: rMul, DivF: rDiv, NegF: rNeg, AbsF: rAbs, IntF: rInt, Narrow: rWhole,
		CompareF: rCompare, AndF: rAnd, OrF: rOr, AndBits: rAndBits, OrBits: rOrBits,
		LoadF: rLoad, LoadText: rLoadText, LocateF: rLocate, StoreF: rStore, PeekF: rPeek, PokeF: rPoke,
		Size: rSize, Code: rCode, Mid: rMid, Left: rLeft, Right: rRight, Join: rJoin, MoveText: rMoveText,
	}
	if int(op) < len(forms) && forms[op] != unprepared {
		return forms[op]
	}
	return slow
}
