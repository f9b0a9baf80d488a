package lint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/russet-basic/russet/basic"
)

// parse makes a program of lines with bars between them.
func parse(d *basic.Dialect, source string) *basic.Program {
	p := &basic.Program{Dialect: d}
	for text := range strings.SplitSeq(source, "|") {
		p.Enter(d.Parse(text))
	}
	return p
}

// A trial is a program and all its findings, each as the start of "line code [text] message".
type trial struct{ dialects, source, want string }

func try(t *testing.T, trials []trial) {
	t.Helper()
	for _, tr := range trials {
		for name := range strings.FieldsSeq(tr.dialects) {
			var got []string
			for _, f := range Check(parse(basic.Lookup(name), tr.source)) {
				got = append(got, fmt.Sprintf("%d %s [%s] %s", f.Line.Number, f.Code, f.Line.Text[f.Start:f.End], f.Message))
			}
			want := strings.FieldsFunc(tr.want, func(r rune) bool { return r == '|' })
			if !slices.EqualFunc(got, want, strings.HasPrefix) {
				t.Errorf("%s: %s\n got %q\nwant %q", name, tr.source, got, want)
			}
		}
	}
}

const (
	woz       = "apple1 integer "
	microsoft = "applesoft microsoft "
	tiny      = "tiny paloalto "
	all       = woz + microsoft + tiny
)

func TestSyntaxErrorsSayWhatCausedThem(t *testing.T) {
	try(t, []trial{
		{all, "10 PRINT (1+2", "10 syntax [] syntax error: the statement ends too soon; a ) seems to be missing"},
		{all, "10 GOTO 30|20 PRINT 1+*2|30 PRINT", "20 syntax [*"},
		{all, `10 PIRNT "HI"`, "10 syntax [PIRNT] syntax error: PIRNT is not a statement; is it PRINT?"},
		{all, "10 G0SUB30|20 GOTO 10|30 RETURN", "10 syntax [G0SUB] syntax error: G0SUB is not a statement; is it GOSUB?"},
		{microsoft + "integer", "10 SCORE=1", "10 syntax [SCORE] syntax error: SCORE contains the keyword OR"},
		{microsoft, "10 IFTOTAL>1THEN10", "10 syntax [TOTAL] syntax error: TOTAL contains the keyword TO"},
		{"applesoft", "10 A=1:IF A THEN 10", "10 syntax [A THEN] syntax error: A THEN is read as AT HEN"},
		{microsoft, "10 FORI=1TO5+", "10 syntax [] syntax error: the statement ends too soon"},
		{microsoft, "10 PR INT 1+", "10 syntax [] syntax error: the statement ends too soon"},
		// One typo makes one finding.
		{woz + microsoft, "10 FOR I=1 T0 5|20 PRINT I|30 NEXT I", "10 syntax"},
	})
}

func TestMissingLines(t *testing.T) {
	try(t, []trial{
		{all, "10 GOSUB 15|20 PRINT", "10 missing-line [15] there is no line 15; the nearest are 10 and 20"},
		{woz + tiny, "10 GOSUB 2*(10+5)", "10 missing-line [2*(10+5)] there is no line 30"},
		{woz + microsoft, "10 IF 1 THEN 5", "10 missing-line [5]"},
		{microsoft, "10 ON 1 GOTO 10,7,10", "10 missing-line [7]"},
		{microsoft, "10 GOTO X", "10 missing-line [] a line number must be written in digits"},
		{microsoft, "0 GOTO", ""},
		{microsoft, "1 GOTO 1O0", "1 ignored [O0]"},
		{"applesoft", "10 ONERR GOTO 9: LIST 1,5: RUN 8", "10 missing-line [9]|10 missing-line [8]"},
	})
}

func TestUnreachableCode(t *testing.T) {
	try(t, []trial{
		{all, "10 GOTO 50|20 PRINT|30 REM|40 PRINT|45 REM|50 PRINT", "20 unreachable [PRINT] nothing leads to lines 20 to 40"},
		{all, "10 GOSUB 30|20 GOTO 10|30 RETURN|40 REM", ""},
		{microsoft, "10 GOTO 10|20 DATA 1|30 DEF FNA(X)=X|40 END", ""},
		{microsoft, "10 IF 1 THEN 10:PRINT 2", "10 unreachable [PRINT 2] this never runs: a true IF"},
		{woz + microsoft, "10 GOTO 10:PRINT 2", "10 unreachable [PRINT 2]"},
		{woz, "10 IF 1 THEN 10:PRINT 2", ""},
		{"applesoft", "10 ONERR GOTO 30|20 END|30 RESUME", ""},
		{woz + tiny, "10 INPUT C|20 GOTO C|30 PRINT", ""},
		{woz + tiny, "10 INPUT C|20 GOTO 100*C+250|150 GOTO 10|200 GOTO 10|350 GOTO 10", "200 unreachable"},
	})
}

