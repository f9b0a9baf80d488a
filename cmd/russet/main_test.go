package main

import (
	"context"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
)

// A commandTest is a command line, run in a folder of its own, and what should come of it.
type commandTest struct {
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

// chdirWithFiles makes a folder of files the current one.
func chdirWithFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func runTests(t *testing.T, tests []commandTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			chdirWithFiles(t, test.files)
			s, stdout, stderr := russet(t.Context(), test.stdin, strings.Fields(test.args)...)
			if s != test.status {
				t.Errorf("status %d, want %d", s, test.status)
			}
			for _, stream := range [][2]string{{stdout, test.stdout}, {stderr, test.stderr}} {
				if got, want := stream[0], stream[1]; !strings.Contains(got, want) || want == "" && got != "" {
					t.Errorf("printed %q, want %q", got, want)
				}
			}
		})
	}
}

// runRefusedTests runs commands that must fail with one line and status 2.
func runRefusedTests(t *testing.T, tests []commandTest) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			chdirWithFiles(t, test.files)
			s, stdout, stderr := russet(t.Context(), "", strings.Fields(test.args)...)
			if s != statusUsage || stdout != "" || !strings.Contains(stderr, test.stderr) || strings.Count(stderr, "\n") != 1 {
				t.Errorf("status %d after %q and %q, want one line with %q", s, stdout, stderr, test.stderr)
			}
			if left, _ := os.ReadDir("."); len(left) != len(test.files) {
				t.Errorf("left %v", left)
			}
		})
	}
}

// wantRun runs a command line, which must end with that status and print that text on either stream.
func wantRun(t *testing.T, stdin, args string, want status, text string) {
	t.Helper()
	if s, stdout, stderr := russet(t.Context(), stdin, strings.Fields(args)...); s != want || !strings.Contains(stdout+stderr, text) {
		t.Errorf("russet %s: status %d, want %d and %q in:\n%s%s", args, s, want, text, stdout, stderr)
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	got, err := os.ReadFile(name)
	if diff := cmp.Diff(want, string(got)); diff != "" || err != nil {
		t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
	}
}

// file is a folder with one file, f.
func file(data string) map[string]string { return map[string]string{"f": data} }

// program is a folder with one Apple-1 listing, p.bas.
func program(lines string) map[string]string {
	return map[string]string{"p.bas": "REM RUSSET DIALECT=APPLE1\n" + lines}
}

func TestUsage(t *testing.T) {
	runTests(t, []commandTest{
		{name: "help", args: "--help", stdout: "Usage: russet"},
		{name: "help as a word", args: "help check", stdout: "Usage: russet check"},
		{name: "a command before a file of its name", files: map[string]string{"list": "10 PRINT 42\n"}, args: "list", stdout: "startrek"},
		{name: "a file with flags", files: program("10 GOTO 10"), args: "p.bas --limit 1s", status: statusExhausted, stderr: "--limit"},
		{name: "no hint", args: "xyzzy", status: statusUsage, stderr: `unknown command "xyzzy" (see russet --help)`},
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
	for _, command := range commandNames() {
		if _, stdout, _ := russet(t.Context(), "", command, "--help"); !strings.Contains(stdout, "Examples:") {
			t.Errorf("%s --help has no examples", command)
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
