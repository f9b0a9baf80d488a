package screen

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

const (
	adder  = `10 INPUT N: T=T+N: HOME: PRINT "TOTAL ";T;".": IF N THEN 10`
	ticker = `10 T=T+1: VTAB 9: PRINT "TICK ";T: FOR I=1 TO 20: K=PEEK(-16384): NEXT: GOTO 10`
)

// playing is a session that has started game.bas, and keeps its disks, games and settings in the current folder.
func playing(t *testing.T, program string) Session {
	l, err := listing.Read("game.bas", []byte("REM RUSSET DIALECT=APPLESOFT\n"+program+"\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	s := keepingSession()
	s.GamesFolder = "games"
	s.SettingsFile = "settings.json"
	s.Open(l, "")
	s.Start()
	return s
}

func (h *harness) alt(letter rune) {
	h.terminal.InjectKey(tcell.KeyRune, letter, tcell.ModAlt)
	h.settle()
}

func (h *harness) ticks() int {
	h.Helper()
	found := regexp.MustCompile(`TICK (\d+)`).FindStringSubmatch(h.text())
	if found == nil {
		h.Fatalf("there is no count:\n%s", h.text())
	}
	n, _ := strconv.Atoi(found[1])
	return n
}

func (h *harness) wantStill() {
	h.Helper()
	before := h.ticks()
	h.wait(time.Second)
	if after := h.ticks(); after != before {
		h.Fatalf("the count went from %d to %d", before, after)
	}
}

func TestBreakpointsLastThroughARestartOrARewind(t *testing.T) {
	for name, key := range map[string]tcell.Key{"restart": tcell.KeyF5, "rewind": tcell.KeyF8} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			withTerminal(t, 80, 24, playing(t, adder+"\n20 END"), func(h *harness) {
				h.press(tcell.KeyCtrlC)
				h.typeText("EDIT 20\n")
				h.press(tcell.KeyF9, tcell.KeyF5)
				h.typeText("1\n")
				h.press(key)
				h.typeText("0\n")
				h.wantShown("Line 20: breakpoint.")
				h.press(tcell.KeyF6, tcell.KeyF5, key, tcell.KeyCtrlC)
				h.wantShown("stopped by Ctrl-C")
			})
		})
	}
}

func TestRewindTakesBackSixtyReplies(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) {
		h.typeText(strings.Repeat("1\n", 70) + "0\n")
		h.wantShown("TOTAL 70.", "]")
		for total := 70; total > 10; total-- {
			h.press(tcell.KeyF8)
			h.wantShown(fmt.Sprintf("TOTAL %d.", total))
		}
		h.typeText("100\n")
		h.wantShown("TOTAL 111.")
	})
}

func TestRewindTakesTheDiskBack(t *testing.T) {
	t.Chdir(t.TempDir())
	const saver = `10 INPUT A$: PRINT CHR$(4)"BSAVE "A$",A0,L1": HOME: PRINT CHR$(4)"CATALOG": GOTO 10`
	withTerminal(t, 80, 24, playing(t, saver), func(h *harness) {
		h.typeText("FIRST\nSECOND\n")
		h.wait(time.Second)
		h.press(tcell.KeyF8, tcell.KeyF8) // to before the program had a disk
		h.typeText("THIRD\nFOURTH\n")
		h.press(tcell.KeyF8)
		h.wait(time.Second)
	})
	withTerminal(t, 80, 24, playing(t, saver), func(h *harness) {
		h.typeText("nFIFTH\n")
		h.wantShown("002 THIRD", "002 FIFTH")
		for _, undone := range []string{"FIRST", "SECOND", "FOURTH"} {
			h.wantNotShown(undone)
		}
	})
}

func TestRewindSetsAsideWhatWasSavedAtThePrompt(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, `5 PRINT CHR$(4)"CATALOG"`+"\n"+adder), func(h *harness) {
		h.typeText("1\n0\nSAVE MINE\n")
		h.press(tcell.KeyF8)
		h.wantShown("has changed")
		h.typeText("y")
		h.wantShown("is back as it was")
	})
	if aside, _ := filepath.Glob("kept/set-aside/*.zip"); len(aside) != 1 {
		t.Errorf("set aside %v", aside)
	}
}

