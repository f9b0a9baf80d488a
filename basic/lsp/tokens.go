package lsp

import (
	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
)

// A class is a type of semantic token, by its index in the legend.
type class uint32

const (
	keywordClass class = iota
	functionClass
	variableClass
	numberClass
	stringClass
	commentClass
	operatorClass
	noClass
)

func legend() protocol.SemanticTokensLegend {
	return protocol.SemanticTokensLegend{
		TokenTypes:     []string{"keyword", "function", "variable", "number", "string", "comment", "operator"},
		TokenModifiers: []string{},
	}
}

func classOf(t, previous basic.Token) class {
	follows := func(keyword string) bool { return previous.Kind == basic.KeywordToken && previous.Text == keyword }
	switch t.Kind {
	case basic.KeywordToken:
		if t.Text == "REM" {
			return commentClass
		}
		return keywordClass
	case basic.FunctionToken:
		return functionClass
	case basic.NameToken, basic.LetterToken:
		if follows("FN") {
			return functionClass
		}
		return variableClass
	case basic.NumberToken, basic.LineNumberToken:
		return numberClass
	case basic.StringToken:
		return stringClass
	case basic.RawToken:
		if follows("DATA") || follows("&") {
			return stringClass
		}
		return commentClass // a remark, or what is ignored after a GOTO
	case basic.SymbolToken, basic.SeparatorToken:
		return operatorClass
	}
	return noClass
}

func (s *server) semanticTokens(p *protocol.SemanticTokensParams) (*protocol.SemanticTokens, error) {
	src, err := s.source(p.TextDocument)
	if err != nil {
		return nil, err
	}
	e := tokenEncoder{data: []uint32{}}
	for _, start := range src.starts {
		places := src.place(start.line)
		var previous basic.Token
		for _, t := range words(start.line) {
			if c := classOf(t, previous); c != noClass {
				e.addRows(places[min(t.Start, len(places)):min(t.End, len(places))], c)
			}
			previous = t
		}
	}
	return &protocol.SemanticTokens{Data: e.data}, nil
}

// A tokenEncoder writes tokens in the protocol's form, in which each is placed from the start of the last.
type tokenEncoder struct {
	data []uint32
	last protocol.Range
}

// addRows adds a token once for each row that it is in.
func (e *tokenEncoder) addRows(places placement, c class) {
	first := 0
	for i := range places {
		if i+1 == len(places) || places[i+1].Start.Line != places[i].Start.Line {
			e.add(places.span(first, i+1), c)
			first = i + 1
		}
	}
}

// add passes over a token that is empty or overlaps the last, as those do that one character stands for.
func (e *tokenEncoder) add(at protocol.Range, c class) {
	if at.Start == at.End || compare(at.Start, e.last.End) < 0 {
		return
	}
	column := at.Start.Character
	if at.Start.Line == e.last.Start.Line {
		column -= e.last.Start.Character
	}
	e.data = append(e.data, at.Start.Line-e.last.Start.Line, column, at.End.Character-at.Start.Character, uint32(c), 0)
	e.last = at
}
