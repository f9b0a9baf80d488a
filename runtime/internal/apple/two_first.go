package apple

import (
	"strings"

	"github.com/russet-basic/russet/runtime/internal/assembly"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is what only the first Apple II's monitor has, and the II Plus gave up.

const (
	firstStep  = 0xFA43
	firstIRQ   = 0xFA86
	firstBreak = 0xFA92
	xBrk       = 0xFA9C
	trace      = 0xFEC2
	stepZ      = 0xFEC4
)

const (
	executeStep  mos6502.Step = "XQT"  // STEP has listed its instruction
	returnedStep mos6502.Step = "STEP" // the ROM routine that it came to has returned; the text is two addresses
)

// BecomeFirst makes the machine the first Apple II, with the old monitor and the utilities that came with it.
func (a *Two) BecomeFirst() {
	m, do := monitor{a}, mos6502.Always
	a.autostart = false
	rom := a.host.Firmware.ROM
	rom.Add(mos6502.Entries{
		firstStep:  {Name: "STEP", Cycles: 330, Do: do(m.step), Doc: "Lists the instruction at the address in 58, does it with the saved registers, and prints them."},
		firstIRQ:   {Name: "IRQ", Cycles: 19, Do: m.interrupt(firstBreak), Doc: "Where BRK leads. Saves A in 69, then BREAK."},
		firstBreak: {Name: "BREAK", Cycles: 53, Do: do(m.noteAndReportBreak), Doc: "Saves the other registers, and a BRK's address plus 2 in 58. Then XBRK."},
		xBrk:       {Name: "XBRK", Cycles: 15, Do: do(reportBreak), Doc: "Prints that address and the registers, then MON."},
		trace:      {Name: "TRACE", Cycles: 5, Do: do(m.trace), Doc: "STEPZ, and has the monitor read its command again."},
		stepZ:      {Name: "STEPZ", Cycles: 20, Do: do(m.stepFromAddress), Doc: "A1PC, then STEP."},
	})
	rom.Steps[executeStep] = m.execute
	rom.Steps[returnedStep] = m.stepOutOfROM
	rom.Add(m.integerEntries())
	rom.Add(floatEntries())
	m.addAssembler(rom)

	addIdentity(rom, identity{
		machine: 0x38, model: 0x60, version: 0x2F,
		basic: [3]byte{0x20, 0x00, 0x85},
		reset: oldReset, interrupt: firstIRQ,
	})
}

func (m monitor) noteAndReportBreak(c *cpu) {
	m.noteBreak(c)
	c.Jump(xBrk)
}

func (m monitor) trace(c *cpu) {
	m.ram[linePlace]--
	c.Jump(stepZ)
}

func (m monitor) stepFromAddress(c *cpu) {
	m.takeAddress(c)
	c.Jump(firstStep)
}

// isRoutine reports whether an address is one of the ROM's entry points.
func (m monitor) isRoutine(address uint16) bool { return m.has(address) && m.ram[address] == 0 }

// step is STEP. A ROM routine has no instructions to list, so it is shown by name.
func (m monitor) step(c *cpu) {
	address := m.word(counter)
	if !m.isRoutine(address) {
		c.Call(instDsp, then(executeStep))
		return
	}
	name := m.host.Firmware.ROM.Entries[address].Name
	sayThenStep(c, addressLabel(c, address)+"   "+strings.ToUpper(name)+" ", executeStep)
}

// execute does STEP's instruction, or all of a ROM routine. Its own return is off the stack meanwhile, since that is the program's too.
func (m monitor) execute(c *cpu, _ string) error {
	address := m.word(counter)
	opcode := c.RAM[address]
	if opcode != 0 && assembly.Mnemonic(opcode) == assembly.Unknown {
		return mos6502.Crash{Address: address, Opcode: opcode}
	}
	back := c.PullAddress() + 1
	switch {
	case m.isRoutine(address):
		next := c.PullAddress() + 1
		restoreRegisters(c)
		c.Call(address, mos6502.Continuation{Step: returnedStep, Text: pack(next) + pack(back)})
	case opcode == 0:
		c.Jump(xBrk)
	default:
		m.runInstruction(c, address)
		m.finishStep(c, c.PC, back)
	}
	return nil
}

func (m monitor) stepOutOfROM(c *cpu, addresses string) error {
	if len(addresses) != 4 {
		return mos6502.ErrBadContinuation
	}
	asSubroutine(c, saveRegisters)
	m.finishStep(c, unpack(addresses), unpack(addresses[2:]))
	return nil
}

// runInstruction saves the registers afterwards, unless the instruction has jumped. So S is a step late after JSR and RTS.
func (m monitor) runInstruction(c *cpu, address uint16) {
	const untakenCycles = 2
	opcode, start := c.RAM[address], c.Cycles
	restoreRegisters(c)
	c.PC = address
	c.Run(start + 1)
	branched := assembly.ModeOf(opcode) == assembly.Relative && c.Cycles-start > untakenCycles
	switch mnemonic := assembly.Mnemonic(opcode); {
	case mnemonic == "RTI":
		m.ram[savedStatus] = c.P.Pushed()
	case mnemonic == "JMP", mnemonic == "JSR", mnemonic == "RTS", branched:
	default:
		asSubroutine(c, saveRegisters)
	}
	c.Set(mos6502.Decimal, false)
}

// finishStep notes the next instruction, prints the registers, and goes back to STEP's caller.
func (m monitor) finishStep(c *cpu, next, back uint16) {
	m.setWord(counter, next)
	callThen(c, regDsp, back)
}

// pack makes a continuation's text of an address.
func pack(address uint16) string { return string([]byte{byte(address), byte(address >> 8)}) }

func unpack(text string) uint16 { return uint16(text[0]) | uint16(text[1])<<8 }
