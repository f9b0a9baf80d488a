package screen

import (
	"bytes"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
)

// A draft is the line being typed. The machine gets it only when it is whole,
// so it can be edited even though the Apple-1 could not move its cursor back.
type draft struct {
	text    []byte
	cursor  int
	history []string
	back    int    // how far into the history the text is from
	fresh   string // what was being typed before that
}

// key edits the line. Its character, if it has one, is c.
func (d *draft) key(key tcell.Key, c byte) {
	switch key {
	case tcell.KeyLeft:
		d.cursor = max(d.cursor-1, 0)
	case tcell.KeyRight:
		d.cursor = min(d.cursor+1, len(d.text))
	case tcell.KeyHome, tcell.KeyCtrlA:
		d.cursor = 0
	case tcell.KeyEnd, tcell.KeyCtrlE:
		d.cursor = len(d.text)
	case tcell.KeyDelete:
		d.text = slices.Delete(d.text, d.cursor, min(d.cursor+1, len(d.text)))
	case tcell.KeyCtrlK:
		d.text = d.text[:d.cursor]
	case tcell.KeyCtrlU, tcell.KeyCtrlX:
		d.set("")
	case tcell.KeyUp:
		d.browse(d.back + 1)
	case tcell.KeyDown:
		d.browse(d.back - 1)
	default:
		d.insert(c)
	}
}

func (d *draft) insert(c byte) {
	switch {
	case c == console.Backspace && d.cursor > 0:
		d.cursor--
		d.text = slices.Delete(d.text, d.cursor, d.cursor+1)
	case c == console.Escape:
		d.set("")
	case (c >= ' ' || c == console.Bell) && c < 0x7F && len(d.text) < basic.MaxLineLength:
		d.text = slices.Insert(d.text, d.cursor, c)
		d.cursor++
	}
}

func (d *draft) set(text string) { d.text, d.cursor = []byte(text), len(text) }

func (d *draft) browse(back int) {
	if d.back == 0 {
		d.fresh = string(d.text)
	}
	if d.back = min(max(back, 0), len(d.history)); d.back == 0 {
		d.set(d.fresh)
	} else {
		d.set(d.history[len(d.history)-d.back])
	}
}

// takeOver goes on with keys that were typed ahead.
func (d *draft) takeOver(keys string) {
	for _, c := range []byte(keys) {
		d.insert(c)
	}
}

func (d *draft) submit() string {
	const remembered = 500
	text := string(d.text)
	if n := len(d.history); text != "" && (n == 0 || d.history[n-1] != text) {
		d.history = append(d.history[max(0, n-remembered):], text)
	}
	d.set("")
	d.back = 0
	return text
}

// show writes the draft on a picture of the display, wrapping and scrolling as the machine will.
func (d *draft) show(on *console.Display) {
	x, y := on.X, on.Y
	for i, c := range append(bytes.ToUpper(d.text), 0) {
		if x >= on.Columns {
			x, y = 0, y+1
		}
		if y == console.Rows {
			if i > d.cursor && on.Y == 0 {
				return // the cursor stays in sight
			}
			y, on.Y = y-1, on.Y-1
			copy(on.Text[:], on.Text[1:])
			on.Text[y] = slices.Repeat([]console.Cell{{Char: ' '}}, on.Columns)
		}
		if i < len(d.text) {
			on.Text[y][x] = console.Cell{Char: max(c, ' ')}
		}
		if i == d.cursor {
			if on.X, on.Y = x, y; i < len(d.text) {
				on.Cursor = console.Cell{Char: max(c, ' '), Style: console.Inverse}
			}
		}
		x++
	}
}
