// Package vm runs typed register bytecode. It knows no dialect and no I/O.
//
// Variables, constants and temporaries all live in registers, so an
// instruction names its operands and nothing is pushed or boxed. Where the
// originals differ, in arithmetic or in FOR, they have different opcodes.
//
// Each opcode has one definition, in [Machine.Step]. A place in the code is
// called a slot. Beside the code lies a shadow of it, one quick instruction for
// each slot, made when the slot is first reached: the technique known as
// quickening. A quick instruction does the common case of one instruction, or of
// several fused into a superinstruction. Whatever it does not recognise (an
// overflow, a full stack, a call to the host) it leaves to Step, untouched. So
// the hot loop makes no calls and holds no error handling, a jump may land in the
// middle of a fused group, and turning the shadow off changes nothing but the speed.
//
// Time is the original machine's, in cycles. Each instruction has a cost, and
// knows the sum of the costs before it. Falling through is therefore free: only
// a taken jump subtracts that sum from the budget and looks at what is left.
//
// Comments name the originals by their authors: Woz for Apple-1 BASIC and Integer
// BASIC, Pittman for Tiny BASIC, and Wang for Palo Alto Tiny BASIC.
package vm

// A Reg is the number of a register. The opcode says of which type.
type Reg uint16

// Registers is the size of a register file. Array cells follow them, in the same file.
const Registers = 1 << 16

const cellMask = 2*Registers - 1

// A Role is what a register is used for, which decides what may be fused.
type Role uint8

// The roles of registers.
const (
	Variable  Role = iota
	Constant       // set before the code runs, and never written
	Temporary      // written by one instruction and read by one later one
)

// A Branch is where a computed jump to a line goes.
type Branch struct {
	PC         int32 // 0 if there is no such line
	TakenCost  int32 // the cycles that the original spent in finding the line
	jumpCredit int32 // what the jump adds to cyclesLeft: the costBefore of PC, less TakenCost
}

// A Machine runs the code in its State.
type Machine struct {
	RAM *[65536]byte // what Peek and Poke reach without the host's help
	Bus Bus          // needed only if there are Devices
	// StepOnly makes Run use Step alone, to show that the quick instructions change nothing.
	StepOnly bool

	// The quick instructions and the memo are caches: they can be made again from the State.
	quick    []quick
	prepared []int32 // the slots whose quick instructions have been made
	stale    bool    // the quick instructions must all be made again

	State
	memo

	// Watched is not zero at the addresses that Peek and Poke leave to the host.
	Watched [65536]uint8
}

// New returns a machine with no code.
func New(ram *[65536]byte, stack Stack) *Machine {
	m := &Machine{RAM: ram}
	m.Stack = stack
	m.heap = make([]byte, fixedHeap, 2*Buffers)
	m.frames[0].Cell = noCell
	for c := range 256 {
		m.heap[characters+c] = byte(c)
	}
	m.Append(Instr{Op: Raise}) // so that no line starts at 0, and pc is always valid
	return m
}

// A Stop is why the machine stopped.
type Stop uint8

// The reasons for stopping.
const (
	Ready   Stop = iota // Step has done its instruction
	Spent               // the budget has run out
	Trapped             // the instruction at PC has a trap, and has not run
	Hosted              // the instruction before PC is for the host to do
	Failed              // the instruction at PC raised Fault
)

// Run runs until the budget is spent or the host is needed.
func (m *Machine) Run() Stop {
	for {
		if m.stale {
			m.invalidateAll()
		}
		switch {
		case m.StepOnly || m.TrapAll: // no quick instruction may run
		case m.Real:
			m.runReals()
		default:
			m.runInts()
		}
		switch {
		case m.Overdue():
			return Spent
		case m.Code[m.pc].traps != 0 || m.TrapAll:
			return Trapped
		case m.quick[m.pc].op == unprepared && !m.StepOnly:
			m.prepare(m.pc)
		default:
			if stop := m.Step(); stop != Ready {
				return stop
			}
		}
	}
}

// Zero empties a register of every type.
func (m *Machine) Zero(r Reg) {
	m.SetArray(r, Array{})
	m.Ints[r] = 0
	m.Reals[r] = 0
	m.Texts[r] = 0
}

// PC is the index of the next instruction.
func (m *Machine) PC() int { return m.pc }

// Goto moves to another instruction, in no time.
func (m *Machine) Goto(pc int) {
	m.cyclesLeft += int64(m.Code[pc].costBefore - m.Code[m.pc].costBefore)
	m.pc = pc
}

// RetryHost goes back to the Host instruction just passed, which could not be done yet.
func (m *Machine) RetryHost() { m.pc-- }

// Clock is the number of cycles that the original would have spent.
func (m *Machine) Clock() int64 { return m.deadline - m.cyclesLeft + int64(m.Code[m.pc].costBefore) }

// Charge adds cycles to the clock.
func (m *Machine) Charge(cycles int) { m.cyclesLeft -= int64(cycles) }

// SetDeadline makes Run stop soon after the clock passes a time: at the next
// instruction that the host could see, if not sooner.
func (m *Machine) SetDeadline(clock int64) {
	m.cyclesLeft += clock - m.deadline
	m.deadline = clock
}

// Deadline is the time that SetDeadline last set.
func (m *Machine) Deadline() int64 { return m.deadline }

// Overdue reports whether the clock has passed the deadline.
func (m *Machine) Overdue() bool { return m.cyclesLeft < int64(m.Code[m.pc].costBefore) }
