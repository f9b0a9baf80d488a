package woz

import (
	"bytes"
	"fmt"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// This file is what DOS needs from Integer BASIC.

// InProgram is true from RUN until the Return before the next prompt.
func (w *integer) InProgram() bool { return w.host.InProgram() || w.reporting }

func (w *integer) CommandStack() byte {
	if w.host.InProgram() {
		return 0xF8
	}
	return 0xFB
}

// SetTopOfMemory loses the program, as the original does. One that is running is moved instead: it would have run on until its next jump.
func (w *integer) SetTopOfMemory(address int) {
	w.top = address
	if address == w.host.Word(himem) && w.host.InProgram() {
		return
	}
	w.host.SetWord(himem, address)
	if w.host.InProgram() {
		w.LayOutProgram()
		return
	}
	w.replaceProgram(nil, nil)
}

func (w *integer) ColdStart() {
	w.host.SetWord(lomem, basic.WozLomem)
	w.host.SetWord(himem, w.top)
	w.auto.on = false
	w.replaceProgram(nil, nil)
	w.forgetNames()
}

// replaceProgram keeps the variables.
func (w *integer) replaceProgram(lines []*basic.Line, attached []byte) {
	p := w.host.Program
	*p = basic.Program{Dialect: p.Dialect, Lines: lines}
	if len(attached) > 0 {
		p.Memory = []basic.Block{{Address: w.host.Word(himem) - len(attached), Data: attached}}
	}
	w.attached = attached
	w.host.ProgramChanged()
}

func (w *integer) forgetNames() {
	w.host.ForgetNames()
	clear(w.scalars)
}

// ProgramImage is memory from the pointer to the program up to HIMEM. The lines are taken from the program itself, where that pointer has not been moved.
func (w *integer) ProgramImage() ([]byte, bool) {
	start, end := w.host.Word(programStart), w.host.Word(himem)
	lines := w.host.Program.AppendWoz(nil)
	switch {
	case start > end, start == end && len(lines) > 0:
		return nil, false
	case start+len(lines)+len(w.attached) == end:
		return append(lines, w.host.RAM[start+len(lines):end]...), true
	}
	return bytes.Clone(w.host.RAM[start:end]), true
}

// LoadImage looks only at the pages of LOMEM and of the program's start, as DOS does.
func (w *integer) LoadImage(image []byte) bool {
	start := w.host.Word(himem) - len(image)
	if start>>8 <= w.host.Word(lomem)>>8 {
		return false
	}
	w.host.CopyOut(interp.Variables) // before the program can come down over them
	w.replaceProgram(listing.InMemory(w.host.Dialect(), image))
	return true
}

func (w *integer) RunLoaded(chain bool) error {
	if !chain {
		w.forgetNames()
	}
	w.trace.last = 0
	w.host.RunEmptyLine()
	if !w.host.Running() {
		return interp.Failed
	}
	return w.host.GoToLine(compile.Unnumbered)
}

// Integer BASIC has no ONERR.
func (w *integer) OnErrorIsSet() bool       { return false }
func (w *integer) TrapError(byte, int) bool { return false }

func (w *integer) StopAfterError(pc int) int {
	line := w.host.Code.Sites[pc].LineNumber()
	w.host.Print(fmt.Sprintf("STOPPED AT %d", line))
	w.printLastReturn()
	return line
}
