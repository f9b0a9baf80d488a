package engine

import (
	"cmp"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The Woz BASICs' pointers. Variables grow up from LOMEM, and the program down from HIMEM.
const (
	wozLomem     = 74
	wozHimem     = 76
	wozProgram   = 202
	wozVariables = 204 // their end
)

// wozMemory counts memory as the original does, though the variables themselves live in the VM.
type wozMemory struct {
	firstElement int
	header       func(basic.Name) int // the bytes before a variable's value
	himem        int                  // as it is at the start
	attached     []byte               // machine code that is part of the program, after its lines

	newest      *compile.Variable // the only one that DIM can resize
	newestStart int               // the address of its value
	cells       int               // array cells in use
	buffers     int               // bytes of string buffers in use
}

// programChanged lays the program out below HIMEM, where it can be read.
func (w *woz) programChanged() {
	start := w.word(wozHimem) - len(w.attached) - w.program.Size()
	if start <= w.word(wozLomem) { // too large for the original, so it counts as empty
		w.setWord(wozProgram, w.word(wozHimem))
		return
	}
	w.setWord(wozProgram, start)
	copy(w.ram[start+len(w.program.AppendWoz(w.ram[start:start])):], w.attached)
}

func (w *woz) vacate() {
	if w.attached = nil; w.program.Lomem != 0 {
		w.setWord(wozLomem, basic.WozLomem)
	}
	if w.program.Himem != 0 {
		w.setWord(wozHimem, w.himem)
	}
}

func (w *woz) house() {
	w.setWord(wozLomem, cmp.Or(w.program.Lomem, w.word(wozLomem)))
	w.setWord(wozHimem, cmp.Or(w.program.Himem, w.word(wozHimem)))
	w.attached = w.program.Below(w.word(wozHimem))
	w.programChanged()
}

// fits reports whether there is room to store a line.
func (w *woz) fits(l *basic.Line) bool {
	size := w.Dialect().Size(l)
	for _, old := range w.program.Range(l.Number, l.Number) {
		size -= w.Dialect().Size(old)
	}
	return w.word(wozProgram)-size > w.word(wozVariables)
}

func (w *woz) clearVariables() {
	w.setWord(wozVariables, w.word(wozLomem))
	w.newest, w.cells, w.buffers = nil, 0, 0
}

// growTo moves the end of the variables.
func (w *woz) growTo(end int) error {
	// A program can move the pointers back with POKE, so the VM's own room is checked too.
	if end >= w.word(wozProgram) || w.cells > vm.Registers-wozLargestArray || w.buffers > vm.Buffers-2*vm.MaxText {
		return vm.NoMemory
	}
	w.setWord(wozVariables, end)
	return nil
}

// create makes a number, which is an array of one, or a string that holds one character.
func (w *woz) create(v *compile.Variable) error {
	start := w.word(wozVariables) + w.header(v.Name)
	if err := w.growTo(start + 2); err != nil {
		return err
	}
	w.newest, w.newestStart = v, start
	w.vm.SetArray(v.Reg, vm.Array{Base: uint16(w.cells)})
	if v.Name.IsText() {
		w.vm.Texts[v.Reg] = vm.TextAt(w.buffers, 0)
		w.vm.SetArray(v.Reg, vm.Array{Base: uint16(w.buffers), Count: 1})
		w.buffers += 1 + vm.Slack
	}
	return nil
}

// resize gives a variable that many bytes. Nothing can be moved, so it must be the newest.
func (w *woz) resize(variable vm.Reg, size int) error {
	if w.newest == nil || w.newest.Reg != variable {
		return vm.Redimensioned
	}
	return w.growTo(w.newestStart + size)
}

const wozLargestArray = 16383 // elements

func (w *woz) dimNumbers(in *vm.Instr) error {
	more := w.integer(in.B) - w.firstElement
	if more < 0 || more >= wozLargestArray {
		return vm.BadQuantity
	}
	if err := w.resize(in.A, 2+2*more); err != nil {
		return err
	}
	array := w.vm.Array(in.A)
	cells := w.vm.Ints[w.vm.Cell(in.A, 1):][:more]
	clear(cells[min(more, int(array.Count)):]) // the original leaves whatever was there
	array.Count, w.cells = uint16(more), int(array.Base)+1+more
	array.Whole = !w.compiler.Variables[in.A].Bare
	w.vm.SetArray(in.A, array)
	return nil
}

func (w *woz) dimText(in *vm.Instr) error {
	size, err := w.byte(in.B)
	if err == nil && size == 0 {
		err = vm.BadSlice
	}
	if err == nil {
		err = w.resize(in.A, int(size)+1)
	}
	if err == nil {
		array := w.vm.Array(in.A)
		array.Count, w.buffers = uint16(size), int(array.Base)+int(size)+vm.Slack
		w.vm.SetArray(in.A, array)
	}
	return err
}

// address is a number taken as an address, of which the upper half are negative.
func (w *woz) address(r vm.Reg) int { return int(uint16(w.integer(r))) }

func (w *woz) setLomem(in *vm.Instr) error {
	if w.address(in.A) > w.word(wozProgram) {
		return vm.NoMemory
	}
	w.setWord(wozLomem, w.address(in.A))
	w.Machine.clearVariables()
	return nil
}

// setHimem moves the program, and keeps the variables.
func (w *woz) setHimem(in *vm.Instr) error {
	start := w.word(wozProgram) + w.address(in.A) - w.word(wozHimem)
	if start <= w.word(wozVariables) {
		return vm.NoMemory
	}
	if old := w.word(wozProgram); old <= w.word(wozHimem) {
		copy(w.ram[start:], w.ram[old:w.word(wozHimem)])
	}
	w.setWord(wozHimem, w.address(in.A))
	w.setWord(wozProgram, start)
	return nil
}
