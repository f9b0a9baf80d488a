package basic

import (
	"io"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A grammar is a dialect's statements and operands, built into parsers.
type grammar struct {
	operators
	statement *participle.Parser[Statement]
	operand   *participle.Parser[primary]
}

// A primary is an expression with no operator outside its brackets.
type primary struct {
	Value operand `parser:"@@"`
}

// An operand is an Expr that comes from the dialect's list rather than from its precedence table.
type operand interface{ Expr }

// parser builds the grammar when it is first needed, so that a run pays for one dialect only.
func (d *Dialect) parser() *grammar {
	d.once.Do(func() {
		g := &grammar{operators: d.operators}
		var operands []operand
		for _, o := range d.operands {
			operands = append(operands, o)
		}
		tokens, expr := participle.Lexer(vocabulary{}), participle.ParseTypeWith(g.expression)
		g.operand = participle.MustBuild[primary](tokens, expr, participle.Union(append(operands, &Bad{})...))
		g.statement = participle.MustBuild[Statement](tokens, expr,
			participle.Union[Place](&Variable{}, &Bad{}),
			participle.Union(append(d.statements, &Bad{})...))
		d.grammar = g
	})
	return d.grammar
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
		in := stream(l.Tokens[first:i], end)
		s, err := g.statement.ParseFromLexer(in)
		if err != nil {
			panic("basic: a rule lacks its alternative for bad text: " + err.Error())
		}
		if eof := in.Peek(); eof.Value == cutShort && l.Fault == nil {
			l.Fault = unexpected(l, eof.Pos.Offset, end)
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
	for kind, name := range strings.Fields("Keyword Function Symbol Name Letter Number LineNumber String Raw Separator Junk") {
		symbols[name] = lexer.TokenType(kind)
	}
	return symbols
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
