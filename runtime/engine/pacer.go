package engine

import (
	"context"
	"time"

	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Pacer runs a machine in step with real time. It never sleeps in Advance, so it fits in an event loop.
type Pacer struct {
	machine *Machine
	speed   Speed
	paced   *vm.Machine // the one that has been told of that; a change of dialect makes another
	due     time.Time   // when the original would have got as far as the machine has
	typing  time.Time   // when a slow display can take its next character
	held    Stop        // what the machine stopped for, while its display catches up
	waiting time.Time   // since when it has wanted a key; zero if it does not
}

const (
	// tick is the real time that a paced machine runs ahead, and then sleeps.
	tick = time.Second / 120
	// arrears is the most lost time that is made up. A busy host can hold a process back for a good part of it.
	arrears = 2 * time.Second
	// arrearsFlatOut is the same for a machine that is not paced, which owes only for a sleep that lasted too long.
	arrearsFlatOut = time.Second / 10
	// characterTime is that of the Apple-1's display.
	characterTime = time.Second / 60
)

// A slowDisplay is one that can hold characters back, and show them one at a time.
type slowDisplay interface {
	Hold(on bool)
	Backlog() int
	Release()
}

// NewPacer returns a pacer for a machine.
func NewPacer(m *Machine, s Speed) *Pacer {
	p := &Pacer{machine: m}
	p.SetSpeed(s)
	return p
}

// Speed is the speed that has been asked for.
func (p *Pacer) Speed() Speed { return p.speed }

// SetSpeed changes the speed, at any time.
func (p *Pacer) SetSpeed(s Speed) {
	p.speed = s
	p.paced = p.machine.interpreter.VM
	p.due = time.Time{}
	p.machine.interpreter.SetAutoSpeed(s == Auto)
	if d, ok := p.machine.interpreter.Computer.(slowDisplay); ok {
		d.Hold(s != Auto && s != Max)
	}
}

// Rest says that the machine has been left standing on purpose, so that the time since it last ran is not made up.
func (p *Pacer) Rest() {
	p.due = time.Time{}
	p.typing = time.Time{}
}

// Break stops the machine at once, with all that it has printed on show.
func (p *Pacer) Break() {
	p.machine.Break()
	p.held = Paused
	p.SetSpeed(p.speed)
}

// Advance runs the machine for a few milliseconds at most. After Paused, it
// should next be called when wait has passed, or sooner.
func (p *Pacer) Advance(now time.Time) (stop Stop, wait time.Duration) {
	if p.paced != p.machine.interpreter.VM {
		p.SetSpeed(p.speed)
	}
	if !p.waiting.IsZero() {
		p.machine.Waited(now.Sub(p.waiting))
		p.waiting = time.Time{}
		p.due = now
		p.typing = now
	}
	if wait := p.catchUp(now); wait > 0 {
		return Paused, wait
	}
	if !p.stillHolds() {
		p.held = p.run(now)
		if wait := p.catchUp(now); wait > 0 {
			return Paused, wait
		}
	}
	stop = p.held
	p.held = Paused
	if stop == WantsLine || stop == WantsKey {
		p.waiting = now
	}
	return stop, 0
}

// stillHolds reports whether the machine is stopped as it was when its display fell behind. Its owner may have started it again since.
func (p *Pacer) stillHolds() bool {
	m := p.machine
	switch p.held {
	case Ended:
		return !m.Running()
	case Failed:
		return !m.Running() && m.Err() != nil
	}
	return false // for any other reason, it stops again if that still holds
}

// catchUp feeds a slow display, and returns how long it is until the machine or the display is next due.
func (p *Pacer) catchUp(now time.Time) time.Duration {
	d, slow := p.machine.interpreter.Computer.(slowDisplay)
	for slow && d.Backlog() > 0 {
		if p.typing.After(now) {
			p.due = later(p.due, p.typing)
			return p.typing.Sub(now)
		}
		d.Release()
		p.machine.paper.Flush()
		p.typing = later(p.typing, now.Add(-tick)).Add(time.Duration(float64(characterTime) / float64(p.speed)))
	}
	return p.due.Sub(now)
}

func (p *Pacer) run(now time.Time) Stop {
	m, speed := p.machine, p.speed
	if speed == Auto {
		speed = Max
		if m.interpreter.PolledLately() {
			speed = Original
		}
	}
	if speed == Max {
		stop := m.Run(slice)
		delay := m.interpreter.TakeDelay()
		if delay > 0 {
			m.paper.Flush()
		}
		p.forgive(now, arrearsFlatOut)
		p.spend(delay, Original)
		return stop
	}
	p.forgive(now, arrears)
	owed := now.Sub(p.due) + tick
	start := m.Cycles()
	stop := m.Run(min(slice, int64(float64(speed)*CyclesPerSecond*owed.Seconds())))
	m.paper.Flush()
	p.spend(m.Cycles()-start, speed)
	return stop
}

// forgive starts afresh from now, if the machine is further behind than can be made up.
func (p *Pacer) forgive(now time.Time, most time.Duration) {
	if p.due.Before(now.Add(-most)) {
		p.due = now
	}
}

func (p *Pacer) spend(cycles int64, speed Speed) {
	p.due = p.due.Add(time.Duration(float64(cycles) / float64(speed) / CyclesPerSecond * float64(time.Second)))
}

// Run is Machine.RunContext, at the pacer's speed.
func (p *Pacer) Run(ctx context.Context) Stop {
	defer p.machine.paper.Flush()
	for ctx.Err() == nil && p.machine.paper.Err() == nil {
		start := time.Now()
		stop, wait := p.Advance(start)
		if time.Since(start) > arrearsFlatOut { // it has waited for Input or Output
			p.Rest()
		}
		if stop != Paused {
			return stop
		}
		if wait > 0 {
			select {
			case <-ctx.Done():
			case <-time.After(wait):
			}
		}
	}
	return Paused
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
