// Command russet runs the BASICs of 1976-78.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/conform"
)

// A command is a subcommand: its flags, and a Run method.
type command struct {
	name, summary string
	flags         interface{ Run(*host) error }
}

func commands() []command {
	return []command{
		{"prompt", "Start at the BASIC prompt. This is the default command.", &promptCommand{}},
		{"run", "Run a bundled game or a file.", &runCommand{}},
		{"edit", "Edit and debug a program.", &editCommand{}},
		{"list", "Print a program as text, a disk's catalog, or the bundled games.", &listCommand{}},
		{"check", "Find mistakes in programs without running them.", &checkCommand{}},
		{"renumber", "Renumber a program's lines, and all references to them.", &renumberCommand{}},
		{"convert", "Write a program as text, a tokenized file or a monitor dump.", &convertCommand{}},
		{"test", "Run conformance cases.", &testCommand{}},
	}
}

type globalFlags struct {
	Version kong.VersionFlag `help:"Print the version."`
}

// A status is an exit status, and an error that needs no message.
type status int

const (
	statusOK          status = 0
	statusFault       status = 1 // a BASIC error, a refused line, a failed case or a finding
	statusUsage       status = 2 // or an unreadable file
	statusStarved     status = 3 // the input or the time ran out
	statusInterrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A host is the world outside a command.
type host struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	shelf          listing.Shelf

	// attentive is set once a command is watching ctx itself, and may have things to put away.
	attentive atomic.Bool
}

func main() {
	// Parsing makes garbage quickly and running makes none, so collect late, within a bound.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(180 << 20)
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	h := &host{ctx: ctx, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, shelf: listing.Shelf{FS: programs.Games()}}
	context.AfterFunc(ctx, func() { // reading a large file, or a pipe, does not look at ctx
		if time.Sleep(50 * time.Millisecond); !h.attentive.Load() {
			os.Exit(int(statusInterrupted))
		}
	})
	os.Exit(int(h.main(os.Args[1:])))
}

func (h *host) main(args []string) status {
	args, wanted, err := h.pick(args)
	if err != nil {
		return h.conclude(err)
	}
	answered := false // by --help or --version
	options := []kong.Option{
		kong.Name("russet"),
		kong.Description("The BASICs of 1976-78, with no ROMs.\n\n" + mainExamples()),
		kong.Vars{"version": "russet " + version(), "dialects": strings.Join(basic.Names(), ", "), "timeout": conform.DefaultTimeout.String()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(h.stdout, h.stderr),
		kong.Exit(func(int) { answered = true }),
	}
	for _, c := range wanted {
		tag := ""
		if c.name == "prompt" {
			tag = `default:"withargs"`
		}
		options = append(options, kong.DynamicCommand(c.name, c.summary, "", c.flags, tag))
	}
	parsed, err := kong.Must(&globalFlags{}, options...).Parse(args)
	switch {
	case answered:
		return statusOK
	case err != nil:
		h.warn("%v (see russet --help)", err)
		return statusUsage
	}
	return h.conclude(parsed.Run(h))
}

// pick looks at the first argument, and returns the commands that kong needs to know: the
// others would take a millisecond to set up. A file is run, which is how a #! line starts one.
func (h *host) pick(args []string) ([]string, []command, error) {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return args, commands(), nil
	}
	var names []string
	for _, c := range commands() {
		if names = append(names, c.name); c.name == args[0] {
			return args, []command{c}, nil
		}
	}
	if _, err := os.Stat(args[0]); err == nil {
		return h.pick(append([]string{"run"}, args...))
	}
	if args[0] == "help" {
		return h.pick(append(args[1:], "--help"))
	}
	var games []string
	for _, g := range h.shelf.Games() {
		games = append(games, g.Name)
	}
	game := strings.Replace(basic.Suggest(args[0], games), "mean ", "mean russet run ", 1)
	hint := cmp.Or(basic.Suggest(args[0], names), game, " (see russet --help)")
	if _, bundled := h.shelf.Game(args[0]); bundled {
		hint = "; did you mean russet run " + args[0] + "?"
	}
	return nil, nil, fmt.Errorf("unknown command %q%s", args[0], hint)
}

// conclude reports an error, and picks the exit status for it.
func (h *host) conclude(err error) status {
	if err == nil {
		return statusOK
	}
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	if errors.Is(err, syscall.EPIPE) { // whoever was reading has had enough
		return statusOK
	}
	if refused, ok := errors.AsType[*listing.Error](err); ok {
		fmt.Fprintln(h.stderr, refused)
		return statusFault
	}
	h.warn("%v", err)
	return statusUsage
}

func (h *host) warn(format string, args ...any) {
	fmt.Fprintln(h.stderr, "russet:", listing.Legible(fmt.Sprintf(format, args...)))
}

// isTerminal reports whether a stream is a terminal.
func isTerminal[Stream any](s Stream) bool {
	f, ok := any(s).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
