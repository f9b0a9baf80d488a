package screen

import (
	"os"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// saveByRenaming saves a listing as Vim does.
func saveByRenaming(t *testing.T, lines string) {
	t.Helper()
	if err := listing.WriteFile("p.bas", []byte("REM RUSSET DIALECT=INTEGER\n"+lines)); err != nil {
		t.Fatal(err)
	}
}

func (h *harness) save(lines string) {
	saveByRenaming(h.T, lines)
	h.wait(4 * watchInterval)
}

func watchingSession(t *testing.T, lines string) Session {
	t.Chdir(t.TempDir())
	saveByRenaming(t, lines)
	s := newSession(basic.Integer())
	s.Watch = &Watch{File: "p.bas"}
	return s
}

func TestEachSaveRunsAWatchedFile(t *testing.T) {
	s := watchingSession(t, "10 PRINT (\n")
	var faults strings.Builder
	s.Faults = &faults
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.wantShown("p.bas:2:")
		h.save("10 PRINT \"FIRST\": INPUT A\n")
		h.wantShown("FIRST")
		h.wantNotShown("p.bas:2:")

		if err := os.Remove("p.bas"); err != nil {
			t.Fatal(err)
		}
		h.wait(4 * watchInterval)
		h.wantShown("FIRST")

		h.save("10 PRINT \"SECOND\"\n\n20 PRINT 1/0\n")
		h.wantShown("SECOND", "p.bas:4:4: line 20: *** >32767 ERR")
		h.wantNotShown("FIRST")

		if err := os.WriteFile("p.bas", []byte("REM RUSSET DIALECT=APPLESOFT\n10 PRINT 7/2\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		h.wait(4 * watchInterval)
		h.wantShown("3.5")
	})
	if got := faults.String(); strings.Count(got, "\n") != 2 || !strings.HasSuffix(got, "\np.bas:4:4: line 20: *** >32767 ERR\n") {
		t.Errorf("reported %q", got)
	}
}

func TestWatchingLosesNoTyping(t *testing.T) {
	withTerminal(t, 80, 24, watchingSession(t, "10 PRINT 6*7: END\n"), func(h *harness) {
		h.typeText("5 PRINT 100+1\nSAVE\n")
		h.wait(4 * watchInterval)
		h.wantNotShown("101") // its own save starts nothing

		h.typeText("6 REM MINE\n")
		h.save("10 PRINT 200+2: END\n")
		h.wantShown("not saved")
		h.press(tcell.KeyEscape)
		h.typeText("LIST 6\n")
		h.wantShown("    6 REM  MINE")
		h.wantNotShown("202")
	})
}

func TestTheEditorOpensAtAPlace(t *testing.T) {
	for place, want := range map[Place]string{{3, 0}: "20 *PRINT 2", {3, 10}: "20 PRINT *2", {2, 99}: "10 PRINT 1*", {30, 0}: "30 *END"} {
		s := newSession(basic.Integer())
		l, _ := listing.Parse("p", []byte("REM RUSSET DIALECT=INTEGER\n10 PRINT 1\n20 PRINT 2\n30 END\n"), nil)
		s.Open(l, "")
		s.View = EditorView
		s.Place = place
		withTerminal(t, 80, 24, s, func(h *harness) {
			h.typeText("*")
			h.wantShown(want)
		})
	}
}
