package screen

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/audio"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A Session is what the screen shows.
type Session struct {
	*shell.Shell
	Phosphor Phosphor
	Display  Display
	Speed    *engine.Speed // nil leaves it to each program's header
	View     View          // the view to start in
	Notice   string        // what to tell the user at the start
	Audio    bool          // use the system's audio; otherwise there is only the terminal's bell
	Muted    bool

	AskDialect bool      // the editor starts by asking for it
	Place      Place     // where the editor's cursor starts
	Watch      *Watch    // may be nil
	Faults     io.Writer // is told the file and row of each error; may be nil

	SettingsFile string // where changes of the [Settings] are remembered; "" for nowhere
	GamesFolder  string // where games in progress are kept; likewise
}

// A Place is a row and a column of a file, from 1. Either may be 0, for none.
type Place struct{ Row, Column int }

// A View is one of the things that can fill the terminal.
type View int

// The views.
const (
	MachineView View = iota
	EditorView
	MenuView
	disksView
)

const (
	frameTime = time.Second / 60
	blinkTime = 400 * time.Millisecond
	// stashDelay is the longest time from a key to the next recovery copy, and so the most typing that a crash can lose.
	stashDelay = time.Second
	// diskDelay is the same for what a program writes to a disk.
	diskDelay = 200 * time.Millisecond
)

// An app is a session on a terminal.
type app struct {
	Session
	terminal tcell.Screen
	pixels   pixelState
	pacer    *engine.Pacer
	stop     engine.Stop // why the machine last stopped
	controls controls
	sound    *sound

	gameSpeed   engine.Speed // the one that the program began with
	pause       pause
	history     history
	progress    progress
	watching    watching
	afterResume func() // what is to follow the Resume or Restart that has been asked for

	input    inputLine
	paste    ui.Paste
	scrolled int // rows back into the history
	games    gameMenu
	disks    diskMenu
	editing
	menu      *ui.Menu // of commands, or nil
	posed     posedQuestion
	notice    string // Russet's own message, shown until the next key
	panel     panel
	helpShown bool
	help      helpPages
	gameOver  bool // the game has ended, and nothing has been typed since
	quitting  bool // the loop is to end, with no question about unsaved work

	blinkStart time.Time // when the cursor last started to blink
	lastDrawn  time.Time
	stashDue   time.Time // zero if nothing has been typed since the last recovery copy
	disksDue   time.Time // zero if no disk has changed since they were last saved
}

func newApp(t tcell.Screen, s Session) *app {
	a := &app{Session: s, terminal: t, pacer: engine.NewPacer(s.Machine, engine.Auto), blinkStart: time.Now()}
	var output audio.Output
	if s.Audio {
		output = audio.System()
	}
	a.sound = newSound(s.Machine, a.pacer, output)
	a.sound.setMuted(s.Muted)
	a.Interactive = true
	a.Opened = a.programOpened
	a.Notify = a.addNotice
	a.Adopted = a.programAdopted
	a.Resumed = a.resumed
	a.Drives.Notify = a.addNotice
	a.addNotice(s.Notice)
	a.startPixels()
	a.programOpened()
	if a.Machine.Polling() { // it has come from a state file
		a.pause = pauseDue
	}
	if s.View == EditorView {
		a.openEditor(sameLine)
		a.editor.GoToPlace(s.Place.Row, s.Place.Column)
	}
	if s.View == EditorView && s.AskDialect {
		a.editor.AskDialect()
	}
	if s.Watch != nil {
		a.startWatch()
	}
	return a
}

// programOpened sets the speed for another program, and drops the last one's editor.
func (a *app) programOpened() {
	a.gameSpeed = a.firstSpeed()
	a.pacer.SetSpeed(a.gameSpeed)
	a.stop = engine.Paused
	a.pause = notPaused
	a.editing = editing{}
	a.gameOver = false
	a.readGuide()
	a.followGame()
}

// programAdopted drops the breakpoints and watches of a program that DOS has replaced.
func (a *app) programAdopted() {
	debugger := a.Machine.Debugger()
	debugger.SetBreakpoints(nil)
	_ = debugger.SetWatches(nil) // only a name can be refused
	if a.stop == engine.Broke && debugger.AtBreakpoint() {
		debugger.Continue()
		a.stop = engine.Paused
	}
}

// addNotice shows a message below any others that are there.
func (a *app) addNotice(note string) {
	if !strings.Contains(a.notice, note) {
		a.notice = strings.TrimSpace(a.notice + "\n" + note)
	}
}

func (a *app) showError(err error) {
	if err != nil {
		a.notice = err.Error()
	}
}

