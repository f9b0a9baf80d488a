package microsoft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// ramTop is where memory ends: both computers have 48K.
const ramTop = 0xC000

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

func (b *interpreter) pointer(p int) int         { return b.host.Word(b.pointers + p) }
func (b *interpreter) setPointer(p, address int) { b.host.SetWord(b.pointers+p, address) }

// LayOutProgram puts the program in memory, and any machine code after it. An edit clears the variables.
func (b *interpreter) LayOutProgram() {
	start := b.pointer(textStart)
	linesEnd := start + b.host.Program.Size() + 2
	end := linesEnd + len(b.attached) + b.spare
	if end < min(b.pointer(memoryEnd), ramTop) {
		copy(b.host.RAM[start:], append(b.host.Program.AppendMicrosoft(nil, start), b.attached...))
		b.host.SetTextStart(start)
	} else { // too large for the original, so it is given no memory
		end = start + copy(b.bytesAt(start, 2), []byte{0, 0})
		b.host.SetTextStart(0)
	}
	if b.host.TextStart() != 0 {
		b.setText(start, linesEnd)
	} else {
		b.lines = interp.Span{}
		b.host.Watch(interp.Text)
	}
	b.setPointer(variablesStart, end)
	b.forgetData()
	b.host.ClearVariables()
}

// erase is NEW. It adds a stray carry to the end of the program, which stays a byte longer from then on.
func (b *interpreter) erase(*vm.Instr) error {
	b.host.Load(&basic.Program{})
	b.spare = 1
	b.host.ProgramChanged()
	return interp.Ended
}

func (b *interpreter) ResetBounds() {
	b.attached = nil
	b.spare = 0
	if b.host.Program.Himem != 0 {
		b.setPointer(memoryEnd, b.top)
	}
}

func (b *interpreter) SetBounds() {
	b.setPointer(memoryEnd, cmp.Or(b.host.Program.Himem, b.pointer(memoryEnd)))
	b.host.ProgramChanged()
	if lomem := b.host.Program.Lomem; lomem > b.pointer(variablesStart) && lomem < b.pointer(memoryEnd) {
		b.setPointer(variablesStart, lomem)
	}
}

func (b *interpreter) store(l *basic.Line) error {
	b.host.Program.Delete(l.Number, l.Number)
	b.host.ProgramChanged()
	if !l.Blank() && b.host.Dialect().Size(l) > b.host.VM.TextRoom {
		return vm.NoMemory
	}
	b.host.Program.Enter(l)
	b.host.ProgramChanged()
	return nil
}

func (b *interpreter) FreeVariables() {
	start := b.pointer(variablesStart)
	b.setPointer(arraysStart, start)
	b.setPointer(arraysEnd, start)
	b.setPointer(stringsStart, b.pointer(memoryEnd))
	b.host.VM.TextRoom = b.pointer(memoryEnd) - start
	b.host.VM.DropTables()
	b.variableTable = variableTable{arrays: interp.Span{From: start, To: start}}
	b.foreign = nil
	b.watchVariables()
	b.watchForeign()
	b.restore()
	b.host.SetResumePoint(0)
}

// leaveVariables writes the variables to memory before they are cleared, if the program has ever looked there.
// It may be going to put their pointers back, which is how one program handed its variables to the next.
func (b *interpreter) leaveVariables() {
	if b.looked {
		b.host.CopyOut(interp.Variables)
	}
}

// clearVariables is CLEAR.
func (b *interpreter) clearVariables() {
	b.leaveVariables()
	b.host.ClearVariables()
}

// claim takes room for a variable or an array, and moves the pointers above it.
func (b *interpreter) claim(reg vm.Reg, size int, pointers ...int) {
	b.host.VM.TextRoom -= size
	for _, p := range pointers {
		b.setPointer(p, b.pointer(p)+size)
	}
	b.pending = append(b.pending, reg)
	b.watchVariables()
}

func (b *interpreter) CreateVariable(v compile.Variable) error {
	if variableSize >= b.host.VM.TextRoom {
		return vm.NoMemory
	}
	b.claim(v.Reg, variableSize, arraysStart, arraysEnd)
	return nil
}

func (b *interpreter) dimArray(in *vm.Instr) error {
	sizes, fault := b.host.VM.Subscripts(in, nil)
	switch {
	case fault != vm.NoFault:
		return fault
	case b.host.VM.Table(in.B) != nil:
		return vm.Redimensioned
	}
	for i := range sizes {
		sizes[i]++
	}
	return b.newArray(in.B, sizes)
}

// needArray makes an array that is used without a DIM. Each subscript then goes up to 10.
func (b *interpreter) needArray(in *vm.Instr) error {
	if _, fault := b.host.VM.Subscripts(in, nil); fault != vm.NoFault {
		return fault
	}
	err := b.newArray(in.B, slices.Repeat([]int{11}, int(in.Rank)))
	if err == nil {
		b.host.VM.RetryHost()
	}
	return err
}

func (b *interpreter) newArray(array vm.Reg, sizes []int) error {
	t := vm.Table{Sizes: sizes}
	size := arraySize(kindOf(b.host.Code.Variables[array]), &t)
	if size >= b.host.VM.TextRoom || !b.host.VM.NewTable(array, t) {
		return vm.NoMemory
	}
	b.claim(array, size, arraysEnd)
	return nil
}

// instruction is the one whose service is being done.
func (b *interpreter) instruction() int { return max(b.host.VM.PC()-1, 0) }

// noteLine puts the current line where programs look for it. At the prompt it stays as it is.
func (b *interpreter) noteLine() {
	if b.host.Running() {
		b.noteLineNumber(b.host.Code.Sites[b.host.VM.Caller(b.instruction())].LineNumber())
	}
}

// noteLineNumber does so for any line. Of a direct one only the high byte is marked.
func (b *interpreter) noteLineNumber(line int) {
	if line == basic.Direct {
		b.host.RAM[b.pointers+currentLine+1] = directLine
	} else {
		b.setPointer(currentLine, line)
	}
}

func (b *interpreter) peek(in *vm.Instr) error {
	address, err := b.operand(in.B, b.addresses)
	if err == nil {
		b.host.VM.Reals[in.A] = vm.Number(b.host.Read(uint16(address)))
	}
	return err
}

func (b *interpreter) poke(in *vm.Instr) error {
	address, err := b.operand(in.A, b.addresses)
	value, valueErr := b.operand(in.B, vm.Byte)
	if err = cmp.Or(err, valueErr); err != nil {
		return err
	}
	b.host.Poke(uint16(address), byte(value))
	return nil
}

// wait is WAIT.
func (b *interpreter) wait(in *vm.Instr) error {
	address, err := b.operand(in.A, b.addresses)
	mask, maskErr := b.operand(in.B, vm.Byte)
	flip, flipErr := b.operand(in.C, vm.Byte)
	if err = cmp.Or(err, maskErr, flipErr); err != nil || (int(b.host.Read(uint16(address)))^flip)&mask != 0 {
		return err
	}
	const keyLatch, gamePort, lookCycles = 0xC000, 0xC060, 1000
	switch address &^ 0xF {
	case keyLatch:
		return interp.WantsKey
	case gamePort:
		b.host.VM.Charge(lookCycles)
		b.host.VM.RetryHost()
		return nil
	}
	return fmt.Errorf("WAIT would never end: nothing changes address %d", address)
}
