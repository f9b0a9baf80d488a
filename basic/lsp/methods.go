package lsp

import (
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// call carries out a request.
func (s *server) call(m *jsonrpc2.Call) (any, error) {
	switch starts := m.Method() == protocol.MethodInitialize; {
	case s.shutDown:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	case starts && s.initialized:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has already been initialized")
	case !starts && !s.initialized:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the server has not been initialized")
	}
	switch m.Method() {
	case protocol.MethodInitialize:
		return callWith(m, s.initialize)
	case protocol.MethodShutdown:
		s.publishChanged()
		s.shutDown = true
		return nil, nil
	case protocol.MethodTextDocumentHover:
		return callWith(m, s.hover)
	case protocol.MethodTextDocumentCompletion:
		return callWith(m, s.complete)
	case protocol.MethodTextDocumentDefinition:
		return callWith(m, s.definition)
	case protocol.MethodTextDocumentReferences:
		return callWith(m, s.references)
	case protocol.MethodTextDocumentPrepareRename:
		return callWith(m, s.prepareRename)
	case protocol.MethodTextDocumentRename:
		return callWith(m, s.rename)
	case protocol.MethodTextDocumentCodeAction:
		return callWith(m, s.codeActions)
	case protocol.MethodWorkspaceExecuteCommand:
		return callWith(m, s.execute)
	case protocol.MethodTextDocumentSemanticTokensFull:
		return callWith(m, s.semanticTokens)
	}
	return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "there is no method %s", m.Method())
}

// notice takes in a notification. The protocol has a server ignore those that it does not know or is not ready for.
func (s *server) notice(m *jsonrpc2.Notification) error {
	if m.Method() == protocol.MethodExit {
		s.exited = true
	}
	if !s.initialized || s.shutDown {
		return nil
	}
	switch m.Method() {
	case protocol.MethodTextDocumentDidOpen:
		return noticeWith(m, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return noticeWith(m, s.didChange)
	case protocol.MethodTextDocumentDidSave:
		return noticeWith(m, s.didSave)
	case protocol.MethodTextDocumentDidClose:
		return noticeWith(m, s.didClose)
	}
	return nil
}

func callWith[Params, Result any](m *jsonrpc2.Call, handle func(*Params) (Result, error)) (any, error) {
	var params Params
	if err := protocol.Unmarshal(m.Params(), &params); err != nil {
		return nil, invalidParams("%v", err)
	}
	return handle(&params)
}

func noticeWith[Params any](m *jsonrpc2.Notification, handle func(*Params) error) error {
	var params Params
	if err := protocol.Unmarshal(m.Params(), &params); err != nil {
		return err
	}
	return handle(&params)
}

func invalidParams(format string, args ...any) error {
	return jsonrpc2.Errorf(jsonrpc2.InvalidParams, format, args...)
}

func (s *server) initialize(p *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.initialized = true
	if w := p.Capabilities.Workspace; w != nil && w.WorkspaceEdit != nil && w.WorkspaceEdit.DocumentChanges != nil {
		s.takesVersions = *w.WorkspaceEdit.DocumentChanges
	}
	const yes = protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "russet"},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:       &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: yes},
			HoverProvider:          yes,
			CompletionProvider:     &protocol.CompletionOptions{},
			DefinitionProvider:     yes,
			ReferencesProvider:     yes,
			RenameProvider:         &protocol.RenameOptions{PrepareProvider: new(true)},
			CodeActionProvider:     yes,
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: []string{renumberCommand}},
			SemanticTokensProvider: &protocol.SemanticTokensOptions{Legend: legend(), Full: yes},
		},
	}, nil
}

// document returns a document that is open.
func (s *server) document(name uri.URI) (*document, error) {
	d := s.documents[name]
	if d == nil {
		return nil, invalidParams("%s is not open", name)
	}
	return d, nil
}

// source returns what an open document holds now.
func (s *server) source(id protocol.TextDocumentIdentifier) (*source, error) {
	d, err := s.document(id.URI)
	if err != nil {
		return nil, err
	}
	return d.source(), nil
}

func (s *server) didOpen(p *protocol.DidOpenTextDocumentParams) error {
	d := newDocument(p.TextDocument, s.dialect)
	s.documents[d.uri] = d
	s.publish(d)
	return nil
}

func (s *server) didChange(p *protocol.DidChangeTextDocumentParams) error {
	d, err := s.document(p.TextDocument.URI)
	if err != nil {
		return err
	}
	for _, change := range p.ContentChanges {
		whole, ok := change.(*protocol.TextDocumentContentChangeWholeDocument)
		if !ok {
			return invalidParams("a change must give the whole text")
		}
		d.change(whole.Text, p.TextDocument.Version)
	}
	s.pause = time.After(checkDelay)
	return nil
}

func (s *server) didSave(p *protocol.DidSaveTextDocumentParams) error {
	d, err := s.document(p.TextDocument.URI)
	if err != nil {
		return err
	}
	d.forgetGuess()
	s.publish(d)
	return nil
}

func (s *server) didClose(p *protocol.DidCloseTextDocumentParams) error {
	delete(s.documents, p.TextDocument.URI)
	s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: p.TextDocument.URI, Diagnostics: []protocol.Diagnostic{}})
	return nil
}
