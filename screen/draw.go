package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/ui"
)

func (a *app) draw() {
	a.lastDrawn = time.Now()
	a.pixels.shown = false
	a.tendEditor()
	c := ui.NewCanvas(a.terminal, a.Phosphor.styles())
	bannerArea := c.Bounds()
	switch {
	case a.tooSmall():
		width, height := c.Size()
		c.Paragraph(c.Bounds(), c.Plain, fmt.Sprintf(
			"Terminal too small: Russet needs %dx%d, and this is %dx%d. The machine is paused. Ctrl-Q quits, and Ctrl-L is the menu.", minWidth, console.Rows, width, height))
	case a.View == EditorView:
		a.editor.Draw(a.terminal)
	case a.View == MenuView:
		a.drawGames(c)
	case a.View == disksView:
		a.drawDisks(c)
	default:
		bannerArea = a.drawMachine(c)
	}
	if a.menu != nil {
		a.menu.Draw(c)
	}
	a.drawBanner(c, bannerArea)
	a.terminal.Show()
}

func (a *app) tooSmall() bool {
	width, height := a.terminal.Size()
	return width < minWidth || height < console.Rows
}

// drawBanner shows the question or the notice, if there is one, across the top of r.
func (a *app) drawBanner(c ui.Canvas, r image.Rectangle) {
	if a.Question != nil {
		a.question().DrawBanner(c, r)
	} else if a.notice != "" {
		c.Banner(r, legibleRows(a.notice))
	}
}

// legibleRows is [listing.Legible] for each row of a text.
func legibleRows(text string) string {
	rows := strings.Split(text, "\n")
	for i, row := range rows {
		rows[i] = listing.Legible(row)
	}
	return strings.Join(rows, "\n")
}

// drawMachine draws the machine's view, and returns where a banner is to go.
func (a *app) drawMachine(c ui.Canvas) image.Rectangle {
	d := a.display()
	var pushedOff []string
	if a.scrolled > 0 {
		a.showHistory(&d)
	} else if a.stop == engine.WantsLine {
		pushedOff = a.input.overlay(&d)
	}
	a.blink(&d)
	l, inPixels := a.pixelLayout(c.Bounds().Size(), &d)
	if inPixels {
		a.drawPixels(l, &d)
	} else {
		l = newLayout(c.Bounds().Size(), &d)
		a.drawInCells(c, l, &d)
		a.drawScrolledOff(c, l.scrolledOff, pushedOff)
	}
	c.Frame(l.display)

	switch {
	case !l.panel.Empty():
		a.drawPanel(c, a.growPanel(l.panel, c.Bounds()), a.hints())
	case !l.footer.Empty():
		c.Hints(l.footer, a.hints())
	case !l.gutter.Empty():
		c.HintColumn(l.gutter, a.hints())
	case lastRowIsFree(&d):
		c.Hints(ui.Box(l.display.Min.X, l.display.Max.Y-1, l.display.Dx(), 1), a.hints())
	}
	if status := a.status(); status != "" && l.panel.Empty() { // it covers the game only if there is nowhere else
		c.Banner(cmp.Or(l.footer, l.display), status)
	}
	a.help.skipsPanel = !l.panel.Empty()
	if a.helpShown {
		a.drawHelp(c, l.help)
	}
	return a.bannerArea(l.display, &d)
}

// bannerArea is the part of the display at whose top a banner goes. A notice covers no text if there is room for it below the cursor.
func (a *app) bannerArea(r image.Rectangle, d *console.Display) image.Rectangle {
	height := len(ui.Wrap(legibleRows(a.notice), r.Dx())) + 1 // the last row may have the keys
	firstRow := (r.Dy() - height) * console.Rows / r.Dy()
	if a.Question != nil || d.Picture.Rows > 0 || d.Y >= firstRow {
		return r
	}
	for y := firstRow; y < console.Rows; y++ {
		if d.Row(y) != "" {
			return r
		}
	}
	r.Min.Y = r.Max.Y - height
	return r
}

// display is the machine's. A teletype is as wide as the terminal allows, unless its game would rather have its panel beside it.
func (a *app) display() console.Display {
	width, _ := a.terminal.Size()
	if a.guide().Narrow && width >= minWidth+panelMargin {
		width -= panelMargin
	}
	return a.Machine.Display(width)
}

// showHistory puts earlier rows in place of the display's.
func (a *app) showHistory(d *console.Display) {
	rows := a.Machine.History(a.scrolled+console.Rows, d.Columns)
	a.scrolled = max(len(rows)-console.Rows, 1)
	*d = console.Display{Columns: d.Columns, X: d.Columns, Y: console.Rows - 1}
	for y := range d.Text {
		d.Text[y] = blankRow(d.Columns)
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

// blink makes a display what it is at this moment: with the cursor if that is lit, and flashing characters inverse or normal.
func (a *app) blink(d *console.Display) {
	lit := time.Since(a.blinkStart)/blinkTime%2 == 0
	if a.waits() && lit && d.X < d.Columns {
		d.Text[d.Y][d.X] = d.Cursor
	}
	flash := console.Normal
	if lit {
		flash = console.Inverse
	}
	for _, row := range d.Text {
		for x := range row {
			if row[x].Style == console.Flashing {
				row[x].Style = flash
			}
		}
	}
}

// typingIsHidden reports whether a line is being typed behind the picture. The original hid it, and Russet shows it on the picture's last row.
func (a *app) typingIsHidden(d *console.Display) bool {
	return a.View == MachineView && d.Y < d.Picture.Rows && a.stop == engine.WantsLine && a.input.Text() != ""
}
