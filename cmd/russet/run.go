package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime"
	"github.com/russet-basic/russet/runtime/conform"
	"github.com/russet-basic/russet/screen"
)

// machineFlags are the flags of the commands that start a machine.
type machineFlags struct {
	Dialect    dialect         `placeholder:"D" help:"One of ${dialects}."`
	Plain      bool            `help:"Print a stream instead of drawing the screen. Automatic when input or output is not a terminal."`
	Seed       *uint32         `placeholder:"N" help:"Seed for RND. Default: 0 when input is piped, otherwise new each time."`
	Cycles     bool            `help:"At the end, report the original machine's time on standard error."`
	ScreenText string          `placeholder:"FILE" help:"At the end, write the 24 rows of text to a file."`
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
	var options runtime.Options
	if f.Seed != nil {
		options.Seed = *f.Seed
	} else if typed {
		options.Seed = rand.Uint32()
	}
	plain := f.Plain || !typed || !isTerminal(h.stdout)
	if plain {
		options.Input, options.Output = interruptible{h.ctx, h.stdin}, h.stdout
		options.Bell = isTerminal(h.stdout)
		options.NoEcho = typed && isTerminal(h.stdout)
	}

	session := screen.Session{Help: help, Phosphor: f.Phosphor}
	if l == nil {
		session.Machine = runtime.New(cmp.Or(f.Dialect.dialect, basic.Apple1()), options)
	} else {
		session.Machine, session.Title = runtime.New(l.Program.Dialect, options), filepath.Base(l.Name)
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
	var err error
	if plain {
		err = h.stream(session.Machine, l)
	} else {
		err = h.show(session)
	}
	return cmp.Or(h.save(recorder), f.report(h, session.Machine), err)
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
	if f.ScreenText == "" {
		return nil
	}
	return os.WriteFile(f.ScreenText, []byte(m.Display(72).String()), 0o666)
}

func (h *host) show(session screen.Session) error {
	if os.Getenv("NO_COLOR") != "" {
		session.Phosphor = screen.Colourless
	}
	if err := screen.Run(h.ctx, session); err != nil || h.ctx.Err() == nil {
		return err
	}
	return statusInterrupted
}
