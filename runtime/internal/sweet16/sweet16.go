// Package sweet16 is SWEET16, the 16-bit processor that the first Apple II's ROM interpreted.
//
// Its sixteen registers are the first 32 bytes of memory, and it has no other state.
package sweet16

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// The registers that have a job.
const (
	accumulator = 0
	stack       = 12 // BS and RS keep their addresses there, upwards
	difference  = 13 // CPR's result
	status      = 14 // its high byte is twice the number of the register last changed, plus the carry
	counter     = 15 // one less than the address of the next instruction
)

// An Outcome is what follows an instruction.
type Outcome int

// The outcomes.
const (
	Continue Outcome = iota
	Return           // RTN: the 6502 is to go on at the Counter
	Break            // BK
)

// A Processor is SWEET16, in a 6502's memory and on its clock.
type Processor struct{ CPU *mos6502.CPU }

func (p Processor) get(register byte) uint16 { return p.CPU.Pointer(2 * uint16(register)) }

func (p Processor) set(register byte, value uint16) { p.CPU.WriteWord(2*uint16(register), value) }

// Start makes the next instruction the one at an address.
func (p Processor) Start(address uint16) { p.set(counter, address-1) }

// Counter is the address in R15.
func (p Processor) Counter() uint16 { return p.get(counter) }

// Step does one instruction.
func (p Processor) Step() Outcome {
	opcode := p.fetch()
	if opcode < 0x10 {
		return p.control(opcode)
	}
	p.operate(opcode>>4, opcode&0xF)
	return Continue
}

func (p Processor) fetch() byte {
	p.move(counter, +1)
	return p.CPU.Read(p.Counter())
}

// note tells the branches which register to test, and the carry.
func (p Processor) note(register byte, carry bool) {
	flags := 2 * register
	if carry {
		flags++
	}
	p.CPU.Write(2*status+1, flags)
}

// The operations on a register, by the high digit of their opcodes.
const (
	set = iota + 1
	load
	store
	loadByte
	storeByte
	loadWord
	storeWord
	popByte
	storeBack
	add
	subtract
	popWord
	compare
	increment
	decrement
)

func (p Processor) operate(operation, r byte) {
	p.CPU.Cycles += [...]int{
		set: 112, load: 89, store: 89, loadByte: 104, storeByte: 98, loadWord: 137, storeWord: 131, popByte: 122,
		storeBack: 117, add: 109, subtract: 110, popWord: 150, compare: 108, increment: 84, decrement: 88,
	}[operation]
	p.note(r, false)
	switch operation {
	case set:
		p.set(r, p.CPU.ReadWord(p.Counter()+1))
		p.move(counter, +2)
	case load:
		p.set(accumulator, p.get(r))
	case store:
		p.set(r, p.get(accumulator))
	case loadByte:
		p.loadLow(r)
	case loadWord:
		p.loadLow(r)
		p.CPU.Write(2*accumulator+1, p.CPU.Read(p.get(r)))
		p.move(r, +1)
	case storeByte:
		p.storeLow(r)
		p.move(r, +1)
	case storeWord:
		p.storeLow(r)
		p.move(r, +1)
		p.CPU.Write(p.get(r), byte(p.get(accumulator)>>8))
		p.move(r, +1)
	case popByte:
		p.set(accumulator, p.pop(r))
		p.note(accumulator, false)
	case popWord:
		high := p.pop(r)
		p.set(accumulator, high<<8|p.pop(r))
		p.note(accumulator, false)
	case storeBack:
		p.move(r, -1)
		p.storeLow(r)
	case add:
		sum := int(p.get(accumulator)) + int(p.get(r))
		p.set(accumulator, uint16(sum))
		p.note(accumulator, sum > 0xFFFF)
	case subtract:
		p.subtractInto(accumulator, r)
	case compare:
		p.subtractInto(difference, r)
	case increment:
		p.move(r, +1)
	case decrement:
		p.move(r, -1)
	}
}

func (p Processor) move(r byte, by int) { p.set(r, p.get(r)+uint16(by)) }

func (p Processor) loadLow(r byte) {
	p.set(accumulator, uint16(p.CPU.Read(p.get(r))))
	p.note(accumulator, false)
	p.move(r, +1)
}

func (p Processor) storeLow(r byte) {
	p.CPU.Write(p.get(r), byte(p.get(accumulator)))
	p.note(accumulator, false)
}

func (p Processor) pop(r byte) uint16 {
	p.move(r, -1)
	return uint16(p.CPU.Read(p.get(r)))
}

func (p Processor) push(b byte) {
	p.CPU.Write(p.get(stack), b)
	p.move(stack, +1)
}

func (p Processor) subtractInto(result, r byte) {
	a, b := p.get(accumulator), p.get(r)
	p.set(result, a-b)
	p.note(result, a >= b)
}

// The instructions that name no register. The last three opcodes of their row do nothing. Each passes a second byte.
const (
	leave = iota
	branch
	ifNoCarry
	ifCarry
	ifPlus
	ifMinus
	ifZero
	ifNotZero
	ifMinusOne
	ifNotMinusOne
	breakPoint
	fromSubroutine
	toSubroutine
)

func (p Processor) control(opcode byte) Outcome {
	const branchCycles, subroutineCycles = 100, 70
	p.CPU.Cycles += branchCycles
	distance := int(int8(p.fetch()))
	switch {
	case opcode == leave:
		return Return
	case opcode == breakPoint:
		return Break
	case opcode == fromSubroutine:
		p.CPU.Cycles += subroutineCycles
		high := p.pop(stack)
		p.set(counter, high<<8|p.pop(stack))
	case opcode == toSubroutine:
		p.CPU.Cycles += subroutineCycles
		p.push(byte(p.Counter()))
		p.push(byte(p.Counter() >> 8))
		p.note(accumulator, false)
		p.move(counter, distance)
	case p.holds(opcode):
		p.move(counter, distance)
	}
	return Continue
}

// holds reports whether a branch is taken.
func (p Processor) holds(opcode byte) bool {
	flags := byte(p.get(status) >> 8)
	result := int16(p.get(flags >> 1))
	carry := flags&1 != 0
	return [16]bool{
		branch: true, ifNoCarry: !carry, ifCarry: carry, ifPlus: result >= 0, ifMinus: result < 0,
		ifZero: result == 0, ifNotZero: result != 0, ifMinusOne: result == -1, ifNotMinusOne: result != -1,
	}[opcode]
}
