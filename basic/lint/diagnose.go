package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
)

// A Diagnostic is a [Finding], placed in its file. The finding has no Line if it is about a row that did not become one.
type Diagnostic struct {
	Finding
	Row    int // from 1, or 0 for the whole file
	Column int // of the finding's Start, from 1; or 0 for the whole row
}

// NoteCode is the code of a diagnostic that stands for a [listing.Note].
const NoteCode = "note"

// Diagnose returns all that there is to say about a listing, in the order of
// its rows: the rows that were refused, what [Check] finds, the lines that are out of order, and the
// notes on what was skipped, joined or replaced. It leaves out the warnings that the listing disables.
func Diagnose(l *listing.Listing) []Diagnostic {
	rows := strings.Split(l.Text, "\n")
	c := check(l.Program)
	c.order(l)
	all := c.headers(rows)
	for _, refused := range l.Refused {
		f := Finding{Severity: Error, Code: "line-number", Message: refused.Reason}
		if refused.Character != 0 {
			f.Code = "character"
		}
		all = append(all, Diagnostic{f, refused.Row, refused.Column})
	}
	for _, f := range c.results() {
		at := l.At(f.Line, f.Start, f.Message)
		all = append(all, Diagnostic{f, at.Row, at.Column})
	}
	for _, note := range l.Notes {
		f := Finding{Severity: Warning, Code: NoteCode, Message: note.Text}
		if note.Harmless() {
			f.Severity = Info
		}
		if 0 < note.Row && note.Row <= len(rows) {
			f.Message += c.rowSlip(rows[note.Row-1])
		}
		if !c.disabled.hides(f) {
			all = append(all, Diagnostic{Finding: f, Row: note.Row})
		}
	}
	slices.SortStableFunc(all, func(a, b Diagnostic) int { return cmp.Compare(a.Row, b.Row) })
	return all
}
