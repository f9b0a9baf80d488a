package screen

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

func TestAnIdleEditorNoticesItsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = "10 PRINT 1\n"
	write := func(text string) {
		if err := os.WriteFile("p.bas", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(text)
	l, err := listing.Parse("p.bas", []byte(text), basic.Applesoft())
	if err != nil {
		t.Fatal(err)
	}
	s := newSession(basic.Applesoft())
	s.Open(l, "")
	s.Guard("unsaved")
	s.View = EditorView
	withTerminal(t, 80, 24, s, func(h *harness) {
		wantCopies := func(want int) {
			t.Helper()
			h.wait(3 * stashDelay)
			if copies, _ := filepath.Glob("unsaved/*.json"); len(copies) != want {
				t.Fatalf("the recovery copies are %v, want %d", copies, want)
			}
		}
		if err := os.Remove("p.bas"); err != nil {
			t.Fatal(err)
		}
		wantCopies(1)
		h.wantShown("has been deleted")
		write("10 PRINT 2\n")
		wantCopies(0)
		h.wantShown("F10 reloads")
		h.press(tcell.KeyF10)
		wantCopies(0)
		h.wantShown("10 PRINT 2")
		h.press(tcell.KeyCtrlZ)
		wantCopies(1)
	})
}

func TestAnEndlessStatementCanBeStopped(t *testing.T) {
	s := newSession(basic.Applesoft())
	s.Speed = new(engine.Original)
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("10 FOR I=1 TO 2\n20 PRINT I*21\n30 NEXT: END\n40 GOTO 40\n")
		h.wait(time.Second)
		h.press(tcell.KeyF4, tcell.KeyF7)
		h.wait(longStep / 2)
		h.press(tcell.KeyF7)
		h.wait(longStep / 2)
		h.press(tcell.KeyCtrlP)
		h.typeText("gosub 40\n")
		h.wait(2 * longStep)
		h.wantNotShown("►")
		h.press(tcell.KeyCtrlC)
		h.wantShown("►20 PRINT", "stopped by Ctrl-C")
		h.press(tcell.KeyF5)
		h.wait(time.Second)
		h.wantShown("42")
	})
}
