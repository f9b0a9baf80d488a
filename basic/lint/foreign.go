package lint

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

//go:embed foreign.txt
var foreignTable string

// A foreignWord is a statement or a function that the dialect lacks.
type foreignWord struct {
	statement bool   // it counts only at the start of a statement
	function  bool   // it counts only before a bracket
	later     bool   // none of the dialects has it
	form      string // what is foreign about the way it is used, if the word itself is not
	advice    string
}

// foreignWords reads the table for a dialect, given its own keywords and those of all the dialects.
func foreignWords(d *basic.Dialect, own, known []string) map[string]foreignWord {
	table := map[string]foreignWord{}
	for row := range strings.Lines(foreignTable) {
		if row[0] == '#' {
			continue
		}
		fields := strings.Split(strings.TrimSpace(row), " | ")
		if fields[1] != "all" && !slices.Contains(strings.Fields(fields[1]), d.Name) {
			continue
		}
		for marked := range strings.FieldsSeq(fields[0]) {
			word := strings.Trim(marked, "^(")
			if _, seen := table[word]; !seen && !slices.Contains(own, word) {
				table[word] = foreignWord{statement: marked[0] == '^', function: strings.HasSuffix(marked, "("), later: !slices.Contains(known, word), advice: fields[2]}
			}
		}
	}
	return table
}

// A foreignUse is a foreign word in a line.
type foreignUse struct {
	span
	foreignWord
}

func (f foreignUse) String() string {
	if f.later {
		return fmt.Sprintf("%s%s belongs to later BASICs; %s", f.upper(), f.form, f.advice)
	}
	return fmt.Sprintf("%s belongs to other BASICs; %s", f.upper(), f.advice)
}

// foreignIn returns the foreign words in part of a line.
func (c *checker) foreignIn(part span) []foreignUse {
	var found []foreignUse
	for word := range words(part) {
		// Numbers may touch it, as in THEN10ELSE20.
		if i := strings.Index(word.upper(), "ELSE"); i > 0 && isDigit(word.String()[i-1]) {
			word = span{word.line, word.start + i, word.start + i + len("ELSE")}
		}
		word.end = word.start + len(strings.TrimRight(word.String(), "0123456789"))
		f, ok := c.vocabulary().foreign[word.upper()]
		if !ok || strings.HasPrefix(word.following(), "=") && word.upper() != "INKEY$" {
			continue
		}
		if (!f.function || strings.HasPrefix(word.following(), "(")) && (!f.statement || startsStatement(word)) {
			found = append(found, foreignUse{word, f})
		}
	}
	return found
}

func startsStatement(word span) bool {
	before := strings.TrimRight(word.line.Text[word.line.Start:word.start], " ")
	return before == "" || strings.HasSuffix(before, ":") || strings.HasSuffix(before, ";") ||
		strings.EqualFold(before[max(0, len(before)-len("THEN")):], "THEN")
}

// foreignFault finds the word of another BASIC that has caused a line's fault.
func (c *checker) foreignFault(l *basic.Line) (foreignUse, bool) {
	statement := faultyStatement(l)
	for _, f := range c.foreignIn(statement) {
		if !c.assigns(f.upper()) {
			return f, true
		}
	}
	return c.foreignForm(l)
}

// foreignForm finds a fault that comes of using a sign, or one of the dialect's own words, as later BASICs do.
func (c *checker) foreignForm(l *basic.Line) (foreignUse, bool) {
	fault := min(l.Fault.Offset, len(l.Text))
	rest := l.Text[fault:]
	before := span{l, fault, fault}
	for _, t := range l.Tokens {
		if t.Start < fault && t.End <= fault {
			before = span{l, t.Start, t.End}
		}
	}
	use := foreignUse{before, foreignWord{later: true}}
	switch word := before.upper(); {
	case strings.HasPrefix(rest, "'") && !startsToken(l, fault, basic.StringToken):
		use.span = span{l, fault, fault + 1}
		use.advice = `write REM for a remark, and " around a string`
	case word == "PRINT" && strings.HasPrefix(rest, "@"):
		use.end = fault + 1
		use.advice = c.vocabulary().foreign["LOCATE"].advice
	case word == "RESTORE" && rest != "" && isDigit(rest[0]):
		use.end = len(l.Text) - len(strings.TrimLeft(rest, "0123456789"))
		use.advice = "write RESTORE alone, and READ past the items before that line"
	case word == "RND" && !strings.HasPrefix(rest, "(") && c.Dialect.Family == basic.MicrosoftFamily:
		use.form = " with no argument"
		use.advice = "write RND(1)"
	}
	return use, use.advice != ""
}

func startsToken(l *basic.Line, offset int, kind basic.Kind) bool {
	return slices.ContainsFunc(l.Tokens, func(t basic.Token) bool { return t.Start == offset && t.Kind == kind })
}

// assigns reports whether the program sets a variable with just that name, or gives it a DIM.
func (c *checker) assigns(name string) bool {
	if c.ownNames == nil {
		c.ownNames = map[basic.Name]bool{}
		for _, u := range c.uses {
			if u.role != reads {
				c.ownNames[u.name] = true
			}
		}
	}
	return c.ownNames[basic.Name(name)]
}

// explainForeign rewords the findings that come of taking a foreign word for a variable, as INKEY$ is.
// Of several about one word, it keeps the gravest.
func (c *checker) explainForeign() {
	inLine := map[*basic.Line][]foreignUse{}
	first := map[span]int{} // the index of the finding that explains each word
	var kept []Finding
	for _, f := range c.findings {
		if !slices.Contains([]string{"never-set", "hidden-keyword", "type-mismatch", "collision", "ignored", "subscript"}, f.Code) {
			kept = append(kept, f)
			continue
		}
		if _, seen := inLine[f.Line]; !seen {
			inLine[f.Line] = c.foreignIn(span{f.Line, f.Line.Start, len(f.Line.Text)})
		}
		i := slices.IndexFunc(inLine[f.Line], func(w foreignUse) bool { return c.explains(w, f) })
		if i < 0 {
			kept = append(kept, f)
			continue
		}
		word := inLine[f.Line][i]
		f.Start, f.End, f.Message, f.AnyDialect = word.start, word.end, word.String(), word.later
		if j, seen := first[word.span]; !seen {
			first[word.span] = len(kept)
			kept = append(kept, f)
		} else if f.Severity < kept[j].Severity {
			kept[j] = f
		}
	}
	c.findings = kept
}

// explains reports whether a finding is about a foreign word, or about an argument that it was given.
func (c *checker) explains(word foreignUse, f Finding) bool {
	argument := word.function && f.Code == "type-mismatch" && f.Start > word.end && !strings.Contains(f.Line.Text[word.end:f.Start], ")")
	return (argument || word.overlaps(span{f.Line, f.Start, f.End})) && !c.assigns(word.upper())
}
