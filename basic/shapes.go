package basic

import (
	"reflect"
	"strconv"
	"strings"
)

// A program says the same few things over and over, with other names and
// numbers. Copying a tree is several times quicker than parsing one, so each
// shape of statement is parsed once, with stand-ins for those.

// A pattern is the tree of a shape. Its offsets are indexes of tokens, and so are its stand-ins.
type pattern struct {
	tree *Statement
	bad  int // the first token of bad text, or -1
}

const (
	standIn     = "\x00"
	maxPatterns = 1 << 13
)

// varies reports whether the grammar takes all tokens of a kind alike.
func (k Kind) varies() bool { return k != KeywordToken && k != FunctionToken && k != SymbolToken }

// shapeOf is all that the grammar can tell about a statement's tokens.
func shapeOf(tokens []Token) string {
	shape := make([]byte, 0, 64)
	for _, t := range tokens {
		if shape = append(shape, byte(t.Kind)); !t.Kind.varies() {
			shape = append(shape, t.Text...)
		} else if t.Kind == NameToken && Name(t.Text).IsText() {
			shape = append(shape, '$')
		}
	}
	return string(shape)
}

// parseStatement parses tokens that run to an offset. It returns where any bad text starts, or -1.
func (g *grammar) parseStatement(tokens []Token, end int) (s *Statement, bad int) {
	p, c := g.pattern(tokens), copier{tokens, end}
	s = c.copy(reflect.ValueOf(p.tree)).Interface().(*Statement)
	if p.bad < 0 {
		return s, -1
	}
	return s, c.offset(p.bad)
}

func (g *grammar) pattern(tokens []Token) *pattern {
	shape := shapeOf(tokens)
	if p, ok := g.patterns.Load(shape); ok {
		return p.(*pattern)
	}
	standIns := make([]Token, len(tokens))
	for i, t := range tokens {
		if standIns[i] = (Token{t.Kind, t.Text, i, i + 1}); t.Kind.varies() {
			if standIns[i].Text = standIn + strconv.Itoa(i); t.Kind == NameToken && Name(t.Text).IsText() {
				standIns[i].Text += "$"
			}
		}
	}
	in := stream(standIns, len(tokens))
	p := &pattern{g.statement(in), -1}
	if eof := in.Peek(); eof.Value == cutShort {
		p.bad = eof.Pos.Offset
	}
	if g.patternCount.Add(1) <= maxPatterns {
		g.patterns.Store(shape, p)
	}
	return p
}

// A copier makes a pattern's tree into that of a statement's own tokens.
type copier struct {
	tokens []Token
	end    int
}

func (c copier) offset(token int) int {
	if token == len(c.tokens) {
		return c.end
	}
	return c.tokens[token].Start
}

func (c copier) copy(pointer reflect.Value) reflect.Value {
	from := pointer.Elem()
	node := reflect.New(from.Type())
	old, to := pointer.Interface().(Node), node.Elem()
	span := to.Field(0).Addr().Interface().(*Span)
	span.Pos.Offset, span.EndPos.Offset = c.offset(old.Offset()), c.offset(old.Next())
	for i := 1; i < from.NumField(); i++ {
		c.fill(to.Field(i), from.Field(i))
	}
	return node
}

func (c copier) fill(to, from reflect.Value) {
	switch kind := from.Kind(); {
	case kind == reflect.String:
		text := from.String()
		if index, ok := strings.CutPrefix(text, standIn); ok {
			text = c.tokens[Decimal(strings.TrimSuffix(index, "$"))].Text
		}
		to.SetString(text)
	case from.IsZero():
	case kind == reflect.Slice:
		to.Grow(from.Len())
		to.SetLen(from.Len())
		for i := range from.Len() {
			c.fill(to.Index(i), from.Index(i))
		}
	case kind == reflect.Interface:
		to.Set(c.copy(from.Elem()))
	case kind == reflect.Pointer:
		to.Set(c.copy(from))
	default:
		to.Set(from)
	}
}
