package lint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func TestLookalikesInSyntaxErrors(t *testing.T) {
	try(t, []trial{
		{all, "10 LET A=2O", "10 syntax [2O] syntax error: is 2O meant for 20 (O for 0)?"},
		{all, "4O PRINT 1", "4 syntax [4O] syntax error: the line's number ends at 4; is 4O meant for 40"},
		{all, "2l0PRINT 1", "2 syntax [2l0]"},
		{all, "10 G0T0 1O", "10 syntax [G0T0] syntax error: G0T0 is not a statement; is it GOTO? (0 for O); and is 1O meant for 10 (O for 0)?"},
		{microsoft + tiny, "10 G0T0 lO", "10 syntax [G0T0] syntax error: G0T0 is not a statement; is it GOTO? (0 for O); and is lO meant for 10 (l for 1, O for 0)?"},
		{woz + microsoft, "10 FORJ=1T09", "10 syntax [T0] syntax error: is T0 meant for TO"},
		{woz + microsoft, "10 FOR 1=2 TO 9:NEXT I", "10 syntax [1] syntax error: is 1 meant for I"},
		{woz + microsoft, "10 GO$UB 10", "10 syntax [GO$UB] syntax error: GO$UB is not a statement; is it GOSUB? ($ for S)"},
		{woz, `10 NS="X"`, "10 syntax [NS] syntax error: is NS meant for N$ (S for $)?"},
		{"apple1", "10 KI=2", "10 syntax [KI] syntax error: is KI meant for K1"},
		{microsoft, `10 NS="X"`, `10 type-mismatch ["X"] type mismatch: "X" is a string, and a number is needed here; is NS meant for N$`},
	})
}

func TestLookalikesThatParse(t *testing.T) {
	try(t, []trial{
		{all, "10 LET A=O", "10 never-set [O] O is read but never set; is O meant for 0"},
		{woz + microsoft, "10 A=l5", "10 never-set [l5] L5 is read but never set; is l5 meant for 15 (l for 1)?"},
		{microsoft, "10 L5=1:A=l5", "10 look-alike [l5] this reads the variable L5; is l5 meant for 15"},
		{microsoft, "10 l5=1:A=l5", ""},
		{microsoft, "10 O=1:PRINT 2O", "10 look-alike [2O]"},
		{microsoft, "10 PRINT CHRS(7)", "10 never-set [CHRS] CHRS() is read but never set; is CHRS meant for CHR$"},
		{microsoft, "10 PRINT 1NT(7)", "10 never-set [NT] NT() is read but never set; is 1NT meant for INT"},
		{microsoft, "2O A=1", "2 look-alike [2O]"},
		{microsoft, "2O=1:PRINT O", ""},
		{microsoft, "1 GOTO 1O", "1 ignored [O] the line number ends at 1, and O is ignored; is 1O meant for 10"},
		{microsoft, "10 DATA 5,2O,7", "10 look-alike [2O]"},
		{microsoft, "10 DATA 5,2O,OX|20 DATA 1,I,2,II", ""},
		{microsoft + "integer", "10 FOR J1=1 TO 2:NEXT JI", "10 next-without-for [JI] NEXT without FOR: the program has no FOR JI; is JI meant for J1"},
	})
}

func TestSetAndNeverRead(t *testing.T) {
	try(t, []trial{
		{microsoft + "integer", "10 X0=1:XO=X0+1", "10 never-read [XO] XO is set but never read, and looks like X0"},
		{microsoft, `10 A$="":INPUT AS:PRINT A$`, "10 never-read [AS]"},
		{"applesoft", "10 C0L0R=1", "10 never-read [C0L0R] C0L0R is set but never read; is C0L0R meant for COLOR"},
		{microsoft, `10 D5=1:D$="":P1=2:PI=3.1416:Z=D5+P1`, ""},
		{microsoft, "10 X0=1:XO=2:PRINT X0,XO", ""},
	})
}

func TestWordsOfOtherBASICs(t *testing.T) {
	try(t, []trial{
		{all, "10 RANDOMIZE", "10 syntax [RANDOMIZE] syntax error: RANDOMIZE belongs to later BASICs; leave it out"},
		{all, `10 IF 1=1 THEN PRINT "A" ELSE PRINT "B"`, "10 syntax [ELSE] syntax error: ELSE belongs to later BASICs; write a second IF"},
		{"applesoft", "10 CLS", "10 syntax [CLS] syntax error: CLS belongs to later BASICs; write HOME"},
		{"integer", "10 IF 1 THEN CLS", "10 syntax [CLS] syntax error: CLS belongs to later BASICs; write CALL -936"},
		{"integer", "10 ONERR GOTO 10", "10 syntax [ONERR] syntax error: ONERR belongs to other BASICs; errors cannot be trapped"},
		{"integer", "10 X=1: IF X GOTO 10", "10 syntax [GOTO] syntax error: IF needs a THEN before GOTO"},
		{"apple1", "10 X=1: IF X GOTO 10", "10 syntax [GOTO] syntax error: IF needs a THEN before GOTO"},
		{"integer", "10 A=INT(2)", "10 never-set [INT] INT belongs to other BASICs"},
		{microsoft, "10 K$=INKEY$", "10 never-set [INKEY$] INKEY$ belongs to later BASICs; write GET"},
		{microsoft, `10 A=INSTR("AB","B")`, "10 type-mismatch [INSTR] INSTR belongs to later BASICs"},
		{microsoft, "10 A=RND", "10 syntax [RND] syntax error: RND with no argument belongs to later BASICs; write RND(1)"},
		{microsoft, "10 RESTORE 10", "10 syntax [RESTORE 10] syntax error: RESTORE 10 belongs to later"},
		{"applesoft", "10 PRINT@5,1", "10 syntax [PRINT@] syntax error: PRINT@ belongs to later BASICs; write VTAB"},
		{microsoft, "10 A=1 'ONE", "10 syntax ['] syntax error: ' belongs to later BASICs; write REM"},
		{microsoft, "10 TIMER=1|20 PRINT TIMER+*2", "20 syntax [*"},
		{microsoft, `10 PRINT "ELSE"+*2`, "10 syntax [*"},
	})
}

