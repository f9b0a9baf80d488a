package interp

import (
	"errors"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// evaluationCycles is the budget of an evaluation, which has one of its own.
const evaluationCycles = 4 * CyclesPerSecond

// Evaluate does an assignment, or works out the first item of a PRINT, and comes back to where the program was.
func (h *Host) Evaluate(l *basic.Line) (compile.Value, error) {
	if h.evaluating {
		return compile.Value{}, vm.TooComplex
	}
	if h.Code.InTempUnit(h.VM.PC()) {
		h.VM.Goto(0)
	}
	code, err := h.Code.CompileEvaluation(l)
	if err != nil {
		return code.Value, err
	}
	h.link(code.Start)
	return code.Value, h.RunEvaluation(code)
}

// RunEvaluation runs such code, in the middle of whatever else is under way.
func (h *Host) RunEvaluation(code compile.Evaluation) error {
	if h.evaluating {
		return vm.TooComplex
	}
	resume := h.VM.PC()
	stackUsed := h.VM.Used()
	call := h.call

	h.evaluating = true
	h.call = Call{}
	h.VM.Goto(code.Start)
	err := h.stepTo(code.End)
	h.evaluating = false

	h.call = call
	h.VM.UnwindFunctions(stackUsed)
	h.VM.Goto(resume)
	return err
}

// stepTo runs code that has no loops, until it reaches an instruction.
func (h *Host) stepTo(end int) error {
	defer h.VM.SetDeadline(h.VM.Deadline())
	h.VM.SetDeadline(h.VM.Clock() + evaluationCycles)
	h.CopyIn(Text | Variables)
	for h.VM.PC() != end {
		if err := h.createMentioned(h.VM.PC()); err != nil {
			return err
		}
		switch stop := h.VM.Step(); {
		case stop == vm.Failed:
			return h.VM.Fault
		case h.VM.Overdue():
			return errors.New("that takes too long")
		case stop == vm.Hosted:
			err := h.serve(h.VM.PC() - 1)
			h.CopyIn(Text | Variables)
			if Waits(err) || err == Ended {
				return errors.New("that cannot be done while the program is stopped")
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
