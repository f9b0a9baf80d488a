package conform

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/russet-basic/russet/basic/listing"
)

// DefaultTimeout is the time that a case may take, unless another is given.
const DefaultTimeout = 10 * time.Second

// A Runner judges cases.
type Runner struct {
	Player  Player
	Timeout time.Duration // for each case
	Update  bool          // take what a case prints as right, if it runs to its end
}

// A Verdict is how a case did.
type Verdict int

// The verdicts.
const (
	Passed Verdict = iota
	Failed
	Updated
	Skipped
)

// A Result is the verdict on a case.
type Result struct {
	Case    *Case
	Verdict Verdict
	Why     string // the reason for a failure or a skip

	screenSkipped bool            // the player has no screen to compare with the case's
	changes       map[Part]string // for an update
	startFailure  error           // if the player's command could not be started
}

// Check plays one case and judges it. It writes no files.
func (r Runner) Check(ctx context.Context, c *Case) Result {
	result := Result{Case: c}
	o, err := r.play(ctx, c)
	if reason, ok := errors.AsType[skipReason](err); ok {
		result.Verdict = Skipped
		result.Why = string(reason)
		return result
	}
	if failure, ok := errors.AsType[startFailure](err); ok {
		result.startFailure = failure
	}
	var why strings.Builder
	if err != nil {
		fmt.Fprintln(&why, listing.Escape(err.Error(), listing.HexBytes))
	}
	changes := map[Part]string{}
	for _, part := range []Part{Output, Screen} {
		got, played := o.Parts[part]
		got = normalize(got)
		want := normalize(c.Parts[part])
		switch {
		case !played:
			result.screenSkipped = err == nil && c.has(part)
		case !c.has(part) && part == Output:
			changes[part] = got
		case c.has(part) && got != want:
			changes[part] = got
			why.WriteString(diff(part, want, got))
		}
	}
	switch {
	case err == nil && len(changes) == 0:
		result.Verdict = Passed
	case err == nil && r.Update:
		result.Verdict = Updated
		result.changes = changes
	default:
		if o.Remarks != "" {
			why.WriteString("the interpreter said: " + listing.Escape(normalize(o.Remarks), listing.HexBytes))
		}
		result.Verdict = Failed
		result.Why = why.String()
	}
	return result
}

// play gives a case to the player, within the time limit, unless it must be skipped.
func (r Runner) play(ctx context.Context, c *Case) (o Outcome, err error) {
	switch {
	case !c.has(Program) && !c.has(Keys) && c.Game == "":
		return o, skipReason("no .bas or .in file to run")
	case !c.has(Output) && !r.Update:
		return o, skipReason("no .out file; --update writes one")
	}
	defer func() {
		if cause := recover(); cause != nil { // a crash in one case must not stop the others
			err = fmt.Errorf("the interpreter crashed: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeoutCause(ctx, r.Timeout, fmt.Errorf("timed out after %v", r.Timeout))
	defer cancel()
	return r.Player.Play(ctx, c)
}

// results checks cases side by side, and yields their results in order until the context is done.
func (r Runner) results(ctx context.Context, cases []*Case) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		slots := make([]chan Result, len(cases))
		for i := range slots {
			slots[i] = make(chan Result, 1)
		}
		var taken atomic.Int64 // how many cases the workers have started
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for ctx.Err() == nil {
					i := int(taken.Add(1)) - 1
					if i >= len(cases) {
						return
					}
					slots[i] <- r.Check(ctx, cases[i])
				}
			})
		}
		for _, slot := range slots {
			select {
			case result := <-slot:
				if ctx.Err() != nil || !yield(result) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}
}
