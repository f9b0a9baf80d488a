package lint

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func TestDiagnosticsComeInTheOrderOfTheRows(t *testing.T) {
	l, err := listing.Parse("p.bas", []byte("My game\n  20 GOTO 5\n40000 END\n10 PRINT B\n"), basic.Apple1())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, d := range Diagnose(l) {
		place := fmt.Sprintf("%d:%d", d.Row, d.Column)
		if d.Line != nil {
			place += fmt.Sprintf(" line %d", d.Line.Number)
		}
		got = append(got, fmt.Sprintf("%s: %v: %s", place, d.Severity, d.Message))
	}
	want := []string{
		`1:0: warning: skipped, as it is not a numbered line: My game`,
		"2:11 line 20: error: there is no line 5",
		"3:1: error: line numbers end at 32767",
		"4:1 line 10: warning: line 10 is out of order: it stands after line 20, and runs before it",
		"4:10 line 10: warning: B is read but never set",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
