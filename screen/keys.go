package screen

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// machineCommands is the one table behind the keys, the hints and the menu of the machine's view.
func (a *app) machineCommands() ui.Commands {
	command := ui.NewCommand
	speed := a.pacer.Speed().String() + " speed"
	return ui.Commands{
		command(tcell.KeyF1, "help", "Help", a.openHelp),
		command(tcell.KeyCtrlC, "break", "Break: stop the program", a.interrupt),
		a.quitCommand(),
		command(tcell.KeyF4, "edit", "Edit and debug the program", a.openEditorAtStop),
		command(tcell.KeyF6, "games", "Games", a.openGames),
		command(tcell.KeyF7, "disks", "Disks and drives", a.openDisks),
		command(tcell.KeyF8, "rewind", "Rewind: take back the last move", a.rewind),
		command(tcell.KeyF9, "pause", "Pause, or go on", a.togglePause),
		command(tcell.KeyF5, "restart", "Restart the game", a.restart),
		command(ui.Alt('S'), "save", "Save the game", a.saveGame),
		command(ui.Alt('R'), "restore", "Restore the saved game", a.restoreGame),
		command(tcell.KeyF12, "screenshot", "Screenshot", a.takeScreenshot),
		command(ui.Alt('M'), "mute", "Mute, or sound again", a.toggleMute),
		command(tcell.KeyF2, "colour", "Colour of the phosphor", a.changePhosphor),
		command(ui.Alt('D'), "display", "Display: pixels or cells", a.toggleDisplay),
		command(tcell.KeyF3, speed, "Speed: original, full, or first", a.cycleSpeed),
		command(tcell.KeyPgUp, "scroll", "Scroll back", func() { a.scrolled += pageRows }),
		command(tcell.KeyPgDn, "scroll", "Scroll forward", func() { a.scrolled = max(0, a.scrolled-pageRows) }),
		command(ui.MenuKey, "type", "Type Ctrl-L for the program", func() { a.typeKey(tcell.NewEventKey(ui.MenuKey, 0, 0)) }),
	}
}

func (a *app) quitCommand() ui.Command {
	return ui.NewCommand(tcell.KeyCtrlQ, "quit", "Quit", a.quit)
}

func (a *app) quit() {
	a.syncEditor()
	a.advance() // so that lines typed just before count as work
	a.showError(a.Quit())
}

// hints returns the keys to show beside the display. A narrow terminal shows only the first few.
func (a *app) hints() []ui.Hint {
	keys := "F1 ^C ^Q F4 F2 F3 F6"
	switch {
	case a.stop == engine.Broke:
		return []ui.Hint{{Key: "Any key", Does: "returns to the debugger"}}
	case a.scrolled > 0:
		return []ui.Hint{{Key: "Up/Down/PgUp/PgDn", Does: "scroll"}, {Key: "Esc", Does: "back"}}
	case a.Machine.Running() || a.gameOver:
		keys = "F1 ^Q F8 F9 F5 ^C F3 F6"
		if a.Machine.HasDOS() {
			keys += " F7"
		}
	case a.Machine.HasDOS():
		keys = "F1 ^C ^Q F7 F4 F2 F3 F6"
	case drives.Usable(a.Machine.Dialect()):
		keys += " F7"
	}
	hints := a.machineCommands().Hints(keys)
	if a.controls.Controls != nil {
		hints = append(hints,
			ui.Hint{Key: "Mouse/arrows", Does: "paddles"},
			ui.Hint{Key: "Click/Tab", Does: "button"})
	}
	return hints
}

func (a *app) machineEvent(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventMouse:
		a.mouseEvent(event)
	case *ui.EventPasted:
		a.pause = notPaused
		a.typePaste(event.Text)
	case *tcell.EventKey:
		a.machineKey(event)
	}
}

// mouseEvent works the paddles. A click counts as a key.
func (a *app) mouseEvent(event *tcell.EventMouse) {
	a.controls.mouse(event, a.terminal)
	if a.controls.Controls == nil {
		return
	}
	if !a.progress.played {
		a.notePlay()
	}
	if event.Buttons()&tcell.ButtonPrimary != 0 && a.pause == pausedForPlay {
		a.pause = notPaused
	}
}

// pageRows is how far PgUp and PgDn scroll. Two rows stay in sight.
const pageRows = console.Rows - 2

// machineKey carries out one of Russet's own keys, or else types it. Any other key ends help and scrolling.
func (a *app) machineKey(event *tcell.EventKey) {
	key := ui.Code(event)
	command := a.machineCommands().ForKey(key)
	if a.helpShown {
		turned := a.help.turn(event)
		if turned {
			return
		}
	}
	helpWasShown, wasScrolled := a.helpShown, a.scrolled > 0
	a.helpShown = false
	if distance, scrolls := ui.ScrollDistance(key, pageRows, math.MaxInt16); scrolls && wasScrolled {
		a.scrolled = max(0, a.scrolled-distance)
		return
	}
	a.scrolled = 0
	switch {
	case a.stop == engine.Broke:
		a.openEditor(sameLine)
	case helpWasShown && (command == nil || key == tcell.KeyF1), wasScrolled && key == tcell.KeyEscape:
	case command != nil:
		command.Do()
	case a.pause == pausedByKey && endsPause(event):
		a.pause = notPaused
	case a.pause == pausedByKey:
	default:
		a.pause = notPaused
		a.typeKey(event)
	}
}

