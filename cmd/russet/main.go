// Command russet runs the BASICs of 1976-78.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/conform"
)

// A command is a first argument, and the grammar of those that follow it.
type command struct {
	name    string
	grammar interface{ Run(*host) error }
	help    string
}

// defaultCommand is the command that need not be named.
const defaultCommand = "prompt"

func commands() []command {
	return []command{
		{defaultCommand, &promptCommand{}, "Start at the BASIC prompt. This is the default command."},
		{"run", &runCommand{}, "Run a bundled game, a file or a disk."},
		{"edit", &editCommand{}, "Edit and debug a program."},
		{"list", &listCommand{}, "Print a program as text, a disk's catalog, or the bundled games."},
		{"check", &checkCommand{}, "Find mistakes in programs without running them."},
		{"renumber", &renumberCommand{}, "Renumber a program's lines, and all references to them."},
		{"convert", &convertCommand{}, "Write a program as text, tokens, a monitor dump or a disk; put files on disks and take them off."},
		{"lsp", &lspCommand{}, "Be a language server for another editor, on standard input and output."},
		{"test", &testCommand{}, "Run conformance cases."},
	}
}

func commandNames() []string {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

// commandsFor is the commands that some arguments can select. Kong takes a tenth of
// a short run to read the grammars of them all, so it is given no more than it needs.
func commandsFor(args []string) []command {
	for _, c := range commands() {
		if len(args) > 0 && args[0] == c.name {
			return []command{c}
		}
	}
	return commands()
}

// A status is an exit status, and an error that needs no message.
type status int

const (
	statusOK          status = 0
	statusFault       status = 1 // a BASIC error, a refused line, a failed case or a finding
	statusUsage       status = 2 // or an unreadable file
	statusExhausted   status = 3 // the input or the time ran out
	statusInterrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A host is what a command gets from the process: its signals, its streams and the bundled games.
type host struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
	shelf          listing.Shelf
	diskFolder     string // where changed disks are kept
	gamesFolder    string // and games in progress
	settingsFile   string

	// handlesSignals is set once a command is watching ctx itself, and may have to clean up before it ends.
	handlesSignals atomic.Bool
}

func main() {
	// Parsing makes garbage quickly and running makes none, so collect late, within a bound.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(180 << 20)
	h := &host{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, shelf: listing.Shelf{FS: programs.Games()}}
	h.diskFolder = filepath.Join(xdg.DataHome, "russet", "disks")
	h.gamesFolder = filepath.Join(xdg.DataHome, "russet", "games")
	h.settingsFile = filepath.Join(xdg.ConfigHome, "russet", "settings.json")
	h.ctx = h.watchSignals()
	os.Exit(int(h.main(os.Args[1:])))
}

// main carries out a command line.
func (h *host) main(args []string) status {
	answered := false // by --help or --version
	parser := h.newParser(commandsFor(args), func(int) { answered = true })
	parsed, err := parser.Parse(args)
	switch {
	case answered:
		return statusOK
	case err == nil:
		return h.exitStatus(parsed.Run(h))
	case len(args) > 0 && !strings.HasPrefix(args[0], "-") && !slices.Contains(commandNames(), args[0]):
		return h.unknownCommand(args)
	}
	h.warn("%v (see russet --help)", err)
	return statusUsage
}

// newParser returns a parser of some commands, which calls exit where kong would end the process.
func (h *host) newParser(offered []command, exit func(int)) *kong.Kong {
	options := []kong.Option{
		kong.Name("russet"),
		kong.Description("The BASICs of 1976-78, with no ROMs.\n\n" + mainExamples()),
		kong.Vars{"version": "russet " + version(), "dialects": strings.Join(basic.Names(), ", "), "timeout": conform.DefaultTimeout.String()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(h.stdout, h.stderr),
		kong.Exit(exit),
	}
	for _, c := range offered {
		tag := ""
		if c.name == defaultCommand {
			tag = `default:"withargs"`
		}
		options = append(options, kong.DynamicCommand(c.name, c.help, "", c.grammar, tag))
	}
	var flags struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	return kong.Must(&flags, options...)
}

// unknownCommand deals with arguments that kong has refused because the first is no command.
// A file is run, which is how a #! line starts one, and "help" stands for --help.
func (h *host) unknownCommand(args []string) status {
	word := args[0]
	if _, err := os.Stat(word); err == nil {
		return h.main(append([]string{"run"}, args...))
	}
	if word == "help" {
		return h.main(append(args[1:], "--help"))
	}
	h.warn("unknown command %q%s", word, h.commandHint(word))
	return statusUsage
}

// commandHint suggests what a word that is no command may have meant: a game, a misspelt command or a misspelt game.
func (h *host) commandHint(word string) string {
	const runHint = "; did you mean russet run %s?"
	if _, bundled := h.shelf.Game(word); bundled {
		return fmt.Sprintf(runHint, word)
	}
	if hint := basic.Suggest(word, commandNames()); hint != "" {
		return hint
	}
	if game, found := h.nearestGame(word); found {
		return fmt.Sprintf(runHint, game)
	}
	return " (see russet --help)"
}

// nearestGame returns the bundled game that [basic.Suggest] would pick for a word.
func (h *host) nearestGame(word string) (name string, found bool) {
	var names []string
	for _, g := range h.shelf.Games() {
		names = append(names, g.Name)
	}
	best := basic.Suggest(word, names)
	for _, name := range names {
		if best != "" && basic.Suggest(word, []string{name}) == best {
			return name, true
		}
	}
	return "", false
}

// exitStatus reports an error, and picks the exit status for it.
func (h *host) exitStatus(err error) status {
	if err == nil {
		return statusOK
	}
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	if errors.Is(err, syscall.EPIPE) { // the reader has closed the pipe, as head does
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
