package screen

import (
	"fmt"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
)

// progress is what decides whether the game on hand is kept when the player leaves it.
type progress struct {
	game        string       // its name, as [shell.Shell.Game] last gave it
	played      bool         // it has been given a key, or resumed
	isResumed   bool         // it is the game that was left last time, or has been kept as that
	interrupted *shell.State // from just before Ctrl-C, which is how many people start to leave, or before an error
	isPlaying   bool         // it has been given a key since it was last at the prompt
	offerDue    bool         // the game that was left has yet to be offered
}

func (a *app) keptGames() keptGames { return keptGames(a.GamesFolder) }

// notePlay notes that the running program has been given a key.
func (a *app) notePlay() {
	a.progress.game = a.Game()
	a.progress.played = true
	a.progress.isPlaying = true
	a.progress.interrupted = nil
}

// noteEnd is for when a run has ended. If that was a game with a guide, the player is told how to play again.
func (a *app) noteEnd() {
	a.gameOver = a.progress.isPlaying && a.Origin.Help != "" && a.View == MachineView
	if h := a.history.checkpoints; a.stop == engine.Failed && a.progress.isPlaying && len(h) > 0 {
		a.progress.interrupted = h[len(h)-1].state
	}
	a.progress.isPlaying = false
}

// leaveGame keeps the game in progress. One that has been played to its end is no longer offered.
func (a *app) leaveGame() error {
	state := a.progress.interrupted
	if a.progress.played && a.Machine.Running() {
		var err error
		state, err = a.State()
		if err != nil {
			return err
		}
	}
	return a.keepProgress(state)
}

// keepProgress keeps a state as the game that was left, or with nil keeps none.
func (a *app) keepProgress(state *shell.State) error {
	p, games := &a.progress, a.keptGames()
	if !p.played || p.game == "" || games == "" || a.Watch != nil {
		return nil
	}
	var err error
	if state == nil || !p.isResumed { // the one that was left has ended, or given way to a new one
		err = games.retire(p.game)
	}
	if err == nil && state != nil {
		err = games.write(p.game, leftSlot, state)
	}
	if err != nil {
		return fmt.Errorf("the game in progress is not kept: %w", err)
	}
	p.isResumed = state != nil
	return nil
}

// changeGame does something that starts another game, once any unsaved work has been given up and this game kept.
func (a *app) changeGame(what string, start func() error) {
	a.showError(a.Risk(what, func() error {
		a.showError(a.leaveGame())
		a.progress = progress{}
		a.history = history{}
		a.input.SetText("")
		a.Machine.TakeKeys()
		a.View = MachineView
		err := start()
		a.offerLeftGame()
		return err
	}))
}

// followGame is for when the machine has been given a program, which may be another game's.
func (a *app) followGame() {
	if a.Game() == a.progress.game {
		return
	}
	a.showError(a.keepProgress(a.progress.interrupted))
	a.progress = progress{game: a.Game(), offerDue: true}
	a.history = history{}
}

// offerLeftGame asks whether to go on with the game that was left, once nothing else is being asked.
func (a *app) offerLeftGame() {
	if !a.progress.offerDue || a.Question != nil || a.View != MachineView {
		return
	}
	a.progress.offerDue = false
	a.progress.game = a.Game()
	if a.Game() == "" || a.debugging || a.Watch != nil {
		return
	}
	state, err := a.keptGames().read(a.Game(), leftSlot)
	a.showError(err)
	switch {
	case state == nil:
	case !a.Machine.Running():
		a.addNotice("You left a game of this " + when(state.Time()) + ". Alt-R goes on with it.")
	default:
		a.askToResume(state)
	}
}

func (a *app) askToResume(state *shell.State) {
	text := fmt.Sprintf("You left a game of %s %s.", listing.Legible(listing.ShortName(a.Game())), when(state.Time()))
	if a.ProgramChangedSince(state) {
		text += " The program has been changed since."
	}
	resume := func() error {
		a.afterResume = a.resumedLeftGame
		return a.Resume(state, drives.SetAside)
	}
	startNew := func() error { return nil } // that is under way already
	a.Question = &shell.Question{
		Text: text + " Go on with it?", Yes: resume, No: startNew,
		Choices: []shell.Choice{{Letter: "Y", Does: "resume", Do: resume}, {Letter: "N", Does: "new game", Do: startNew}},
	}
	a.question().HidesCancel = true
}

func (a *app) resumedLeftGame() {
	a.notePlay()
	a.progress.isResumed = true
	a.pause = pauseDue
}

// when says when something happened, as briefly as is clear.
func when(t time.Time) string {
	t = t.Local()
	if t.Format(time.DateOnly) == time.Now().Format(time.DateOnly) {
		return t.Format("at 15:04")
	}
	return t.Format("on 2 Jan 2006")
}

func (a *app) saveGame() {
	state, err := a.State()
	if err == nil {
		err = a.keptGames().write(a.Game(), savedSlot, state)
	}
	if err != nil {
		a.notice = "The game is not saved: " + err.Error()
		return
	}
	a.notice = "Saved. Alt-R comes back to here."
}

// restoreGame goes back to what saveGame saved. If there is none, or nothing has been played yet, it takes any later game that was left.
func (a *app) restoreGame() {
	state, err := a.keptGames().read(a.Game(), savedSlot)
	left, leftErr := a.keptGames().read(a.Game(), leftSlot)
	takeLeft := err == nil && (state == nil || !a.progress.played && !a.Machine.Running() && left != nil && left.Time().After(state.Time()))
	if takeLeft {
		state, err = left, leftErr
	}
	if state == nil {
		a.notice = "No game of this has been saved. Alt-S saves one."
		a.showError(err)
		return
	}
	before := a.stateForUndo()
	a.resume(state, drives.SetAside, func() {
		a.addUndo(before)
		a.notePlay()
		a.progress.isResumed = a.progress.isResumed || takeLeft
		a.pause = pauseDue
		a.addNotice("This is the game as it was " + when(state.Time()) + ".")
	})
}
