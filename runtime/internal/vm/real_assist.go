package vm

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// assist does a quick instruction that is too long for the loop, unless it would fail.
func (m *Machine) assist(q *quick) bool {
	var x float64
	var fault Fault
	switch q.op {
	case rJoin, rMakeText:
		return m.realText(&m.Code[q.pc]) == NoFault
	case rNote:
		m.note(q.b, int(q.k))
		return true
	case rReach:
		return m.reach(&m.Code[q.pc]) == NoFault
	case rRecall:
		x, fault = m.recall(Op(q.k), m.Reals[q.b], m.Reals[q.c])
	default:
		x, fault = m.real(&m.Code[q.pc])
	}
	if fault != NoFault || math.Abs(x) >= safeToRound {
		return false
	}
	m.Reals[q.a] = mbf.Cut(math.Float64bits(x), uint64(q.k2))
	return true
}

// safeToRound bounds the numbers that cannot round up to an overflow.
const safeToRound = 1e38
