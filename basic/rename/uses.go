package rename

import (
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A Use is a place where a variable's name is written.
type Use struct {
	Line       *basic.Line
	Start, End int    // of the name in the line's text, with any $ or % but without FN or brackets
	Variable   string // the same for all uses of one variable: "SC" for SCALE in Applesoft, "A$", "A()" or "FN A"
}

// Uses returns every use of a variable, an array or a function, in the order of the program's text.
// The parameter of a DEF counts as the variable of that name, which it hides from any function that is called meanwhile.
func Uses(p *basic.Program) []Use {
	var uses []Use
	for _, l := range p.Lines {
		uses = append(uses, usesIn(p.Dialect, l)...)
	}
	return uses
}

// usesIn reads tokens and not the tree, which stops at a syntax error.
func usesIn(d *basic.Dialect, l *basic.Line) []Use {
	var uses []Use
	for i, t := range l.Tokens {
		if !isName(t) {
			continue
		}
		v := variable{
			name:     basic.Name(t.Text),
			array:    isOneOf(l, i+1, "(") && t.Kind == basic.NameToken || isOneOf(l, i-1, "STORE", "RECALL"),
			function: isOneOf(l, i-1, "FN"),
		}
		uses = append(uses, Use{l, t.Start, t.End, v.identity(d)})
	}
	return uses
}

func isName(t basic.Token) bool { return t.Kind == basic.NameToken || t.Kind == basic.LetterToken }

// isOneOf reports whether a line has a token at an index, and it is one of some keywords or signs.
func isOneOf(l *basic.Line, index int, words ...string) bool {
	if index < 0 || index >= len(l.Tokens) {
		return false
	}
	t := l.Tokens[index]
	return (t.Kind == basic.KeywordToken || t.Kind == basic.SymbolToken) && slices.Contains(words, t.Text)
}

// A variable is a name, and what the text around it makes of it.
type variable struct {
	name            basic.Name
	array, function bool
}

// parseVariable reads a name as a person or [Use] gives it.
func parseVariable(d *basic.Dialect, text string) variable {
	var v variable
	text = strings.ToUpper(strings.TrimSpace(text))
	if d.Family == basic.MicrosoftFamily {
		text, v.function = strings.CutPrefix(text, "FN")
	}
	text, v.array = strings.CutSuffix(strings.Replace(text, "()", "(", 1), "(")
	v.name = basic.Name(strings.TrimSpace(text))
	return v
}

// identity is what [Use] calls the variable.
func (v variable) identity(d *basic.Dialect) string {
	name := string(d.Identity(v.name))
	switch {
	case v.function:
		return "FN " + name
	case v.array && !d.ScalarsInArrays:
		return name + "()"
	}
	return name
}

// mayHide reports whether a line may use a variable where the use cannot be changed with certainty:
// near a syntax error, or in what & hands to machine code.
func mayHide(d *basic.Dialect, l *basic.Line, v variable) bool {
	isUse := func(u Use) bool { return u.Variable == v.identity(d) }
	if l.Fault != nil && slices.ContainsFunc(usesIn(d, l), isUse) {
		return true
	}
	for i, t := range l.Tokens {
		text := l.Text[t.Start:t.End]
		switch {
		case t.Kind == basic.JunkToken && strings.Contains(outsideStrings(text), string(v.name)):
			return true
		case t.Kind == basic.RawToken && isOneOf(l, i-1, "&") && slices.ContainsFunc(usesIn(d, d.Parse("1 PRINT "+text)), isUse):
			return true
		}
	}
	return false
}

// outsideStrings is text in upper case, without its spaces or what it has in quotes.
func outsideStrings(text string) string {
	parts := strings.Split(text, `"`)
	for i := 1; i < len(parts); i += 2 {
		parts[i] = ""
	}
	return strings.ToUpper(strings.ReplaceAll(strings.Join(parts, `"`), " ", ""))
}
