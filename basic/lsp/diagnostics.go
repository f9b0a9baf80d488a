package lsp

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/lint"
	"github.com/russet-basic/russet/basic/listing"
)

func (s *server) publishChanged() {
	for _, name := range slices.Sorted(maps.Keys(s.documents)) {
		if d := s.documents[name]; !d.published {
			s.logFailure("checking", func() error {
				s.publish(d)
				return nil
			})
		}
	}
}

func (s *server) publish(d *document) {
	d.published = true
	s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{
		URI:         d.uri,
		Version:     protocol.NewOptional(d.version),
		Diagnostics: d.source().diagnostics(),
	})
}

func (s *source) diagnostics() []protocol.Diagnostic {
	if s.failure != nil {
		return []protocol.Diagnostic{s.unreadable()}
	}
	all := []protocol.Diagnostic{}
	var line *basic.Line // of the last finding, since one may have thousands
	var places placement
	for _, found := range lint.Diagnose(s.Listing) {
		if found.Line == nil {
			all = append(all, diagnostic(s.inRow(found.Row, found.Column), found.Finding))
			continue
		}
		if found.Line != line {
			line = found.Line
			places = s.place(line)
		}
		all = append(all, diagnostic(places.span(found.Start, found.End), found.Finding))
	}
	return all
}

// inRow is the place from a column to the end of its row. Both count from 1, and 0 stands for the start.
func (s *source) inRow(row, column int) protocol.Range {
	r := s.row(max(row, 1) - 1)
	if column == 0 {
		return protocol.Range{Start: protocol.Position{Line: r.end.Line}, End: r.end}
	}
	return r.span(column-1, len(r.ascii))
}

// unreadable is the diagnostic for a file that check would refuse.
func (s *source) unreadable() protocol.Diagnostic {
	message := s.failure.Error()
	place := regexp.MustCompile(`^(?::(\d+))?(?::\d+)?: |^`).FindStringSubmatch(message) // the file has no name
	f := lint.Finding{Severity: lint.Error, Code: "unreadable", Message: strings.TrimPrefix(message, place[0])}
	return diagnostic(s.inRow(basic.Decimal(place[1]), 0), f)
}

func diagnostic(at protocol.Range, f lint.Finding) protocol.Diagnostic {
	severity := protocol.DiagnosticSeverityWarning
	switch f.Severity {
	case lint.Error:
		severity = protocol.DiagnosticSeverityError
	case lint.Info:
		severity = protocol.DiagnosticSeverityInformation
	}
	return protocol.Diagnostic{
		Range:    at,
		Severity: severity,
		Code:     protocol.String(f.Code),
		Source:   protocol.NewOptional("russet"),
		Message:  protocol.String(listing.Legible(f.Message)),
	}
}
