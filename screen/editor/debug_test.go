package editor

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

const sumProgram = `10 DIM A(3):S=0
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
			h := newHarness(t, dialect, sumProgram)
			h.terminal.SetSize(width, 24)
			h.press("{Ctrl-G}100{Enter}{F9}{F5}{F5}")
			h.wantShown("●►100 S=S+I", "30 GOSUB", "20 FOR I=2 TO 3", "S = 1")
			h.press("{F9}{F7}{F7}")
			h.wantCursorBefore("A(I)=S")
			h.press("{F8}{F8}{F8}")
			h.wantCursorBefore("A(I)=S")
			h.press("{Ctrl-P}s*2{Enter}")
			h.wantShown("S*2 is 12")
			h.press("{Tab}{End}{Enter}77{Enter}{Tab}{F5}")
			h.wantShown("has ended")
			if !strings.Contains(h.output.String(), "77") {
				t.Errorf("%s: the program printed %q, want 77", dialect, h.output.String())
			}
		}
	}
}

func TestWatchAndArrays(t *testing.T) {
	h := newHarness(t, "applesoft", sumProgram)
	h.press("{Ctrl-W}a(){Enter}{F5}{F5}")
	h.wantShown("changed A(2) from 0 to 3", "●A(3) = 0 1 3 0")
	h.press("{Tab}{Down}{Down}{Enter}")
	h.wantShown("A(2) = 3")
	h.press("{Ctrl-W}{F5}")
	h.wantShown("has ended")
}

func TestAnErrorLeadsToItsLine(t *testing.T) {
	h := newHarness(t, "applesoft", "10 A=0\n20 PRINT 1/A\n")
	h.press("{F5}")
	h.wantShown("DIVISION BY ZERO", "A = 0")
	if h.cursor.row != 1 {
		t.Errorf("the cursor is on row %d", h.cursor.row)
	}
	h = newHarness(t, "applesoft", "10 A=1: PRNT \"HI\"\n")
	h.press("{F5}")
	h.wantCursorBefore(`PRNT "HI"`)
	h.wantShown("is it PRINT?")
	h = newHarness(t, "integer", "10 A=0\n  20 PRINT 1+*2\n")
	h.press("{F5}")
	h.wantShown("Cannot run")
	if h.last != Stay || h.cursor.row != 1 {
		t.Errorf("the request is %v, and the cursor on row %d", h.last, h.cursor.row)
	}
}

func TestAnEditedProgramStartsAgain(t *testing.T) {
	h := newHarness(t, "applesoft", sumProgram)
	h.press("{F7}{F7}{End}+100{F7}")
	h.wantShown("Start it again?")
	h.press("n{F5}")
	if !strings.Contains(h.output.String(), "106") {
		t.Errorf("the program printed %q, want 106", h.output.String())
	}
}

func TestBreakpointsFollowTheirLines(t *testing.T) {
	h := newHarness(t, "applesoft", "5 PRINT\n10 PRINT\n15 END\n")
	h.press("{Down}{F9}{Enter}{Up}A=1{Ctrl-N}{Enter}")
	h.wantShown("● 30 PRINT")
	h.press("{Ctrl-Z}{Ctrl-G}10{Enter}{Ctrl-X}{Ctrl-Z}")
	h.wantShown("● 10 PRINT")

	h.Sync()
	h.document.SetText("1 REM\n5 PRINT\n10 PRINT 2\n15 END\n")
	h.Enter(basic.Direct)
	h.press("{F5}")
	h.wantShown("●►10 PRINT 2")
	h.press("{Ctrl-Z}")
	h.wantText("5 PRINT\n7 A=1\n10 PRINT\n15 END\n")
}

func TestDebuggingTinyBASICs(t *testing.T) {
	for _, dialect := range []string{"tiny", "paloalto"} {
		h := newHarness(t, dialect, "10 GOSUB 30\n20 GOTO 20\n30 LET S=5\n40 RETURN\n")
		h.press("{Ctrl-W}s{Enter}{F5}")
		h.wantShown("►40 RETURN", "10 GOSUB", "●S = 5")
		h.press("{F5}")
		h.wantShown("►20 GOTO 20", "Ctrl-C")
	}
}

func TestALongValueIsShownWithAllItsSpaces(t *testing.T) {
	value := "A" + strings.Repeat(" ", 200) + "B"
	h := newHarness(t, "applesoft", `10 A$="`+value+`": STOP`)
	h.terminal.SetSize(40, 24)
	h.press("{F5}{Ctrl-P}a${Enter}")
	if shown := strings.ReplaceAll(h.screen(), "\n", ""); !strings.Contains(shown, `A$ is "`+value+`"`) {
		t.Errorf("the value is not whole:\n%s", h.screen())
	}
}

func TestConditionsAndWatchedExpressions(t *testing.T) {
	h := newHarness(t, "applesoft", sumProgram)
	h.terminal.SetSize(40, 24)
	h.press("{Ctrl-G}100{Enter}{Ctrl-K}i>{Enter}")
	h.wantShown("Stop here if: I>")
	h.press("2{Enter}{Ctrl-D}s*10+q{Enter}{F5}")
	h.wantShown("◆►100", "as I>2", "S*10+Q = 30")
	h.press("{F7}")
	h.wantShown("S*10+Q = 60")
	h.press("{Tab}{Home}{Delete}")
	if strings.Contains(h.screen(), "Q =") {
		t.Errorf("the expression or its variable is on show:\n%s", h.screen())
	}
}

func TestAStatementsOutputCanBeSeen(t *testing.T) {
	for _, width := range []int{40, 80, 100} {
		h := newHarness(t, "applesoft", sumProgram)
		h.terminal.SetSize(width, 24)
		h.press("{Ctrl-G}110{Enter}{F9}{F5}{Ctrl-P}for j=1 to 3: print j*111;: next{Enter}")
		h.wantShown("111222333")
		if width < 100 {
			h.press("x")
		}
		h.wantShown("●►110 RETURN", "the statement is done", "30 GOSUB")
		h.press("{F9}{F5}")
		if !strings.HasSuffix(h.output.String(), "3336\n") {
			t.Errorf("the program printed %q", h.output.String())
		}
	}
}

func TestAStatementDoesNotLetAnEditedProgramContinue(t *testing.T) {
	h := newHarness(t, "applesoft", sumProgram)
	h.press("{F7}{F7}{End}+100{Ctrl-P}poke 768,1{Enter}{F7}")
	h.wantShown("Start it again?")
}

func TestTheScreenIsBesideTheSource(t *testing.T) {
	h := newHarness(t, "applesoft", "10 GR: COLOR=9: HLIN 0,39 AT 0\n20 PRINT 6*7\n30 END\n")
	h.press("{Ctrl-B}{F7}{F7}{F7}{F7}{F7}")
	h.wantShown("│42", "►30 END")
	_, lit, _ := h.terminal.Get(79, 0)
	if _, dark, _ := h.terminal.Get(79, 1); lit == dark {
		t.Errorf("the line is not drawn:\n%s", h.screen())
	}
}

func TestNewInTheDebuggerErasesNothing(t *testing.T) {
	h := newHarness(t, "applesoft", sumProgram)
	h.press("{F7}{Ctrl-P}new{Enter}")
	h.wantShown("has ended")
	if lines := h.machine.Program().Lines; len(lines) != 7 {
		t.Errorf("the machine has %d lines", len(lines))
	}
}
