package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// headers reads the kinds that the rows with no number disable.
func (c *checker) headers(rows []string) []Diagnostic {
	var all []Diagnostic
	for i, row := range rows {
		row = strings.TrimLeft(row, " \t")
		if len(row) < len("REM") || !strings.EqualFold(row[:len("REM")], "REM") {
			continue
		}
		for _, err := range c.disabled.read(row[len("REM"):]) {
			f := Finding{Severity: Error, Code: "disable", Message: err.Error(), AnyDialect: true}
			all = append(all, Diagnostic{Finding: f, Row: i + 1})
		}
	}
	return all
}

// order finds the lines that stand in the file after one with a higher number.
// It passes over those that have another finding about their number: a slip in it, or an earlier line that they replace.
func (c *checker) order(l *listing.Listing) {
	type placed struct {
		*basic.Line
		row int
	}
	replaced := map[int]bool{}
	for line := range l.Superseded() {
		replaced[line.Number] = true
	}
	var lines []placed
	for _, line := range c.Lines {
		if !replaced[line.Number] && !c.misnumbered[line] {
			lines = append(lines, placed{line, l.At(line, 0, "").Row})
		}
	}
	slices.SortStableFunc(lines, func(a, b placed) int { return a.row - b.row })
	for i := 1; i < len(lines); i++ {
		if before, line := lines[i-1], lines[i]; line.Number < before.Number {
			c.report(Warning, "out-of-order", span{line.Line, 0, line.Start},
				"line %d is out of order: it stands after line %d, and runs before it", line.Number, before.Number)
		}
	}
}

// rowSlip asks about a row that would be a line if its first letter were a digit, as l20 END would. It is "" for any other.
func (c *checker) rowSlip(row string) string {
	l := &basic.Line{Text: strings.TrimSpace(row)}
	number, rest, _ := strings.Cut(l.Text, " ")
	s, ok := numberSlip(span{l, 0, len(number)})
	if !ok || rest == "" || isDigit(number[0]) || !c.parses(mended(l, s)) {
		return ""
	}
	return fmt.Sprintf("; %s", s)
}
