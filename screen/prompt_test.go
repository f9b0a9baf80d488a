package screen

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func (h *harness) paste(text string) {
	for _, start := range []bool{true, false} {
		if err := h.terminal.PostEvent(tcell.NewEventPaste(start)); err != nil {
			h.Fatal(err)
		}
		h.typeText(text)
		text = ""
	}
}

func TestCursorKeysHistoryAndRecall(t *testing.T) {
	withTerminal(t, 40, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("10 PRINT 13\nRUN\n10")
		h.press(tcell.KeyTab, tcell.KeyLeft)
		h.typeText("2\n")
		h.press(tcell.KeyUp, tcell.KeyUp, tcell.KeyUp, tcell.KeyDown, tcell.KeyEnter)
		h.wantShown("]10 PRINT 123\n\n]RUN\n123\n")
	})
}

func TestTheOriginalKeysEndAuto(t *testing.T) {
	for key, dialect := range map[tcell.Key]*basic.Dialect{tcell.KeyEscape: basic.Apple1(), tcell.KeyCtrlD: basic.Apple1(), tcell.KeyCtrlX: basic.Integer()} {
		withTerminal(t, 40, 24, newSession(dialect), func(h *harness) {
			h.typeText("AUTO 10\nPRINT 6*7\nEND\n")
			h.press(key)
			h.typeText("RUN\n")
			h.wantShown(">RUN\n42")
		})
	}
}

func TestEscapeAtThePromptLeavesCont(t *testing.T) {
	withTerminal(t, 40, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("10 STOP: PRINT 6*7\nRUN\n")
		h.press(tcell.KeyEscape)
		h.typeText("CONT\n")
		h.wantShown("42")
	})
}

func TestScrollingBack(t *testing.T) {
	withTerminal(t, 40, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("FOR I=1 TO 60: PRINT \"ROW \";I;\".\": NEXT\n")
		h.wantNotShown("ROW 1.")
		h.press(tcell.KeyPgUp, tcell.KeyPgUp, tcell.KeyPgUp)
		h.wantShown("ROW 1.")
		h.press(tcell.KeyEscape)
		h.wantShown("ROW 60.")
	})
}

func TestPastingLosesNothing(t *testing.T) {
	long := `20 PRINT "` + strings.Repeat("A_@", 60) + `"`
	for _, dialect := range basic.Dialects() {
		s := newSession(dialect)
		withTerminal(t, 80, 24, s, func(h *harness) {
			h.paste("10 PRINT “HI”\n" + long + "\n30 PRINT (\n40 REM")
			h.typeText("\n")
			want := "10 PRINT \"HI\"\n" + long + "\n30 PRINT (\n40 REM\n"
			if got := listing.Text(s.Machine.Program()); got != want {
				t.Errorf("%s has\n%s", dialect.Name, got)
			}
		})
	}
}

func TestQuittingAsksAboutUnsavedWork(t *testing.T) {
	s := newSession(basic.Apple1())
	folder := t.TempDir()
	s.Guard(folder)
	copies := func() int {
		files, _ := filepath.Glob(filepath.Join(folder, "*.json"))
		return len(files)
	}
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("10 END\n")
		h.press(tcell.KeyCtrlQ)
		h.wantShown("not saved")
		h.typeText("yn") // neither is an answer
		h.press(tcell.KeyEscape)
		if h.hasQuit() {
			t.Fatal("it quit all the same")
		}
		h.wait(2 * stashDelay)
		if copies() != 1 {
			t.Error("a crash would lose the work")
		}
		h.press(tcell.KeyCtrlQ)
		h.typeText("d")
		if !h.hasQuit() || copies() != 0 {
			t.Error("it did not quit cleanly")
		}
	})
}

func TestASignalKeepsUnsavedWork(t *testing.T) {
	before, after := newSession(basic.Apple1()), newSession(basic.Apple1())
	folder := t.TempDir()
	before.Guard(folder)
	withTerminal(t, 80, 24, before, func(h *harness) { h.typeText("10 PRINT 6*7\n") })
	after.Guard(folder)
	withTerminal(t, 80, 24, after, func(h *harness) {
		h.wantShown("Recover it?")
		h.typeText("yRUN\n")
		h.wantShown("42")
	})
}

