package screen

import (
	"reflect"
	"slices"
	"time"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
)

// A checkpoint is a moment that F8 can go back to.
type checkpoint struct {
	state *shell.State
	timed bool // it was taken as time passed, and not before a reply
	taken time.Time
	loss  drives.Loss // what is to become of all that has been written to the disks since
}

// A history is the checkpoints of one game, oldest first, and what decides when the next is due.
type history struct {
	checkpoints []checkpoint

	display   console.Display // when it was last looked at
	changedAt time.Time       // when it was last found to have changed
	changed   bool            // it has changed since the last checkpoint
	lastAt    time.Time       // when the last checkpoint was taken, or gone back to
	midReply  bool            // part of a line has been typed ahead
}

const (
	// mostCheckpoints is how many of each kind are kept, so that a long wait at a blinking prompt loses no replies.
	mostCheckpoints = 64
	// checkpointInterval is the time between them in a game that does not wait.
	checkpointInterval = 3 * time.Second
	// shortestRewind is the least that it is worth going back in such a game.
	shortestRewind = time.Second
	// stillTime is how long the display of a program that polls must have stood still, for a key to count as a reply.
	stillTime = 150 * time.Millisecond
)

// addCheckpoint takes one now, and returns its state. That is nil at the rare points where none can be taken.
func (a *app) addCheckpoint(timed bool) *shell.State {
	h := &a.history
	h.changed = false
	h.lastAt = time.Now()
	state, err := a.State()
	if err != nil {
		return nil
	}
	h.checkpoints = append(h.checkpoints, checkpoint{state: state, timed: timed, taken: h.lastAt})
	h.dropOldest(timed)
	return state
}

// dropOldest keeps one kind of checkpoint within its bound.
func (h *history) dropOldest(timed bool) {
	count := 0
	for i, c := range slices.Backward(h.checkpoints) {
		if c.timed == timed {
			count++
		}
		if count > mostCheckpoints {
			h.checkpoints = slices.Delete(h.checkpoints, i, i+1)
			return
		}
	}
}

// protectDisks is for when the user does something outside the game. What is written to a disk from now on may be
// their own work, so going back past this point sets that aside.
func (h *history) protectDisks() {
	for i := range h.checkpoints {
		h.checkpoints[i].loss = drives.SetAside
	}
}

// watchDisplay is called for each frame. It takes a checkpoint every few seconds while a program is changing its display.
func (a *app) watchDisplay() {
	h := &a.history
	if !a.busy() || !a.Machine.Running() {
		h.lastAt = time.Now()
		return
	}
	if d := a.Machine.Display(minWidth); !reflect.DeepEqual(d.Text, h.display.Text) || !slices.Equal(d.Picture.Pixels, h.display.Picture.Pixels) {
		h.display = d
		h.changed = true
		h.changedAt = time.Now()
	}
	if h.changed && a.Machine.Polling() && time.Since(h.lastAt) >= checkpointInterval {
		a.addCheckpoint(true)
	}
}

// beforeKey is called before the machine is given a key, or with Return a whole line. It takes a checkpoint if that starts a reply.
func (a *app) beforeKey(key byte) {
	h := &a.history
	if !a.Machine.Running() {
		a.gameOver = false
		h.protectDisks()
		return
	}
	a.notePlay()
	switch {
	case a.stop == engine.WantsLine || a.stop == engine.WantsKey:
		h.midReply = false
		a.addCheckpoint(false)
	case !a.Machine.Polling():
		if !h.midReply {
			a.addCheckpoint(false)
		}
		h.midReply = key != console.Return
	case h.changed && time.Since(h.changedAt) >= stillTime:
		a.addCheckpoint(false)
	}
}

// rewind goes back to the last checkpoint.
func (a *app) rewind() {
	h := &a.history
	last := len(h.checkpoints) - 1
	if last < 0 {
		a.notice = "There is nothing to go back to."
		return
	}
	if c := h.checkpoints[last]; c.timed && last > 0 && time.Since(c.taken) < shortestRewind {
		last--
	}
	c := h.checkpoints[last]
	a.resume(c.state, c.loss, func() {
		h.checkpoints = slices.Delete(h.checkpoints, last, len(h.checkpoints))
		a.pause = pauseDue
	})
}

// resume goes on from a state, and calls done once it has, which may be after a question.
func (a *app) resume(state *shell.State, loss drives.Loss, done func()) {
	a.afterResume = done
	a.showError(a.Resume(state, loss))
}

// restart keeps the game, and starts it again. F8 undoes that.
func (a *app) restart() {
	a.showError(a.leaveGame())
	before := a.stateForUndo()
	a.afterResume = func() {
		a.addUndo(before)
		a.pacer.SetSpeed(a.gameSpeed)
		a.progress = progress{game: a.Game()}
	}
	a.showError(a.Restart())
}

// stateForUndo is the machine as it is, or nil if nothing is running.
func (a *app) stateForUndo() *shell.State {
	if !a.Machine.Running() {
		return nil
	}
	state, _ := a.State() // there is just no going back
	return state
}

// addUndo lets F8 go back to the state from before a restart or a restore.
func (a *app) addUndo(before *shell.State) {
	h := &a.history
	if before != nil {
		h.checkpoints = append(h.checkpoints, checkpoint{state: before})
		h.dropOldest(false)
	}
	h.protectDisks()
}

// resumed follows a machine that has been put at another point of its game.
func (a *app) resumed() {
	a.pacer.SetSpeed(a.pacer.Speed())
	a.stop = engine.Paused
	a.pause = notPaused
	isEdited := a.editor != nil && a.edited == a.Document
	a.debugging = a.debugging && isEdited
	if isEdited {
		a.editor.Rearm()
	}
	a.input.SetText("")
	a.scrolled = 0
	a.gameOver = false
	a.panel.filledAt = time.Time{}
	a.history.changed = true
	a.history.lastAt = time.Now()
	a.history.midReply = false
	a.progress.interrupted = nil
	if done := a.afterResume; done != nil {
		a.afterResume = nil
		done()
	}
}