func TestVariables(t *testing.T) {
	try(t, []trial{
		{all, "10 A=1|20 PRINT A+B|30 PRINT B", "20 never-set [B] B is read but never set"},
		{woz + microsoft, "10 A1=1:PRINT A1+C1", "10 never-set [C1]"},
		{microsoft + "integer", "10 X0=1:PRINT XO", "10 never-set [XO] XO is read but never set; is it X0?"},
		{microsoft, "10 A=1:DIM A(5):PRINT A(1)", "10 never-set [A] A() is read"},
		{woz, "10 DIM A(5):A=1:PRINT A(1)", ""},
		{microsoft, "10 READ A:GET B$:INPUT C:DEF FNR(X)=RND(1):DEF FNS(X)=X|20 PRINT A;B$;C;FRE(Z);FNR(Z);FNS(1)", ""},
		{microsoft, "10 DEF FNS(X)=X:PRINT FNS(Z);X;FN T(1)", "10 never-set [Z]|10 never-set [X]|10 undefined-function [FN T]"},
		{tiny, "10 INPUT A|20 IF A=N GOTO 10|30 IF 1=Q GOTO 10", "30 never-set [Q]"},
		{microsoft, "10 SPED=1:SPIN=2:SPIN$=\"\":PRINT SPIN", "10 collision [SPIN] SPIN is the same as SPED in line 10"},
		{"integer", "10 SPED=1:SPIN=2", ""},
		{microsoft + "integer", "10 PRINT SCORE", "10 hidden-keyword [SCORE] SCORE contains the keyword OR"},
		{microsoft, "10 A=1:B=1:IFAORBTHEN10", ""},
		{microsoft, "10 PRINTER=1", "10 hidden-keyword [PRINTER]"},
		{microsoft + "integer", "10 REMAIN=5|20 REMARKABLE|30 REM A=1", "10 hidden-keyword [REMAIN]"},
		{"integer", "10 LETTER=3:PRINT LETTER", "10 hidden-keyword [LETTER] LETTER starts with the keyword LET"},
	})
}

func TestNextWithoutFor(t *testing.T) {
	const looping = woz + microsoft + "paloalto"
	try(t, []trial{
		{looping, "10 FOR I=1 TO 2|20 NEXT J", "20 next-without-for [J] NEXT without FOR: the program has no FOR J"},
		{looping, "10 FOR J=1 TO 2|20 NEXT J|30 FOR I=1 TO 2|40 NEXT J", "40 next-without-for [J] NEXT without FOR: no loop on J"},
		{looping, "10 GOTO 40|20 NEXT I|30 GOTO 10|40 FOR I=1 TO 2|50 GOTO 20", ""},
		{woz, "10 GOSUB 30:NEXT I|20 END|30 FOR I=1 TO 2:RETURN", ""},
		{microsoft, "10 NEXT", "10 next-without-for [NEXT]"},
		{microsoft, "10 FOR I=1 TO 2:IF I=1 THEN NEXT I|20 NEXT", ""},
	})
}

func TestNarrowIf(t *testing.T) {
	const deliberate = "5 IF 0 THEN 5:PRINT|"
	try(t, []trial{
		{woz, "10 IF 1 THEN PRINT 1:PRINT 2", "10 narrow-if [PRINT 2]"},
		{microsoft, "10 IF 1 THEN PRINT 1:PRINT 2", ""},
		{woz, "10 IF 1 THEN PRINT 1:REM ONE", ""},
		{woz, "10 FOR I=1 TO 2:IF I=1 THEN PRINT 1:NEXT I", ""},
		{woz, deliberate + "10 IF 1 THEN PRINT 1:PRINT 2", ""},
		{woz, deliberate + "10 IF 1 THEN PRINT 1:GOTO 5|20 PRINT", "10 narrow-if [GOTO 5]"},
	})
}

func TestTypeMismatches(t *testing.T) {
	try(t, []trial{
		{microsoft, `10 A="X"`, `10 type-mismatch ["X"] type mismatch: "X" is a string, and a number is needed here`},
		{microsoft, `10 A$=1+2`, "10 type-mismatch [1+2] type mismatch: 1+2 is a number"},
		{microsoft, `10 INPUT A$:IF A$=1 THEN 10`, "10 type-mismatch [1]"},
		{microsoft, `10 PRINT LEN(5):PRINT CHR$("A"):PRINT "A"*2`, `10 type-mismatch [5]|10 type-mismatch ["A"]|10 type-mismatch ["A"]`},
		{microsoft, `10 DIM B$(2):INPUT "?";A$,B$(1)|20 IF (A$+"X")<MID$(A$,1) THEN PRINT A$;FRE("")`, ""},
	})
}

