// Package mos6502 is the NMOS 6502: its documented instructions, decimal mode
// and cycle counts, and a way for Go to stand in for the routines of a ROM.
//
// A ROM that is not there reads as zero, which is BRK. So the processor needs
// no list of addresses to watch: it stops at BRK, and [CPU.Enter] does whatever
// routine belongs at that address.
package mos6502

import "maps"

// A Bus is what lies at the addresses that are not plain memory.
type Bus interface {
	Read(address uint16) byte
	Write(address uint16, value byte)
	// Touch is an access that the processor makes in passing, which moves no data.
	Touch(address uint16)
	// Prepare brings memory up to date around an address, where code is about to run.
	Prepare(address uint16)
}

// Registers are the processor's registers.
type Registers struct {
	A, X, Y, S byte
	P          Status
	PC         uint16
}

// State is all that a processor needs to go on from where it stopped, as plain data.
type State struct {
	Registers
	continuations map[byte]Continuation // what follows each Call, by its stack pointer
}

// Clone returns a copy that shares no memory with s.
func (s State) Clone() State {
	s.continuations = maps.Clone(s.continuations)
	return s
}

// A CPU is a processor and its connections.
type CPU struct {
	State
	Cycles int // counts up, and may be set back at any time

	RAM     *[65536]byte
	Watched *[65536]uint8 // data goes by the bus wherever this is not zero
	Bus     Bus

	jumped bool // the routine under way has chosen where to go on
}

// A Status is a set of flags.
type Status byte

// The flags.
const (
	Carry Status = 1 << iota
	Zero
	NoInterrupts
	Decimal
	_
	_
	Overflow
	Negative

	pushedOnly Status = 0x30 // not flags, but set in the copy that PHP pushes
)

// Set turns flags on or off.
func (c *Registers) Set(flags Status, on bool) {
	c.P = c.P&^flags | flags.when(on)
}

// when is the flags, or none. It compiles to no branch: one that depends on data would often be mispredicted.
func (s Status) when(on bool) Status {
	var bit Status
	if on {
		bit = 1
	}
	return s * bit
}

// SetNZ sets Zero and Negative from a value, and returns it.
func (c *Registers) SetNZ(b byte) byte {
	c.P = c.P&^(Zero|Negative) | Status(b)&Negative | Zero.when(b == 0)
	return b
}

// Pushed is the flags as PHP leaves them on the stack.
func (s Status) Pushed() byte { return byte(s | pushedOnly) }

// Pulled is the flags that PLP takes from a byte.
func Pulled(b byte) Status { return Status(b) &^ pushedOnly }

// Read returns the byte at an address.
func (c *CPU) Read(address uint16) byte {
	if c.Watched[address] == 0 {
		return c.RAM[address]
	}
	return c.Bus.Read(address)
}

// Write sets the byte at an address.
func (c *CPU) Write(address uint16, value byte) {
	if c.Watched[address] == 0 {
		c.RAM[address] = value
	} else {
		c.Bus.Write(address, value)
	}
}

// Pointer is the address held at an address. As on the chip, its second byte comes from the same page.
func (c *CPU) Pointer(at uint16) uint16 {
	return uint16(c.Read(at)) | uint16(c.Read(at&0xFF00|(at+1)&0xFF))<<8
}

// ReadWord reads two bytes, the low one first.
func (c *CPU) ReadWord(at uint16) uint16 { return uint16(c.Read(at)) | uint16(c.Read(at+1))<<8 }

// WriteWord writes two bytes, the low one first.
func (c *CPU) WriteWord(at, value uint16) {
	c.Write(at, byte(value))
	c.Write(at+1, byte(value>>8))
}

const stackPage = 0x100

// Push pushes a byte, as PHA does.
func (c *CPU) Push(b byte) {
	c.RAM[stackPage|uint16(c.S)] = b
	c.S--
}

// Pull pulls a byte, as PLA does.
func (c *CPU) Pull() byte {
	c.S++
	return c.RAM[stackPage|uint16(c.S)]
}

// PushReturn leaves on the stack what makes RTS go to an address.
func (c *CPU) PushReturn(address uint16) {
	c.Push(byte((address - 1) >> 8))
	c.Push(byte(address - 1))
}

// PullAddress pulls two bytes. After a JSR they are one less than the address to return to.
func (c *CPU) PullAddress() uint16 { return uint16(c.Pull()) | uint16(c.Pull())<<8 }
