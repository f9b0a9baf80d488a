package microsoft

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A string variable holds a descriptor: a length and an address. The characters of a literal stay in the program's
// text. Other strings go in the string space, which grows down from HIMEM.
//
// The VM's buffers are used as a copy of memory, so a string whose offset is in them knows its address. A string
// that BASIC makes has none until a program looks. It may be a slice of one that has, until that one's characters change.

const descriptorSize = 3

func putDescriptor(stored []byte, length, address int) {
	stored[0] = byte(length)
	binary.LittleEndian.PutUint16(stored[1:], uint16(address))
}

// characters is the span that a descriptor stands for.
func characters(descriptor []byte) interp.Span {
	address := int(binary.LittleEndian.Uint16(descriptor[1:]))
	return interp.Span{From: address, To: address + int(descriptor[0])}
}

// A stringCell is a string variable or element.
type stringCell struct {
	cell       int      // in the VM
	descriptor int      // its address
	placed     *vm.Text // see slot
}

// stringCells are those that are in memory, and pass a test.
func (b *interpreter) stringCells(wanted func(value, placed vm.Text) bool) (found []stringCell) {
	for i := range b.slots {
		s := &b.slots[i]
		if s.kind != textKind {
			continue
		}
		for i, cell := range b.cells(s) {
			if wanted(b.host.VM.Texts[cell], s.placed[i]) {
				found = append(found, stringCell{cell, s.address(i), &s.placed[i]})
			}
		}
	}
	return found
}

// isElsewhere reports whether a string has an address that is not in the string space, which it may share with others.
func isElsewhere(t vm.Text) bool {
	_, hasAddress := t.Fixed()
	return hasAddress && t.IsBorrowed()
}

// writeStrings gives an address to each string that has been assigned since the last time, and writes its descriptor.
func (b *interpreter) writeStrings() {
	changed := b.stringCells(func(value, placed vm.Text) bool { return value != placed })
	needed := 0
	for _, c := range changed {
		if t := b.host.VM.Texts[c.cell]; !isElsewhere(t) {
			needed += t.Len()
		}
	}
	if b.pointer(stringsStart)-needed < b.pointer(arraysEnd) {
		b.collectGarbage()
		return
	}
	b.sortStrings(changed)
	b.placeStrings(changed)
}

// collectGarbage packs the strings against HIMEM, in the order that they have.
func (b *interpreter) collectGarbage() {
	all := b.stringCells(func(value, placed vm.Text) bool { return value != placed || !isElsewhere(value) && value.Len() > 0 })
	b.sortStrings(all)
	b.detach(allMemory())
	b.setPointer(stringsStart, b.pointer(memoryEnd))
	b.placeStrings(all)
}

// sortStrings puts first the strings that have places, from the top down. The rest follow in the order of the VM's heap, which is much that in which they were made.
func (b *interpreter) sortStrings(cells []stringCell) {
	texts := &b.host.VM.Texts
	height := func(c stringCell) int {
		if address, _ := c.placed.Fixed(); texts[c.cell] == *c.placed {
			return address
		}
		return 0
	}
	slices.SortStableFunc(cells, func(x, y stringCell) int {
		return cmp.Or(height(y)-height(x), cmp.Compare(texts[x.cell], texts[y.cell]))
	})
}

// placeStrings puts strings in the string space, unless they lie elsewhere.
func (b *interpreter) placeStrings(cells []stringCell) {
	m := b.host.VM
	for _, c := range cells {
		t := m.Texts[c.cell]
		if !isElsewhere(t) {
			address, err := b.allocate(t.Len())
			if err != nil {
				b.host.FailDevice(err)
				break
			}
			copy(b.bytesAt(address, t.Len()), m.Bytes(t))
			copy(m.Buffers()[address:], m.Bytes(t))
			m.TextRoom += t.SpaceUsed() - t.Len()
			t = vm.TextAt(address, t.Len())
		}
		address, _ := t.Fixed()
		putDescriptor(b.bytesAt(c.descriptor, descriptorSize), t.Len(), address)
		m.Texts[c.cell] = t
		*c.placed = t
	}
	b.watchVariables()
}

