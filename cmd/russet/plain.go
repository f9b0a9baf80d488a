package main

import (
	"cmp"
	"fmt"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
)

// runPlain runs a machine on the standard streams: until its program ends, or if
// it has none, until its input does.
func (h *host) runPlain(s *shell.Shell, speed engine.Speed, j *job) (err error) {
	m := s.Machine
	pacer := engine.NewPacer(m, speed)
	s.Opened = func() { pacer.SetSpeed(speed) }
	s.Notify = func(note string) { fmt.Fprintln(h.stderr, listing.Legible(note)) }
	defer func() {
		kept, closeErr := s.Close()
		if kept {
			h.warn("the program is not saved; it will be offered back next time")
		}
		err = cmp.Or(err, closeErr)
	}()
	for !s.Bye {
		if s.Question != nil {
			fmt.Fprintln(h.stderr, listing.Legible(s.Question.Prompt()))
		}
		stop := pacer.Run(h.ctx)
		if j.runs() || stop != engine.Ended && stop != engine.Failed {
			h.endLine(m)
		}
		switch {
		case h.ctx.Err() != nil:
			return statusInterrupted
		case m.IOError() != nil:
			return m.IOError()
		case stop == engine.OutOfTime:
			return h.outOfTime()
		case (stop == engine.WantsLine || stop == engine.WantsKey) && m.Running():
			h.warn("the program wants input, and there is no more")
			return statusExhausted
		case stop == engine.WantsLine && s.Interactive && s.Question == nil: // Ctrl-D is a way out like any other
			m.ReopenInput()
			if err := s.Quit(); err != nil {
				return err
			}
		case stop == engine.WantsLine, stop == engine.Ended && j.runs():
			return nil
		case stop == engine.Failed:
			h.explainFailure(s, j)
			if j.runs() {
				return statusFault
			}
		case s.Edit != nil:
			s.Edit = nil
			h.warn("the editor needs the screen, not --plain or a pipe")
		}
		s.OfferDisplaced()
	}
	return nil
}

// explainFailure says what the program's own output does not about an error: its place in the file, or any reason that is
// Russet's own; and any doubt about the dialect, since a wrong guess at that can cause any error.
func (h *host) explainFailure(s *shell.Shell, j *job) {
	m, fault := s.Machine, s.Fault()
	isDoubted := m.Err().Line >= 0 && s.Origin.Doubt != ""
	if fault == nil && !m.Err().Own && !isDoubted {
		return
	}
	lineEnded := m.Display(0).X == 0 || j.runs() && isTerminal(h.stdout) && isTerminal(h.stderr) // then endLine has ended it
	if !lineEnded {                                                                              // the two streams may be going to one place
		fmt.Fprintln(h.stderr)
	}
	if fault != nil {
		fmt.Fprintln(h.stderr, fault.Brief())
	} else if m.Err().Own {
		h.warn("%v", m.Err())
	}
	if isDoubted {
		h.warn("%s", s.Origin.Doubt)
	}
}

// endLine keeps what comes next in a terminal off the program's unfinished last line.
func (h *host) endLine(m *engine.Machine) {
	if isTerminal(h.stdout) && isTerminal(h.stderr) && m.Display(0).X > 0 {
		fmt.Fprintln(h.stderr)
	}
}
