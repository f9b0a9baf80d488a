package renumber

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func TestEdits(t *testing.T) {
	tens, forced := Options{Start: 10, Step: 10}, Options{Start: 10, Step: 10, Force: true}
	for _, c := range []struct {
		dialect, source string
		Options
		want string // the program, or the error
	}{
		{"apple1", `1 IF A THEN 2:GOSUB ((2))|2 PRINT "GOTO 1";1:GOTO 0 1`, tens, `10 IF A THEN 20:GOSUB ((20))|20 PRINT "GOTO 1";1:GOTO 10`},
		{"applesoft", "0 ON A GOTO 5,,0:GOTO|5ONERR GOTO5:RUN 5:RUN:REM 5", tens, "10 ON A GOTO 20,10,10:GOTO10|20ONERR GOTO20:RUN 20:RUN:REM 5"},
		{"applesoft", "1 LIST 2-6:DEL 1,4|3 LIST 3-0:LIST 0|5 LIST 7-:LIST -3", tens, "10 LIST 20-30:DEL 10,20|20 LIST 20-0:LIST 0|30 LIST 31-:LIST -20"},
		{"tiny", "1 LIST 1,2|3 IF A=1 GO TO 65537", tens, "10 LIST 10,20|20 IF A=1 GO TO 10"},
		{"paloalto", "1 GOS.2;G.1|2 R.", tens, "10 GOS.20;G.10|20 R."},
		{"microsoft", "1 GOTO 25|2 END", tens, "10 GOTO 25|20 END"},

		{"microsoft", "1 GOTO 20|2 END", tens, "line 1: there is no line 20, and renumbering would make one"},
		{"microsoft", "1 GOTO|2 END", Options{Step: 1}, "line 1: there is no line 0, and renumbering would make one"},
		{"integer", "1 GOTO 100*C+200:GOTO C|2 GOSUB C", tens, "line 1: the target 100*C+200 is computed (see also 2)"},
		{"integer", "1 GOTO 100*C+200|2 GOTO 1", forced, "10 GOTO 100*C+200|20 GOTO 10"},
		{"integer", "1 LIST 2,3|5 END", tens, "line 1: the range has no lines in it"},
		{"applesoft", "1 PRINT PEEK(218)", tens, "line 1: PEEK(218) reads one of the program's line numbers"},
		{"applesoft", "1 IF A THEN 1", tens, "line 1: a syntax error hides whether 1 is a line number"},
		{"integer", "1 HIMEM:8192: GOTO 1 {STORED 10B80020035FB1010001}", tens, "line 1: the reference to 1 is in stored bytes, which cannot be edited"},

		{"apple1", "1 END|2 END", Options{Start: 32757, Step: 10}, "32757 END|32767 END"},
		{"apple1", "1 END|2 END", Options{32758, 10, true}, "2 lines from 32758 by 10 would pass 32767, the last line number"},
		{"tiny", "1 END", Options{Step: 1}, "line numbers start at 1, not 0"},
		{"tiny", "1 END", Options{Start: 1}, "the step must be 1 or more, not 0"},
	} {
		p := &basic.Program{Dialect: basic.Lookup(c.dialect)}
		for text := range strings.SplitSeq(c.source, "|") {
			p.Enter(p.Dialect.Parse(text))
		}
		var got []string
		if edits, err := Edits(p, c.Options); err != nil {
			got = append(got, err.Error())
		} else {
			for _, l := range p.Edited(edits).Lines {
				got = append(got, l.Text)
			}
		}
		if got := strings.Join(got, "|"); got != c.want {
			t.Errorf("%s: %s\n got %s\nwant %s", c.dialect, c.source, got, c.want)
		}
	}
}

func TestRange(t *testing.T) {
	const source = "10 GOTO 21: LIST 5-7|20 GOTO 10|21 GOTO 50|50 LIST 15-25: GOTO 20"
	for _, c := range []struct {
		first, last, start, step int
		want                     string // the program, or the error
	}{
		{20, 21, 30, 10, "10 GOTO 40: LIST 5-7|30 GOTO 10|40 GOTO 50|50 LIST 30-40: GOTO 30"},
		{21, 999, 100, 5, "10 GOTO 100: LIST 5-7|20 GOTO 10|100 GOTO 105|105 LIST 15-100: GOTO 20"},
		{20, 21, 40, 10, "line 21 would become 50, and so collide with line 50"},
		{20, 21, 60, 10, "line 21 would become 70, and so pass over line 50"},
		{20, 21, 10, 1, "line 20 would become 10, and so collide with line 10"},
		{20, 21, 1, 1, "line 20 would become 1, and so pass over line 10"},
		{22, 49, 30, 1, "there are no lines in that range"},
		{50, 10, 30, 1, "there are no lines in that range"},
	} {
		d := listing.EmptyDocument(basic.Lookup("applesoft"), "")
		d.SetText(strings.ReplaceAll(source, "|", "\n"))
		err := Range(d, c.first, c.last, Options{Start: c.start, Step: c.step, Force: true})
		got := strings.ReplaceAll(d.Text(), "\n", "|")
		if err != nil && got == source {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