func TestARealTimeGameGoesBackSecondsAndWaits(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, ticker), func(h *harness) {
		h.wait(10 * time.Second)
		perSecond := h.ticks() / 10
		for range 2 {
			before := h.ticks()
			h.press(tcell.KeyF8)
			if back := before - h.ticks(); back < perSecond-1 || back > 5*perSecond {
				t.Fatalf("went back %d ticks, at %d a second", back, perSecond)
			}
			h.wantStill()
		}
		before := h.ticks()
		h.typeText("a")
		h.wait(time.Second)
		if ran := h.ticks() - before; ran < perSecond-1 || ran > perSecond+2 {
			t.Errorf("ran %d ticks in the second after, at %d a second", ran, perSecond)
		}
	})
}

func TestTheMachineStandsStillWhileItCannotBePlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, ticker), func(h *harness) {
		for name, stop := range map[string][2]func(){
			"F9":        {func() { h.press(tcell.KeyF9); h.typeText("x") }, func() { h.typeText(" ") }},
			"help":      {func() { h.press(tcell.KeyF1) }, func() { h.press(tcell.KeyF1) }},
			"too small": {func() { h.resize(30, 10) }, func() { h.resize(80, 24) }},
		} {
			h.wait(time.Second)
			before := h.ticks()
			stop[0]()
			h.wait(1500 * time.Millisecond)
			stop[1]()
			if after := h.ticks(); after > before+1 {
				t.Errorf("%s: the count went from %d to %d", name, before, after)
			}
			h.wait(time.Second)
			if h.ticks() < before+3 {
				t.Errorf("%s: it does not go on", name)
			}
		}
	})
}

func TestAGameThatIsLeftIsOffered(t *testing.T) {
	for name, leave := range map[string]func(*harness){
		"quitting":       func(h *harness) { h.press(tcell.KeyCtrlQ) },
		"a signal":       func(*harness) {},
		"a break":        func(h *harness) { h.press(tcell.KeyCtrlC, tcell.KeyCtrlQ) },
		"changing games": func(h *harness) { h.press(tcell.KeyF6, tcell.KeyEnter) },
		"restarting":     func(h *harness) { h.press(tcell.KeyF5) },
		"an error":       func(h *harness) { h.typeText("1E99\n") },
		"loading": func(h *harness) {
			h.press(tcell.KeyCtrlC)
			h.typeText("LOAD \"WUMPUS\"\n")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			withTerminal(t, 80, 24, playing(t, adder), func(h *harness) {
				h.wantNotShown("You left")
				h.typeText("40\n")
				leave(h)
			})
			withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.typeText("n") }) // which loses nothing
			withTerminal(t, 80, 24, playing(t, adder), func(h *harness) {
				h.wantShown("You left a game of game.bas")
				h.typeText("y2\n")
				h.wantShown("TOTAL 42.")
				h.typeText("0\n")
			})
			withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.wantNotShown("You left") })
		})
	}
}

func TestAGameOfAnEarlierTextResumesWithThatText(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.typeText("40\n") })
	withTerminal(t, 80, 24, playing(t, strings.Replace(adder, "TOTAL", "SUM", 1)), func(h *harness) {
		h.wantShown("changed since")
		h.typeText("y2\n")
		h.wantShown("TOTAL 42.")
		h.press(tcell.KeyF5)
		h.typeText("2\n")
		h.wantShown("SUM 2.")
	})
}

func TestADamagedKeptGameIsReported(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.typeText("40\n") })
	files, _ := filepath.Glob("games/*")
	if err := os.Truncate(files[0], 100); err != nil {
		t.Fatal(err)
	}
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) {
		h.wantShown("damaged")
		h.typeText("2\n")
		h.wantShown("TOTAL 2.")
	})
}

