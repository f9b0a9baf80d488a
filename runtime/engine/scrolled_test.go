package engine

import (
	"bytes"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestScrolledOff(t *testing.T) {
	const count = "10 FOR I=1 TO 30\n20 PRINT I\n30 NEXT I\n40 END\nRUN\n"
	for _, c := range []struct {
		name    string
		dialect *basic.Dialect
		history bool
		keys    string
		want    string // the last two rows
	}{
		{"an Apple-1", basic.Apple1(), false, count, "7|8"},
		{"a teletype", basic.Microsoft(), false, count, " 8 | 9 "},
		{"an Apple II", basic.Applesoft(), true, count, "7|8"},
		{"a plain run", basic.Applesoft(), false, count, ""},
		{"a screen that is not full", basic.Microsoft(), true, "PRINT 1\n", ""},
		{"rows that were cleared", basic.Applesoft(), true, "FOR I=1 TO 30: HOME: PRINT I: NEXT\n", ""},
		{"rows that were written out of order", basic.Applesoft(), true, `HOME: VTAB 2: PRINT "B": VTAB 1: HTAB 3: PRINT "A": VTAB 24: PRINT` + "\n", "  A|B"},
		{"a window below the top", basic.Applesoft(), true, "POKE 34,1\n" + count, ""},
		{"text behind a picture", basic.Applesoft(), true, "HGR2\n" + count, ""},
	} {
		m := New(c.dialect, Options{History: c.history})
		m.Press(c.keys)
		for m.RunContext(t.Context()) != WantsLine {
		}
		if got := bytes.Join(m.ScrolledOff(2, 40), []byte("|")); string(got) != c.want {
			t.Errorf("%s: got %q, want %q, above\n%s", c.name, got, c.want, m.Display(40))
		}
	}
}
