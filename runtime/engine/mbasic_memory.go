package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The pointers that divide memory, as offsets from the first. The program,
// its variables and its arrays grow upwards, and strings down from the top.
const (
	textStart      = 0
	variablesStart = 2
	arraysStart    = 4
	arraysEnd      = 6
	stringsStart   = 8
	memoryEnd      = 12
)

// Those that follow them say where the run has got to.
const (
	currentLine = 14
	dataLine    = 20
	dataPointer = 22
)

// lineHeader is the link and the number that a stored line starts with.
const lineHeader = 4

// storedBefore is how many bytes the original stored for a line's text up to an offset.
func (b *mbasic) storedBefore(l *basic.Line, offset int) int {
	return len(b.Dialect().Keywords.Crunch(&basic.Line{Text: l.Text[:offset], Start: l.Start}))
}

func (b *mbasic) pointer(p int) int         { return b.word(b.pointers + p) }
func (b *mbasic) setPointer(p, address int) { b.setWord(b.pointers+p, address) }

func (b *mbasic) programChanged() { b.layOut(nil) }

// layOut puts the program in memory, where it can be read, and any machine code after it. An edit clears the variables.
func (b *mbasic) layOut(attached []byte) {
	start := b.pointer(textStart)
	end := start + b.program.Size() + 2 + len(attached) + b.spare
	if end < b.pointer(memoryEnd) {
		copy(b.ram[start+len(b.program.AppendMicrosoft(b.ram[start:start], start)):], attached)
	} else { // too large for the original, so it counts as empty
		end = start + copy(b.ram[start:], []byte{0, 0})
	}
	b.setPointer(variablesStart, end)
	b.data = nil
	b.Machine.clearVariables()
}

// erase is NEW. It adds a stray carry to the end of the program, which stays a byte longer from then on.
func (b *mbasic) erase(*vm.Instr) error {
	b.Load(&basic.Program{})
	b.spare = 1
	b.Machine.programChanged()
	return halt(Ended)
}

func (b *mbasic) vacate() {
	if b.spare = 0; b.program.Himem != 0 {
		b.setPointer(memoryEnd, ramTop)
	}
}

func (b *mbasic) house() {
	b.setPointer(memoryEnd, cmp.Or(b.program.Himem, b.pointer(memoryEnd)))
	b.Machine.programChanged()
	if lomem := b.program.Lomem; lomem > b.pointer(variablesStart) && lomem < b.pointer(memoryEnd) {
		b.setPointer(variablesStart, lomem)
	}
}

func (b *mbasic) store(l *basic.Line) error {
	b.program.Delete(l.Number, l.Number)
	b.Machine.programChanged()
	if !l.Blank() && b.Dialect().Size(l) > b.vm.TextRoom {
		return vm.NoMemory
	}
	b.program.Enter(l)
	b.Machine.programChanged()
	return nil
}

func (b *mbasic) clearVariables() {
	start := b.pointer(variablesStart)
	b.setPointer(arraysStart, start)
	b.setPointer(arraysEnd, start)
	b.vm.TextRoom = b.pointer(memoryEnd) - start
	b.vm.DropTables()
	b.restore()
	b.resume = 0
}

// claim takes room for variables or arrays, and moves the pointers above them.
func (b *mbasic) claim(size int, pointers ...int) error {
	if size >= b.vm.TextRoom {
		return vm.NoMemory
	}
	b.vm.TextRoom -= size
	for _, p := range pointers {
		b.setPointer(p, b.pointer(p)+size)
	}
	return nil
}

func (b *mbasic) create(*compile.Variable) error { return b.claim(7, arraysStart, arraysEnd) }

func (b *mbasic) dimTable(in *vm.Instr) error {
	sizes, fault := b.vm.Subscripts(in, nil)
	switch {
	case fault != vm.NoFault:
		return fault
	case b.vm.Table(in.B) != nil:
		return vm.Redimensioned
	}
	for i := range sizes {
		sizes[i]++
	}
	return b.newTable(in.B, sizes)
}

// needTable makes an array that is used without a DIM. Each subscript then goes up to 10.
func (b *mbasic) needTable(in *vm.Instr) error {
	if _, fault := b.vm.Subscripts(in, nil); fault != vm.NoFault {
		return fault
	}
	err := b.newTable(in.B, slices.Repeat([]int{11}, int(in.Rank)))
	if err == nil {
		b.vm.Undo()
	}
	return err
}

func (b *mbasic) newTable(array vm.Reg, sizes []int) error {
	t, width := vm.Table{Sizes: sizes}, 5
	if name := b.compiler.Variables[array].Name; name.IsText() {
		width = 3
	} else if name.IsWhole() {
		width = 2
	}
	err := b.claim(5+2*len(sizes)+width*t.Cells(), arraysEnd)
	if err == nil && !b.vm.NewTable(array, t) {
		return vm.NoMemory
	}
	return err
}

// noteLine puts the current line where programs look for it. At the prompt only its high byte is marked.
func (b *mbasic) noteLine() {
	if line := lineNumber(b.compiler.Sites[b.vm.Caller(b.vm.PC()-1)]); line == basic.Direct {
		b.ram[b.pointers+currentLine+1] = 0xFF
	} else {
		b.setPointer(currentLine, line)
	}
}

// byteAt brings up to date the pointers that nothing but a program looks at, and reads a byte.
func (b *mbasic) byteAt(address int) byte {
	// Strings are counted as if garbage had just been collected.
	b.setPointer(stringsStart, b.pointer(arraysEnd)+b.vm.TextRoom)
	b.noteLine()
	b.noteData()
	return b.computer.Read(uint16(address))
}

func (b *mbasic) peek(in *vm.Instr) error {
	address, err := b.whole(in.B, b.addresses)
	if err == nil {
		b.vm.Reals[in.A] = float64(b.byteAt(address))
	}
	return err
}

func (b *mbasic) poke(in *vm.Instr) error {
	address, err := b.whole(in.A, b.addresses)
	value, valueErr := b.whole(in.B, vm.Byte)
	if err = cmp.Or(err, valueErr); err != nil {
		return err
	}
	if p := address - b.pointers; p == dataPointer || p == dataPointer+1 {
		b.noteData()
		b.dataMoved = true
	}
	top := b.pointer(memoryEnd)
	b.computer.Write(uint16(address), byte(value))
	b.vm.TextRoom += b.pointer(memoryEnd) - top
	return nil
}

// wait is WAIT.
func (b *mbasic) wait(in *vm.Instr) error {
	address, err := b.whole(in.A, b.addresses)
	mask, maskErr := b.whole(in.B, vm.Byte)
	flip, flipErr := b.whole(in.C, vm.Byte)
	if err = cmp.Or(err, maskErr, flipErr); err != nil || (int(b.byteAt(address))^flip)&mask != 0 {
		return err
	}
	const keyLatch, gamePort, lookCycles = 0xC000, 0xC060, 1000
	switch address &^ 0xF {
	case keyLatch:
		return halt(WantsKey)
	case gamePort:
		b.vm.Charge(lookCycles)
		b.vm.Undo()
		return nil
	}
	return fmt.Errorf("WAIT would never end: nothing changes address %d", address)
}
