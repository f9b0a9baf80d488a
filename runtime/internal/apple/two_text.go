package apple

import (
	"bytes"
	"strings"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

const (
	textPage  = 0x400
	columns   = 40
	blank     = ' ' | 0x80
	lineFeed  = 0x0A
	offScreen = textPage + 3*columns // in the page, but on no row
)

// What the monitor's loops cost, in cycles.
const (
	scrollRowCycles  = 60
	scrollByteCycles = 17
	clearRowCycles   = 85
	clearByteCycles  = 14
)

// rowAddress is where a row starts. The page is eight blocks of 128 bytes,
// each with three rows that stand eight apart on the screen.
func rowAddress(row byte) int { return textPage + int(row&7)*128 + int(row>>3&3)*columns }

// FlashMask is where Applesoft keeps the bit that it adds to each character to make it flash.
const FlashMask = 243

// Print shows a character, as the monitor's COUT1 does.
func (a *Two) Print(c byte) {
	c &= 0x7F
	if c == console.Return {
		a.endPaperLine()
	}
	if c < ' ' {
		a.control(c)
		return
	}
	a.copyToPaper(c)
	a.ram[a.cursor()] = (c | 0x80) & a.ram[TextMask]
	a.Advance()
}

// showCode shows one of the Apple's own codes. Those without the top bit are inverse or flashing, and none is a control.
func (a *Two) showCode(code byte) {
	if code >= 0x80 {
		a.Print(code)
		return
	}
	if code >= ' ' {
		a.copyToPaper(code)
	}
	a.ram[a.cursor()] = code
	a.Advance()
}

// PrintRun prints as many printable characters as fit on the cursor's row without wrapping.
func (a *Two) PrintRun(text []byte) int {
	x, at, mask := int(a.ram[CursorX]), a.cursor(), a.ram[TextMask]
	n := min(len(text), int(a.ram[WindowWidth])-1-x)
	if n <= 0 || x != a.column || at < textPage || at+n >= 2*textPage || at == offScreen {
		return 0
	}
	for i, c := range text[:n] {
		a.ram[at+i] = (c | 0x80) & mask
	}
	a.host.Paper.PrintRun(text[:n])
	a.column = x + n
	a.ram[CursorX] = byte(a.column)
	return n
}

// copyToPaper puts spaces before a character for a cursor that was moved to the right.
func (a *Two) copyToPaper(c byte) {
	const flashBit = 0x40
	if a.ram[FlashMask] == flashBit && c >= 0x60 { // a flashing digit or sign, and not a small letter
		c -= flashBit
	}
	x := int(a.ram[CursorX])
	for ; a.column < x; a.column++ {
		a.host.Paper.Print(' ')
	}
	a.host.Paper.Print(c)
	a.column = x + 1
	if a.column >= int(a.ram[WindowWidth]) {
		a.column = 0
	}
}

func (a *Two) endPaperLine() {
	a.host.Paper.Print(console.Return)
	a.column = 0
}

func (a *Two) control(c byte) {
	switch c {
	case console.Return:
		a.NewLine()
	case lineFeed:
		a.Down()
	case console.Backspace:
		a.Back()
	case console.Bell:
		a.ringBell()
	}
}

// cursor is the address under the cursor. A POKE of the row does not move it until the base is next worked out.
func (a *Two) cursor() int { return a.inRow(a.ram[CursorX]) }

// inRow is the address of a column of the current row. A wild base is kept out of the ROM.
func (a *Two) inRow(x byte) int {
	address := int(a.ram[rowBase]) + int(a.ram[rowBase+1])<<8 + int(x)
	if address >= devices {
		return offScreen
	}
	return address
}

// windowRow is the address of the window's left edge on a row. The sum does not carry into the page.
func (a *Two) windowRow(row byte) int {
	address := rowAddress(row)
	return address&^0xFF | (address+int(a.ram[WindowLeft]))&0xFF
}

// VTab moves the cursor to a row, counted from 0.
func (a *Two) VTab(row byte) {
	a.ram[CursorY] = row
	a.setWord(rowBase, uint16(a.windowRow(row)))
}

// MoveAcross is the service that moves the cursor to a column, after printing a Return for each width in it.
func (a *Two) MoveAcross(p interp.Printer, column, width byte) error {
	if column < width { // as it nearly always is
		a.ram[CursorX] = column
		return nil
	}
	return a.host.InSteps(p, CursorX, 1, func(_ int, c *interp.Cursor) {
		c.Print(strings.Repeat("\r", int(column/width)))
		c.SetColumn(column % width)
	})
}

// Advance moves the cursor right, or from the window's edge to the next row.
func (a *Two) Advance() {
	a.ram[CursorX]++
	if a.ram[CursorX] >= a.ram[WindowWidth] {
		a.NewLine()
	}
}

// Back moves the cursor left, or from the window's edge to the end of the row above.
func (a *Two) Back() {
	a.ram[CursorX]--
	if int8(a.ram[CursorX]) < 0 {
		a.ram[CursorX] = a.ram[WindowWidth] - 1
		a.Up()
	}
}

// Up moves the cursor up, as far as the top of the window.
func (a *Two) Up() {
	if y := a.ram[CursorY]; y > a.ram[WindowTop] {
		a.VTab(y - 1)
	}
}

// Down moves the cursor down, or at the bottom of the window scrolls.
func (a *Two) Down() {
	if y := a.ram[CursorY] + 1; y < a.ram[WindowBottom] {
		a.VTab(y)
	} else {
		a.Scroll()
	}
}

// NewLine moves the cursor to the start of the next row.
func (a *Two) NewLine() {
	a.ram[CursorX] = 0
	a.Down()
}

// Scroll moves the text in the window up a row.
func (a *Two) Scroll() {
	if a.host.Paper.History != nil {
		a.keepTopRow()
	}
	// The monitor counts down from the last column for as long as that looks positive.
	row, width := a.ram[WindowTop], int(a.ram[WindowWidth]-1)+1
	skip := 0
	if width > 129 {
		skip = width - 1
	}
	if [4]byte(a.ram[WindowLeft:]) == [4]byte{0, columns, 0, console.Rows} {
		a.scrollPage()
		row = console.Rows - 1
	}
	for ; int(row)+1 < int(a.ram[WindowBottom]); row++ {
		copy(a.ram[a.windowRow(row):][skip:width], a.ram[a.windowRow(row+1):][skip:width])
	}
	a.charge(int(row-a.ram[WindowTop]) * (scrollRowCycles + scrollByteCycles*(width-skip)))
	a.clearRow(a.windowRow(row), 0)
	a.VTab(a.ram[CursorY])
}

// keepTopRow records the screen's first row, if it is on show as text and the window is about to scroll all of it away.
func (a *Two) keepTopRow() {
	if a.mode&(TextMode|SecondPage) != TextMode || [3]byte(a.ram[WindowLeft:]) != [3]byte{0, columns, 0} {
		return
	}
	var text [columns]byte
	for x, b := range a.pageRow(0, 0) {
		text[x] = cell(b).Char
	}
	roll := &a.host.Paper.ScrolledOff
	roll.PutRun(bytes.TrimRight(text[:], " "))
	roll.Put(console.Return)
}

// scrollPage scrolls the whole screen, three rows at a time.
func (a *Two) scrollPage() {
	type block = [3 * columns]byte
	page := (*[1024]byte)(a.ram[textPage:])
	first := block(page[:])
	for at := 0; at < 7*128; at += 128 {
		*(*block)(page[at:]) = block(page[at+128:])
	}
	copy(page[7*128:], first[columns:])
}

// clearRow blanks a row from a column to the window's edge, and always at least that column.
func (a *Two) clearRow(address int, from byte) {
	row := a.ram[address:][from:max(int(from)+1, int(a.ram[WindowWidth]))]
	for i := range row {
		row[i] = blank
	}
	a.charge(clearRowCycles + clearByteCycles*len(row))
}

// ClearLine blanks the rest of the cursor's row.
func (a *Two) ClearLine() { a.clearRow(min(a.inRow(0), devices-256), a.ram[CursorX]) }

// ClearBelow blanks the window from the cursor on.
func (a *Two) ClearBelow() {
	y := a.ram[CursorY]
	a.clearRow(a.windowRow(y), a.ram[CursorX])
	for row := y + 1; row < a.ram[WindowBottom]; row++ {
		a.clearRow(a.windowRow(row), 0)
	}
	a.VTab(y)
}

// Home blanks the window and puts the cursor at its top left.
func (a *Two) Home() {
	a.ram[CursorX] = 0
	a.ram[CursorY] = a.ram[WindowTop]
	a.ClearBelow()
}

// Text turns graphics off and opens the window to the whole screen.
func (a *Two) Text() {
	a.mode |= TextMode
	a.setWindow(0)
}

// setWindow opens the window from a row down, and puts the cursor on its last row.
func (a *Two) setWindow(top byte) {
	copy(a.ram[WindowLeft:], []byte{0, columns, top, console.Rows})
	a.VTab(console.Rows - 1)
}
