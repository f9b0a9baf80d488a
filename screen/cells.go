package screen

import (
	"image"
	"slices"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/term"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// drawInCells draws a display with the terminal's own characters.
func (a *app) drawInCells(c ui.Canvas, l layout, d *console.Display) {
	term.DrawPicture(a.terminal, l.picture, d.Picture, c.Plain, a.Phosphor != Colourless)
	for y, row := range d.Text[d.Picture.Rows:] {
		drawRow(c, l.text.Min.X, l.text.Min.Y+y, row)
	}
	if a.typingIsHidden(d) {
		drawRow(c, l.text.Min.X, l.picture.Max.Y-1, d.Text[d.Y])
	}
}

func drawRow(c ui.Canvas, x, y int, row []console.Cell) {
	for i, cell := range row {
		c.SetContent(x+i, y, rune(cell.Char), nil, c.Plain.Reverse(cell.Style == console.Inverse))
	}
}

// drawScrolledOff fills r from the bottom with the rows that have left the display. The last are those that the line being typed has pushed off.
func (a *app) drawScrolledOff(c ui.Canvas, r image.Rectangle, pushedOff []string) {
	if r.Empty() || a.scrolled > 0 {
		return
	}
	var rows []string
	for _, row := range a.Machine.ScrolledOff(r.Dy(), r.Dx()) {
		rows = append(rows, string(row))
	}
	for _, row := range slices.Backward(append(rows, pushedOff...)) {
		c.Text(ui.CutBottom(&r, 1), c.Faint, row)
	}
}
