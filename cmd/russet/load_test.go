package main

import (
	"strings"
	"testing"
)

func TestAnyErrorInAGuessedProgramGivesTheHint(t *testing.T) {
	const source = "10 PRINT MID$(\"A\",0)\n"
	runTests(t, []commandTest{
		{name: "guessed", files: file(source), args: "run f", status: statusFault,
			stdout: "ILLEGAL QUANTITY", stderr: "\nrusset: the dialect was guessed to be microsoft;"},
		{name: "at the prompt", files: file(source), stdin: "LOAD \"f\"\nRUN\n",
			stdout: "ILLEGAL QUANTITY", stderr: "now the dialect\n\nrusset: the dialect was guessed to be microsoft;"},
		{name: "named", files: file(source), args: "run --dialect microsoft f", status: statusFault, stdout: "ILLEGAL QUANTITY"},
	})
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
