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
			d := newDesk(t, "applesoft", c.text)
			d.press(c.keys)
			d.holds(c.want)
		})
	}
}

func TestPasteIsTakenAsItIs(t *testing.T) {
	d := newDesk(t, "applesoft", "")
	d.pasteText("A title\r\n10 print\t\"é\a\x11\"\n20 END\r")
	d.holds("A title\n10 print\t\"é\a\x11\"\n20 END\n")
	d.press("{Ctrl-Z}")
	d.holds("")
}

func TestColoursComeFromTheLexer(t *testing.T) {
	d := newDesk(t, "applesoft", "")
	d.press("10 IF A THEN 10")
	var keywords string
	for x := range 20 {
		if text, style, _ := d.terminal.Get(x, 1); style == d.theme.tokens[basic.KeywordToken] || style == d.theme.mistake.Underline(true) {
			keywords += text
		}
	}
	if keywords != "IFA T" {
		t.Errorf("the keywords are %q, want IF and AT", keywords)
	}
}

func TestProblems(t *testing.T) {
	d := newDesk(t, "applesoft", "10 GOTO 99\n20 PRINT “é”;(1+*2)\n")
	<-d.woken
	d.press("{Esc}")
	d.shows("!10 GOTO", "!20 PRINT", "2 errors")
	d.press("{Ctrl-E}")
	d.isAt("99")
	d.press("{Ctrl-E}")
	d.isAt("*2)")
	d.press("{Delete}{Ctrl-E}20{Delete}{Delete}{Ctrl-E}")
	d.shows("No errors or warnings")
	d.press("{Ctrl+End}print )")
	d.shows("!30 PRINT )")
}

func TestJumps(t *testing.T) {
	d := newDesk(t, "applesoft", "10 ON X GOTO 20,30\n20 STOP\n30 END\n")
	d.press("{Ctrl-T}")
	d.isAt("STOP")
	d.press("{Ctrl-U}{End}{Ctrl-T}")
	d.isAt("END")
	d.press("{Ctrl-G}15{Enter}")
	d.isAt("STOP")
	d.shows("There is no line 15")
	d.press("{Ctrl-F}o{Down}{Enter}{F3}")
	d.isAt("TO 20,30")
}

func TestHelp(t *testing.T) {
	d := newDesk(t, "applesoft", "10 HPLOT 1,1")
	d.press("{Ctrl+Right}{Ctrl+Right}{F1}")
	d.shows("HPLOT", "Save under another name")
	d.press("q")
	d.holds("10 HPLOT 1,1")
}

func TestOddCharactersKeepTheLayout(t *testing.T) {
	d := newDesk(t, "applesoft", "10 REM \x1b[2J\u009b\u202e"+strings.Repeat("界", 20)+"e\u0301X")
	d.terminal.SetSize(40, 24)
	d.press("{End}")
	d.shows("REM ^[[2J??"+strings.Repeat("界", 12)+"\n", "      "+strings.Repeat("界", 8)+"e\u0301X")
	if x, y, _ := d.terminal.GetCursor(); x != 24 || y != 2 {
		t.Errorf("the cursor is at %d,%d, want 24,2", x, y)
	}
}

func TestLongLinesFoldAndScroll(t *testing.T) {
	d := newDesk(t, "applesoft", strings.Repeat("35 IF T<1 OR T>3 OR T>N OR T<>INT(T) THEN 35\n", 40)+"99 END")
	d.terminal.SetSize(40, 24)
	d.press("{Esc}{Down}")
	d.isAt("THEN 35")
	d.press(strings.Repeat("{PgDn}", 6))
	d.isAt("99 END")
	if _, y, _ := d.terminal.GetCursor(); y != d.size.Y {
		t.Errorf("the last line is on row %d of %d:\n%s", y, d.size.Y, d.screen())
	}
}

func fileHolds(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Fatalf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestSaving(t *testing.T) {
	d, name := openDesk(t, "10  print 1\r\n20 END\r\n")
	d.press("{Down}{End}:{Ctrl-S}")
	fileHolds(t, name, "10  print 1\r\n20 END:\r\n")

	write(t, name, "theirs")
	d.press("{Backspace}{Ctrl-S}{Esc}")
	fileHolds(t, name, "theirs")
	d.press("{Ctrl-S}y")
	fileHolds(t, name, "10  print 1\r\n20 END\r\n")
}

func TestQuittingAsksFirst(t *testing.T) {
	d, dir := newDesk(t, "tiny", "10 END"), t.TempDir()
	for _, keys := range []string{"{Ctrl-Q}", "{Esc}", "{Ctrl-Q}y" + filepath.Join(dir, "missing", "a.bas") + "{Enter}"} {
		if d.press(keys); d.last != Stay {
			t.Fatalf("%s: the request is %v", keys, d.last)
		}
	}
	d.shows("Not saved")
	if d.press("{Ctrl-Q}y" + filepath.Join(dir, "a.bas") + "{Enter}"); d.last != Quit {
		t.Errorf("after saving, the request is %v", d.last)
	}
	fileHolds(t, filepath.Join(dir, "a.bas"), "10 END")
}
