package screen

import (
	"slices"

	"github.com/russet-basic/russet/runtime/console"
)

// A draft is the line being typed. The machine gets it only when it is whole,
// so it can be edited even though the Apple-1 could not move its cursor back.
type draft struct{ text []byte }

func (d *draft) edit(c byte) {
	switch {
	case c == console.Backspace && len(d.text) > 0:
		d.text = d.text[:len(d.text)-1]
	case c == console.Escape:
		d.text = nil
	case c >= ' ':
		d.text = append(d.text, c)
	}
}

// takeOver goes on with keys that were typed ahead.
func (d *draft) takeOver(keys string) {
	for _, c := range []byte(keys) {
		d.edit(c)
	}
}

func (d *draft) submit() string {
	text := string(d.text)
	d.text = nil
	return text
}

// show writes the draft on a picture of the display, wrapping and scrolling as the machine will.
func (d *draft) show(on *console.Display) {
	wrap := func() {
		if on.X < on.Columns {
			return
		}
		if on.X, on.Y = 0, on.Y+1; on.Y == console.Rows {
			on.Y--
			copy(on.Text[:], on.Text[1:])
			on.Text[on.Y] = slices.Repeat([]console.Cell{{Char: ' '}}, on.Columns)
		}
	}
	wrap()
	for _, c := range d.text {
		on.Text[on.Y][on.X] = console.Cell{Char: c}
		on.X++
		wrap()
	}
}
