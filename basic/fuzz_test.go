package basic

import "testing"

// fuzzParser checks that any text gives a tree that lies inside it, and that a good line can be listed and stored.
func fuzzParser(f *testing.F, d *Dialect) {
	for _, seed := range []string{
		`10 FOR I=1 TO N STEP -2: PRINT "A";A$(I,2),-B^2: NEXT I`, `20 IF A#1 AND NOT B THEN 10`, `INPUT "N",A,B$`,
		`30 DEF FNA(X)=MID$(A$,1E3,.5)+TAB(`, `40 ON X GOSUB 1,,3: DATA "A:B",C: REM "`, `50 P.#3,@(R.(6)),_;G.10`,
		`60 PR USR(532,(((1)))):`, `LIST 10-,`, `70 HPLOT 1,2 TO 3,4: DRAW 1 AT 2,3: & X`, "99999 \x80\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l := d.Parse(text)
		if l.Fault != nil && (l.Fault.Offset < 0 || l.Fault.Offset > len(text)) {
			t.Errorf("the fault is at %d", l.Fault.Offset)
		}
		l.Inspect(func(n Node) {
			if n.Offset() < 0 || n.Offset() > n.Next() || n.Next() > len(text) {
				t.Errorf("a %T runs from %d to %d", n, n.Offset(), n.Next())
			}
		})
		if l.Number != Direct && !l.Blank() && (l.Fault == nil || l.Fault.Kind == BadSyntax || l.Fault.Kind == BadNumber) {
			if d.List(l) == "" || d.Size(l) <= 0 {
				t.Errorf("it lists as %q, in %d bytes", d.List(l), d.Size(l))
			}
		}
	})
}

func FuzzApple1(f *testing.F)    { fuzzParser(f, Apple1()) }
func FuzzInteger(f *testing.F)   { fuzzParser(f, Integer()) }
func FuzzApplesoft(f *testing.F) { fuzzParser(f, Applesoft()) }
func FuzzMicrosoft(f *testing.F) { fuzzParser(f, Microsoft()) }
func FuzzTiny(f *testing.F)      { fuzzParser(f, Tiny()) }
func FuzzPaloAlto(f *testing.F)  { fuzzParser(f, PaloAlto()) }
