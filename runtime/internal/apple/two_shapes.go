package apple

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/interp"
)

// A shape is a list of bytes that ends with a zero. A byte holds up to three
// vectors, from its low end: two bits for up, right, down or left, and one that
// says to plot before moving. A table is a count, a spare byte, and each shape's offset.

// What Applesoft's loops cost, in cycles.
const (
	shapeCycles  = 70
	vectorCycles = 32
	scaleCycles  = 31 // each unit of a vector's length
	moveCycles   = 57
	dotCycles    = 27
)

// shapeGrace is how long a shape is drawn past the end of a budget. Only a huge one is ever left half done.
const shapeGrace = interp.CyclesPerSecond

// Shape is the address of a shape in the table, if the table has that many.
// Nothing refuses shape 0, whose offset is the count.
func (a *Two) Shape(n byte) (address uint16, ok bool) {
	table := a.word(ShapeTable)
	a.host.CopyOutAt(table) // it may be kept in an array
	return table + a.word(table+2*uint16(n)), n <= a.ram[table]
}

// Draw paints a shape from where the pen is. A rotation of 64 is a whole turn.
// It may return [interp.Paused], and goes on when it is called again.
func (a *Two) Draw(shape uint16, rotation byte) error { return a.trace(shape, rotation, false) }

// XDraw inverts the dots of a shape, likewise.
func (a *Two) XDraw(shape uint16, rotation byte) error { return a.trace(shape, rotation, true) }

// trace follows a shape. Each unit of a vector adds the cosine to one fraction
// and the sine to another, and whichever overflows moves the pen: ahead, or to its right.
func (a *Two) trace(shape uint16, rotation byte, invert bool) error {
	sin, cos := math.Sincos(float64(rotation%16) * math.Pi / 32)
	slope := [2]int{int(256*cos + 0.5), int(256*sin + 0.5)}
	scale := int(a.ram[Scale]-1) + 1
	p, page := a.loadPen(), a.ram[HPage]
	collisions, spent := byte(0), shapeCycles
	if a.restOfShape != 0 {
		shape = a.restOfShape
		collisions = a.ram[Collisions]
		spent = 0
		a.restOfShape = 0
	}

	// The first byte is drawn even if it is zero. A shape with no end stops at the ROM, which reads as zero.
	for vectors := a.ram[shape]; ; {
		spent += vectorCycles + scale*scaleCycles
		fraction := [2]int{128, 128}
		for i := range 2 * scale {
			turn := i & 1
			fraction[turn] += slope[turn]
			if fraction[turn] < 256 {
				continue
			}
			fraction[turn] -= 256
			spent += moveCycles
			if vectors&4 != 0 {
				collisions += a.mark(p, invert)
				spent += dotCycles
			}
			switch (vectors + rotation/16 + byte(turn)) % 4 {
			case 0:
				p = p.up()
			case 1:
				p = p.right()
			case 2:
				p = p.down(page)
			case 3:
				p = p.left()
			}
		}
		vectors >>= 3
		if vectors == 0 {
			shape++
			vectors = a.ram[shape]
			if vectors == 0 || shape >= devices {
				break
			}
			if spent > shapeGrace {
				a.restOfShape = shape
				break
			}
		}
	}
	a.storePen(p)
	a.setWord(ShapeAt, shape)
	a.ram[Collisions] = collisions
	a.charge(spent)
	switch {
	case a.restOfShape == 0:
		return nil
	case a.host.VM.Overdue():
		return interp.Paused
	}
	return a.trace(shape, rotation, invert)
}

// mark plots a dot of a shape, and returns 1 for a collision: a dot that DRAW
// finds in its colour already, or that XDRAW turns on.
func (a *Two) mark(p pen, invert bool) (collision byte) {
	under := a.ram[p.address()]
	change := (under ^ p.pattern) & p.mask
	if invert {
		change = under & p.mask & 0x7F
	}
	if change == 0 {
		collision = 1
		if invert {
			change = p.mask & 0x7F
		}
	}
	a.toggle(p, change)
	return collision
}
