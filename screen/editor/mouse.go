package editor

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
)

// mouse is what the editor remembers of the mouse, whose events say only which buttons are down.
type mouse struct {
	down      bool
	selecting bool // the button went down in the source, so a drag selects
	clicked   image.Point
	clickedAt time.Time
}

const (
	wheelLines      = 3
	doubleClickTime = 400 * time.Millisecond
)

func (e *Editor) mouseEvent(event *tcell.EventMouse) {
	at := image.Pt(event.Position())
	switch buttons := event.Buttons(); {
	case buttons&tcell.WheelUp != 0:
		e.wheel(at, -wheelLines)
	case buttons&tcell.WheelDown != 0:
		e.wheel(at, wheelLines)
	case buttons&tcell.ButtonPrimary == 0:
		e.mouse.down = false
		e.mouse.selecting = false
	case !e.mouse.down:
		e.mouse.down = true
		e.click(at, event)
	case e.mouse.selecting:
		e.drag(at)
	}
}

// wheel scrolls whatever is in front, or under the pointer. The cursor stays where it is.
func (e *Editor) wheel(at image.Point, lines int) {
	switch {
	case e.menu != nil:
		e.menu.Scroll(lines)
	case e.page != nil:
		e.page.top += lines
	case e.panel.shown && at.In(e.panel.area):
		e.panel.scroll(lines)
	default:
		e.scroll(lines)
		e.detached = true
	}
}

func (e *Editor) click(at image.Point, event *tcell.EventMouse) {
	isDouble := at == e.mouse.clicked && event.When().Sub(e.mouse.clickedAt) < doubleClickTime
	e.mouse.clicked = at
	e.mouse.clickedAt = event.When()
	inGutter := at.X < e.area.Min.X && image.Pt(e.area.Min.X, at.Y).In(e.area)
	switch {
	case e.menu != nil || e.page != nil || e.question != nil:
	case e.screen.covers:
		e.screen.covers = false
	case e.panel.shown && at.In(e.panel.area):
		e.clickPanel(at, isDouble)
	case inGutter:
		e.clickGutter(at)
	case at.In(e.area):
		e.clickSource(at, isDouble, event.Modifiers()&tcell.ModShift != 0)
	}
}

func (e *Editor) clickSource(at image.Point, isDouble, extends bool) {
	e.endUndoStep()
	e.message = message{}
	e.panel.focused = false
	e.goal = noGoal
	e.detached = true // text that moved under the pointer would turn a click into a drag
	e.mouse.selecting = !isDouble
	switch p := e.positionUnder(at); {
	case isDouble:
		from, to := e.wordAround(p)
		e.anchor, e.cursor = position{p.row, from}, position{p.row, to}
	case extends:
		e.cursor = p
	default:
		e.moveTo(p)
	}
}

// drag extends the selection, and scrolls if the pointer has left the source.
func (e *Editor) drag(at image.Point) {
	switch {
	case at.Y < e.area.Min.Y:
		e.scroll(-1)
	case at.Y >= e.area.Max.Y:
		e.scroll(1)
	}
	at.Y = max(min(at.Y, e.area.Max.Y-1), e.area.Min.Y)
	e.cursor = e.positionUnder(at)
}

func (e *Editor) clickGutter(at image.Point) {
	if line, found := e.lineUnder(at); found {
		e.message = message{}
		e.toggleBreakpointOn(e.rows[line.row])
	}
}

func (e *Editor) clickPanel(at image.Point, isDouble bool) {
	p := &e.panel
	chosen := p.top + at.Y - p.area.Min.Y
	if chosen >= len(p.entries) {
		return
	}
	p.focused = true
	p.chosen = chosen
	if isDouble {
		e.openEntry(p.entries[chosen])
	}
}

// lineUnder is the screen line at a point, unless that is below the text.
func (v *view) lineUnder(at image.Point) (line screenLine, found bool) {
	v.scroll(0) // the text may have become shorter since it was drawn
	n := at.Y - v.area.Min.Y
	line = v.advance(v.top, n)
	return line, n == 0 || line != v.advance(v.top, n-1)
}

// positionUnder is the position that is nearest to a point.
func (v *view) positionUnder(at image.Point) position {
	line, found := v.lineUnder(at)
	if !found {
		return v.end()
	}
	return v.positionAt(line, at.X-v.area.Min.X)
}
