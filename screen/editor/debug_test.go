package editor

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

const summing = `10 DIM A(3):S=0
20 FOR I=1 TO 3
30 GOSUB 100:A(I)=S
40 NEXT I
50 PRINT S:END
100 S=S+I
110 RETURN
`

func TestDebugging(t *testing.T) {
	for _, dialect := range []string{"apple1", "integer", "applesoft", "microsoft"} {
		for _, width := range []int{40, 80} {
			d := newDesk(t, dialect, summing)
			d.terminal.SetSize(width, 24)
			d.press("{Ctrl-G}100{Enter}{F9}{F5}{F5}")
			d.shows("●►100 S=S+I", "30 GOSUB", "20 FOR I=2 TO 3", "S = 1")
			d.press("{F9}{F7}{F7}")
			d.isAt("A(I)=S")
			d.press("{F8}{F8}{F8}")
			d.isAt("A(I)=S")
			d.press("{Ctrl-P}s*2{Enter}")
			d.shows("S*2 is 12")
			d.press("{Tab}{End}{Enter}77{Enter}{Tab}{F5}")
			d.shows("has ended")
			if !strings.Contains(d.output.String(), "77") {
				t.Errorf("%s: the program printed %q, want 77", dialect, d.output.String())
			}
		}
	}
}

func TestWatchAndArrays(t *testing.T) {
	d := newDesk(t, "applesoft", summing)
	d.press("{Ctrl-W}a(){Enter}{F5}{F5}")
	d.shows("changed A(2) from 0 to 3", "●A(3) = 0 1 3 0")
	d.press("{Tab}{Down}{Down}{Enter}")
	d.shows("A(2) = 3")
	d.press("{Ctrl-W}{F5}")
	d.shows("has ended")
}

func TestAnErrorLeadsToItsLine(t *testing.T) {
	d := newDesk(t, "applesoft", "10 A=0\n20 PRINT 1/A\n")
	d.press("{F5}")
	if d.shows("DIVISION BY ZERO", "A = 0"); d.cursor.row != 1 {
		t.Errorf("the cursor is on row %d", d.cursor.row)
	}
	d = newDesk(t, "applesoft", "10 A=1: PRNT \"HI\"\n")
	d.press("{F5}")
	d.isAt(`PRNT "HI"`)
	d.shows("is it PRINT?")
	d = newDesk(t, "integer", "10 A=0\n  20 PRINT 1+*2\n")
	d.press("{F5}")
	if d.shows("Cannot run"); d.last != Stay || d.cursor.row != 1 {
		t.Errorf("the request is %v, and the cursor on row %d", d.last, d.cursor.row)
	}
}

func TestAnEditedProgramStartsAgain(t *testing.T) {
	d := newDesk(t, "applesoft", summing)
	d.press("{F7}{F7}{End}+100{F7}")
	d.shows("Start it again?")
	d.press("n{F5}")
	if !strings.Contains(d.output.String(), "106") {
		t.Errorf("the program printed %q, want 106", d.output.String())
	}
}

func TestBreakpointsFollowTheirLines(t *testing.T) {
	d := newDesk(t, "applesoft", "5 PRINT\n10 PRINT\n15 END\n")
	d.press("{Down}{F9}{Enter}{Up}A=1{Ctrl-N}{Enter}")
	d.shows("● 30 PRINT")
	d.press("{Ctrl-Z}{Ctrl-G}10{Enter}{Ctrl-X}{Ctrl-Z}")
	d.shows("● 10 PRINT")

	d.Sync()
	d.document.SetText("1 REM\n5 PRINT\n10 PRINT 2\n15 END\n")
	d.Enter(basic.Direct)
	d.press("{F5}")
	d.shows("●►10 PRINT 2")
	d.press("{Ctrl-Z}")
	d.holds("5 PRINT\n7 A=1\n10 PRINT\n15 END\n")
}

func TestDebuggingTinyBASICs(t *testing.T) {
	for _, dialect := range []string{"tiny", "paloalto"} {
		d := newDesk(t, dialect, "10 GOSUB 30\n20 GOTO 20\n30 LET S=5\n40 RETURN\n")
		d.press("{Ctrl-W}s{Enter}{F5}")
		d.shows("►40 RETURN", "10 GOSUB", "●S = 5")
		d.press("{F5}")
		d.shows("►20 GOTO 20", "Ctrl-C")
	}
}
