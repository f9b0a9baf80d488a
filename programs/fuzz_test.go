package programs_test

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/lint"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/renumber"
	"github.com/russet-basic/russet/runtime/engine"
)

// tryFile does with a file all that the commands do. It may be refused, in one line, but nothing may panic.
func tryFile(t *testing.T, data []byte) {
	l, err := listing.Parse("file", data, nil)
	if err != nil {
		if strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' }) {
			t.Errorf("the error is not one plain line: %q", err)
		}
		return
	}
	p := l.Program
	listing.Text(p)
	_, _ = listing.Dump(p)
	_, _, _ = listing.Tokenized(p, true)
	for _, finding := range lint.Check(p) {
		_ = l.At(finding.Line, finding.Start, finding.Message).Error()
	}
	d := listing.NewDocument(l)
	if edits, err := renumber.Edits(p, renumber.Options{Start: 10, Step: 10, Force: true}); err == nil {
		d.Apply(edits)
	}
	d.Merge(&basic.Program{Dialect: p.Dialect, Lines: p.Lines[:len(p.Lines)/2]})
	m := engine.New(p.Dialect, engine.Options{Input: strings.NewReader("1\nA\n")})
	m.Load(p)
	m.Start()
	m.Run(engine.CyclesPerSecond)
	m.Press("LIST\n")
	m.Run(engine.CyclesPerSecond)
}

// samples are a small program in each Apple dialect.
func samples(f *testing.F) (programs []*basic.Program) {
	for _, d := range []*basic.Dialect{basic.Apple1(), basic.Integer(), basic.Applesoft()} {
		l, err := listing.Read("sample", []byte("10 DIM A(3): FOR I=1 TO 3: A(I)=PEEK(768): NEXT I\n20 IF A(1)>1 THEN 40\n30 REM HI\n40 PRINT \"A\";I: END\n"), d)
		if err != nil {
			f.Fatal(err)
		}
		programs = append(programs, l.Program)
	}
	return programs
}

func FuzzText(f *testing.F) {
	for _, text := range []string{
		"REM RUSSET DIALECT=TINY\n10 PR 1\n20 GOTO 10\n", "Title\r\n]10  PRINT \"THE QUICK BROWN FOX JU\r\n     MPS\"\r\n]RUN\r\n1 2\r\n",
		"\xFF\xFE1\x000\x00 \x00E\x00N\x00D\x00", "LOMEM=768\n300: A9 00\n: 60\n10 CALL 768\n10\n5 p.“a”;g.5\x1a", "10 REM {STORED 5D 41}\n",
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(tryFile)
}

func FuzzDump(f *testing.F) {
	for _, p := range samples(f) {
		dump, err := listing.Dump(p)
		if err != nil {
			f.Fatal(err)
		}
		f.Add([]byte(dump))
	}
	f.Fuzz(tryFile)
}

func FuzzTokenized(f *testing.F) {
	for _, p := range samples(f)[1:] {
		for _, prefixed := range []bool{false, true} {
			data, _, err := listing.Tokenized(p, prefixed)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(data)
		}
	}
	f.Fuzz(tryFile)
}
