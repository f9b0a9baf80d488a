package engine

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
)

// paced runs a program to its end on a pretended clock, and returns how long the pacer asked to sleep.
func paced(t *testing.T, d *basic.Dialect, speed Speed, source string) (slept float64, m *Machine) {
	m = started(d, source, Options{})
	p, start := NewPacer(m, speed), time.Unix(1e9, 0)
	for now := start; ; {
		stop, wait := p.Advance(now)
		if stop == Ended {
			return now.Sub(start).Seconds(), m
		} else if stop != Paused {
			t.Fatalf("%s stopped with %v: %v", source, stop, m.Err())
		}
		now = now.Add(wait)
	}
}

func TestPacing(t *testing.T) {
	const work = "100 FOR I=1 TO 5000: A=I: NEXT I: END"
	for _, c := range []struct {
		name, dialect string
		speed         Speed
		source        string
		share         float64 // of the machine's time that is slept
	}{
		{"original", "apple1", Original, work, 1},
		{"a multiple", "applesoft", 4, work, 0.25},
		{"max", "applesoft", Max, "10 FOR I=1 TO 5000: NEXT: K=PEEK(-16384)\n" + work, 0},
		{"auto at work", "integer", Auto, work, 0},
		{"empty loop", "apple1", Auto, "10 FOR I=1 TO 5000\n20 REM\n30 NEXT I: END", 1},
		{"empty loop", "microsoft", Auto, "10 FOR I=1 TO 5000: NEXT", 1},
		{"empty loop", "paloalto", Auto, "10 FOR I=1 TO 5000; NEXT I", 1},
		{"counting loop", "tiny", Auto, "10 I=I+1\n20 IF I<500 GOTO 10\n30 END", 1},
		{"polling", "applesoft", Auto, "10 FOR I=1 TO 900: K=PEEK(-16384): NEXT", 1},
		{"paddles", "applesoft", Auto, "10 FOR I=1 TO 900: K=PEEK(-16287): NEXT", 1},
		{"speaker", "integer", Auto, "10 FOR I=1 TO 900: K=PEEK(-16336): NEXT I: END", 1},
	} {
		slept, m := paced(t, basic.Lookup(c.dialect), c.speed, c.source)
		if share := slept / (float64(m.Cycles()) / CyclesPerSecond); math.Abs(share-c.share) > 0.02 {
			t.Errorf("%s, %s: slept for %.3f of the machine's time, want %v", c.name, c.dialect, share, c.share)
		}
	}
}

func TestAutoSpeedsUpFiveSecondsAfterAPoll(t *testing.T) {
	if slept, _ := paced(t, basic.Applesoft(), Auto, "10 K=PEEK(-16384): FOR I=1 TO 20000: A=I: NEXT"); math.Abs(slept-5) > 0.05 {
		t.Errorf("slept for %.2f s", slept)
	}
}

func TestTheApple1PrintsSixtyCharactersASecond(t *testing.T) {
	source := `10 FOR I=1 TO 20: PRINT "` + strings.Repeat("X", 29) + `": NEXT I: END`
	if slept, _ := paced(t, basic.Apple1(), Original, source); math.Abs(slept-10) > 0.2 {
		t.Errorf("600 characters took %.2f s", slept)
	}
}

func TestSlowPrintingShowsACharacterAtATime(t *testing.T) {
	m := started(basic.Applesoft(), `10 SPEED=0: PRINT "SLOWLY"`, Options{})
	if m.Run(CyclesPerSecond / 4); m.Display(40).Row(0) != "SL" {
		t.Errorf("a quarter of a second shows %q", m.Display(40).Row(0))
	}
}

func TestOnlyAPersonStirsTheSeed(t *testing.T) {
	for _, stir := range []bool{false, true} {
		m := New(basic.Integer(), Options{Stir: stir})
		if m.Waited(time.Second / 3); (m.interpreter.Word(apple.RandomSeed) != 0) != stir {
			t.Errorf("with Stir %v the seed is %d", stir, m.interpreter.Word(apple.RandomSeed))
		}
	}
}

func TestANewKeyOverwritesOneThatWasNeverCleared(t *testing.T) {
	var out strings.Builder
	m := started(basic.Applesoft(), "10 IF PEEK(-16384)<>194 THEN 10\n20 PRINT \"B\"", Options{Output: &out})
	for _, key := range []string{"A", "B"} {
		m.Press(key)
		m.Run(CyclesPerSecond)
	}
	if out.String() != "B\n" {
		t.Errorf("printed %q", out.String())
	}
}

// The loop that calls Advance may be slow, and may stall.
func TestALoadedHostKeepsRealTime(t *testing.T) {
	m := started(basic.Applesoft(), "10 K=PEEK(-16384): GOTO 10", Options{})
	p, start := NewPacer(m, Auto), time.Unix(1e9, 0)
	now := start
	for turn := range 100 {
		now = now.Add(time.Duration(30+turn%10/9*700) * time.Millisecond)
		p.Advance(now)
	}
	if behind := now.Sub(start).Seconds() - float64(m.Cycles())/CyclesPerSecond; math.Abs(behind) > 0.1 {
		t.Errorf("the machine is %.2f s behind", behind)
	}

	before := m.Cycles()
	p.Rest()
	p.Advance(now.Add(time.Second))
	if ran := m.Cycles() - before; ran > CyclesPerSecond/50 {
		t.Errorf("it made up %d cycles of a rest", ran)
	}
}
