// Package rename gives a variable, an array or a function a new name.
//
// These BASICs ignore spaces and find keywords anywhere, so a name that is good in one
// line may spoil another. Every changed line is therefore parsed again, and must have
// the tokens that it had, but for the name. Strings, remarks and DATA are left alone.
package rename

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/russet-basic/russet/basic"
)

// Edits returns the changes that rename a variable, in the order of the program's text. The error says why there can be none.
//
// The variable is the Variable of a [Use], or any other spelling of it, such as "scale", "A$", "A(" or "FNA".
// The new name needs the same $ or %, and may leave out FN and brackets.
func Edits(p *basic.Program, variable, newName string) ([]basic.Edit, error) {
	d := p.Dialect
	from := parseVariable(d, variable)
	all := Uses(p)
	var uses []Use
	for _, u := range all {
		if u.Variable == from.identity(d) {
			uses = append(uses, u)
		}
	}
	if len(uses) == 0 {
		return nil, fmt.Errorf("the program has no variable %s", variable)
	}
	to, err := renamed(d, from, newName)
	if err != nil {
		return nil, err
	}
	for _, u := range all {
		if u.Variable == to.identity(d) && u.Variable != from.identity(d) {
			return nil, collision(d, to, u)
		}
	}
	for _, l := range p.Lines {
		if !mayHide(d, l, from) {
			continue
		}
		if l.Fault != nil {
			return nil, fmt.Errorf("line %d has a syntax error, which may hide a use of %s", l.Number, from.name)
		}
		return nil, fmt.Errorf("line %d hands %s to machine code, which may not take it for a variable", l.Number, from.name)
	}
	var edits []basic.Edit
	for _, u := range uses {
		edits = append(edits, basic.Edit{Line: u.Line, Start: u.Start, End: u.End, Text: inCaseOf(u, to.name)})
	}
	groups := basic.ByLine(edits)
	for _, l := range p.Lines {
		if groups[l] == nil {
			continue
		}
		if err := checkLine(d, l, groups[l], to.name); err != nil {
			return nil, err
		}
	}
	return edits, nil
}

// renamed returns a variable under a new name, if the dialect allows that name for it.
func renamed(d *basic.Dialect, from variable, newName string) (variable, error) {
	given := parseVariable(d, newName)
	to := variable{given.name, from.array, from.function}
	switch {
	case from.name == "@":
		return to, fmt.Errorf("%s has only one array, which is always called @", d.Name)
	case given.function && !from.function:
		return to, fmt.Errorf("%s contains the keyword FN", strings.ToUpper(newName))
	case given.array && !from.array && !from.function && !d.ScalarsInArrays:
		return to, fmt.Errorf("%s is not an array", from.name)
	}
	if err := checkName(d, to.name); err != nil {
		return to, err
	}
	if typeOf(to.name) != typeOf(from.name) {
		return to, fmt.Errorf("%s is a name for %s, and the variable is %s", to.name, typeOf(to.name), typeOf(from.name))
	}
	return to, nil
}

func typeOf(n basic.Name) string {
	switch {
	case n.IsText():
		return "a string"
	case n.IsWhole():
		return "an integer"
	}
	return "a number"
}

// checkName fails unless the dialect reads all of some text as one name.
func checkName(d *basic.Dialect, name basic.Name) error {
	const before = "1 LET "
	for _, t := range d.Parse(before + string(name) + "=0").Tokens {
		switch {
		case t.Start == len(before) && isName(t) && t.Text == string(name) && name != "@":
			return nil
		case t.Start >= len(before) && isKeyword(t):
			return fmt.Errorf("%s contains the keyword %s", name, t.Text)
		}
	}
	return fmt.Errorf("%q is not a name in %s", name, d.Name)
}

func isKeyword(t basic.Token) bool {
	return (t.Kind == basic.KeywordToken || t.Kind == basic.FunctionToken) && t.End > t.Start
}

func collision(d *basic.Dialect, to variable, other Use) error {
	spelling := strings.ToUpper(other.Line.Text[other.Start:other.End])
	if spelling == string(to.name) || d.Significant == 0 {
		return fmt.Errorf("%s is already used in line %d", to.name, other.Line.Number)
	}
	return fmt.Errorf("%s would be the same as %s in line %d, since only %d characters of a name count", to.name, spelling, other.Line.Number, d.Significant)
}

// inCaseOf spells a name in the case of the one that it replaces.
func inCaseOf(u Use, name basic.Name) string {
	if unicode.IsLower(rune(u.Line.Text[u.Start])) {
		return strings.ToLower(string(name))
	}
	return string(name)
}

// checkLine fails unless a line's edits change nothing but the names that they replace.
func checkLine(d *basic.Dialect, l *basic.Line, edits []basic.Edit, name basic.Name) error {
	if l.Verbatim() {
		return fmt.Errorf("line %d is kept as stored bytes, which cannot be edited", l.Number)
	}
	want := slices.Clone(l.Tokens)
	for i, t := range want {
		if isName(t) && slices.ContainsFunc(edits, func(e basic.Edit) bool { return e.Start == t.Start }) {
			want[i].Text = string(name)
		}
	}
	edited := d.Parse(string(basic.Patch([]byte(l.Text), edits)))
	if edited.Fault != nil && edited.Fault.Kind == basic.TooLong {
		return fmt.Errorf("line %d would be too long", l.Number)
	}
	same := func(a, b basic.Token) bool { return a.Kind == b.Kind && a.Text == b.Text }
	if edited.Fault == nil && slices.EqualFunc(edited.Tokens, want, same) {
		return nil
	}
	for i, t := range edited.Tokens {
		if isKeyword(t) && (i >= len(want) || !same(t, want[i])) {
			return fmt.Errorf("in line %d, %s would form the keyword %s", l.Number, name, t.Text)
		}
	}
	return fmt.Errorf("with the name %s, line %d would be read differently", name, l.Number)
}
