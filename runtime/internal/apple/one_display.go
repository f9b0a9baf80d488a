package apple

import "github.com/russet-basic/russet/runtime/console"

// A terminal is the Apple-1's display. The real one took sixty characters a
// second, so this one can hold them back for whoever keeps the time.
type terminal struct {
	paper   *console.Paper
	roll    console.Roll
	holding bool
	backlog []byte
}

func (t *terminal) show(c byte) {
	if t.backlog = append(t.backlog, c&0x7F); !t.holding {
		t.flush()
	}
}

// Hold shows all that has been held back, and says whether to hold back what comes next.
func (t *terminal) Hold(on bool) {
	t.flush()
	t.holding = on
}

func (t *terminal) flush() {
	for _, c := range t.backlog {
		t.put(c)
	}
	t.backlog = t.backlog[:0]
}

// Backlog is how many characters are held back.
func (t *terminal) Backlog() int { return len(t.backlog) }

// Release shows the first of them.
func (t *terminal) Release() {
	t.put(t.backlog[0])
	t.backlog = t.backlog[1:]
}

func (t *terminal) put(c byte) {
	t.paper.Print(c)
	if c >= 0x60 { // the display has no lower case
		c -= 0x20
	}
	t.roll.Put(c)
}

// Display is what is on the screen.
func (t *terminal) Display(int) console.Display {
	d := t.roll.Display(40, console.AtOnce)
	d.Cursor = console.Cell{Char: '@'}
	return d
}
