package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestEditing(t *testing.T) {
	const two = "10 A=1\n20 PRINT A\n"
	for _, c := range []struct{ name, text, keys, want string }{
		{"numbers are offered", "", "a=1{Enter}print a{Enter}", two},
		{"a number of one's own", "", "5 a=1{Enter}end", "5 A=1\n10 END"},
		{"a number in between", two, "{End}{Enter}b=2", "10 A=1\n15 B=2\n20 PRINT A\n"},
		{"no number is free", "1 A=1\n2 END", "{End}{Enter}b", "1 A=1\nB\n2 END"},
		{"a split line is numbered", "10 A=1: B=2", "{Ctrl-F}:{Enter}{Left}{Enter}", "10 A=1\n20 B=2"},
		{"lower case", "", `print "{F2}Hi"`, `10 PRINT "Hi"`},
		{"rows join", two, "{Down}{Backspace}", "10 A=120 PRINT A\n"},
		{"a word is deleted", two, "{Down}{End}{Ctrl+Backspace}{Ctrl+Backspace}", "10 A=1\n20 \n"},
		{"a row is moved", two, "{Ctrl-X}{Down}{Ctrl-V}", "20 PRINT A\n10 A=1\n"},
		{"a selection is copied", two, "{End}{Shift+Left}{Shift+Left}{Shift+Left}{Ctrl-C}{End}:{Ctrl-V}", "10 A=1:A=1\n20 PRINT A\n"},
		{"undo takes a word", "", "print a b{Ctrl-Z}", "10 PRINT A"},
		{"redo", "", "print a b{Ctrl-Z}{Ctrl-Z}{Ctrl-Y}", "10 PRINT A"},
		{"replace some", two, "{Ctrl-R}a{Enter}b{Enter}ny", "10 A=1\n20 PRINT B\n"},
		{"replace all goes round once", two, "{Down}{Ctrl-R}a{Enter}aa{Enter}a", "10 AA=1\n20 PRINT AA\n"},
		{"replace all is one step", two, "{Ctrl-R}a{Enter}b{Enter}a{Ctrl-Z}", two},
		{"renumber", "1 goto 3\n3  end", "{Ctrl-N}100 5{Enter}", "100 goto 105\n105  end"},
		{"renumber refuses", "1 GOTO 20\n2 END", "{Ctrl-N}{Enter}n", "1 GOTO 20\n2 END"},
		{"renumber is forced", "1 GOTO 20\n2 END", "{Ctrl-N}{Enter}y", "10 GOTO 20\n20 END"},
		{"a letter goes with its accent", "10 REM 界e\u0301", "{End}{Backspace}", "10 REM 界"},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHarness(t, "applesoft", c.text)
			h.press(c.keys)
			h.wantText(c.want)
		})
	}
}

func TestPasteIsTakenAsItIs(t *testing.T) {
	h := newHarness(t, "applesoft", "")
	h.pasteText("A title\r\n10 print\t\"é\a\x11\"\n20 END\r")
	h.wantText("A title\n10 print\t\"é\a\x11\"\n20 END\n")
	h.press("{Ctrl-Z}")
	h.wantText("")
}

func TestColoursComeFromTheLexer(t *testing.T) {
	h := newHarness(t, "applesoft", "")
	h.press("10 IF A THEN 10")
	var keywords string
	for x := range 20 {
		if text, style, _ := h.terminal.Get(x, 1); style == h.theme.tokens[basic.KeywordToken] || style == h.theme.error.Underline(true) {
			keywords += text
		}
	}
	if keywords != "IFA T" {
		t.Errorf("the keywords are %q, want IF and AT", keywords)
	}
}

func TestProblems(t *testing.T) {
	h := newHarness(t, "applesoft", "10 GOTO 99\n20 PRINT “é”;(1+*2)\n")
	<-h.woken
	h.press("{Esc}")
	h.wantShown("!10 GOTO", "!20 PRINT", "2 errors")
	h.press("{Ctrl-E}")
	h.wantCursorBefore("99")
	h.press("{Ctrl-E}")
	h.wantCursorBefore("*2)")
	h.press("{Delete}{Ctrl-E}20{Delete}{Delete}{Ctrl-E}")
	h.wantShown("3 warnings", "is not ASCII")
	h.press("{Ctrl+End}print )")
	h.wantShown("!30 PRINT )")
}

