package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnyErrorInAGuessedProgramGivesTheHint(t *testing.T) {
	const source = "10 PRINT MID$(\"A\",0)\n"
	runTests(t, []commandTest{
		{name: "guessed", files: file(source), args: "run f", status: statusFault,
			stdout: "ILLEGAL QUANTITY", stderr: "\nrusset: the dialect was guessed to be microsoft;"},
		{name: "at the prompt", files: file(source), stdin: "LOAD \"f\"\nRUN\n",
			stdout: "ILLEGAL QUANTITY", stderr: "now the dialect\n\nf:1:4: line 10: ?ILLEGAL QUANTITY ERROR\nrusset: the dialect was guessed to be microsoft;"},
	})
	chdirWithFiles(t, file(source))
	if _, _, stderr := russet(t.Context(), "", "run", "--dialect", "microsoft", "f"); strings.Contains(stderr, "guessed") {
		t.Errorf("with the dialect named, it said %q", stderr)
	}
}

func TestAnErrorIsPlacedOnlyInAFileThatHasIt(t *testing.T) {
	runTests(t, []commandTest{
		{name: "blank rows count", files: program("10 GOTO 30\r\n\r\n  30 A=1: A=1/0\r\n"), args: "run p.bas", status: statusFault,
			stdout: "STOPPED AT 30", stderr: "p.bas:4:11: line 30: *** >32767 ERR\n"},
		{name: "typed over", files: program("10 END"), stdin: "LOAD \"p\"\n10 A=1/0\nRUN\n", stdout: "STOPPED AT 10"},
		{name: "direct", files: program("10 END"), stdin: "LOAD \"p\"\nA=1/0\n", stdout: ">32767"},
	})
}

func TestAFileThatABundledGameHidesIsMentioned(t *testing.T) {
	runTests(t, []commandTest{
		{name: "hidden", files: map[string]string{"wumpus.bas": "10 PRINT 42"}, args: "run wumpus", status: statusExhausted,
			stdout: "WUMPUS", stderr: "say ./wumpus.bas\n"},
		{name: "by its path", files: map[string]string{"wumpus": "10 PRINT 42"}, args: "run ./wumpus", stdout: "42"},
	})
}

func TestWhatCannotBeWatched(t *testing.T) {
	runRefusedTests(t, []commandTest{
		{name: "bundled", args: "run --watch wumpus", stderr: "a file of its own"},
		{name: "missing", args: "run --watch p.bas", stderr: "no such file"},
		{name: "piped", files: program("10 END"), args: "run --watch p.bas", stderr: "needs the screen"},
	})
}

func TestSplitPlace(t *testing.T) {
	chdirWithFiles(t, map[string]string{"odd:7": "", "a.dsk": diskWith(t, 16, "1")})
	for whole, want := range map[string]string{
		"p.bas:12": "p.bas {12 0}", "p.bas:12:5:": "p.bas {12 5}", "p.bas": "p.bas {0 0}", "p:q:3": "p:q {3 0}",
		"odd:7": "odd:7 {0 0}", "a.dsk:1": "a.dsk:1 {0 0}",
	} {
		if name, place := splitPlace(whole); fmt.Sprint(name, " ", place) != want {
			t.Errorf("%s is %s and %v, want %s", whole, name, place, want)
		}
	}
}

func TestNotesAreSummedUp(t *testing.T) {
	chdirWithFiles(t, program("10 END\n"+strings.Repeat("20\n", 130)))
	if _, _, stderr := russet(t.Context(), "", "run", "p.bas"); strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "129 more") {
		t.Errorf("run said %q", stderr)
	}
	if _, stdout, _ := russet(t.Context(), "", "check", "p.bas"); strings.Count(stdout, "\n") != 130 {
		t.Errorf("check said %q", stdout)
	}
}

func TestListNamesTheRowsThatItLacks(t *testing.T) {
	runTests(t, []commandTest{
		{name: "number", files: program("10 END\n40000 END\n"), args: "list p.bas", status: statusFault, stdout: "10 END\n", stderr: "p.bas:3:1:"},
	})
}
