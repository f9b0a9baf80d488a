package apple_test

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/internal/enginetest"
)

// What the monitors print is in programs/conformance/rom. These tests are of what the originals cannot show.

func TestWhatTheMonitorLacksIsNamed(t *testing.T) {
	for _, test := range []struct {
		dialect     *basic.Dialect
		typed, want string
	}{
		{basic.Applesoft(), "CALL -151\n300.3FFW", "there is no tape recorder"},
		{basic.Integer(), "CALL -151\n300.3FFR", "there is no tape recorder"},
		{basic.Applesoft(), "CALL -151\n\x03\nCALL 768", "machine code reached a BRK at $0300 (768)"},
		{basic.Integer(), "POKE 1008,45\nCALL 768", "machine code reached a BRK at $0300 (768)"},
		{basic.Integer(), "CALL -151\n300:20 89 F6 E1 A\n\x03\nCALL 768", "machine code reached a BRK at $0304 (772)"},
		{basic.Integer(), "CALL -151\n300:2 N 300S", "machine code reached the undocumented opcode $02 at $0300 (768)"},
		{basic.Integer(), "CALL -1169", "there is no ROM routine at $FB6F (-1169)"},
		{basic.Applesoft(), "CALL -2458", "there is no ROM routine at $F666 (-2458)"},
		{basic.Applesoft(), "PR#1: PRINT", "there is no card in slot 1"},
		{basic.Applesoft(), "PR#2: CALL -211", "there is no card in slot 2"},
		{basic.Integer(), "IN#3", "there is no card in slot 3"},
		{basic.Integer(), "CALL -151\n4\x10", "there is no card in slot 4"},
	} {
		var out strings.Builder
		m := engine.New(test.dialect, engine.Options{Output: &out})
		if stop := enginetest.Type(m, test.typed+"\n"); stop != engine.Failed || m.Err().Message != test.want {
			t.Errorf("%s: %q stops with %v and %v, want %q", test.dialect.Name, test.typed, stop, m.Err(), test.want)
		}
		if enginetest.Type(m, "PRINT 6*7\n"); !strings.Contains(out.String(), "\n42\n") {
			t.Errorf("%s: after %q it printed %q", test.dialect.Name, test.typed, &out)
		}
	}
}

func TestBreakLeavesTheMonitor(t *testing.T) {
	for _, test := range []struct {
		dialect *basic.Dialect
		typed   string
	}{
		{basic.Applesoft(), "CALL -151"},
		{basic.Applesoft(), "CALL -151\n0.BFFF"},
		{basic.Applesoft(), "FOR I=512 TO 767: POKE I,177: NEXT: CALL -144"},
		{basic.Integer(), "CALL -151\n300:4C 0 3 N 300T"},
		{basic.Integer(), "CALL -151\n300:20 89 F6 1 FE N 300G"},
		{basic.Integer(), "CALL -2458"},
		{basic.Apple1(), "CALL -256\n0.BFFF"},
	} {
		var out strings.Builder
		m := engine.New(test.dialect, engine.Options{Output: &out})
		m.Press(test.typed + "\n")
		m.Run(2 * engine.CyclesPerSecond)
		if !m.Running() || m.Cycles() > 3*engine.CyclesPerSecond {
			t.Errorf("%s: %q has ended, or overrun its budget at %d cycles", test.dialect.Name, test.typed, m.Cycles())
		}
		m.Break()
		if enginetest.Type(m, "PRINT 6*7\n"); !strings.Contains(out.String(), "\n42\n") {
			t.Errorf("%s: BASIC does not answer after %q", test.dialect.Name, test.typed)
		}
	}
}

func TestTheMonitorPrintsThroughAHookThatWaits(t *testing.T) {
	var out strings.Builder
	m := hooked(basic.Applesoft(), 54, pager, "10 POKE 60,0: POKE 61,16: POKE 62,23: POKE 63,16: POKE 71,0: POKE 58,179: POKE 59,253: CALL -327", engine.Options{Output: &out})
	for rows := range 3 {
		if stop := m.RunContext(t.Context()); stop != engine.WantsKey || strings.Count(out.String(), "-") != rows {
			t.Fatalf("after %d keys it stopped with %v, and had printed %q", rows, stop, &out)
		}
		m.Press(" ")
	}
}

func TestAPersonsControlKeysReachTheMonitor(t *testing.T) {
	m := engine.New(basic.Applesoft(), engine.Options{})
	if stop := enginetest.Type(m, "CALL -151\n"); stop != engine.WantsKey {
		t.Errorf("it stopped with %v, and not for a single key", stop)
	}
}

func TestStepTakesAROMRoutineWhole(t *testing.T) {
	var out strings.Builder
	m := engine.New(basic.Integer(), engine.Options{Output: &out})
	enginetest.Type(m, "CALL -151\n300:A9 5A 20 DA FD 0 N 300T\n")
	if got := out.String(); !strings.Contains(got, "\nFDDA-   PRBYTE 5A\n") || !strings.Contains(got, "\n0305-   00          BRK") {
		t.Errorf("it printed %q", got)
	}
}

func TestTheDiskControllerIsThereOnlyWithADisk(t *testing.T) {
	for withDOS, want := range map[bool]string{false: "\n0/0/0/0\n", true: "\n32/0/3/60\n"} {
		var out strings.Builder
		m := engine.New(basic.Applesoft(), engine.Options{Output: &out})
		if withDOS {
			err := m.StartDOS()
			if err != nil {
				t.Fatal(err)
			}
		}
		enginetest.Type(m, `PRINT PEEK(50689)"/"PEEK(50691)"/"PEEK(50693)"/"PEEK(50695)`+"\n")
		if !strings.Contains(out.String(), want) {
			t.Errorf("it printed %q, want %q", &out, want)
		}
	}
}
