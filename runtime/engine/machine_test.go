package engine

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// started returns a machine that is about to run a program.
func started(d *basic.Dialect, source string, o Options) *Machine {
	p := &basic.Program{Dialect: d}
	for line := range strings.Lines(source) {
		p.Enter(d.Parse(strings.TrimSpace(line)))
	}
	m := New(d, o)
	m.Load(p)
	m.Start()
	return m
}

const busyLoop = `10 DIM A(10), A$(10)
20 FOR I=1 TO 10: A(I)=I*I MOD 7: GOSUB 40+10*(I MOD 2): NEXT I
30 GOTO 20
40 A$="AB": A$(3)=A$(1,2)
50 RETURN`

func TestRunStopsNearItsBudget(t *testing.T) {
	m := started(basic.Apple1(), busyLoop, Options{})
	if stop := m.Run(CyclesPerSecond); stop != Paused || m.Cycles() < CyclesPerSecond || m.Cycles() > CyclesPerSecond*101/100 {
		t.Errorf("stopped with %v after %d cycles", stop, m.Cycles())
	}
}

func TestTheIntegerLoopDoesNotAllocate(t *testing.T) {
	m := started(basic.Apple1(), busyLoop, Options{})
	if n := testing.AllocsPerRun(10, func() { m.Run(CyclesPerSecond) }); n != 0 {
		t.Errorf("%v allocations in a second of machine time", n)
	}
}

func TestInputWaitsForAWholeLine(t *testing.T) {
	var out strings.Builder
	m := started(basic.Apple1(), "10 INPUT A: PRINT A+1: END", Options{Output: &out})
	for _, step := range []struct {
		keys string
		want Stop
	}{{"", WantsLine}, {"4", WantsLine}, {"1\n", Ended}} {
		m.Press(step.keys)
		if stop := m.RunContext(t.Context()); stop != step.want {
			t.Fatalf("after %q it stopped with %v, want %v", step.keys, stop, step.want)
		}
	}
	if want := "?41\n42\n"; out.String() != want {
		t.Errorf("printed %q, want %q", out.String(), want)
	}
}

func TestEveryLoopTakesTime(t *testing.T) {
	for _, source := range []string{"10 RUN 10", "10 ON A GOTO " + strings.Repeat("10,", 20) + "10: RUN"} {
		m := started(basic.Applesoft(), source, Options{})
		if stop := m.Run(CyclesPerSecond); stop != Paused {
			t.Errorf("%s stopped with %v", source, stop)
		}
	}
}

func TestKeysThatComeBetweenAPollAndAGetAreKept(t *testing.T) {
	var out strings.Builder
	m := started(basic.Applesoft(), "10 IF PEEK(-16384)<128 THEN 10\n20 IF PEEK(-16384)=141 THEN END\n30 GET A$: PRINT A$;: GOTO 10", Options{Output: &out})
	for _, key := range []byte("BANG") {
		m.Strike(key)
		m.Run(5000)
	}
	m.Run(CyclesPerSecond)
	m.Flush()
	if out.String() != "BANG" {
		t.Errorf("printed %q", out.String())
	}
}

func TestAKeyThatIsNeverClearedIsOverwritten(t *testing.T) {
	var out strings.Builder
	m := started(basic.Applesoft(), "10 K=PEEK(-16384): IF K<>L THEN L=K: PRINT CHR$(K);\n20 GOTO 10", Options{Output: &out})
	for _, key := range []byte("ABC") {
		m.Strike(key)
		m.Run(CyclesPerSecond / 3)
	}
	m.Flush()
	if out.String() != "ABC" {
		t.Errorf("printed %q", out.String())
	}
}
