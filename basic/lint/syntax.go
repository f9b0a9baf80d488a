package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/internal/spell"
)

// syntax reports a line's fault, with its cause if that can be told.
func (c *checker) syntax(l *basic.Line) {
	if s, ok := c.lineNumberSlip(l); ok {
		c.misnumbered[l] = true
		if l.Fault == nil {
			c.report(Warning, "look-alike", s.span, "the line's number ends at %d; %s", l.Number, s)
		} else {
			c.reportCause("syntax", s.span, "syntax error: the line's number ends at %d; %s", l.Number, s)
		}
		return
	}
	if l.Fault == nil {
		return
	}
	if at, why, anyDialect := c.typingSlip(l); anyDialect {
		c.reportCause("syntax", at, "syntax error: %s", why)
		return
	} else if why != "" {
		c.report(Error, "syntax", at, "syntax error: %s", why)
		return
	}
	offset := min(l.Fault.Offset, len(l.Text))
	at := span{l, offset, offset}
	reason := l.Fault.Reason
	for _, t := range l.Tokens {
		if t.Start == offset {
			at.end = t.End
		}
	}
	if l.Fault.Kind == basic.BadSyntax {
		if jump, ok := c.jumpWithoutThen(l); ok {
			at, reason = jump, fmt.Sprintf("IF needs a THEN before %s", jump)
		} else if word, why := c.hiddenKeyword(l); why != "" {
			at, reason = word, why
		} else if word, keyword := c.misspelling(l); keyword != "" {
			at, reason = word, fmt.Sprintf("%s is not a statement; is it %s?", word, keyword)
		} else {
			reason = excerpt(reason) + unpaired(l)
		}
	}
	c.report(Error, "syntax", at, "syntax error: %s", reason)
}

// typingSlip explains a fault that comes of copying a listing: from print, or from another BASIC.
func (c *checker) typingSlip(l *basic.Line) (at span, why string, anyDialect bool) {
	if l.Fault.Kind != basic.BadSyntax {
		return span{}, "", false
	}
	if text, ok := c.swallowed(l); ok {
		return text, fmt.Sprintf(`a " seems to be missing, so %s is taken as text`, excerpt(text.String())), true
	}
	if word, ok := c.foreignFault(l); ok {
		return word.span, word.String(), word.later
	}
	if slips := c.faultSlips(l); slips != nil {
		if first := slips[0]; first.start == faultyStatementStart(l) && slices.Contains(c.vocabulary().stems, first.meant) {
			why = fmt.Sprintf("%s is not a statement; is it %s?%s", first.span, first.meant, first.swaps())
			if len(slips) > 1 {
				why += "; and " + questions(slips[1:])
			}
			return first.span, why, true
		}
		return slips[0].span, questions(slips), true
	}
	if element, ok := c.secondSubscript(l); ok {
		return element, fmt.Sprintf("%s has the wrong number of subscripts: an array takes only one", excerpt(element.String())), false
	}
	return span{}, "", false
}

// excerpt keeps a message that quotes the program to a readable length.
func excerpt(text string) string {
	const longest = 64
	if len(text) > longest {
		return text[:longest-len("...")] + "..."
	}
	return text
}

// fixedBy reports whether a line reads on past its fault when part of it is
// replaced. Trying a repair is surer than any rule for what caused the fault.
func (c *checker) fixedBy(at span, replacement string) bool {
	l := at.line
	fault := c.Dialect.Parse(l.Text[:at.start] + replacement + l.Text[at.end:]).Fault
	return fault == nil || fault.Offset-len(replacement)+len(at.String()) > max(l.Fault.Offset, at.end)+1
}

// plainName is a variable in every dialect, to put in place of a name that is under suspicion.
const plainName = "Q"

// jumpWithoutThen finds the GOTO of IF A GOTO 20, which the Woz BASICs refuse. Integer BASIC's fault is at the TO in it.
func (c *checker) jumpWithoutThen(l *basic.Line) (span, bool) {
	for word := range words(faultyStatement(l)) {
		isJump := word.upper() == "GOTO" || word.upper() == "GOSUB"
		if isJump && c.Dialect.Family == basic.WozFamily && word.start <= l.Fault.Offset && c.fixedBy(word, "THEN "+word.String()) {
			return word, true
		}
	}
	return span{}, false
}

