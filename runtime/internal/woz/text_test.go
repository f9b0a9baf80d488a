package woz_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/engine"
)

func TestAProgramStepsOverItsMachineCode(t *testing.T) {
	d := basic.Integer()
	rest := basic.Program{Dialect: d, Lines: []*basic.Line{d.Parse("0 CALL PEEK(202)+256*(PEEK(203)-256)-5: PRINT N: END")}}
	lines := rest.AppendWoz(nil)
	code := []byte{0xA9, 0xAA, 0x4C, 0xED, 0xFD} // prints a star
	start := basic.AppleIIHimem - len(lines)
	var out strings.Builder
	m := engine.New(d, engine.Options{Output: &out})
	m.Load(&basic.Program{
		Dialect: d,
		Lines:   []*basic.Line{d.Parse(fmt.Sprintf("0 N=7: POKE 202,%d: POKE 203,%d: GOTO 0", start%256, start/256))},
		Memory:  []basic.Block{{Address: start - len(code), Data: slices.Concat(code, lines)}},
	})
	m.Start()
	if stop := m.Run(engine.CyclesPerSecond); stop != engine.Ended || !strings.HasPrefix(out.String(), "*7\n") {
		t.Errorf("stopped with %v after %q", stop, out.String())
	}
}

// Period programs have these, though they cannot be typed.
func TestStoredCommandsInAProgram(t *testing.T) {
	type stored struct {
		number int
		text   string
	}
	for name, lines := range map[string][]stored{
		"DEL":                  {{6, "DEL 0,7 {STORED 09B000000AB7070001}"}, {7, "GOTO 10"}, {10, `PRINT "OK"`}, {20, "END"}},
		"DEL before a line 0":  {{6, "DEL 0,7 {STORED 09B000000AB7070001}"}, {7, "GOTO 0"}, {0, `PRINT "OK"`}, {20, "END"}},
		"a HIMEM beyond 32767": {{0, "HIMEM:(-32768) {STORED 10B3008001}"}, {10, `PRINT "OK"`}, {20, "END"}},
	} {
		d := basic.Integer()
		program := &basic.Program{Dialect: d}
		for _, l := range lines {
			program.AppendStored(l.number, d.Parse(fmt.Sprint(l.number, " ", l.text)).Stored())
		}
		var out strings.Builder
		m := engine.New(d, engine.Options{Output: &out})
		m.Load(program)
		m.Start()
		if stop := m.Run(engine.CyclesPerSecond); stop != engine.Ended || !strings.HasPrefix(out.String(), "OK\n") {
			t.Errorf("%s: stopped with %v after %q", name, stop, out.String())
		}
	}
}
