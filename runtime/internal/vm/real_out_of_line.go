package vm

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// afterOutOfLine is runOutOfLine, and returns the next instruction or nil. The loop then need not keep q across the call.
//
//go:noinline
func (m *Machine) afterOutOfLine(q *quick) *quick {
	if m.runOutOfLine(q) {
		return q.next
	}
	return nil
}

// runOutOfLine does a quick instruction that is too long to be written in the hot loop.
// It returns false if the loop must stop: the instruction would fail, and so is left to Step, or a device has asked for a pause.
func (m *Machine) runOutOfLine(q *quick) bool {
	var x float64
	var fault Fault
	in := &m.Code[q.pc]
	switch q.op {
	case rJoin, rOtherText:
		return m.stepRealText(in) == NoFault
	case rSubscript:
		m.saveSubscript(q.b, int(q.k))
		return true
	case rAccessND, rLocate:
		return m.accessElement(in) == NoFault
	case rPeek, rPoke:
		return m.accessDevice(in)
	case rMemoized:
		x, fault = m.memoized(in.Op, m.Reals[q.b], m.Reals[q.c])
	default:
		x, fault = m.realResult(in)
	}
	if fault != NoFault || math.Abs(x) >= safeToRound {
		return false
	}
	if in.Rounded {
		x = math.Float64frombits(mbf.Rounded(math.Float64bits(x)))
	}
	m.Reals[q.a] = NumberOf(x)
	return true
}

// safeToRound bounds the numbers that cannot round up to an overflow.
const safeToRound = 1e38

// Devices are addresses such as the keyboard's and the speaker's. An access to one neither waits, fails nor changes memory,
// so the hot loop need not stop for it. Their numbers may be negative, as in Applesoft.
type Devices struct{ First, Count uint16 }

// A Bus reaches the Devices.
type Bus interface {
	Read(address uint16) byte
	Poke(address uint16, value byte)
}

// accessDevice does a PeekF or a PokeF of one of the Devices, and reports whether the hot loop may go on.
func (m *Machine) accessDevice(in *Instr) bool {
	address, value := m.Reals[in.B], uint64(0)
	if in.Op == PokeF {
		address, value = m.Reals[in.A], m.Reals[in.B].index()
	}
	if address <= -1<<16 || address >= 1<<16 || uint16(address)-m.Devices.First >= m.Devices.Count || value > math.MaxUint8 {
		return false
	}
	m.pc++ // so that the clock is what it would be for the host
	if in.Op == PokeF {
		m.Bus.Poke(uint16(address), byte(value))
	} else {
		m.Reals[in.A] = Number(m.Bus.Read(uint16(address)))
	}
	return !m.Overdue()
}
