package microsoft

import (
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// PrintByte is OUTDO. It adds the bit for FLASH, and then waits as SPEED says.
func (a *applesoft) PrintByte(c byte) {
	if c&0x7F >= ' ' {
		c |= a.host.RAM[apple.FlashMask]
	}
	a.host.PrintByte(c)
	a.host.VM.Charge(apple.WaitCycles(a.host.RAM[slowness]) - apple.WaitCycles(1))
}

func (a *applesoft) PrintRun(text []byte) int {
	if a.host.RAM[apple.FlashMask] != 0 || a.host.RAM[slowness] != 1 {
		return 0
	}
	return a.host.PrintRun(text)
}

func (a *applesoft) printNumber(in *vm.Instr) error {
	text, err := a.format(in.A)
	if err != nil {
		return err
	}
	interp.Write(a, text)
	return nil
}

func (a *applesoft) printQuestion(again, prompted bool) {
	a.host.RAM[apple.Prompt] = 0x80
	if again {
		a.PrintByte('?')
	}
	if !prompted {
		a.PrintByte('?')
	}
	a.host.Send(0) // GETLN prints the prompt character, which shows nothing but can reach a file
}

func (a *applesoft) getKey() (byte, error) { return a.host.ReadKey() }

// listLine breaks the line wherever the cursor has passed column 33.
func (a *applesoft) listLine(c *interp.Cursor, l *basic.Line) {
	keywords := a.host.Dialect().Keywords
	c.Print(strconv.Itoa(l.StoredNumber()))
	for _, code := range append([]byte{' '}, keywords.Crunch(l)...) {
		c.Print(keywords.Spell(code))
		if c.Column() >= 33 {
			c.Print("\r")
			c.SetColumn(5)
		}
	}
}

func (a *applesoft) cursorColumn() int { return int(a.host.RAM[apple.CursorX]) }

func (a *applesoft) printComma() {
	if a.cursorColumn() >= 24 {
		a.printReturn()
		return
	}
	a.host.RAM[apple.CursorX] = byte(a.cursorColumn()+16) & 0xF0
}

// tab is TAB(. Here and in HTAB, columns count from 1 in a byte, so 0 means 256.
func (a *applesoft) tab(column byte) error { return a.spaces(int(column-1) - a.cursorColumn()) }

func (a *applesoft) htab(column byte) error { return a.two.MoveAcross(a, column-1, 40) }

func (a *applesoft) vtab(row byte) error {
	if row == 0 || row > console.Rows {
		return vm.BadQuantity
	}
	a.two.VTab(row - 1)
	return nil
}

func (a *applesoft) speed(speed byte) error {
	a.host.RAM[slowness] = -speed
	return nil
}

// text is TEXT, which unlike Integer BASIC's also turns to the first page.
func (a *applesoft) text() {
	a.two.Read(firstPage)
	a.two.Text()
}

func (a *applesoft) normal()  { a.setStyle(0xFF, 0) }
func (a *applesoft) inverse() { a.setStyle(0x3F, 0) }
func (a *applesoft) flash()   { a.setStyle(0x7F, 0x40) }

func (a *applesoft) setStyle(mask, flash byte) {
	a.host.RAM[apple.TextMask] = mask
	a.host.RAM[apple.FlashMask] = flash
}
