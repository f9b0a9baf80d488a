package apple

import "math/bits"

// High resolution is 192 rows of 40 bytes. A byte is seven dots, the lowest
// bit leftmost, and its top bit chooses between two pairs of colours.

// The size of the high-resolution screen.
const DotsAcross, DotsDown = 280, 192

// Applesoft's variables for high resolution.
const (
	HColor     = 228 // the pattern for bytes in even columns
	HPage      = 230 // the high byte of the page that is drawn on
	Scale      = 231
	ShapeTable = 232
	Collisions = 234
	Rotation   = 249
	ShapeAt    = 26 // the next byte of the shape being drawn
	Pattern    = 28 // the colour last drawn in, as it falls in the pen's column

	graphicsBase = 38    // the address of the pen's row, in either resolution
	penMask      = Color // the pen's dot and the top bit
	penX         = 224   // the last point named; a shape moves the pen but not these
	penY         = 226
	penColumn    = 229
)

const (
	hiresPage = 0x2000 // its address and its size
	byteDots  = 7
)

// What Applesoft's loops cost, in cycles.
const (
	fillCycles     = 33 // a byte
	colourCycles   = 7  // more, for a byte of a colour
	positionCycles = 95
	divideCycles   = 7 // more, for each column from the left
	lineCycles     = 125
	lineDotCycles  = 87
)

// dotRow is how far into a page a row starts: eight text pages, interleaved.
func dotRow(y byte) int { return rowAddress(y/8) - textPage + int(y%8)*0x400 }

// Hgr shows the first page above four rows of text, and clears it for drawing.
func (a *Two) Hgr() { a.openPage(HighResolution|Mixed, hiresPage) }

// Hgr2 shows the whole of the second page, and clears it for drawing.
func (a *Two) Hgr2() { a.openPage(HighResolution|SecondPage, 2*hiresPage) }

func (a *Two) openPage(mode Mode, address int) {
	a.mode = mode
	a.ram[HPage] = byte(address >> 8)
	a.HClear()
}

// HClear paints the drawing page black.
func (a *Two) HClear() {
	a.ram[Pattern] = 0
	a.HFill()
}

// HFill paints the drawing page in the colour last drawn in.
func (a *Two) HFill() {
	start := int(a.ram[HPage]) << 8
	end := start | (hiresPage - 1) + 1
	even, odd := a.ram[Pattern], nextColumn(a.ram[Pattern])
	if start < devices {
		page := a.ram[start:end]
		page[0], page[1] = even, odd
		for n := 2; n < len(page); n *= 2 {
			copy(page[n:], page[:n])
		}
	}
	a.setWord(ShapeAt, uint16(end))
	a.charge((end - start) * fillCycles)
	if even != odd {
		a.charge((end - start) * colourCycles)
	}
}

// nextColumn is a pattern as it falls in the neighbouring byte. A colour is
// every other dot, and a byte has an odd number, so all but black and white turn over.
func nextColumn(pattern byte) byte {
	if int8(pattern<<1-0xC0) < 0 {
		return pattern ^ 0x7F
	}
	return pattern
}

// SetHColor chooses the colour of the next point, from 0 to 7.
func (a *Two) SetHColor(colour byte) { a.ram[HColor] = patternOf(colour) }

func patternOf(colour byte) byte { return [...]byte{0, 0x2A, 0x55, 0x7F}[colour&3] | colour&4<<5 }

// maskOf is the pen's mask for the dot in a column.
func maskOf(x uint16) byte { return 0x80 | 1<<(x%byteDots) }

// HPosition puts the pen at a point and gives it the colour. Like the rest, it does not check that it is on the screen.
func (a *Two) HPosition(x uint16, y byte) {
	a.setWord(penX, x)
	a.ram[penY] = y
	if x > 0xFF {
		x = 0x100 | x&0xFF
	}
	p := pen{
		row:     uint16(a.ram[HPage])<<8 | uint16(dotRow(y)),
		column:  byte(x / byteDots),
		mask:    maskOf(x),
		pattern: a.ram[HColor],
	}
	if p.column%2 == 1 {
		p.pattern = nextColumn(p.pattern)
	}
	a.storePen(p)
	a.charge(positionCycles + divideCycles*int(p.column))
}

