package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// controls work the paddles and buttons from the mouse and the keys.
type controls struct {
	*console.Controls              // nil while the program does not read them
	release           [2]time.Time // when each button is to be let go, or zero

	editing bool             // the editor is on show, and takes the mouse
	reports tcell.MouseFlags // what the terminal has been asked to say of the mouse
}

const (
	// paddleStep is how far an arrow key turns a paddle.
	paddleStep = 8
	// buttonTime is how long a key holds a button down, since a terminal reports no release.
	buttonTime = 200 * time.Millisecond
)

// update takes the machine's controls, and lets go of any button whose time is up.
func (c *controls) update(in *console.Controls, t tcell.Screen) {
	if in == nil && c.Controls != nil {
		c.Buttons = [3]bool{}
	}
	c.Controls = in
	c.enableMouse(t)
	for i, at := range c.release {
		if in != nil && !at.IsZero() && time.Now().After(at) {
			c.Buttons[i] = false
			c.release[i] = time.Time{}
		}
	}
}

// enableMouse has the mouse on only for the editor and the paddles, since it stops the terminal from selecting text.
func (c *controls) enableMouse(t tcell.Screen) {
	var wanted tcell.MouseFlags
	switch {
	case c.editing:
		wanted = tcell.MouseButtonEvents | tcell.MouseDragEvents
	case c.Controls != nil:
		wanted = tcell.MouseButtonEvents | tcell.MouseDragEvents | tcell.MouseMotionEvents
	}
	switch wanted {
	case c.reports:
	case 0:
		t.DisableMouse()
	default:
		t.EnableMouse(wanted)
	}
	c.reports = wanted
}

// mouse makes the terminal's width one paddle and its height the other.
func (c *controls) mouse(event *tcell.EventMouse, t tcell.Screen) {
	if c.Controls == nil {
		return
	}
	x, y := event.Position()
	width, height := t.Size()
	c.Paddles[0] = clampToByte(255 * x / max(width-1, 1))
	c.Paddles[1] = clampToByte(255 * y / max(height-1, 1))
	for i, button := range []tcell.ButtonMask{tcell.ButtonPrimary, tcell.ButtonSecondary} {
		if event.Buttons()&button != 0 {
			c.Buttons[i] = true
			c.release[i] = time.Time{}
		} else if c.Buttons[i] && c.release[i].IsZero() { // so that the shortest click is seen
			c.release[i] = time.Now().Add(buttonTime / 4)
		}
	}
}

// key turns a paddle or pushes a button, and reports whether the key was one that does.
func (c *controls) key(key tcell.Key) bool {
	if c.Controls == nil {
		return false
	}
	turn := func(paddle, by int) { c.Paddles[paddle] = clampToByte(int(c.Paddles[paddle]) + by) }
	push := func(button int) {
		c.Buttons[button] = true
		c.release[button] = time.Now().Add(buttonTime)
	}
	switch key {
	case tcell.KeyLeft:
		turn(0, -paddleStep)
	case tcell.KeyRight:
		turn(0, paddleStep)
	case tcell.KeyUp:
		turn(1, -paddleStep)
	case tcell.KeyDown:
		turn(1, paddleStep)
	case tcell.KeyTab:
		push(0)
	case tcell.KeyBacktab:
		push(1)
	default:
		return false
	}
	return true
}

func clampToByte(n int) byte { return byte(min(max(n, 0), 255)) }
