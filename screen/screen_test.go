package screen

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
)

func TestTypingIsInUpperCaseAndCanBeRubbedOut(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
		d.enter("print 6*8\b7")
		d.sees(">PRINT 6*7@\n")
		d.enter("\n")
		d.sees(">PRINT 6*7\n42\n\n>@\n")
	})
}

func TestTheDisplayWrapsAndScrolls(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
		d.enter("10 FOR I=1 TO 97:PRINT \"0123456789\";:NEXT I:END\nRUN\n")
		d.sees(strings.Repeat(strings.Repeat("0123456789", 4)+"\n", 22) + "0123456789\n>@\n")
	})
}

func TestTheCursorBlinks(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
		d.sees(">@")
		d.wait(blinkTime)
		d.misses("@")
		d.wait(blinkTime)
		d.sees(">@")
	})
}

func TestKeysTypedAheadReachLaterInputs(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
		d.enter("10 INPUT A:INPUT B:PRINT A*B:END\nRUN\n6\n9\b7\nLI")
		d.sees("?6\n?7\n42\n", ">LI@")
	})
}

func TestBreakKeepsTheProgram(t *testing.T) {
	for _, line := range []string{"10 GOTO 10", "10 INPUT A"} {
		sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
			d.send(line + "\nRUN\n")
			d.press(tcell.KeyCtrlC)
			d.enter("LIST\n")
			d.sees("STOPPED AT 10", "   "+line)
		})
	}
}

func TestHelpIsAPanelOrOneKeyAway(t *testing.T) {
	s := prompt(basic.Apple1())
	s.Machine.Press("10 INPUT A\nRUN\n")
	s.Origin.Help = "4 Torpedo"
	sit(t, 80, 24, s, func(d *desk) {
		d.sees("4 Torpedo", "^Q quit", "│")
		d.resize(40, 24)
		d.misses("4 Torpedo")
		d.sees("F1 help", "^Q quit")
		d.press(tcell.KeyF1)
		d.sees("4 Torpedo")
		d.enter("X")
		d.sees("?@")
	})
}

func TestATerminalThatIsTooSmallSaysSo(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Apple1()), func(d *desk) {
		d.enter("PRINT 42\n")
		d.resize(39, 24)
		d.sees("too small", "39x24")
		d.resize(1, 1)
		d.resize(100, 40)
		d.sees("│42 ", "╭─")
	})
}

func TestPhosphors(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
		seen := map[tcell.Style]bool{}
		for range 4 {
			seen[d.style(0, 0)] = true
			d.press(tcell.KeyF2)
		}
		if len(seen) != 3 {
			t.Errorf("F2 went through %d colours, want 3", len(seen))
		}
	})
	s := prompt(basic.Apple1())
	s.Phosphor = Colourless
	sit(t, 40, 24, s, func(d *desk) {
		if d.press(tcell.KeyF2); d.style(0, 0) != tcell.StyleDefault {
			t.Error("a colourless screen has colour")
		}
	})
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for name, leave := range map[string]func(*desk){
		"quit":   func(d *desk) { d.press(tcell.KeyCtrlQ) },
		"signal": func(d *desk) { d.hangUp(); d.settle() },
	} {
		sit(t, 40, 24, prompt(basic.Apple1()), func(d *desk) {
			if leave(d); !d.hasQuit() || !d.terminal.restored {
				t.Errorf("%s did not restore the terminal", name)
			}
		})
	}
	terminal := newSimulation(t, 40, 24)
	defer func() {
		if recover() == nil || !terminal.restored {
			t.Error("a panic did not restore the terminal")
		}
	}()
	_ = runOn(t.Context(), terminal, Session{}) // it has no shell
}
