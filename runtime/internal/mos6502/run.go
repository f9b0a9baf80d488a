package mos6502

// Run runs instructions until Cycles reaches a limit, and then returns true.
// It returns false if it comes to a BRK or an undocumented opcode, and leaves PC there.
func (c *CPU) Run(limit int) bool {
	for c.Cycles < limit {
		c.Cycles += 2 // the least that an instruction takes
		switch op := c.fetch(); op {
		case 0xA9: // LDA #
			c.A = c.SetNZ(c.fetch())
		case 0xA5: // LDA zero page
			c.A = c.SetNZ(c.Read(c.zeroPage()))
		case 0xA1, 0xAD, 0xB1, 0xB5, 0xB9, 0xBD: // LDA
			c.A = c.SetNZ(c.load(op))
		case 0xA2: // LDX #
			c.X = c.SetNZ(c.fetch())
		case 0xA6, 0xAE, 0xB6, 0xBE: // LDX
			c.X = c.SetNZ(c.load(op))
		case 0xA0: // LDY #
			c.Y = c.SetNZ(c.fetch())
		case 0xA4, 0xAC, 0xB4, 0xBC: // LDY
			c.Y = c.SetNZ(c.load(op))
		case 0x85: // STA zero page
			c.Write(c.zeroPage(), c.A)
		case 0x81, 0x8D, 0x91, 0x95, 0x99, 0x9D: // STA
			c.store(op, c.A)
		case 0x86, 0x8E, 0x96: // STX
			c.store(op, c.X)
		case 0x84, 0x8C, 0x94: // STY
			c.store(op, c.Y)
		case 0xAA: // TAX
			c.X = c.SetNZ(c.A)
		case 0xA8: // TAY
			c.Y = c.SetNZ(c.A)
		case 0x8A: // TXA
			c.A = c.SetNZ(c.X)
		case 0x98: // TYA
			c.A = c.SetNZ(c.Y)
		case 0xBA: // TSX
			c.X = c.SetNZ(c.S)
		case 0x9A: // TXS
			c.S = c.X

		case 0x09: // ORA #
			c.A = c.SetNZ(c.A | c.fetch())
		case 0x01, 0x05, 0x0D, 0x11, 0x15, 0x19, 0x1D: // ORA
			c.A = c.SetNZ(c.A | c.load(op))
		case 0x29: // AND #
			c.A = c.SetNZ(c.A & c.fetch())
		case 0x21, 0x25, 0x2D, 0x31, 0x35, 0x39, 0x3D: // AND
			c.A = c.SetNZ(c.A & c.load(op))
		case 0x49: // EOR #
			c.A = c.SetNZ(c.A ^ c.fetch())
		case 0x41, 0x45, 0x4D, 0x51, 0x55, 0x59, 0x5D: // EOR
			c.A = c.SetNZ(c.A ^ c.load(op))
		case 0x69: // ADC #
			c.add(c.fetch())
		case 0x61, 0x65, 0x6D, 0x71, 0x75, 0x79, 0x7D: // ADC
			c.add(c.load(op))
		case 0xE9: // SBC #
			c.subtract(c.fetch())
		case 0xE1, 0xE5, 0xED, 0xF1, 0xF5, 0xF9, 0xFD: // SBC
			c.subtract(c.load(op))
		case 0xC9: // CMP #
			c.Compare(c.A, c.fetch())
		case 0xC1, 0xC5, 0xCD, 0xD1, 0xD5, 0xD9, 0xDD: // CMP
			c.Compare(c.A, c.load(op))
		case 0xE0: // CPX #
			c.Compare(c.X, c.fetch())
		case 0xE4, 0xEC: // CPX
			c.Compare(c.X, c.load(op))
		case 0xC0: // CPY #
			c.Compare(c.Y, c.fetch())
		case 0xC4, 0xCC: // CPY
			c.Compare(c.Y, c.load(op))
		case 0x24, 0x2C: // BIT
			c.bit(c.load(op))

		case 0x06, 0x0E, 0x16, 0x1E: // ASL
			c.modify(op, (*CPU).shiftLeft)
		case 0x0A: // ASL A
			c.A = c.shiftLeft(c.A)
		case 0x26, 0x2E, 0x36, 0x3E: // ROL
			c.modify(op, (*CPU).rotateLeft)
		case 0x2A: // ROL A
			c.A = c.rotateLeft(c.A)
		case 0x46, 0x4E, 0x56, 0x5E: // LSR
			c.modify(op, (*CPU).shiftRight)
		case 0x4A: // LSR A
			c.A = c.shiftRight(c.A)
		case 0x66, 0x6E, 0x76, 0x7E: // ROR
			c.modify(op, (*CPU).rotateRight)
		case 0x6A: // ROR A
			c.A = c.rotateRight(c.A)

		case 0xE6, 0xEE, 0xF6, 0xFE: // INC
			c.modify(op, (*CPU).increment)
		case 0xE8: // INX
			c.X = c.increment(c.X)
		case 0xC8: // INY
			c.Y = c.increment(c.Y)
		case 0xC6, 0xCE, 0xD6, 0xDE: // DEC
			c.modify(op, (*CPU).decrement)
		case 0xCA: // DEX
			c.X = c.decrement(c.X)
		case 0x88: // DEY
			c.Y = c.decrement(c.Y)

		case 0x48: // PHA
			c.Push(c.A)
			c.Cycles++
		case 0x08: // PHP
			c.Push(c.P.Pushed())
			c.Cycles++
		case 0x68: // PLA
			c.A = c.SetNZ(c.Pull())
			c.Cycles += 2
		case 0x28: // PLP
			c.P = Pulled(c.Pull())
			c.Cycles += 2

		case 0x10: // BPL
			c.branch(c.P&Negative == 0)
		case 0x30: // BMI
			c.branch(c.P&Negative != 0)
		case 0x50: // BVC
			c.branch(c.P&Overflow == 0)
		case 0x70: // BVS
			c.branch(c.P&Overflow != 0)
		case 0x90: // BCC
			c.branch(c.P&Carry == 0)
		case 0xB0: // BCS
			c.branch(c.P&Carry != 0)
		case 0xD0: // BNE
			c.branch(c.P&Zero == 0)
		case 0xF0: // BEQ
			c.branch(c.P&Zero != 0)
		case 0x4C: // JMP
			c.jump(c.fetchAddress())
			c.Cycles++
		case 0x6C: // JMP (absolute)
			c.jump(c.Pointer(c.fetchAddress()))
			c.Cycles += 3
		case 0x20: // JSR
			c.PushReturn(c.PC + 2)
			c.jump(c.fetchAddress())
			c.Cycles += 4
		case 0x60: // RTS
			c.Return()
			c.Cycles += 4
		case 0x40: // RTI
			c.P = Pulled(c.Pull())
			c.PC = c.PullAddress()
			c.Cycles += 4

		case 0x18, 0x38: // CLC SEC
			c.Set(Carry, op == 0x38)
		case 0x58, 0x78: // CLI SEI
			c.Set(NoInterrupts, op == 0x78)
		case 0xD8, 0xF8: // CLD SED
			c.Set(Decimal, op == 0xF8)
		case 0xB8: // CLV
			c.Set(Overflow, false)
		case 0xEA: // NOP

		default:
			c.PC--
			c.Cycles -= 2
			return false
		}
	}
	return true
}
