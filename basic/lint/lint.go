// Package lint finds the mistakes in a program without running it, and tells
// who uses each variable and line.
//
// An error is something that fails whenever it is reached. A warning is legal,
// and seldom meant. Old programs are full of tricks, so where it cannot be
// known what a program does, the checks keep quiet.
package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A Finding is something wrong, or probably wrong, with part of a line.
type Finding struct {
	Line       *basic.Line
	Start, End int // byte offsets in the line's text; equal where something is missing
	Severity   Severity
	Code       string // which check found it
	Message    string
}

// A Severity is how sure a finding is.
type Severity int

// The severities.
const (
	Error Severity = iota
	Warning
	Info // nothing is known to be wrong
)

func (s Severity) String() string {
	switch s {
	case Error:
		return "error"
	case Info:
		return "info"
	}
	return "warning"
}

// A checker gathers the findings for one program.
type checker struct {
	*basic.Program
	findings []Finding
	keywords []string // filled in when a syntax error first needs them
}

// Check returns the findings for a program, in the order of its text. It changes nothing, and is safe for concurrent use.
func Check(p *basic.Program) []Finding {
	c := &checker{Program: p}
	for _, l := range p.Lines {
		c.syntax(l)
		c.hiddenAssignment(l)
		c.length(l)
		c.types(l)
		c.targets(l)
	}
	c.variables()
	f := newFlow(p)
	c.loops(f)
	explained := c.narrowIfs(f)
	c.unreachable(f, explained)
	slices.SortStableFunc(c.findings, func(a, b Finding) int {
		return cmp.Or(a.Line.Number-b.Line.Number, a.Start-b.Start)
	})
	return c.findings
}

// A span is part of a line.
type span struct {
	line       *basic.Line
	start, end int
}

// spanOf is the text of a node, without the spaces after it.
func spanOf(l *basic.Line, n basic.Node) span {
	return span{l, n.Offset(), max(n.Offset(), len(strings.TrimRight(l.Text[:n.Next()], " ")))}
}

func (s span) String() string { return s.line.Text[s.start:s.end] }

func (c *checker) report(severity Severity, code string, at span, format string, args ...any) {
	c.findings = append(c.findings, Finding{at.line, at.start, at.end, severity, code, fmt.Sprintf(format, args...)})
}

// beforeFault returns the statements of a line that come before its fault.
func beforeFault(l *basic.Line) []*basic.Statement {
	if l.Fault == nil {
		return l.Statements
	}
	for i, s := range l.Statements {
		if i+1 == len(l.Statements) || l.Fault.Offset < l.Statements[i+1].Offset() && s.Body != nil {
			return l.Statements[:i]
		}
	}
	return nil
}

// length finds a line that could not have been typed. LIST adds spaces that
// nobody had to type, so those outside strings and remarks do not count.
func (c *checker) length(l *basic.Line) {
	isWoz := c.Dialect.Family == basic.WozFamily
	if l.Fault != nil || len(l.Text) <= c.Dialect.LongestLine && !(isWoz && l.Overfull()) {
		return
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
		c.report(Warning, "too-long", span{l, excess, len(l.Text)},
			"too long for the original: %d characters without the spaces, and it took %d", len(typed), c.Dialect.LongestLine)
	} else if isWoz && c.Dialect.Parse(typed).Overfull() {
		c.report(Warning, "too-long", span{l, l.Tokens[0].Start, len(l.Text)}, "too long for the original: it has too many tokens or brackets")
	}
}
