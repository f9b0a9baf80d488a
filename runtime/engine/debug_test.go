package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

const debugged = `10 DIM A(3)
20 FOR I=1 TO 3
30 GOSUB 100
40 NEXT I
50 PRINT S: END
100 S=S+I: A(I)=S
110 RETURN`

func goOn(t *testing.T, m *Machine, how func(), want string) {
	t.Helper()
	how()
	stop := m.RunContext(t.Context())
	at, _ := m.Debugger().Where()
	if got := fmt.Sprintf("%d:%d %s", at.Line, at.Start, m.Debugger().Reason()); stop != Broke || got != want {
		t.Fatalf("stopped with %v at %q, want %q", stop, got, want)
	}
}

func TestDebugging(t *testing.T) {
	for _, name := range []string{"apple1", "integer", "applesoft", "microsoft"} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			m := started(basic.Lookup(name), debugged, Options{Output: &out})
			d := m.Debugger()
			d.SetBreakpoints([]int{30})
			goOn(t, m, d.Continue, "30:3 breakpoint")
			goOn(t, m, d.StepOver, "40:3 step")
			goOn(t, m, d.Continue, "30:3 breakpoint")
			goOn(t, m, d.Step, "100:4 step")
			goOn(t, m, d.Step, "100:11 step")
			if got := fmt.Sprint(d.Loops(), d.Calls()); got != "[{I 2 3 1 {20 3 15}}] [{30 3 12}]" {
				t.Errorf("the stacks are %s", got)
			}
			for _, c := range [][2]string{{"S*10+A(1)", "31"}, {"S=100", ""}, {"(S=100)*(S=100)", "1"}} {
				if got, err := d.Evaluate(c[0]); got != c[1] || err != nil {
					t.Errorf("%s gives %q, %v", c[0], got, err)
				}
			}
			for _, bad := range []string{"1/0", "A(9)", "1+", "GOTO 10", ""} {
				if got, err := d.Evaluate(bad); err == nil {
					t.Errorf("%q gives %q", bad, got)
				}
			}
			d.SetBreakpoints(nil)
			if err := d.SetWatches([]string{"a()"}); err != nil {
				t.Fatal(err)
			}
			goOn(t, m, d.Continue, "110:4 line 100 changed A(2) from 0 to 100")
			if got := d.Variables(); len(got) != 3 || got[0].Name != "A(3)" || got[2].Value != "100" {
				t.Errorf("the variables are %v", got)
			}
			_ = d.SetWatches(nil)
			if d.Continue(); m.RunContext(t.Context()) != Ended || !strings.Contains(out.String(), "103") {
				t.Errorf("it printed %q", out.String())
			}
		})
	}
}

func TestDebuggingTinyInput(t *testing.T) {
	for _, name := range []string{"tiny", "paloalto"} {
		m := started(basic.Lookup(name), "10 INPUT A\n20 B=A\n30 GOTO 30", Options{})
		d := m.Debugger()
		d.SetBreakpoints([]int{10})
		goOn(t, m, d.Continue, "10:3 breakpoint")
		if d.Step(); m.RunContext(t.Context()) != WantsLine {
			t.Fatal("INPUT did not wait")
		}
		goOn(t, m, func() { m.Press("6*7\n") }, "20:3 step")
		if _, err := d.Evaluate("C=1"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if got, err := d.Evaluate("A+C"); got != "43" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
		d.Continue()
		if m.Run(CyclesPerSecond); !d.Pause() || m.Run(CyclesPerSecond) != Broke {
			t.Errorf("%s: the loop was not paused", name)
		}
	}
}
