package interp

import (
	"errors"
	"fmt"
	"math"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// mostLookSteps bounds a look, since functions that call each other can take very long with no loop.
const mostLookSteps = 100_000

// Look works out the first item of a PRINT and leaves the run as it was: it creates no variable, takes no time,
// and refuses a function that has an effect. The code is kept as a fragment, so a second look costs only its instructions.
func (h *Host) Look(l *basic.Line) (compile.Value, error) {
	resume := h.VM.PC()
	if h.running && h.Code.InTempUnit(resume) {
		return compile.Value{}, errors.New("the program is in the middle of a reply")
	}
	if h.Code.InTempUnit(resume) {
		resume = 0
	}
	clock := h.VM.Clock()
	code, err := h.codeToLookAt(l)
	if err != nil {
		return compile.Value{}, err
	}
	fault := h.VM.Fault
	stackUsed := h.VM.Used()
	inFunction := h.VM.Caller(resume) != resume

	h.VM.Goto(code.Start)
	for steps := 0; err == nil && h.VM.PC() != code.End; steps++ {
		switch {
		case steps > mostLookSteps:
			err = errors.New("that takes too long")
		case inFunction && h.VM.Code[h.VM.PC()].Op == vm.Invoke: // it would overwrite the temporaries of the call under way
			err = errors.New("the program is in the middle of a function")
		default:
			err = h.lookStep()
		}
	}

	h.VM.UnwindFunctions(stackUsed)
	h.VM.Goto(resume)
	h.followMemory() // what a PEEK has had copied out would soon be behind
	h.VM.Charge(int(clock - h.VM.Clock()))
	h.VM.Fault = fault
	return code.Value, err
}

func (h *Host) codeToLookAt(l *basic.Line) (compile.Fragment, error) {
	source := compile.Source{Use: compile.OneValue, Number: basic.Direct, Stored: l.Text} // no text in memory has address 0
	if f, ok := h.Code.Fragment(source); ok {
		return f, nil
	}
	f, err := h.Code.CompileFragment(source, l)
	h.link(f.Start)
	return f, err
}

// lookStep does the instruction at PC, unless that would have an effect.
func (h *Host) lookStep() error {
	in := &h.VM.Code[h.VM.PC()]
	if in.Op == vm.Random {
		return hasEffect("RND")
	}
	switch stop := h.VM.Step(); {
	case stop == vm.Failed:
		return h.VM.Fault
	case stop != vm.Hosted:
		return nil
	case in.Op == vm.LoadF: // of an array that has yet to be made
		h.VM.Reals[in.A] = 0
		return nil
	case in.Op == vm.LoadText:
		h.VM.Texts[in.A] = 0
		return nil
	}
	switch name := h.Code.Services[in.N]; name {
	case "PEEK":
		if Area(h.VM.Watched[h.peeked(in)])&devices != 0 {
			return hasEffect("a PEEK above the RAM")
		}
	case "ASC", "SCRN", "POS", "SIZE", "HIMEM", "LOMEM", "COLOR":
	case "PDL", "FRE", "USR":
		return hasEffect(string(name))
	default: // RND, or a step of it
		return hasEffect("RND")
	}
	return h.linked[in.N](in)
}

// peeked is the address that a PEEK reads.
func (h *Host) peeked(in *vm.Instr) uint16 {
	if h.VM.Real {
		return uint16(int64(math.Floor(h.VM.Reals[in.B].Float())))
	}
	return uint16(h.VM.Ints[in.B])
}

func hasEffect(what string) error { return fmt.Errorf("%s would change the run", what) }
