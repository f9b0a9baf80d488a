package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/conform"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen"
)

// machineFlags are the flags of the commands that start a machine.
type machineFlags struct {
	dialectFlag
	diskFlags
	Plain      bool             `help:"Print a stream instead of drawing the screen. Automatic when input or output is not a terminal."`
	Seed       *uint32          `placeholder:"N" help:"Seed for RND. Default: 0 when input is piped or the game is repeatable, otherwise new each time."`
	Speed      *engine.Speed    `placeholder:"S" help:"original, a multiple of it such as 4, max or auto. Default: max when plain; on the screen the header's, else auto."`
	Limit      limit            `placeholder:"T" help:"Stop after this much of the original machine's time, such as 90s."`
	Cycles     bool             `help:"At the end, report the original machine's time on standard error."`
	ScreenText string           `placeholder:"FILE" help:"At the end, write the 24 rows of text to a file."`
	Screenshot string           `placeholder:"FILE" help:"At the end, write the display as a PNG."`
	WAV        string           `name:"wav" placeholder:"FILE" help:"At the end, write the speaker's sound as 16-bit mono PCM."`
	Mute       bool             `help:"No sound."`
	SaveState  string           `placeholder:"FILE" help:"At the end, write the whole machine. russet run FILE goes on from there."`
	Phosphor   *screen.Phosphor `placeholder:"COLOUR" help:"The screen's colour: green, amber or white. Default: the last that F2 chose."`
	Display    *screen.Display  `placeholder:"HOW" help:"How the screen is drawn: auto, pixels or cells. Default: the last that Alt-D chose, or auto."`
}

type promptCommand struct {
	machineFlags
}

func (c *promptCommand) Run(h *host) error { return c.start(h, c.newJob(h, screen.MachineView)) }

type runCommand struct {
	machineFlags
	Record  string `placeholder:"FILE.txtar" help:"Save the run as a case for russet test. Implies --seed 0."`
	Watch   bool   `help:"Run the file again each time that it is saved."`
	Program string `arg:"" optional:"" help:"A bundled game such as startrek, a file, a disk, DISK:NAME or a saved state. With none, a menu of the games."`
}

func (c *runCommand) Run(h *host) error {
	switch {
	case c.Record != "" && c.Seed != nil && *c.Seed != 0:
		return fmt.Errorf("--record cannot go with --seed %d: cases run with seed 0", *c.Seed)
	case c.Watch && c.Record != "":
		return errors.New("--record cannot go with --watch: a case is one run")
	case c.Program == "" && (c.plain(h) || c.Record != "" || c.Watch):
		return errors.New("name a program to run; russet list shows the bundled games")
	case c.Program == "":
		return c.start(h, c.newJob(h, screen.MenuView))
	}
	j := c.newJob(h, screen.MachineView)
	if c.Record != "" {
		j.drives.Keep = false // a case starts with nothing on its disk
	}
	h.noteHiddenFile(j, c.Program)
	if c.Watch {
		j.watch = &screen.Watch{File: c.Program, Dialect: c.Dialect.dialect}
	}
	if err := j.findProgram(h, c.Program); err != nil {
		return err
	}
	if c.Record != "" {
		if j.state != nil {
			return errors.New("--record needs a BASIC program, because a case cannot start from a saved state")
		}
		if j.listing == nil {
			return fmt.Errorf("--record needs a BASIC program, as in %s:NAME, because a case cannot hold a disk", j.disk.Path)
		}
		c.Seed = new(uint32)
		j.recorder = &conform.Recorder{Archive: c.Record, Shelf: h.shelf, Name: c.Program, Source: j.source}
		if j.listing.Binary {
			j.recorder.Source = []byte(j.listing.Text)
		}
	}
	return c.start(h, j)
}

// plain reports whether the machine is to run on the standard streams rather than the screen.
func (f *machineFlags) plain(h *host) bool {
	return f.Plain || !isTerminal(h.stdin) || !isTerminal(h.stdout)
}