func TestJumps(t *testing.T) {
	h := newHarness(t, "applesoft", "10 ON X GOTO 20,30\n20 STOP\n30 END\n")
	h.press("{Ctrl-T}")
	h.wantCursorBefore("STOP")
	h.press("{Ctrl-U}{End}{Ctrl-T}")
	h.wantCursorBefore("END")
	h.press("{Ctrl-G}15{Enter}")
	h.wantCursorBefore("STOP")
	h.wantShown("There is no line 15")
	h.press("{Ctrl-F}o{Down}{Enter}{F3}")
	h.wantCursorBefore("TO 20,30")
}

func TestHelp(t *testing.T) {
	h := newHarness(t, "applesoft", "10 HPLOT 1,1")
	h.press("{Ctrl+Right}{Ctrl+Right}{F1}")
	h.wantShown("HPLOT", "Save as another file")
	h.press("q")
	h.wantText("10 HPLOT 1,1")
}

func TestOddCharactersKeepTheLayout(t *testing.T) {
	h := newHarness(t, "applesoft", "10 REM \x1b[2J\u009b\u202e"+strings.Repeat("界", 20)+"e\u0301X")
	h.terminal.SetSize(40, 24)
	h.press("{End}")
	h.wantShown("REM ^[[2J??"+strings.Repeat("界", 12)+"\n", "      "+strings.Repeat("界", 8)+"e\u0301X")
	if x, y, _ := h.terminal.GetCursor(); x != 24 || y != 2 {
		t.Errorf("the cursor is at %d,%d, want 24,2", x, y)
	}
}

func TestLongLinesFoldAndScroll(t *testing.T) {
	h := newHarness(t, "applesoft", strings.Repeat("35 IF T<1 OR T>3 OR T>N OR T<>INT(T) THEN 35\n", 40)+"99 END")
	h.terminal.SetSize(40, 24)
	h.press("{Esc}{Down}")
	h.wantCursorBefore("THEN 35")
	h.press(strings.Repeat("{PgDn}", 6))
	h.wantCursorBefore("99 END")
	if _, y, _ := h.terminal.GetCursor(); y != h.size.Y {
		t.Errorf("the last line is on row %d of %d:\n%s", y, h.size.Y, h.screen())
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Fatalf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestSaving(t *testing.T) {
	const header = "REM RUSSET DIALECT=APPLESOFT\r\n" // without it, the file would open as microsoft
	h, name := harnessForFile(t, "10  print 1\r\n20 END\r\n")
	h.press("{Down}{End}:{Ctrl-S}")
	wantFile(t, name, header+"10  print 1\r\n20 END:\r\n")

	write(t, name, "theirs")
	h.press("{Backspace}{Ctrl-S}{Esc}")
	wantFile(t, name, "theirs")
	h.press("{Ctrl-S}y")
	wantFile(t, name, header+"10  print 1\r\n20 END\r\n")
}

func TestQuittingAsksFirst(t *testing.T) {
	h := newHarness(t, "tiny", "10 END")
	dir := t.TempDir()
	for _, keys := range []string{"{Ctrl-Q}", "{Esc}", "{Ctrl-Q}s" + filepath.Join(dir, "missing", "a.bas") + "{Enter}"} {
		h.press(keys)
		if h.last != Stay {
			t.Fatalf("%s: the request is %v", keys, h.last)
		}
	}
	h.wantShown("Not saved")
	h.press("{Ctrl-Q}s" + filepath.Join(dir, "a.bas") + "{Enter}")
	if h.last != Quit {
		t.Errorf("after saving, the request is %v", h.last)
	}
	wantFile(t, filepath.Join(dir, "a.bas"), "REM RUSSET DIALECT=TINY\n10 END")
}
