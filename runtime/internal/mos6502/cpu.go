// Package mos6502 is the NMOS 6502: its documented instructions, decimal mode
// and cycle counts, and a way for Go to stand in for the routines of a ROM.
//
// A ROM that is not there reads as zero, which is BRK. So the processor needs
// no list of addresses to watch: it stops at BRK, and [CPU.Enter] does whatever
// routine belongs at that address.
package mos6502

// A Bus is what lies above plain memory.
type Bus interface {
	Read(address uint16) byte
	Write(address uint16, value byte)
}

// A CPU is a processor and its connections.
type CPU struct {
	A, X, Y, S byte
	P          Status
	PC         uint16
	Cycles     int // counts up, and may be set back at any time

	RAM *[65536]byte
	Top uint16 // data from here up goes by the bus
	Bus Bus

	jumped  bool             // the routine under way has chosen where to go on
	sequels map[byte]Routine // what follows each Call, by its stack pointer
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
func (c *CPU) Set(flags Status, on bool) {
	if c.P &^= flags; on {
		c.P |= flags
	}
}

// Test sets Zero and Negative from a value, and returns it.
func (c *CPU) Test(b byte) byte {
	c.P = c.P&^(Zero|Negative) | Status(b)&Negative
	if b == 0 {
		c.P |= Zero
	}
	return b
}

// Pushed is the flags as PHP leaves them on the stack.
func (s Status) Pushed() byte { return byte(s | pushedOnly) }

// Pulled is the flags that PLP takes from a byte.
func Pulled(b byte) Status { return Status(b) &^ pushedOnly }

// Read returns the byte at an address.
func (c *CPU) Read(address uint16) byte {
	if address < c.Top {
		return c.RAM[address]
	}
	return c.Bus.Read(address)
}

// Write sets the byte at an address.
func (c *CPU) Write(address uint16, value byte) {
	if address < c.Top {
		c.RAM[address] = value
	} else {
		c.Bus.Write(address, value)
	}
}

// Pointer is the address held at an address. As on the chip, its second byte comes from the same page.
func (c *CPU) Pointer(at uint16) uint16 {
	return uint16(c.RAM[at]) | uint16(c.RAM[at&0xFF00|(at+1)&0xFF])<<8
}

const stackPage = 0x100

func (c *CPU) push(b byte) {
	c.RAM[stackPage|uint16(c.S)] = b
	c.S--
}

func (c *CPU) pull() byte {
	c.S++
	return c.RAM[stackPage|uint16(c.S)]
}

// PushReturn leaves on the stack what makes RTS go to an address.
func (c *CPU) PushReturn(address uint16) {
	c.push(byte((address - 1) >> 8))
	c.push(byte(address - 1))
}

func (c *CPU) pullAddress() uint16 { return uint16(c.pull()) | uint16(c.pull())<<8 }
