package lint

import (
	"strings"

	"github.com/russet-basic/russet/basic"
)

// missingQuote finds statements that have become part of a string.
func (c *checker) missingQuote(l *basic.Line) {
	if l.Fault != nil {
		return
	}
	if at, ok := c.swallowed(l); ok {
		c.unsure[l] = true
		c.report(Warning, "missing-quote", at, `a " seems to be missing, so %s is taken as text and never runs`, excerpt(at.String()))
	}
}

// swallowed returns the statements that a line with an unclosed string would have, if a quote came before one of its separators.
// Programs often leave off the last quote on purpose, so that alone is no finding.
func (c *checker) swallowed(l *basic.Line) (span, bool) {
	if strings.Count(l.Text, `"`)%2 == 0 || l.Fault == nil && !endsInOpenString(l) {
		return span{}, false
	}
	quoted := false
	opened := 0 // where the string's text starts
	for at := l.Start; at < len(l.Text); at++ {
		if l.Text[at] == '"' {
			quoted = !quoted
			opened = at + 1
		}
		if !quoted || l.Text[at] != ':' && l.Text[at] != ';' {
			continue
		}
		again := c.reparse(l.Text[:at] + `"` + l.Text[at:])
		if again == nil {
			break
		}
		if again.Fault == nil && startsToken(again, at+len(`"`), basic.SeparatorToken) && c.isCode(again, at+len(`":`)) {
			if c.isCommand(l.Text[opened:at]) {
				break
			}
			rest := strings.TrimLeft(l.Text[at+1:], " ")
			return span{l, len(l.Text) - len(rest), len(l.Text)}, true
		}
	}
	return span{}, false
}

// isCommand reports whether a string's text is itself a statement with operands, as when a program writes a file for EXEC.
func (c *checker) isCommand(text string) bool {
	l := c.reparse("1 " + text)
	return l != nil && l.Fault == nil && len(l.Tokens) > 2 && isKeyword(l.Tokens[0]) && c.isCode(l, 0)
}

func endsInOpenString(l *basic.Line) bool {
	if len(l.Tokens) == 0 {
		return false
	}
	last := l.Tokens[len(l.Tokens)-1]
	return last.Kind == basic.StringToken && strings.Count(last.Text, `"`) == 1
}

// isCode reports whether a line goes on from an offset with statements that are more than prose which happens to parse:
// they do something, and their names are the program's own.
func (c *checker) isCode(l *basic.Line, from int) bool {
	acts := false
	for _, s := range l.Statements {
		if s.Offset() < from {
			continue
		}
		switch body := s.Innermost().(type) {
		case nil, *basic.Remark, *basic.Data, *basic.Ampersand, *basic.Command:
		case *basic.Branch:
			acts = acts || body.Ignored == ""
		default:
			acts = true
		}
	}
	for _, t := range l.Tokens {
		if t.Start >= from && t.Kind == basic.NameToken && len(strings.TrimRight(t.Text, "$%")) > 2 && !c.assigns(t.Text) {
			return false
		}
	}
	return acts
}
