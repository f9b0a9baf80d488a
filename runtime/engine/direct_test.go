package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
)

// nested is held at line 110, in a subroutine and where the dialect has them, a loop. It goes on to print 6.
func nested(dialect string) string {
	loop := "20 FOR I=1 TO 3\n30 GOSUB 100\n40 NEXT I\n"
	if dialect == "tiny" {
		loop = "20 I=1\n30 GOSUB 100\n35 I=I+1\n40 IF I<4 GOTO 30\n"
	}
	end := "END"
	if dialect == "paloalto" {
		end = "STOP"
	}
	return "10 S=0\n" + loop + "50 PRINT S\n60 " + end + "\n100 S=S+I\n110 RETURN\n200 PRINT 77\n210 RETURN\n300 GOTO 300"
}

func held(t *testing.T, dialect, source string, line int) (*Machine, *strings.Builder) {
	t.Helper()
	out := new(strings.Builder)
	m := started(basic.Lookup(dialect), source, Options{Output: out})
	m.Debugger().SetBreakpoints([]int{line})
	if stop := m.Run(CyclesPerSecond); stop != Broke {
		t.Fatalf("it stopped with %v", stop)
	}
	m.Debugger().SetBreakpoints(nil)
	return m, out
}

func direct(t *testing.T, m *Machine, text string) Stop {
	t.Helper()
	started, err := m.StartDirect(text)
	if !started {
		t.Fatalf("%s was not started: %v", text, err)
	}
	return m.Run(20 * CyclesPerSecond)
}

func place(d *Debugger) string {
	at, _ := d.Where()
	return fmt.Sprint(at, d.Loops(), d.Calls())
}

func TestADirectLineLeavesTheProgramAsItWasHeld(t *testing.T) {
	common := [][2]string{{`PRINT "S IS";S`, "S IS"}, {"GOSUB 200", "77"}, {"LIST", "GOTO 300"}, {"PRINT 5,1/0", "5"}, {"GOSUB 999", ""}, {"GOSUB 300", ""}}
	loop := [2]string{"FOR J=7 TO 8: PRINT J*11: NEXT J", "88"}
	own := map[string][][2]string{
		"applesoft": {loop, {"POKE 768,9: PRINT PEEK(768)*11", "99"}, {"GR: PLOT 1,1: TEXT", ""}, {"FOR I=1 TO 0: NEXT: I=1", ""}, {"END", ""}},
		"integer":   {{"GR", ""}, {"TEXT", ""}, {"POKE 768,9", ""}},
		"microsoft": {loop},
		"paloalto":  {{"FOR J=7 TO 8; PRINT J*11; NEXT J", "88"}},
	}
	for _, name := range basic.Names() {
		t.Run(name, func(t *testing.T) {
			m, out := held(t, name, nested(name), 110)
			d := m.Debugger()
			want := place(d)
			for _, c := range append(own[name], common...) {
				if name == "paloalto" {
					c[0] = strings.ReplaceAll(c[0], `";`, `",`)
				}
				if l := m.Dialect().Parse(c[0]); l.Fault != nil && strings.HasPrefix(c[0], "GOSUB") { // the prompt would not take it
					continue
				}
				out.Reset()
				stop := direct(t, m, c[0])
				if stop == Paused {
					if _, err := m.Describe(); err == nil {
						t.Errorf("%s: the state was saved without the program's place", c[0])
					}
					m.Restore(m.Snapshot())
					d.Pause()
				}
				if !d.Stopped() || place(d) != want || !strings.Contains(out.String(), c[1]) {
					t.Fatalf("%s printed %q and left %s (%s), want %s", c[0], out, place(d), d.Reason(), want)
				}
			}
			if _, err := m.Describe(); err != nil {
				t.Error(err)
			}
			out.Reset()
			d.Continue()
			if stop := m.Run(CyclesPerSecond); stop != Ended || strings.TrimSpace(out.String()) != "6" {
				t.Errorf("the program stopped with %v, and printed %q", stop, out)
			}
		})
	}
}

func TestADirectGotoGoesOnWithTheProgram(t *testing.T) {
	for _, name := range basic.Names() {
		m, out := held(t, name, nested(name), 110)
		m.Debugger().SetBreakpoints([]int{50})
		if stop := direct(t, m, "GOTO 100"); stop != Broke || !m.Debugger().AtBreakpoint() {
			t.Fatalf("%s: it stopped with %v, and printed %q", name, stop, out)
		}
		if got, _ := m.Debugger().Look("S"); got != "7" {
			t.Errorf("%s: S is %s", name, got)
		}
	}
}

