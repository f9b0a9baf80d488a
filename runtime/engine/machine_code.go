package engine

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

type cpu = mos6502.CPU

// A firmware is what machine code finds in the computer besides itself.
type firmware struct {
	rom   mos6502.ROM
	top   uint16                    // where plain memory ends
	isROM func(address uint16) bool // where the original had code of its own
	spent func() int                // if it is set, what routines have taken besides their entries' cycles
}

// A codeCall is machine code that a BASIC has called. It is the bus too, so
// that the clock is right whenever a device looks at it.
type codeCall struct {
	*firmware
	machine *Machine
	cpu     cpu
	home    uint16 // where it returns to BASIC
	charged int    // the cycles that are on the machine's clock
}

// codeSlice is the cycles that machine code runs between looks at the budget.
const codeSlice = 1000

// newCall makes ready to call the code at the registers' PC, from the place in BASIC that it will return to.
func (m *Machine) newCall(f *firmware, registers cpu, home uint16) *codeCall {
	c := &codeCall{firmware: f, machine: m, cpu: registers, home: home}
	c.cpu.RAM, c.cpu.Top, c.cpu.Bus = m.ram, f.top, c
	c.cpu.PushReturn(home)
	return c
}

// runCode is the service of a statement that calls machine code. If the code
// has to stop for time or a key, the service is done again and goes on with it.
func (m *Machine) runCode(start func() *codeCall, finish func(*cpu) error) error {
	if m.unfinished == nil {
		c := start()
		m.unfinished = func() error {
			if err := c.run(m.vm.Overdue); err != nil || finish == nil {
				return err
			}
			return finish(&c.cpu)
		}
	}
	err := m.unfinished()
	switch {
	case errors.Is(err, apple.ErrNoKey), errors.Is(err, halt(WantsKey)):
		return halt(WantsKey)
	case errors.Is(err, apple.ErrNoLine):
		return halt(WantsLine)
	case !errors.Is(err, halt(Paused)):
		m.unfinished = nil
	}
	return err
}

// run runs until the code returns, fails, waits or is overdue.
func (c *codeCall) run(overdue func() bool) error {
	for {
		var err error
		c.cpu.Cycles, c.charged = 0, 0
		if !c.cpu.Run(codeSlice) {
			if c.cpu.PC == c.home {
				c.settle()
				return nil
			}
			err = c.enter()
		}
		if c.settle(); err != nil {
			return err
		}
		if overdue() {
			return halt(Paused)
		}
	}
}

func (c *codeCall) enter() error {
	c.settle()
	err := c.cpu.Enter(c.rom)
	if c.spent != nil {
		c.cpu.Cycles += c.spent()
	}
	if crash, ok := errors.AsType[mos6502.Crash](err); ok && crash.Opcode == 0 && c.isROM(crash.Address) {
		return fmt.Errorf("there is no ROM routine at %s", mos6502.Name(crash.Address))
	}
	return err
}

// settle puts the processor's cycles on the machine's clock.
func (c *codeCall) settle() {
	c.machine.vm.Charge(c.cpu.Cycles - c.charged)
	c.charged = c.cpu.Cycles
}

func (c *codeCall) Read(address uint16) byte {
	c.settle()
	return c.machine.computer.Read(address)
}

func (c *codeCall) Write(address uint16, value byte) {
	c.settle()
	c.machine.computer.Write(address, value)
}
