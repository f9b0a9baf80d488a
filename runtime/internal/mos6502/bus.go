package mos6502

// The processor uses the bus in every cycle, so some instructions reach an address more than once.
// Only a device can tell, so those accesses are made only by instructions whose operand is watched.
// Each function here starts with Cycles at the first true access of the operand.

func (c *CPU) loadFromBus(opcode byte, address uint16) byte {
	if early, indexed := c.beforeCarry(opcode, address); indexed && early != address {
		c.touchEarlier(early)
	}
	return c.Bus.Read(address)
}

func (c *CPU) storeOnBus(opcode byte, address uint16, value byte) {
	if early, indexed := c.beforeCarry(opcode, address); indexed {
		c.touchEarlier(early)
	}
	c.Bus.Write(address, value)
}

// modifyOnBus reads a byte, writes it back as it was, and then writes it changed.
func (c *CPU) modifyOnBus(opcode byte, address uint16, change func(*CPU, byte) byte) {
	if early, indexed := c.beforeCarry(opcode, address); indexed {
		c.touchEarlier(early)
	}
	value := c.Bus.Read(address)
	c.Cycles++
	c.Bus.Touch(address)
	c.Cycles++
	c.Bus.Write(address, change(c, value))
}

// beforeCarry is the address that an indexed instruction reads first: the index has been added, but has not carried into the page.
func (c *CPU) beforeCarry(opcode byte, address uint16) (early uint16, indexed bool) {
	var index byte
	switch opcode & 0x1F {
	case 0x1C, 0x1D, 0x1E: // absolute,X
		index = c.indexRegister(opcode)
	case 0x11, 0x19: // (zero page),Y and absolute,Y
		index = c.Y
	default:
		return 0, false
	}
	base := address - uint16(index)
	return base&0xFF00 | address&0xFF, true
}

// touchEarlier touches an address in the cycle before this one.
func (c *CPU) touchEarlier(address uint16) {
	c.Cycles--
	c.Bus.Touch(address)
	c.Cycles++
}