// HPlot paints a point.
func (a *Two) HPlot(x uint16, y byte) {
	a.HPosition(x, y)
	a.paint(a.loadPen())
}

// HLineTo paints a line from the last point named, a step across or a step
// down at a time. It goes on from wherever the pen is, in the colour that the pen has.
func (a *Two) HLineTo(x uint16, y byte) {
	dx, dy := int(x)-int(a.word(penX)), int(y)-int(a.ram[penY])
	a.setWord(penX, x)
	a.ram[penY] = y
	leftward, upward := dx < 0, dy < 0
	dx, dy = max(dx, -dx), max(dy, -dy)

	p, page := a.loadPen(), a.ram[HPage]
	a.paint(p)
	for steps, balance := dx+dy, dx-dy; steps > 0; steps-- {
		switch {
		case balance >= 0 && leftward:
			p = p.left()
			balance -= dy
		case balance >= 0:
			p = p.right()
			balance -= dy
		case upward:
			p = p.up()
			balance += dx
		default:
			p = p.down(page)
			balance += dx
		}
		a.paint(p)
	}
	a.storePen(p)
	a.charge(lineCycles + lineDotCycles*(dx+dy))
}

// HFind makes the pen's place the last point named, as it is not after a shape.
func (a *Two) HFind() {
	p := a.loadPen()
	a.setWord(penX, uint16(p.column)*byteDots+uint16(bits.TrailingZeros8(p.mask)))
	a.ram[penY] = byte(p.row&0x7F/columns*64 + p.row>>7&7*8 + p.row>>10&7)
	a.charge(positionCycles)
}

func (a *Two) paint(p pen) { a.toggle(p, (a.ram[p.address()]^p.pattern)&p.mask) }

// toggle turns over bits of the byte under the pen. A wild pen is kept out of the ROM.
func (a *Two) toggle(p pen, bits byte) {
	if address := p.address(); address < devices {
		a.ram[address] ^= bits
	}
}

// A pen is a dot of the screen, in the form that is quick to move. It wraps at every edge.
type pen struct {
	row                   uint16
	column, mask, pattern byte
}

func (a *Two) loadPen() pen {
	return pen{a.word(graphicsBase), a.ram[penColumn], a.ram[penMask], a.ram[Pattern]}
}

func (a *Two) storePen(p pen) {
	a.setWord(graphicsBase, p.row)
	a.ram[penColumn] = p.column
	a.ram[penMask] = p.mask
	a.ram[Pattern] = p.pattern
}

func (p pen) address() uint16 { return p.row + uint16(p.column) }

func (p pen) left() pen {
	if p.mask&1 == 0 {
		p.mask = p.mask>>1 ^ 0xC0
		return p
	}
	p.column--
	if int8(p.column) < 0 {
		p.column = columns - 1
	}
	p.mask = 0xC0
	p.pattern = nextColumn(p.pattern)
	return p
}

func (p pen) right() pen {
	if p.mask&0x40 == 0 {
		p.mask = p.mask<<1 | 0x80
		return p
	}
	p.column++
	if p.column >= columns {
		p.column = 0
	}
	p.mask = 0x81
	p.pattern = nextColumn(p.pattern)
	return p
}

// The parts of a row's address: the line within a row of text, that row within
// a third of the screen, and the third.
const (
	lineBits, lineStep = 0x1C00, 0x400
	bandBits, bandStep = 0x380, 0x80
	thirdBits          = 0x7F
)

func (p pen) up() pen {
	switch {
	case p.row&lineBits != 0:
		p.row -= lineStep
	case p.row&bandBits != 0:
		p.row += lineBits - bandStep
	case p.row&thirdBits != 0:
		p.row += lineBits + bandBits - columns
	default:
		p.row += lineBits + bandBits + 2*columns
	}
	return p
}

// down looks at the drawing page again whenever it comes to a new third.
func (p pen) down(page byte) pen {
	switch {
	case p.row&lineBits != lineBits:
		p.row += lineStep
	case p.row&bandBits != bandBits:
		p.row -= lineBits - bandStep
	default:
		p.row = uint16(page)<<8 | (p.row&thirdBits+columns)%(3*columns)
	}
	return p
}
