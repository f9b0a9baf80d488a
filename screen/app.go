package screen

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
)

// A Session is what the screen shows.
type Session struct {
	*shell.Shell
	Phosphor Phosphor
	Speed    *engine.Speed // nil leaves it to each program's header
	View     View          // to start with
}

// A View is one of the things that can fill the terminal.
type View int

// The views.
const (
	MachineView View = iota
	EditorView
	MenuView
)

const (
	frameTime = time.Second / 60
	blinkTime = 400 * time.Millisecond
	// stashTime is the most typing that a crash can lose.
	stashTime = time.Second
)

// An app is a session on a terminal.
type app struct {
	Session
	terminal tcell.Screen
	pacer    *engine.Pacer
	stop     engine.Stop // why the machine last stopped
	controls controls
	bells    int // how many of the machine's have been rung

	draft    draft
	paste    *[]rune // what has come of a paste, while one is coming
	ignoring bool    // a paste is coming while a question is asked
	scrolled int     // rows back into the history
	menu     menu
	editing
	notice   string // Russet's own message, shown until the next key
	helping  bool
	quitting bool // without asking

	epoch    time.Time // the cursor blinks from here
	drawn    time.Time
	stashDue time.Time // zero if nothing has been typed since the last stash
}

func newApp(t tcell.Screen, s Session) *app {
	a := &app{Session: s, terminal: t, pacer: engine.NewPacer(s.Machine, engine.Auto), epoch: time.Now()}
	a.Interactive, a.Opened = true, a.opened
	a.Notify = func(note string) {
		if a.notice == "" {
			a.notice = note
		}
	}
	a.menu = menu{games: s.Shelf.Games()}
	if a.opened(); s.View == EditorView {
		a.edit(-1)
	}
	return a
}

// opened suits the screen to another program.
func (a *app) opened() {
	speed := engine.Auto
	if a.Speed != nil {
		speed = *a.Speed
	} else if a.Origin.Speed != "" {
		a.complain(speed.UnmarshalText([]byte(a.Origin.Speed)))
	}
	a.pacer.SetSpeed(speed)
	a.stop, a.editing = engine.Paused, editing{}
}

func (a *app) complain(err error) {
	if err != nil {
		a.notice = err.Error()
	}
}

func (a *app) loop(ctx context.Context, events <-chan tcell.Event) {
	for !a.quitting && !a.Bye {
		rest := a.advance()
		a.controls.follow(a.Machine.Controls(), a.terminal)
		if !a.stashDue.IsZero() && time.Now().After(a.stashDue) {
			a.complain(a.stash())
		}
		wait := frameTime - time.Since(a.drawn)
		if wait <= 0 {
			a.draw()
			a.ring()
			wait = blinkTime - time.Since(a.epoch)%blinkTime
		}
		if a.busy() || a.Bye {
			wait = min(wait, rest)
		}
		a.listen(ctx, events, wait)
	}
}

// stash keeps a copy of unsaved work.
func (a *app) stash() error {
	if a.stashDue = (time.Time{}); a.View == EditorView {
		a.editor.Sync()
	}
	return a.Stash()
}

func (a *app) ring() {
	if rung := a.Machine.Bells(); rung != a.bells {
		a.bells = rung
		_ = a.terminal.Beep() // a terminal with no bell is no loss
	}
}

// busy reports whether the machine has work to do, and may do it.
func (a *app) busy() bool {
	waits := a.stop == engine.WantsLine || a.stop == engine.WantsKey || a.stop == engine.Broke
	return !waits && a.Question == nil && !a.Bye && (a.View == MachineView || a.stepping)
}

// advance runs the machine until it waits, or for one slice. It returns how long the machine may then rest.
func (a *app) advance() (rest time.Duration) {
	for a.busy() {
		a.stop, rest = a.pacer.Advance(time.Now())
		a.followRun()
		switch a.stop {
		case engine.Paused:
			return rest
		case engine.OutOfTime:
			a.quitting = true
			return 0
		case engine.WantsLine:
			a.draft.takeOver(a.Machine.TakeKeys())
		case engine.Failed:
			if err := a.Machine.Err(); err.Own && a.View == MachineView {
				a.notice = err.Error()
			} else if err.Syntax && err.Line >= 0 {
				a.notice = a.Origin.Doubt
			}
		}
		if a.Erased != "" {
			a.erased, a.Erased = a.Erased, ""
			a.notice = "That program was not saved. F4 and then Ctrl-Z brings it back."
		}
		if line := a.Edit; line != nil {
			a.Edit = nil
			a.edit(*line)
		}
	}
	return 0
}

// listen waits up to that long for an event, and then takes all that have come.
func (a *app) listen(ctx context.Context, events <-chan tcell.Event, wait time.Duration) {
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

func (a *app) handle(event tcell.Event) {
	switch event := event.(type) {
	case nil, *tcell.EventError: // the terminal has gone
		a.quitting = true
		return
	case *tcell.EventResize:
		a.terminal.Sync()
	case *tcell.EventPaste:
		// A Y or an N in pasted text is no answer.
		if a.ignoring || a.Question != nil && event.Start() {
			a.ignoring = event.Start()
			return
		}
	case *tcell.EventKey:
		if a.ignoring {
			return
		}
		if a.notice, a.epoch = "", time.Now(); a.stashDue.IsZero() {
			a.stashDue = a.epoch.Add(stashTime)
		}
		if a.Question != nil {
			a.answer(event)
			return
		}
		if event.Key() == tcell.KeyCtrlQ && a.View == EditorView && a.tooSmall() { // the editor's own question would not show
			a.editor.Sync()
			a.complain(a.Quit())
			return
		}
	}
	switch {
	case a.Bye:
	case a.View == EditorView:
		a.obey(a.editor.Handle(event))
	case a.View == MenuView:
		a.menuEvent(event)
	default:
		a.machineEvent(event)
	}
}

func (a *app) answer(event *tcell.EventKey) {
	switch r := event.Rune(); {
	case event.Key() == tcell.KeyEscape || event.Key() == tcell.KeyCtrlC:
		a.Question = nil
	case event.Key() == tcell.KeyCtrlQ && !a.Unsaved(): // work that is on offer stays for next time
		a.Question, a.Bye = nil, true
	case event.Key() == tcell.KeyRune && (r == 'y' || r == 'Y' || r == 'n' || r == 'N'):
		view := a.View
		if a.complain(a.Answer(r == 'y' || r == 'Y')); view == EditorView {
			a.edit(-1)
		} else if a.Unsaved() {
			a.View = MachineView
		}
	}
}
