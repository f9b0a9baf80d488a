package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime"
	"github.com/russet-basic/russet/runtime/console"
)

// A hint is a key and what it does.
type hint struct{ key, does string }

func (a *app) hints() []hint {
	return []hint{{"F1", "help"}, {"^C", "break"}, {"^Q", "quit"}, {"F2", "colour"}}
}

func (a *app) key(event *tcell.EventKey) {
	a.notice, a.epoch = "", time.Now()
	wasHelping := a.helping
	a.helping = false
	switch event.Key() {
	case tcell.KeyCtrlQ:
		a.quitting = true
	case tcell.KeyCtrlC:
		a.advance() // so that lines pasted just before are stored, not dropped
		a.draft = draft{}
		a.Machine.Break()
		a.stop = runtime.Paused
	case tcell.KeyF1:
		a.helping = !wasHelping
	case tcell.KeyF2:
		a.Phosphor = a.Phosphor.next()
	default:
		if !wasHelping {
			a.typed(event)
		}
	}
}

// typed gives a key to the line being typed, if there is one, or else to the machine.
func (a *app) typed(event *tcell.EventKey) {
	c, ok := ascii(event)
	switch {
	case !ok:
	case a.stop != runtime.WantsLine:
		a.press(string(c))
	case c == console.Return:
		a.press(a.draft.submit() + "\r")
	default:
		a.draft.edit(c)
	}
}

func (a *app) press(keys string) {
	a.Machine.Press(keys)
	a.stop = runtime.Paused
}

// ascii is the code that an original keyboard would send for a key.
func ascii(event *tcell.EventKey) (c byte, ok bool) {
	switch key := event.Key(); {
	case key == tcell.KeyRune:
		return byte(event.Rune()), event.Rune() < 0x7F
	case key == tcell.KeyEnter || key == tcell.KeyCtrlJ: // a pasted line feed comes as Ctrl-J
		return console.Return, true
	case key == tcell.KeyBackspace:
		return console.Backspace, true
	case key == tcell.KeyEscape:
		return console.Escape, true
	case key == tcell.KeyTab:
		return ' ', true
	case key >= tcell.KeyCtrlA && key <= tcell.KeyCtrlZ:
		return byte(key-tcell.KeyCtrlA) + 1, true
	}
	return 0, false
}