func TestSaveRestoreAndRestart(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) {
		h.alt('r')
		h.wantShown("No game of this has been saved")
		h.typeText("5\n")
		h.alt('s')
		h.typeText("1\n")
		h.press(tcell.KeyF5)
		h.typeText("2\n")
		h.wantShown("TOTAL 2.")
		h.alt('r')
		h.typeText("10\n")
		h.wantShown("TOTAL 15.")
		h.press(tcell.KeyF8, tcell.KeyF8)
		h.wantShown("TOTAL 2.")
		h.press(tcell.KeyF8, tcell.KeyF8)
		h.wantShown("TOTAL 6.")
	})
}

func TestGoingBackAsksAboutUnsavedEdits(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) {
		h.typeText("5\n0\n20 REM MINE\n")
		h.press(tcell.KeyF8)
		h.wantShown("not saved")
		h.press(tcell.KeyEscape)
		h.typeText("LIST 20\n")
		h.wantShown("REM  MINE")
	})
}

func TestF3ComesBackToTheFirstSpeed(t *testing.T) {
	t.Chdir(t.TempDir())
	for first, want := range map[engine.Speed]string{engine.Auto: "original max auto", 2: "original max 2x", engine.Original: "max original"} {
		s := playing(t, adder)
		s.Speed = &first
		withTerminal(t, 80, 24, s, func(h *harness) {
			for speed := range strings.FieldsSeq(want) {
				h.press(tcell.KeyF3)
				h.wantShown(speed + " speed")
			}
		})
	}
}

func TestOnlyWhatAKeyHasChangedIsRemembered(t *testing.T) {
	t.Chdir(t.TempDir())
	s := playing(t, adder)
	s.Display = CellDisplay
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.press(tcell.KeyF2)
		h.alt('m')
	})
	if got, err := ReadSettings("settings.json"); err != nil || got != (Settings{Phosphor: Amber, Muted: true}) {
		t.Errorf("remembered %v, %v", got, err)
	}
}

func TestSettingsOfVersion1OpenAndOthersAreLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, opens := range map[string]bool{
		"\uFEFF" + `{"version": 1, "phosphor": "white", "display": "cells", "muted": true}` + "\r\n": true,

		`{"version": 2}`: false, `{"version": 1, "phosphor": "blue"}`: false, `{`: false,
	} {
		if err := os.WriteFile("settings.json", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		got, err := ReadSettings("settings.json")
		if opens != (err == nil) || opens != (got == Settings{White, CellDisplay, true}) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
		if err := changeSettings("settings.json", func(*Settings) {}); opens != (err == nil) {
			t.Errorf("changing %q gives %v", text, err)
		}
	}
}

func TestScreenshotsTakeNewNames(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.press(tcell.KeyF12, tcell.KeyF12) })
	for _, name := range []string{"game-1.png", "game-2.png"} {
		if data, _ := os.ReadFile(name); !strings.HasPrefix(string(data), "\x89PNG") {
			t.Errorf("%s is no picture", name)
		}
	}
}

func TestAGameWhoseImageHasChangedGoesOnWithACopy(t *testing.T) {
	t.Chdir(t.TempDir())
	booted := func() Session {
		s := diskSession(t, "a.dsk")
		s.GamesFolder = "games"
		s.StartOnDisk(1, nil)
		return s
	}
	writeDisk(t, "a.dsk", "HELLO", adder)
	withTerminal(t, 80, 24, booted(), func(h *harness) { h.typeText("40\n") })
	writeDisk(t, "a.dsk", "HELLO", adder, "NEWER", "10 END")
	withTerminal(t, 80, 24, booted(), func(h *harness) {
		h.typeText("y")
		h.wantShown("The game has its own disk", "Drive 1: copy of a.dsk")
		h.typeText("2\n")
		h.wantShown("TOTAL 42.")
	})
}

func TestAGameThatWasDeclinedIsNotOfferedAfterAnotherIsPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.typeText("40\n") })
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.typeText("n1\n0\n") })
	withTerminal(t, 80, 24, playing(t, adder), func(h *harness) { h.wantNotShown("You left") })
	if files, _ := filepath.Glob("games/*.earlier.state"); len(files) != 1 {
		t.Errorf("the first game is in %v", files)
	}
}
