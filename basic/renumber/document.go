package renumber

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/russet-basic/russet/basic/listing"
)

// Document renumbers the program in a document, or leaves it as it was and fails as [Edits] does.
// Rows that would be lost are a [Refusal] too.
func Document(d *listing.Document, o Options) error { return Range(d, 0, math.MaxInt, o) }

// Range is [Document] for the lines from first to last. References to them follow throughout the program.
// It fails with a [Clash], even if it is forced, unless those lines keep their place among the others.
func Range(d *listing.Document, first, last int, o Options) error {
	l, err := d.Listing()
	if err != nil {
		return err
	}
	if len(l.Refused) > 0 { // that row has no place among the lines, so it would be left behind
		return fmt.Errorf("row %d must be put right first: %s", l.Refused[0].Row, l.Refused[0].Reason)
	}
	edits, err := editsBetween(l.Program, first, last, o)
	refusal, refused := errors.AsType[Refusal](err)
	if err != nil && !refused {
		return err
	}
	for i, obstacle := range refusal {
		at := l.At(obstacle.Line, obstacle.Offset, obstacle.Reason)
		refusal[i].Row = at.Row
		refusal[i].Column = at.Column
	}
	refusal = append(refusal, lostRows(l)...)
	if len(refusal) > 0 && !o.Force {
		slices.SortStableFunc(refusal, func(a, b Obstacle) int { return a.Row - b.Row })
		return refusal
	}
	if o.Force || len(edits) == 0 {
		d.Apply(edits)
	} else if !d.ApplyInPlace(edits) {
		const reason = "with new numbers the rows would be read differently, unless wrapped lines are joined"
		top := l.Program.Lines[0]
		return Refusal{{Line: top, Reason: reason, Row: l.At(top, 0, reason).Row, Column: 1}}
	}
	return nil
}

// lostRows are the rows that cannot stay, since under their old numbers they would count again.
func lostRows(l *listing.Listing) (lost Refusal) {
	for line, row := range l.Superseded() {
		reason := "a later row replaces or deletes it, so it would be lost"
		if line.Blank() {
			reason = "the number stands alone, so its row would be lost"
		}
		lost = append(lost, Obstacle{Line: line, Reason: reason, Row: row, Column: 1})
	}
	return lost
}
