package apple

import "github.com/russet-basic/russet/runtime/console"

// The Apple-1's display took sixty characters a second, so this one can hold them back for whoever keeps the time.

func (a *One) show(c byte) {
	a.backlog = append(a.backlog, c&0x7F)
	if !a.holding {
		a.flush()
	}
}

// Hold shows all that has been held back, and says whether to hold back what comes next.
func (a *One) Hold(on bool) {
	a.flush()
	a.holding = on
}

func (a *One) flush() {
	for _, c := range a.backlog {
		a.put(c)
	}
	a.backlog = a.backlog[:0]
}

// Backlog is how many characters are held back.
func (a *One) Backlog() int { return len(a.backlog) }

// Release shows the first of them.
func (a *One) Release() {
	a.put(a.backlog[0])
	a.backlog = a.backlog[1:]
}

func (a *One) put(c byte) {
	a.host.Paper.Print(c)
	if c >= 0x60 { // the display has no lower case
		c -= 0x20
	}
	a.roll.Put(c)
}

// Roll is all that has been on the screen lately.
func (s *OneState) Roll() *console.Roll { return &s.roll }

// Display is what is on the screen.
func (a *One) Display(int) console.Display {
	d := a.roll.Display(40, console.AtOnce)
	d.Cursor = console.Cell{Char: '@'}
	return d
}
