package lint

import (
	"slices"

	"github.com/russet-basic/russet/basic"
)

// A Reference is a line number written in a statement.
type Reference struct {
	Start, End int // equal where a Microsoft BASIC takes no digits for line 0
	Target     int
}

// References returns the literal line numbers that a line refers to, in order.
func References(l *basic.Line) []Reference {
	var refs []Reference
	for _, t := range l.Tokens {
		if t.Kind == basic.LineNumberToken {
			refs = append(refs, Reference{t.Start, t.End, basic.Decimal(t.Text)})
		}
	}
	for _, e := range lineExpressions(l) {
		if n := literal(e); n != nil {
			at := spanOf(l, n)
			// Tiny BASIC's literals wrap, and the other dialects fail on any so large.
			refs = append(refs, Reference{at.start, at.end, int(basic.Wrapped(n.Digits))})
		}
	}
	slices.SortFunc(refs, func(a, b Reference) int { return a.Start - b.Start })
	return refs
}

// Computed returns the expressions by which a line works out line numbers as it runs.
func Computed(l *basic.Line) []basic.Expr {
	return slices.DeleteFunc(lineExpressions(l), func(e basic.Expr) bool {
		_, bad := e.(*basic.Bad)
		return bad || literal(e) != nil
	})
}

func lineExpressions(l *basic.Line) []basic.Expr {
	var all []basic.Expr
	for _, s := range l.Statements {
		switch s := s.Innermost().(type) {
		case *basic.Goto:
			all = append(all, s.Line)
		case *basic.TinyList:
			all = append(all, s.Bounds...)
		}
	}
	return all
}

// literal returns the number that e is, inside any brackets, or nil.
func literal(e basic.Expr) *basic.Number {
	if g, ok := e.(*basic.Group); ok {
		return literal(g.Value)
	}
	n, _ := e.(*basic.Number)
	return n
}

// Obscured returns the numbers in the part of a line that a syntax error has
// made unreadable. Any of them may be meant for a reference, as in GOSB 500.
func Obscured(l *basic.Line) []Reference {
	if l.Fault == nil {
		return nil
	}
	var refs []Reference
	known := References(l)
	quoted := false
	for at := faultyStatementStart(l); at < len(l.Text); at++ {
		if l.Text[at] == '"' {
			quoted = !quoted
		}
		if quoted || !isDigit(l.Text[at]) {
			continue
		}
		start := at
		for at+1 < len(l.Text) && isDigit(l.Text[at+1]) {
			at++
		}
		if !slices.ContainsFunc(known, func(r Reference) bool { return r.Start <= start && start < r.End }) {
			refs = append(refs, Reference{start, at + 1, basic.Decimal(l.Text[start : at+1])})
		}
	}
	return refs
}

// faultyStatementStart is where the statement with a line's fault starts.
func faultyStatementStart(l *basic.Line) int {
	if n := len(beforeFault(l)); n < len(l.Statements) {
		return l.Statements[n].Offset()
	}
	return l.Start
}

// jumps returns the lines that a statement names as places to go.
func jumps(s basic.Stmt) []*basic.Target {
	switch s := s.(type) {
	case *basic.Target:
		return []*basic.Target{s}
	case *basic.Branch:
		return []*basic.Target{s.Line}
	case *basic.OnError:
		return []*basic.Target{s.Line}
	case *basic.On:
		return s.Lines
	case *basic.Command:
		if s.Word == "RUN" && s.First != nil {
			return []*basic.Target{s.First}
		}
	}
	return nil
}

// targets finds the jumps to lines that are not there.
func (c *checker) targets(l *basic.Line) {
	for _, s := range beforeFault(l) {
		body := s.Innermost()
		if g, ok := body.(*basic.Goto); ok {
			if to := progressionOf(g.Line); to.step == 0 {
				c.target(spanOf(l, g.Line), to.base, "")
			}
		}
		hint := ""
		if b, ok := body.(*basic.Branch); ok && b.Ignored != "" {
			hint = targetSlip(span{l, b.Line.Offset(), spanOf(l, b).end})
		}
		if b, ok := body.(*basic.Branch); ok && b.Ignored != "" && b.Line.Digits != "" {
			c.report(Warning, "ignored", span{l, b.Line.Next(), spanOf(l, b).end}, "the line number ends at %s, and %s is ignored%s", b.Line.Digits, excerpt(b.Ignored), hint)
		}
		for _, t := range jumps(body) {
			c.target(spanOf(l, t), t.Line(), hint)
		}
	}
}

// target reports a line that is missing. The hint ends the message.
func (c *checker) target(at span, n int, hint string) {
	i, found := c.Search(n)
	if found {
		return
	}
	c.unsure[at.line] = true
	switch {
	case at.start == at.end:
		c.report(Error, "missing-line", at, "a line number must be written in digits here; without one this goes to line 0, which is missing%s", hint)
	case 0 < i && i < len(c.Lines):
		c.report(Error, "missing-line", at, "there is no line %d; the nearest are %d and %d%s", n, c.Lines[i-1].Number, c.Lines[i].Number, hint)
	default:
		c.report(Error, "missing-line", at, "there is no line %d%s", n, hint)
	}
}

// A progression is the values that an expression can have: base, plus any multiple of step.
type progression struct{ base, step int }

func anyValue() progression { return progression{0, 1} }

// progressionOf works out the values that e can have. For instance, 100*C+250 ends in 50.
func progressionOf(e basic.Expr) progression {
	switch e := e.(type) {
	case *basic.Number:
		return progression{base: int(basic.Wrapped(e.Digits))}
	case *basic.Group:
		return progressionOf(e.Value)
	case *basic.Binary:
		a, b := progressionOf(e.Left), progressionOf(e.Right)
		s := anyValue()
		switch e.Op {
		case "+":
			s = progression{a.base + b.base, gcd(a.step, b.step)}
		case "-":
			s = progression{a.base - b.base, gcd(a.step, b.step)}
		case "*":
			s = progression{a.base * b.base, gcd(a.step*b.step, gcd(a.step*b.base, a.base*b.step))}
		}
		if max(s.base, -s.base, s.step) < 1<<15 { // beyond that it may wrap
			return s
		}
	}
	return anyValue()
}

func (s progression) has(n int) bool { return n == s.base || s.step != 0 && (n-s.base)%s.step == 0 }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
