package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime"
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

func (c *promptCommand) Run(h *host) error { return c.start(h, nil, "") }

type runCommand struct {
	machineFlags
	Program string `arg:"" help:"A bundled game, such as startrek, or a file."`
}

func (c *runCommand) Run(h *host) error {
	l, help, err := h.load(c.Program, c.Dialect)
	if err != nil {
		return err
	}
	return c.start(h, l, help)
}

// start runs a listing, or the prompt if there is none.
func (f *machineFlags) start(h *host, l *listing.Listing, help string) error {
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
		session.Machine.Start()
	}
	var err error
	if plain {
		err = h.stream(session.Machine, l)
	} else {
		err = h.show(session)
	}
	return cmp.Or(f.report(h, session.Machine), err)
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
