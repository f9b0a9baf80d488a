package screen

import (
	"image"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/monitor"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// previewTime is how long a game that never waits is run for its preview, in the original's cycles.
const previewTime = 900 * engine.CyclesPerSecond

// preview is the screen that was left in a game, or else the one that its help file's keys lead to. It is played on a machine of its own.
func (a *app) preview(g *menuGame) *console.Display {
	if g.preview != nil {
		return g.preview
	}
	m := engine.New(g.Dialect(), engine.Options{})
	left, _ := a.keptGames().read(g.Name, leftSlot) // any damage is reported when the game is started
	if left == nil || shell.New(m, a.Shelf).OpenState(g.Name, left) != nil {
		playPreview(m, g)
	}
	g.preview = new(m.Display(minWidth))
	return g.preview
}

func playPreview(m *engine.Machine, g *menuGame) {
	l, err := g.Parse(nil)
	if err != nil { // which is reported when the game is started
		return
	}
	m.Load(l.Program)
	m.Start()
	m.Press(g.guide.Preview)
	m.Run(previewTime)
}

// drawPreview draws a display in the part of the terminal that is right of some columns.
func (a *app) drawPreview(c ui.Canvas, left int, d *console.Display) {
	room := c.Bounds().Size().Sub(image.Pt(left, 0))
	cell, dots := a.cellSize(), monitor.Size(d)
	var l layout
	if scale := fitScale(room, cell, dots, 0); scale.X >= legibleScale && a.Display != CellDisplay && a.Phosphor != Colourless {
		l = newPixelLayout(room, cell, dots, scale).moved(left)
		a.drawPixels(l, d)
	} else {
		l = centredLayout(room.Sub(image.Pt(2, 0)), d).moved(left + 1)
		a.drawInCells(c, l, d)
	}
	c.Frame(l.display)
}
