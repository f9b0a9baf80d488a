package microsoft

import (
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The original kept its simple variables in a table after the program, in the order of their creation, and its arrays
// in another after that. An entry starts with two letters of the name, whose top bits give the type.
//
// A simple variable has five more bytes. An array has the size of its entry, the number of its subscripts, and for
// each of those, from the last to the first, how many values it can take. Then come the elements, the first subscript running fastest.

const (
	nameSize     = 2
	variableSize = 7
	arrayHeader  = 5 // before the subscripts' sizes
)

// A variableTable is what Russet knows of those tables.
type variableTable struct {
	slots   []slot      // the entries that are in memory
	pending []vm.Reg    // those that have been given room since, and nothing else
	arrays  interp.Span // where the arrays among the slots lie
	looked  bool        // a program has looked at the tables
}

// A slot is an entry.
type slot struct {
	reg     vm.Reg
	kind    valueKind
	isArray bool
	entry   int       // the address of its name
	values  int       // and of its first value
	placed  []vm.Text // for each of its strings, the value that has a place of its own in the string space
}

func (t variableTable) clone() variableTable {
	t.slots = slices.Clone(t.slots)
	for i := range t.slots {
		t.slots[i].placed = slices.Clone(t.slots[i].placed)
	}
	t.pending = slices.Clone(t.pending)
	return t
}

// A valueKind is a type of variable. Its two bits are the top bits of the name's two bytes.
type valueKind uint8

const (
	realKind valueKind = iota
	textKind
	functionKind
	wholeKind
)

func kindOf(v compile.Variable) valueKind {
	switch {
	case v.IsFunction():
		return functionKind
	case v.Name.IsText():
		return textKind
	case v.Name.IsWhole():
		return wholeKind
	}
	return realKind
}

// width is the bytes that an element takes.
func (k valueKind) width() int {
	return [...]int{realKind: 5, textKind: 3, functionKind: 5, wholeKind: 2}[k]
}

// storedName is the two bytes that stand for a variable's name.
func storedName(v compile.Variable) (name [nameSize]byte) {
	copy(name[:], strings.TrimRight(strings.TrimPrefix(v.String(), string(compile.FunctionPrefix)), "$%"))
	kind := byte(kindOf(v))
	name[0] |= kind >> 1 << 7
	name[1] |= kind << 7
	return name
}

// nameAt is the inverse of storedName. It fails for bytes that no text could name.
func nameAt(stored []byte) (name basic.Name, kind valueKind, ok bool) {
	first, second := stored[0]&0x7F, stored[1]&0x7F
	kind = valueKind(stored[0]>>7<<1 | stored[1]>>7)
	name = basic.Name(strings.TrimRight(string([]byte{first, second}), "\x00"))
	switch kind {
	case textKind:
		name += "$"
	case wholeKind:
		name += "%"
	case functionKind:
		name = compile.FunctionPrefix + name
	}
	return name, kind, isLetter(first) && (second == 0 || isLetter(second) || isDigit(second))
}

func isLetter(c byte) bool { return c >= 'A' && c <= 'Z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }

// arraySize is the bytes that an array's entry takes.
func arraySize(kind valueKind, t *vm.Table) int {
	return arrayHeader + 2*len(t.Sizes) + kind.width()*t.Cells()
}

// cells gives a slot's values in the order of memory: the index of each, and its cell in the VM.
func (b *interpreter) cells(s *slot) iter.Seq2[int, int] {
	return func(yield func(index, cell int) bool) {
		if !s.isArray {
			yield(0, int(s.reg))
			return
		}
		t := b.host.VM.Table(s.reg)
		count, first := t.Cells(), t.Sizes[0]
		stride := count / first // between the cells of neighbours in memory
		for row := 0; row < count; row += first {
			cell := t.Base + cellOf(row, t.Sizes)
			for i := range first {
				if !yield(row+i, cell+i*stride) {
					return
				}
			}
		}
	}
}

// cellOf turns an element's index in memory into its index in the VM, where the last subscript runs fastest.
func cellOf(index int, sizes []int) (cell int) {
	for _, size := range sizes {
		cell = cell*size + index%size
		index /= size
	}
	return cell
}

func (s *slot) address(index int) int { return s.values + index*s.kind.width() }

// slotOf returns a variable's slot, or nil if it has none.
func (b *interpreter) slotOf(reg vm.Reg) *slot {
	if i := slices.IndexFunc(b.slots, func(s slot) bool { return s.reg == reg }); i >= 0 {
		return &b.slots[i]
	}
	return nil
}

// watchVariables is to be called when any of the pointers has moved.
func (b *interpreter) watchVariables() {
	// Strings that have no address yet will be given one at the top, where a program may look for them with no more ado.
	top := b.pointer(memoryEnd)
	strings := interp.Span{From: min(b.pointer(stringsStart), top-vm.MaxText), To: top}
	tables := interp.Span{From: b.pointer(variablesStart), To: b.pointer(arraysEnd)}
	b.host.Watch(interp.Variables, b.pointerSpan(variablesStart, memoryEnd), tables, strings)
}

// writeVariables brings the tables and the strings in memory up to date.
func (b *interpreter) writeVariables() {
	b.looked = true
	b.addPending()
	for i := range b.slots {
		switch s := &b.slots[i]; s.kind {
		case realKind, wholeKind:
			b.writeNumbers(s)
		case functionKind:
			b.writeFunction(s)
		}
	}
	b.writeStrings()
}

// addPending makes the entries that are not yet in memory. As in the original, the arrays move up to make room.
func (b *interpreter) addPending() {
	var arrays []vm.Reg
	at := b.arrays.From
	b.moveArrays(b.pointer(arraysStart) - at)
	for _, reg := range b.pending {
		if b.host.VM.Table(reg) != nil {
			arrays = append(arrays, reg)
			continue
		}
		b.addEntry(reg, at, variableSize)
		at += variableSize
	}
	for _, reg := range arrays {
		t := b.host.VM.Table(reg)
		size := arraySize(kindOf(b.host.Code.Variables[reg]), t)
		entry := b.addEntry(reg, b.arrays.To, size)
		binary.LittleEndian.PutUint16(entry[nameSize:], uint16(size))
		entry[arrayHeader-1] = byte(len(t.Sizes))
		for i, n := range t.Sizes {
			binary.BigEndian.PutUint16(entry[arrayHeader+2*(len(t.Sizes)-1-i):], uint16(n))
		}
		b.arrays.To += size
	}
	b.pending = nil
}

func (b *interpreter) moveArrays(distance int) {
	if distance == 0 {
		return
	}
	size := max(b.arrays.To-b.arrays.From, 0)
	copy(b.bytesAt(b.arrays.From+distance, size), b.bytesAt(b.arrays.From, size))
	b.arrays.From += distance
	b.arrays.To += distance
	for i := range b.slots {
		if s := &b.slots[i]; s.isArray {
			s.entry += distance
			s.values += distance
		}
	}
}

// addEntry starts an entry, and returns its bytes.
func (b *interpreter) addEntry(reg vm.Reg, address, size int) []byte {
	entry := b.bytesAt(address, size)
	clear(entry)
	name := storedName(b.host.Code.Variables[reg])
	copy(entry, name[:])
	b.addSlot(reg, address)
	return entry
}

// addSlot notes the entry of a variable, or of an array that has its table.
func (b *interpreter) addSlot(reg vm.Reg, address int) *slot {
	s := slot{reg: reg, kind: kindOf(b.host.Code.Variables[reg]), entry: address, values: address + nameSize}
	count := 1
	if t := b.host.VM.Table(reg); t != nil {
		s.isArray = true
		s.values = address + arrayHeader + 2*len(t.Sizes)
		count = t.Cells()
	}
	if s.kind == textKind {
		s.placed = make([]vm.Text, count)
	}
	b.slots = append(b.slots, s)
	return &b.slots[len(b.slots)-1]
}

func (b *interpreter) writeNumbers(s *slot) {
	for i, cell := range b.cells(s) {
		x, stored := b.host.VM.Reals[cell].Float(), b.bytesAt(s.address(i), s.kind.width())
		switch {
		case s.kind == wholeKind:
			binary.BigEndian.PutUint16(stored, uint16(int(x)))
		case x != 0:
			mbf.Pack(stored, x)
		default: // any mantissa is zero with this exponent, and a program may keep bytes of its own there
			stored[0] = 0
		}
	}
}

// writeFunction writes the addresses of a function's text and of its parameter, and the text's first byte.
func (b *interpreter) writeFunction(s *slot) {
	body := int(b.host.VM.Ints[s.reg])
	if body == 0 || !b.host.Compiled() {
		return
	}
	definition := b.host.Code.Sites[body-1]
	parameter := b.slotOf(b.host.VM.Code[body-1].B)
	if definition.Address == 0 || parameter == nil {
		return
	}
	text := b.host.StoredAddress(definition, int(definition.ReadTo))
	stored := b.bytesAt(s.values, s.kind.width())
	binary.LittleEndian.PutUint16(stored, uint16(text))
	binary.LittleEndian.PutUint16(stored[2:], uint16(parameter.values))
	stored[4] = b.bytesAt(text, 1)[0]
}
