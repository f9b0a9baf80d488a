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

// A commandLine is the grammar of the arguments. Kong calls the Run method of the command that they select.
type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Prompt   promptCommand   `cmd:"" default:"withargs" help:"Start at the BASIC prompt. This is the default command."`
	Run      runCommand      `cmd:"" help:"Run a bundled game, a file or a disk."`
	Edit     editCommand     `cmd:"" help:"Edit and debug a program."`
	List     listCommand     `cmd:"" help:"Print a program as text, a disk's catalog, or the bundled games."`
	Check    checkCommand    `cmd:"" help:"Find mistakes in programs without running them."`
	Renumber renumberCommand `cmd:"" help:"Renumber a program's lines, and all references to them."`
	Convert  convertCommand  `cmd:"" help:"Write a program as text, tokens, a monitor dump or a disk; put files on disks and take them off."`
	LSP      lspCommand      `cmd:"" name:"lsp" help:"Be a language server for another editor, on standard input and output."`
	Test     testCommand     `cmd:"" help:"Run conformance cases."`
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
	parser := h.newParser(func(int) { answered = true })
	parsed, err := parser.Parse(args)
	commands := commandNames(parser)
	switch {
	case answered:
		return statusOK
	case err == nil:
		return h.exitStatus(parsed.Run(h))
	case len(args) > 0 && !strings.HasPrefix(args[0], "-") && !slices.Contains(commands, args[0]):
		return h.unknownCommand(args, commands)
	}
	h.warn("%v (see russet --help)", err)
	return statusUsage
}

// newParser returns a parser that calls exit where kong would end the process.
func (h *host) newParser(exit func(int)) *kong.Kong {
	return kong.Must(&commandLine{},
		kong.Name("russet"),
		kong.Description("The BASICs of 1976-78, with no ROMs.\n\n"+mainExamples()),
		kong.Vars{"version": "russet " + version(), "dialects": strings.Join(basic.Names(), ", "), "timeout": conform.DefaultTimeout.String()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(h.stdout, h.stderr),
		kong.Exit(exit))
}

func commandNames(parser *kong.Kong) []string {
	var names []string
	for _, command := range parser.Model.Children {
		names = append(names, command.Name)
	}
	return names
}

// unknownCommand deals with arguments that kong has refused because the first is no command.
// A file is run, which is how a #! line starts one, and "help" stands for --help.
func (h *host) unknownCommand(args, commands []string) status {
	word := args[0]
	if _, err := os.Stat(word); err == nil {
		return h.main(append([]string{"run"}, args...))
	}
	if word == "help" {
		return h.main(append(args[1:], "--help"))
	}
	h.warn("unknown command %q%s", word, h.commandHint(word, commands))
	return statusUsage
}

// commandHint suggests what a word that is no command may have meant: a game, a misspelt command or a misspelt game.
func (h *host) commandHint(word string, commands []string) string {
	const runHint = "; did you mean russet run %s?"
	if _, bundled := h.shelf.Game(word); bundled {
		return fmt.Sprintf(runHint, word)
	}
	if hint := basic.Suggest(word, commands); hint != "" {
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
