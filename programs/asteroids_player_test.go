package programs_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/russet-basic/russet/runtime/engine"
)

// The listing's slots, and the line at which each frame starts.
const (
	asteroidsShip        = 0
	asteroidsShot        = 1
	asteroidsSaucer      = 5
	asteroidsSaucerShot  = 6
	asteroidsShipSplat   = 8
	asteroidsSaucerSplat = 9
	asteroidsRockSplat   = 10
	asteroidsRock        = 11

	asteroidsFrameLine = 1010
)

// An asteroidsPilot plays a frame at a time.
type asteroidsPilot struct{ *player }

// asteroidsLaunch starts a game that does not idle, and stops before its first frame.
func asteroidsLaunch(t testing.TB, g game, seed uint32) asteroidsPilot {
	p := asteroidsPilot{g.start(t, seed)}
	p.press("")
	p.do("FT=0")
	p.machine.Debugger().SetBreakpoints([]int{asteroidsFrameLine})
	p.fly("\n", 1)
	return p
}

// asteroidsEmptySpace is a game with no shield, no saucer due, and one small rock at rest in a corner.
func asteroidsEmptySpace(t testing.TB, g game) asteroidsPilot {
	p := asteroidsLaunch(t, g, 1)
	p.do("SH=0", "UT=1E6", "N=10")
	p.addRock(1, 10, 10)
	return p
}

// fly presses keys and plays that many frames. It reports false if the game waits or ends first.
func (p asteroidsPilot) fly(keys string, frames int) bool {
	p.Helper()
	p.machine.Press(keys)
	for range frames {
		if p.machine.Debugger().Stopped() {
			p.machine.Debugger().Continue()
		}
		if p.runFor(600) {
			p.Fatal("a frame never ended")
		}
		if !p.machine.Debugger().Stopped() {
			return false
		}
	}
	return true
}

func (p asteroidsPilot) field(array string, slot int) float64 {
	p.Helper()
	return p.number(fmt.Sprintf("%s(%d)", array, slot))
}

func (p asteroidsPilot) has(slot int) bool { return p.field("S", slot) > 0 }

func (p asteroidsPilot) rocks() int { return p.whole("N") - asteroidsRock + 1 }

// put places an object at rest.
func (p asteroidsPilot) put(slot int, shape, x, y float64) {
	p.Helper()
	for array, value := range map[string]float64{"S": shape, "X": x, "Y": y, "U": 0, "V": 0} {
		p.do(fmt.Sprintf("%s(%d)=%g", array, slot, value))
	}
}

func (p asteroidsPilot) addRock(size int, x, y float64) {
	p.do("N=N+1", fmt.Sprint("Z(N)=", size), "R(N)=RR(Z(N))")
	p.put(p.whole("N"), float64(39+3*size), x, y)
}

func (p asteroidsPilot) putShot(slot int, x, y float64) {
	p.put(slot, 33, x, y)
	p.do(fmt.Sprintf("T(%d)=20", slot))
}

func (p asteroidsPilot) putSaucer(x, y float64) { p.put(asteroidsSaucer, 34, x, y) }

// want checks conditions written in BASIC.
func (p asteroidsPilot) want(when string, conditions ...string) {
	p.Helper()
	for _, c := range conditions {
		if p.number("("+c+")") == 0 {
			p.Errorf("%s: %s does not hold", when, c)
		}
	}
}

// lit counts the pixels on show within some dots of a place.
func (p asteroidsPilot) lit(x, y, reach int) (n int) {
	picture := p.machine.Display(40).Picture
	for row := max(0, 2*(y-reach)); row < min(picture.Height, 2*(y+reach+1)); row++ {
		for _, colour := range picture.Row(row)[max(0, 2*(x-reach)):min(picture.Width, 2*(x+reach+1))] {
			if colour != 0 {
				n++
			}
		}
	}
	return n
}

// aim is the keys that turn towards the nearest rock by two steps at most, and fire once on target.
func (p asteroidsPilot) aim() string {
	x, y := p.field("X", asteroidsShip), p.field("Y", asteroidsShip)
	nearest, bearing := math.Inf(1), 0.0
	for slot := range p.rocks() {
		slot += asteroidsRock
		dx, dy := math.Remainder(p.field("X", slot)-x, 140), math.Remainder(p.field("Y", slot)-y, 80)
		if d := math.Hypot(dx, dy); d < nearest {
			flight := d/3 + 2
			nearest, bearing = d, math.Atan2(dx+flight*p.field("U", slot), -dy-flight*p.field("V", slot))
		}
	}
	switch turn := int(math.Round(math.Remainder(bearing*16/math.Pi-p.number("H"), 32))); {
	case turn > 9 || turn < -9:
		return "S"
	case turn > 1:
		return "DD"
	case turn < -1:
		return "AA"
	default:
		return []string{"A ", " ", "D "}[turn+1]
	}
}

// framesPerSecond plays a frame, and gives the rate that its length makes at the header's speed.
func (p asteroidsPilot) framesPerSecond(keys string, speed engine.Speed) (rate float64, playing bool) {
	start := p.machine.Cycles()
	playing = p.fly(keys, 1)
	return float64(speed) * engine.CyclesPerSecond / float64(p.machine.Cycles()-start), playing
}

// panel is the four rows of text that show below the picture.
func (p asteroidsPilot) panel() string {
	return strings.Join(strings.Split(p.screen(), "\n")[20:], "\n")
}

func (p asteroidsPilot) shows(text string) bool { return strings.Contains(p.screen(), text) }
