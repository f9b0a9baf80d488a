package vm

import (
	"bytes"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// borrowed marks a string that the original left in the program's text, where it takes no room for strings.
const borrowed Text = 1 << 8

// Borrowed is t, as a string in the program's text.
func (t Text) Borrowed() Text { return t | borrowed }

// IsBorrowed reports whether t is such a string.
func (t Text) IsBorrowed() bool { return t&borrowed != 0 }

// SpaceUsed is how many bytes the original would keep for a variable that held t.
func (t Text) SpaceUsed() int {
	return int(uint8(t & (t>>8&1 - 1))) // its length, unless it is borrowed
}

// textToReal is the result of an instruction that makes a number from strings.
func (m *Machine) textToReal(in *Instr) (float64, Fault) {
	b := m.Bytes(m.Texts[in.B])
	switch in.Op {
	case Len:
		return float64(len(b)), NoFault
	case Asc:
		if len(b) == 0 {
			return 0, BadQuantity
		}
		return float64(b[0]), NoFault
	case Val:
		x, _, fault := mbf.Parse(b)
		return Checked(x, fault)
	}
	return m.comparisonResult(in, bytes.Compare(b, m.Bytes(m.Texts[in.C]))), NoFault
}

// stepRealText does an instruction that makes a string.
func (m *Machine) stepRealText(in *Instr) Fault {
	switch in.Op {
	case MoveText:
		return m.storeText(int(in.A), m.Texts[in.B])
	case Join:
		if m.Texts[in.B].Len()+m.Texts[in.C].Len() > MaxText {
			return TextTooLong
		}
		m.reserve(MaxText)
		m.Texts[in.A] = m.concat(m.Texts[in.B], m.Texts[in.C])
	case Char:
		code, fault := Byte.Take(m.Reals[in.B])
		m.Texts[in.A] = TextAt(characters+code, 1)
		return fault
	case Str:
		m.reserve(MaxText)
		start := len(m.heap)
		heap, fault := AppendReal(m.heap, m.Reals[in.B].Float(), in.N == 1)
		m.heap = heap
		m.Texts[in.A] = TextAt(start, len(m.heap)-start)
		return fault
	default:
		return m.substring(in)
	}
	return NoFault
}

// AppendReal appends x in decimal, with or without a space in place of a plus sign.
func AppendReal(text []byte, x float64, signPlace bool) ([]byte, Fault) {
	if _, fault := mbf.Round(x); fault != mbf.OK {
		return text, Overflow
	}
	if signPlace && x >= 0 {
		text = append(text, ' ')
	}
	return mbf.Append(text, x), NoFault
}

// concat joins two strings. It copies neither if a is empty or b follows it in the heap,
// and only b if a is the last on the heap.
func (m *Machine) concat(a, b Text) Text {
	if a.Len() == 0 {
		return b.slice(0, b.Len())
	}
	start := a.offset()
	if end := start + a.Len(); end != b.offset() {
		if end != len(m.heap) {
			start = len(m.heap)
			m.heap = append(m.heap, m.Bytes(a)...)
		}
		m.heap = append(m.heap, m.Bytes(b)...)
	}
	return TextAt(start, a.Len()+b.Len())
}

// substring does Left, Right and Mid.
func (m *Machine) substring(in *Instr) Fault {
	t := m.Texts[in.B]
	n, fault := Byte.Take(m.Reals[in.C])
	if fault != NoFault || n == 0 {
		return BadQuantity
	}
	switch in.Op {
	case Left:
		t = t.slice(0, min(n, t.Len()))
	case Right:
		t = t.slice(max(0, t.Len()-n), min(n, t.Len()))
	default:
		skip := min(n-1, t.Len())
		n, fault = Byte.Take(m.Reals[in.D])
		t = t.slice(skip, min(n, t.Len()-skip))
	}
	m.Texts[in.A] = t
	return fault
}

// storeText puts a string in a variable or an element, if the original would have had room for it beside the old one.
func (m *Machine) storeText(cell int, t Text) Fault {
	room := m.TextRoom - t.SpaceUsed()
	if room < 0 {
		return NoMemory
	}
	m.TextRoom = room + m.Texts[cell].SpaceUsed()
	m.Texts[cell] = t
	return NoFault
}
