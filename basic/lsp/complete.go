package lsp

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/rename"
)

func (s *server) complete(p *protocol.CompletionParams) (*protocol.CompletionList, error) {
	src, err := s.source(p.TextDocument)
	if err != nil {
		return nil, err
	}
	// The client must ask again after each key, which may show that the word starts elsewhere.
	return &protocol.CompletionList{IsIncomplete: true, Items: src.completions(p.Position)}, nil
}

// completions parses the row up to the cursor by itself, since a half-typed row may be no line of the program.
func (s *source) completions(at protocol.Position) []protocol.CompletionItem {
	r := s.row(int(at.Line))
	before := r.before(at)
	line := s.Program.Dialect.Parse(strings.TrimLeft(before, " >]:"))
	margin := len(before) - len(line.Text)
	tokens := slices.DeleteFunc(line.Tokens, func(t basic.Token) bool { return t.Start == t.End })
	items := []protocol.CompletionItem{}
	if line.Start == len(line.Text) || endsInText(line.Text, tokens) {
		return items
	}
	names := slices.Concat(s.variableItems(at), keywordItems(s.Program.Dialect))
	for _, start := range wordStarts(line, tokens) {
		typed := line.Text[start:]
		place := r.span(margin+start, len(before))
		for _, item := range s.candidates(tokensBefore(tokens, start), names) {
			text := strings.TrimSuffix(item.Label, ")")
			if !strings.HasPrefix(withoutSpaces(text), strings.ToUpper(typed)) {
				continue
			}
			if typed != strings.ToUpper(typed) {
				text = strings.ToLower(text)
			}
			item.FilterText = protocol.NewOptional(strings.ReplaceAll(text, " ", ""))
			item.TextEdit = &protocol.TextEdit{Range: place, NewText: text}
			items = append(items, item)
		}
		if len(items) > 0 {
			break
		}
	}
	return items
}

// endsInText reports whether a line stops in a string, a remark or DATA.
func endsInText(text string, tokens []basic.Token) bool {
	if len(tokens) == 0 {
		return false
	}
	switch last := tokens[len(tokens)-1]; last.Kind {
	case basic.RawToken:
		return true
	case basic.StringToken:
		return !(&basic.String{Quoted: last.Text}).Closed()
	case basic.JunkToken:
		return strings.Count(text[last.Start:], `"`)%2 == 1
	}
	return false
}

// wordStarts returns the offsets at which the word that ends a line may start, from the left. In FORI=1TOLE those are of 1, TO and LE.
func wordStarts(line *basic.Line, tokens []basic.Token) []int {
	const inWords = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$%"
	starts := []int{max(line.Start, len(strings.TrimRight(strings.ToUpper(line.Text), inWords)))}
	for _, t := range tokens {
		if t.Start > starts[0] {
			starts = append(starts, t.Start)
		}
	}
	return starts
}

func tokensBefore(tokens []basic.Token, offset int) []basic.Token {
	if i := slices.IndexFunc(tokens, func(t basic.Token) bool { return t.End > offset }); i >= 0 {
		return tokens[:i]
	}
	return tokens
}

// candidates returns what may follow some tokens: line numbers, the names of variables and keywords, or both.
func (s *source) candidates(tokens []basic.Token, names []protocol.CompletionItem) []protocol.CompletionItem {
	n := len(tokens)
	if n == 0 {
		return names
	}
	switch last := tokens[n-1].Text; {
	case last == "GOTO", last == "GOSUB", last == "," && n > 1 && tokens[n-2].Kind == basic.LineNumberToken:
		return s.lineItems()
	case last == "THEN" && s.Program.Dialect.Family != basic.TinyFamily:
		return slices.Concat(names, s.lineItems())
	}
	return names
}

func (s *source) lineItems() []protocol.CompletionItem {
	var items []protocol.CompletionItem
	for _, line := range s.Program.Lines {
		items = append(items, protocol.CompletionItem{
			Label:    strconv.Itoa(line.Number),
			Kind:     protocol.CompletionItemKindReference,
			Detail:   protocol.NewOptional(listing.Legible(line.Body())),
			SortText: protocol.NewOptional(fmt.Sprintf("%05d", line.Number)),
		})
	}
	return items
}

// variableItems leaves out the use that is being typed.
func (s *source) variableItems(at protocol.Position) []protocol.CompletionItem {
	typed, _ := s.wordAt(at)
	seen := map[string]bool{"@()": true} // it is among the keywords
	var items []protocol.CompletionItem
	for _, u := range rename.Uses(s.Program) {
		name := spelling(u)
		if seen[name] || u.Line == typed.line && u.Start == typed.Start {
			continue
		}
		seen[name] = true
		items = append(items, protocol.CompletionItem{Label: name, Kind: protocol.CompletionItemKindVariable})
	}
	return items
}

// keywordItems leaves out the commands that Russet adds to the prompt, which no program can use.
func keywordItems(d *basic.Dialect) []protocol.CompletionItem {
	var items []protocol.CompletionItem
	for _, e := range help.Entries(d) {
		if strings.Contains(e.Text, "Added at the prompt") {
			continue
		}
		items = append(items, protocol.CompletionItem{
			Label:         e.Keyword,
			Kind:          protocol.CompletionItemKindKeyword,
			Detail:        protocol.NewOptional(e.Syntax),
			Documentation: protocol.String(e.Text),
		})
	}
	return items
}
