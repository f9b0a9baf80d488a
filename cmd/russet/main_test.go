package main

import (
	"context"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
)

// A trial is a command line, run in a folder of its own, and what should come of it.
type trial struct {
	name           string
	files          map[string]string
	args, stdin    string
	status         status
	stdout, stderr string // what each must contain; if nothing is given, it must be empty
}

func russet(ctx context.Context, stdin string, args ...string) (s status, stdout, stderr string) {
	var out, err strings.Builder
	h := &host{ctx: ctx, stdin: strings.NewReader(stdin), stdout: &out, stderr: &err, shelf: listing.Shelf{FS: programs.Games()}}
	s = h.main(args)
	return s, out.String(), err.String()
}

// enter makes a folder of files the current one.
func enter(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func try(t *testing.T, trials []trial) {
	for _, tr := range trials {
		t.Run(tr.name, func(t *testing.T) {
			enter(t, tr.files)
			s, stdout, stderr := russet(t.Context(), tr.stdin, strings.Fields(tr.args)...)
			if s != tr.status {
				t.Errorf("status %d, want %d", s, tr.status)
			}
			for _, stream := range [][2]string{{stdout, tr.stdout}, {stderr, tr.stderr}} {
				if got, want := stream[0], stream[1]; !strings.Contains(got, want) || want == "" && got != "" {
					t.Errorf("printed %q, want %q", got, want)
				}
			}
		})
	}
}

// program is a folder with one Apple-1 listing, p.bas.
func program(lines string) map[string]string {
	return map[string]string{"p.bas": "REM RUSSET DIALECT=APPLE1\n" + lines}
}

func TestUsage(t *testing.T) {
	try(t, []trial{
		{name: "help", args: "--help", stdout: "Usage: russet"},
		{name: "version", args: "--version", stdout: "russet "},
		{name: "unknown flag", args: "--loud", status: statusUsage, stderr: "--loud"},
		{name: "unknown dialect", args: "--dialect cobol", status: statusUsage, stderr: `unknown dialect "cobol"`},
		{name: "mistyped command", args: "lst", status: statusUsage, stderr: "did you mean list?"},
		{name: "game for a command", args: "startrek", status: statusUsage, stderr: "did you mean russet run startrek?"},
		{name: "mistyped game for a command", args: "startrk", status: statusUsage, stderr: "did you mean russet run startrek?"},
		{name: "accented name", args: "run café.bas", status: statusUsage, stderr: "café.bas: no such file"},
		{name: "mistyped game", args: "run startreck", status: statusUsage, stderr: "did you mean startrek?"},
		{name: "mistyped file", files: program(""), args: "run q.bas", status: statusUsage, stderr: "did you mean p.bas?"},
		{name: "mistyped dialect", args: "--dialect aplesoft", status: statusUsage, stderr: "did you mean applesoft?"},
		{name: "script", files: map[string]string{"hi": "#!/usr/bin/env russet\n10 PRINT 42\n"}, args: "./hi", stdout: "42"},
		{name: "bytecode", files: program("10 A=B*2+1"), args: "list --bytecode p.bas", stdout: "Mul         t2 = B * 2"},
		{name: "missing file", args: "run p.bas", status: statusUsage, stderr: "p.bas: no such file"},
	})
}

func TestEveryHelpHasExamples(t *testing.T) {
	for _, command := range commands() {
		if _, stdout, _ := russet(t.Context(), "", command.name, "--help"); !strings.Contains(stdout, "Examples:") {
			t.Errorf("%s --help has no examples", command.name)
		}
	}
}

// A brokenWriter fails as a full disk or a closed pipe does.
type brokenWriter struct{ err error }

func (w brokenWriter) Write([]byte) (int, error) { return 0, w.err }

func TestOutputThatCannotBeWritten(t *testing.T) {
	for err, want := range map[syscall.Errno]string{syscall.EPIPE: "", syscall.ENOSPC: "russet: " + syscall.ENOSPC.Error() + "\n"} {
		for _, args := range [][]string{{}, {"list"}, {"list", "startrek"}, {"check", "--xref", "startrek"}, {"convert", "startrek", "-", "--to", "text"}} {
			var stderr strings.Builder
			h := &host{ctx: t.Context(), stdin: strings.NewReader("10 PRINT 1: GOTO 10\nRUN\n"), stdout: brokenWriter{err}, stderr: &stderr}
			h.shelf = listing.Shelf{FS: programs.Games()}
			if s := h.main(args); stderr.String() != want || (s == statusOK) != (want == "") {
				t.Errorf("%v: status %d and %q, want %q", args, s, stderr.String(), want)
			}
		}
	}
}

func TestRun(t *testing.T) {
	try(t, []trial{
		{name: "prompt", stdin: "print 6*7\nPRINT 1/0\n", stdout: ">PRINT 6*7\n42\n"},
		{name: "end", files: program("10 PRINT 42:END"), args: "run p.bas", stdout: "42\n"},
		{name: "off the end", files: program("10 PRINT 42"), args: "run p.bas", stdout: "42\n*** END ERR"},
		{name: "error", files: program("10 PRINT 1/0"), args: "run p.bas", status: statusFault, stdout: "STOPPED AT 10"},
		{name: "refused line", files: program("10 PRINT 1+*2"), args: "run p.bas", status: statusFault,
			stderr: "p.bas:2:12: unexpected *2\n10 PRINT 1+*2\n           ^\n"},
		{name: "input runs out", files: program("10 INPUT A"), args: "run p.bas", status: statusStarved, stdout: "?", stderr: "no more"},
		{name: "seed", files: program("10 PRINT RND(1000):END"), args: "run --seed 4321 p.bas", stdout: "321\n"},
		{name: "limit", files: program("10 GOTO 10"), args: "run --limit 90s --cycles p.bas", status: statusStarved, stderr: "cycles: 9207"},
		{name: "bad limit", args: "--limit soon", status: statusUsage, stderr: `"soon" is not a length of time`},
		{name: "bad speed", args: "--speed warp", status: statusUsage, stderr: `"warp" is not original`},
		{name: "bundled game", args: "run startrek", stdin: "1\n", status: statusStarved, stdout: "STARDATE", stderr: "no more"},
	})
}

func TestASignalInterruptsALoop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if s, _, _ := russet(ctx, "10 GOTO 10\nRUN\n"); s != statusInterrupted {
		t.Errorf("status %d, want %d", s, statusInterrupted)
	}
}
