package interp

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file is what an operating system needs, beyond being a [Device].

// A System sees each line that is typed at the prompt before BASIC does.
type System interface {
	// Enter reports whether it has taken the line.
	Enter(text string) (taken bool)
}

// ConnectSystem gives the machine an operating system.
func (h *Host) ConnectSystem(s System) { h.system = s }

// A Transfer is an error with which a device or a routine takes control from the statement under way.
// The rest of that statement prints nothing. When it has been left the transfer is called, with the instruction that was running.
// Its result is nil to go on from wherever it has sent the VM, or else is like a service's.
type Transfer func(pc int) error

func (Transfer) Error() string { return "that cannot be done in the middle of an expression" }

// FailDevice stops the program with an error when the service under way is done.
func (h *Host) FailDevice(err error) {
	if h.deviceFailure == nil {
		h.deviceFailure = err
	}
}

// Abort ends the run with an error that has been reported already. A transfer returns its result.
func (h *Host) Abort(e Error) error {
	h.running = false
	h.arrival = AfterError
	h.err = e
	return Failed
}

// Interrupt has machine code called before the run goes on.
func (h *Host) Interrupt(call Call) { h.interruption = call }

// continueInterruption runs that code, if there is any, and returns nil when it is done.
func (h *Host) continueInterruption() error {
	if !h.interruption.Active {
		return nil
	}
	return h.withDeviceFailure(h.Continue(&h.interruption, h.VM.Overdue))
}

// RunEmptyLine starts a direct line that does nothing, for a system to work under.
func (h *Host) RunEmptyLine() { h.RunDirect(h.Dialect().Parse("")) }

// InProgram reports whether a numbered line is running.
func (h *Host) InProgram() bool { return h.running && h.Code.InProgram(h.VM.PC()) }

// PromptLine is what has been typed of a line, if the prompt is asking for one.
func (h *Host) PromptLine() (text string, ok bool) {
	if h.running || !h.typing.asking {
		return "", false
	}
	return string(h.typing.line), true
}

// Prepare makes the machine ready for a run that is not typed: it gives up any wait, and ends the line on the screen.
func (it *Interpreter) Prepare() {
	it.cancelWaits()
	if it.Computer.Display(0).X > 0 {
		it.Print("\r")
	}
	it.deviceFailure = nil
	it.outcome = Paused
}

// ChangeDialect makes the machine ready for another BASIC, which needs [Interpreter.Boot]. The computer, its memory and the clock go on.
func (it *Interpreter) ChangeDialect(d *basic.Dialect) {
	old := it.VM
	it.VM = vm.New(it.RAM, vm.Stack{})
	it.VM.Bus = it.Host
	it.VM.Charge(int(old.Clock()))
	it.VM.SetDeadline(old.Deadline())
	it.Program = &basic.Program{Dialect: d}
	it.linked = nil
	it.state = state{arrival: AfterCommand, singleStep: it.singleStep, autoSpeed: it.autoSpeed}
	it.autoSpeed.delays = nil
	it.updateTrapAll()
}
