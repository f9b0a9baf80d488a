package screen

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

// command picks from the menu, with none of the keys that a terminal may keep.
func (h *harness) command(name string) {
	h.press(tcell.KeyCtrlL)
	h.typeText(name + "\n")
}

func TestAWholeSessionThroughTheMenu(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 40, 24, newSession(basic.Applesoft()), func(h *harness) {
		h.wantShown("^L menu")
		h.command("edit")
		h.typeText("get a$: print asc(a$)")
		h.command("run")
		h.press(tcell.KeyCtrlL, tcell.KeyCtrlL)
		h.wantShown("\n12\n")
		h.command("games")
		h.wantShown("pick a game")
		h.command("prompt")
		h.command("disks")
		h.wantShown("Drive 1")
		h.command("quit")
		h.typeText("sgame.bas\n")
		if _, err := os.Stat("game.bas"); err != nil || !h.hasQuit() {
			t.Errorf("it did not save and quit (%v):\n%s", err, h.text())
		}
	})
}

func TestTheSameKeysSaveFromTheEditorAndFromItsProgram(t *testing.T) {
	for _, keys := range [][]tcell.Key{{tcell.KeyCtrlQ}, {tcell.KeyF5, tcell.KeyCtrlQ}} {
		t.Chdir(t.TempDir())
		s := newSession(basic.Applesoft())
		s.Create("game.bas")
		s.View = EditorView
		withTerminal(t, 80, 24, s, func(h *harness) {
			h.typeText("input a")
			h.press(keys...)
			h.wantShown("The program is not saved.", "S save  D discard  Esc cancel")
			h.typeText("s")
			text, _ := os.ReadFile("game.bas")
			if string(text) != "REM RUSSET DIALECT=APPLESOFT\n10 INPUT A" || !h.hasQuit() {
				t.Errorf("after %v the file holds %q", keys, text)
			}
		})
	}
}

func TestARunCanStartAgainWhileTheLastOnesErrorIsPrinting(t *testing.T) {
	s := newSession(basic.Apple1())
	s.Speed = new(engine.Original)
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("10 PRINT 1/0\nRUN\n")
		for frames := 0; frames < 100 && !h.shows("***"); frames++ {
			h.settle()
		}
		h.wantNotShown("ERR")
		h.press(tcell.KeyF4, tcell.KeyF5)
		h.wait(time.Second)
		h.wantShown("Stopped at line 10")
	})
}

func TestAnAbandonedRunLeavesThePromptAlone(t *testing.T) {
	s := newSession(basic.Applesoft())
	s.View = EditorView
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("input a")
		h.press(tcell.KeyF5)
		h.press(tcell.KeyF4, tcell.KeyF6, tcell.KeyF4)
		h.typeText("prnt 1\n")
		h.wantShown("?SYNTAX ERROR")
	})
}

func TestAnyErrorInAGuessedProgramSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("game.bas", []byte("10 PRINT LOG(0)\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	withTerminal(t, 80, 24, newSession(basic.Apple1()), func(h *harness) {
		h.typeText("LOAD \"GAME\"\nRUN\n")
		h.wantShown("--dialect")
	})
}

func TestWhatIsSavedOpensInTheDialectThatTheEditorShows(t *testing.T) {
	for pasted, want := range map[string]*basic.Dialect{
		"10 PRINT 7/2\n": basic.Applesoft(),
		"REM RUSSET DIALECT=INTEGER\n10 PRINT 7/2: END\n": basic.Integer(),
	} {
		t.Chdir(t.TempDir())
		s := newSession(basic.Applesoft())
		s.Create("game.bas")
		s.View = EditorView
		withTerminal(t, 80, 24, s, func(h *harness) {
			h.press(tcell.KeyCtrlA)
			h.paste(pasted)
			h.press(tcell.KeyCtrlS)
			h.wantShown(want.Title, "DIALECT="+strings.ToUpper(want.Name))
			h.press(tcell.KeyF5)
			h.wantShown(map[bool]string{true: "│3 ", false: "│3.5"}[want == basic.Integer()])
		})
		text, _ := os.ReadFile("game.bas")
		if l, err := listing.Parse("game.bas", text, nil); err != nil || l.Program.Dialect != want {
			t.Errorf("%q does not open as %s (%v)", text, want.Name, err)
		}
	}
}

func TestWhatIsTypedDuringALongStepIsKept(t *testing.T) {
	s := newSession(basic.Applesoft())
	s.Speed = new(engine.Original)
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("10 GOSUB 20\n20 GOTO 20\nEDIT 20\n")
		h.press(tcell.KeyF7, tcell.KeyF8)
		h.press(tcell.KeyF8, tcell.KeyEnd)
		h.typeText(":rem mine")
		h.wait(2 * longStep)
		h.press(tcell.KeyCtrlC, tcell.KeyF6, tcell.KeyF4)
		h.typeText("LIST\n")
		h.wantShown("REM  MINE")
	})
}
