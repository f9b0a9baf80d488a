package screen

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime"
)

// A Session is what the screen shows.
type Session struct {
	Machine  *runtime.Machine
	Title    string // the program's name, if there is one
	Help     string // its controls
	Doubt    string // what to say after a syntax error, if the dialect is a guess
	Phosphor Phosphor
	Speed    runtime.Speed
}

const (
	frameTime = time.Second / 60
	blinkTime = 400 * time.Millisecond
)

// An app is a session on a terminal.
type app struct {
	Session
	terminal tcell.Screen
	pacer    *runtime.Pacer
	controls controls
	bells    int          // how many of the machine's have been rung
	stop     runtime.Stop // why the machine last stopped
	draft    draft
	notice   string // Russet's own message, shown until the next key
	helping  bool
	quitting bool
	epoch    time.Time // the cursor blinks from here
	drawn    time.Time
}

func newApp(t tcell.Screen, s Session) *app {
	return &app{Session: s, terminal: t, pacer: runtime.NewPacer(s.Machine, s.Speed), epoch: time.Now()}
}

func (a *app) loop(ctx context.Context, events <-chan tcell.Event) {
	for !a.quitting {
		rest := a.advance()
		a.controls.follow(a.Machine.Controls(), a.terminal)
		wait := frameTime - time.Since(a.drawn)
		if wait <= 0 {
			a.draw()
			a.ring()
			wait = blinkTime - time.Since(a.epoch)%blinkTime
		}
		if a.busy() {
			wait = min(wait, rest)
		}
		a.listen(ctx, events, wait)
	}
}

func (a *app) ring() {
	if rung := a.Machine.Bells(); rung != a.bells {
		a.bells = rung
		_ = a.terminal.Beep() // a terminal with no bell is no loss
	}
}

// busy reports whether the machine has work to do.
func (a *app) busy() bool { return a.stop != runtime.WantsLine && a.stop != runtime.WantsKey }

// advance runs the machine until it waits, or for one slice. It returns how long the machine may then rest.
func (a *app) advance() (rest time.Duration) {
	for a.busy() {
		switch a.stop, rest = a.pacer.Advance(time.Now()); a.stop {
		case runtime.Paused:
			return rest
		case runtime.OutOfTime:
			a.quitting = true
			return 0
		case runtime.WantsLine:
			a.draft.takeOver(a.Machine.TakeKeys())
		case runtime.Failed:
			if err := a.Machine.Err(); err.Own {
				a.notice = err.Error()
			} else if err.Syntax && err.Line >= 0 {
				a.notice = a.Doubt
			}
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
	case *tcell.EventResize:
		a.terminal.Sync()
	case *tcell.EventMouse:
		a.controls.mouse(event, a.terminal)
	case *tcell.EventKey:
		a.key(event)
	}
}
