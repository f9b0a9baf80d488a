package listing

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/russet-basic/russet/basic"
)

func TestAnyTextIsReadAndRewritten(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	scrap := rapid.SampledFrom([]string{
		"\n10 ", "\n20", "\n3", "\n", "\n", "\r\n", "\r", "\n     ", "\n> ", "\n]", ":", " ", "\t", `"`, "“", "≠", "é", "\u0301", "\u200b", "²", "␊", "\x81", "\x1b[1m", "\x1a",
		"PRINT ", "GOTO 20", "REM", "DATA ", "RUN", "A=", "1", "0300: A9", "# ", "a few words", strings.Repeat("X", 30), strings.Repeat(" ", 40),
	})
	rapid.Check(t, func(t *rapid.T) {
		data := strings.Join(rapid.SliceOfN(scrap, 1, 40).Draw(t, "scraps"), "")
		if text, e := Decode([]byte(data)); string(e.Encode(text)) != data {
			t.Fatalf("%q came back as %q", data, e.Encode(text))
		}
		l, err := Parse("p.bas", []byte(data), rapid.SampledFrom(append(basic.Dialects(), nil)).Draw(t, "dialect"))
		if err != nil {
			return
		}
		var edits []basic.Edit
		for _, line := range l.Program.Lines {
			edits = append(edits, basic.Edit{Line: line, End: line.Start, Text: "1" + line.Text[:line.Start]})
		}
		d := NewDocument(l)
		if d.ApplyInPlace(edits) && l.superseded == nil && strings.Count(d.Text(), "\n") != strings.Count(l.Text, "\n") {
			t.Fatalf("%q became %q", l.Text, d.Text())
		}
		NewDocument(l).Apply(edits)
	})
}
