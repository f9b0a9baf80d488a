package mos6502

// fetch reads the next byte of the instruction.
func (c *CPU) fetch() byte {
	c.PC++
	return c.RAM[c.PC-1]
}

func (c *CPU) fetchAddress() uint16 { return uint16(c.fetch()) | uint16(c.fetch())<<8 }

// jump goes to an address. Instructions are fetched straight from memory, so the bus is told of a watched one first.
func (c *CPU) jump(address uint16) {
	c.PC = address
	if c.Watched[address] != 0 {
		c.Bus.Prepare(address)
	}
}

// address finds an instruction's operand, and charges for that. The low five bits of the opcode give the mode.
func (c *CPU) address(opcode byte, writing bool) uint16 {
	switch opcode & 0x1F {
	case 0x04, 0x05, 0x06: // zero page
		return c.zeroPage()
	case 0x14, 0x15, 0x16: // zero page,X
		c.Cycles += 2
		return uint16(c.fetch() + c.indexRegister(opcode))
	case 0x0C, 0x0D, 0x0E: // absolute
		c.Cycles += 2
		return c.fetchAddress()
	case 0x1C, 0x1D, 0x1E: // absolute,X
		c.Cycles += 2
		return c.indexed(c.fetchAddress(), c.indexRegister(opcode), writing)
	case 0x19: // absolute,Y
		c.Cycles += 2
		return c.indexed(c.fetchAddress(), c.Y, writing)
	case 0x01: // (zero page,X)
		c.Cycles += 4
		return c.Pointer(uint16(c.fetch() + c.X))
	case 0x11: // (zero page),Y
		c.Cycles += 3
		at := c.fetch()
		low, high := c.Read(uint16(at)), c.Read(uint16(at+1)) // Pointer, without the call
		return c.indexed(uint16(low)|uint16(high)<<8, c.Y, writing)
	}
	panic("mos6502: the opcode has no operand in memory")
}

// zeroPage is address, for the commonest mode. The commonest instructions use it directly, which saves two calls.
func (c *CPU) zeroPage() uint16 {
	c.Cycles++
	return uint16(c.fetch())
}

// indexRegister is X, except for the instructions that load and store X itself.
func (c *CPU) indexRegister(opcode byte) byte {
	if opcode&0xC3 == 0x82 {
		return c.Y
	}
	return c.X
}

// indexed adds an index to an address. Crossing a page takes a cycle, and a write takes that cycle in any case.
func (c *CPU) indexed(base uint16, index byte, writing bool) uint16 {
	address := base + uint16(index)
	if writing || address>>8 != base>>8 {
		c.Cycles++
	}
	return address
}

func (c *CPU) load(opcode byte) byte {
	address := c.address(opcode, false)
	if c.Watched[address] == 0 {
		return c.RAM[address]
	}
	return c.loadFromBus(opcode, address)
}

func (c *CPU) store(opcode, value byte) {
	address := c.address(opcode, true)
	if c.Watched[address] == 0 {
		c.RAM[address] = value
	} else {
		c.storeOnBus(opcode, address, value)
	}
}

// modify changes a byte of memory in place.
func (c *CPU) modify(opcode byte, change func(*CPU, byte) byte) {
	address := c.address(opcode, true)
	if c.Watched[address] == 0 {
		c.Cycles += 2
		c.RAM[address] = change(c, c.RAM[address])
	} else {
		c.modifyOnBus(opcode, address, change)
	}
}

// branch does one of the eight branches.
func (c *CPU) branch(taken bool) {
	distance := int8(c.fetch())
	if !taken {
		return
	}
	to := c.PC + uint16(distance)
	c.Cycles++
	if to>>8 != c.PC>>8 {
		c.Cycles++
	}
	c.PC = to
}
