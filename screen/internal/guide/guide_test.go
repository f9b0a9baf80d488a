package guide

import (
	"fmt"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/engine"
)

func filled(t *testing.T, d *basic.Dialect, setUp, text string) string {
	t.Helper()
	g := Parse(text, d)
	if g.Mistakes != nil {
		t.Fatal(g.Mistakes)
	}
	m := engine.New(d, engine.Options{})
	m.Press(setUp + "\n")
	for m.RunContext(t.Context()) != engine.WantsLine {
	}
	var out strings.Builder
	for _, line := range g.Panel.Fill(m.Debugger()) {
		for _, s := range line {
			out.WriteString(strings.ReplaceAll(map[Style]string{Label: "%", Value: "%", Marked: "<%>"}[s.Style], "%", s.Text))
		}
		out.WriteString("\n")
	}
	return out.String()
}

func TestFields(t *testing.T) {
	for text, want := range map[string]string{
		"E is {E}.":                "E is 42.",
		"{E:4}|{E:04}|{-E:04}":     "  42|0042| -42",
		`{N$:4}|{N$+":"}|{E=42}`:   "BO  |BO:|1",
		"{E:3 if Z} {E if E>Z}":    "... 42",
		"{1/Z:2} {{E} [ x":         " ? {E} [ x",
		"\n\n{ E / 8 }\n\nB\n\n\n": "5.25\n\nB",
	} {
		if got := filled(t, basic.Applesoft(), `E=42: N$="BO"`, text); got != want+"\n" {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestATableLeavesItsVariablesForTheOtherFields(t *testing.T) {
	const text = "[table I=1..3 J=1..0 mark I=2 AND J=0]\n{I*J:02 if I#3}\nI is {I}"
	const want = "1 01 02 ..\n0 00 <00> ..\n  1  2  3 \nI is 9\n"
	if got := filled(t, basic.Integer(), "I=9", text); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if height := Parse(text, basic.Integer()).Panel.Height(); height != strings.Count(want, "\n") {
		t.Errorf("its height is given as %d", height)
	}
}

func TestSections(t *testing.T) {
	g := Parse("A\n[first]\n[extra]\nB\nC\n[preview \"1\\n\"]\n[manual]\n\n# D\n{E\n[columns 40]", basic.Tiny())
	if len(g.Panel) != 1 || len(g.Extra) != 2 || g.Manual != "# D\n{E" || !g.First || !g.Narrow || g.Preview != "1\n" || g.Mistakes != nil {
		t.Errorf("%+v", g)
	}
}

func TestMistakesHaveTheirRows(t *testing.T) {
	for text, want := range map[string]string{
		"A\n{E":                  "3 a field is like",
		"{}":                     "2 a field is like",
		"\n\n{E+}":               "4 E+:",
		"{E if (}":               "2 (:",
		"[manuel]":               "2 [manuel] is none of",
		"[table I=0..99 J=0..1]": "2 a table has at most",
		"[table I]":              "2 a table is like",
		"[preview 1]":            "2 the keys of a preview",
	} {
		if got := fmt.Sprint(Parse(text, basic.Applesoft()).Mistakes); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
