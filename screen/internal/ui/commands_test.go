package ui

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestAltAndALetterPicksACommand(t *testing.T) {
	for _, c := range []struct {
		char      rune
		modifiers tcell.ModMask
		picks     bool
	}{
		{'d', tcell.ModAlt, true},
		{'D', tcell.ModAlt | tcell.ModShift, true},
		{'d', tcell.ModNone, false},
		{'e', tcell.ModAlt, false},
		{'d', tcell.ModAlt | tcell.ModCtrl, false},
	} {
		picked := false
		menu := NewMenu(Commands{NewCommand(Alt('D'), "display", "Display", func() { picked = true })})
		do, open := menu.Key(tcell.NewEventKey(tcell.KeyRune, c.char, c.modifiers))
		if !open {
			do()
		}
		if picked != c.picks {
			t.Errorf("%c with modifiers %d picks it: %v", c.char, c.modifiers, picked)
		}
	}
}

func TestALongMenuScrollsInTheSmallestTerminal(t *testing.T) {
	terminal := tcell.NewSimulationScreen("")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	defer terminal.Fini()
	terminal.SetSize(40, 24)
	var commands Commands
	for letter := 'A'; letter <= 'Z'; letter++ {
		commands = append(commands, NewCommand(Alt(letter), "", "A command with 32 letters to say", nil))
	}
	menu := NewMenu(commands)
	for range commands {
		menu.Key(tcell.NewEventKey(tcell.KeyDown, 0, 0))
	}
	menu.Draw(NewCanvas(terminal, DefaultStyles()))
	var row string
	for x := range 40 {
		char, _, _ := terminal.Get(x, 21)
		row += char
	}
	if want := " Alt-Z A command with 32 letters to say "; row != want {
		t.Errorf("the last command is %q, want %q", row, want)
	}
}
