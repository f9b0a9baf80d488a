package main

import (
	"context"
	"strings"
	"testing"
)

func TestRun(t *testing.T) {
	runTests(t, []commandTest{
		{name: "prompt", stdin: "print 6*7\nPRINT 1/0\n", stdout: ">PRINT 6*7\n42\n"},
		{name: "end", files: program("10 PRINT 42:END"), args: "run p.bas", stdout: "42\n"},
		{name: "off the end", files: program("10 PRINT 42"), args: "run p.bas", stdout: "42\n*** END ERR"},
		{name: "error", files: program("10 PRINT 1/0"), args: "run p.bas", status: statusFault, stdout: "STOPPED AT 10", stderr: "p.bas:2:4: line 10:"},
		{name: "refused line", files: program("10 PRINT 1+*2"), args: "run p.bas", status: statusFault,
			stderr: "p.bas:2:12: unexpected *2\n10 PRINT 1+*2\n           ^\n"},
		{name: "input runs out", files: program("10 INPUT A"), args: "run p.bas", status: statusExhausted, stdout: "?", stderr: "no more"},
		{name: "seed", files: program("10 PRINT RND(1000):END"), args: "run --seed 4321 p.bas", stdout: "321\n"},
		{name: "limit", files: program("10 GOTO 10"), args: "run --limit 90s --cycles p.bas", status: statusExhausted, stderr: "cycles: 9207"},
		{name: "bad limit", args: "--limit soon", status: statusUsage, stderr: `"soon" is not a length of time`},
		{name: "bad speed", args: "--speed warp", status: statusUsage, stderr: `"warp" is not original`},
		{name: "bundled game", args: "run startrek", stdin: "1\n", status: statusExhausted, stdout: "STARDATE", stderr: "no more"},
	})
}

func TestASignalInterruptsALoop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if s, _, _ := russet(ctx, "10 GOTO 10\nRUN\n"); s != statusInterrupted {
		t.Errorf("status %d, want %d", s, statusInterrupted)
	}
}

func TestRecordAddsCases(t *testing.T) {
	files := program("10 INPUT A:PRINT 6/A:END\n")
	chdirWithFiles(t, files)
	wantRun(t, "2\r\nunread\n", "run --record a.txtar p.bas", statusOK, "recorded a.txtar/p-1\n")
	wantFile(t, "a.txtar", "dialect: apple1\n-- p-1.bas --\n"+files["p.bas"]+"-- p-1.in --\n2\n-- p-1.out --\n?2\n3\n")
	wantRun(t, "0", "run --record a.txtar p.bas", statusFault, "recorded a.txtar/p-2\n")
	wantRun(t, "", "run --seed 0 --record a.txtar p.bas", statusExhausted, "recorded a.txtar/p-3\n")
	wantRun(t, "1\n1\n", "run --record game.txtar STARTREK", statusExhausted, "recorded game.txtar/startrek-1\n")
	wantRun(t, "", "test .", statusOK, " 4 passed, 0 failed")
}

func TestRecordRefusesBeforeTheGame(t *testing.T) {
	runTests(t, []commandTest{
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
	chdirWithFiles(t, program("10 GOTO 10"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s, _, stderr := russet(ctx, "", "run", "--record", "a.txtar", "p.bas")
	if want := "cannot be replayed: the program was interrupted"; s != statusInterrupted || !strings.Contains(stderr, want) {
		t.Errorf("status %d and %q, want %d and %q", s, stderr, statusInterrupted, want)
	}
	wantFile(t, "a.txtar", "dialect: apple1\n-- p-1.bas --\nREM RUSSET DIALECT=APPLE1\n10 GOTO 10\n-- p-1.out --\n")
}

func TestPipedKeysThatAreNotASCII(t *testing.T) {
	runTests(t, []commandTest{
		{name: "plain forms", args: "--dialect applesoft", stdin: "PRINT 5–3;“/”;6÷2≠3\n", stdout: "\n2/0\n"},
		{name: "no form", args: "--dialect applesoft", stdin: "PRINT 3²\n", stdout: "\n3\n", stderr: "U+00B2"},
	})
}
