package screen

import (
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// A hint is a key and what it does.
type hint struct{ key, does string }

func (a *app) hints() []hint {
	switch {
	case a.stop == engine.Broke:
		return []hint{{"Any key", "returns to the debugger"}}
	case a.scrolled > 0:
		return []hint{{"PgUp/PgDn", "scroll"}, {"Esc", "back"}}
	}
	hints := []hint{
		{"F1", "help"}, {"^C", "break"}, {"^Q", "quit"}, {"F4", "edit"}, {"F2", "colour"}, {"F3", a.pacer.Speed().String() + " speed"},
		{"F6", "games"},
	}
	if a.controls.Controls != nil {
		hints = append(hints, hint{"Mouse/arrows", "paddles"}, hint{"Click/Tab", "button"})
	}
	return hints
}

func (a *app) machineEvent(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventMouse:
		a.controls.mouse(event, a.terminal)
	case *tcell.EventPaste:
		if event.Start() {
			a.paste = new([]rune)
		} else if pasted := a.paste; pasted != nil {
			a.paste = nil
			a.pasted(string(*pasted))
		}
	case *tcell.EventKey:
		if c, ok := ascii(event); a.paste == nil {
			a.key(event)
		} else if event.Key() == tcell.KeyRune {
			*a.paste = append(*a.paste, event.Rune())
		} else if event.Key() == tcell.KeyCtrlJ {
			*a.paste = append(*a.paste, '\n')
		} else if ok {
			*a.paste = append(*a.paste, rune(c))
		}
	}
}

func (a *app) key(event *tcell.EventKey) {
	wasHelping, wasScrolled := a.helping, a.scrolled
	a.helping, a.scrolled = false, 0
	switch key := event.Key(); {
	case key == tcell.KeyCtrlQ:
		a.advance() // so that lines typed just before count as work
		a.complain(a.Quit())
	case a.stop == engine.Broke:
		a.edit(-1)
	case key == tcell.KeyCtrlC:
		a.interrupt()
	case key == tcell.KeyF1:
		a.helping = !wasHelping
	case key == tcell.KeyF2:
		a.Phosphor = a.Phosphor.next()
	case key == tcell.KeyF3 && a.pacer.Speed() == engine.Original:
		a.pacer.SetSpeed(engine.Max)
	case key == tcell.KeyF3:
		a.pacer.SetSpeed(engine.Original)
	case key == tcell.KeyF4:
		a.editNow()
	case key == tcell.KeyF6:
		a.View, a.menu.visiting = MenuView, true
	case key == tcell.KeyPgUp:
		a.scrolled = wasScrolled + console.Rows - 2
	case key == tcell.KeyPgDn:
		a.scrolled = max(0, wasScrolled-console.Rows+2)
	case !wasHelping && (wasScrolled == 0 || key != tcell.KeyEscape):
		a.typed(event)
	}
}

func (a *app) interrupt() {
	a.advance() // so that lines typed just before are stored, not dropped
	if a.debugging && a.Machine.Debugger().Pause() {
		a.stop = engine.Broke
		a.followRun()
		return
	}
	a.draft.set("")
	a.pacer.Break()
	a.stop, a.debugging = engine.Paused, false
	if d := a.Machine.Display(narrowest); d.Picture.Rows > 0 && (d.Y < d.Picture.Rows || d.Cursor.Style != console.Inverse) {
		a.notice = "Stopped. The prompt is behind the picture: type TEXT to see it."
	}
}

// typed gives a key to the line being typed, if there is one, or else to the machine.
func (a *app) typed(event *tcell.EventKey) {
	c, ok := ascii(event)
	switch {
	case a.stop == engine.WantsLine && c == console.Return:
		a.submit(a.draft.submit(), false)
		a.advance() // the next key may belong to the next line
	case a.stop == engine.WantsLine && event.Key() == tcell.KeyTab && a.recall():
	case a.stop == engine.WantsLine && cancels(event.Key()) && len(a.draft.text) == 0 && !a.Machine.Running():
		a.interrupt() // all that is left to cancel is AUTO's line number
		a.advance()
	case a.stop == engine.WantsLine:
		a.draft.key(event.Key(), c)
	case a.controls.key(event.Key()) && (!a.Machine.Polling() || c == ' '):
	case ok:
		a.Machine.Strike(c)
		a.stop = engine.Paused
	}
}

// cancels reports whether a key is one with which the originals got out of AUTO.
func cancels(key tcell.Key) bool {
	return key == tcell.KeyEscape || key == tcell.KeyCtrlX || key == tcell.KeyCtrlD
}

// shortestBuffer is the longest line that all the originals could take.
const shortestBuffer = 71

// submit gives the machine a line. A program line that is pasted, or too long to type, goes in as if from a file.
func (a *app) submit(line string, pasted bool) {
	numbered := strings.IndexAny(strings.TrimLeft(line, " "), "0123456789") == 0
	if numbered && !a.Machine.Running() && (pasted || len(line) > shortestBuffer) {
		a.Machine.Paste(line)
	} else {
		a.Machine.Press(line + "\r")
	}
	a.stop = engine.Paused
}

// pasted types text a line at a time.
func (a *app) pasted(text string) {
	for row := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		row, whole := strings.CutSuffix(row, "\n")
		row, _ = listing.ASCII(row)
		switch {
		case a.stop != engine.WantsLine && whole:
			a.submit(row, true)
		case a.stop != engine.WantsLine:
			a.Machine.Press(row)
			a.stop = engine.Paused
		case whole:
			a.draft.takeOver(row)
			a.submit(a.draft.submit(), true)
		default:
			a.draft.takeOver(row)
		}
		a.advance()
	}
}

// recall fetches the program line whose number has been typed.
func (a *app) recall() bool {
	number, err := strconv.Atoi(strings.TrimSpace(string(a.draft.text)))
	if err != nil || a.Machine.Running() {
		return false
	}
	a.Sync()
	for _, l := range a.Machine.Program().Range(number, number) {
		a.draft.set(l.Text)
		return true
	}
	return false
}

// ascii is the code that an original keyboard would send for a key.
func ascii(event *tcell.EventKey) (c byte, ok bool) {
	switch key := event.Key(); {
	case key == tcell.KeyRune:
		return byte(event.Rune()), event.Rune() < 0x7F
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
