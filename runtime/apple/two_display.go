package apple

import "github.com/russet-basic/russet/runtime/console"

// Display is the first text page.
func (a *Two) Display(int) console.Display {
	d := console.Display{Columns: columns, Y: min(int(a.ram[CursorY]), console.Rows-1)}
	for y := range d.Text {
		start := rowAddress(byte(y))
		d.Text[y] = make([]console.Cell, columns)
		for x := range columns {
			d.Text[y][x] = cell(a.ram[start+x])
		}
		if x := a.cursor() - start; x >= 0 && x < columns {
			d.X, d.Y = x, y
		}
	}
	d.Cursor = console.Cell{Char: d.Text[d.Y][d.X].Char, Style: console.Inverse}
	return d
}

// cell is what a byte of the text page looks like. There are 64 shapes, and the top two bits choose the style.
func cell(b byte) console.Cell {
	styles := [...]console.Style{console.Inverse, console.Flashing, console.Normal, console.Normal}
	return console.Cell{Char: (b&0x3F ^ 0x20) + 0x20, Style: styles[b>>6]}
}
