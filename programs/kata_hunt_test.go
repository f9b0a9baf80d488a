package programs_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
)

// closeIn moves to a free sector beside the first object that shows as the symbol.
func (c kataCaptain) closeIn(symbol string) {
	seen := c.scan()
	ship, target := seen["<*>"][0], seen[symbol][0]
	for _, at := range seen["."] {
		if at.distance(target) == 1 {
			c.move(at.x-ship.x, at.y-ship.y)
			return
		}
	}
}

// hunt plays by what the scans show, and returns the last thing printed by a shot.
func (c kataCaptain) hunt() (out string) {
	for turn := 0; turn < 100 && !c.over; turn++ {
		c.say("2")
		codes, here := c.chart(), kataPlace{c.whole("X1"), c.whole("Y1")}
		switch energy := c.whole("E"); {
		case codes[here][1] != '0' && energy < 500:
			c.closeIn(">!<")
		case codes[here][0] != '0':
			if c.closeIn("+++"); !c.over {
				c.say("3")
				if out = c.fitsNarrow(c.say(fmt.Sprint(min(50, c.whole("E"))))); strings.HasSuffix(out, "FIRE ?") {
					c.say("0")
				}
			}
		default:
			to := kataCourse(codes, here, energy)
			// One quadrant at a time, since scans on the way are free.
			if to.x != here.x {
				to = kataPlace{here.x + cmp.Compare(to.x, here.x), here.y}
			} else {
				to.y = here.y + cmp.Compare(to.y, here.y)
			}
			x, y := c.whole("X"), c.whole("Y")
			c.move(min(max(x, 8*to.x), 8*to.x+7)-x, min(max(y, 8*to.y), 8*to.y+7)-y)
		}
	}
	return out
}

// kataCourse makes for the nearest base if energy is low, else the nearest Klingon, else the next stop on a tour of the galaxy.
func kataCourse(codes map[kataPlace]string, here kataPlace, energy int) kataPlace {
	nearest := func(wanted func(at kataPlace) bool) (best kataPlace, found bool) {
		for i := range 64 {
			if at := (kataPlace{i % 8, i / 8}); at != here && wanted(at) && (!found || at.distance(here) < best.distance(here)) {
				best, found = at, true
			}
		}
		return best, found
	}
	base, found := nearest(func(at kataPlace) bool { return codes[at] != "" && codes[at][1] != '0' })
	if found && (energy < 150 || energy < 400 && base.distance(here) < 2) {
		return base
	}
	if at, found := nearest(func(at kataPlace) bool { return codes[at] >= "100" }); found {
		return at
	}
	for _, stop := range []kataPlace{{6, 4}, {6, 6}, {1, 6}, {1, 1}, {6, 1}, {4, 6}, {1, 4}, {4, 1}} {
		for i := range 9 {
			if codes[kataPlace{stop.x + i%3 - 1, stop.y + i/3 - 1}] == "" {
				return stop
			}
		}
	}
	return here
}

func TestKataIsFair(t *testing.T) {
	t.Parallel()
	kata, wins := bundled("kata"), 0
	for mission := 1; mission <= 40; mission++ {
		if strings.Contains(startKata(t, kata, mission).hunt(), "THE GALAXY IS SAFE") {
			wins++
		}
	}
	t.Log(wins, "wins")
	if wins < 12 || wins > 36 {
		t.Errorf("a plain strategy wins %d of 40 missions", wins)
	}
}
