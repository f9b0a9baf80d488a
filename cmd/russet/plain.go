package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime"
)

// stream runs a machine on the standard streams: until its listing ends, or if
// it has none, until its input does.
func (h *host) stream(m *runtime.Machine, speed runtime.Speed, l *listing.Listing) error {
	pacer := runtime.NewPacer(m, speed)
	for {
		stop := pacer.Run(h.ctx)
		switch {
		case h.ctx.Err() != nil:
			h.endLine(m)
			return statusInterrupted
		case m.IOError() != nil:
			return m.IOError()
		case stop == runtime.OutOfTime:
			h.endLine(m)
			return h.outOfTime()
		case stop == runtime.WantsLine || stop == runtime.WantsKey:
			h.endLine(m)
			if !m.Running() {
				return nil
			}
			h.warn("the program wants input, and there is no more")
			return statusStarved
		case stop == runtime.Failed && m.Err().Own:
			h.endLine(m)
			h.warn("%v", m.Err())
		case l != nil:
			h.endLine(m)
		}
		if l != nil && stop == runtime.Failed {
			if m.Err().Syntax {
				h.ownUp(l)
			}
			return statusFault
		} else if l != nil {
			return nil
		}
	}
}

// endLine keeps what comes next in a terminal off the program's unfinished last line.
func (h *host) endLine(m *runtime.Machine) {
	if isTerminal(h.stdout) && isTerminal(h.stderr) && m.Display(0).X > 0 {
		fmt.Fprintln(h.stderr)
	}
}

// An interruptible is a reader that gives up when its context is done.
type interruptible struct {
	ctx context.Context
	io.Reader
	waited func(time.Duration) // is told how long each read took
}

func (r *interruptible) Read(p []byte) (int, error) {
	defer func(start time.Time) { r.waited(time.Since(start)) }(time.Now())
	var n int
	buffer, done := make([]byte, len(p)), make(chan error, 1)
	go func() {
		var err error
		n, err = r.Reader.Read(buffer)
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