func TestLongLines(t *testing.T) {
	remark := func(length int) string { return "1REM" + strings.Repeat("X", length-4) }
	try(t, []trial{
		{"microsoft paloalto", remark(71), ""},
		{"microsoft paloalto", remark(73), "1 too-long [XX]"},
		{"apple1", remark(128), "1 too-long"},
		{"applesoft", remark(240), "1 too-long [X]"},
		{all, "1 PRINT" + strings.Repeat(" ", 300) + "1", ""},
		{"integer", "1 PRINT 1" + strings.Repeat("+1", 50), "1 too-long"},
	})
}

func TestReferences(t *testing.T) {
	for _, c := range []struct {
		dialect, text string
		want          []Reference
	}{
		{"integer", "1 GOSUB (2 0):GOTO 5+A:IF A THEN 7", []Reference{{9, 12, 20}, {33, 34, 7}}},
		{"applesoft", "1 ON A GOTO 5,,6", []Reference{{12, 13, 5}, {14, 14, 0}, {15, 16, 6}}},
		{"paloalto", "1 IF A G.30", []Reference{{9, 11, 30}}},
	} {
		if diff := cmp.Diff(c.want, References(basic.Lookup(c.dialect).Parse(c.text))); diff != "" {
			t.Errorf("%s:\n%s", c.text, diff)
		}
	}
}

func TestCrossRefer(t *testing.T) {
	got := CrossRefer(parse(basic.Microsoft(), "10 ABC=1:GOSUB 20:GOSUB 20|20 AB(1)=ABD:GOTO 5"))
	want := CrossReference{
		[]Variable{{"ABC/ABD", []int{10}, []int{20}}, {"AB()", []int{20}, []int{}}},
		[]Referrers{{5, true, []int{20}}, {20, false, []int{10}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// An editor checks every line while it is half typed.
func TestAnyTextGivesFindingsInsideItsLines(t *testing.T) {
	pieces := append(strings.Fields(`IF THEN GOTO GOSUB ON ONERR FOR TO NEXT DEF FN PRINT INPUT REM DATA LIST RUN DIM LET
		STORE RETURN LEN( FRE( SCRN( OR AT A A$ A=1 FNA(X)= SCORE 1 2 30 O l S $ ELSE CLS RND = + * ( ) , ; : " . @ # ?`), " ", " ", "\t", "é")
	line := rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 9)
	for _, d := range basic.Dialects() {
		for seed := range 600 {
			source := "1 " + strings.Join(line.Example(seed), "") + "|2" + strings.Join(line.Example(-seed-1), " ")
			p := parse(d, source)
			CrossRefer(p)
			for _, f := range Check(p) {
				if f.Start < 0 || f.Start > f.End || f.End > len(f.Line.Text) {
					t.Errorf("%s: %s: %+v", d.Name, source, f)
				}
			}
		}
	}
}

// Stored programs hold tokens in orders that no typist could give them.
func TestAnyStoredLineCanBeChecked(t *testing.T) {
	stored := rapid.SliceOfN(rapid.Byte(), 1, 8)
	for _, d := range []*basic.Dialect{basic.Integer(), basic.Applesoft()} {
		for seed := range 2000 {
			l := d.ParseStored(1, append(stored.Example(seed), 1))
			for _, f := range Check(&basic.Program{Dialect: d, Lines: []*basic.Line{l}}) {
				if f.Start < 0 || f.Start > f.End || f.End > len(l.Text) {
					t.Errorf("%s: %s: %+v", d.Name, l.Text, f)
				}
			}
		}
	}
}

func BenchmarkCheck5000Lines(b *testing.B) {
	for _, d := range []*basic.Dialect{basic.Integer(), basic.Applesoft()} {
		p := &basic.Program{Dialect: d}
		for n := 1; n <= 5000; n++ {
			p.Enter(d.Parse(fmt.Sprintf(`%d FOR I=1 TO 9:B(I)=B(I)+I*2:NEXT I:PRINT "X";I:IF I>3 THEN %d`, n, n*7%5000+1)))
		}
		b.Run(d.Name, func(b *testing.B) {
			for b.Loop() {
				Check(p)
			}
		})
	}
}
