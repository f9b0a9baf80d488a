package lsp

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/rename"
	"github.com/russet-basic/russet/basic/renumber"
)

func (s *server) prepareRename(p *protocol.PrepareRenameParams) (*protocol.Range, error) {
	src, err := s.source(p.TextDocument)
	if err != nil {
		return nil, err
	}
	w, found := src.wordAt(p.Position)
	if !found || len(src.usesOf(w)) == 0 {
		return nil, nil
	}
	return &w.place, nil
}

func (s *server) rename(p *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	d, err := s.document(p.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	w, _ := d.source().wordAt(p.Position)
	uses := d.source().usesOf(w)
	if len(uses) == 0 {
		return nil, failed(errors.New("there is no variable here"))
	}
	edit, err := s.edit(d, func(text *listing.Document) error { return rename.Document(text, uses[0].Variable, p.NewName) })
	if err != nil {
		return nil, failed(err)
	}
	return edit, nil
}

// failed is the response to a request that is sound, and cannot be met.
func failed(reason error) error {
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), listing.Legible(reason.Error()))
}

// renumberCommand takes a document's URI, and may take the first number and the step.
const renumberCommand = "russet.renumber"

// codeActions offers commands and not edits: clients ask often, and hide an action that is refused, along with the reason.
func (s *server) codeActions(p *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	const kind = protocol.CodeActionKindRefactorRewrite
	src, err := s.source(p.TextDocument)
	if err != nil {
		return nil, err
	}
	actions := []protocol.CodeAction{}
	includes := func(k protocol.CodeActionKind) bool { return k == kind || k == protocol.CodeActionKindRefactor }
	if len(src.Program.Lines) == 0 || len(p.Context.Only) > 0 && !slices.ContainsFunc(p.Context.Only, includes) {
		return actions, nil
	}
	for _, o := range []renumber.Options{{Start: 10, Step: 10}, {Start: 100, Step: 10}} {
		command := protocol.Command{Title: fmt.Sprintf("Renumber from %d by %d", o.Start, o.Step), Command: renumberCommand}
		for _, argument := range []any{p.TextDocument.URI, o.Start, o.Step} {
			command.Arguments = append(command.Arguments, protocol.LSPAny(s.encode(argument)))
		}
		actions = append(actions, protocol.CodeAction{Title: command.Title, Kind: new(kind), Command: command})
	}
	return actions, nil
}

func (s *server) execute(p *protocol.ExecuteCommandParams) (any, error) {
	var name uri.URI
	o := renumber.Options{Start: 10, Step: 10}
	values := []any{&name, &o.Start, &o.Step}
	if p.Command != renumberCommand || len(p.Arguments) == 0 || len(p.Arguments) > len(values) {
		return nil, invalidParams("the only command is %s, with a URI and up to two numbers", renumberCommand)
	}
	for i, argument := range p.Arguments {
		if err := protocol.Unmarshal(argument, values[i]); err != nil {
			return nil, invalidParams("%v", err)
		}
	}
	d, err := s.document(name)
	if err != nil {
		return nil, err
	}
	edit, err := s.edit(d, func(text *listing.Document) error { return renumber.Document(text, o) })
	if err != nil { // some clients only log the error of a command
		message := "Nothing was renumbered: " + listing.Legible(err.Error())
		s.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: protocol.MessageTypeWarning, Message: message})
		return nil, nil
	}
	s.ask(protocol.MethodWorkspaceApplyEdit, &protocol.ApplyWorkspaceEditParams{Label: new("Renumber"), Edit: *edit})
	return nil, nil
}

// edit makes a change in a copy of a document, and returns what the client must do to follow. The change must keep every row.
func (s *server) edit(d *document, change func(*listing.Document) error) (*protocol.WorkspaceEdit, error) {
	src := d.source()
	if src.failure != nil {
		return nil, errors.New("the file cannot be read as a program")
	}
	text := listing.NewDocument(src.Listing)
	if err := change(text); err != nil {
		return nil, err
	}
	if src.Guessed {
		l, err := listing.ParseText("", text.Text(), nil, &d.cache)
		if err == nil && l.Program.Dialect != src.Program.Dialect {
			header := listing.Header{Dialect: src.Program.Dialect}
			return nil, fmt.Errorf("the program would then be taken for %s; first put %s at its top", l.Program.Dialect.Name, header)
		}
	}
	edits := src.editsTo(text.Text())
	if !s.takesVersions {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{d.uri: edits}}, nil
	}
	versioned := &protocol.TextDocumentEdit{}
	versioned.TextDocument.URI = d.uri
	versioned.TextDocument.Version = new(d.version)
	for i := range edits {
		versioned.Edits = append(versioned.Edits, &edits[i])
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{versioned}}, nil
}

// editsTo returns an edit for each row that differs in a text. No edit touches the end of a row, so the client's line ends stay.
func (s *source) editsTo(text string) []protocol.TextEdit {
	edits := []protocol.TextEdit{}
	old := strings.Split(s.Text, "\n")
	for i, row := range strings.Split(text, "\n") {
		if row == old[i] {
			continue
		}
		margin := width(s.rows[i][:strings.Index(s.rows[i], old[i])]) // a BOM
		start, oldEnd, end := difference(old[i], row)
		place := protocol.Range{Start: position(i, margin+width(old[i][:start])), End: position(i, margin+width(old[i][:oldEnd]))}
		edits = append(edits, protocol.TextEdit{Range: place, NewText: row[start:end]})
	}
	return edits
}

// difference finds the whole characters between what two texts both start with and both end with.
func difference(a, b string) (start, endInA, endInB int) {
	for start < len(a) && start < len(b) {
		_, size := utf8.DecodeRuneInString(a[start:])
		if !strings.HasPrefix(b[start:], a[start:start+size]) {
			break
		}
		start += size
	}
	endInA, endInB = len(a), len(b)
	for endInA > start && endInB > start {
		_, size := utf8.DecodeLastRuneInString(a[start:endInA])
		if !strings.HasSuffix(b[start:endInB], a[endInA-size:endInA]) {
			break
		}
		endInA -= size
		endInB -= size
	}
	return start, endInA, endInB
}
