package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"
)

// How long the process may last after a signal.
const (
	// briefGrace is for a command that has nothing to clean up, and for a write that is under way.
	briefGrace = 50 * time.Millisecond
	// cleanUpGrace is for one that keeps its work, writes its disks and gives the terminal back.
	cleanUpGrace = 3 * time.Second
)

// watchSignals returns a context that a signal ends. The process then ends too, whatever it is waiting for.
func (h *host) watchSignals() context.Context {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	terminal := int(os.Stdin.Fd())
	modes, _ := term.GetState(terminal) // nil if it is no terminal
	context.AfterFunc(ctx, func() {
		time.Sleep(briefGrace)
		if h.handlesSignals.Load() {
			time.Sleep(cleanUpGrace)
		}
		if modes != nil {
			_ = term.Restore(terminal, modes) // there is nowhere left to report a failure
		}
		os.Exit(int(statusInterrupted))
	})
	return ctx
}

// A transfer is the result of a read or a write.
type transfer struct {
	n   int
	err error
}

// inBackground starts a read or a write, which cannot be called off. Its buffer must not be used until it is done.
func inBackground(do func([]byte) (int, error), buffer []byte) <-chan transfer {
	done := make(chan transfer, 1)
	go func() {
		n, err := do(buffer)
		done <- transfer{n, err}
	}()
	return done
}

// An interruptibleReader is a reader that gives up when its context is done.
type interruptibleReader struct {
	ctx context.Context
	io.Reader
	idle   func()              // is called when a read has waited for idleTime
	waited func(time.Duration) // is told how long each read took
}

// idleTime is longer than the gap between the lines of a paste.
const idleTime = 100 * time.Millisecond

func (r *interruptibleReader) Read(p []byte) (int, error) {
	defer func(start time.Time) { r.waited(time.Since(start)) }(time.Now())
	buffer := make([]byte, len(p))
	done := inBackground(r.Reader.Read, buffer)
	for idle := time.After(idleTime); ; {
		select {
		case result := <-done:
			return copy(p, buffer[:result.n]), result.err
		case <-idle:
			r.idle()
		case <-r.ctx.Done():
			return 0, r.ctx.Err()
		}
	}
}

// An interruptibleWriter is a writer that gives up once its context is done, if its reader is not keeping up.
type interruptibleWriter struct {
	ctx context.Context
	io.Writer
	buffer []byte
	stuck  bool
}

func (w *interruptibleWriter) Write(p []byte) (int, error) {
	if w.stuck {
		return 0, w.ctx.Err()
	}
	w.buffer = append(w.buffer[:0], p...)
	done := inBackground(w.Writer.Write, w.buffer)
	select {
	case result := <-done:
		return result.n, result.err
	case <-w.ctx.Done():
	}
	select {
	case result := <-done:
		return result.n, result.err
	case <-time.After(briefGrace):
		w.stuck = true
		return 0, w.ctx.Err()
	}
}
