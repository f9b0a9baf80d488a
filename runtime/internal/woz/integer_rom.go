package woz

import (
	"fmt"
	"strconv"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file is the entry points of Integer BASIC that need neither its program nor its variables.

// The stack of operands. X is its top, and goes down from 32.
const (
	operandLow     = 0x50
	operandAddress = 0x78 // the high byte of a variable's address, whose low byte is then the operand's; or 0 for a value
	operandHigh    = 0xA0

	accumulator = 0xCE
)

// addROM makes the machine the first Apple II, and adds those entry points.
func (w *integer) addROM() {
	w.two.BecomeFirst()
	do, stop := mos6502.Always, mos6502.Fail
	w.host.Firmware.ROM.Add(mos6502.Entries{
		0xE36B: {Name: "MEMFULL", Do: stop(vm.NoMemory), Doc: "Raises MEM FULL ERR."},
		0xE3C4: {Name: "ERRORMESS", Cycles: 20, Do: w.printMessage, Doc: "Prints the message whose number is in Y."},
		0xE3DE: {Name: "TOOLONG", Do: stop(vm.TooLong), Doc: "Raises TOO LONG ERR."},
		0xE3E0: {Name: "ERRMESS", Do: raiseNumbered, Doc: "Raises the [error](monitor.md#integer-basics-messages) whose number is in Y."},
		0xE51B: {Name: "PRDEC", Cycles: 810, Do: do(printDecimal), Doc: "Prints 256A + X in decimal."},
		0xE715: {Name: "GET16BIT", Cycles: 35, Do: do(popOperand), Doc: "Pops the operand at X into 206 and 207."},
		0xE77E: {Name: "TOOBIG", Do: stop(vm.Overflow), Doc: "Raises >32767 ERR."},
		0xE8DC: {Name: "BADNEXT", Do: stop(vm.NoFor), Doc: "Raises BAD NEXT ERR."},
		0xEE68: {Name: "RANGERR", Do: stop(vm.BadQuantity), Doc: "Raises RANGE ERR."},
		0xEF4E: {Name: "RND", Cycles: 35, Do: w.popAndRandom, Doc: "GET16BIT, then RND2."},
		0xEF51: {Name: "RND2", Cycles: 1440, Do: w.pushRandom, Doc: "Pushes RND of the number in 206 and 207, with its low byte at 80 + X and its high byte at 160 + X."},
	})
}

// numberedFaults are the errors by their numbers, which are where their names stood in the ROM's text.
func numberedFaults() map[byte]vm.Fault {
	return map[byte]vm.Fault{
		0: vm.Overflow, 6: vm.TooLong, 14: vm.Syntax, 20: vm.NoMemory, 43: vm.BadSlice, 49: vm.NoEnd, 55: vm.NoLine,
		65: vm.TooManyGosubs, 74: vm.NoGosub, 84: vm.TooManyFors, 91: vm.NoFor, 119: vm.NotByte, 123: vm.BadQuantity,
		128: vm.Redimensioned, 131: vm.TextTooLong,
	}
}

func raiseNumbered(c *mos6502.CPU) error {
	if fault, ok := numberedFaults()[c.Y]; ok {
		return fault
	}
	return fmt.Errorf("machine code raised error number %d, which Integer BASIC does not have", c.Y)
}

func (w *integer) printMessage(c *mos6502.CPU) error {
	texts := map[byte]string{28: "TOO MANY PARENS", 99: "STOPPED AT ", 110: "*** ", 114: " ERR\r", 139: "\\\r", 141: "RETYPE LINE\r?"}
	for number, fault := range numberedFaults() {
		texts[number] = w.messages[fault]
	}
	text, ok := texts[c.Y]
	if !ok {
		return fmt.Errorf("machine code asked for message number %d, which Integer BASIC does not have", c.Y)
	}
	apple.Say(c, text)
	return nil
}

func printDecimal(c *mos6502.CPU) {
	text := strconv.Itoa(int(c.A)<<8 | int(c.X))
	c.X = 0xFF
	apple.Say(c, text)
}

func popOperand(c *mos6502.CPU) {
	low := uint16(c.RAM[operandLow+c.X])
	value := uint16(c.RAM[operandHigh+c.X])<<8 | low
	if page := c.RAM[operandAddress+c.X]; page != 0 {
		value = c.ReadWord(uint16(page)<<8 | low)
	}
	c.WriteWord(accumulator, value)
	c.X = c.SetNZ(c.X + 1)
	c.Y = 0
}

func (w *integer) popAndRandom(c *mos6502.CPU) error {
	popOperand(c)
	return w.pushRandom(c)
}

func (w *integer) pushRandom(c *mos6502.CPU) error {
	n, err := w.random(int32(int16(c.Pointer(accumulator))))
	if err != nil {
		return err
	}
	c.X--
	c.RAM[operandLow+c.X] = byte(n)
	c.RAM[operandAddress+c.X] = 0
	c.RAM[operandHigh+c.X] = byte(n >> 8)
	return nil
}