// interrupt is Ctrl-C. It stops the program, in the debugger if the editor started it.
func (a *app) interrupt() {
	a.pause = notPaused
	a.advance() // so that lines typed just before are stored, not dropped
	if a.debugging && a.Machine.Debugger().Pause() {
		a.stop = engine.Broke
		a.followRun()
		return
	}
	if a.Machine.Running() && a.progress.played {
		a.progress.interrupted = a.addCheckpoint(false)
	}
	a.input.SetText("")
	a.pacer.Break()
	a.progress.isPlaying = false
	a.gameOver = false
	a.stop = engine.Paused
	a.debugging = false
	if d := a.Machine.Display(minWidth); d.Picture.Rows > 0 && (d.Y < d.Picture.Rows || d.Cursor.Style != console.Inverse) {
		a.notice = "Stopped. The prompt is behind the picture: type TEXT to see it."
	}
}

// typeKey gives a key to the line being typed, if there is one, or else to the paddles or the machine.
func (a *app) typeKey(event *tcell.EventKey) {
	if event.Key() == tcell.KeyRune && event.Rune() >= utf8.RuneSelf {
		a.typeInASCII(event.Rune())
		return
	}
	a.advance() // so that a key comes at its own time, and after the last has been dealt with
	if a.stop == engine.WantsLine {
		a.inputLineKey(event)
		return
	}
	c, ok := ascii(event)
	// A program that polls the keyboard gets the arrows as keys too, but not the space that Tab stands for.
	isControl := a.controls.key(event.Key())
	if isControl {
		a.notePlay()
	}
	if isControl && (!a.Machine.Polling() || c == ' ') {
		return
	}
	if ok {
		a.beforeKey(c)
		a.Machine.Strike(c)
		a.stop = engine.Paused
	}
}

// typeInASCII types the keys that stand for a character, such as <> for ≠.
func (a *app) typeInASCII(c rune) {
	form, lost := listing.ASCII(string(c))
	if lost != 0 {
		a.addNotice(shell.NoSuchKey(c))
		return
	}
	for _, key := range form {
		a.typeKey(tcell.NewEventKey(tcell.KeyRune, key, tcell.ModNone))
	}
}

// inputLineKey takes a key while the machine waits for a line.
func (a *app) inputLineKey(event *tcell.EventKey) {
	c, _ := ascii(event)
	switch key := event.Key(); {
	case c == console.Return:
		a.submit(a.input.submit(), false)
		a.advance() // the next key may belong to the next line
	case key == tcell.KeyTab:
		found := a.recallProgramLine()
		if !found {
			a.input.typeASCII(c)
		}
	case cancelsAuto(key) && a.input.Text() == "" && !a.Machine.Running():
		a.interrupt() // all that is left to cancel is AUTO's line number
		a.advance()
	default:
		a.input.key(key, c)
	}
}

// cancelsAuto reports whether a key is one that ended AUTO on the originals.
func cancelsAuto(key tcell.Key) bool {
	return key == tcell.KeyEscape || key == tcell.KeyCtrlX || key == tcell.KeyCtrlD
}

// shortestBuffer is the longest line that all the originals could take.
const shortestBuffer = 71

// submit gives the machine a line. A program line that is pasted, or too long to type, goes in as if from a file.
func (a *app) submit(line string, pasted bool) {
	a.beforeKey(console.Return)
	numbered := strings.IndexAny(strings.TrimLeft(line, " "), "0123456789") == 0
	if numbered && !a.Machine.Running() && (pasted || len(line) > shortestBuffer) {
		a.Machine.Paste(line)
	} else {
		a.Machine.Press(line + "\r")
	}
	a.stop = engine.Paused
}

// recallProgramLine replaces a line number that has been typed with that line of the program, if there is one.
func (a *app) recallProgramLine() (found bool) {
	number, err := strconv.Atoi(strings.TrimSpace(a.input.Text()))
	if err != nil || a.Machine.Running() {
		return false
	}
	a.Sync()
	lines := a.Machine.Program().Range(number, number)
	if len(lines) == 0 {
		return false
	}
	a.input.SetText(lines[0].Text)
	return true
}

// ascii is the code that an original keyboard would send for a key.
func ascii(event *tcell.EventKey) (c byte, ok bool) {
	switch key := event.Key(); {
	case key == tcell.KeyRune:
		if event.Rune() < 0x7F {
			return byte(event.Rune()), true
		}
	case key == tcell.KeyEnter:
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
