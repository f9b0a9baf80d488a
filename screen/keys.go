package screen

import (
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime"
	"github.com/russet-basic/russet/runtime/console"
)

// A hint is a key and what it does.
type hint struct{ key, does string }

func (a *app) hints() []hint {
	hints := []hint{{"F1", "help"}, {"^C", "break"}, {"^Q", "quit"}, {"F2", "colour"}, {"F3", a.pacer.Speed().String() + " speed"}}
	if a.controls.Controls != nil {
		hints = append(hints, hint{"Mouse/arrows", "paddles"}, hint{"Click/Tab", "button"})
	}
	return hints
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
		a.pacer.Break()
		a.stop = runtime.Paused
	case tcell.KeyF1:
		a.helping = !wasHelping
	case tcell.KeyF2:
		a.Phosphor = a.Phosphor.next()
	case tcell.KeyF3:
		if a.pacer.Speed() == runtime.Original {
			a.pacer.SetSpeed(runtime.Max)
		} else {
			a.pacer.SetSpeed(runtime.Original)
		}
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
	case a.stop != runtime.WantsLine && a.controls.key(event.Key()) && (!ok || !a.Machine.Polling() || c == ' '):
	case !ok:
	case a.stop != runtime.WantsLine:
		a.Machine.Strike(c)
		a.stop = runtime.Paused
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
		return byte(unicode.ToUpper(event.Rune())), event.Rune() < 0x7F
	case key == tcell.KeyEnter || key == tcell.KeyCtrlJ: // a pasted line feed comes as Ctrl-J
		return console.Return, true
	case key == tcell.KeyBackspace || key == tcell.KeyLeft:
		return console.Backspace, true
	case key == tcell.KeyRight:
		return 0x15, true
	case key == tcell.KeyUp: // as on the later Apple IIe
		return 0x0B, true
	case key == tcell.KeyDown:
		return 0x0A, true
	case key == tcell.KeyEscape:
		return console.Escape, true
	case key == tcell.KeyTab:
		return ' ', true
	case key >= tcell.KeyCtrlA && key <= tcell.KeyCtrlZ:
		return byte(key-tcell.KeyCtrlA) + 1, true
	}
	return 0, false
}