func TestDirectLinesInApplesoft(t *testing.T) {
	const source = "10 ONERR GOTO 90\n20 INPUT A\n30 PRINT A/0\n90 PRINT \"CAUGHT\";A"
	m, out := held(t, "applesoft", source, 20)
	d := m.Debugger()
	m.Insert(1, disk.Blank(254))
	d.Continue()
	m.Run(CyclesPerSecond)
	d.Pause()
	if direct(t, m, "PRINT 1,1/0"); !strings.Contains(d.Reason(), "DIVISION BY ZERO") {
		t.Errorf("the reason is %q", d.Reason())
	}
	direct(t, m, "CONT")
	m.Press("4\n")
	if m.Run(CyclesPerSecond); !strings.Contains(out.String(), "CAUGHT4") {
		t.Errorf("it printed %q", out)
	}

	m, _ = held(t, "applesoft", source, 20)
	if stop := direct(t, m, "CLEAR"); stop != Ended {
		t.Errorf("after CLEAR it stopped with %v", stop)
	}
}

func TestADirectLineKeepsTheOneThatStartedTheRun(t *testing.T) {
	for _, name := range []string{"applesoft", "paloalto"} {
		out := new(strings.Builder)
		m := started(basic.Lookup(name), nested(name), Options{Output: out})
		m.Run(CyclesPerSecond)
		m.Debugger().SetBreakpoints([]int{210})
		m.Press(map[string]string{"applesoft": "GOSUB 200: PRINT 11*11\n", "paloalto": "GOSUB 200; PRINT 11*11\n"}[name])
		m.Run(CyclesPerSecond)
		direct(t, m, "PRINT 1,2")
		m.Debugger().Continue()
		if m.Run(CyclesPerSecond); !strings.Contains(out.String(), "121") {
			t.Errorf("%s printed %q", name, out)
		}
	}
}

func TestADOSCommandWhileStopped(t *testing.T) {
	for _, name := range []string{"applesoft", "integer"} {
		out := new(strings.Builder)
		m := New(basic.Lookup(name), Options{Output: out})
		m.Insert(1, disk.Blank(254))
		if err := m.StartDOS(); err != nil {
			t.Fatal(err)
		}
		m.Debugger().SetBreakpoints([]int{110})
		m.Press("5 FPS=3\n" + nested(name) + "\nRUN\n")
		if stop := m.Run(20 * CyclesPerSecond); stop != Broke {
			t.Fatalf("%s stopped with %v: %s", name, stop, out)
		}
		want := place(m.Debugger())
		for _, text := range []string{"BSAVE PART,A768,L9", "DELETE NOTHING", "CATALOG"} {
			if stop := direct(t, m, text); stop != Broke || place(m.Debugger()) != want {
				t.Fatalf("%s: %s stopped with %v at %s", name, text, stop, place(m.Debugger()))
			}
		}
		if !strings.Contains(out.String(), "FILE NOT FOUND") || !strings.Contains(out.String(), "B 002 PART") {
			t.Errorf("%s printed %q", name, out)
		}
		for _, text := range []string{"INT(S)", "FPS", "FPS=4", "S+1", "PRINT S"} {
			if name == "integer" && text == "INT(S)" {
				continue
			}
			if started, err := m.StartDirect(text); started || err != nil {
				t.Errorf("%s: %s was not left to Evaluate: %v", name, text, err)
			}
		}
	}
}

func TestADirectLineKeepsOutOfTheProgramsFile(t *testing.T) {
	out := new(strings.Builder)
	m := New(basic.Applesoft(), Options{Output: out})
	m.Insert(1, disk.Blank(254))
	if err := m.StartDOS(); err != nil {
		t.Fatal(err)
	}
	m.Debugger().SetBreakpoints([]int{20, 40})
	m.Press(`10 D$=CHR$(4): PRINT D$"OPEN F": PRINT D$"WRITE F": PRINT "A"
20 PRINT "B": PRINT D$"CLOSE"
30 PRINT D$"OPEN F": PRINT D$"READ F": INPUT A$
40 INPUT B$: PRINT D$"CLOSE": PRINT A$;B$
RUN
`)
	m.Run(50 * CyclesPerSecond)
	out.Reset()
	for range 2 {
		direct(t, m, "PRINT 1;2")
		m.Debugger().Continue()
		m.Run(50 * CyclesPerSecond)
	}
	if got := strings.Join(strings.Fields(out.String()), " "); got != "12 12 AB" {
		t.Errorf("it printed %q", out)
	}
}
