package interp

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Firmware is what machine code finds in the computer besides itself.
type Firmware struct {
	ROM mos6502.ROM
	Top uint16 // where plain memory ends
	// Owner names what had code at an address on the original, such as "ROM", or is "" for plain memory.
	Owner func(address uint16) string
	// WantsBreak, if it is set, reports whether a BRK in plain memory is to be done. If not, it is a crash.
	WantsBreak func() bool
}

// ROMWhere makes an Owner for a computer that has nothing but a ROM.
func ROMWhere(isROM func(address uint16) bool) func(uint16) string {
	return func(address uint16) string {
		if isROM(address) {
			return "ROM"
		}
		return ""
	}
}

// A Call is machine code that has been called and has not returned, as plain data. The zero value is no call.
type Call struct {
	Active bool
	CPU    mos6502.State
	Return uint16 // the address at which it is back in BASIC
}

// Clone returns a copy that shares no memory with c.
func (c Call) Clone() Call {
	c.CPU = c.CPU.Clone()
	return c
}

// NewCall makes ready to call the code at the registers' PC, from the address that it is to return to.
func (h *Host) NewCall(registers mos6502.Registers, from uint16) Call {
	cpu := mos6502.CPU{RAM: h.RAM}
	cpu.Registers = registers
	cpu.PushReturn(from)
	return Call{Active: true, CPU: cpu.State, Return: from}
}

// InMachineCode reports whether the service being done has called code that has not returned.
func (h *Host) InMachineCode() bool { return h.call.Active || h.outer.Active }

// RunCode is the service of a statement that calls machine code: start makes the call, and finish takes its result.
// If the code has to wait, the service is done again and goes on with it.
func (h *Host) RunCode(start func() Call, finish func(*mos6502.Registers) error) error {
	if !h.call.Active {
		h.call = start()
	}
	err := h.Continue(&h.call, h.VM.Overdue)
	if wanted, ok := err.(StatementWanted); ok && !h.outer.Active && !h.evaluating {
		h.enterStatement(wanted)
		return nil
	}
	if err != nil {
		return err
	}
	return finish(&h.call.CPU.Registers)
}

// StatementWanted is the result of a ROM routine that does a statement and then returns.
// It is the first instruction of that statement's fragment.
type StatementWanted int

func (StatementWanted) Error() string {
	return "the ROM's statements can be called only by machine code that a statement of the program has called"
}

// An outerCall is machine code that waits for such a statement.
type outerCall struct {
	Call
	pc int // the instruction that has called it
}

// enterStatement sets the call aside, and sends the VM to the statement, which may wait as any other does.
func (h *Host) enterStatement(start StatementWanted) {
	cpu := mos6502.CPU{State: h.call.CPU, RAM: h.RAM}
	cpu.Return()
	h.outer = outerCall{Call{Active: true, CPU: cpu.State, Return: h.call.Return}, h.VM.PC() - 1}
	h.VM.Goto(int(start))
}

// backToCode is the service that follows the statement. The instruction that called the code is done again, and goes on with it.
func (h *Host) backToCode(*vm.Instr) error {
	h.call = h.outer.Call
	h.VM.Goto(h.outer.pc + 1)
	h.VM.RetryHost()
	h.outer = outerCall{}
	return nil
}

// codeSlice is the cycles that machine code runs between looks at the budget.
const codeSlice = 1000

// Continue runs a call until it returns, fails or waits, or until it is overdue. It stays active only if it waits.
func (h *Host) Continue(call *Call, overdue func() bool) error {
	p := &processor{host: h}
	p.cpu = mos6502.CPU{State: call.CPU, RAM: h.RAM, Watched: &h.VM.Watched, Bus: p}
	h.CopyOutAt(p.cpu.PC)
	err := p.run(call.Return, overdue)
	call.CPU = p.cpu.State
	call.Active = Waits(err)
	if err == nil && (h.sending || h.receiving) && !h.InMachineCode() { // the service that called a hook may go on to use variables
		h.CopyIn(Variables)
	}
	return err
}

// A processor is a 6502 that is running a call. It is the bus too, so
// that the machine's clock is right whenever a device looks at it.
type processor struct {
	host    *Host
	cpu     mos6502.CPU
	charged int // those of its cycles that are on the clock
}

func (p *processor) run(home uint16, overdue func() bool) error {
	for {
		stopped := !p.cpu.Run(codeSlice)
		p.charge()
		if stopped && p.cpu.PC == home {
			return nil
		}
		if stopped {
			if err := p.enterROM(); err != nil {
				return err
			}
		}
		if overdue() || p.host.deviceFailure != nil && !p.host.sending {
			return Paused
		}
	}
}

func (p *processor) enterROM() error {
	firmware := &p.host.Firmware
	err := p.cpu.Enter(firmware.ROM)
	p.charge()
	if crash, ok := errors.AsType[mos6502.Crash](err); ok && crash.Opcode == 0 {
		if owner := firmware.Owner(crash.Address); owner != "" {
			return fmt.Errorf("there is no %s routine at %s", owner, mos6502.Name(crash.Address))
		}
		if firmware.WantsBreak != nil && firmware.WantsBreak() {
			p.cpu.Break()
			return nil
		}
	}
	return err
}

func (p *processor) Read(address uint16) byte {
	p.chargeSoFar()
	return p.host.Read(address)
}

func (p *processor) Write(address uint16, value byte) {
	p.chargeSoFar()
	p.host.Write(address, value)
}

func (p *processor) Prepare(address uint16) { p.host.CopyOutAt(address) }

// chargeSoFar puts the processor's cycles on the machine's clock, in the middle of a slice.
func (p *processor) chargeSoFar() {
	p.host.VM.Charge(p.cpu.Cycles - p.charged)
	p.charged = p.cpu.Cycles
}

// charge does so at the end of one, and starts the count again.
func (p *processor) charge() {
	p.chargeSoFar()
	p.cpu.Cycles = 0
	p.charged = 0
}
