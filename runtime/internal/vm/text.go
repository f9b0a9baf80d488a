package vm

import (
	"bytes"
	"slices"
)

// A Text is a string: a length, and an offset in the machine's heap. It holds
// no pointer, so slicing is arithmetic and storing one needs no write barrier.
type Text uint32

const (
	offsetShift = 9
	// MaxText is the length of the longest string.
	MaxText = 255
	// Buffers is how much of the heap's start is the host's, for strings that never move.
	Buffers = 1 << 16
	// Slack is the room that must be left after each buffer that Paste writes to.
	Slack = 8
	// characters is where one of each character follows. Char's results are slices of these.
	characters = Buffers
	// fixedHeap is all that the collector leaves in place.
	fixedHeap = characters + 256
	// maxHeap is as far as an offset reaches.
	maxHeap = 1 << (32 - offsetShift)
)

// TextAt is the string of that length at an offset in the heap.
func TextAt(offset, length int) Text { return Text(offset<<offsetShift | length) }

// Len is the length of the string.
func (t Text) Len() int { return int(uint8(t)) }

func (t Text) offset() int { return int(t >> offsetShift) }

// Fixed returns where the string starts, and whether that is in the [Machine.Buffers]. Beyond those, newer strings start later.
func (t Text) Fixed() (offset int, ok bool) { return t.offset(), t.offset() < Buffers }

// Buffers is the start of the heap, which the host fills. It is good until a string is next made.
func (m *Machine) Buffers() *[Buffers]byte { return (*[Buffers]byte)(m.heap) }

// slice is n characters of t, after skipping some.
func (t Text) slice(skip, n int) Text { return TextAt(t.offset()+skip, n) }

// Bytes are the characters of a string. They are good until the machine next runs.
func (m *Machine) Bytes(t Text) []byte { return m.heap[t.offset():][:t.Len()] }

// NewText puts at most MaxText characters on the heap.
func (m *Machine) NewText(s string) Text {
	m.reserve(len(s))
	m.heap = append(m.heap, s...)
	return TextAt(len(m.heap)-len(s), len(s))
}

// reserve makes room for n more characters, by collecting garbage if need be.
func (m *Machine) reserve(n int) {
	n += Slack
	if len(m.heap)+n <= cap(m.heap) {
		return
	}
	m.collect(n)
}

// collect copies the strings that registers and cells hold to a new heap, with room for n more characters.
func (m *Machine) collect(n int) {
	const leastHeap = 1 << 21
	old := m.heap
	m.heap = append(make([]byte, 0, min(max(cap(old), leastHeap), maxHeap)), old[:fixedHeap]...)
	for i, t := range m.Texts {
		if t.offset() >= fixedHeap {
			m.Texts[i] = t&(1<<offsetShift-1) | TextAt(len(m.heap), 0)
			m.heap = append(m.heap, old[t.offset():][:t.Len()]...)
		}
	}
	live := len(m.heap)
	m.heap = slices.Grow(m.heap, live/2+n)
	m.heap = m.heap[:live:max(live+n, min(cap(m.heap), maxHeap))] // so that the next collection comes before offsets run out
}

// stepText does the Woz BASICs' instructions on strings.
func (m *Machine) stepText(in *Instr) Fault {
	a := &m.Texts[in.A]
	b := m.Texts[in.B]
	c := m.Ints[in.C]
	switch in.Op {
	case Length:
		m.Ints[in.A] = int32(b.Len())
	case CompareText:
		m.Ints[in.A] = truth(in.Relation.holds(bytes.Compare(m.Bytes(b), m.Bytes(m.Texts[in.C]))))
	case From:
		if fault := checkPosition(c, 1, b.Len()); fault != NoFault {
			return fault
		}
		*a = b.slice(int(c-1), b.Len()-int(c-1))
	case Upto:
		end := m.Ints[in.D]
		if fault := checkPosition(end, int(c-1), int(c-1)+b.Len()); fault != NoFault {
			return fault
		}
		*a = b.slice(0, int(end-c+1))
	case Seek:
		return checkPosition(c, 1, a.Len()+1)
	case Paste:
		return m.Paste(in.A, int(c), m.Bytes(b))
	}
	return NoFault
}

// checkPosition checks that a position in a string is a byte, and lies from first to last.
func checkPosition(n int32, first, last int) Fault {
	switch {
	case !isByte(n):
		return NotByte
	case int(n) < first || int(n) > last:
		return BadSlice
	}
	return NoFault
}

// Paste writes s into the buffer of a Woz string at a position, and ends the
// string there. It copies forwards, a character at a time, so a string pasted
// into itself repeats; and it keeps what fits of a string that does not.
func (m *Machine) Paste(variable Reg, at int, s []byte) Fault {
	t := m.Texts[variable]
	n := min(len(s), max(0, int(m.arrays[variable].Count)-(at-1)))
	for i := range n {
		m.heap[t.offset()+at-1+i] = s[i]
	}
	m.Texts[variable] = t.slice(0, at-1+n)
	if n < len(s) {
		return TextTooLong
	}
	return NoFault
}