func TestSubscripts(t *testing.T) {
	try(t, []trial{
		{woz + microsoft, "10 DIM A(5):A(5)=1:A(6)=2", "10 subscript [A(6)] A(6) is beyond its DIM in line 10, which ends at 5"},
		{woz + microsoft, "10 INPUT N:DIM A(N):A(60)=2", ""},
		{woz, `10 DIM A$(3):A$="A":PRINT A$(1,3),A$(1,4)`, "10 subscript [A$(1,4)]"},
		{woz, "10 DIM A(2,2)", "10 syntax [A(2,2)] syntax error: A(2,2) has the wrong number of subscripts"},
		{"apple1", "10 DIM A(5):A(0)=1", "10 subscript [A(0)]"},
		{microsoft + "integer", "10 DIM A(5):A(0)=1", ""},
		{microsoft, "10 DIM A(2,4):A(1.3)=1:A(3,1)=1", "10 subscript [A(1.3)] A(1.3) has the wrong number of subscripts: 1, and its DIM in line 10 has 2; is the .|10 subscript [A(3,1)]"},
		{microsoft, "10 A(10.9)=1:A(11)=1:A(1,1)=1", "10 subscript [A(11)] A(11) needs a DIM|10 subscript [A(1,1)]"},
		{microsoft, "10 A(11)=B+C+D+E", "10 never-set|10 never-set|10 never-set|10 never-set"},
	})
}

func TestMissingQuotes(t *testing.T) {
	try(t, []trial{
		{microsoft, `10 PRINT "BYE:GOTO 10`, "10 missing-quote [GOTO 10]"},
		{microsoft, `10 FOR I=1 TO 2:PRINT "AT: X: NEXT I`, "10 missing-quote [NEXT I]"},
		{woz, `10 PRINT "BYE:GOTO 10`, `10 syntax [GOTO 10] syntax error: a " seems to be missing`},
		{"paloalto", `10 PRINT "BYE;GOTO 10`, "10 missing-quote [GOTO 10]"},
		{microsoft, `10 PRINT "BYE|20 PRINT "HINT: PRINT SLIPS|30 PRINT "POKE 1,2:POKE 3,4|40 PRINT "A:GOTO 10"`, ""},
	})
}

func TestForWithoutNext(t *testing.T) {
	const looping = woz + microsoft + "paloalto"
	try(t, []trial{
		{looping, "10 FOR I=1 TO 2|20 PRINT I", "10 for-without-next [FOR I=1 TO 2] FOR I has no NEXT"},
		{looping, "10 FOR I=1 TO 2|20 FOR I=1 TO 3|30 NEXT I", "10 for-without-next"},
		{looping, "10 FOR I=1 TO 2|20 GOTO 5", "10 for-without-next|20 missing-line"},
		{looping, "10 FOR I=1 TO 2|20 NXT I", "20 syntax"},
		{microsoft, "10 FOR I=1 TO 2:FOR J=1 TO 2:NEXT", "10 for-without-next [FOR I"},
		{microsoft, "10 FOR I=1 TO 2:FOR J=1 TO 2:NEXT J,I", ""},
		{microsoft, "5 INPUT A|10 IF A=1 THEN FOR I=1 TO 2|20 IF A=0 THEN FOR I=3 TO 4|30 NEXT", ""},
		{looping, "10 FOR I=0 TO 0", ""},
	})
}

func TestLongLinesMakeOneFinding(t *testing.T) {
	long := " REM " + strings.Repeat("X", 70)
	try(t, []trial{{"microsoft", "1" + long + "|2" + long + "|3" + long,
		"1 too-long [XXXX] too long for the original: 75 characters without the spaces, and it took 71; so are lines 2, 3"}})
}

func TestFindingsAboutTheFile(t *testing.T) {
	for _, c := range []struct {
		text string
		want []string
	}{
		{"10 REM\n300 REM\n30 REM\n40 REM", []string{"3 out-of-order line 30 is out of order: it stands after line 300"}},
		{"10 REM\n20 REM\n10 END", []string{"3 note replaces"}},
		{"10 REM\n2O END", []string{"2 syntax"}},
		{"10 END\nl20 END", []string{"2 note skipped, as it is not a numbered line: l20 END; is l20 meant for 120"}},
		{"REM RUSSET DISABLE=OUT-OF-ORDER,NOTE\nTitle\n20 REM\n10 PRINT A", []string{"4 never-set"}},
		{"10 PRINT A\n20 END: rem russet disable=too-long, never-set", nil},
		{"10 REM RUSSET DISABLE=NEXT-WITHOUT-FOR\n20 NEXT", []string{"2 next-without-for"}},
		{"REM RUSSET DISABLE=NEVERSET\n10 END", []string{`1 disable unknown kind of warning "neverset"; did you mean never-set?`}},
		{"10 REM RUSSET DISABLE=SYNTAX", []string{"1 disable syntax is an error"}},
	} {
		l, err := listing.Parse("p.bas", []byte(c.text), basic.Applesoft())
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, d := range Diagnose(l) {
			got = append(got, fmt.Sprintf("%d %s %s", d.Row, d.Code, d.Message))
		}
		if !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("%s\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}
