package lint

import (
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// lengths reports the first line that could not have been typed, and counts the others. A program that has one often has dozens.
func (c *checker) lengths() {
	const mostNamed = 5
	var first span
	var message string
	var others []string
	for _, l := range c.Lines {
		switch at, why := c.excess(l); {
		case why == "":
		case message == "":
			first, message = at, why
		default:
			others = append(others, fmt.Sprint(l.Number))
		}
	}
	switch {
	case message == "":
		return
	case len(others) == 1:
		message += "; so is line " + others[0]
	case len(others) > mostNamed:
		message += fmt.Sprintf("; so are lines %s and %d more", strings.Join(others[:mostNamed], ", "), len(others)-mostNamed)
	case len(others) > 1:
		message += "; so are lines " + strings.Join(others, ", ")
	}
	c.report(Warning, "too-long", first, "too long for the original: %s", message)
}

// excess returns the part of a line that could not have been typed, and why. LIST adds spaces that
// nobody had to type, so those outside strings and remarks do not count.
func (c *checker) excess(l *basic.Line) (at span, why string) {
	isWoz := c.Dialect.Family == basic.WozFamily
	if l.Fault != nil || len(l.Text) <= c.Dialect.LongestLine && !(isWoz && l.Overfull()) {
		return span{}, ""
	}
	typed := fmt.Sprint(l.Number)
	excess := l.Start // where the characters that do not fit begin
	for _, t := range l.Tokens {
		text := l.Text[t.Start:t.End]
		if t.Kind != basic.StringToken && t.Kind != basic.RawToken {
			text = strings.ReplaceAll(text, " ", "")
		} else if t.End == len(l.Text) {
			text = strings.TrimRight(text, " ")
		}
		if room := c.Dialect.LongestLine - len(typed); room >= 0 {
			excess = min(t.Start+room, t.End)
		}
		typed += text
	}
	if len(typed) > c.Dialect.LongestLine {
		return span{l, excess, len(l.Text)}, fmt.Sprintf("%d characters without the spaces, and it took %d", len(typed), c.Dialect.LongestLine)
	}
	if isWoz && c.Dialect.Parse(typed).Overfull() {
		return span{l, l.Tokens[0].Start, len(l.Text)}, "it has too many tokens or brackets"
	}
	return span{}, ""
}
