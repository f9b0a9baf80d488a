package lint

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/internal/spell"
)

// likeliest are the letters that are most often typed for digits.
const likeliest = "OIl"

// A slip is text with a look-alike character in it, such as O for 0, and what it may stand for. The two are equally long.
type slip struct {
	span
	meant string
}

// String asks whether the slip is one, and names the characters, since the two words look the same.
func (s slip) String() string {
	return fmt.Sprintf("is %s meant for %s%s?", s.span, s.meant, s.swaps())
}

// swaps names the characters that differ, as in " (O for 0)".
func (s slip) swaps() string {
	var swaps []string
	for i, typed := range []byte(s.span.String()) {
		if i >= len(s.meant) || strings.EqualFold(string(typed), s.meant[i:i+1]) {
			continue
		}
		if swap := fmt.Sprintf("%c for %c", typed, s.meant[i]); !slices.Contains(swaps, swap) {
			swaps = append(swaps, swap)
		}
	}
	return " (" + strings.Join(swaps, ", ") + ")"
}

func questions(slips []slip) string {
	var all []string
	for _, s := range slips {
		all = append(all, strings.TrimSuffix(s.String(), "?"))
	}
	return strings.Join(all, ", and ") + "?"
}

// mended is a line's text with slips put right.
func mended(l *basic.Line, slips ...slip) string {
	text := []byte(l.Text)
	for _, s := range slips {
		copy(text[s.start:], s.meant)
	}
	return string(text)
}

// numberSlip reads a word as a number, if it has letters and all of them look like digits.
func numberSlip(word span) (slip, bool) {
	digits := spell.AsNumber(word.String())
	return slip{word, digits}, digits != "" && digits != word.String()
}

// seemsNumeric reports whether a word has more than its shape to suggest a number: a digit, a small l, or nothing but O.
func seemsNumeric(word span) bool {
	return strings.ContainsAny(word.String(), "0123456789l") || strings.Trim(word.upper(), "O") == ""
}

// lineNumberSlip finds a letter in the number with which a line starts, as in 3O PRINT.
func (c *checker) lineNumberSlip(l *basic.Line) (slip, bool) {
	const longest = 5 // digits in a line number
	word := span{l, len(l.Text) - len(strings.TrimLeft(l.Text, " ")), l.Start}
	for word.end < min(len(l.Text), word.start+longest) && spell.AsNumber(l.Text[word.end:word.end+1]) != "" && l.Text[word.end] != '.' {
		word.end++
	}
	for ; word.end > l.Start; word.end-- {
		s, ok := numberSlip(word)
		apart := strings.HasPrefix(l.Text[word.end:], " ")
		if !ok || !apart && l.Fault == nil {
			continue
		}
		// A word that stands apart is a slip even if the line has another.
		beforeWord := apart && l.Fault != nil && word.following() != "" && inWord(word.following()[0])
		if beforeWord && strings.Trim(word.String(), "0123456789"+likeliest) == "" || c.parses(mended(l, s)) {
			return s, true
		}
	}
	return slip{}, false
}

// maxSuspects bounds the slips whose combinations are tried in one statement.
const maxSuspects = 6

// faultSlips returns the fewest slips that explain a line's fault, or nil.
func (c *checker) faultSlips(l *basic.Line) []slip {
	if c.reparsed > maxReparsed {
		return nil
	}
	statement := faultyStatement(l)
	suspects := c.suspects(statement)
	suspects = suspects[:min(len(suspects), maxSuspects)]
	for size := 1; size <= len(suspects); size++ {
		for set := range uint(1) << len(suspects) {
			if bits.OnesCount(set) != size {
				continue
			}
			if slips := choose(suspects, set); slips != nil && c.mends(statement, slips) {
				return slips
			}
		}
	}
	return nil
}

// choose returns the slips whose bits are in a set, in the order of the text, or nil if two overlap.
func choose(all []slip, set uint) []slip {
	var chosen []slip
	for i, s := range all {
		if set>>i&1 == 0 {
			continue
		}
		if slices.ContainsFunc(chosen, func(other slip) bool { return s.overlaps(other.span) }) {
			return nil
		}
		chosen = append(chosen, s)
	}
	slices.SortFunc(chosen, func(a, b slip) int { return a.start - b.start })
	return chosen
}

