package basic

import (
	"io"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A grammar is a dialect's statements and operands. Trying a rule is slow, and so
// is building one, so each first token gets its own parser, of just the rules that can start with it.
type grammar struct {
	operators
	statements rules
	operands   rules

	patterns     sync.Map // from shape to *pattern
	patternCount atomic.Int64
}

// rules are alternatives, of which the first that matches wins.
type rules struct {
	all     []Node
	parsers sync.Map // from opening to *participle.Parser[choice]
}

// An opening is what matters about a first token.
type opening struct {
	kind Kind
	word string
}

// A choice is one of the rules.
type choice struct {
	Node alternative `parser:"@@"`
}

type alternative interface{ Node }

func (d *Dialect) parser() *grammar {
	d.once.Do(func() {
		d.grammar = &grammar{operators: d.operators}
		for _, s := range d.statements {
			d.grammar.statements.all = append(d.grammar.statements.all, s)
		}
		for _, o := range d.operands {
			d.grammar.operands.all = append(d.grammar.operands.all, o)
		}
	})
	return d.grammar
}

// choose parses whichever of the rules comes next, or else Bad text.
func (g *grammar) choose(r *rules, in *lexer.PeekingLexer) Node {
	first := opening{kind: Kind(in.Peek().Type)}
	if first.kind == KeywordToken || first.kind == SymbolToken {
		first.word = in.Peek().Value
	}
	parser, ok := r.parsers.Load(first)
	if !ok {
		parser, _ = r.parsers.LoadOrStore(first, g.build(r.all, first))
	}
	c, err := parser.(*participle.Parser[choice]).ParseFromLexer(in, participle.AllowTrailing(true))
	if err != nil {
		panic("basic: a rule lacks its alternative for bad text: " + err.Error())
	}
	return c.Node
}

func (g *grammar) build(all []Node, first opening) *participle.Parser[choice] {
	var possible []alternative
	for _, rule := range all {
		if mayOpen(rule, first) {
			possible = append(possible, rule)
		}
	}
	return participle.MustBuild[choice](participle.Lexer(vocabulary{}),
		participle.Union(append(possible, &Bad{})...),
		participle.ParseTypeWith(g.expression),
		participle.ParseTypeWith(g.place),
		participle.ParseTypeWith(func(in *lexer.PeekingLexer) (Stmt, error) { return g.choose(&g.statements, in), nil }))
}

// mayOpen reports whether a rule can start with a token, going by the tag of its first field.
func mayOpen(rule Node, first opening) bool {
	tag := reflect.TypeOf(rule).Elem().Field(1).Tag.Get("parser") // field 0 is the Span
	switch start := strings.TrimLeft(tag, "@( "); {
	case strings.Contains(tag, "(?! Keyword)") && first.kind != KeywordToken:
		return true
	case strings.HasPrefix(start, "'"):
		return strings.Contains(tag, "'"+first.word+"'")
	default:
		return first.kind >= 0 && strings.Contains(tag, "@"+kindNames()[first.kind])
	}
}

// place parses a variable, or Bad text.
func (g *grammar) place(in *lexer.PeekingLexer) (Place, error) {
	if kind := Kind(in.Peek().Type); kind == NameToken || kind == LetterToken {
		return g.primary(in), nil
	}
	return takeBad(in), nil
}

// statement parses all that is in a stream.
func (g *grammar) statement(in *lexer.PeekingLexer) *Statement {
	s := &Statement{Span: Span{Pos: in.Peek().Pos}}
	if !in.Peek().EOF() {
		s.Body = g.choose(&g.statements, in)
	}
	if !in.Peek().EOF() {
		s.Junk = takeBad(in)
	}
	s.EndPos = in.Peek().Pos
	return s
}

// parseLine parses the tokens of a line, a statement at a time.
func (g *grammar) parseLine(l *Line) {
	l.Statements, l.Fault = nil, tooDeep(l.Tokens)
	if l.Fault != nil || len(l.Tokens) == 0 {
		return
	}
	first := 0
	for i := 0; i <= len(l.Tokens); i++ {
		end := len(l.Text)
		if i < len(l.Tokens) {
			if l.Tokens[i].Kind != SeparatorToken {
				continue
			}
			end = l.Tokens[i].Start
		}
		s, bad := g.parseStatement(l.Tokens[first:i], end)
		if bad >= 0 && l.Fault == nil {
			l.Fault = unexpected(l, bad, end)
		}
		l.Statements = append(l.Statements, s)
		first = i + 1
	}
}

// unexpected describes the bad text at offset in the statement that runs to end.
func unexpected(l *Line, offset, end int) *Fault {
	for _, t := range l.Tokens {
		if t.Start == offset && offset < end {
			return faultf(BadSyntax, offset, "unexpected %s", strings.TrimSpace(l.Text[t.Start:t.End]))
		}
	}
	return faultf(BadSyntax, offset, "the statement ends too soon")
}

// vocabulary tells participle the names of the kinds of tokens.
type vocabulary struct{}

func (vocabulary) Symbols() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{"EOF": lexer.EOF}
	for kind, name := range kindNames() {
		symbols[name] = lexer.TokenType(kind)
	}
	return symbols
}

func kindNames() []string {
	return strings.Fields("Keyword Function Symbol Name Letter Number LineNumber String Raw Separator Junk")
}

// Lex is never called: tokens reach the parser through stream.
func (vocabulary) Lex(string, io.Reader) (lexer.Lexer, error) { return &feed{}, nil }

// A feed hands tokens to participle, then the end of the statement.
type feed struct {
	tokens []Token
	end    int
}

func stream(tokens []Token, end int) *lexer.PeekingLexer {
	in, _ := lexer.Upgrade(&feed{tokens, end}) // a feed cannot fail
	return in
}

func (f *feed) Next() (lexer.Token, error) {
	if len(f.tokens) == 0 {
		return lexer.EOFToken(lexer.Position{Offset: f.end}), nil
	}
	t := f.tokens[0]
	f.tokens = f.tokens[1:]
	// The grammar's literals match on text alone, and TO is a good name in Integer BASIC.
	switch t.Kind {
	case NameToken:
		t.Text = strings.ToLower(t.Text)
	case JunkToken:
		t.Text = ""
	}
	return lexer.Token{Type: lexer.TokenType(t.Kind), Value: t.Text, Pos: lexer.Position{Offset: t.Start}}, nil
}

// Bad is text that fits no rule, and all that follows it in the statement.
// It is empty where the statement ends too soon.
type Bad struct{ Span }

func takeBad(in *lexer.PeekingLexer) *Bad {
	b := new(Bad)
	_ = b.Parse(in) // it cannot fail
	return b
}

// cutShort marks the end of a statement that had bad text.
const cutShort = "bad"

// Parse skips the rest of the statement and moves its end back to the bad
// text, so that the rules still open all report the same place.
func (b *Bad) Parse(in *lexer.PeekingLexer) error {
	b.Pos = in.Peek().Pos
	b.EndPos = b.Pos
	for !in.Peek().EOF() {
		in.Next()
	}
	in.Peek().Pos, in.Peek().Value = b.Pos, cutShort
	return nil
}
