package screen

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/russet-basic/russet/runtime"
	"github.com/russet-basic/russet/runtime/console"
)

const (
	narrowest  = 40
	panelWidth = 36
)

// A layout is where things go in a terminal. The display is never cut for the sake of the rest.
type layout struct {
	display image.Rectangle
	panel   image.Rectangle // empty if there is no room
	footer  bool            // there is a row for hints under the display
}

func arrange(terminal, display image.Point) layout {
	var l layout
	width := display.X
	if terminal.X >= display.X+4+panelWidth {
		width += 3 + panelWidth
	}
	corner := image.Pt((terminal.X-width+1)/2, (terminal.Y-display.Y)/2)
	l.display = image.Rectangle{corner, corner.Add(display)}
	if width > display.X {
		l.panel = image.Rect(l.display.Max.X+3, corner.Y, corner.X+width, corner.Y+console.Rows)
	}
	l.footer = l.panel.Empty() && terminal.Y > display.Y
	return l
}

func (a *app) draw() {
	a.drawn = time.Now()
	c := newCanvas(a.terminal, a.Phosphor.palette())
	defer a.terminal.Show()
	if c.size.X < narrowest || c.size.Y < console.Rows {
		c.paragraph(image.Rectangle{Max: c.size}, c.text, fmt.Sprintf(
			"Terminal too small: Russet needs %dx%d, and this is %dx%d. Ctrl-Q quits.", narrowest, console.Rows, c.size.X, c.size.Y))
		return
	}
	d := a.Machine.Display(c.size.X)
	if a.stop == runtime.WantsLine {
		a.draft.show(&d)
	}
	l := arrange(c.size, image.Pt(d.Columns, console.Rows))
	c.frame(l.display)
	a.drawText(c, l.display.Min, &d)

	lastRow := image.Rect(l.display.Min.X, l.display.Max.Y-1, l.display.Max.X, l.display.Max.Y)
	switch {
	case !l.panel.Empty():
		a.drawPanel(c, l.panel)
	case l.footer:
		c.hints(lastRow.Add(image.Pt(0, 1)), a.hints())
	case d.Y < console.Rows-1 && d.Row(console.Rows-1) == "": // until the machine needs that row
		c.hints(lastRow, a.hints())
	}
	if a.helping {
		a.drawHelp(c, l.display)
	}
	if a.notice != "" {
		c.banner(l.display, a.notice)
	}
}

func (a *app) drawText(c canvas, at image.Point, d *console.Display) {
	lit := time.Since(a.epoch)/blinkTime%2 == 0
	if !a.busy() && lit && d.X < d.Columns {
		d.Text[d.Y][d.X] = d.Cursor
	}
	for y, row := range d.Text {
		for x, cell := range row {
			inverse := cell.Style == console.Inverse || cell.Style == console.Flashing && lit
			c.SetContent(at.X+x, at.Y+y, rune(cell.Char), nil, c.text.Reverse(inverse))
		}
	}
}

func (a *app) heading() string {
	if a.Title == "" {
		return a.Machine.Dialect().Title
	}
	return a.Title + " - " + a.Machine.Dialect().Title
}

// guide is what to say about the program, or about the prompt if the program says nothing.
func (a *app) guide() string {
	if a.Help != "" {
		return a.Help
	}
	return strings.Join([]string{
		"Type a line with a number to store it, or without one to run it now.",
		"",
		"RUN   runs the program",
		"LIST  shows it",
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
