package microsoft

import (
	"strings"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

const (
	numeralBuffer = 256 // where FOUT leaves its text
	stringOut     = 0xDB3A
	printLine     = 0xED20

	plusCode, minusCode = 0xC8, 0xC9 // the signs, as a program stores them
)

// numerals are the entry points that go between numbers and text.
func (f floats) numerals() mos6502.Entries {
	return mos6502.Entries{
		0xEC4A:    {Name: "FIN", Cycles: 200, Do: f.read, Doc: "Reads the number at the text pointer into FAC. CHRGOT must come just before."},
		0xECD5:    {Name: "FINLOG", Cycles: 550, Do: f.addA, Doc: "Adds the signed A to FAC."},
		0xED19:    {Name: "INPRT", Cycles: 300, Do: mos6502.Always(printIn), Doc: "Prints ` IN ` and the current line's number."},
		printLine: {Name: "CURPRT", Cycles: formatCycles, Do: f.printCurrentLine, Doc: "Prints the current line's number."},
		0xED24:    {Name: "LINPRT", Cycles: formatCycles, Do: f.printWord, Doc: "Prints 256A + X in decimal."},
		0xED2E:    {Name: "PRNTFAC", Cycles: formatCycles, Do: f.print, Doc: "Prints FAC."},
		0xED34:    {Name: "FOUT", Cycles: formatCycles, Do: func(c *cpu) error { return f.format(c, numeralBuffer) }, Doc: "Writes FAC as text at 256, with a zero after it, and gives that address as STROUT takes it."},
		0xED36:    {Name: "FOUTC", Cycles: formatCycles, Do: func(c *cpu) error { return f.format(c, numeralBuffer-1+uint16(c.Y)) }, Doc: "FOUT, with the text at 255 + Y."},
	}
}

// digitCycles is what FIN takes for each character.
const digitCycles = 1000

// read is FIN. Its first character is the one in A, and a sign that has been stored as a token counts only after an E.
func (f floats) read(c *cpu) error {
	start := c.Pointer(textPointer)
	text := []byte{c.A}
	for len(text) < vm.MaxText && strings.IndexByte("0123456789.E+- ", text[len(text)-1]) >= 0 {
		next := c.Read(start + uint16(len(text)))
		switch next {
		case plusCode:
			next = '+'
		case minusCode:
			next = '-'
		}
		text = append(text, next)
	}
	x, length, fault := mbf.Parse(text)
	end := start + uint16(length)
	c.Write(textPointer, byte(end))
	c.Write(textPointer+1, byte(end>>8))
	c.Cycles += length * digitCycles
	return f.leave(c, x, fault)
}

func (f floats) addA(c *cpu) error {
	addend := float64(int8(c.A))
	if err := f.round(c); err != nil {
		return err
	}
	f.copyFAC(c)
	f.set(c, addend)
	f.ram[signsDiffer] = f.arg[facSign] ^ f.fac[facSign]
	return f.add(c)
}

// format is FOUT. A zero whose sign has been set shows it.
func (f floats) format(c *cpu, address uint16) error {
	x := f.fac.value()
	if _, fault := mbf.Round(x); fault != mbf.OK {
		return vm.Overflow
	}
	var text []byte
	if x == 0 && f.fac[facSign] >= 0x80 {
		text = []byte{'-'}
	}
	for i, b := range append(mbf.Append(text, x), 0) {
		c.Write(address+uint16(i), b)
	}
	c.A = numeralBuffer & 0xFF
	c.Y = c.SetNZ(numeralBuffer >> 8)
	return nil
}

func (f floats) print(c *cpu) error {
	c.Jump(stringOut)
	return f.format(c, numeralBuffer)
}

func (f floats) printWord(c *cpu) error {
	f.fac.set(float64(uint16(c.A)<<8 | uint16(c.X)))
	return f.print(c)
}

func (f floats) printCurrentLine(c *cpu) error {
	const currentLine = 117
	f.fac.set(float64(c.Pointer(currentLine)))
	return f.print(c)
}

func printIn(c *cpu) {
	c.PushReturn(printLine)
	apple.Say(c, " IN ")
}
