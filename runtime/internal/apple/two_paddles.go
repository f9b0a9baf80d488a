package apple

import (
	"math"

	"github.com/russet-basic/russet/runtime/console"
)

type paddles struct {
	console.Controls
	// Clock is the time in cycles, which is how a paddle's position is measured.
	Clock func() int64

	triggered int64
	lastRead  int64
}

// paddleStep is the cycles by which each step of a paddle lengthens its pulse.
const paddleStep = 11

func newPaddles() paddles {
	const never = math.MinInt64 / 2
	return paddles{console.Controls{Paddles: [4]byte{128, 128, 128, 128}}, func() int64 { return 0 }, never, never}
}

// PaddlesRead is when a paddle or button was last read.
func (a *Two) PaddlesRead() int64 { return a.lastRead }

// Paddle measures a paddle, as the monitor's PREAD does.
func (a *Two) Paddle(n byte) byte {
	a.attendToPaddles()
	position := a.Paddles[n%4]
	a.spent += paddleStep * int(position)
	return position
}

func (a *Two) readPort(line byte) byte {
	on := false
	switch a.attendToPaddles(); {
	case line >= 4:
		on = a.Clock()-a.triggered < paddleStep*int64(a.Paddles[line-4])
	case line >= 1: // line 0 is the cassette
		on = a.Buttons[line-1]
	}
	if on {
		return 0x80
	}
	return 0
}

func (a *Two) attendToPaddles() {
	a.lastRead = a.Clock()
	a.keyboard.Attend()
}
