package screen

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/guide"
	"github.com/russet-basic/russet/screen/internal/ui"
)

func shelf() listing.Shelf { return listing.Shelf{FS: programs.Games()} }

// started is a session that runs a bundled game or a file, on a machine whose own seed is not 0.
func started(t *testing.T, name string) Session {
	g, err := shelf().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	l, err := g.Parse(nil)
	if err != nil {
		t.Fatal(err)
	}
	s := Session{Shell: shell.New(engine.New(l.Program.Dialect, engine.Options{History: true, Seed: 1977}), shelf())}
	s.Interactive = true
	s.Open(l, g.Help)
	s.Start()
	return s
}

func writeFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryGamesGuideIsRightAndFits(t *testing.T) {
	for _, game := range shelf().Games() {
		g := guide.Parse(game.Help, game.Dialect())
		if g.Mistakes != nil {
			t.Errorf("%s: %v", game.Name, g.Mistakes)
		}
		for row := range strings.Lines(g.Manual) {
			if ui.Width(strings.TrimSpace(row)) > manualWidth {
				t.Errorf("%s: %q is too wide for the manual", game.Name, row)
			}
		}
		withTerminal(t, 80, 24, started(t, game.Name), func(h *harness) {
			panel, _, _ := strings.Cut(game.Help, "\n[")
			for row := range strings.SplitSeq(panel, "\n") {
				label, _, _ := strings.Cut(row, "{")
				h.wantShown(label)
			}
		})
	}
}

func TestTheManualsFirstMoveWorks(t *testing.T) {
	game, _ := shelf().Game("startrek")
	_, lesson, _ := strings.Cut(game.Help, "# A first move")
	lesson, _, _ = strings.Cut(lesson, "# 0: Move")
	withTerminal(t, 120, 45, started(t, "startrek"), func(h *harness) {
		for row := range strings.SplitSeq(lesson, "\n") {
			if typed := regexp.MustCompile(`^[A-Z ]+ \?(.+)$`).FindStringSubmatch(row); typed != nil {
				h.typeText(typed[1] + "\n")
			}
			if strings.ToUpper(row) == row {
				h.wantShown(row)
			}
		}
		h.wantShown("*** BOOM ***", "Klingons left 6", "Stardates left 14", "Energy 459", "At 24,32", "4 ... 100 001 000 ...")
	})
}

func TestTheSameNumberGivesTheSameGalaxy(t *testing.T) {
	const galaxy = "QUADRANT 2,3  -  SECTOR 4,6"
	withTerminal(t, 80, 24, started(t, "startrek"), func(h *harness) {
		h.typeText("11\n0\n99,0\n")
		h.wantShown(galaxy, "OUT OF GALAXY", "F5 plays again")
		h.press(tcell.KeyF5)
		h.wantNotShown(galaxy)
		h.typeText("11\n0\n99,0\nRUN\n11\n")
		h.wantShown("Quadrant 2,3  Sector 4,6")
		h.wantNotShown("Game over")
	})
	s := started(t, "startrek")
	s.Seed = 5
	s.Start()
	withTerminal(t, 80, 24, s, func(h *harness) {
		h.typeText("11\n")
		h.wantShown("STARDATE")
		h.wantNotShown(galaxy)
	})
}

func TestLookingChangesNothing(t *testing.T) {
	const program = "REM RUSSET DIALECT=APPLESOFT\n10 INPUT A: PRINT RND(1);FRE(0);PEEK(6);PEEK(-16384): GOTO 10\n"
	writeFiles(t, map[string]string{
		"plain.bas": program, "looked.bas": program,
		"looked.help": "\uFEFFMy own game\r\nA is {A}\r\n{RND(1)} {B(3)} {Z$} {PEEK(-16368)} {PEEK(-16304)}\r\n[table A=0..1 C=0..1]\r\n{A}\r\n",
	})
	var ends []string
	for _, name := range []string{"plain.bas", "looked.bas"} {
		s := started(t, name)
		withTerminal(t, 80, 24, s, func(h *harness) {
			h.typeText("1\n")
			h.typeText("7\n")
			h.wait(time.Second)
			if name == "looked.bas" {
				h.wantShown("My own game", "A is 7")
			}
		})
		ends = append(ends, fmt.Sprint(s.Machine.Display(minWidth), s.Machine.Variables(), s.Machine.Cycles()))
	}
	if ends[0] != ends[1] {
		t.Errorf("without a panel:\n%s\nwith one:\n%s", ends[0], ends[1])
	}
}

func TestAMistakeInAHelpFileIsPlaced(t *testing.T) {
	writeFiles(t, map[string]string{"a.bas": "10 HOME: INPUT A\n", "a.help": "A game\nFine\n{A+}\n"})
	withTerminal(t, 80, 24, started(t, "a.bas"), func(h *harness) { h.wantShown("a.help:3: A+:", "Fine") })
}

func TestASavedCopyKeepsThePanelAndManual(t *testing.T) {
	writeFiles(t, map[string]string{"own.help": "Mine\n"})
	withTerminal(t, 80, 24, started(t, "startrek"), func(h *harness) {
		h.press(tcell.KeyCtrlC)
		h.typeText("SAVE \"trek.bas\"\nSAVE \"own.bas\"\n")
	})
	withTerminal(t, 80, 24, started(t, "trek.bas"), func(h *harness) {
		h.typeText("11\n")
		h.press(tcell.KeyF1)
		h.wantShown("At 20,30", "The mission", "102 is 1 Klingon")
	})
	if own, _ := os.ReadFile("own.help"); string(own) != "Mine\n" {
		t.Errorf("own.help has become %q", own)
	}
}

func TestANarrowTerminalHasThePanelAndThenTheManualBehindF1(t *testing.T) {
	withTerminal(t, 40, 24, started(t, "startrek"), func(h *harness) {
		h.press(tcell.KeyF1)
		h.wantShown("3 Phasers", "1/")
		h.typeText(" ")
		h.wantShown("The mission")
		for range 10 {
			h.press(tcell.KeyPgDn)
		}
		h.wantShown("the second time.")
		h.typeText(" ")
		h.wantShown("TYPE A NUMBER ?")
	})
}

func TestTheMenuPreviewsAndMarksGames(t *testing.T) {
	t.Chdir(t.TempDir())
	menu := func() Session {
		s := newSession(basic.Apple1())
		s.View = MenuView
		s.GamesFolder = "games"
		return s
	}
	withTerminal(t, 80, 24, menu(), func(h *harness) {
		h.wantShown("1  startrek", "SHORT RANGE SENSOR SCAN")
		h.wantNotShown("to resume")
		h.typeText("\n11\n2\n")
		h.press(tcell.KeyF6)
		h.wantShown("startrek    game to resume", "LONG RANGE SENSOR SCAN")
	})
	withTerminal(t, 80, 24, menu(), func(h *harness) {
		h.wantShown("startrek    game to resume", "LONG RANGE SENSOR SCAN")
		h.typeText("\ny")
		h.wantShown("At 20,30")
	})
}