// mends reports whether putting slips right leaves a statement with no fault, and no text that GOTO would ignore.
func (c *checker) mends(statement span, slips []slip) bool {
	l := c.reparse(mended(statement.line, slips...)[:statement.end])
	return l != nil && l.Fault == nil && !slices.ContainsFunc(l.Statements, func(s *basic.Statement) bool {
		b, ok := s.Innermost().(*basic.Branch)
		return ok && b.Ignored != "" && targetSlip(span{l, b.Line.Offset(), spanOf(l, b).end}) != ""
	})
}

// suspects returns what may be slips in a faulty statement, the likeliest first.
func (c *checker) suspects(statement span) []slip {
	var keywords, others []slip
	for word := range words(statement) {
		start := word.start // of the text between keywords
		for at := word.start; at < word.end; {
			keyword := c.keywordAt(span{word.line, at, word.end})
			if keyword.meant == "" {
				at++
				continue
			}
			if keyword.upper() != keyword.meant {
				keywords = append(keywords, keyword)
			}
			others = append(others, operandSlips(span{word.line, start, at}, statement)...)
			at = keyword.end
			start = at
		}
		others = append(others, operandSlips(span{word.line, start, word.end}, statement)...)
		if s, ok := numberSlip(word); ok && start != word.start {
			others = append(others, s) // 1O0 may have been cut at what looks like a keyword
		}
	}
	return append(keywords, others...)
}

// keywordAt returns the longest keyword that some text starts with, or seems to.
func (c *checker) keywordAt(text span) slip {
	for _, stem := range c.vocabulary().stems {
		start := span{text.line, text.start, min(text.end, text.start+len(stem))}
		if spell.LooksLike(start.String(), stem) {
			return slip{start, stem}
		}
	}
	return slip{}
}

// operandSlips returns the numbers and names that a word of a faulty statement may stand for.
func operandSlips(word, statement span) []slip {
	if word.start == word.end {
		return nil
	}
	var slips []slip
	text := word.upper()
	fault := word.line.Fault.Offset
	atFault := word.start <= fault && fault <= word.end
	if s, ok := numberSlip(word); ok && (seemsNumeric(word) || atFault && len(text) > 1) {
		slips = append(slips, s)
	}
	if name, ok := strings.CutSuffix(text, "S"); ok && name != "" && strings.ContainsAny(statement.String(), `"$`) {
		slips = append(slips, slip{word, name + "$"})
	}
	if !atFault {
		return slips
	}
	if first := spell.Shape(text[:1]); first != text[:1] && (len(text) == 1 || strings.Trim(text, "0123456789") != "") {
		slips = append(slips, slip{word, first + text[1:]}) // FOR 1=1 TO 9
	}
	if digit := spell.AsNumber(word.String()[1:]); len(digit) == 1 && digit != text[1:] {
		slips = append(slips, slip{word, text[:1] + digit}) // where a name is a letter and a digit
	}
	return slips
}

// dollarSlips returns the names in a statement whose last S should be $, if that mends its types.
func (c *checker) dollarSlips(l *basic.Line, index int) []slip {
	var slips []slip
	statement := spanOf(l, l.Statements[index])
	for _, t := range l.Tokens {
		name := span{l, t.Start, t.End}
		if t.Kind == basic.NameToken && len(t.Text) > 1 && name.overlaps(statement) && strings.HasSuffix(t.Text, "S") {
			slips = append(slips, slip{name, name.upper()[:t.End-t.Start-1] + "$"})
		}
	}
	if slips == nil {
		return nil
	}
	again := c.reparse(mended(l, slips...))
	if again == nil || index >= len(beforeFault(again)) || mistyped(again.Statements[index]) != nil {
		return nil
	}
	return slips
}

// nameSlip finds the keyword or the number that a variable's name may stand for.
func (c *checker) nameSlip(u use) (slip, bool) {
	name := u.span()
	word := name
	if i := u.token(); i > 0 { // PRINT 1O is a number and a name
		if before := u.line.Tokens[i-1]; before.End == name.start && (before.Kind == basic.NumberToken || before.Kind == basic.LineNumberToken) {
			word.start = before.Start
		}
	}
	if s, ok := c.keywordSlip(word); ok {
		return s, true
	}
	s, ok := numberSlip(word)
	return s, ok && !u.array && seemsNumeric(word) && !strings.ContainsAny(word.upper()[:1], "GZ") // those start too many names
}

