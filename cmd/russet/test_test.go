package main

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// archive is a folder with one archive of Apple-1 cases, a.txtar.
func archive(files string) map[string]string {
	return map[string]string{"a.txtar": "dialect: apple1\n" + files}
}

const (
	goodCase = "-- good.bas --\n10 PRINT 42:END\n-- good.out --\n42\n"
	badCase  = "-- bad.bas --\n10 PRINT \"A  \":PRINT 1:END\n-- bad.out --\nA\n1\n"
)

func TestTest(t *testing.T) {
	loose := map[string]string{"p.bas": "10 INPUT A:PRINT A*2:END", "p.in": "4", "p.out": "?4\r\n8\r\n\r\n", "q.bas": "10 END"}
	try(t, []trial{
		{name: "pass", files: archive(goodCase), args: "test a.txtar", stdout: "apple1       1 passed, 0 failed\n"},
		{name: "fail", files: archive(goodCase + badCase), args: "test .", status: statusFault,
			stdout: "FAIL a.txtar/bad\n    --- expected .out\n    +++ actual\n    @@ -1,2 +1,2 @@\n    -A\n    +A··\n     1\n"},
		{name: "prompt", files: archive("-- p.in --\nPRINT 1\n-- p.out --\n\n>PRINT 2\n"), args: "test .", status: statusFault, stdout: "+>PRINT 1"},
		{name: "screen", files: archive(goodCase + "-- good.screen --\n43\n"), args: "test .", status: statusFault, stdout: "--- expected .screen"},
		{name: "pattern", files: archive(goodCase + badCase), args: "test . --run ^good$", stdout: " 1 passed, 0 failed"},
		{name: "named twice", files: archive(goodCase), args: "test . ./a.txtar", stdout: " 1 passed"},
		{name: "loose", files: loose, args: "test --dialect apple1 .", stdout: " 1 passed, 0 failed, 1 skipped"},
		{name: "header", files: map[string]string{"p.bas": "REM RUSSET DIALECT=INTEGER\n10 PRINT 1+*2", "p.out": ""}, args: "test .",
			status: statusFault, stdout: "integer      0 passed, 1 failed"},
		{name: "one loose file", files: loose, args: "test --dialect apple1 p.in", stdout: " 1 passed, 0 failed\n"},
		{name: "refused line", files: archive("-- p.bas --\n10 PRINT 1+*2\n-- p.out --\n"), args: "test .", status: statusFault, stdout: "p.bas:1:12"},
		{name: "unknown game", files: archive("program: chess\n-- p.out --\n"), args: "test .", status: statusFault, stdout: "called chess"},
		{name: "endless loop", files: archive("-- p.bas --\n10 GOTO 10\n-- p.out --\n"), args: "test . --timeout 20ms",
			status: statusFault, stdout: "timed out after 20ms"},

		{name: "missing path", args: "test x", status: statusUsage, stderr: "x: no such file or folder"},
		{name: "no cases", args: "test .", status: statusUsage, stderr: "no cases in ."},
		{name: "all skipped", files: program("10 END"), args: "test .", status: statusUsage, stdout: "--update", stderr: "no cases could be run"},
		{name: "no match", files: archive(goodCase), args: "test . --run zz", status: statusUsage, stderr: `no case matches "zz"`},
		{name: "bad pattern", files: archive(goodCase), args: "test . --run (", status: statusUsage, stderr: `bad pattern "("`},
		{name: "bad timeout", args: "test . --timeout 0", status: statusUsage, stderr: "--timeout"},
		{name: "bad command", args: "test . --against basic", status: statusUsage, stderr: "needs a {}"},
		{name: "no dialect", files: map[string]string{"a.txtar": goodCase}, args: "test .", status: statusUsage, stderr: "a.txtar: an archive must begin"},
		{name: "bad dialect", files: map[string]string{"a.txtar": "dialect: cobol\n"}, args: "test .", status: statusUsage, stderr: `"cobol"`},
		{name: "file twice", files: archive(goodCase + goodCase), args: "test .", status: statusUsage, stderr: "a.txtar:6: there is already"},
	})
}

