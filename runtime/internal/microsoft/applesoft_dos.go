package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// This file is what DOS needs from Applesoft.

// directLine is the high byte of the current line's number while a direct line runs.
const directLine = 0xFF

// InProgram goes by the current line, which stays as it is until the next line is typed.
func (a *applesoft) InProgram() bool {
	return a.host.InProgram() || a.pointer(currentLine)>>8 != directLine
}

func (a *applesoft) CommandStack() byte {
	if a.host.InProgram() {
		return byte(emptyStack - 6 - a.host.VM.Used())
	}
	return 0xE6
}

func (a *applesoft) SetTopOfMemory(address int) {
	a.top = address
	a.setMemoryEnd(address)
}

func (a *applesoft) ColdStart() {
	a.setPointer(textStart, basic.ApplesoftStart)
	a.setPointer(memoryEnd, a.top)
	a.noteLineNumber(basic.Direct)
	a.host.RAM[basic.ApplesoftStart-1] = 0
	a.host.RAM[errorFlag] = 0
	a.host.RAM[runLock] = 0
	a.host.RAM[apple.FlashMask] = 0
	a.host.RAM[slowness] = 1
	a.host.SetTracing(false)
	a.replaceProgram(nil, nil)
}

func (a *applesoft) replaceProgram(lines []*basic.Line, attached []byte) {
	p := a.host.Program
	*p = basic.Program{Dialect: p.Dialect, Lines: lines}
	if len(attached) > 1 { // one byte is only what SAVE adds
		p.Memory = []basic.Block{{Address: a.pointer(textStart) + p.Size() + 2, Data: attached}}
	}
	a.attached = attached
	a.spare = 0
	a.host.ProgramChanged()
	a.host.ForgetNames()
}

// ProgramImage is the lines, and whatever is in memory between them and the pointer to the program's end.
func (a *applesoft) ProgramImage() ([]byte, bool) {
	start, end := a.pointer(textStart), a.host.Word(programEnd)
	image := a.host.Program.AppendMicrosoft(nil, start)
	linesEnd := start + len(image)
	if linesEnd >= a.pointer(memoryEnd) {
		return nil, false
	}
	return append(image, a.host.RAM[linesEnd:max(linesEnd, end)]...), true
}

// LoadImage looks only at the pages of HIMEM and of the program's end, as DOS does.
func (a *applesoft) LoadImage(image []byte) bool {
	end := a.pointer(textStart) + len(image)
	if end>>8 >= a.pointer(memoryEnd)>>8 {
		return false
	}
	a.leaveVariables()
	a.replaceProgram(listing.InMemory(a.host.Dialect(), image))
	return true
}

func (a *applesoft) RunLoaded(bool) error {
	a.host.RAM[apple.Prompt] = 0
	a.host.RAM[errorFlag] = 0
	a.host.RunEmptyLine()
	if !a.host.Running() {
		return interp.Failed
	}
	return a.host.GoToLine(compile.Unnumbered)
}

// dosDepth is the bytes that PRINT and DOS have on the stack when a command fails.
const dosDepth = 12

func (a *applesoft) TrapError(code byte, pc int) bool {
	if !a.trapping() {
		return false
	}
	a.goToHandler(code, a.host.Code.Sites[pc], pc, a.host.VM.Used())
	a.host.VM.PushErrorBytes(dosDepth)
	return true
}

// StopAfterError does as STOP does. CONT does the statement again.
func (a *applesoft) StopAfterError(pc int) int {
	if a.host.InProgram() {
		a.noteLineNumber(a.host.Code.Sites[pc].LineNumber())
		a.host.SetResumePoint(a.host.Code.StatementStart(pc))
	}
	line := a.pointer(currentLine)
	a.printMessage("BREAK", line)
	return line
}
