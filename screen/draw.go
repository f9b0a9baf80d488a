package screen

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

func (a *app) draw() {
	a.drawn = time.Now()
	c := newCanvas(a.terminal, a.Phosphor.palette())
	defer a.terminal.Show()
	if a.tooSmall() {
		c.paragraph(image.Rectangle{Max: c.size}, c.text, fmt.Sprintf(
			"Terminal too small: Russet needs %dx%d, and this is %dx%d. Ctrl-Q quits.", narrowest, console.Rows, c.size.X, c.size.Y))
		a.drawBanner(c, image.Rectangle{Max: c.size})
		return
	}
	over := image.Rectangle{Max: c.size}
	switch a.terminal.HideCursor(); a.View {
	case EditorView:
		a.editor.Draw(a.terminal)
	case MenuView:
		a.menu.draw(c)
	default:
		over = a.drawMachine(c)
	}
	a.drawBanner(c, over)
}

func (a *app) tooSmall() bool {
	width, height := a.terminal.Size()
	return width < narrowest || height < console.Rows
}

func (a *app) drawBanner(c canvas, over image.Rectangle) {
	if a.Question != nil {
		c.banner(over, listing.Legible(a.Question.Text)+" (Y/N)")
	} else if a.notice != "" {
		c.banner(over, listing.Legible(a.notice))
	}
}

// drawMachine returns where it has put the display.
func (a *app) drawMachine(c canvas) image.Rectangle {
	d := a.Machine.Display(c.size.X)
	if a.scrolled > 0 {
		a.showHistory(&d)
	} else if a.stop == engine.WantsLine {
		a.draft.show(&d)
	}
	l := arrange(c.size, &d)
	c.frame(l.display)
	c.picture(l.picture, d.Picture)
	a.drawText(c, l, &d)

	switch {
	case !l.panel.Empty():
		a.drawPanel(c, l.panel)
	case !l.footer.Empty():
		c.hints(l.footer, a.hints())
	case !l.gutter.Empty():
		c.stackHints(l.gutter, a.hints())
	case lastRowIsFree(&d):
		c.hints(box(l.display.Min.X, l.display.Max.Y-1, l.display.Dx(), 1), a.hints())
	}
	if a.helping {
		a.drawHelp(c, l.display)
	}
	return l.display
}

// showHistory puts earlier rows in place of the display's.
func (a *app) showHistory(d *console.Display) {
	rows := a.Machine.History(a.scrolled+console.Rows, d.Columns)
	a.scrolled = max(len(rows)-console.Rows, 1)
	*d = console.Display{Columns: d.Columns, X: d.Columns, Y: console.Rows - 1}
	for y := range d.Text {
		d.Text[y] = console.Cells(bytes.Repeat([]byte{' '}, d.Columns))
		if y < len(rows) {
			copy(d.Text[y], console.Cells(rows[y]))
		}
	}
}

// lastRowIsFree reports whether the machine can spare its last row for now.
func lastRowIsFree(d *console.Display) bool {
	if p := d.Picture; p.Rows == console.Rows {
		return slices.Max(p.Pixels[len(p.Pixels)-len(p.Pixels)/p.Rows:]) == console.Black
	}
	return d.Y < console.Rows-1 && d.Row(console.Rows-1) == ""
}

func (a *app) drawText(c canvas, l layout, d *console.Display) {
	lit := time.Since(a.epoch)/blinkTime%2 == 0
	if !a.busy() && lit && d.X < d.Columns {
		d.Text[d.Y][d.X] = d.Cursor
	}
	for y, row := range d.Text[d.Picture.Rows:] {
		c.cells(l.text.Min.X, l.text.Min.Y+y, row, lit)
	}
	// The original had one type blind behind a picture.
	if d.Y < d.Picture.Rows && a.stop == engine.WantsLine && len(a.draft.text) > 0 {
		c.cells(l.text.Min.X, l.picture.Max.Y-1, d.Text[d.Y], lit)
	}
}

func (a *app) heading() string {
	if a.Document.Name == "" {
		return a.Machine.Dialect().Title
	}
	return listing.Legible(filepath.Base(a.Document.Name)) + " - " + a.Machine.Dialect().Title
}

// guide is what to say about the program, or about the prompt if none is running.
func (a *app) guide() string {
	if a.stop == engine.Broke {
		return "The program is stopped in the debugger."
	}
	if a.Machine.Running() {
		return cmp.Or(a.Origin.Help, "The program is running, and has the keyboard. Ctrl-C stops it.")
	}
	return strings.Join([]string{
		"Type a line with a number to store it, or without one to run it now.",
		"",
		"RUN, LIST     run or show it",
		`LOAD "NAME"   a file or a game`,
		`SAVE "NAME"   CATALOG lists them`,
		"EDIT [line]   the editor",
		"HELP [word]   what a keyword does",
		"DIALECT name, RENUMBER, BYE",
		"",
		"Up, Down      earlier lines",
		"10 then Tab   recalls line 10",
		"PgUp, PgDn    what has rolled off",
	}, "\n")
}

func (a *app) drawPanel(c canvas, r image.Rectangle) {
	r.Min.Y = c.paragraph(r, c.key, a.heading()) + 1
	c.paragraph(r, c.faint, a.guide())
	r.Min.Y = r.Max.Y - hintRows(r.Dx(), a.hints())
	c.hints(r, a.hints())
}

func (a *app) drawHelp(c canvas, r image.Rectangle) {
	c.blank(r, c.text)
	r.Min.X, r.Max.X = r.Min.X+1, r.Max.X-1
	a.drawPanel(c, r)
	c.PutStrStyled(r.Min.X, r.Max.Y-hintRows(r.Dx(), a.hints())-1, "Any key goes back.", c.text)
}