// expect runs a command line, which must end with that status and print that text on either stream.
func expect(t *testing.T, stdin, args string, want status, text string) {
	t.Helper()
	if s, stdout, stderr := russet(t.Context(), stdin, strings.Fields(args)...); s != want || !strings.Contains(stdout+stderr, text) {
		t.Errorf("russet %s: status %d, want %d and %q in:\n%s%s", args, s, want, text, stdout, stderr)
	}
}

func expectFile(t *testing.T, name, want string) {
	t.Helper()
	got, err := os.ReadFile(name)
	if diff := cmp.Diff(want, string(got)); diff != "" || err != nil {
		t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
	}
}

func TestUpdate(t *testing.T) {
	const (
		kept  = "A comment.\n-- notes --\nKept.\n" + goodCase + "\n\n"
		fresh = "-- new.bas --\n10 PRINT \"-- X --\":END\n"
	)
	files := archive(kept + fresh + "-- new.screen --\n" + badCase)
	files["p.bas"] = program("10 PRINT 7:END")["p.bas"]
	enter(t, files)
	expect(t, "", "test --update .", statusOK, " 1 passed, 0 failed, 3 updated")
	expectFile(t, "p.out", "7\n")
	expectFile(t, "a.txtar", "dialect: apple1\n"+kept+fresh+"-- new.out --\n\\-- X --\n-- new.screen --\n\\-- X --\n"+
		strings.Replace(badCase, "\nA\n", "\nA  \n", 1))
	expect(t, "", "test .", statusOK, " 4 passed, 0 failed\n")
}

func TestUpdateLeavesARunThatTimedOut(t *testing.T) {
	files := archive("-- p.bas --\n10 PRINT 1\n20 GOTO 20\n-- p.out --\n2\n")
	enter(t, files)
	expect(t, "", "test --update --timeout 20ms .", statusFault, "timed out")
	expectFile(t, "a.txtar", files["a.txtar"])
}

func TestRecordAddsCases(t *testing.T) {
	files := program("10 INPUT A:PRINT 6/A:END\n")
	enter(t, files)
	expect(t, "2\r\nunread\n", "run --record a.txtar p.bas", statusOK, "recorded a.txtar/p-1\n")
	expectFile(t, "a.txtar", "dialect: apple1\n-- p-1.bas --\n"+files["p.bas"]+"-- p-1.in --\n2\n-- p-1.out --\n?2\n3\n")
	expect(t, "0", "run --record a.txtar p.bas", statusFault, "recorded a.txtar/p-2\n")
	expect(t, "", "run --seed 0 --record a.txtar p.bas", statusStarved, "recorded a.txtar/p-3\n")
	expect(t, "1\n1\n", "run --record game.txtar STARTREK", statusStarved, "recorded game.txtar/startrek-1\n")
	expect(t, "", "test .", statusOK, " 4 passed, 0 failed")
}

func TestRecordRefusesBeforeTheGame(t *testing.T) {
	try(t, []trial{
		{name: "seed", args: "run --record a.txtar --seed 1 startrek", status: statusUsage, stderr: "seed 0"},
		{name: "other game", files: archive(""), args: "run --record a.txtar startrek", status: statusUsage, stderr: "program: startrek"},
		{name: "other dialect", files: map[string]string{"a.txtar": "dialect: integer\n"}, args: "run --record a.txtar startrek",
			status: statusUsage, stderr: "holds integer cases"},
		{name: "not an archive", files: map[string]string{"a": "x"}, args: "run --record a startrek", status: statusUsage, stderr: "must begin"},
		{name: "a listing's name", args: "run --record p.bas startrek", status: statusUsage, stderr: "goes in an archive"},
		{name: "no folder", args: "run --record x/a.txtar startrek", status: statusUsage, stderr: "cannot write x/a.txtar"},
	})
}

func TestRecordSurvivesASignal(t *testing.T) {
	enter(t, program("10 GOTO 10"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s, _, stderr := russet(ctx, "", "run", "--record", "a.txtar", "p.bas")
	if want := "cannot be replayed: the program was interrupted"; s != statusInterrupted || !strings.Contains(stderr, want) {
		t.Errorf("status %d and %q, want %d and %q", s, stderr, statusInterrupted, want)
	}
	expectFile(t, "a.txtar", "dialect: apple1\n-- p-1.bas --\nREM RUSSET DIALECT=APPLE1\n10 GOTO 10\n-- p-1.out --\n")
}
