package programs_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/engine"
)

// A player plays a bundled game through the runtime. Any BASIC error fails the test.
type player struct {
	testing.TB
	machine *engine.Machine
	output  *strings.Builder
	over    bool // the program has ended
}

// A game is a bundled listing, which is read when it is first played.
type game func() (*listing.Listing, error)

func bundled(name string) game {
	return sync.OnceValues(func() (*listing.Listing, error) {
		source, err := listing.Shelf{FS: programs.Games()}.Find(name)
		if err != nil {
			return nil, err
		}
		return listing.Read(name, source.Source, nil)
	})
}

// start loads the game and starts it, but does not run it yet.
func (g game) start(t testing.TB, seed uint32) *player {
	l, err := g()
	if err != nil {
		t.Fatal(err)
	}
	p := &player{TB: t, output: new(strings.Builder)}
	p.machine = engine.New(l.Program.Dialect, engine.Options{Seed: seed, Output: p.output})
	p.machine.Load(l.Program)
	p.machine.Start()
	return p
}

// runFor runs for that many of the machine's seconds, or until the game waits or ends. It reports whether it is still busy.
func (p *player) runFor(seconds float64) (busy bool) {
	p.Helper()
	if p.over {
		return false
	}
	stop := p.machine.Run(int64(seconds * engine.CyclesPerSecond))
	if stop == engine.Failed {
		p.Fatalf("%v, after:\n%s", p.machine.Err(), tail(p.output.String()))
	}
	p.over = stop == engine.Ended
	return stop == engine.Paused
}

// press types keys, runs until the game waits for more, and returns what it has printed since the last time.
func (p *player) press(keys string) string {
	p.Helper()
	p.machine.Press(keys)
	if p.runFor(3600) {
		p.Fatalf("stuck after %q:\n%s", keys, tail(p.output.String()))
	}
	defer p.output.Reset()
	return p.output.String()
}

// say presses a line and Return.
func (p *player) say(line string) string {
	p.Helper()
	return p.press(line + "\n")
}

// do makes assignments in the game, to set up a position.
func (p *player) do(assignments ...string) {
	p.Helper()
	for _, a := range assignments {
		p.text(a)
	}
}

// text is the value of an expression in the game.
func (p *player) text(expression string) string {
	p.Helper()
	value, err := p.machine.Debugger().Evaluate(expression)
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return strings.Trim(value, `"`)
}

func (p *player) number(expression string) float64 {
	p.Helper()
	x, err := strconv.ParseFloat(p.text(expression), 64)
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return x
}

func (p *player) whole(expression string) int {
	p.Helper()
	return int(p.number(expression))
}

// screen is the 24 rows of text.
func (p *player) screen() string { return p.machine.Display(72).String() }

func tail(text string) string { return text[max(0, len(text)-1500):] }
