package screen

import (
	"os"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
)

// writeDisk makes an image of Applesoft programs, from their names and listings in turn.
func writeDisk(t *testing.T, path string, programs ...string) {
	image := disk.Blank(disk.UsualVolume)
	for i := 0; i < len(programs); i += 2 {
		l, err := listing.Read(programs[i], []byte(programs[i+1]), basic.Applesoft())
		if err != nil {
			t.Fatal(err)
		}
		data, _, err := listing.Tokenized(l.Program, true)
		if err == nil {
			err = image.Write(disk.File{Name: programs[i], Type: disk.Applesoft, Data: data})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(path, image.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

// keepingSession is one that keeps changed disks in the current folder.
func keepingSession() Session {
	s := newSession(basic.Applesoft())
	s.Shell.Drives.Options = drives.Options{Keep: true, Folder: "kept"}
	return s
}

// diskSession also has DOS, and an image in drive 1.
func diskSession(t *testing.T, path string) Session {
	s := keepingSession()
	k, err := s.Shell.Drives.Open(path)
	if err == nil {
		err = s.Shell.Insert(1, k)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAProgramIsPickedFromADisk(t *testing.T) {
	t.Chdir(t.TempDir())
	writeDisk(t, "a.dsk", "FIRST", "10 PRINT 6*7", "SECOND", "10 PRINT 9*9")
	withTerminal(t, 40, 24, diskSession(t, "a.dsk"), func(h *harness) {
		h.press(tcell.KeyF7)
		h.wantShown("Drive 1: a.dsk", "A 002 FIRST", "A 002 SECOND")
		h.press(tcell.KeyDown, tcell.KeyEnter)
		h.wantShown("81")
		h.press(tcell.KeyF7)
		h.typeText("e")
		h.wantShown("10 PRINT 6*7")
	})
}

func TestADiskIsSwappedInMidGame(t *testing.T) {
	t.Chdir(t.TempDir())
	writeDisk(t, "side1.dsk", "GAME", `10 PRINT "TURN IT OVER": GET A$: PRINT: PRINT CHR$(4)"RUN MORE"`)
	writeDisk(t, "side2.dsk", "MORE", `10 PRINT "SIDE TWO"`)
	withTerminal(t, 80, 24, diskSession(t, "side1.dsk"), func(h *harness) {
		h.typeText("RUN GAME\n")
		h.press(tcell.KeyF7)
		h.typeText("s")
		h.press(tcell.KeyEnd, tcell.KeyEnter)
		h.wantShown("TURN IT OVER", "Drive 1: side2.dsk")
		h.typeText(" ")
		h.wantShown("SIDE TWO")
	})
}

func TestAListingsScoreLasts(t *testing.T) {
	t.Chdir(t.TempDir())
	const game = `10 D$ = CHR$(4): ONERR GOTO 30: HOME
20 PRINT D$"OPEN N": PRINT D$"READ N": INPUT N
30 PRINT D$"OPEN N": PRINT D$"WRITE N": PRINT N+1: PRINT D$"CLOSE": PRINT "GAME ";N+1
`
	if err := os.WriteFile("game.bas", []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}
	play := func(h *harness) {
		h.typeText("LOAD \"GAME\"\nRUN\n")
		h.wait(2 * diskDelay)
	}
	withTerminal(t, 80, 24, keepingSession(), func(h *harness) {
		play(h)
		h.wantShown("GAME 1", "kept in")
	})
	withTerminal(t, 80, 24, keepingSession(), func(h *harness) {
		play(h)
		h.wantShown("GAME 2")
		h.wantNotShown("kept in")
		h.press(tcell.KeyF7)
		h.typeText("ay")
		h.press(tcell.KeyEscape)
		h.typeText("RUN\n")
		h.wantNotShown("GAME 3")
	})
}

func TestAProgramsExecFileGoesOnAtThePrompt(t *testing.T) {
	t.Chdir(t.TempDir())
	writeDisk(t, "a.dsk", "GAME", "10 PRINT 6*7",
		"MENU", `10 D$=CHR$(4): PRINT D$"OPEN E": PRINT D$"WRITE E": PRINT "FP": PRINT "RUN GAME": PRINT D$"CLOSE": PRINT D$"EXEC E"`)
	withTerminal(t, 40, 24, diskSession(t, "a.dsk"), func(h *harness) {
		h.typeText("RUN MENU\n")
		h.wantShown("42")
	})
}

func TestDOSLosesNoUnsavedWork(t *testing.T) {
	t.Chdir(t.TempDir())
	writeDisk(t, "a.dsk", "GAME", "10 PRINT 6*7")
	withTerminal(t, 80, 24, diskSession(t, "a.dsk"), func(h *harness) {
		h.typeText("10 PRINT CHR$(4)\"RUN GAME\": REM MINE\nLOAD GAME\n")
		h.wantShown("not saved")
		h.press(tcell.KeyEscape)
		h.typeText("RUN\n")
		h.wantShown("42", "Bring it back?")
		h.press(tcell.KeyCtrlQ)
		h.wantShown("Your program was not saved", "S save")
		h.press(tcell.KeyEscape, tcell.KeyEnter)
		h.typeText("yHOME: LIST\n")
		h.wantShown("MINE")
		h.typeText("SAVE MINE\n")
		h.press(tcell.KeyCtrlQ)
		if !h.hasQuit() {
			h.Errorf("work that is on a kept disk is asked about:\n%s", h.text())
		}
	})
}

func TestAProgramLoadedFromADiskHasThatDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	writeDisk(t, "a.dsk", "MENU", `10 PRINT CHR$(4)"RUN GAME"`, "GAME", "10 PRINT 6*7")
	withTerminal(t, 80, 24, keepingSession(), func(h *harness) {
		h.typeText("LOAD \"a.dsk:MENU\"\nRUN\n")
		h.wantShown("42", "Drive 1: a.dsk")
		h.typeText("10 PRINT 9*9\nSAVE NEWER\n")
		h.wait(2 * diskDelay)
		h.typeText("HOME\nCATALOG \"a.dsk\"\nCATALOG \".\"\nLOAD \"a.dsk:NEWER\"\nRUN\nHELP BSAVE\n")
		h.wantShown("A 002 NEWER", " A.DSK", "81", "WRITES MEMORY")
	})
}

func TestAGameFromTheMenuHasAllOfMemory(t *testing.T) {
	t.Chdir(t.TempDir())
	writeDisk(t, "a.dsk")
	withTerminal(t, 80, 24, diskSession(t, "a.dsk"), func(h *harness) {
		h.press(tcell.KeyF6)
		h.typeText("2e")
		h.press(tcell.KeyF4)
		h.typeText("PRINT \"HIMEM \";PEEK(116)\n")
		h.wantShown("asteroids", "HIMEM 192")
	})
}
