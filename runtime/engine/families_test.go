package engine

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// uses are ways of using a keyword, which stands in place of the @. Between them they suit every statement and function.
var uses = []string{
	"@", "@ 1", "@ A", "@ A$", "@ A,B", "@ 1,2", "@ A(1)", "@ A$(1)", `@ "A",A$,1;`, "@ 1,A(1) AT A(1)", "@ 1 AT 1,2", "@ 1,2 TO 3,4",
	"@ GOTO 10", `@ "A"`, "PRINT @", "PRINT @(1)", "PRINT @(A$)", "PRINT @(1,2)", "PRINT @(532,1)", "PRINT @ 1)", "A(1)=A: @ 203,1: GOTO 10",
}

// servicesCalled compiles every use of every keyword, in a program and at the prompt, and returns the services that the code calls.
func servicesCalled(t *testing.T, m *Machine) []compile.Service {
	d := m.Dialect()
	program := &basic.Program{Dialect: d}
	var direct []*basic.Line
	for _, entry := range help.Entries(d) {
		for _, use := range uses {
			text := strings.Replace(use, "@", entry.Keyword, 1)
			if l := d.Parse("10 " + text); l.Fault == nil {
				l.Number = len(program.Lines) + 1
				program.Enter(l)
			}
			if l := d.Parse(text); l.Fault == nil {
				direct = append(direct, l)
			}
		}
	}
	m.Load(program)
	if err := m.interpreter.Compile(); err != nil {
		t.Fatal(err)
	}
	if d == basic.Applesoft() { // to the grammar, arguments for machine code are a fault
		direct = append(direct, d.Parse("CALL 768,A"))
	}
	if reply := d.ParseReply("1"); reply != nil {
		direct = append(direct, reply)
	}
	for _, l := range direct {
		if _, err := m.interpreter.Code.CompileDirect(l); err != nil {
			t.Fatal(err)
		}
	}
	if _, ok := m.family.(interp.Addressable); ok { // text that a program has moved to is compiled apart from the lines
		jump := d.Parse("10 GOTO 60000")
		if _, err := m.interpreter.Code.CompileFragment(compile.Source{}, jump); err != nil {
			t.Fatal(err)
		}
	}
	return slices.DeleteFunc(slices.Clone(m.interpreter.Code.Services), func(s compile.Service) bool { return s == compile.NextLine }) // the interpreter's own
}

// The check runs both ways, so that it also fails if the uses above stop reaching a service.
func TestADialectHasJustTheServicesThatItsCodeCalls(t *testing.T) {
	for _, d := range basic.Dialects() {
		m := New(d, Options{})
		called, offered := servicesCalled(t, m), m.family.Services()
		for _, name := range called {
			if offered[name] == nil {
				t.Errorf("%s lacks the service %q", d.Name, name)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(offered)) {
			if !slices.Contains(called, name) {
				t.Errorf("%s has the service %q, which no keyword in its help calls", d.Name, name)
			}
		}
	}
}
