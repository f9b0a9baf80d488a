package screen

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
)

// A pause is a reason for which the player holds the machine still.
type pause int

const (
	notPaused     pause = iota
	pausedByKey         // keys do not reach the program
	pauseDue            // a game has been resumed, and is to pause if it turns out not to be waiting for a key
	pausedForPlay       // the next key goes to the program, and ends the pause
)

// holds reports whether the machine may not run.
func (p pause) holds() bool { return p == pausedByKey || p == pausedForPlay }

// banner is what the player is told.
func (p pause) banner() string {
	switch p {
	case pausedByKey:
		return "Paused. F9 or Space goes on."
	case pausedForPlay:
		return "Paused. Any key plays on."
	}
	return ""
}

// settlePause decides, once a resumed game has run for a moment, whether the player needs time to get ready.
func (a *app) settlePause() {
	switch {
	case a.pause != pauseDue:
	case a.stop == engine.Paused && a.Machine.Polling():
		a.pause = pausedForPlay
	default:
		a.pause = notPaused
	}
}

func (a *app) togglePause() {
	switch {
	case a.pause.holds():
		a.pause = notPaused
	case a.Machine.Running():
		a.pause = pausedByKey
	default:
		a.notice = "Nothing is running."
	}
}

// endsPause reports whether a key that is no command goes on after F9.
func endsPause(event *tcell.EventKey) bool {
	return event.Key() == tcell.KeyEnter || event.Key() == tcell.KeyEscape || event.Key() == tcell.KeyRune && event.Rune() == ' '
}

// firstSpeed is the one that the program on hand starts with.
func (a *app) firstSpeed() (speed engine.Speed) {
	if a.Speed != nil {
		return *a.Speed
	}
	if a.Origin.Speed != "" {
		a.showError(speed.UnmarshalText([]byte(a.Origin.Speed)))
	}
	return speed
}

// cycleSpeed goes through the original speed and full speed, and back to the one that the game began with.
func (a *app) cycleSpeed() {
	speeds := []engine.Speed{engine.Original, engine.Max}
	if !slices.Contains(speeds, a.gameSpeed) {
		speeds = append(speeds, a.gameSpeed)
	}
	next := slices.Index(speeds, a.pacer.Speed()) + 1
	a.pacer.SetSpeed(speeds[next%len(speeds)])
}
