package lsp

import (
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/rename"
)

func (s *server) hover(p *protocol.HoverParams) (*protocol.Hover, error) {
	src, err := s.source(p.TextDocument)
	if err != nil {
		return nil, err
	}
	w, found := src.wordAt(p.Position)
	if !found {
		return nil, nil
	}
	text := src.explain(w)
	if text == "" {
		return nil, nil
	}
	// The help is full of $ and *, which Markdown would take for its own.
	return &protocol.Hover{Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: text}, Range: &w.place}, nil
}

// explain says what a word is, or returns "".
func (s *source) explain(w word) string {
	d := s.Program.Dialect
	if w.Kind == basic.KeywordToken || w.Kind == basic.FunctionToken || w.Text == "@" {
		entry, found := entryFor(d, w.Text)
		if !found {
			return ""
		}
		return fmt.Sprintf("%s\n\n%s\n\n%s", entry.Syntax, entry.Text, d.Title)
	}
	if number, ok := lineNamed(w); ok && w.Start > 0 {
		i, found := s.Program.Search(number)
		if !found {
			return ""
		}
		return listing.Legible(s.Program.Lines[i].Text)
	}
	uses := s.usesOf(w)
	if len(uses) == 0 {
		return ""
	}
	return describe(uses)
}

// entryFor prefers a keyword's exact spelling, since Lookup takes TAB and TAB( for one.
func entryFor(d *basic.Dialect, keyword string) (help.Entry, bool) {
	for _, e := range help.Entries(d) {
		if e.Keyword == keyword {
			return e, true
		}
	}
	return help.Lookup(d, keyword)
}

// describe gives all the spellings of a variable, and the line that defines it.
func describe(uses []rename.Use) string {
	var spellings []string
	for _, u := range uses {
		spellings = append(spellings, spelling(u))
	}
	slices.Sort(spellings)
	return strings.Join(slices.Compact(spellings), " or ") + "\n\n" + listing.Legible(defining(uses).Line.Text)
}

// spelling is a name as one use writes it, with FN or a bracket if it needs that.
func spelling(u rename.Use) string {
	name := withoutSpaces(u.Line.Text[u.Start:u.End])
	switch {
	case strings.HasPrefix(u.Variable, "FN "):
		return "FN " + name
	case strings.HasSuffix(u.Variable, "()"):
		return name + "()"
	}
	return name
}
