package apple

import "github.com/russet-basic/russet/runtime/console"

func (a *One) show(c byte) {
	c &= 0x7F
	a.paper.Print(c)
	if c >= 0x60 { // the display has no lower case
		c -= 0x20
	}
	a.roll.Put(c)
}

// Display is what is on the screen.
func (a *One) Display(int) console.Display {
	d := a.roll.Display(40, console.AtOnce)
	d.Cursor = console.Cell{Char: '@'}
	return d
}
