package main

import "strings"

// Kong shows each command's Help after its summary.

func examples(lines ...string) string { return "Examples:\n\n\t" + strings.Join(lines, "\n\t") }

func mainExamples() string {
	return examples(
		"russet run startrek           play Apple Star-Trek",
		"russet run                    pick from the bundled games",
		"russet --dialect applesoft    start at a prompt",
		"russet edit game.bas          write a game")
}

func (*promptCommand) Help() string {
	return examples(
		"russet --dialect integer",
		"echo 'PRINT 7^2' | russet --dialect applesoft")
}

func (*runCommand) Help() string {
	return examples(
		"russet run startrek --speed original",
		"russet run master.dsk:HELLO",
		"russet run game.bas <replies.txt >transcript.txt",
		"russet run startrek --save-state trek.state",
		"russet run spiral.bas --plain --limit 60s --screenshot spiral.png")
}

func (*editCommand) Help() string {
	return examples(
		"russet edit new.bas --dialect applesoft",
		"russet edit wumpus")
}

func (*listCommand) Help() string {
	return examples(
		"russet list",
		"russet list master.dsk",
		"russet list --bytecode lander")
}

func (*checkCommand) Help() string {
	return examples(
		"russet check --strict *.bas",
		"russet check --xref startrek")
}

func (*renumberCommand) Help() string {
	return examples(
		"russet renumber game.bas",
		"russet renumber -w --start 100 --step 5 game.bas")
}

func (*convertCommand) Help() string {
	return examples(
		"russet convert startrek startrek.hex",
		"russet convert master.dsk:HELLO hello.bas",
		"russet convert rogue games.dsk",
		"russet convert oregon games.dsk:OREGON")
}

func (*lspCommand) Help() string {
	return examples(
		"russet lsp",
		"russet lsp --dialect applesoft")
}

func (*testCommand) Help() string {
	return examples(
		"russet test --dialect tiny",
		"russet test cases.txtar --run input --against 'mybasic {}'")
}
