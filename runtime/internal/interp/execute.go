package interp

import (
	"errors"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The reasons for which an instruction has a trap.
const (
	mentionTrap vm.Trap = 1 << iota
	delayTrap
	changedTrap
	BreakpointTrap
)

// execute runs code until it stops.
func (h *Host) execute() Stop {
	for {
		h.followMemory()
		if h.behind() {
			return Paused
		}
		var err error
		stop := h.VM.Run()
		switch {
		case stop != vm.Trapped:
		case h.mustRelocate(h.VM.PC()):
			err = h.relocate()
		case h.debugger.Holds(h.VM.PC()):
			return Held
		default:
			stop, err = h.stepTrapped()
		}
		why, stopped := h.follow(stop, err)
		if stopped {
			return why
		}
	}
}

// follow does what the VM has stopped for, or deals with an error from before that. It reports whether that stops the run.
func (h *Host) follow(stop vm.Stop, err error) (why Stop, stopped bool) {
	pc := h.VM.PC()
	switch stop {
	case vm.Spent:
		return Paused, true
	case vm.Failed:
		err = h.VM.Fault
	case vm.Hosted:
		pc--
		err = h.serve(pc)
	}
	if h.deviceFailure != nil {
		err = h.withDeviceFailure(err)
	}
	if err == nil {
		return Paused, false
	}
	return h.raise(err, pc)
}

// stepTrapped does what must come before the instruction at PC, and then the instruction.
func (h *Host) stepTrapped() (vm.Stop, error) {
	pc := h.VM.PC()
	if err := h.createMentioned(pc); err != nil {
		return vm.Ready, err
	}
	h.noteDelay(pc)
	if h.tracing && pc != h.retrying {
		h.family.(Tracer).Trace(pc)
	}
	h.retrying = 0
	return h.VM.Step(), nil
}

// serve does the service that the instruction at pc has called.
func (h *Host) serve(pc int) error {
	in := &h.VM.Code[pc]
	return h.linked[in.N](in)
}

// raise deals with whatever the instruction at pc returned instead of going on.
// It reports whether that stops the run: an error that the family catches does not.
func (h *Host) raise(err error, pc int) (stop Stop, stopped bool) {
	if Waits(err) {
		h.VM.RetryHost()
		h.retrying = h.VM.PC()
		return err.(Stop), true
	}
	pc = h.leaveStatement(pc)
	if transfer, ok := err.(Transfer); ok {
		h.forgetProgress()
		h.unsent = nil
		h.interruption = Call{}
		err = transfer(pc)
		if err == nil {
			return Paused, false
		}
		return h.raise(err, 0)
	}
	switch err {
	case Ended:
		h.running = false
		h.arrival = AfterCommand
		return Ended, true
	case Failed:
		return Failed, true
	}
	h.forgetProgress()
	at := h.blame(err, pc)
	catcher, catches := h.family.(Catcher)
	fault, isFault := errors.AsType[vm.Fault](err)
	if catches && isFault && h.running && !h.aside.active && catcher.Catch(fault, pc, at) {
		return Paused, false
	}
	h.fail(err, at)
	return Failed, true
}

// leaveStatement gives up the statement of the instruction at pc, with any machine code that it has called, and
// returns the instruction that answers for it. What it has written to memory counts, but not where it has left the text pointer.
func (h *Host) leaveStatement(pc int) int {
	if h.outer.Active {
		pc = h.outer.pc
	}
	h.call = Call{}
	h.outer = outerCall{}
	h.target = Place{}
	h.discard(TextPointer)
	h.followMemory()
	return pc
}

// SetTracing has the family's Trace called before every instruction, or before none. It costs nothing while it is off.
func (h *Host) SetTracing(on bool) {
	h.tracing = on
	h.updateTrapAll()
}

func (h *Host) updateTrapAll() {
	h.VM.TrapAll = h.tracing || h.singleStep || h.relocating || h.aside.active
}

// Here is the site of the service being done.
func (h *Host) Here() compile.Site { return h.Code.Sites[h.VM.PC()-1] }

// Suspend ends the run at the service being done, so that it can be continued at an instruction. The service returns its result.
func (h *Host) Suspend(resume int) error {
	h.suspend(h.VM.PC()-1, resume)
	return Ended
}

// suspend stops the run so that it can be continued at resume, and returns the number of the line at pc.
// A direct line cannot be continued, and leaves the program's place as it was.
func (h *Host) suspend(pc, resume int) (line int) {
	line = h.Code.Sites[pc].LineNumber()
	if line != basic.Direct {
		h.resume = resume
	}
	h.running = false
	h.arrival = AfterError
	return line
}

// ResumePoint is the instruction at which a stopped program can be continued, or 0.
func (h *Host) ResumePoint() int { return h.resume }

// SetResumePoint sets that instruction.
func (h *Host) SetResumePoint(pc int) { h.resume = pc }

// GoToLine continues at a line, or at the first if the number is compile.Unnumbered.
func (h *Host) GoToLine(line int) error {
	pc, found := h.VM.LineStart(line)
	switch {
	case line == compile.Unnumbered:
		pc = h.Code.Start(0)
	case !found:
		return vm.NoLine
	}
	h.VM.Goto(pc)
	return nil
}
