package mos6502

import "fmt"

// A Routine is Go that stands in for machine code. It returns to its caller,
// unless it uses [CPU.Jump] or [CPU.Call]. After an error it has not happened, and can be tried again.
type Routine func(*CPU) error

// An Entry is an entry point of a ROM.
type Entry struct {
	Name   string
	Cycles int // what the original takes, besides any that Do charges
	Do     Routine
}

// A ROM is entry points, by their addresses.
type ROM map[uint16]Entry

// Always makes a routine of something that cannot fail.
func Always(do func(*CPU)) Routine {
	return func(c *CPU) error {
		do(c)
		return nil
	}
}

// Fail makes a routine that stops with an error.
func Fail(err error) Routine { return func(*CPU) error { return err } }

// sequelAddress is where machine code returns to Go. No routine starts in the last byte of memory.
const sequelAddress = 0xFFFF

// Jump makes the routine under way go on at an address.
func (c *CPU) Jump(address uint16) { c.PC, c.jumped = address, true }

// Call makes the routine under way call an address, and go on with another routine when that returns.
func (c *CPU) Call(address uint16, then Routine) {
	if c.sequels == nil {
		c.sequels = map[byte]Routine{}
	}
	c.sequels[c.S] = then
	c.PushReturn(sequelAddress)
	c.Jump(address)
}

// Enter does the routine at which Run has stopped. If the ROM has none there, the error is a [Crash].
func (c *CPU) Enter(rom ROM) error {
	entry := rom[c.PC]
	if c.PC == sequelAddress {
		entry = Entry{Cycles: 10, Do: c.sequels[c.S]}
	}
	if entry.Do == nil || c.RAM[c.PC] != 0 {
		return Crash{c.PC, c.RAM[c.PC]}
	}
	c.jumped = false
	if err := entry.Do(c); err != nil {
		return err
	}
	if c.Cycles += entry.Cycles; !c.jumped {
		c.PC = c.pullAddress() + 1
	}
	return nil
}

// A Crash is an opcode that cannot be run.
type Crash struct {
	Address uint16
	Opcode  byte
}

func (c Crash) Error() string {
	if c.Opcode == 0 {
		return "machine code reached a BRK at " + Name(c.Address)
	}
	return fmt.Sprintf("machine code reached the undocumented opcode $%02X at %s", c.Opcode, Name(c.Address))
}

// Name is an address in hexadecimal, and as CALL takes it.
func Name(address uint16) string { return fmt.Sprintf("$%04X (%d)", address, int16(address)) }
