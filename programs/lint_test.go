package programs_test

import (
	"testing"

	"github.com/russet-basic/russet/basic/lint"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
)

func TestTheGamesHaveNoFindings(t *testing.T) {
	for _, g := range (listing.Shelf{FS: programs.Games()}).Games() {
		l, err := listing.Read(g.Name, g.Source, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range lint.Check(l.Program) {
			t.Error(l.At(f.Line, f.Start, f.Message))
		}
	}
}