// allocate takes room from the bottom of the string space.
func (b *interpreter) allocate(length int) (address int, err error) {
	address = b.pointer(stringsStart) - length
	if length > 0 && address < b.pointer(arraysEnd) {
		return 0, vm.NoMemory
	}
	b.setPointer(stringsStart, address)
	return address, nil
}

// readString returns the string that a descriptor stands for, and counts its room.
func (b *interpreter) readString(descriptor []byte) vm.Text {
	s := characters(descriptor)
	b.copyCharacters(s)
	t := vm.TextAt(s.From, s.To-s.From)
	if s.From >= b.pointer(stringsStart) && s.To <= b.pointer(memoryEnd) {
		b.host.VM.TextRoom -= t.Len()
		return t
	}
	if t.Len() > 0 && !(b.lines.Holds(s.From) && b.lines.Holds(s.To-1)) {
		b.foreign = append(b.foreign, s)
	}
	return t.Borrowed()
}

// watchForeign has strings that a program has pointed at the screen, the input buffer or the like follow whatever is put there.
func (b *interpreter) watchForeign() {
	b.host.Watch(foreignArea, b.foreign...)
	b.host.Poll(foreignArea, len(b.foreign) > 0)
}

// inBoth is a span as it is in memory and in the VM's copy.
func (b *interpreter) inBoth(s interp.Span) (memory, copied []byte) {
	to := min(s.To, ramTop)
	from := min(s.From, to)
	return b.host.RAM[from:to], b.host.VM.Buffers()[from:to]
}

func (b *interpreter) copyCharacters(s interp.Span) {
	memory, copied := b.inBoth(s)
	copy(copied, memory)
}

// followCharacters makes the strings whose addresses are in a span what memory now holds there.
func (b *interpreter) followCharacters(s interp.Span) {
	if !bytes.Equal(b.inBoth(s)) {
		b.detach(s)
		b.copyCharacters(s)
	}
}

func allMemory() interp.Span { return interp.Span{To: vm.Buffers} }

// detach moves to the heap all strings in a span that the original would have had in the string space.
func (b *interpreter) detach(s interp.Span) {
	code := b.host.Code
	for _, v := range code.Variables {
		first, count := int(v.Reg), 1
		if t := b.host.VM.Table(v.Reg); t != nil {
			first, count = t.Base, t.Cells()
		}
		for i := 0; i < count && v.Name.IsText(); i++ {
			b.detachCell(first+i, s)
		}
	}
	for temporary := code.Scratch(); temporary < vm.Registers; temporary++ {
		b.detachCell(temporary, s)
	}
}

func (b *interpreter) detachCell(cell int, s interp.Span) {
	m := b.host.VM
	t := m.Texts[cell]
	address, hasAddress := t.Fixed()
	if hasAddress && t.SpaceUsed() > 0 && address < s.To && address+t.Len() > s.From {
		m.Texts[cell] = m.NewText(string(m.Bytes(t)))
	}
}

// setMemoryEnd moves HIMEM, and the string space with it.
func (b *interpreter) setMemoryEnd(address int) {
	b.host.CopyIn(interp.Variables)
	b.detach(allMemory())
	b.host.VM.TextRoom += address - b.pointer(memoryEnd)
	b.setPointer(memoryEnd, address)
	b.setPointer(stringsStart, address)
	b.watchVariables()
}

// freeMemory is FRE. Only strings that a program has looked at can have left garbage.
func (b *interpreter) freeMemory() int {
	if b.pointer(stringsStart) != b.pointer(memoryEnd) {
		b.host.CopyOut(interp.Variables)
		b.collectGarbage()
	}
	return int(int16(b.host.VM.TextRoom))
}
