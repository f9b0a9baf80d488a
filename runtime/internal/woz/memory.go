package woz

import (
	"cmp"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The Woz BASICs' pointers. Variables grow up from LOMEM, and the program down from HIMEM.
const (
	lomem        = 74
	himem        = 76
	programStart = 202
	variablesEnd = 204
)

func (w *interpreter) ResetBounds() {
	w.attached = nil
	if w.host.Program.Lomem != 0 {
		w.host.SetWord(lomem, basic.WozLomem)
	}
	if w.host.Program.Himem != 0 {
		w.host.SetWord(himem, w.top)
	}
}

func (w *interpreter) SetBounds() {
	w.host.SetWord(lomem, cmp.Or(w.host.Program.Lomem, w.host.Word(lomem)))
	w.host.SetWord(himem, cmp.Or(w.host.Program.Himem, w.host.Word(himem)))
	w.attached = w.host.Program.Below(w.host.Word(himem))
	w.LayOutProgram()
}

// fits reports whether there is room to store a line.
func (w *interpreter) fits(l *basic.Line) bool {
	size := w.host.Dialect().Size(l)
	for _, old := range w.host.Program.Range(l.Number, l.Number) {
		size -= w.host.Dialect().Size(old)
	}
	return w.host.Word(programStart)-size > w.host.Word(variablesEnd)
}

func (w *interpreter) FreeVariables() {
	w.host.SetWord(variablesEnd, w.host.Word(lomem))
	w.slots = nil
	w.cells = 0
	w.buffers = 0
	w.watchVariables()
}

// clearVariables is CLR. The original only moved a pointer, so the values stay in memory, where DIM or a program may find them.
func (w *interpreter) clearVariables() {
	w.host.CopyOut(interp.Variables)
	w.host.ClearVariables()
}

// hasRoom reports whether the VM can take another variable of any size. A program can move the pointers back with POKE, so those do not say.
func (w *interpreter) hasRoom() bool {
	return w.cells <= vm.Registers-largestArray && w.buffers <= vm.Buffers-2*vm.MaxText
}

// growTo moves the end of the variables.
func (w *interpreter) growTo(end int) error {
	if end >= w.host.Word(programStart) || !w.hasRoom() {
		return vm.NoMemory
	}
	w.host.SetWord(variablesEnd, end)
	w.watchVariables()
	return nil
}

// CreateVariable makes a number, which is an array of one, or a string that holds one character.
func (w *interpreter) CreateVariable(v compile.Variable) error {
	s := slot{reg: v.Reg, entry: w.host.Word(variablesEnd)}
	s.values = s.entry + len(w.names.store(v.Name)) + linkSize
	s.end = s.values + 2
	if err := w.growTo(s.end); err != nil {
		return err
	}
	w.addSlot(s)
	w.fitNewest()
	return nil
}

// addSlot gives an entry the next of the VM's cells or buffers.
func (w *interpreter) addSlot(s slot) {
	w.slots = append(w.slots, s)
	w.host.VM.SetArray(s.reg, vm.Array{Base: uint16(w.cells)})
	if w.host.Code.Variables[s.reg].Name.IsText() {
		w.host.VM.Texts[s.reg] = vm.TextAt(w.buffers, 0)
		w.host.VM.SetArray(s.reg, vm.Array{Base: uint16(w.buffers)})
	}
}

const largestArray = 16383 // elements

// fitNewest gives the last entry as many of them as its size calls for.
func (w *interpreter) fitNewest() {
	s := w.slots[len(w.slots)-1]
	array := w.host.VM.Array(s.reg)
	if w.host.Code.Variables[s.reg].Name.IsText() {
		array.Count = uint16(min(s.end-s.values-1, vm.MaxText))
		w.buffers = int(array.Base) + int(array.Count) + vm.Slack
	} else if elements := min((s.end-s.values)/2, largestArray); elements > 1 || array.Count > 0 {
		array.Count = uint16(elements - 1)
		array.FirstInCell = !w.scalars[s.reg]
		w.cells = int(array.Base) + elements
	}
	w.host.VM.SetArray(s.reg, array)
}

// resize gives a variable that many bytes. Nothing can be moved, so it must be the last.
func (w *interpreter) resize(variable vm.Reg, size int) error {
	if len(w.slots) == 0 {
		return vm.Redimensioned
	}
	s := &w.slots[len(w.slots)-1]
	if s.reg != variable || s.end != w.host.Word(variablesEnd) {
		return vm.Redimensioned
	}
	if err := w.growTo(s.values + size); err != nil {
		return err
	}
	s.end = s.values + size
	s.written = false
	w.fitNewest()
	return nil
}

// dimNumbers clears nothing: the new elements are whatever was in memory.
func (w *interpreter) dimNumbers(in *vm.Instr) error {
	more := w.host.Int(in.B) - w.firstElement
	if more < 0 || more >= largestArray {
		return vm.BadQuantity
	}
	had := int(w.host.VM.Array(in.A).Count) + 1
	if err := w.resize(in.A, 2+2*more); err != nil {
		return err
	}
	w.readNumbers(w.slots[len(w.slots)-1], had)
	return nil
}

func (w *interpreter) dimText(in *vm.Instr) error {
	size, err := w.byteOperand(in.B)
	if err != nil {
		return err
	}
	if size == 0 {
		return vm.BadSlice
	}
	return w.resize(in.A, int(size)+1)
}

// address is a number taken as an address, of which the upper half are negative.
func (w *interpreter) address(r vm.Reg) int { return int(uint16(w.host.Int(r))) }

func (w *interpreter) setLomem(in *vm.Instr) error { return w.moveLomem(w.address(in.A)) }

func (w *interpreter) moveLomem(address int) error {
	if address > w.host.Word(programStart) {
		return vm.NoMemory
	}
	w.host.CopyOut(interp.Variables)
	w.host.SetWord(lomem, address)
	w.host.ClearVariables()
	return nil
}

func (w *interpreter) setHimem(in *vm.Instr) error { return w.moveHimem(w.address(in.A)) }

// moveHimem moves the program, and keeps the variables.
func (w *interpreter) moveHimem(address int) error {
	h := w.host
	start := h.Word(programStart) + address - h.Word(himem)
	if start <= h.Word(variablesEnd) {
		return vm.NoMemory
	}
	copy(w.memory(start, address), w.memory(h.Word(programStart), h.Word(himem)))
	h.SetWord(himem, address)
	h.SetWord(programStart, start)
	if h.TextStart() != 0 {
		w.setText(start)
	}
	return nil
}
