package lint

import (
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/internal/spell"
)

// A loopSearch follows the flow from each FOR, to look for a NEXT that steps it.
type loopSearch struct {
	*flow
	statements []basic.Stmt // by node
	unknown    []bool       // by node: another finding is about it, so it may have been meant to do anything
	guarded    []bool       // by node: it comes after an IF in its line
	stepped    map[basic.Name]bool
	anyStepped bool // there is a NEXT that may be for any loop: a bare one, or a mistyped one
	stepsLeft  int  // keeps the time in proportion to the program
}

// A visit is a node, and how many loops have been opened on the way there and not closed.
type visit struct{ node, depth int }

const deepestLoop = 8

// unclosedLoops finds each FOR from which no NEXT of its own can be reached.
func (c *checker) unclosedLoops(f *flow) {
	s := loopSearch{flow: f, stepped: map[basic.Name]bool{}, stepsLeft: 100_000 + 4*len(f.nodes)}
	s.statements = make([]basic.Stmt, len(f.nodes))
	s.unknown = make([]bool, len(f.nodes))
	s.guarded = make([]bool, len(f.nodes))
	for i, l := range c.Lines {
		sound := beforeFault(l)
		if c.unsure[l] || l.Fault != nil {
			s.anyStepped = s.anyStepped || mayHoldNext(l)
		}
		for at := f.first[i]; at < f.first[i+1]; at++ {
			j := at - f.first[i]
			s.unknown[at] = c.unsure[l] || l.Fault != nil && j >= len(sound)
			if j < len(sound) {
				s.statements[at] = sound[j].Innermost()
				s.guarded[at] = isIf(sound[j]) || j > 0 && s.guarded[at-1]
			}
			if next, ok := s.statements[at].(*basic.Next); ok {
				s.anyStepped = s.anyStepped || len(next.Places) == 0
				for _, p := range next.Places {
					s.stepped[s.counter(p)] = true
				}
			}
		}
	}
	for i, l := range c.Lines {
		for at := f.first[i]; at < f.first[i+1]; at++ {
			loop, ok := s.statements[at].(*basic.For)
			if !ok || !f.nodes[at].reached || runsOnce(loop) {
				continue
			}
			closed := s.mayClose(at, s.counter(loop.Place))
			if !closed {
				c.report(Warning, "for-without-next", spanOf(l, loop), "FOR %s has no NEXT, so it never repeats", nameOf(loop.Place))
			}
		}
	}
}

// runsOnce reports whether a loop's bounds are the same number, so that it has no need of NEXT.
func runsOnce(loop *basic.For) bool {
	from, to := literal(loop.From), literal(loop.To)
	return from != nil && to != nil && from.Digits == to.Digits
}

// mayHoldNext reports whether a line has NEXT in it, or a word that is nearly that.
func mayHoldNext(l *basic.Line) bool {
	text := strings.ToUpper(l.Text)
	return strings.Contains(strings.ReplaceAll(text, " ", ""), "NEXT") || slices.ContainsFunc(strings.FieldsFunc(text, outsideName), func(word string) bool {
		word = strings.TrimLeft(word, "0123456789")
		return len(word) > 2 && spell.OneTypoApart(word[:min(len(word), len("NEXT"))], "NEXT")
	})
}

func (s *loopSearch) counter(p basic.Place) basic.Name { return s.Dialect.Identity(nameOf(p)) }

// mayClose reports whether some path from a FOR may come to its NEXT.
func (s *loopSearch) mayClose(start int, counter basic.Name) bool {
	if !s.stepped[counter] && !s.anyStepped {
		return false
	}
	seen := map[visit]bool{}
	for work := []visit{{start + 1, 0}}; len(work) > 0; {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if seen[v] {
			continue
		}
		seen[v] = true
		s.stepsLeft -= 1 + len(s.nodes[v.node].edges)
		if s.stepsLeft < 0 || s.unknown[v.node] || v.depth > deepestLoop {
			return true
		}
		switch statement := s.statements[v.node].(type) {
		case *basic.For:
			// A later NEXT belongs to a new FOR on the same counter, unless IFs choose between the two.
			if s.counter(statement.Place) != counter {
				v.depth++
			} else if !s.guarded[v.node] {
				continue
			}
		case *basic.Next:
			if len(statement.Places) == 0 && v.depth == 0 {
				return true
			}
			for _, p := range statement.Places {
				if s.counter(p) == counter {
					return true
				}
			}
			v.depth = max(0, v.depth-max(1, len(statement.Places)))
		case *basic.Action:
			if statement.Word == "RETURN" && s.Dialect.SeparateLoopStack && s.stepped[counter] || statement.Word == "POP" {
				return true // the flow does not say where these lead
			}
		}
		for _, e := range s.nodes[v.node].edges {
			work = append(work, visit{e.to, v.depth})
		}
	}
	return false
}
