package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestAConditionStopsOnlyWhenItIsTrue(t *testing.T) {
	for _, name := range basic.Names() {
		m := started(basic.Lookup(name), nested(name), Options{})
		d := m.Debugger()
		d.SetBreakpoints([]int{100, 50})
		if err := d.SetConditions(map[int]string{100: "I>=3", 50: "1/(S-6)"}); err != nil {
			t.Fatal(name, err)
		}
		goOn(t, m, d.Continue, "100:4 breakpoint, as I>=3")
		for text, want := range map[string]string{"S*10": "30", "S=4": "0"} {
			if got, err := d.Look(text); got != want {
				t.Errorf("%s: %s is %q, %v", name, text, got, err)
			}
		}
		d.Continue()
		if stop := m.Run(CyclesPerSecond); stop != Broke || !strings.Contains(d.Reason(), "condition 1/(S-6) failed") {
			t.Errorf("%s: it stopped with %v: %s", name, stop, d.Reason())
		}
		if _, err := d.Look("RND(9)"); err == nil || err.Error() != "RND would change the run" {
			t.Errorf("%s: RND gives %v", name, err)
		}
		if err := d.SetConditions(map[int]string{100: "I>"}); err == nil {
			t.Errorf("%s: half a comparison was accepted", name)
		}
	}
}

func TestLookingChangesNothing(t *testing.T) {
	for name, c := range map[string]struct{ source, condition string }{
		"applesoft": {
			"10 DEF FN F(X)=X+Y: A$=\"A\"\n20 FOR I=1 TO 50\n30 S=S+RND(1)\n40 NEXT: DIM B(20): PRINT S,FRE(0),PEEK(-16384)",
			`Q+B(3)+FN F(I)+PEEK(105)+LEN(A$+C$(1)+"X")+SCRN(1,1)<0`,
		},
		"integer": {"10 DIM A$(5): S=0\n20 FOR I=1 TO 50\n30 S=S+RND(9)\n40 NEXT I: PRINT S,PEEK(204): END", `A$="X" OR Q+PEEK(204)<0`},
	} {
		var results [2]string
		for i := range results {
			var out strings.Builder
			m := started(basic.Lookup(name), c.source, Options{Output: &out})
			m.Press("K")
			if i == 1 {
				m.Debugger().SetBreakpoints([]int{30})
				_ = m.Debugger().SetConditions(map[int]string{30: c.condition}) // a mistake would stop the run
			}
			stop := m.Run(60 * CyclesPerSecond)
			results[i] = fmt.Sprint(stop, m.Debugger().Reason(), m.Cycles(), out.String(), m.Variables())
			for _, text := range []string{"PEEK(-16384)", "PDL(0)"} {
				if got, err := m.Debugger().Look(text); err == nil {
					t.Errorf("%s: %s gives %s", name, text, got)
				}
			}
		}
		if results[0] != results[1] {
			t.Errorf("%s: without the condition\n%s\nand with it\n%s", name, results[0], results[1])
		}
	}
}

func BenchmarkCondition(b *testing.B) {
	for b.Loop() {
		m := started(basic.Lookup("applesoft"), "10 FOR I=1 TO 1000000\n20 S=S+I\n30 NEXT", Options{})
		m.Debugger().SetBreakpoints([]int{20})
		_ = m.Debugger().SetConditions(map[int]string{20: "I<0"})
		m.RunContext(b.Context())
	}
}
