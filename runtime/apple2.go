package runtime

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/runtime/apple"
	"github.com/russet-basic/russet/runtime/vm"
)

// A timedTwo is an Apple II that puts the monitor's work on the machine's clock.
type timedTwo struct {
	*apple.Two
	vm *vm.Machine
}

// plugInTwo makes an Apple II the machine's computer.
func (m *Machine) plugInTwo() *timedTwo {
	a := &timedTwo{apple.NewTwo(m.ram, &m.paper, &m.keyboard), m.vm}
	m.computer = a
	return a
}

// charge settles for what the monitor has done.
func (a *timedTwo) charge() { a.vm.Charge(a.Spent()) }

func (a *timedTwo) Print(c byte) {
	a.Two.Print(c)
	a.charge()
}

func (a *timedTwo) Type(line *[]byte, key byte) bool {
	defer a.charge()
	return a.Two.Type(line, key)
}

// call is CALL.
func (a *timedTwo) call(address uint16) error {
	defer a.charge()
	if !a.Call(address) {
		return fmt.Errorf("CALL %d needs a 6502, which Russet does not have", int16(address))
	}
	return nil
}

// useSlot is PR# and IN#. Slot 0 is the screen and keyboard.
func (a *timedTwo) useSlot(slot byte) error {
	if slot %= 16; slot != 0 {
		return fmt.Errorf("there is no card in slot %d", slot)
	}
	return nil
}

// useTape is LOAD and SAVE.
func (a *timedTwo) useTape(*vm.Instr) error { return errors.New("there is no tape recorder") }