func (a *app) loop(ctx context.Context, events <-chan tcell.Event) {
	for !a.done() {
		a.awaitEvents(ctx, events, a.work())
	}
}

func (a *app) done() bool { return a.quitting || a.Bye }

// work does whatever is due: running, saving and drawing. It returns how long it is until more may be.
func (a *app) work() (wait time.Duration) {
	if a.Watch != nil {
		a.lookAtWatched()
	}
	a.offerLeftGame()
	rest := a.advance()
	a.controls.update(a.Machine.Controls(), a.terminal)
	if !a.stashDue.IsZero() && time.Now().After(a.stashDue) {
		a.showError(a.stash())
	}
	a.saveDisksWhenDue()
	wait = a.untilFrame()
	if wait <= 0 {
		a.draw()
		a.watchDisplay()
		wait = blinkTime - time.Since(a.blinkStart)%blinkTime
		ring, askAgain := a.sound.takeBell()
		if ring {
			_ = a.terminal.Beep() // a terminal with no bell is no loss
		}
		if askAgain {
			wait = frameTime
		}
	}
	if a.busy() || a.Bye {
		wait = min(wait, rest)
	}
	if !a.disksDue.IsZero() {
		wait = min(wait, time.Until(a.disksDue))
	}
	if a.Watch != nil {
		wait = min(wait, time.Until(a.watching.nextLook))
	}
	return wait
}

// close ends the session. After a signal or a panic, a recovery copy stays, to be offered next time.
func (a *app) close() error {
	a.sound.close()
	a.syncEditor()
	_, err := a.Close()
	return err
}

// stash brings the recovery copy of unsaved work up to date.
func (a *app) stash() error {
	a.stashDue = time.Time{}
	a.syncEditor()
	return a.Stash()
}

// saveDisksWhenDue saves the disks a moment after one changes, so that a burst of writes is saved together.
func (a *app) saveDisksWhenDue() {
	switch now := time.Now(); {
	case a.disksDue.IsZero() && a.Drives.Changed():
		a.disksDue = now.Add(diskDelay)
	case !a.disksDue.IsZero() && !now.Before(a.disksDue):
		a.disksDue = time.Time{}
		a.showError(a.Drives.Save())
	}
}

// waits reports whether the machine has nothing to do until it is given a key.
func (a *app) waits() bool {
	return a.stop == engine.WantsLine || a.stop == engine.WantsKey || a.stop == engine.Broke
}

// busy reports whether the machine has work to do, and may do it. It may not while the player cannot see or reach it.
func (a *app) busy() bool {
	isCovered := a.Question != nil || a.menu != nil || a.helpShown || a.tooSmall() || a.View != MachineView && !a.stepping
	return !a.waits() && !isCovered && !a.pause.holds() && !a.Bye
}

// advance runs the machine until it waits, or for one slice. It returns how long the machine may then rest.
func (a *app) advance() (rest time.Duration) {
	for a.busy() {
		a.stop, rest = a.pacer.Advance(time.Now())
		a.FollowDOS()
		a.followRun()
		a.settlePause()
		switch a.stop {
		case engine.Paused:
			return rest
		case engine.OutOfTime:
			a.quitting = true
			return 0
		case engine.WantsLine:
			a.input.typeKeys(a.Machine.TakeKeys())
			a.OfferDisplaced()
		case engine.Ended:
			a.noteEnd()
		case engine.Failed:
			a.noteEnd()
			a.explainFailure()
		}
		if a.Erased != "" {
			a.erased = a.Erased
			a.Erased = ""
			a.notice = "That program was not saved. F4 and then Ctrl-Z brings it back."
		}
		if line := a.Edit; line != nil {
			a.Edit = nil
			a.openEditor(*line)
		}
	}
	a.pacer.Rest()
	return 0
}

// explainFailure shows what the machine's own screen does not say about an error.
func (a *app) explainFailure() {
	err := a.Machine.Err()
	if err.Own && a.View == MachineView {
		a.notice = err.Error()
	}
	if fault := a.Fault(); fault != nil {
		a.reportFault(fault)
	}
	if err.Line >= 0 {
		a.addNotice(a.Origin.Doubt)
	}
}

// awaitEvents waits up to that long for an event, and then takes all that have come.
func (a *app) awaitEvents(ctx context.Context, events <-chan tcell.Event, wait time.Duration) {
	if wait <= 0 && len(events) == 0 && ctx.Err() == nil {
		return
	}
	timer := time.NewTimer(wait)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		a.quitting = true
	case <-timer.C:
	case event := <-events:
		a.handle(event)
	}
	for range len(events) {
		a.handle(<-events)
	}
}
