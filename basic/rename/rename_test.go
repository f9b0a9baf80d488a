package rename

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func open(t *testing.T, dialect, text string) *listing.Document {
	t.Helper()
	l, err := listing.Parse("test", []byte(text), basic.Lookup(dialect))
	if err != nil {
		t.Fatal(err)
	}
	return listing.NewDocument(l)
}

func TestOnlyTheVariableChanges(t *testing.T) {
	for _, c := range []struct{ name, dialect, text, from, to, want string }{
		{"strings, remarks and DATA", "applesoft", `10 A=1:PRINT "A";A:DATA A:REM A`, "A", "n", `10 N=1:PRINT "A";N:DATA A:REM A`},
		{"two letters count", "microsoft", "10 SUM=SU+S U N+S", "SUPER", "T", "10 T=T+T+S"},
		{"another spelling of itself", "microsoft", "10 SU=1", "SU", "SUM", "10 SUM=1"},
		{"all letters count", "integer", "10 SUM=SU", "SUM", "SUN", "10 SUN=SU"},
		{"plain", "applesoft", "10 A=A(1)+A%+FNA(2):A$=B$", "A", "B", "10 B=A(1)+A%+FNA(2):A$=B$"},
		{"string", "applesoft", "10 A$=A$(A)", "A$", "B$", "10 B$=A$(A)"},
		{"array", "applesoft", "10 A=A(B):STORE A", "A(", "B", "10 A=B(B):STORE B"},
		{"function", "microsoft", "10 DEF FN A(A)=A:B=FNA(1)", "FNA", "FN B", "10 DEF FN B(A)=A:B=FNB(1)"},
		{"parameter", "microsoft", "10 DEF FNA(X)=X:X=1", "X", "Y", "10 DEF FNA(Y)=Y:Y=1"},
		{"a Woz array holds its plain variable", "apple1", "10 DIM A(5):A=A(2)", "A", "B", "10 DIM B(5):B=B(2)"},
		{"a slice", "integer", "10 A$=A$(1,A)", "A$", "NAME$", "10 NAME$=NAME$(1,A)"},
		{"crunched", "microsoft", "10 FORI=ATOB", "B", "C", "10 FORI=ATOC"},
		{"tiny", "tiny", "10 IF P=1 PR P", "P", "Q", "10 IF Q=1 PR Q"},
		{"abbreviated", "paloalto", "10 F.F=1TO3;P.F;N.F", "F", "P", "10 F.P=1TO3;P.P;N.P"},
		{"lower case", "applesoft", "10 print a;\"Hi\"\n20 let a=1", "A", "NUM", "10 print num;\"Hi\"\n20 let num=1"},
		{"the file's own text", "applesoft", "A title\r\n\t10 IF A≠1 THEN PRINT “A”;\r\n: A=2\r\n", "A", "BB", "A title\r\n\t10 IF BB≠1 THEN PRINT “A”;\r\n: BB=2\r\n"},
		{"an error elsewhere", "integer", "10 A=1\n20 PRINT )\"A\"", "A", "B", "10 B=1\n20 PRINT )\"A\""},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := open(t, c.dialect, c.text)
			if err := Document(d, c.from, c.to); err != nil {
				t.Fatal(err)
			}
			if got := string(d.Bytes()); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestARefusalGivesItsReasonAndChangesNothing(t *testing.T) {
	for _, c := range []struct{ dialect, text, from, to, reason string }{
		{"applesoft", "10 A=1", "B", "C", "no variable B"},
		{"applesoft", "10 A=1", "A", "", `"" is not a name`},
		{"applesoft", "10 A=1", "A", "2B", "not a name"},
		{"applesoft", "10 A=1", "A", "B:C", "not a name"},
		{"applesoft", "10 A=1", "A", "SCORE", "contains the keyword OR"},
		{"applesoft", "10 A=1", "A", "FNB", "contains the keyword FN"},
		{"applesoft", "10 A=1", "A", "B(", "not an array"},
		{"applesoft", "10 A=1", "A", "B$", "a name for a string"},
		{"applesoft", "10 A%=1", "A%", "B", "the variable is an integer"},
		{"applesoft", "10 A=B", "A", "B", "already used in line 10"},
		{"applesoft", "10 A=SUM", "A", "SUN", "the same as SUM in line 10"},
		{"applesoft", "10 IF B THEN 10", "B", "A", "form the keyword AT"},
		{"microsoft", "10 FORI=ATOB", "A", "GO", "form the keyword GOTO"},
		{"integer", "10 A=1", "A", "REMAINS", "form the keyword REM"},
		{"apple1", "10 A=1", "A", "BC", "not a name in apple1"},
		{"tiny", "10 A=1", "A", "A1", "not a name in tiny"},
		{"tiny", "10 PR A", "A", "@", "not a name in tiny"},
		{"paloalto", "10 @(1)=1", "@(", "A", "only one array"},
		{"integer", "10 A=1\n20 PRINT )A", "A", "B", "line 20 has a syntax error"},
		{"applesoft", "10 SC=1\n20 SCORE=2", "SC", "B", "line 20 has a syntax error"},
		{"applesoft", "10 A=1\n20 & A", "A", "B", "machine code"},
		{"applesoft", "10 A=1\n10 A=2", "A", "B", "row 1 must be put right"},
		{"applesoft", "10 A=1\n70000 A=2", "A", "B", "row 2 must be put right"},
		{"applesoft", "10 A=1" + strings.Repeat("+A", 1500), "A", "BBB", "too long"},
	} {
		d := open(t, c.dialect, c.text)
		err := Document(d, c.from, c.to)
		if err == nil || !strings.Contains(err.Error(), c.reason) || d.Modified() {
			t.Errorf("%s to %s in %.40q: got %v and %.40q, want %q", c.from, c.to, c.text, err, d.Text(), c.reason)
		}
	}
}
