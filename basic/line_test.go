package basic

import (
	"fmt"
	"strings"
	"testing"
)

// shape writes an expression with brackets around every operation.
func shape(l *Line, e Expr) string {
	switch e := e.(type) {
	case *Binary:
		return fmt.Sprintf("(%s %s %s)", shape(l, e.Left), e.Op, shape(l, e.Right))
	case *Unary:
		return fmt.Sprintf("(%s %s)", e.Op, shape(l, e.Value))
	}
	return strings.TrimSpace(l.Text[e.Offset():e.Next()])
}

func TestPrecedence(t *testing.T) {
	for _, c := range []struct{ dialect, text, want string }{
		{"apple1", "1+2*3-4", "((1 + (2 * 3)) - 4)"},
		{"apple1", "NOT B=1 OR C AND D", "(((NOT B) = 1) OR (C AND D))"},
		{"apple1", `1+A$="Y"`, `(1 + (A$ = "Y"))`},
	} {
		l := Lookup(c.dialect).Parse("10 A=" + c.text)
		if got := shape(l, l.Statements[0].Body.(*Let).Value); got != c.want {
			t.Errorf("%s: %s is read as %s, want %s", c.dialect, c.text, got, c.want)
		}
	}
}

func TestFaultsHaveAPlaceAndAReason(t *testing.T) {
	for _, c := range []struct{ dialect, before, after, reason string }{
		{"apple1", "10 PRINT (1+2", "", "ends too soon"},
		{"apple1", "10 A=", `"X"`, "a number is needed"},
		{"apple1", "10 A=", "32768", "above 32767"},
		{"apple1", "", "40000 END", "line numbers end at 32767"},
		{"apple1", "10 A=" + strings.Repeat("(", MaxNesting), "(1", "nested"},
	} {
		fault := Lookup(c.dialect).Parse(c.before + c.after).Fault
		if fault == nil || fault.Offset != len(c.before) || !strings.Contains(fault.Reason, c.reason) {
			t.Errorf("%s: %s has the fault %+v, want %q at %d", c.dialect, c.before+c.after, fault, c.reason, len(c.before))
		}
	}
}
