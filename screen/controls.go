package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// controls work the paddles and buttons from the mouse and the keys.
type controls struct {
	*console.Controls // nil while the program does not read them
	release           [2]time.Time
}

const (
	paddleNudge = 8
	// buttonTime is how long a key holds a button down, since a terminal reports no release.
	buttonTime = 200 * time.Millisecond
)

// follow takes the mouse only while the program reads the paddles, for that stops the terminal from selecting text.
func (c *controls) follow(in *console.Controls, t tcell.Screen) {
	switch {
	case in != nil && c.Controls == nil:
		t.EnableMouse()
	case in == nil && c.Controls != nil:
		t.DisableMouse()
		c.Buttons = [3]bool{}
	}
	c.Controls = in
	for i, at := range c.release {
		if in != nil && !at.IsZero() && time.Now().After(at) {
			c.Buttons[i], c.release[i] = false, time.Time{}
		}
	}
}

// mouse makes the terminal's width one paddle and its height the other.
func (c *controls) mouse(event *tcell.EventMouse, t tcell.Screen) {
	if c.Controls == nil {
		return
	}
	x, y := event.Position()
	width, height := t.Size()
	c.Paddles[0], c.Paddles[1] = clampToByte(255*x/max(width-1, 1)), clampToByte(255*y/max(height-1, 1))
	for i, button := range []tcell.ButtonMask{tcell.ButtonPrimary, tcell.ButtonSecondary} {
		if event.Buttons()&button != 0 {
			c.Buttons[i], c.release[i] = true, time.Time{}
		} else if c.Buttons[i] && c.release[i].IsZero() { // so that the shortest click is seen
			c.release[i] = time.Now().Add(buttonTime / 4)
		}
	}
}

// key reports whether it has taken a key.
func (c *controls) key(key tcell.Key) bool {
	if c.Controls == nil {
		return false
	}
	nudge := func(paddle, by int) { c.Paddles[paddle] = clampToByte(int(c.Paddles[paddle]) + by) }
	push := func(button int) { c.Buttons[button], c.release[button] = true, time.Now().Add(buttonTime) }
	switch key {
	case tcell.KeyLeft:
		nudge(0, -paddleNudge)
	case tcell.KeyRight:
		nudge(0, paddleNudge)
	case tcell.KeyUp:
		nudge(1, -paddleNudge)
	case tcell.KeyDown:
		nudge(1, paddleNudge)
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