// start makes a machine, runs it plain or on the screen, and writes what the flags ask for at the end.
func (f *machineFlags) start(h *host, j *job) error {
	if err := f.checkOutputs(j); err != nil {
		return err
	}
	typed := isTerminal(h.stdin)
	plain := f.plain(h)
	options := engine.Options{Stir: typed && j.recorder == nil, Limit: f.Limit.cycles, History: !plain}
	if f.Seed != nil {
		options.Seed = *f.Seed
	} else if typed {
		options.Seed = rand.Uint32()
	}
	input := &interruptibleReader{ctx: h.ctx, Reader: h.stdin}
	if plain {
		options.Input = newASCIIReader(input, func(c rune) { h.warn("%s", shell.NoSuchKey(c)) })
		options.Output = &interruptibleWriter{ctx: h.ctx, Writer: h.stdout}
		options.Bell = isTerminal(h.stdout) && !f.Mute
		options.NoEcho = typed && isTerminal(h.stdout)
	}
	m := engine.New(j.dialect(), options)
	input.waited = m.Waited
	s := shell.NewWithDrives(m, h.shelf, j.drives)
	s.Interactive = typed
	if f.Seed != nil {
		s.Seed = *f.Seed
	} else if typed {
		s.NewSeed = rand.Uint32
	}
	input.idle = func() {
		if err := s.Stash(); err != nil {
			h.warn("%v", err)
		}
	}
	if err := j.begin(s); err != nil {
		return err
	}
	finishWAV, err := h.startWAV(m, f.WAV)
	if err != nil {
		return err
	}
	if j.recorder != nil || f.Write || f.WAV != "" || f.SaveState != "" {
		signal.Ignore(syscall.SIGPIPE) // which would end the process before the case, the disk, the sound or the state is saved
	}
	h.handlesSignals.Store(true)
	if typed && (!plain || !j.runs()) {
		s.Guard(shell.StashFolder())
	}
	if plain {
		err = h.runPlain(s, *cmp.Or(f.Speed, new(engine.Max)), j)
	} else {
		err = h.runOnScreen(s, j)
	}
	stateErr := saveState(f.SaveState, s)
	diskErr := h.saveDisks(j.drives)
	saveErr := h.saveRecording(j.recorder)
	wavErr := finishWAV()
	reportErr := f.report(h, m)
	return cmp.Or(stateErr, diskErr, saveErr, wavErr, reportErr, err)
}

// checkOutputs finds out before a run whether the files that it is to write at its end would destroy anything.
func (f *machineFlags) checkOutputs(j *job) error {
	taken := []string{j.sourceFile, f.SaveState}
	for _, name := range []string{f.Screenshot, f.ScreenText, f.WAV} {
		if info, err := os.Stat(name); name == "" || err == nil && !info.Mode().IsRegular() { // such as /dev/stdout
			continue
		}
		isTaken := func(other string) bool { return name == other || listing.SameFile(name, other) }
		if slices.ContainsFunc(taken, isTaken) {
			return fmt.Errorf("%s is the program, or another file that this run writes; give it a name of its own", name)
		}
		if err := listing.ProtectDisk(name); err != nil {
			return err
		}
		taken = append(taken, name)
	}
	return checkStateFile(f.SaveState)
}

// A limit is the value of --limit: a duration, or a number of seconds.
type limit struct{ cycles int64 }

func (l *limit) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	if err != nil {
		d, err = time.ParseDuration(string(text) + "s")
	}
	if err != nil || d <= 0 {
		return fmt.Errorf("%q is not a length of time, such as 90s or 5m", text)
	}
	l.cycles = max(1, int64(d.Seconds()*engine.CyclesPerSecond))
	return nil
}

// saveRecording writes the recording, if there is one, even after a signal.
func (h *host) saveRecording(recorder *conform.Recorder) error {
	if recorder == nil {
		return nil
	}
	summary, err := recorder.Save(context.WithoutCancel(h.ctx))
	if err == nil {
		h.warn("%s", summary)
	}
	return err
}

// report writes what the flags ask for at the end of a run.
func (f *machineFlags) report(h *host, m *engine.Machine) error {
	if f.Cycles {
		fmt.Fprintln(h.stderr, "cycles:", m.Cycles())
	}
	var textErr, pictureErr error
	if f.ScreenText != "" {
		textErr = os.WriteFile(f.ScreenText, []byte(m.Display(72).String()), 0o666)
	}
	if f.Screenshot != "" {
		pictureErr = writeScreenshot(f.Screenshot, m.Display(72), *cmp.Or(f.Phosphor, new(screen.Green)))
	}
	return cmp.Or(textErr, pictureErr)
}

func (h *host) outOfTime() error {
	h.warn("stopped by --limit")
	return statusExhausted
}
