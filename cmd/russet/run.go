package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime"
	"github.com/russet-basic/russet/runtime/conform"
	"github.com/russet-basic/russet/screen"
)

// machineFlags are the flags of the commands that start a machine.
type machineFlags struct {
	dialectFlag
	Plain      bool            `help:"Print a stream instead of drawing the screen. Automatic when input or output is not a terminal."`
	Seed       *uint32         `placeholder:"N" help:"Seed for RND. Default: 0 when input is piped, otherwise new each time."`
	Speed      *runtime.Speed  `placeholder:"S" help:"original, a multiple of it such as 4, max or auto. Default: max when plain; on the screen the header's, else auto."`
	Limit      limit           `placeholder:"T" help:"Stop after this much of the original machine's time, such as 90s."`
	Cycles     bool            `help:"At the end, report the original machine's time on standard error."`
	ScreenText string          `placeholder:"FILE" help:"At the end, write the 24 rows of text to a file."`
	Screenshot string          `placeholder:"FILE" help:"At the end, write the display as a PNG."`
	Phosphor   screen.Phosphor `placeholder:"COLOUR" help:"The screen's colour: green, amber or white."`
}

type promptCommand struct {
	machineFlags
}

func (c *promptCommand) Run(h *host) error { return c.start(h, nil, "", nil) }

type runCommand struct {
	machineFlags
	Record  string `placeholder:"FILE.txtar" help:"Save the run as a case for russet test. Implies --seed 0."`
	Program string `arg:"" help:"A bundled game, such as startrek, or a file."`
}

func (c *runCommand) Run(h *host) error {
	if c.Record != "" && c.Seed != nil && *c.Seed != 0 {
		return fmt.Errorf("--record cannot go with --seed %d: cases run with seed 0", *c.Seed)
	}
	l, game, err := h.load(c.Program, c.Dialect)
	if err != nil {
		return err
	}
	var recorder *conform.Recorder
	if c.Record != "" {
		c.Seed = new(uint32)
		recorder = &conform.Recorder{Archive: c.Record, Shelf: h.shelf, Name: c.Program, Source: game.Source}
	}
	return c.start(h, l, game.Help, recorder)
}

// start runs a listing, or the prompt if there is none. The recorder may be nil.
func (f *machineFlags) start(h *host, l *listing.Listing, help string, recorder *conform.Recorder) error {
	typed := isTerminal(h.stdin)
	options := runtime.Options{Stir: typed && recorder == nil, Limit: f.Limit.cycles}
	if f.Seed != nil {
		options.Seed = *f.Seed
	} else if typed {
		options.Seed = rand.Uint32()
	}
	input := &interruptible{ctx: h.ctx, Reader: h.stdin}
	plain := f.Plain || !typed || !isTerminal(h.stdout)
	if plain {
		options.Input, options.Output = input, h.stdout
		options.Bell = isTerminal(h.stdout)
		options.NoEcho = typed && isTerminal(h.stdout)
	}

	speed, err := f.speed(l, plain)
	if err != nil {
		return err
	}
	session := screen.Session{Help: help, Phosphor: f.Phosphor, Speed: speed}
	if l == nil {
		session.Machine = runtime.New(cmp.Or(f.Dialect.dialect, basic.Apple1()), options)
	} else {
		session.Machine, session.Title = runtime.New(l.Program.Dialect, options), filepath.Base(l.Name)
		session.Doubt = l.Doubt()
		session.Machine.Load(l.Program)
		if recorder != nil {
			if err := recorder.Start(session.Machine); err != nil {
				return err
			}
			// Otherwise a closed pipe would end the process before the case is saved.
			signal.Ignore(syscall.SIGPIPE)
		}
		session.Machine.Start()
	}
	if plain {
		input.waited = session.Machine.Waited
		err = h.stream(session.Machine, speed, l)
	} else {
		err = h.show(session)
	}
	return cmp.Or(h.save(recorder), f.report(h, session.Machine), err)
}

func (f *machineFlags) speed(l *listing.Listing, plain bool) (speed runtime.Speed, err error) {
	switch {
	case f.Speed != nil:
		return *f.Speed, nil
	case plain:
		return runtime.Max, nil
	case l == nil || l.Header.Speed == "":
		return runtime.Auto, nil
	}
	if err = speed.UnmarshalText([]byte(l.Header.Speed)); err != nil {
		err = fmt.Errorf("%s: in the header, %w", l.Name, err)
	}
	return speed, err
}

// A limit is the value of --limit: a duration, or a number of seconds.
type limit struct{ cycles int64 }

func (l *limit) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	if err != nil {
		d, err = time.ParseDuration(string(text) + "s")
	}
	if l.cycles = max(1, int64(d.Seconds()*runtime.CyclesPerSecond)); err != nil || d <= 0 {
		return fmt.Errorf("%q is not a length of time, such as 90s or 5m", text)
	}
	return nil
}

// save writes the recording, if there is one, even after a signal.
func (h *host) save(recorder *conform.Recorder) error {
	if recorder == nil {
		return nil
	}
	news, err := recorder.Save(context.WithoutCancel(h.ctx))
	if err == nil {
		h.warn("%s", news)
	}
	return err
}

// report writes what the flags ask for at the end of a run.
func (f *machineFlags) report(h *host, m *runtime.Machine) error {
	if f.Cycles {
		fmt.Fprintln(h.stderr, "cycles:", m.Cycles())
	}
	var textErr, pictureErr error
	if f.ScreenText != "" {
		textErr = os.WriteFile(f.ScreenText, []byte(m.Display(72).String()), 0o666)
	}
	if f.Screenshot != "" {
		pictureErr = writeScreenshot(f.Screenshot, m.Display(72), f.Phosphor)
	}
	return cmp.Or(textErr, pictureErr)
}

func (h *host) show(session screen.Session) error {
	if os.Getenv("NO_COLOR") != "" {
		session.Phosphor = screen.Colourless
	}
	switch err := screen.Run(h.ctx, session); {
	case errors.Is(err, screen.ErrOutOfTime):
		return h.outOfTime()
	case err != nil || h.ctx.Err() == nil:
		return err
	}
	return statusInterrupted
}

func (h *host) outOfTime() error {
	h.warn("stopped by --limit")
	return statusStarved
}
