package lint

import (
	"iter"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A mistyped line's tokens are not what its writer meant, so the hints look at its words as a reader would.

// words yields the runs of letters, digits and $ in part of a line, outside strings, remarks and DATA.
// The part must start outside a string.
func words(in span) iter.Seq[span] {
	return func(yield func(span) bool) {
		text := in.line.Text[:in.end]
		quoted := false
		for at := in.start; at < in.end; at++ {
			if text[at] == '"' {
				quoted = !quoted
			}
			if quoted || !inWord(text[at]) {
				continue
			}
			word := span{in.line, at, at}
			for word.end < in.end && inWord(text[word.end]) {
				word.end++
			}
			if !yield(word) || word.upper() == "REM" || word.upper() == "DATA" {
				return
			}
			at = word.end - 1
		}
	}
}

func inWord(c byte) bool { return isLetter(c) || isDigit(c) || c == '$' }

func (s span) upper() string { return strings.ToUpper(s.String()) }

// following is the rest of the line, from the first character that is not a space.
func (s span) following() string { return strings.TrimLeft(s.line.Text[s.end:], " ") }

func (s span) overlaps(other span) bool { return s.start < other.end && other.start < s.end }

// faultyStatement is the statement with a line's fault, up to the next colon outside a string.
func faultyStatement(l *basic.Line) span {
	s := span{l, faultyStatementStart(l), len(l.Text)}
	quoted := false
	for at := s.start; at < len(l.Text); at++ {
		if l.Text[at] == '"' {
			quoted = !quoted
		}
		if l.Text[at] == ':' && !quoted && at >= l.Fault.Offset {
			s.end = at
			break
		}
	}
	return s
}

// maxReparsed bounds the bytes that are parsed again to try out repairs. It is enough
// for some hundreds of mistyped lines; after those, errors come without such hints.
const maxReparsed = 200_000

// reparse parses a repaired line. It returns nil once too much has been tried.
func (c *checker) reparse(text string) *basic.Line {
	if c.reparsed > maxReparsed {
		return nil
	}
	c.reparsed += len(text)
	return c.Dialect.Parse(text)
}

// parses reports whether a repaired line is known to have no fault.
func (c *checker) parses(text string) bool {
	l := c.reparse(text)
	return l != nil && l.Fault == nil
}
