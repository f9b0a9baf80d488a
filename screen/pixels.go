package screen

import (
	"image"
	"image/color"
	"strings"
	"time"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/monitor"
	"github.com/russet-basic/russet/screen/internal/term"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// pixelState is what the app needs to draw the display in pixels.
type pixelState struct {
	terminal *term.Terminal // nil for a simulated one
	shown    bool           // the last frame was in pixels
}

const (
	// pixelFrameTime makes thirty frames a second, given that the loop wakes a little late.
	pixelFrameTime = 32 * time.Millisecond
	// behindDelay is how soon to look again at a terminal that is still drawing the last frame.
	behindDelay = 4 * time.Millisecond
	// legibleScale is the least at which the display's characters are as large as a terminal's usually are.
	legibleScale = 2

	noPixels = "This terminal reports no kitty or sixel graphics, so the display is in cells."
	noRoom   = "This terminal is too small for pixels, so the display is in cells."
)

func (a *app) startPixels() {
	a.pixels.terminal, _ = a.terminal.(*term.Terminal)
	if a.Display == PixelDisplay {
		a.checkPixels()
	}
}

// cellSize is in pixels, or zero if the terminal cannot show any.
func (a *app) cellSize() image.Point {
	if a.pixels.terminal == nil {
		return image.Point{}
	}
	return a.pixels.terminal.CellSize()
}

// checkPixels reports whether the display can be in pixels. If not, it tells the user why.
func (a *app) checkPixels() bool {
	size, cell := image.Pt(a.terminal.Size()), a.cellSize()
	d := a.display()
	switch {
	case cell == image.Point{}:
		a.addNotice(noPixels)
	case fitScale(size, cell, monitor.Size(&d), 0).X == 0:
		a.addNotice(noRoom)
	default:
		return true
	}
	return false
}

// toggleDisplay changes to whichever of pixels and cells is not on show.
func (a *app) toggleDisplay() {
	d := a.display()
	_, inPixels := a.pixelLayout(image.Pt(a.terminal.Size()), &d)
	if inPixels {
		a.setDisplay(CellDisplay)
		return
	}
	possible := a.checkPixels()
	if possible {
		a.setDisplay(PixelDisplay)
	}
}

// setDisplay changes the display. Where auto would give pixels, that is what is remembered, since the next terminal may have none.
func (a *app) setDisplay(d Display) {
	a.Display = d
	if d == PixelDisplay && a.autoIsInPixels() {
		d = AutoDisplay
	}
	a.remember(func(s *Settings) { s.Display = d })
}

func (a *app) autoIsInPixels() bool {
	size := image.Pt(a.terminal.Size())
	d := a.display()
	_, inPixels := a.pixelLayoutFor(AutoDisplay, size, &d)
	return inPixels
}

// untilFrame is how long it is until the next frame may be drawn. A slow terminal gets fewer.
func (a *app) untilFrame() time.Duration {
	wait := frameTime - time.Since(a.lastDrawn)
	if a.pixels.shown {
		wait = pixelFrameTime - time.Since(a.lastDrawn)
	}
	if a.pixels.terminal != nil && a.pixels.terminal.Behind() {
		return max(wait, behindDelay)
	}
	return wait
}

// pixelLayout reports whether a display is to be in pixels, and if so, places it in a terminal of that size.
func (a *app) pixelLayout(terminal image.Point, d *console.Display) (l layout, inPixels bool) {
	return a.pixelLayoutFor(a.Display, terminal, d)
}

func (a *app) pixelLayoutFor(wanted Display, terminal image.Point, d *console.Display) (l layout, inPixels bool) {
	asked := wanted == PixelDisplay
	if wanted == CellDisplay || a.Phosphor == Colourless && !asked {
		return l, false
	}
	cell, dots := a.cellSize(), monitor.Size(d)
	beside, alone := fitScale(terminal, cell, dots, panelRoom), fitScale(terminal, cell, dots, 0)
	switch {
	case beside.X >= legibleScale, asked && beside.X > 0 && beside.X == alone.X:
		return newPixelLayout(terminal, cell, dots, beside), true
	case alone.X >= legibleScale && d.Picture.Rows > 0, asked && alone.X > 0: // text does better in cells, with its panel
		return newPixelLayout(terminal, cell, dots, alone), true
	}
	return l, false
}

const (
	// panelRoom is the columns that the panel takes beside a frame.
	panelRoom = 2 + panelWidth
	// rowsBelow are kept free under a display in pixels. After a sixel image some terminals
	// move the cursor down to a whole band of six pixels and then by a row, and that must not scroll.
	rowsBelow = 2
)

// fitScale is the largest size of a dot at which a display and its frame leave that many columns free. It is zero if none does.
func fitScale(terminal, cell, dots image.Point, free int) image.Point {
	across := max(0, terminal.X-2-free) * cell.X / dots.X
	down := max(0, terminal.Y-1-rowsBelow) * cell.Y / dots.Y
	scale := image.Pt(min(across, down), min(across, down))
	if dots.X > 2*dots.Y { // a teletype's characters may be slimmer
		scale.Y = min(down, scale.X*3/2)
	}
	return scale
}

// newPixelLayout centres a display at that scale, with the panel if there is room.
func newPixelLayout(terminal, cell, dots, scale image.Point) layout {
	size := image.Pt((dots.X*scale.X+cell.X-1)/cell.X, (dots.Y*scale.Y+cell.Y-1)/cell.Y)
	spare := terminal.Sub(size)
	corner := image.Pt(spare.X/2, min(spare.Y/2, spare.Y-rowsBelow))
	// The help is written for an Apple's display in cells, which may be larger.
	page := image.Pt(max(size.X, minWidth), max(size.Y, console.Rows))
	top := min(corner.Y, (terminal.Y-page.Y)/2)

	l := layout{scale: scale}
	if spare.X >= 2+panelRoom {
		corner.X = (spare.X - panelRoom) / 2
		l.panel = ui.Box(corner.X+size.X+3, top, panelWidth, page.Y)
	} else {
		l.footer = ui.Box(corner.X, corner.Y+size.Y, size.X, 1)
	}
	l.display = ui.Box(corner.X, corner.Y, size.X, size.Y)
	l.help = ui.Box(max(0, corner.X-(page.X-size.X)/2), top, page.X, page.Y)
	return l
}

// drawPixels draws a display as its monitor showed it.
func (a *app) drawPixels(l layout, d *console.Display) {
	dots := monitor.Dots(d, a.Phosphor.colours())
	if a.typingIsHidden(d) {
		monitor.Write(dots, d.Picture.Rows-1, d.Text[d.Y])
	}
	if a.Phosphor == Colourless {
		for i, colour := range dots.Palette {
			dots.Palette[i] = color.GrayModel.Convert(colour)
		}
	}
	a.pixels.terminal.Place(term.Image{Dots: dots, Scale: l.scale, Cells: l.display})
	a.pixels.shown = true
	a.notice = strings.TrimSpace(strings.Replace(a.notice, noPixels, "", 1)) // the terminal has answered late
}
