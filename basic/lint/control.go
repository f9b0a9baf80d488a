package lint

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/internal/spell"
)

// loops finds each NEXT that has no loop to step.
func (c *checker) loops(f *flow) {
	counters := map[basic.Name]bool{}
	shapes := map[string]string{} // of the counters
	faulty := false
	for _, l := range c.Lines {
		faulty = faulty || l.Fault != nil // the FOR may be in that line
		for _, s := range beforeFault(l) {
			if loop, ok := s.Innermost().(*basic.For); ok {
				counters[c.Dialect.Identity(loop.Place.(*basic.Variable).Name)] = true
				shapes[spell.Shape(string(nameOf(loop.Place)))] = string(nameOf(loop.Place))
			}
		}
	}
	for i, l := range c.Lines {
		for j, s := range beforeFault(l) {
			next, ok := s.Innermost().(*basic.Next)
			if !ok {
				continue
			}
			n := f.statement(i, j)
			if len(next.Places) == 0 && n.reached && n.open == 0 {
				c.report(Error, "next-without-for", spanOf(l, next), "NEXT without FOR: no loop is open here")
			}
			for _, p := range next.Places {
				name := p.(*basic.Variable).Name
				closed := n.reached && n.open&f.bit(p) == 0
				hasFor := counters[c.Dialect.Identity(name)]
				switch {
				case !hasFor && (closed || !faulty):
					c.unsure[l] = true
					c.report(Error, "next-without-for", spanOf(l, p), "NEXT without FOR: the program has no FOR %s%s", name, counterSlip(spanOf(l, p), shapes))
				case closed:
					c.unsure[l] = true
					c.report(Warning, "next-without-for", spanOf(l, p), "NEXT without FOR: no loop on %s is open here", name)
				}
			}
		}
	}
}

// counterSlip asks whether a name stands for a loop's counter that looks like it, or is "".
func counterSlip(name span, shapes map[string]string) string {
	if meant := shapes[spell.Shape(name.String())]; meant != "" {
		return "; " + slip{name, meant}.String()
	}
	return ""
}

// mayBeUnreachable reports whether a statement has a reason to be where nothing reaches it.
func mayBeUnreachable(s *basic.Statement) bool {
	switch body := s.Body.(type) {
	case nil, *basic.Remark, *basic.Data, *basic.Def:
		return true
	case *basic.Action:
		return body.Word == "END" || body.Word == "STOP"
	}
	return false
}

// needsReaching reports whether a line has a statement that is of no use unless it runs.
func needsReaching(l *basic.Line) bool {
	return slices.ContainsFunc(beforeFault(l), func(s *basic.Statement) bool { return !mayBeUnreachable(s) })
}

// unreachable finds the code that never runs, and reports each stretch of it
// once, unless another finding has explained its first line.
func (c *checker) unreachable(f *flow, explained map[int]bool) {
	for i := 0; i < len(c.Lines); i++ {
		l := c.Lines[i]
		if f.statement(i, 0).reached {
			c.unreachableStatements(f, i)
			continue
		}
		if !needsReaching(l) {
			continue
		}
		first := i
		last := l
		for ; i+1 < len(c.Lines) && !f.statement(i+1, 0).reached; i++ {
			if needsReaching(c.Lines[i+1]) {
				last = c.Lines[i+1]
			}
		}
		at := span{l, l.Tokens[0].Start, len(l.Text)}
		switch {
		case explained[first]:
		case last == l:
			c.report(Warning, "unreachable", at, "nothing leads to this line")
		default:
			c.report(Warning, "unreachable", at, "nothing leads to lines %d to %d", l.Number, last.Number)
		}
	}
}

// unreachableStatements finds the statements of line i that follow a jump.
func (c *checker) unreachableStatements(f *flow, i int) {
	l := c.Lines[i]
	for j, s := range beforeFault(l) {
		if !f.statement(i, j).reached && !mayBeUnreachable(s) {
			why := "the statement before it does not come back"
			if _, ok := l.Statements[j-1].Body.(*basic.If); ok {
				why = "a true IF leaves before it, and a false one skips the rest of the line"
			}
			c.report(Warning, "unreachable", span{l, s.Offset(), len(l.Text)}, "this never runs: %s", why)
			return
		}
	}
}

// narrowIfs finds the statements that seem meant to depend on a one-statement
// IF. Programs that were written for these dialects follow IF with other
// statements all the time, so in those there is a finding only if the next
// line becomes unreachable. It returns the indexes of such lines.
func (c *checker) narrowIfs(f *flow) map[int]bool {
	cutOff := map[int]bool{}
	if !c.Dialect.NarrowIf {
		return nil
	}
	deliberate := slices.ContainsFunc(c.Lines, reliesOnNarrowIf)
	for i, l := range c.Lines {
		statements := beforeFault(l)
		j := len(statements) - 1
		for j >= 0 && !isIf(statements[j]) {
			j--
		}
		if j < 0 || j == len(statements)-1 || neverFallsThrough(statements[j].Innermost()) || isRemark(statements[j+1]) {
			continue
		}
		const message = "IF governs only one statement, so this runs even when the condition is false"
		at := span{l, statements[j+1].Offset(), len(l.Text)}
		next := i + 1
		for next < len(c.Lines) && !needsReaching(c.Lines[next]) && !f.statement(next, 0).reached {
			next++
		}
		if next < len(c.Lines) && f.statement(i, j).reached && !f.statement(next, 0).reached {
			cutOff[next] = true
			c.report(Warning, "narrow-if", at, message+", and nothing leads to line %d", c.Lines[next].Number)
		} else if !deliberate {
			c.report(Warning, "narrow-if", at, message)
		}
	}
	return cutOff
}

// reliesOnNarrowIf reports whether a line would make no sense if IF governed all the rest of it.
func reliesOnNarrowIf(l *basic.Line) bool {
	statements := beforeFault(l)
	for j := 1; j < len(statements); j++ {
		before, s := statements[j-1], statements[j]
		_, isNext := s.Body.(*basic.Next)
		if isIf(before) && !isRemark(s) && (neverFallsThrough(before.Innermost()) || isNext || isIf(s)) {
			return true
		}
	}
	return false
}

func isIf(s *basic.Statement) bool {
	_, ok := s.Body.(*basic.If)
	return ok
}

// isRemark reports whether a statement is REM, or nothing at all.
func isRemark(s *basic.Statement) bool {
	_, ok := s.Body.(*basic.Remark)
	return ok || s.Body == nil
}
