package engine

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// repeated is one byte, far more often than any test should read it.
func repeated(c byte) *strings.Reader {
	return strings.NewReader(strings.Repeat(string([]byte{c}), 1<<20))
}

func TestAnEndlessLineStopsAtTheLimit(t *testing.T) {
	for _, d := range basic.Dialects() {
		for _, before := range []string{"", "10 INPUT A\nRUN\n"} {
			line := repeated('1')
			m := New(d, Options{Input: io.MultiReader(strings.NewReader(before), line), Limit: CyclesPerSecond})
			if stop := m.RunContext(t.Context()); stop != OutOfTime || line.Len() == 0 {
				t.Errorf("%s, after %q: stopped with %v, and %d keys unread", d.Name, before, stop, line.Len())
			}
		}
	}
}

func TestALongLineGoesOnAfterAPause(t *testing.T) {
	var out strings.Builder
	keys := strings.Repeat("1_", basic.MaxLineLength)
	m := started(basic.Microsoft(), "10 INPUT A: PRINT A", Options{Input: strings.NewReader("4" + keys + "2"), Output: &out, NoEcho: true})
	for m.Run(1000) == Paused {
	}
	if want := "?  42 \n"; out.String() != want {
		t.Errorf("printed %q, want %q", out.String(), want)
	}
}

func TestInputThatHoldsNoKeysIsRefused(t *testing.T) {
	noise := repeated(0xFF)
	m := New(basic.Apple1(), Options{Input: noise})
	if m.RunContext(t.Context()); m.IOError() == nil || noise.Len() == 0 {
		t.Errorf("the error is %v, with %d bytes unread", m.IOError(), noise.Len())
	}
}

func TestEditingALargeProgramSpendsTheBudget(t *testing.T) {
	m := started(basic.Applesoft(), lines(2000, "REM"), Options{})
	m.RunContext(t.Context())
	m.Press(strings.Repeat("1 REM\n", 1000))
	if stop := m.Run(slice); stop != Paused {
		t.Errorf("stopped with %v", stop)
	}
}

// lines is a program of n lines, in whose text # stands for the line's number.
func lines(n int, text string) string {
	var source strings.Builder
	for i := range n {
		fmt.Fprintln(&source, i+1, strings.ReplaceAll(text, "#", fmt.Sprint(i+1)))
	}
	return source.String()
}

func TestAProgramWithTooManyConstantsFails(t *testing.T) {
	m := started(basic.Applesoft(), lines(11_000, `A$="#A"+"#B"+"#C"`), Options{})
	if stop := m.RunContext(t.Context()); stop != Failed || m.Err().Message != "?OUT OF MEMORY ERROR" {
		t.Errorf("stopped with %v: %v", stop, m.Err())
	}
}

func TestAProgramCannotBeTypedBeyondMaxTokens(t *testing.T) {
	d := basic.Integer()
	m := New(d, Options{})
	m.Load(&basic.Program{Lines: []*basic.Line{{Number: 1, Tokens: make([]basic.Token, basic.MaxTokens)}}})
	m.Press("2 END\n")
	if stop := m.RunContext(t.Context()); stop != Failed || m.Err().Message != (basic.TooLarge{}).Error() {
		t.Errorf("stopped with %v: %v", stop, m.Err())
	}
}

func TestStringsSurviveAFullHeap(t *testing.T) {
	long := `"` + strings.Repeat("X", 255) + `"`
	m := started(basic.Applesoft(), `10 HIMEM: 65535: DIM A$(20500): FOR I=0 TO 20500: A$(I)=`+long+`: NEXT
		20 FOR I=1000 TO 99999: B$=LEFT$(A$(0),200)+STR$(I): IF VAL(MID$(B$,201))<>I THEN PRINT 1/0
		30 NEXT`, Options{})
	if stop := m.RunContext(t.Context()); stop != Ended {
		t.Errorf("stopped with %v: %v", stop, m.Err())
	}
}

func TestASlowOutputHookCannotOutlastTheBudget(t *testing.T) {
	// The hook counts for eight seconds, and the code at 781 connects it.
	m := started(basic.Applesoft(), `10 FOR I=768 TO 789: READ B: POKE I,B: NEXT: CALL 781: PRINT SPC(255)
		20 DATA 169,25,202,208,253,136,208,250,233,1,208,246,96,169,0,133,54,169,3,133,55,96`, Options{})
	if m.Run(slice); m.Cycles() < hookCycles || m.Cycles() > 2*hookOverrun {
		t.Errorf("it ran for %d cycles", m.Cycles())
	}
}
