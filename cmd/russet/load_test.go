package main

import "testing"

func TestAnyErrorInAGuessedProgramGivesTheHint(t *testing.T) {
	const source = "10 PRINT MID$(\"A\",0)\n"
	runTests(t, []commandTest{
		{name: "guessed", files: file(source), args: "run f", status: statusFault,
			stdout: "ILLEGAL QUANTITY", stderr: "\nrusset: the dialect was guessed to be microsoft;"},
		{name: "named", files: file(source), args: "run --dialect microsoft f", status: statusFault, stdout: "ILLEGAL QUANTITY"},
	})
}
