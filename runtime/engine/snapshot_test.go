package engine

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
)

// A session is keys to press, a group at each wait.
type session struct {
	dialect *basic.Dialect
	keys    []string
}

// play presses a session's keys, and returns what is seen at each stop but a pause. Before each run it asks next for the machine to go on with.
func (s session) play(seed uint64, next func(*Machine, Options) *Machine) (seen []string) {
	const longest = 3 * CyclesPerSecond
	var out strings.Builder
	options := Options{Output: &out, Seed: 1977}
	m := New(s.dialect, options)
	budgets := rand.New(rand.NewPCG(seed, 0))
	for keys := s.keys; m.Cycles() < longest; {
		m = next(m, options)
		stop := m.Run(budgets.Int64N(1 << budgets.IntN(19)))
		m.Flush()
		if stop == Paused || m.Cycles() >= longest { // a budget may end a few instructions apart in two runs
			continue
		}
		debugger := m.Debugger()
		seen = append(seen, fmt.Sprintln(stop, m.Err(), m.Cycles(), out.String(), m.Display(40), values(m), debugger.Loops(), debugger.Calls(), m.interpreter.RAM[:0x400]))
		out.Reset()
		if stop != WantsLine && stop != WantsKey {
			continue
		}
		if len(keys) == 0 {
			break
		}
		m.Press(keys[0])
		keys = keys[1:]
	}
	return seen
}

// pokes is a line that puts code in memory.
func pokes(address int, code ...byte) string {
	var lines string
	for i, b := range code {
		lines += fmt.Sprintf("POKE %d,%d\n", address+i, b)
	}
	return lines
}

// Machine code for the Apple II.
var (
	// Counts down, prints blanks and a byte, and reads a key past an Escape and then a line: LDY, DEY, BNE, PRBLNK, PRNTAX, RDCHAR, STA 6, GETLNZ, STX 7.
	talker = []byte{0xA0, 0, 0x88, 0xD0, 0xFD, 0x20, 0x48, 0xF9, 0x20, 0x41, 0xF9, 0x20, 0x35, 0xFD, 0x85, 6, 0x20, 0x67, 0xFD, 0x86, 7, 0x60}
	// An output hook that waits for a key after a star, and one for input that counts keys in 8. The code at 820 connects both.
	hooks = pokes(800, 0x48, 0x20, 0xF0, 0xFD, 0xC9, '*'|0x80, 0xD0, 3, 0x20, 0x0C, 0xFD, 0x68, 0x60) + pokes(813, 0xE6, 8, 0x4C, 0x1B, 0xFD) +
		pokes(820, 0xA9, 3, 0x85, 55, 0x85, 57, 0xA9, 0x20, 0x85, 54, 0xA9, 0x2D, 0x85, 56, 0x60)
)

// sessions reach every kind of state that generated programs do not: waits, traces, traps of errors, and machine code.
func sessions() []session {
	talk := []string{"\x1b", "A", "K", "HE", "LLO\n"}
	return []session{
		{basic.Apple1(), []string{
			pokes(768, 0xA0, 0, 0x88, 0xD0, 0xFD, 0x20, 0x03, 0xE0, 0x4C, 0xEF, 0xFF) + "AUTO 10\n", "DIM A$(9),B(3)\n", "INPUT A,B(2),A$\n", "CALL 768: PRINT A$,RND(9)\n", "\x04\n",
			"RUN\n", "1,2\n", "HI\n", "K", "LIST\n"}},
		{basic.Integer(), append([]string{
			pokes(768, talker...) + hooks + "10 DSP A: TRACE: INPUT A,B\n20 FOR I=1 TO 3: A=A+PDL(0): NEXT I: GR: PRINT \"*\";A\n30 CALL 768: END\n", "CALL 820\n",
			"RUN\n", "1", ",2\n", " "}, talk...)},
		{basic.Applesoft(), append([]string{
			pokes(768, talker...) + "10 TRACE: ONERR GOTO 50: DATA 1,TWO,3\n20 READ A,B$: INPUT C,D$: GET E$: DIM F(2,2): DEF FNA(X)=X*RND(1)\n30 PRINT FNA(C),1/G: READ H\n" +
				"40 CALL 768: STOP: PRINT H;B$+D$: END\n15 DATA 1,TWO,3\n50 G=2: RESUME\n",
			"RUN\n", "X\n", "4\n", "FIVE\n", "E"}, append(talk, "CONT\n")...)},
		{basic.Applesoft(), append([]string{
			pokes(768, talker...) + hooks + "10 SPEED=200: PRINT \"A*B\";SPC(3);\"*\": INPUT A$: GET B$: LIST: CALL 768: PRINT CHR$(4);\"CATALOG\"\n", "CALL 820\n",
			"RUN\n", " ", " ", "O", "K\n", "G", " ", " "}, talk...)},
		{basic.Applesoft(), []string{ // DOS, which starts at the first command
			"10 D$=CHR$(4): PRINT D$\"OPEN F\": PRINT D$\"WRITE F\": PRINT \"INT\": PRINT \"10 INPUT A: END\": PRINT \"SAVE I\": PRINT \"FP\": PRINT \"RUN I\": PRINT D$\"CLOSE\"\n" +
				"20 FOR I=1 TO 19: PRINT D$\"BSAVE B\"I\",A0,L1\": NEXT: PRINT D$\"CATALOG\": PRINT D$\"READ F\": GET A$: PRINT: PRINT D$\"EXEC F\"\n",
			"RUN\n", " ", "5\n", "LIST\n"}},
		{basic.Integer(), []string{ // the monitor, the mini-assembler and SWEET16
			"CALL -151\n", "300:20 89 F6 E1 0 20 ED FD 0 N 300.3", "1F 310<300.308V 300L 300T\n", "F666G\n", "300:LDA #1\n", "$300G\n", "\x03\n"}},
		{basic.Apple1(), []string{"CALL -256\n", "300:1 2\n", "300.3", "1F\n", "E2B3R\n"}},
		{basic.Microsoft(), []string{
			pokes(768, 0xA0, 0, 0x88, 0xD0, 0xFD, 0x20, 0x5A, 0x1E, 0xA8, 0xA9, 0, 0x6C, 8, 0) + pokes(8256, 0, 3) + "10 PRINT 1;: INPUT A,B$: PRINT TAB(9);USR(A),RND(1): READ C: DATA 7\n",
			"RUN\n", "1\n", "TWO,3\n", "K", "CONT\n"}},
		{basic.Tiny(), []string{"10 INPUT A,B\n20 PRINT USR(518),RND(99)+A*B\n", "RUN\n", "1+", "RND(5)\n", "A*2\n", "K", "INPUT C\n", "3\n", "LIST\n"}},
		{basic.PaloAlto(), []string{"10 FOR I=1 TO 2; INPUT @(I); NEXT I\n20 PRINT RND(99)+@(1),SIZE\n", "RUN\n", "1/0\n", "RND(", "9)\n", "@(1)+1\n", "RUN\n"}},
	}
}

