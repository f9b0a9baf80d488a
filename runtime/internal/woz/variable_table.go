package woz

import (
	"encoding/binary"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The originals kept their variables in a table from LOMEM up, in the order of their creation. An entry is a name, the
// address of the next entry, and then the value: two bytes for each element of a number, or a string's characters with their
// top bits set. A string ends at the first byte whose top bit is clear.

const (
	linkSize  = 2
	stringEnd = 0x1E
)

// A nameFormat is how a dialect stores the part of an entry that comes before its link.
type nameFormat interface {
	// store returns those bytes.
	store(basic.Name) []byte
	// read returns the name that some memory starts with, and its size. The name is "" if no text could have it.
	read(stored []byte) (name basic.Name, size int)
}

// A slot is an entry.
type slot struct {
	reg     vm.Reg
	entry   int  // the address of its name
	values  int  // of its value
	end     int  // and of the next entry
	written bool // its name is in memory
}

// watchVariables is to be called when either pointer has moved.
func (w *interpreter) watchVariables() {
	table := interp.Span{From: w.host.Word(lomem), To: w.host.Word(variablesEnd)}
	w.host.Watch(interp.Variables, pointerSpan(lomem), pointerSpan(variablesEnd), table)
}

func pointerSpan(address int) interp.Span { return interp.Span{From: address, To: address + 2} }

// memory is the bytes from one address up to another, as far as there are any.
func (w *interpreter) memory(from, to int) []byte {
	to = min(to, int(w.host.Firmware.Top))
	return w.host.RAM[min(from, to):to]
}

// writeVariables brings the table in memory up to date.
func (w *interpreter) writeVariables() {
	for i := range w.slots {
		s := &w.slots[i]
		v := w.host.Code.Variables[s.reg]
		if !s.written {
			header := binary.LittleEndian.AppendUint16(w.names.store(v.Name), uint16(s.end))
			copy(w.memory(s.entry, s.end), header)
		}
		if v.Name.IsText() {
			w.writeString(s)
		} else {
			w.writeNumbers(s)
		}
		s.written = true
	}
}

func (w *interpreter) writeNumbers(s *slot) {
	m, stored := w.host.VM, w.memory(s.values, s.end)
	for i := range min(len(stored)/2, int(m.Array(s.reg).Count)+1) {
		binary.LittleEndian.PutUint16(stored[2*i:], uint16(m.Ints[m.Cell(s.reg, i)]))
	}
}

func (w *interpreter) writeString(s *slot) {
	stored, text := w.memory(s.values, s.end), w.host.VM.Bytes(w.host.VM.Texts[s.reg])
	oldLength := slices.IndexFunc(stored, func(c byte) bool { return c < 0x80 })
	for i := range min(len(text), len(stored)) {
		stored[i] = text[i] | 0x80
	}
	switch n := len(text); {
	case n >= len(stored):
	case n == 0 && !s.written: // as a new variable is
		clear(stored[:min(2, len(stored))])
	case n != oldLength || !s.written:
		stored[n] = stringEnd
	}
}

// readVariables makes the variables what the table in memory says, whatever a program has done to that or to its pointers.
func (w *interpreter) readVariables() {
	found := w.findEntries()
	if !slices.Equal(found, w.slots) {
		w.adopt(found)
	}
	for _, s := range w.slots {
		if w.host.Code.Variables[s.reg].Name.IsText() {
			w.readString(s)
		} else {
			w.readNumbers(s, 0)
		}
	}
	w.watchVariables()
}

func (w *interpreter) findEntries() (found []slot) {
	end := w.host.Word(variablesEnd)
	for at := w.host.Word(lomem); at < end; {
		name, size := w.names.read(w.memory(at, end))
		s := slot{entry: at, values: at + size + linkSize, written: true}
		if link := w.memory(at+size, s.values); len(link) == linkSize {
			s.end = int(binary.LittleEndian.Uint16(link))
		}
		if s.end < s.values+2 { // the original would lose its way here; go on with any variable that is known to lie beyond
			next := slices.IndexFunc(w.slots, func(s slot) bool { return s.entry > at })
			if next < 0 {
				break
			}
			at = w.slots[next].entry
			continue
		}
		if name != "" {
			s.reg = w.host.Code.Variable(name).Reg
		}
		if s.reg != 0 && !slices.ContainsFunc(found, func(earlier slot) bool { return earlier.reg == s.reg }) {
			found = append(found, s)
		}
		at = s.end
	}
	return found
}

// adopt makes those entries the variables, as far as the VM has room for them.
func (w *interpreter) adopt(entries []slot) {
	w.slots = nil
	w.cells = 0
	w.buffers = 0
	var existing []vm.Reg
	for _, s := range entries {
		if w.hasRoom() {
			w.addSlot(s)
			w.fitNewest()
			existing = append(existing, s.reg)
		}
	}
	w.host.SetExisting(existing)
}

// readNumbers reads a number's elements, from one on.
func (w *interpreter) readNumbers(s slot, first int) {
	m, stored := w.host.VM, w.memory(s.values, s.end)
	for i := first; i <= int(m.Array(s.reg).Count); i++ {
		n := int16(0)
		if 2*i+2 <= len(stored) {
			n = int16(binary.LittleEndian.Uint16(stored[2*i:]))
		}
		m.Ints[m.Cell(s.reg, i)] = int32(n)
	}
}

func (w *interpreter) readString(s slot) {
	var text []byte
	for _, c := range w.memory(s.values, s.end) {
		if c < 0x80 {
			break
		}
		text = append(text, c&0x7F)
	}
	w.host.VM.Paste(s.reg, 1, text) // it keeps what fits of one that has lost its end
}

// longNames are Integer BASIC's: the characters with their top bits set, a token for any dollar sign, and a byte that is 1 under DSP.
type longNames struct{}

const dollarToken = 0x40

func (longNames) store(name basic.Name) []byte {
	var stored []byte
	for _, c := range []byte(name) {
		if c == '$' {
			stored = append(stored, dollarToken)
		} else {
			stored = append(stored, c|0x80)
		}
	}
	return append(stored, 0)
}

func (longNames) read(stored []byte) (basic.Name, int) {
	var name []byte
	for _, c := range stored {
		switch {
		case c <= 1:
			return basic.Name(name), len(name) + 1
		case c == dollarToken:
			name = append(name, '$')
		default:
			name = append(name, c&0x7F)
		}
	}
	return "", len(stored)
}

// shortNames are the Apple-1's: the letter shifted left, and then a digit with its top bit set, the dollar sign's token, or zero.
type shortNames struct{}

func (shortNames) store(name basic.Name) []byte {
	return []byte{name[0] << 1, longNames{}.store(name)[1]}
}

func (shortNames) read(stored []byte) (basic.Name, int) {
	const size = 2
	if len(stored) < size {
		return "", size
	}
	name, _ := longNames{}.read([]byte{stored[0]>>1 | 0x80, stored[1], 0})
	return name, size
}
