package lint

import (
	"maps"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A use is one mention of a variable or a function.
type use struct {
	line     *basic.Line
	offset   int
	name     basic.Name // as written, but for "FN " before a function's
	array    bool
	role     role
	variable *basic.Variable // nil for a function
}

type role int

const (
	reads    role = iota
	sets          // or defines
	mentions      // NEXT and the like, which need no value
	declares      // DIM
)

// label is the name as the cross-reference shows it.
func (u use) label() string { return u.labelled(u.name) }

// identity is the same for all uses of one variable.
func (u use) identity(d *basic.Dialect) string { return u.labelled(d.Identity(u.name)) }

func (u use) labelled(name basic.Name) string {
	if u.array {
		return string(name) + "()"
	}
	return string(name)
}

func (u use) isFunction() bool { return strings.HasPrefix(string(u.name), "FN ") }

// token returns the index of the name's token, or for a function that of FN.
func (u use) token() int {
	return slices.IndexFunc(u.line.Tokens, func(t basic.Token) bool { return t.Start == u.offset && t.End > t.Start })
}

func (u use) span() span {
	i := u.token()
	if u.isFunction() {
		i++
	}
	return span{u.line, u.offset, u.line.Tokens[i].End}
}

// written is the name in the case that it was typed in, since a small l may be a 1.
func (u use) written() string {
	typed := u.line.Text[u.offset:min(len(u.line.Text), u.offset+len(u.name))]
	if strings.EqualFold(typed, string(u.name)) {
		return typed
	}
	return string(u.name)
}

// assigned returns the places to which a node gives values.
func assigned(n basic.Node) []basic.Place {
	switch n := n.(type) {
	case *basic.Let:
		return []basic.Place{n.Place}
	case *basic.For:
		return []basic.Place{n.Place}
	case *basic.Read:
		return slices.Clip(n.Places)
	}
	return asked(n)
}

// asked returns the places that a node fills by INPUT.
func asked(n basic.Node) []basic.Place {
	switch n := n.(type) {
	case *basic.Ask:
		return slices.Clip(n.Places)
	case *basic.Input:
		return slices.Clip(n.Places)
	case *basic.Question:
		return []basic.Place{n.Place}
	}
	return nil
}

// mentioned returns the places that a node names without reading or setting them.
func mentioned(n basic.Node) []basic.Place {
	switch n := n.(type) {
	case *basic.Dim:
		return n.Places
	case *basic.Next:
		return n.Places
	case *basic.Dsp:
		return []basic.Place{n.Place}
	}
	return nil
}

// usesIn returns the uses in the statements of a program that come before any fault, in order.
func usesIn(p *basic.Program) []use {
	u := useFinder{dialect: p.Dialect, roles: map[basic.Node]role{}}
	u.constants = constantFunctions(p)
	names := 0
	for _, l := range p.Lines {
		for _, t := range l.Tokens {
			if t.Kind == basic.NameToken || t.Kind == basic.LetterToken {
				names++
			}
		}
	}
	u.uses = make([]use, 0, names) // growing it took a sixth of the time to check
	for _, l := range p.Lines {
		u.line = l
		for _, s := range beforeFault(l) {
			u.statement = s
			clear(u.roles)
			basic.Inspect(u.statement, u.visit)
		}
	}
	return u.uses
}

// A useFinder visits the nodes of a statement. Each node gives its children their roles, if they are not read.
type useFinder struct {
	dialect   *basic.Dialect
	line      *basic.Line
	statement *basic.Statement
	roles     map[basic.Node]role
	constants map[basic.Name]bool
	uses      []use
}

// constantFunctions tells which functions ignore their argument, so that any dummy will do.
func constantFunctions(p *basic.Program) map[basic.Name]bool {
	constants := map[basic.Name]bool{}
	for _, l := range p.Lines {
		for _, s := range beforeFault(l) {
			if def, ok := s.Innermost().(*basic.Def); ok {
				parameter := p.Dialect.Identity(nameOf(def.Parameter))
				constant := true
				basic.Inspect(def.Body, func(n basic.Node) { constant = constant && p.Dialect.Identity(nameOf(n)) != parameter })
				constants[p.Dialect.Identity(def.Name)] = constant
			}
		}
	}
	return constants
}

func (u *useFinder) visit(n basic.Node) {
	for _, p := range assigned(n) {
		u.roles[p] = sets
	}
	for _, p := range mentioned(n) {
		u.roles[p] = mentions
	}
	switch n := n.(type) {
	case *basic.Dim:
		for _, p := range n.Places {
			u.roles[p] = declares
		}
	case *basic.Call:
		if ignoresArgument(n.Word) {
			u.roles[n.Args[0]] = mentions
		}
	case *basic.Tape:
		if n.Word == "RECALL" {
			u.roles[n.Array] = sets
		}
	case *basic.Def:
		def := use{line: u.line, offset: n.Offset()}
		u.uses = append(u.uses, use{u.line, u.line.Tokens[def.token()+1].Start, "FN " + n.Name, false, sets, nil})
	case *basic.Apply:
		if u.constants[u.dialect.Identity(n.Name)] {
			u.roles[n.Arg] = mentions
		}
		u.uses = append(u.uses, use{u.line, n.Offset(), "FN " + n.Name, false, reads, nil})
	case *basic.Variable:
		array := n.Subscripts != nil && !u.dialect.ScalarsInArrays
		switch s := u.statement.Innermost().(type) {
		case *basic.Tape:
			array = array || s.Array == n
		case *basic.Def:
			parameter := s.Parameter.(*basic.Variable)
			if !array && n.Offset() > s.Offset() && u.dialect.Identity(n.Name) == u.dialect.Identity(parameter.Name) {
				return
			}
		}
		u.uses = append(u.uses, use{u.line, n.Offset(), n.Name, array, u.roles[n], n})
	}
}

// A CrossReference tells which lines use each variable and each line.
type CrossReference struct {
	Variables []Variable  `json:"variables"`
	Lines     []Referrers `json:"lines"`
}

// A Variable is a variable, array or function, and the lines that use it.
type Variable struct {
	Name string `json:"name"` // all its spellings, with slashes between them
	Set  []int  `json:"set"`
	Used []int  `json:"used"`
}

// Referrers are the lines that name a line.
type Referrers struct {
	Line    int   `json:"line"`
	Missing bool  `json:"missing"`
	From    []int `json:"from"`
}

// CrossRefer lists a program's variables by name, and the lines that it refers to by number.
func CrossRefer(p *basic.Program) CrossReference {
	variables := map[string]*Variable{}
	spellings := map[string][]string{} // by identity
	seen := map[string]bool{}
	referrers := map[int][]int{}
	for _, u := range usesIn(p) {
		identity := u.identity(p.Dialect)
		v := variables[identity]
		if v == nil {
			v = &Variable{Set: []int{}, Used: []int{}}
			variables[identity] = v
		}
		if !seen[u.label()] {
			seen[u.label()] = true
			spellings[identity] = append(spellings[identity], u.label())
		}
		if u.role == sets {
			v.Set = appendNumber(v.Set, u.line)
		} else {
			v.Used = appendNumber(v.Used, u.line)
		}
	}
	for _, l := range p.Lines {
		for _, r := range References(l) {
			referrers[r.Target] = appendNumber(referrers[r.Target], l)
		}
	}
	x := CrossReference{[]Variable{}, []Referrers{}}
	for _, identity := range slices.Sorted(maps.Keys(variables)) {
		variables[identity].Name = strings.Join(spellings[identity], "/")
		x.Variables = append(x.Variables, *variables[identity])
	}
	for _, n := range slices.Sorted(maps.Keys(referrers)) {
		_, found := p.Search(n)
		x.Lines = append(x.Lines, Referrers{n, !found, referrers[n]})
	}
	return x
}

// appendNumber adds a line's number to a list, unless it is the last there already.
func appendNumber(numbers []int, l *basic.Line) []int {
	if len(numbers) > 0 && numbers[len(numbers)-1] == l.Number {
		return numbers
	}
	return append(numbers, l.Number)
}
