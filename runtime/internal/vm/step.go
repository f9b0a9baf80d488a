package vm

// Step does the instruction at PC, trap or no trap. It is the definition of each opcode.
func (m *Machine) Step() Stop {
	in := &m.Code[m.pc]
	r := &m.Ints
	if in.Need > 0 && m.Used()+int(in.Need) > int(m.Stack.Room) {
		return m.advance(NoMemory)
	}
	if in.Op >= firstReal {
		return m.stepReal(in)
	}
	fault := NoFault
	switch in.Op {
	case Nop:
	case Raise:
		fault = Fault(in.N)
	case Host:
		m.pc++
		return Hosted

	case Jump:
		return m.jump(in.N, in.TakenCost)
	case JumpIf:
		if in.Relation.holds(int(r[in.A])) {
			return m.jump(in.N, in.TakenCost)
		}
	case Goto:
		return m.jumpToLine(r[in.A])
	case Gosub, GosubLine:
		return m.gosub(in)
	case Return:
		return m.doReturn()
	case Pop:
		_, fault = m.popReturn()
	case For, ForUnique, ForReserved:
		return m.openLoop(in)
	case Next, NextWrap:
		return m.next(in)
	case Reserve:
		if m.stackFull() {
			fault = NoMemory
		}
	case Call, CallLine:
		return m.call(in)
	case Leave:
		m.dropCall()
		return m.doReturn()

	case Load, Locate:
		fault = m.stepElement(in)
	case Store:
		r[r[in.A]&cellMask] = r[in.B]
	case Peek, Poke, Deposit:
		if !m.accessRAM(in) {
			m.pc++
			return Hosted
		}

	case Length, CompareText, From, Upto, Seek, Paste:
		fault = m.stepText(in)
	default:
		if in.Op == Pow {
			m.Charge(powerCycles(r[in.B], r[in.C]))
		}
		var result int32
		result, fault = arithmetic(in, r[in.B], r[in.C])
		if fault == NoFault {
			r[in.A] = result
		}
	}
	return m.advance(fault)
}

// advance falls through, unless there is a fault.
func (m *Machine) advance(fault Fault) Stop {
	if fault != NoFault {
		m.Fault = fault
		return Failed
	}
	m.pc++
	return Ready
}

// jump leaves the current instruction for another.
func (m *Machine) jump(pc, takenCost int32) Stop {
	m.Charge(int(m.Code[m.pc].Cost + takenCost))
	m.Goto(int(pc))
	return Ready
}

// jumpToLine jumps to the line with a number. It takes that as unsigned, for the dialect whose lines go up to 65535.
func (m *Machine) jumpToLine(number int32) Stop {
	line := uint16(number)
	if int(line) >= len(m.lines) || m.lines[line].PC == 0 {
		return m.advance(NoLine)
	}
	return m.jump(m.lines[line].PC, m.lines[line].TakenCost)
}

// ramStart is the end of page zero, where Deposit's BASIC kept its own state.
const ramStart = 0x100

func (m *Machine) isRAM(address uint16) bool { return m.Watched[address] == 0 }

// accessRAM does a Peek, Poke or Deposit of plain RAM. It returns false for one that the host must do.
func (m *Machine) accessRAM(in *Instr) bool {
	r := &m.Ints
	switch {
	case in.Op == Peek && m.isRAM(uint16(r[in.B])):
		r[in.A] = int32(m.RAM[uint16(r[in.B])])
	case in.Op == Poke && m.isRAM(uint16(r[in.A])) && isByte(r[in.B]):
		m.RAM[uint16(r[in.A])] = byte(r[in.B])
	case in.Op == Deposit && r[in.B] >= ramStart:
		m.RAM[uint16(r[in.B])] = byte(r[in.C])
		r[in.A] = LowBytes(r[in.B], r[in.C])
	default:
		return false
	}
	return true
}

// LowBytes is the number whose two bytes are the low bytes of high and low.
func LowBytes(high, low int32) int32 { return wrap(high<<8 | low&0xFF) }
