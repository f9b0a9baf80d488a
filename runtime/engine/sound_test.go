package engine_test

import (
	"slices"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/internal/enginetest"
)

// listening returns a machine that is about to run a program, and where its sounds are kept.
func listening(d *basic.Dialect, source string) (*engine.Machine, *[]console.Sound) {
	m := enginetest.Started(d, source, engine.Options{})
	sounds := new([]console.Sound)
	m.Listen(func(s console.Sound) { *sounds = append(*sounds, s) })
	return m, sounds
}

func TestJumpsOfTheClockAreLeftOutOfTheSound(t *testing.T) {
	const source = "10 X=PEEK(-16336):GOTO 10"
	far := enginetest.Started(basic.Applesoft(), source, engine.Options{})
	far.Run(60 * engine.CyclesPerSecond)
	m, sounds := listening(basic.Applesoft(), source)
	near := m.Snapshot()
	for _, snapshot := range []*engine.Snapshot{near, far.Snapshot(), near} {
		m.Switch(basic.Integer())
		m.Restore(snapshot)
		m.Run(engine.CyclesPerSecond)
	}
	var last int64
	for _, s := range append(*sounds, console.Sound{At: m.Elapsed()}) {
		if gap := s.At - last; gap < 0 || gap > 20_000 {
			t.Fatalf("a sound at %d follows one at %d", s.At, last)
		}
		last = s.At
	}
	if seconds := float64(m.Elapsed()) / engine.CyclesPerSecond; seconds < 3 || seconds > 3.1 {
		t.Errorf("%.2f seconds have elapsed, want 3", seconds)
	}
}

func TestAPauseDoesNotMoveASound(t *testing.T) {
	const source = "10 S=-16336:FOR I=1 TO 9:X=PEEK(S)-PEEK(S)+PEEK(S):CALL -198:NEXT I:END"
	whole, want := listening(basic.Integer(), source)
	whole.RunContext(t.Context())
	sliced, got := listening(basic.Integer(), source)
	for sliced.Run(1) == engine.Paused {
	}
	if len(*want) != 9*4 || !slices.Equal(*got, *want) {
		t.Errorf("the sounds are\n%v\nwant\n%v", *got, *want)
	}
}

func TestTheBellOfABreakIsHeard(t *testing.T) {
	m, sounds := listening(basic.Applesoft(), "10 GOTO 10")
	m.Run(1000)
	m.Break()
	if len(*sounds) != 1 || !(*sounds)[0].Bell {
		t.Errorf("the sounds are %v", *sounds)
	}
}
