package microsoft

import (
	"encoding/binary"
	"slices"

	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A foundEntry is an entry of the tables in memory that a program's text could name.
type foundEntry struct {
	reg     vm.Reg
	address int
	sizes   []int // nil for a simple variable
}

// readVariables makes the variables what the tables in memory say, whatever a program has done to those or to their pointers.
func (b *interpreter) readVariables() {
	simple := b.findSimple()
	arrays := b.findArrays()

	var existing []vm.Reg
	for _, e := range simple {
		existing = append(existing, e.reg)
	}
	for _, v := range b.host.Code.Variables {
		if v.IsFunction() && b.host.Exists(v.Reg) { // its code cannot be had back from memory, so it is kept
			existing = append(existing, v.Reg)
		}
	}
	b.host.SetExisting(existing)
	arrays = b.makeTables(arrays)

	b.slots = b.slots[:0]
	b.pending = nil
	b.arrays = interp.Span{From: b.pointer(arraysStart), To: b.pointer(arraysEnd)}
	b.foreign = nil
	b.host.VM.TextRoom = b.pointer(memoryEnd) - b.pointer(arraysEnd)
	for _, e := range slices.Concat(simple, arrays) {
		b.readValues(b.addSlot(e.reg, e.address))
	}
	b.watchVariables()
	b.watchForeign()
}

// register is that of the name at an address, or 0 if that is no name or one that a search would have found earlier.
func (b *interpreter) register(address int, isArray bool, found []foundEntry) vm.Reg {
	name, kind, ok := nameAt(b.bytesAt(address, nameSize))
	if !ok || isArray && kind == functionKind {
		return 0
	}
	if isArray {
		name = compile.ArrayPrefix + name
	}
	reg := b.host.Code.Variable(name).Reg
	if slices.ContainsFunc(found, func(e foundEntry) bool { return e.reg == reg }) {
		return 0
	}
	return reg
}

func (b *interpreter) findSimple() (found []foundEntry) {
	for at := b.pointer(variablesStart); at+variableSize <= b.pointer(arraysStart); at += variableSize {
		if reg := b.register(at, false, found); reg != 0 {
			found = append(found, foundEntry{reg: reg, address: at})
		}
	}
	return found
}

func (b *interpreter) findArrays() (found []foundEntry) {
	for at := b.pointer(arraysStart); at < b.pointer(arraysEnd); {
		header := b.bytesAt(at, arrayHeader)
		sizes := make([]int, header[arrayHeader-1])
		for i := range sizes {
			sizes[len(sizes)-1-i] = int(binary.BigEndian.Uint16(b.bytesAt(at+arrayHeader+2*i, 2)))
		}
		reg := b.register(at, true, found)
		if reg != 0 && len(sizes) > 0 && !slices.Contains(sizes, 0) {
			found = append(found, foundEntry{reg, at, sizes})
		}
		size := int(binary.LittleEndian.Uint16(header[nameSize:]))
		if size == 0 { // the original's search would go round for ever
			break
		}
		at += size
	}
	return found
}

// makeTables gives the VM those arrays and no others, and returns the ones that it has room for.
func (b *interpreter) makeTables(arrays []foundEntry) []foundEntry {
	m := b.host.VM
	had := 0
	for _, s := range b.slots {
		if s.isArray {
			had++
		}
	}
	differs := func(e foundEntry) bool { return m.Table(e.reg) == nil || !slices.Equal(m.Table(e.reg).Sizes, e.sizes) }
	if len(arrays) == had && !slices.ContainsFunc(arrays, differs) {
		return arrays
	}
	m.DropTables()
	var made []foundEntry
	for _, e := range arrays {
		if m.NewTable(e.reg, vm.Table{Sizes: e.sizes}) {
			made = append(made, e)
		}
	}
	return made
}

func (b *interpreter) readValues(s *slot) {
	for i, cell := range b.cells(s) {
		switch stored := b.bytesAt(s.address(i), s.kind.width()); s.kind {
		case realKind:
			b.host.VM.Reals[cell] = vm.NumberOf(mbf.Unpack(stored))
		case wholeKind:
			b.host.VM.Reals[cell] = vm.Number(int16(binary.BigEndian.Uint16(stored)))
		case textKind:
			s.placed[i] = b.readString(stored)
			b.host.VM.Texts[cell] = s.placed[i]
		}
	}
}
