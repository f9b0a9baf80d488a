package apple

import (
	"errors"

	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The hooks: the addresses that COUT and RDKEY jump to.
const (
	OutputHook = 54 // CSW
	InputHook  = 56 // KSW
)

// UnhookInput connects the keyboard, as IN#0 does.
func (a *Two) UnhookInput() { a.setWord(InputHook, KeyIn) }

// UnhookOutput connects the screen, as PR#0 does.
func (a *Two) UnhookOutput() { a.setWord(OutputHook, Cout1) }

func (a *Two) jumpToOutputHook(c *cpu) error {
	if a.disksAheadOfHooks() {
		return a.disks.OutputRoutine(c)
	}
	c.Jump(c.Pointer(OutputHook))
	return nil
}

func (a *Two) jumpToInputHook(c *cpu) error {
	if a.disksAheadOfHooks() {
		return a.disks.InputRoutine(c)
	}
	c.Jump(c.Pointer(InputHook))
	return nil
}

// hookState is the machine code that the hooks have called.
type hookState struct {
	output, input hookCall
}

type hookCall struct {
	interp.Call
	started int64
}

func (s hookState) clone() hookState {
	s.output.Call = s.output.Clone()
	s.input.Call = s.input.Clone()
	return s
}

const (
	afterHook = 0xDB67
	// Where the hooks' stacks start, out of the way of BASIC's own calls and of each other.
	outputStack, inputStack = 0x30, 0x18

	// A hook is run past the end of a budget for this long, so that the cursor
	// is where it should be when the next character is printed.
	hookGrace = interp.CyclesPerSecond / 20
	// But a statement that prints many characters may overrun its budget by only this much.
	hookOverrun = interp.CyclesPerSecond
	// An output hook that runs for this long, and is not looking for a key, is taken never to return.
	hookLimit = 10 * interp.CyclesPerSecond
)

// Cout prints a character through the output hook. It may wait or fail, as an interp.Device's Out does.
func (a *Two) Cout(c byte) error {
	call := &a.hooks.output
	if !call.Active {
		if a.word(OutputHook) == Cout1 {
			a.showCode(c)
			return nil
		}
		a.startHook(call, mos6502.Registers{PC: Cout, A: c, S: outputStack})
	}
	err := a.runHook(call)
	stuck := err == interp.Paused && a.host.VM.Clock()-call.started > hookLimit && !a.host.PolledLately()
	if stuck || err == interp.Ended {
		err = errors.New("the output hook at 54 and 55 did not return")
	}
	if err != nil && !interp.Waits(err) {
		*call = hookCall{}
	}
	if a.isBroken(err) {
		a.UnhookOutput() // or there would be no prompt to come back to
	}
	return err
}

// RdKey takes a key through the input hook, likewise.
func (a *Two) RdKey() (byte, error) {
	call := &a.hooks.input
	if !call.Active {
		if a.word(InputHook) == KeyIn {
			return a.readKeyboard()
		}
		a.startHook(call, mos6502.Registers{PC: RdKey, S: inputStack})
	}
	err := a.runHook(call)
	if err == interp.Ended {
		err = errors.New("the input hook at 56 and 57 did not return")
	}
	if a.isBroken(err) {
		a.UnhookInput() // or nothing could be typed at the prompt
	}
	return call.CPU.A & 0x7F, err
}

// isBroken reports whether a hook's result means that it cannot be used again.
// While a program runs, a hook may end that or raise one of BASIC's errors. At the prompt it would do so for ever.
func (a *Two) isBroken(result error) bool {
	_, isTransfer := result.(interp.Transfer)
	_, isFault := result.(vm.Fault)
	leavesProgram := a.host.Running() && (isTransfer || isFault)
	return result != nil && !interp.Waits(result) && !leavesProgram
}

func (a *Two) readKeyboard() (byte, error) {
	key, err := interp.Terminal{Host: a.host}.In()
	if err == nil {
		a.latch = key
	}
	return key, err
}

// CancelHooks gives up any hook that is waiting, and any shape that is half drawn.
func (a *Two) CancelHooks() {
	a.hooks = hookState{}
	a.restOfShape = 0
}

func (a *Two) startHook(call *hookCall, registers mos6502.Registers) {
	h := a.host
	*call = hookCall{h.NewCall(registers, afterHook), h.VM.Clock()}
}

func (a *Two) runHook(call *hookCall) error {
	m := a.host.VM
	err := a.host.Continue(&call.Call, func() bool {
		ran := m.Clock() - call.started
		return ran > hookGrace && m.Overdue() || m.Clock()-hookOverrun > m.Deadline()
	})
	if err == interp.Ended && a.host.Running() { // the rest of the statement is to print nothing
		return interp.Transfer(func(int) error { return interp.Ended })
	}
	return err
}
