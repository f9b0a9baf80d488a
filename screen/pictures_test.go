package screen

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/monitor"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// sessionAfter is an Applesoft session that has carried out a line.
func sessionAfter(t *testing.T, line string) Session {
	s := newSession(basic.Applesoft())
	s.Machine.Press(line + "\n")
	if stop := s.Machine.RunContext(t.Context()); stop != engine.Ended {
		t.Fatalf("%s: %v", line, s.Machine.Err())
	}
	return s
}

// dots is the smallest rectangle of cells that holds all the braille and quadrants on the terminal.
func (h *harness) dots() (r image.Rectangle) {
	for y, row := range strings.Split(h.text(), "\n") {
		for x, char := range []rune(row) {
			if char > '⠀' && char <= '⣿' || char >= '▀' && char <= '▟' {
				r = r.Union(ui.Box(x, y, 1, 1))
			}
		}
	}
	return r
}

func TestBlocksAreWideWhereThereIsRoom(t *testing.T) {
	withTerminal(t, 80, 24, sessionAfter(t, `GR: COLOR=9: PLOT 1,0: COLOR=2: PLOT 1,1: PRINT "SCORE";7`), func(h *harness) {
		want := tcell.StyleDefault.Foreground(tcell.FromImageColor(console.Orange)).Background(tcell.FromImageColor(console.DarkBlue))
		painted := func(columns ...int) {
			for x := range 6 {
				if got := h.style(x, 0) == want; got != slices.Contains(columns, x) {
					t.Errorf("column %d painted: %v, want only %v", x, got, columns)
				}
			}
		}
		painted(2, 3)
		h.wantShown("SCORE7", "F1 help")
		h.resize(40, 24)
		painted(1)
	})
}

func TestTheWholePictureShowsAndGrowsWithTheTerminal(t *testing.T) {
	s := sessionAfter(t, `HGR: HCOLOR=3: HPLOT 0,0 TO 279,0 TO 279,159 TO 0,159 TO 0,0: VTAB 21: PRINT 6*7`)
	withTerminal(t, 80, 24, s, func(h *harness) {
		for _, size := range [][2]image.Point{
			{{40, 24}, {40, 20}}, {{80, 24}, {70, 20}}, {{120, 40}, {115, 33}}, {{200, 60}, {140, 40}},
		} {
			h.resize(size[0].X, size[0].Y)
			h.wantShown("42", "F1", "help")
			if got := h.dots().Size(); got != size[1] {
				t.Errorf("in %v the picture is %v, want %v", size[0], got, size[1])
			}
		}
	})
}

func TestBlocksWithoutColourAreShaded(t *testing.T) {
	s := sessionAfter(t, "GR: FOR I=1 TO 4: COLOR=2^I-1: VLIN 0,1 AT I: NEXT: PLOT 5,0: PLOT 6,1")
	s.Phosphor = Colourless
	withTerminal(t, 40, 24, s, func(h *harness) {
		h.wantShown(" ░▒▓█▀▄\n")
		if h.style(1, 0) != tcell.StyleDefault {
			t.Error("a colourless picture has colour")
		}
	})
}

func TestTypingShowsOverAPicture(t *testing.T) {
	withTerminal(t, 80, 24, sessionAfter(t, "HGR2"), func(h *harness) {
		h.wantNotShown("]")
		h.typeText("TEX")
		h.wantShown("]TEX")
		h.press(tcell.KeyF1)
		h.wantShown("run or show it")
	})
}

func TestAFullTeletypeKeepsItsHints(t *testing.T) {
	withTerminal(t, 80, 24, newSession(basic.Microsoft()), func(h *harness) {
		h.typeText(`FOR I=1 TO 2000: PRINT "X";: NEXT` + "\n")
		h.wantShown("│"+strings.Repeat("X", 72)+"│", "F1", "quit")
	})
}

func TestAScreenshotHasThePhosphorsColour(t *testing.T) {
	display := sessionAfter(t, `HOME: INVERSE: PRINT SPC(250)" ";SPC(250)" ";SPC(250)" "`).Machine.Display(40)
	for phosphor, want := range map[Phosphor]monitor.Phosphor{Green: monitor.Green, Amber: monitor.Amber, White: monitor.White, Colourless: monitor.White} {
		if got := Screenshot(display, phosphor).At(100, 100); got != want.Bright {
			t.Errorf("phosphor %d: the text is %v, want %v", phosphor, got, want.Bright)
		}
	}
}
