package microsoft

import (
	"errors"
	"math"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func (b *interpreter) run(in *vm.Instr) error {
	b.clearVariables()
	return b.host.GoToLine(b.host.Int(in.A))
}

func (b *interpreter) end(*vm.Instr) error {
	b.noteLine()
	return b.host.Suspend(b.host.VM.PC())
}

// endProgram ends a run that has passed its last line. CONT then ends it again.
func (b *interpreter) endProgram(*vm.Instr) error {
	if lines := b.host.Program.Lines; len(lines) > 0 {
		b.noteLineNumber(lines[len(lines)-1].Number)
	}
	b.host.SetResumePoint(b.host.VM.PC() - 1)
	return interp.Ended
}

// suspendBefore ends the run so that CONT will do the current statement again.
func (b *interpreter) suspendBefore() error {
	return b.host.Suspend(b.host.Code.StatementStart(b.host.VM.PC() - 1))
}

func (b *interpreter) stop(in *vm.Instr) error {
	b.printMessage("BREAK", b.host.Here().LineNumber())
	return b.end(in)
}

func (b *interpreter) cont(*vm.Instr) error {
	switch {
	case b.host.Here().LineNumber() != basic.Direct: // the place to continue is then the CONT itself
		return errors.New("CONT in a program goes round for ever")
	case b.host.ResumePoint() == 0:
		return vm.CannotContinue
	}
	b.host.VM.Goto(b.host.ResumePoint())
	return nil
}

// list is LIST. It prints a Return before each line, and before it finds that the next is beyond the last.
func (b *interpreter) list(in *vm.Instr) error {
	first, last := b.host.Int(in.A), b.host.Int(in.B)
	const lastLine = math.MaxUint16 // a POKE can give a line a number that cannot be typed
	if last <= 0 {
		last = lastLine
	}
	lines := slices.DeleteFunc(slices.Clone(b.host.Program.Range(first, lastLine)), (*basic.Line).Hidden)
	if beyond := slices.IndexFunc(lines, func(l *basic.Line) bool { return l.Number > last }); beyond >= 0 {
		lines = lines[:beyond+1]
	}
	err := b.host.InSteps(b.console, apple.CursorX, len(lines), func(i int, c *interp.Cursor) { // the KIM-1's never asks for the column
		c.Print("\r")
		if lines[i].Number <= last {
			b.console.listLine(c, lines[i])
		}
	})
	if err != nil {
		return err
	}
	if b.listEnds {
		return b.suspendBefore()
	}
	b.printReturn()
	return nil
}

// format is a number as PRINT shows it. It is good until the next call.
func (b *interpreter) format(r vm.Reg) ([]byte, error) {
	b.host.VM.Charge(formatCycles)
	text, fault := vm.AppendReal(b.digits[:0], b.host.VM.Reals[r].Float(), b.signPlace)
	if fault != vm.NoFault {
		return nil, fault
	}
	return text, nil
}

// function makes a service of a function that needs no argument.
func (b *interpreter) function(value func() int) interp.Service {
	return func(in *vm.Instr) error {
		b.host.VM.Reals[in.A] = vm.Number(value())
		return nil
	}
}

// operand is an argument that must lie in a range.
func (b *interpreter) operand(r vm.Reg, in vm.Range) (int, error) {
	n, fault := in.Take(b.host.VM.Reals[r])
	if fault != vm.NoFault {
		return 0, fault
	}
	return n, nil
}

// with makes a service of a statement that takes one number in a range.
func (b *interpreter) with(r vm.Range, do func(n int) error) interp.Service {
	return func(in *vm.Instr) error {
		n, err := b.operand(in.A, r)
		if err != nil {
			return err
		}
		return do(n)
	}
}

func (b *interpreter) spaces(n int) error {
	const run = "                "
	for ; n > 0; n -= len(run) {
		interp.Write(b.console, append(b.digits[:0], run[:min(n, len(run))]...))
	}
	return nil
}