func TestACopyAtEveryPauseGivesTheSameRun(t *testing.T) {
	all := sessions()
	for i, d := range basic.Dialects() {
		for seed := range 2 {
			program := newGenerator(d, uint64(10*i+seed)).program()
			all = append(all, session{d, []string{program, "RUN\n", "GOTO 30\n", "GOTO 60\n"}})
		}
	}
	for i, s := range all {
		t.Run(s.dialect.Name, func(t *testing.T) {
			t.Parallel()
			same := s.play(uint64(i), func(m *Machine, _ Options) *Machine { return m })
			copied := s.play(uint64(i), func(m *Machine, o Options) *Machine {
				fresh := New(s.dialect, o)
				fresh.Restore(m.Snapshot())
				return fresh
			})
			if diff := cmp.Diff(same, copied); diff != "" {
				t.Errorf("typing %q, -same +copied:\n%s", s.keys, diff)
			}
		})
	}
}

func TestASnapshotCanBeRestoredTwiceOverAnotherComputer(t *testing.T) {
	var out strings.Builder
	m := started(basic.Integer(), "10 DIM A$(9): A$=\"ONE\": INPUT N: A$(4)=\"!\": PRINT A$;N: END", Options{Output: &out})
	m.Debugger().SetBreakpoints([]int{10})
	m.RunContext(t.Context())
	s := m.Snapshot()
	for _, reply := range []string{"1", "2"} {
		m.Switch(basic.Tiny())
		m.Restore(s)
		if stop := m.RunContext(t.Context()); stop != Broke {
			t.Fatalf("stopped with %v, want the breakpoint", stop)
		}
		m.Debugger().Continue()
		m.Press(reply + "\n")
		m.RunContext(t.Context())
	}
	if want := "?1\nONE!1\n\n?2\nONE!2\n\n"; out.String() != want {
		t.Errorf("printed %q, want %q", out.String(), want)
	}
}

// isTree reports whether a type points into a parsed program or to a dialect, which never change.
func isTree(t reflect.Type) bool {
	return t == reflect.TypeFor[*basic.Line]() || t == reflect.TypeFor[*basic.Statement]() || t == reflect.TypeFor[*basic.Dialect]()
}

func TestASnapshotIsPlainData(t *testing.T) {
	visited := map[reflect.Type]bool{}
	var visit func(path string, typ reflect.Type)
	visit = func(path string, typ reflect.Type) {
		if visited[typ] || isTree(typ) {
			return
		}
		visited[typ] = true
		switch typ.Kind() {
		case reflect.Func, reflect.Pointer, reflect.Interface, reflect.Chan:
			t.Errorf("%s is a %v", path, typ)
		case reflect.Array, reflect.Slice, reflect.Map:
			visit(path+"[]", typ.Elem())
		case reflect.Struct:
			for field := range typ.Fields() {
				visit(path+"."+field.Name, field.Type)
			}
		}
	}
	visit("Snapshot", reflect.TypeFor[Snapshot]())
}

// findShared reports the slices and maps that two copies of a value have in common.
func findShared(t *testing.T, path string, a, b reflect.Value) {
	kind := a.Kind()
	if (kind == reflect.Slice || kind == reflect.Map) && a.Len() > 0 && a.Pointer() == b.Pointer() {
		t.Fatalf("two snapshots share %s", path)
	}
	switch {
	case kind == reflect.Struct:
		for i := range a.NumField() {
			findShared(t, path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))
		}
	case (kind == reflect.Slice || kind == reflect.Array) && a.Type().Elem().Kind() == reflect.Struct:
		for i := range min(a.Len(), 100) {
			findShared(t, path+"[]", a.Index(i), b.Index(i))
		}
	}
}

func TestSnapshotsShareNoMemory(t *testing.T) {
	for _, s := range sessions() {
		s.play(0, func(m *Machine, _ Options) *Machine {
			if m.keyboard.Starved() || m.interpreter.Asking() {
				findShared(t, "Snapshot", reflect.ValueOf(m.Snapshot()).Elem(), reflect.ValueOf(m.Snapshot()).Elem())
			}
			return m
		})
	}
}
