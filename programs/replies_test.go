package programs_test

import (
	"math/rand/v2"
	"strings"
)

// awkwardReply is something that no question expects.
func awkwardReply(dice *rand.Rand) string {
	replies := []string{
		"", " ", "HELP", "-", "-1", "1.5", ".", ",", "1,", ",1", "1,2,3", "1:2", `"`, "1/0", "((", "@(9999)",
		"32767", "-32767-1", "99999999999", "-99999,99999", "_", "7__", "\b\b",
		strings.Repeat("9", 126), strings.Repeat("Z ", 150),
	}
	return replies[dice.IntN(len(replies))]
}

// sees fails the test unless the output has each of the phrases.
func (p *player) sees(output string, phrases ...string) {
	p.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(output, phrase) {
			p.Fatalf("no %q in:\n%s", phrase, output)
		}
	}
}

// has fails the test unless the expression has that value in the game.
func (p *player) has(expression string, want int) {
	p.Helper()
	if got := p.whole(expression); got != want {
		p.Fatalf("%s is %d, want %d", expression, got, want)
	}
}

// fitsNarrow fails the test if a row of the output would wrap on 40 columns. It returns the output.
func (p *player) fitsNarrow(output string) string {
	p.Helper()
	for row := range strings.SplitSeq(output, "\n") {
		if len(row) >= 40 {
			p.Fatalf("too wide: %q", row)
		}
	}
	return output
}

// afterEcho is the output without its first row, which repeats the reply.
func afterEcho(output string) string {
	_, rest, _ := strings.Cut(output, "\n")
	return rest
}