// keywordSlip finds the keyword that a word looks like. Two letters are too few: T0 is a common name.
func (c *checker) keywordSlip(word span) (slip, bool) {
	if word.end-word.start < 3 {
		return slip{}, false
	}
	s := c.keywordAt(word)
	return s, s.span == word && s.meant != word.upper()
}

// targetSlip asks about a line number with a letter in it, or is "". The text starts at the number.
func targetSlip(text span) string {
	for word := range words(text) {
		if s, ok := numberSlip(word); ok && word.following() == strings.TrimLeft(text.line.Text[text.end:], " ") {
			return "; " + s.String()
		}
		break
	}
	return ""
}

// legalSlips finds the look-alikes that make no error, and read a variable that is set: PRINT 1O, or X=l2 where L2 is always in capitals.
func (c *checker) legalSlips(uses []use, set map[string]bool) {
	setInSmall := map[basic.Name]bool{}
	for _, u := range uses {
		if u.role == sets && strings.Contains(u.written(), "l") {
			setInSmall[u.name] = true
		}
	}
	for _, u := range uses {
		afterDigit := u.offset > u.line.Start && isDigit(u.line.Text[u.offset-1])
		small := u.line.Text[u.offset] == 'l' && !setInSmall[u.name]
		if u.role != reads || !afterDigit && !small || !set[u.identity(c.Dialect)] {
			continue
		}
		if s, ok := c.nameSlip(u); ok && (small || s.start < u.offset && strings.Trim(string(u.name), "OI0123456789") == "") {
			c.report(Warning, "look-alike", s.span, "this reads the variable %s; %s", u.label(), s)
		}
	}
}

// shape is the same for uses of variables whose names look alike.
func (u use) shape() string { return spell.Shape(u.labelled(basic.Name(u.written()))) }

// neverRead finds the variables that are set to no purpose, and look like a keyword or like a variable that is in use.
func (c *checker) neverRead(uses []use, set map[string]bool, exempt map[basic.Name]bool) {
	needed := map[string]bool{}
	shapes := map[string]string{} // of the variables that are both set and read
	for _, u := range uses {
		identity := u.identity(c.Dialect)
		if u.role == sets || u.role == declares || needed[identity] {
			continue
		}
		needed[identity] = true
		if set[identity] {
			shapes[spell.Shape(u.label())] = u.label()
		}
	}
	for _, u := range uses {
		identity := u.identity(c.Dialect)
		if u.role != sets || needed[identity] || u.isFunction() || exempt[c.Dialect.Identity(u.name)] {
			continue
		}
		needed[identity] = true // once is enough
		if other := shapes[u.shape()]; other != "" && u.mayStandFor(other) {
			c.report(Warning, "never-read", u.span(), "%s is set but never read, and looks like %s", u.label(), other)
		} else if s, ok := c.keywordSlip(u.span()); ok {
			c.report(Warning, "never-read", u.span(), "%s is set but never read; %s", u.label(), s)
		}
	}
}

// mayStandFor reports whether a variable that is set may be a slip for another of the same shape.
func (u use) mayStandFor(other string) bool {
	rest := u.span().following()
	if u.name.IsText() == strings.Contains(other, "$") {
		return !strings.HasPrefix(strings.TrimLeft(rest, "= "), "3.14") // PI is no slip for P1
	}
	// An assignment to the wrong type would be an error of its own, so only INPUT AS and the like remain.
	return strings.HasSuffix(string(u.name), "S") && !u.array && !strings.HasPrefix(rest, "=")
}

// dataSlips finds an item with O, I or l among its digits, in a DATA whose other items are all numbers.
func (c *checker) dataSlips(l *basic.Line) {
	for i, t := range l.Tokens {
		if t.Kind != basic.RawToken || i == 0 || l.Tokens[i-1].Text != "DATA" {
			continue
		}
		items := span{l, t.Start, t.End}
		if strings.Trim(items.String(), "0123456789.,- "+likeliest) != "" || !strings.ContainsAny(items.String(), "0123456789") {
			continue
		}
		for word := range words(items) {
			if s, ok := numberSlip(word); ok && seemsNumeric(word) {
				c.report(Warning, "look-alike", word, "READ cannot take this for a number; %s", s)
				break
			}
		}
	}
}
