package listing

import (
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestMergeWhenTheLastRowDeletesALine(t *testing.T) {
	l, err := Parse("p.bas", []byte("10 END\n20 STOP\n20"), basic.Applesoft())
	if err != nil {
		t.Fatal(err)
	}
	typed := l.Program.Edited(nil)
	typed.Enter(typed.Dialect.Parse("30 HOME"))
	d := NewDocument(l)
	d.Merge(typed)
	if want := "10 END\n30 HOME\n20 STOP\n20"; d.Text() != want {
		t.Errorf("got %q, want %q", d.Text(), want)
	}
}

func TestMergeKeepsHowTheFileEnds(t *testing.T) {
	utf16 := func(text string) string { return wide("\xFF\xFE", 0, 8)(text) + "\x1a" }
	for _, c := range []struct{ file, typed, want string }{
		{"10 A=1\n30 END", "20 B=2", "10 A=1\n20 B=2\n30 END"},
		{"10 A=1\n30 END", "30 STOP", "10 A=1\n30 STOP"},
		{"10 A=1\nRUN", "20 B=2", "10 A=1\n20 B=2\nRUN"},
		{"10 A=1", "20 B=2", "10 A=1\n20 B=2\n"},
		{utf16("10 A=1\r\nRUN"), "20 B=2", utf16("10 A=1\r\n20 B=2\r\nRUN")},
		{utf16("10 A=1"), "20 B=2", utf16("10 A=1\n20 B=2\n")},
	} {
		l, err := Parse("p.bas", []byte(c.file), basic.Applesoft())
		if err != nil {
			t.Fatal(err)
		}
		typed := l.Program.Edited(nil)
		typed.Enter(typed.Dialect.Parse(c.typed))
		d := NewDocument(l)
		d.Merge(typed)
		if got := string(d.Bytes()); got != c.want {
			t.Errorf("%q with %s became %q, want %q", c.file, c.typed, got, c.want)
		}
	}
}

func TestMergeKeepsAReplacedRowUntilItsLineIsDeleted(t *testing.T) {
	d := EmptyDocument(basic.Applesoft(), "")
	d.SetText("10 A=1\n10 A=2\n")
	typed := &basic.Program{Dialect: d.Dialect()}
	typed.Enter(d.Dialect().Parse("10 A=2"))
	for _, step := range []struct{ line, want string }{{"20 END", "10 A=1\n10 A=2\n20 END\n"}, {"10", "20 END\n"}} {
		typed.Enter(d.Dialect().Parse(step.line))
		d.Merge(typed)
		if d.Text() != step.want {
			t.Errorf("after %s the text is %q, want %q", step.line, d.Text(), step.want)
		}
	}
}

func TestAChangeOfDialectKeepsTheOtherSettings(t *testing.T) {
	d := EmptyDocument(basic.Integer(), "")
	d.SetText("REM RUSSET DIALECT=INTEGER DISABLE=TOO-LONG SPEED=2 DISABLE=NOTE\n10 END\n")
	d.SetDialect(basic.Applesoft())
	if want := "REM RUSSET DIALECT=APPLESOFT SPEED=2 DISABLE=TOO-LONG,NOTE\n10 END\n"; d.Text() != want {
		t.Errorf("the text is %q, want %q", d.Text(), want)
	}
}
