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
	AnyDialect bool // the cause is known to be one that no other dialect would mend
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
	findings    []Finding
	uses        []use
	disabled    disabled
	unsure      map[*basic.Line]bool // lines that a finding shows were meant to do something else
	misnumbered map[*basic.Line]bool // lines with a letter in their number
	reparsed    int                  // bytes, towards maxReparsed
	ownNames    map[basic.Name]bool  // filled in when a finding first needs them
}

// Check returns the findings for a program, in the order of its text, without the warnings that its remarks disable.
// It changes nothing, and is safe for concurrent use.
func Check(p *basic.Program) []Finding { return check(p).results() }

// check runs all the checks that need only the program, and not its file.
func check(p *basic.Program) *checker {
	c := &checker{Program: p, uses: usesIn(p), disabled: disabled{}, unsure: map[*basic.Line]bool{}, misnumbered: map[*basic.Line]bool{}}
	for _, l := range p.Lines {
		c.settings(l)
		c.syntax(l)
		c.hiddenAssignment(l)
		c.missingQuote(l)
		c.dataSlips(l)
		c.types(l)
		c.targets(l)
	}
	c.lengths()
	exempt := c.exemptNames()
	c.variables(exempt)
	c.subscripts(exempt)
	c.explainForeign()
	f := newFlow(p)
	c.loops(f)
	c.unclosedLoops(f)
	explained := c.narrowIfs(f)
	c.unreachable(f, explained)
	return c
}

// results returns the findings that are not disabled, in the order of the text.
func (c *checker) results() []Finding {
	findings := slices.DeleteFunc(c.findings, c.disabled.hides)
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(a.Line.Number-b.Line.Number, a.Start-b.Start)
	})
	return findings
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
	c.findings = append(c.findings, Finding{Line: at.line, Start: at.start, End: at.end, Severity: severity, Code: code, Message: fmt.Sprintf(format, args...)})
}

// reportCause reports an error whose cause is known to lie elsewhere than in the choice of dialect.
func (c *checker) reportCause(code string, at span, format string, args ...any) {
	c.report(Error, code, at, format, args...)
	c.findings[len(c.findings)-1].AnyDialect = true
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
