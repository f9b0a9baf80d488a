package editor

import (
	"strings"
	"testing"
)

func TestAKeyInALongRowTakesLittleHistory(t *testing.T) {
	b := newBuffer(strings.Repeat("A ", 20000))
	for range 1000 {
		b.insert("B")
		b.endUndoStep()
	}
	if b.bytes > 200_000 {
		t.Errorf("1,000 keys take %d bytes", b.bytes)
	}
}

func TestTheHistoryForgetsItsOldestSteps(t *testing.T) {
	version := func(n int) string { return strings.Repeat(string(rune('A'+n)), maxHistory/8) }
	b := newBuffer("")
	for n := range 12 {
		b.edit(change{count: 1, middle: version(n), ids: []rowID{1}})
		b.endUndoStep()
	}
	steps := 0
	for b.undo() {
		steps++
	}
	if steps != 7 || b.text() != version(11-steps) {
		t.Errorf("%d steps go back to a text of %.1s", steps, b.text())
	}
}
