package lint

import (
	"slices"

	"github.com/russet-basic/russet/basic"
)

// types finds the first string in each statement that stands where a number
// must, or the reverse. Only the Microsoft family leaves that until the line is run.
func (c *checker) types(l *basic.Line) {
	if c.Dialect.Family != basic.MicrosoftFamily || !slices.ContainsFunc(l.Tokens, isTextual) {
		return
	}
	for i, s := range beforeFault(l) {
		wrong := mistyped(s)
		if wrong == nil {
			continue
		}
		is, needed := "a number", "a string"
		if basic.IsText(wrong) {
			is, needed = needed, is
		}
		at := spanOf(l, wrong)
		const message = "type mismatch: %s is %s, and %s is needed here"
		if slips := c.dollarSlips(l, i); slips != nil {
			c.reportCause("type-mismatch", at, message+"; %s", at, is, needed, questions(slips))
		} else {
			c.report(Error, "type-mismatch", at, message, at, is, needed)
		}
	}
}

// mistyped returns the first expression in a statement that has the wrong type, or nil.
func mistyped(s *basic.Statement) basic.Expr {
	t := typeChecker{texts: map[basic.Node]bool{}}
	basic.Inspect(s, t.visit)
	return t.wrong
}

func isTextual(t basic.Token) bool {
	return t.Kind == basic.StringToken || basic.Name(t.Text).IsText() || t.Kind == basic.FunctionToken && readsText(t.Text)
}

func readsText(function string) bool {
	return slices.Contains([]string{"LEN", "VAL", "ASC", "LEFT$", "RIGHT$", "MID$"}, function)
}

// A typeChecker visits the nodes of a statement. Each node says which of its children may be strings.
type typeChecker struct {
	texts map[basic.Node]bool
	wrong basic.Expr // the first that has the wrong type
}

// allow lets n be a string.
func (t *typeChecker) allow(n basic.Node) { t.texts[n] = true }

// need requires e to be a string.
func (t *typeChecker) need(e basic.Expr) {
	t.allow(e)
	if !basic.IsText(e) && t.wrong == nil {
		t.wrong = e
	}
}

func (t *typeChecker) visit(n basic.Node) {
	if basic.IsText(n) && !t.texts[n] && t.wrong == nil {
		t.wrong = n
	}
	switch n := n.(type) {
	case *basic.Let:
		t.allow(n.Place)
		if basic.IsText(n.Place) {
			t.need(n.Value)
		}
	case *basic.If:
		t.allow(n.Condition)
	case *basic.Item:
		t.allow(n.Value)
	case *basic.Input:
		t.allow(n.Prompt)
	case *basic.Group:
		t.allow(n.Value)
	case *basic.Unary:
		t.texts[n.Value] = n.Op == "+"
	case *basic.Binary:
		if basic.IsText(n.Left) && (n.Op == "+" || isRelation(n.Op)) {
			t.allow(n.Left)
			t.need(n.Right)
		}
	case *basic.Call:
		if readsText(n.Word) {
			t.need(n.Args[0])
		} else if ignoresArgument(n.Word) || n.Word == "USR" {
			t.allow(n.Args[0])
		}
	case *basic.Tape:
		t.allow(n.Array)
	}
	if _, isLoop := n.(*basic.For); !isLoop {
		for _, p := range append(assigned(n), mentioned(n)...) {
			t.allow(p)
		}
	}
}

func isRelation(op string) bool { return op[0] == '<' || op[0] == '=' || op[0] == '>' || op == "#" }

func ignoresArgument(function string) bool { return function == "FRE" || function == "POS" }
