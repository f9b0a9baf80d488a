package engine

import (
	"fmt"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// A timedTwo is an Apple II that puts the monitor's work on the machine's clock.
type timedTwo struct {
	*apple.Two
	*firmware
	machine *Machine
	printing
}

// plugInTwo makes an Apple II the machine's computer.
func (m *Machine) plugInTwo() *timedTwo {
	two := apple.NewTwo(m.ram, &m.paper, &m.keyboard)
	two.UnhookInput()
	two.UnhookOutput()
	rom := two.Monitor(func() (string, bool) { return m.readLine(func() {}) })
	a := &timedTwo{Two: two, firmware: &firmware{rom, ramTop, aboveRAM, two.Spent}, machine: m}
	m.computer = a
	return a
}

// charge settles for what the monitor has done.
func (a *timedTwo) charge() { a.machine.vm.Charge(a.Spent()) }

func (a *timedTwo) Print(c byte) {
	a.printMasked(c, 0)
	a.charge()
}

func (a *timedTwo) Type(line *[]byte, key byte) bool {
	defer a.charge()
	return a.Two.Type(line, key)
}

// endAt says how the run ends when machine code goes to a prompt. The monitor has none of its own.
func (a *timedTwo) endAt(end service) {
	for address, name := range map[uint16]string{0xE003: "WARM", 0xFF59: "RESET", 0xFF65: "MON", 0xFF69: "MONZ"} {
		a.rom[address] = mos6502.Entry{Name: name, Do: func(*cpu) error { return end(nil) }}
	}
}

// useOutput and useInput are PR# and IN#.
func (a *timedTwo) useOutput(slot byte) error { return useSlot(slot, a.UnhookOutput) }
func (a *timedTwo) useInput(slot byte) error  { return useSlot(slot, a.UnhookInput) }

// useSlot connects slot 0, which is the screen and keyboard.
func useSlot(slot byte, connect func()) error {
	if slot %= 16; slot != 0 {
		return fmt.Errorf("there is no card in slot %d", slot)
	}
	connect()
	return nil
}
