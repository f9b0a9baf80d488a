package screen

import (
	"os"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func (d *desk) paste(text string) {
	for _, start := range []bool{true, false} {
		if err := d.terminal.PostEvent(tcell.NewEventPaste(start)); err != nil {
			d.Fatal(err)
		}
		d.enter(text)
		text = ""
	}
}

func TestCursorKeysHistoryAndRecall(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("10 PRINT 13\nRUN\n10")
		d.press(tcell.KeyTab, tcell.KeyLeft)
		d.enter("2\n")
		d.press(tcell.KeyUp, tcell.KeyUp, tcell.KeyUp, tcell.KeyDown, tcell.KeyEnter)
		d.sees("]10 PRINT 123\n\n]RUN\n123\n")
	})
}

func TestTheOriginalKeysEndAuto(t *testing.T) {
	for key, dialect := range map[tcell.Key]*basic.Dialect{tcell.KeyEscape: basic.Apple1(), tcell.KeyCtrlD: basic.Apple1(), tcell.KeyCtrlX: basic.Integer()} {
		sit(t, 40, 24, prompt(dialect), func(d *desk) {
			d.enter("AUTO 10\nPRINT 6*7\nEND\n")
			d.press(key)
			d.enter("RUN\n")
			d.sees(">RUN\n42")
		})
	}
}

func TestEscapeAtThePromptLeavesCont(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("10 STOP: PRINT 6*7\nRUN\n")
		d.press(tcell.KeyEscape)
		d.enter("CONT\n")
		d.sees("42")
	})
}

func TestScrollingBack(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("FOR I=1 TO 60: PRINT \"ROW \";I;\".\": NEXT\n")
		d.misses("ROW 1.")
		d.press(tcell.KeyPgUp, tcell.KeyPgUp, tcell.KeyPgUp)
		d.sees("ROW 1.")
		d.press(tcell.KeyEscape)
		d.sees("ROW 60.")
	})
}

func TestPastingLosesNothing(t *testing.T) {
	long := `20 PRINT "` + strings.Repeat("A_@", 60) + `"`
	for _, dialect := range basic.Dialects() {
		s := prompt(dialect)
		sit(t, 80, 24, s, func(d *desk) {
			d.paste("10 PRINT “HI”\n" + long + "\n30 PRINT (\n40 REM")
			d.enter("\n")
			want := "10 PRINT \"HI\"\n" + long + "\n30 PRINT (\n40 REM\n"
			if got := listing.Text(s.Machine.Program()); got != want {
				t.Errorf("%s has\n%s", dialect.Name, got)
			}
		})
	}
}

func TestQuittingAsksAboutUnsavedWork(t *testing.T) {
	s, folder := prompt(basic.Apple1()), t.TempDir()
	s.Guard(folder)
	copies := func() int {
		entries, _ := os.ReadDir(folder)
		return len(entries)
	}
	sit(t, 80, 24, s, func(d *desk) {
		d.enter("10 END\n")
		d.press(tcell.KeyCtrlQ)
		d.sees("not saved")
		if d.enter("n"); d.hasQuit() {
			t.Fatal("it quit all the same")
		}
		if d.wait(2 * stashTime); copies() != 1 {
			t.Error("a crash would lose the work")
		}
		d.press(tcell.KeyCtrlQ)
		if d.enter("y"); !d.hasQuit() || copies() != 0 {
			t.Error("it did not quit cleanly")
		}
	})
}

func TestASignalKeepsUnsavedWork(t *testing.T) {
	before, after, folder := prompt(basic.Apple1()), prompt(basic.Apple1()), t.TempDir()
	before.Guard(folder)
	sit(t, 80, 24, before, func(d *desk) { d.enter("10 PRINT 6*7\n") })
	after.Guard(folder)
	sit(t, 80, 24, after, func(d *desk) {
		d.sees("Recover it?")
		d.enter("yRUN\n")
		d.sees("42")
	})
}

func TestWorkOnOfferIsNotDroppedByAccident(t *testing.T) {
	before, folder := prompt(basic.Apple1()), t.TempDir()
	before.Guard(folder)
	sit(t, 80, 24, before, func(d *desk) { d.enter("10 PRINT 6*7\n") })
	for range 2 {
		s := prompt(basic.Apple1())
		s.Guard(folder)
		sit(t, 80, 24, s, func(d *desk) {
			d.paste("10 PRINT 1\n")
			d.sees("Recover it?")
			if d.press(tcell.KeyCtrlQ); !d.hasQuit() {
				t.Error("Ctrl-Q did not quit")
			}
		})
	}
}

func TestQuittingATerminalThatIsTooSmall(t *testing.T) {
	for _, work := range []string{"10 END\n", "EDIT\n10 END"} {
		sit(t, 80, 24, prompt(basic.Apple1()), func(d *desk) {
			d.enter(work)
			d.resize(60, 10)
			d.press(tcell.KeyCtrlQ)
			d.sees("Quit anyway? (Y/N)")
			if d.enter("y"); !d.hasQuit() {
				t.Error("it did not quit")
			}
		})
	}
}

func TestTheEditorAndThePromptShareTheProgram(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("10 PRINT 6\nEDIT 10\n")
		d.press(tcell.KeyEnd)
		d.enter("*7")
		d.press(tcell.KeyF4)
		d.enter("RUN\n")
		d.sees("]RUN", "42")
	})
}

func TestNewCanBeUndone(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("10 PRINT 6*7\nNEW\n")
		d.sees("Ctrl-Z")
		d.press(tcell.KeyF4)
		d.misses("6*7")
		d.press(tcell.KeyCtrlZ, tcell.KeyF4)
		d.enter("RUN\n")
		d.sees("42")
	})
}

func TestALookAtTheListingDoesNotEndTheGame(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("10 INPUT A: PRINT A*7\nRUN\n")
		d.sees("The program is running")
		d.press(tcell.KeyF4)
		d.misses("]RUN")
		d.sees("paused here")
		d.press(tcell.KeyF4)
		d.enter("6\n")
		d.sees("42")
	})
}

func TestTheMenuStartsAGame(t *testing.T) {
	s := prompt(basic.Applesoft())
	s.View = MenuView
	sit(t, 80, 24, s, func(d *desk) {
		d.sees("startrek", "Apple-1 BASIC", "Bishop")
		for i, g := range s.Shelf.Games() {
			if g.Name == "startrek" {
				d.enter(string(rune('1'+i)) + "\n")
			}
		}
		d.sees("TYPE A NUMBER", "Torpedo")
	})
}

func TestTheMenuIsAKeyAwayAndLosesNothing(t *testing.T) {
	s := prompt(basic.Apple1())
	sit(t, 80, 24, s, func(d *desk) {
		d.enter("10 INPUT A:PRINT A*2:END\nRUN\n2")
		d.press(tcell.KeyF6)
		d.sees("pick a game")
		d.press(tcell.KeyEscape)
		d.enter("1\n")
		d.sees("42")

		d.press(tcell.KeyF6, tcell.KeyCtrlQ)
		d.sees("Quit anyway?")
		d.press(tcell.KeyEscape, tcell.KeyEnter)
		d.sees("Load anyway?")
		d.enter("nLIST\n")
		d.sees("10 INPUT A")

		d.press(tcell.KeyF6, tcell.KeyEnter)
		d.enter("y")
		d.sees(s.Shelf.Games()[0].Name)
		d.misses("pick a game")
	})
}
