package lint

import (
	"cmp"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/internal/spell"
)

// variables finds names that collide, those that are read and never set, and those that look like others.
func (c *checker) variables(exempt map[basic.Name]bool) {
	uses := c.uses
	c.collisions(uses)

	set := map[string]bool{}
	shapes, lookalikes := map[string]string{}, map[string]string{}
	for _, u := range uses {
		if identity := u.identity(c.Dialect); u.role == sets && !set[identity] {
			set[identity] = true
			lookalikes[unmarkedShape(u.label())] = u.label()
			shapes[u.shape()] = u.label()
		}
	}
	c.legalSlips(uses, set)
	c.neverRead(uses, set, exempt)
	reported := map[span]bool{}
	for _, u := range uses {
		identity := u.identity(c.Dialect)
		if u.role != reads || set[identity] || exempt[c.Dialect.Identity(basic.Name(strings.TrimPrefix(string(u.name), "FN ")))] {
			continue
		}
		set[identity] = true // once is enough
		word, keyword := brokenWord(u)
		lookalike := cmp.Or(shapes[u.shape()], lookalikes[unmarkedShape(u.label())])
		slip, isSlip := c.nameSlip(u)
		switch {
		case u.isFunction():
			c.report(Error, "undefined-function", u.span(), "%s has no DEF", u.name)
		case reported[word]:
		case keyword != "":
			reported[word] = true
			c.report(Warning, "hidden-keyword", word, "%s contains the keyword %s, so it reads %s, which is never set", word, keyword, u.label())
		case strings.HasPrefix(identity, "LET") && set[identity[len("LET"):]]:
			c.report(Warning, "hidden-keyword", u.span(), "%s starts with the keyword LET, so assigning to it sets %s", u.name, u.name[len("LET"):])
		case isSlip && (lookalike == "" || slip.start < u.offset || strings.HasPrefix(u.written(), "l")):
			c.report(Warning, "never-set", u.span(), "%s is read but never set; %s", u.label(), slip)
		case lookalike != "":
			c.report(Warning, "never-set", u.span(), "%s is read but never set; is it %s?", u.label(), lookalike)
		default:
			c.report(Warning, "never-set", u.span(), "%s is read but never set", u.label())
		}
	}
}

// collisions finds each new spelling of a variable.
func (c *checker) collisions(uses []use) {
	if c.Dialect.Significant == 0 {
		return
	}
	first := map[string]use{}
	seen := map[string]bool{}
	for _, u := range uses {
		if seen[u.label()] {
			continue
		}
		seen[u.label()] = true
		if other, ok := first[u.identity(c.Dialect)]; ok {
			c.report(Warning, "collision", u.span(), "%s is the same as %s in line %d, since only %d characters of a name count",
				u.label(), other.label(), other.line.Number, c.Dialect.Significant)
		} else {
			first[u.identity(c.Dialect)] = u
		}
	}
}

// unmarkedShape is the same for names that look alike but for the $ or % that tells their type.
func unmarkedShape(label string) string {
	return spell.Shape(strings.ReplaceAll(strings.ReplaceAll(label, "$", ""), "%", ""))
}

// brokenWord returns what looks like one name, if a keyword has cut a variable out of it.
func brokenWord(u use) (word span, keyword string) {
	tokens := u.line.Tokens
	i := u.token()
	if tokens[i].Kind != basic.NameToken {
		return span{}, ""
	}
	for _, j := range []int{i + 1, i - 1} {
		if j < 0 || j == len(tokens) || tokens[j].Start != tokens[i].End && tokens[j].End != tokens[i].Start {
			continue
		}
		switch t := tokens[j]; t.Text {
		case "OR", "AND", "NOT", "MOD": // the others cannot stand inside an expression
			return withoutStatement(wordAround(u.line, t), t), t.Text
		case "PRINT":
			if j < i && isLetter(u.line.Text[t.Start]) && i+1 < len(tokens) && tokens[i+1].Text == "=" { // PRINTER=1
				return wordAround(u.line, t), t.Text
			}
		}
	}
	return span{}, ""
}

// exemptNames returns the names that may well have no assignment in sight:
// any in a line with a fault, and those that stand for replies.
func (c *checker) exemptNames() map[basic.Name]bool {
	names := c.replies()
	for _, l := range c.Lines {
		if l.Fault == nil {
			continue
		}
		for _, t := range l.Tokens {
			if t.Kind == basic.NameToken || t.Kind == basic.LetterToken {
				names[c.Dialect.Identity(basic.Name(t.Text))] = true
			}
		}
		for word := range strings.FieldsFuncSeq(strings.ToUpper(l.Text[faultyStatementStart(l):]), outsideName) {
			names[c.Dialect.Identity(basic.Name(word))] = true
		}
	}
	return names
}

func outsideName(r rune) bool { return !isLetter(byte(r)) && !isDigit(byte(r)) && r != '$' && r != '%' }

// replies returns the variables that are compared with what was typed. Where
// INPUT takes an expression, the reply N equals N whether or not N was ever set.
func (c *checker) replies() map[basic.Name]bool {
	typed, replies := map[basic.Name]bool{}, map[basic.Name]bool{}
	if !c.Dialect.InputExpressions {
		return replies
	}
	var pairs [][2]basic.Name
	for _, l := range c.Lines {
		l.Inspect(func(n basic.Node) {
			for _, p := range asked(n) {
				typed[nameOf(p)] = true
			}
			if b, ok := n.(*basic.Binary); ok && isRelation(b.Op) {
				pairs = append(pairs, [2]basic.Name{nameOf(b.Left), nameOf(b.Right)}, [2]basic.Name{nameOf(b.Right), nameOf(b.Left)})
			}
		})
	}
	for _, pair := range pairs {
		if pair[0] != "" && typed[pair[0]] {
			replies[pair[1]] = true
		}
	}
	return replies
}

// nameOf is the name of a variable, or "" for any other node.
func nameOf(n basic.Node) basic.Name {
	if v, ok := n.(*basic.Variable); ok {
		return v.Name
	}
	return ""
}