// hiddenKeyword looks back from a fault for a keyword that was not meant as one.
func (c *checker) hiddenKeyword(l *basic.Line) (at span, why string) {
	start := faultyStatementStart(l)
	tries := 3 // each parses the line again
	for _, t := range slices.Backward(l.Tokens) {
		if t.Start > l.Fault.Offset || !isKeyword(t) {
			continue
		}
		if t.Start < start || tries == 0 {
			break
		}
		keyword := span{l, t.Start, t.End}
		word := wordAround(l, t)
		if gap := strings.IndexByte(keyword.String(), ' '); gap > 0 && c.fixedBy(span{l, word.start, t.Start + gap}, plainName) {
			reading := l.Text[word.start:t.Start] + " " + t.Text + " " + l.Text[t.End:word.end]
			return word, fmt.Sprintf("%s is read as %s, since spaces do not count", word, strings.TrimSpace(reading))
		}
		if word == keyword {
			continue
		}
		tries--
		if name := withoutStatement(word, t); c.fixedBy(name, plainName) {
			return name, fmt.Sprintf("%s contains the keyword %s", name, t.Text)
		}
	}
	return span{}, ""
}

func isKeyword(t basic.Token) bool {
	return (t.Kind == basic.KeywordToken || t.Kind == basic.FunctionToken) && t.End > t.Start && isLetter(t.Text[0])
}

// wordAround is the run of letters and digits that a reader would take a token to be part of.
func wordAround(l *basic.Line, t basic.Token) span {
	word := span{l, t.Start, t.End}
	for i := t.Start - 1; i >= l.Start && (isLetter(l.Text[i]) || isDigit(l.Text[i])); i-- {
		if isLetter(l.Text[i]) {
			word.start = i
		}
	}
	for isLetter(l.Text[t.End-1]) && word.end < len(l.Text) && (isLetter(l.Text[word.end]) || isDigit(l.Text[word.end])) {
		word.end++
	}
	return word
}

// withoutStatement leaves out the IF of IFTOTAL, unless that is the keyword in question.
func withoutStatement(word span, hidden basic.Token) span {
	for _, t := range word.line.Tokens {
		if t.Start == word.start && t.End <= hidden.Start && isKeyword(t) {
			word.start = t.End
			break
		}
	}
	return word
}

// misspelling finds the keyword that the faulty statement's first word is one typo away from.
func (c *checker) misspelling(l *basic.Line) (at span, keyword string) {
	n := len(beforeFault(l))
	if n == len(l.Statements) || l.Statements[n].Body == nil {
		return span{}, ""
	}
	start := l.Statements[n].Innermost().Offset()
	end := start
	for end < len(l.Text) && (isLetter(l.Text[end]) || isDigit(l.Text[end])) {
		end++
	}
	if end-start < 3 {
		return span{}, ""
	}
	for _, keyword := range c.vocabulary().keywords {
		// With no space after it, the word may end sooner, as in G0SUB500.
		for _, word := range []span{{l, start, end}, {l, start, min(end, start+max(4, len(keyword)))}} {
			if spell.OneTypoApart(strings.ToUpper(word.String()), keyword) && c.fixedBy(word, keyword) {
				return word, keyword
			}
		}
	}
	return span{}, ""
}

// unpaired says which quote or bracket the faulty statement lacks, if it lacks one.
func unpaired(l *basic.Line) string {
	depth := 0
	quoted := false
	for _, c := range []byte(l.Text[faultyStatementStart(l):]) {
		if c == '"' {
			quoted = !quoted
		}
		if quoted {
			continue
		}
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		}
	}
	switch {
	case quoted:
		return `; a " seems to be missing`
	case depth > 0:
		return "; a ) seems to be missing"
	case depth < 0:
		return "; a ( seems to be missing"
	}
	return ""
}

// hiddenAssignment finds an assignment that is no syntax error only because its name starts with REM or DATA.
func (c *checker) hiddenAssignment(l *basic.Line) {
	for i, t := range l.Tokens {
		if t.Kind != basic.RawToken || i == 0 || t.Text == "" || !isLetter(l.Text[t.Start]) && !isDigit(l.Text[t.Start]) {
			continue
		}
		keyword := l.Tokens[i-1]
		if keyword.Text != "REM" && keyword.Text != "DATA" || keyword.End != t.Start {
			continue
		}
		word := wordAround(l, keyword)
		rest := l.Text[word.end:t.End]
		if strings.HasPrefix(strings.TrimLeft(rest, "$% "), "=") && c.Dialect.Parse("1 "+plainName+rest).Fault == nil {
			c.report(Warning, "hidden-keyword", word, "%s starts with the keyword %s, so nothing is assigned", word, keyword.Text)
		}
	}
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'A' <= c && c <= 'Z' || 'a' <= c && c <= 'z' }
