package editor

import (
	"image"
	"reflect"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/term"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// programScreen is how the program's screen is shown in the editor.
type programScreen struct {
	wanted *bool // beside the source; nil leaves it to the terminal's width
	covers bool  // it hides the source until the next key, because a statement has changed it
}

const (
	screenColumns = 40
	// The source keeps this many columns beside the screen: if that has been asked for, and otherwise.
	fewestColumns      = 39
	comfortableColumns = 59
)

// hasRoomBeside reports whether a terminal can hold the screen, a rule, and that many columns of source.
func hasRoomBeside(terminal image.Point, columns int) bool {
	return terminal.X >= columns+1+screenColumns && terminal.Y >= console.Rows
}

func (e *Editor) showsScreenBeside() bool {
	if e.screen.wanted != nil {
		return *e.screen.wanted && hasRoomBeside(e.terminalSize, fewestColumns)
	}
	return (e.panel.shown || e.machine.Running()) && hasRoomBeside(e.terminalSize, comfortableColumns)
}

func (e *Editor) toggleScreen() {
	if !hasRoomBeside(e.terminalSize, fewestColumns) {
		e.showMessage("That needs a terminal of 80 x 24. F4 shows the screen.")
		return
	}
	e.screen.wanted = new(!e.showsScreenBeside())
}

// drawScreenBeside takes its room from the right of r, and returns what it has left of that below the screen.
func (e *Editor) drawScreenBeside(c ui.Canvas, r *image.Rectangle) (below image.Rectangle) {
	d := e.machine.Display(max(r.Dx()-comfortableColumns-1, screenColumns)) // a teletype is wider if it can be
	side := *r
	*r = ui.CutLeft(&side, r.Dx()-d.Columns-1)
	c.FillRect(ui.CutLeft(&side, 1), c.Faint, "│")
	e.drawDisplay(c, ui.CutTop(&side, console.Rows), &d)
	c.FillRect(ui.CutTop(&side, 1), c.Faint, "─")
	return side
}

// drawScreenAlone says how to go back in the row that is furthest from the program's cursor, unless there is a row to spare.
func (e *Editor) drawScreenAlone(c ui.Canvas, r image.Rectangle) {
	d := e.machine.Display(r.Dx())
	area := ui.Box(max(r.Dx()-d.Columns, 0)/2, max(r.Dy()-console.Rows, 0)/2, d.Columns, console.Rows)
	e.drawDisplay(c, area, &d)
	c.Frame(area)
	if r.Dy() > console.Rows || d.Y < console.Rows/2 {
		r = ui.CutBottom(&r, 1)
	}
	c.Banner(r, "The program's screen. Any key goes back.")
}

func (e *Editor) drawDisplay(c ui.Canvas, r image.Rectangle, d *console.Display) {
	if d.Picture.Rows > 0 {
		term.DrawPicture(c.Screen, ui.CutTop(&r, d.Picture.Rows), d.Picture, c.Plain, !e.theme.colourless)
	}
	for y, row := range d.Text[d.Picture.Rows:] {
		for x, cell := range row {
			c.SetContent(r.Min.X+x, r.Min.Y+y, rune(cell.Char), nil, c.Plain.Reverse(cell.Style != console.Normal))
		}
	}
}

// showOutput shows the screen if a statement has changed it, and it cannot be seen.
func (e *Editor) showOutput() {
	before := e.beforeStatement
	changed := before != nil && !reflect.DeepEqual(before.display, e.machine.Display(screenColumns))
	e.screen.covers = changed && !e.showsScreenBeside() && !e.machine.Debugger().AtBreakpoint()
}
