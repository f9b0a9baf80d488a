package editor

import (
	"os"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// fromMenu picks a command from the menu.
func (h *harness) fromMenu(words string) { h.press("{Ctrl-L}" + words + "{Enter}") }

func (h *harness) wantDialect(name string) {
	h.t.Helper()
	if d := basic.Lookup(name); h.dialect != d || h.document.Dialect() != d || h.machine.Dialect() != d {
		h.t.Fatalf("the editor has %s, the document %s and the machine %s, want %s", h.dialect.Name, h.document.Dialect().Name, h.machine.Dialect().Name, name)
	}
}

func TestChangingTheDialectIsOneStep(t *testing.T) {
	const text = "10 PRINT 1\n"
	h := newHarness(t, "applesoft", text)
	h.terminal.SetSize(40, 24)
	h.fromMenu("dialect")
	h.wantShown("Apple-1 BASIC", "Palo Alto")
	h.press("t{Enter}")
	h.wantDialect("tiny")
	h.wantText("REM RUSSET DIALECT=TINY\n" + text)
	h.press("{Ctrl-Z}")
	h.wantDialect("applesoft")
	h.wantText(text)
	h.press("{Ctrl-Y}")
	h.wantDialect("tiny")
}

func TestANewFileAsksForItsDialect(t *testing.T) {
	for keys, want := range map[string]string{"{Esc}": "applesoft", "{Up}{Enter}": "integer"} {
		h := newHarness(t, "applesoft", "REM RUSSET DIALECT=APPLESOFT\n")
		h.document.MarkSaved("")
		h.AskDialect()
		h.press(keys + "{Ctrl-Z}")
		h.wantDialect(want)
		h.wantText("REM RUSSET DIALECT=" + strings.ToUpper(want) + "\n")
		if h.modified() {
			t.Errorf("after %s there is work to save", keys)
		}
	}
}

func TestReloading(t *testing.T) {
	h, name := harnessForFile(t, "10 PRINT 1\n20 END\n")
	h.press("{Down}{F9}{Up}{End}+1")
	const theirs = "REM RUSSET DIALECT=INTEGER\n10 PRINT 2\n20 END\n"
	write(t, name+".new", theirs)
	if err := os.Rename(name+".new", name); err != nil {
		t.Fatal(err)
	}
	h.CheckFile()
	h.press("{Esc}")
	h.wantShown("changed on disk", "F10 reloads")
	h.press("{F10}n")
	h.wantText("10 PRINT 1+1\n20 END\n")
	h.press("{F10}d")
	h.wantText(theirs)
	h.wantDialect("integer")
	h.wantShown("● 20 END")
	if h.modified() || h.file.state != fileSame {
		t.Error("the reloaded text is not taken for the file's")
	}
	h.press("{Ctrl-Z}")
	h.wantText("10 PRINT 1+1\n20 END\n")
	h.wantDialect("applesoft")
	write(t, name, "")
	h.press("{F10}d")
	h.wantShown("Not reloaded")
	h.wantText("10 PRINT 1+1\n20 END\n")
}

func TestADeletedFileIsUnsavedWork(t *testing.T) {
	h, name := harnessForFile(t, "10 PRINT 1\n")
	if err := os.Remove(name); err != nil {
		t.Fatal(err)
	}
	h.CheckFile()
	h.press("{Ctrl-Q}")
	h.wantShown("deleted", "not saved")
	h.press("s")
	if _, err := os.Stat(name); err != nil || h.last != Quit {
		t.Errorf("the request is %v: %v", h.last, err)
	}
}

func TestNumberingRows(t *testing.T) {
	for _, c := range []struct{ text, keys, want, message string }{
		{"REM RUSSET DIALECT=APPLESOFT|A=1||  PRINT A|RUN", "", "REM RUSSET DIALECT=APPLESOFT|10 A=1||20 PRINT A|RUN", "Numbered 2 rows. Left 1 row"},
		{"My game|10 A=1|B=2|C=3|20 END|D=4", "", "My game|10 A=1|13 B=2|16 C=3|20 END|30 D=4", "Numbered 3"},
		{"10 A=1|PRNT|B=2", "{Down}{Shift+Down}", "10 A=1|20 PRNT|B=2", "Numbered 1 row."},
		{"10 A=1|B=2|5 END|20 END", "", "10 A=1|15 B=2|5 END|20 END", "Numbered 1"},
		{"A=0|10 A=1|B=2|11 END", "", "A=0|10 A=1|B=2|11 END", "no room for 1 row after line 10"},
	} {
		text := strings.ReplaceAll(c.text, "|", "\n")
		h := newHarness(t, "applesoft", text)
		h.press(c.keys)
		h.fromMenu("number")
		h.wantText(strings.ReplaceAll(c.want, "|", "\n"))
		h.wantShown(c.message)
		h.press("{Ctrl-Z}")
		h.wantText(text)
	}
}

func TestRenumberingARange(t *testing.T) {
	const text = "10 GOTO 21\n20 A=1\n21 A=2\n50 END\n"
	h := newHarness(t, "applesoft", text)
	h.press("{Ctrl-G}21{Enter}{Ctrl-K}a>0{Enter}{Home}{Up}{Shift+Down}{Shift+Down}")
	h.fromMenu("range")
	h.wantShown("20-21")
	h.press("{Enter}40{Enter}")
	h.wantShown("collide with line 50")
	h.fromMenu("range")
	h.press("{Enter}{Enter}")
	h.wantText("10 GOTO 30\n20 A=1\n30 A=2\n50 END\n")
	h.wantShown("◆ 30 A=2")
	h.press("{Ctrl-Z}")
	h.wantText(text)
}

func TestRenaming(t *testing.T) {
	const text = "10 A=1: A(1)=A\n20 PRINT \"A\";A: B=2\n"
	h := newHarness(t, "applesoft", text)
	h.press("{Down}{Ctrl-K}a=1{Enter}{Ctrl-G}10{Enter}{F12}b{Enter}")
	h.wantShown("B is already used")
	h.press("{F12}n{Enter}")
	h.wantText("10 N=1: A(1)=N\n20 PRINT \"A\";N: B=2\n")
	h.wantShown("◆ 20", "still says A")
	h.press("{Ctrl-Z}")
	h.wantText(text)
}
