package microsoft

import (
	"encoding/binary"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Where Applesoft and machine code meet.
const (
	usrVector       = 10 // a JMP
	lastAddress     = 80 // LINNUM
	applesoftFAC    = 157
	ampersandVector = 1013

	afterStatement = 0xD823
	afterUSR       = 0xDF4C
)

// startFirmware sets up what machine code finds of Applesoft.
func (a *applesoft) startFirmware() {
	// Jumps to the prompt, to STROUT and to ILLEGAL QUANTITY.
	ram := a.host.RAM
	copy(ram[:], []byte{0x4C, 0x3C, 0xD4, 0x4C, 0x3A, 0xDB})
	copy(ram[usrVector:], []byte{0x4C, 0x99, 0xE1})

	a.two.BecomePlus()
	a.two.EndAt(func() error { return interp.Ended })
	fac := accumulator(ram[applesoftFAC:])
	rom := a.host.Firmware.ROM
	rom.Add(mos6502.Entries{
		0xD43C: {Name: "RESTART", Do: mos6502.Fail(interp.Ended), Doc: "Ends the run."},
		0xE000: {Name: "COLD", Do: a.coldStart, Doc: "Ends the run and erases the program."},
	})
	rom.Add(a.argumentRoutines(fac))
	rom.Add(a.lineRoutines())
	rom.Add(a.roomRoutines())
	rom.Add(a.settingRoutines())
	rom.Add(a.statementRoutines())
	rom.Add(a.errorRoutines())
	a.addFloats(rom, fac)
	a.addStrings(rom)
	a.addPrinting(rom)
	a.addGraphics(rom)
}

func (a *applesoft) coldStart(*cpu) error {
	a.host.PrintReturn()
	a.host.Load(&basic.Program{})
	return interp.Ended
}

// enterCode starts a call with the stack pointer where loops, subroutines and depth more bytes would have left it.
func (a *applesoft) enterCode(registers mos6502.Registers, depth int, home uint16) interp.Call {
	a.noteLine()
	a.lookedUp = element{}
	a.dropTemporaries()
	registers.S = byte(emptyStack - a.host.VM.Used() - depth)
	return a.host.NewCall(registers, home)
}

// leaveCode makes the loops and subroutines what the code has left on the stack.
func (a *applesoft) leaveCode(c *mos6502.Registers) error {
	a.cutStack(c)
	const gosubSize = 5 // its keyword, its line and its text pointer
	top := a.host.RAM[0x101+int(c.S):]
	if int(c.S) > emptyStack-a.host.VM.Used()-gosubSize || top[0] != a.codes["GOSUB"] {
		return nil
	}
	line, text := binary.LittleEndian.Uint16(top[1:]), int(binary.LittleEndian.Uint16(top[3:]))
	// RETURN skips the rest of the statement, so what it comes to is an end.
	back, _ := a.nextStatement(text+lengthTo(a.RestOfLine(text), ':'), lineNumber(int(line)))
	pc, err := a.host.InstructionAt(back)
	if err == nil {
		a.host.VM.PushSubroutine(pc)
	}
	return err
}

// cutStack drops those that it has taken off.
func (a *applesoft) cutStack(c *mos6502.Registers) { a.host.VM.CutTo(emptyStack - int(c.S)) }

// leaveForStatement is NEWSTT for code that was not called by a statement of its own, such as one that DOS has run.
func (a *applesoft) leaveForStatement(*cpu) error {
	next, err := a.nextStatement(a.textPosition(), a.currentLine())
	if err != nil {
		return err
	}
	return interp.Transfer(func(int) error { return a.host.GoToPlace(next) })
}

func (a *applesoft) call(address int) error {
	return a.host.RunCode(func() interp.Call { return a.startCall(address) }, a.leaveCode)
}

func (a *applesoft) startCall(address int) interp.Call {
	a.host.SetWord(lastAddress, address)
	registers := mos6502.Registers{PC: uint16(address), A: byte(address >> 8), X: applesoftFAC, Y: byte(address)}
	registers.SetNZ(registers.Y)
	return a.enterCode(registers, 0, afterStatement)
}

// callWithText is a CALL that has more after its address.
func (a *applesoft) callWithText(address int) error {
	return a.host.RunCode(func() interp.Call {
		a.leaveTextToCode()
		return a.startCall(address)
	}, a.leaveCode)
}

func (a *applesoft) ampersand(*vm.Instr) error {
	return a.host.RunCode(func() interp.Call {
		a.leaveTextToCode()
		registers := mos6502.Registers{PC: ampersandVector, X: 2, Y: 94}
		a.readCharacter(&registers)
		return a.enterCode(registers, 0, afterStatement)
	}, a.leaveCode)
}

// leaveTextToCode notes that the rest of the statement is for machine code to read. The run goes on from wherever that stops.
func (a *applesoft) leaveTextToCode() {
	a.host.Change(interp.TextPointer)
	a.expectedText = a.textPosition() + int(a.lengthTo(':'))
}

// usr is USR. C says what kind of argument it has.
func (a *applesoft) usr(in *vm.Instr) error {
	fac := accumulator(a.host.RAM[applesoftFAC:])
	start := func() interp.Call {
		call := a.enterCode(mos6502.Registers{PC: usrVector, Y: 170, P: mos6502.Carry | mos6502.Zero}, usrDepth, afterUSR)
		if a.host.Int(in.C) == numberArgument {
			a.host.RAM[valueIsText] = 0
			fac.set(a.host.VM.Reals[in.B].Float())
		} else if err := a.giveString(in.B, a.host.Int(in.C) == variableArgument, a.namedBefore(a.instruction())); err != nil {
			a.host.FailDevice(err)
		}
		return call
	}
	return a.host.RunCode(start, func(*mos6502.Registers) error {
		if a.host.RAM[valueIsText] >= 0x80 {
			return vm.TypeMismatch
		}
		a.host.VM.Reals[in.A] = vm.NumberOf(fac.value())
		return nil
	})
}
