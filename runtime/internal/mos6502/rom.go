package mos6502

import (
	"fmt"
	"maps"
)

// A Routine is Go that stands in for machine code. It returns to its caller,
// unless it uses [CPU.Jump] or [CPU.Call]. After an error it has not happened, and can be tried again.
type Routine func(*CPU) error

// An Entry is an entry point of a ROM.
type Entry struct {
	Name   string
	Cycles int // what the original takes, besides any that Do charges
	Do     Routine
	Doc    string // a sentence or two for docs/rom.md, which go generate writes
}

// Entries are entry points, by their addresses.
type Entries map[uint16]Entry

// A Step names the part of a routine that comes after a [CPU.Call].
type Step string

// Steps are those parts, by their names. Each is given the text of its [Continuation].
type Steps map[Step]func(c *CPU, text string) error

// A Continuation is what a routine has left to do when the code that it has called returns.
// It is data and not a function, so that a processor can be copied while a routine waits.
type Continuation struct {
	Step Step
	Text string // such as what is still to be printed
}

// A ROM is the routines that stand in for a computer's own code.
type ROM struct {
	Entries Entries
	Steps   Steps
	// Data is what a read finds, where that is not zero. It is never run.
	Data map[uint16]byte
}

// AddData makes bytes readable from an address on.
func (r ROM) AddData(address uint16, data ...byte) {
	for i, b := range data {
		r.Data[address+uint16(i)] = b
	}
}

// Add adds entry points.
func (r ROM) Add(entries Entries) { maps.Copy(r.Entries, entries) }

// Always makes a routine of something that cannot fail.
func Always(do func(*CPU)) Routine {
	return func(c *CPU) error {
		do(c)
		return nil
	}
}

// Fail makes a routine that stops with an error.
func Fail(err error) Routine { return func(*CPU) error { return err } }

const (
	// continuationAddress is where machine code returns to Go. No routine starts in the last byte of memory.
	continuationAddress = 0xFFFF
	continuationCycles  = 10
)

// Jump makes the routine under way go on at an address.
func (c *CPU) Jump(address uint16) {
	c.PC = address
	c.jumped = true
}

// Call makes the routine under way call an address, and go on with a continuation when that returns.
func (c *CPU) Call(address uint16, then Continuation) {
	if c.continuations == nil {
		c.continuations = map[byte]Continuation{}
	}
	c.continuations[c.S] = then
	c.PushReturn(continuationAddress)
	c.Jump(address)
}

// Enter does the routine at which Run has stopped. If the ROM has none there, the error is a [Crash].
func (c *CPU) Enter(rom ROM) error {
	entry := rom.Entries[c.PC]
	if c.PC == continuationAddress {
		entry = rom.continuing(c.continuations[c.S])
	}
	if entry.Do == nil || c.RAM[c.PC] != 0 {
		return Crash{c.PC, c.RAM[c.PC]}
	}
	c.jumped = false
	if err := entry.Do(c); err != nil {
		return err
	}
	c.Cycles += entry.Cycles
	if !c.jumped {
		c.Return()
	}
	return nil
}

// Return does what RTS does.
func (c *CPU) Return() { c.PC = c.PullAddress() + 1 }

// continuing is the entry that does a continuation. It has no routine if the ROM has no such step.
func (r ROM) continuing(then Continuation) Entry {
	step := r.Steps[then.Step]
	if step == nil {
		return Entry{}
	}
	return Entry{Cycles: continuationCycles, Do: func(c *CPU) error { return step(c, then.Text) }}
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
