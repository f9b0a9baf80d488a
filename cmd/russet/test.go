package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/conform"
)

type testCommand struct {
	Paths   []string      `arg:"" optional:"" name:"path" help:"A txtar archive, a loose NAME.bas, .in or .out file, or a folder of either. With none, the cases that are built in."`
	Dialect dialect       `placeholder:"D" help:"Of the built-in cases, only this dialect's; or the dialect of loose files. One of ${dialects}."`
	Pattern string        `name:"run" placeholder:"PATTERN" help:"Run only the cases whose names match a regular expression."`
	Update  bool          `help:"Rewrite the expected output that differs, and write any that is missing."`
	Timeout time.Duration `default:"${timeout}" help:"The time limit for each case."`
	Against *string       `placeholder:"'COMMAND {}'" help:"Test another interpreter. {} is the program's file, {dialect} is its dialect, and keys come on standard input."`
	Loose   bool          `help:"Ignore banners, echo and white space."`
	Quiet   bool          `short:"q" help:"Print only a summary by topic."`
	JUnit   string        `name:"junit" placeholder:"FILE" help:"Write the results as JUnit XML."`
	Export  string        `placeholder:"FOLDER" help:"Write the built-in cases to a folder, instead of running them."`

	KnownFailures string `placeholder:"FILE" help:"The names of cases that may fail without failing the run."`
	WriteFailures string `placeholder:"FILE" help:"Write the names of the cases that fail, for --known-failures."`
}

func (c *testCommand) Run(h *host) error {
	h.handlesSignals.Store(true)
	if err := c.checkFlags(); err != nil {
		return err
	}
	runner, err := c.runner(h)
	if err != nil {
		return err
	}
	cases, err := c.cases()
	if err != nil {
		return err
	}
	if c.Export != "" {
		return c.export(h, cases)
	}
	options, err := c.reportOptions()
	if err != nil {
		return err
	}
	summary, err := runner.Report(h.ctx, cases, h.stdout, options)
	if h.ctx.Err() != nil {
		return statusInterrupted
	}
	if err == nil {
		err = c.writeFiles(summary)
	}
	if _, unknown := summary.Failures(); err == nil && unknown != nil {
		return statusFault
	}
	return err
}

func (c *testCommand) checkFlags() error {
	switch {
	case c.Timeout <= 0:
		return fmt.Errorf("--timeout must be more than zero, not %v", c.Timeout)
	case c.Update && c.Paths == nil:
		return errors.New("the built-in cases cannot be updated; name a path, or write them out with --export")
	case c.Update && c.Loose:
		return errors.New("--update cannot go with --loose, since what it writes must be exact")
	case c.Export != "" && c.Paths != nil:
		return errors.New("--export writes the built-in cases, so it takes no path besides its folder")
	}
	return nil
}

func (c *testCommand) runner(h *host) (r conform.Runner, err error) {
	r = conform.Runner{Player: conform.Russet{Shelf: h.shelf}, Timeout: c.Timeout, Update: c.Update}
	if c.Against != nil {
		r.Player, err = conform.NewCommand(*c.Against, h.shelf)
	}
	if c.Loose {
		r.Player = conform.Loosely(r.Player)
	}
	return r, err
}

func builtInCases() conform.Collection { return conform.Collection{FS: programs.Cases()} }

func (c *testCommand) cases() (cases []*conform.Case, err error) {
	if c.Paths == nil {
		cases, err = builtInCases().Cases(c.Dialect.dialect)
	} else {
		cases, err = conform.Find(c.Paths, c.Dialect.dialect)
	}
	if err != nil {
		return nil, err
	}
	return conform.Select(cases, c.Pattern)
}

func (c *testCommand) export(h *host, cases []*conform.Case) error {
	if err := builtInCases().Export(cases, c.Export); err != nil {
		return err
	}
	_, err := fmt.Fprintf(h.stdout, "wrote %d cases to %s\n", len(cases), listing.Legible(c.Export))
	return err
}

func (c *testCommand) reportOptions() (o conform.ReportOptions, err error) {
	o.Quiet = c.Quiet
	if c.KnownFailures != "" {
		o.Known, err = conform.ReadKnownFailures(c.KnownFailures)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file; --write-failures makes one", c.KnownFailures)
	}
	return o, err
}

// writeFiles writes what the flags ask for at the end.
func (c *testCommand) writeFiles(summary *conform.Summary) error {
	if c.WriteFailures != "" {
		all, _ := summary.Failures()
		if err := listing.WriteFile(c.WriteFailures, []byte(strings.Join(append(all, ""), "\n"))); err != nil {
			return err
		}
	}
	if c.JUnit == "" {
		return nil
	}
	report, err := summary.JUnit()
	if err != nil {
		return err
	}
	return listing.WriteFile(c.JUnit, report)
}
