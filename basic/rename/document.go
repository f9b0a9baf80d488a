package rename

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// Document renames a variable in a document's own text, and changes nothing else. Or it leaves the document
// as it was, and fails as [Edits] does, or because some row is no part of the program.
func Document(d *listing.Document, variable, newName string) error {
	l, err := d.Listing()
	if err != nil {
		return err
	}
	if len(l.Refused) > 0 { // it may use the variable
		return fmt.Errorf("row %d must be put right first: %s", l.Refused[0].Row, l.Refused[0].Reason)
	}
	for line, row := range l.Superseded() { // the document would drop it
		return fmt.Errorf("row %d must be put right first: its line %d is empty, or a later row replaces or deletes it", row, line.Number)
	}
	edits, err := Edits(l.Program, variable, newName)
	if err != nil {
		return err
	}
	before := d.Text()
	if !d.ApplyInPlace(edits) {
		return errors.New("with the new name the file's rows would be read differently, as happens where lines are cut at a column")
	}
	keepLowerCase(d, before, edits[0].Text)
	return nil
}

// keepLowerCase puts a new name in lower case in the rows that start so, if the program stays the same.
// A listing in lower case is read in upper case, so its edits are in upper case too.
func keepLowerCase(d *listing.Document, before, name string) {
	old := strings.Split(before, "\n")
	rows := strings.Split(d.Text(), "\n")
	for i, row := range old {
		first := strings.TrimLeftFunc(row, func(c rune) bool { return !unicode.IsLetter(c) })
		if strings.IndexFunc(first, unicode.IsLower) == 0 && !strings.Contains(row, name) {
			rows[i] = strings.ReplaceAll(rows[i], name, strings.ToLower(name))
		}
	}
	lower := strings.Join(rows, "\n")
	if lower == d.Text() {
		return
	}
	want, err := d.Listing()
	if err != nil {
		return
	}
	got, err := listing.ParseText(d.Name, lower, d.Dialect(), d.Cache())
	if err == nil && slices.EqualFunc(got.Program.Lines, want.Program.Lines, func(a, b *basic.Line) bool { return a.Text == b.Text }) {
		d.SetText(lower)
	}
}
