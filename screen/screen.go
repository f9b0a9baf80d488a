// Package screen shows a machine in the terminal, and is its keyboard.
//
// One goroutine does everything. It runs the machine for a few milliseconds,
// takes the keys that have come, and draws what the machine's display holds.
// When the machine waits, so does the loop. The screen draws from no copy of the
// machine's state. It owns the line being typed, and the checkpoints that a game can go back to.
package screen

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/term"
)

// ErrOutOfTime says that the machine reached its limit.
const ErrOutOfTime = outcome("the time limit was reached")

// An outcome is an error that can be a constant.
type outcome string

func (o outcome) Error() string { return string(o) }

// Run takes over the terminal until the user quits or the context is done.
// If the game in progress cannot be kept, the shell's Notify is told once the terminal has been given back.
func Run(ctx context.Context, s Session) error {
	t, err := term.Open()
	if err != nil {
		return fmt.Errorf("cannot use this terminal (%w); try --plain", err)
	}
	return runOn(ctx, t, s)
}

// runOn runs a session on an open terminal, and restores the terminal on every way out, a panic included.
func runOn(ctx context.Context, t tcell.Screen, s Session) (err error) {
	farewell := func() {}
	defer func() { farewell() }()
	events := make(chan tcell.Event, 256)
	quit := make(chan struct{})
	go t.ChannelEvents(events, quit)
	defer func() {
		// Fini hangs if tcell's queue of events is full, so keep it drained until input has stopped.
		go func() {
			for range events {
			}
		}()
		_ = t.Suspend() // Fini reports nothing either, and there is nowhere left to say it
		t.Fini()
		close(quit)
	}()
	t.EnablePaste()
	notify := s.Notify // the app puts its own in the shell
	a := newApp(t, s)
	defer func() { err = cmp.Or(err, a.close()) }()
	a.loop(ctx, events)
	notKept := a.leaveGame()
	if notKept != nil {
		farewell = func() { notify(notKept.Error()) }
	}
	if a.stop == engine.OutOfTime {
		return ErrOutOfTime
	}
	return nil
}