func TestAPasteOrQuitLeavesTheRecoveryCopy(t *testing.T) {
	before := newSession(basic.Apple1())
	folder := t.TempDir()
	before.Guard(folder)
	withTerminal(t, 80, 24, before, func(h *harness) { h.typeText("10 PRINT 6*7\n") })
	for range 2 {
		s := newSession(basic.Apple1())
		s.Guard(folder)
		withTerminal(t, 80, 24, s, func(h *harness) {
			h.paste("10 PRINT 1\n")
			h.wantShown("Recover it?")
			h.press(tcell.KeyCtrlQ)
			if !h.hasQuit() {
				t.Error("Ctrl-Q did not quit")
			}
		})
	}
}

func TestQuittingATerminalThatIsTooSmall(t *testing.T) {
	for _, work := range []string{"10 END\n", "EDIT\n10 END"} {
		withTerminal(t, 80, 24, newSession(basic.Apple1()), func(h *harness) {
			h.typeText(work)
			h.resize(60, 10)
			h.press(tcell.KeyCtrlQ)
			h.wantShown("S save  D discard  Esc cancel")
			h.typeText("d")
			if !h.hasQuit() {
				t.Error("it did not quit")
			}
		})
	}
}

func TestTheEditorAndThePromptShareTheProgram(t *testing.T) {
	withTerminal(t, 80, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("10 PRINT 6\nEDIT 10\n")
		h.press(tcell.KeyEnd)
		h.typeText("*7")
		h.press(tcell.KeyF4)
		h.typeText("RUN\n")
		h.wantShown("]RUN", "42")
	})
}

func TestNewCanBeUndone(t *testing.T) {
	withTerminal(t, 80, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("10 PRINT 6*7\nNEW\n")
		h.wantShown("Ctrl-Z")
		h.press(tcell.KeyF4)
		h.wantNotShown("6*7")
		h.press(tcell.KeyCtrlZ, tcell.KeyF4)
		h.typeText("RUN\n")
		h.wantShown("42")
	})
}

func TestOpeningTheEditorDoesNotEndTheRun(t *testing.T) {
	withTerminal(t, 80, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("10 INPUT A: PRINT A*7\nRUN\n")
		h.wantShown("The program is running")
		h.press(tcell.KeyF4)
		h.wantNotShown("]RUN")
		h.wantShown("paused here")
		h.press(tcell.KeyF4)
		h.typeText("6\n")
		h.wantShown("42")
	})
}

func TestTheMenuStartsAGame(t *testing.T) {
	s := newSession(basic.Applesoft())
	s.View = MenuView
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.wantShown("startrek", "Apple-1 BASIC", "Bishop")
		h.typeText("31\n")
		h.wantShown("TYPE A NUMBER", "Torpedo")
	})
}

func TestAPasteIsNoCommandInTheMenu(t *testing.T) {
	s := newSession(basic.Apple1())
	s.View = MenuView
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.paste("Q")
		if h.hasQuit() {
			t.Fatal("it quit")
		}
		h.wantShown("pick a game")
	})
}

func TestTheMenuIsAKeyAwayAndLosesNothing(t *testing.T) {
	s := newSession(basic.Apple1())
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("10 INPUT A:PRINT A*2:END\nRUN\n2")
		h.press(tcell.KeyF6)
		h.wantShown("pick a game")
		h.press(tcell.KeyEscape)
		h.typeText("1\n")
		h.wantShown("42")

		h.press(tcell.KeyF6, tcell.KeyCtrlQ)
		h.wantShown("before you quit?")
		h.press(tcell.KeyEscape, tcell.KeyEnter)
		h.wantShown("before you load another?")
		h.press(tcell.KeyEscape, tcell.KeyEscape)
		h.typeText("LIST\n")
		h.wantShown("10 INPUT A")

		h.press(tcell.KeyF6, tcell.KeyEnter)
		h.typeText("d")
		h.wantShown("startrek")
		h.wantNotShown("pick a game")
	})
}

func TestNoCharacterChangesItsMeaningInSilence(t *testing.T) {
	withTerminal(t, 40, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.typeText("PRINT 6÷2≠3;\"ačb\"\n3²")
		h.wantShown("U+00B2")
		h.press(tcell.KeyEscape)
		h.wantShown("\n0ACB\n")
		h.paste("10 PRINT 3²\n")
		h.wantShown("U+00B2")
		h.typeText("RUN\n")
		h.wantShown("?SYNTAX ERROR IN 10")
	})
}
