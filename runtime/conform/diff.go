package conform

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

const (
	diffRows    = 40
	diffColumns = 100
)

// diff is the start of a unified diff of two tidy texts, made fit for a terminal.
func diff(part Part, want, got string) string {
	// So far beyond the end of what was wanted, there is no room left to show anything.
	if most := 2*len(want) + 64<<10; len(got) > most {
		got = got[:most] + "\n"
	}
	all := udiff.Unified("expected "+string(part), "actual", want, got)
	rows := strings.SplitN(strings.TrimSuffix(all, "\n"), "\n", diffRows+1)
	shown := rows[:min(len(rows), diffRows)]
	var text strings.Builder
	for i, row := range shown {
		if i >= 2 && row[0] != '@' {
			row = row[:1] + excerpt(row[1:], divergence(row, shown[2:]))
		}
		text.WriteString(row + "\n")
	}
	if len(rows) > diffRows {
		text.WriteString("... and more\n")
	}
	return text.String()
}

// divergence is the column at which a changed row parts from the most similar row on the other side.
func divergence(row string, rows []string) (column int) {
	for _, other := range rows {
		if signs := row[:1] + other[:1]; signs == "-+" || signs == "+-" {
			n := 1
			for n < min(len(row), len(other)) && row[n] == other[n] {
				n++
			}
			column = max(column, n-1)
		}
	}
	return column
}

// excerpt is as much of a line as fits, around a column, with the spaces at its end made visible.
func excerpt(line string, column int) string {
	start := 0
	if column >= diffColumns {
		start = column - diffColumns/2
	}
	end := min(len(line), start+diffColumns)
	ink := min(max(len(strings.TrimRight(line, " ")), start), end)
	text := printable(line[start:ink]) + strings.Repeat("·", end-ink)
	if start > 0 {
		text = "…" + text
	}
	if end < len(line) {
		text += "…"
	}
	return text
}

// printable spells out the bytes that are not printing ASCII or line feeds.
func printable(s string) string {
	var text strings.Builder
	for _, c := range []byte(s) {
		if c != '\n' && c < ' ' || c > '~' {
			fmt.Fprintf(&text, `\x%02X`, c)
		} else {
			text.WriteByte(c)
		}
	}
	return text.String()
}
