package engine

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

func describe(t testing.TB, m *Machine) *saved.Machine {
	t.Helper()
	s, err := m.Describe()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// throughJSON returns a new machine, of another computer at first, that has been rebuilt from m's description.
func throughJSON(t *testing.T, m *Machine, o Options) *Machine {
	t.Helper()
	text, err := json.Marshal(describe(t, m))
	if err != nil {
		t.Fatal(err)
	}
	var s saved.Machine
	if err := json.Unmarshal(text, &s); err != nil {
		t.Fatal(err)
	}
	o.Seed++
	fresh := New(basic.Tiny(), o)
	if err := fresh.Rebuild(&s); err != nil {
		s.Memory, s.DOS = nil, nil
		text, _ = json.Marshal(s)
		t.Fatalf("%v\n%s", err, text)
	}
	return fresh
}

// waitingSessions wait in the middle of statements, with results in hand, and in text that is not the program's.
func waitingSessions() []session {
	readKey := pokes(768, 0x20, 0x0C, 0xFD, 0xA8, 0x4C, 0x01, 0xE3) + pokes(10, 0x4C, 0, 3) // USR is RDKEY, then SNGFLT
	return []session{
		{basic.Applesoft(), []string{
			readKey + "10 DIM A(3),B$(2,2,2): DEF FNK(X)=X*2+USR(0): DEF FNL(Y)=Y/3-FNK(Y+1): I=1: X=7\n" +
				"20 A(I+1)=SQR(2)+FNL(4): B$(1,I,2)=STR$(X)+\"/\"+CHR$(USR(0)-128): INPUT A(I+2),B$(I,0,I+1)\n" +
				"30 ON I GOSUB 50: FOR J=1 TO 2: IF J THEN FOR K=1 TO 2: GET C$: NEXT K,J: STOP: PRINT FNK(1)\n40 END\n50 WAIT -16384,128: GET C$: RETURN\n",
			"RUN\n", "A", "B", "1\n", "X\n", "W", "1", "2", "3", "4", "FOR Z=1 TO 2: CONT\n", "K", "NEXT\n"}},
		{basic.Applesoft(), []string{ // it rewrites a line
			"10 GOSUB 30: GOTO 40\n20 PRINT \"A\": RETURN\n30 POKE 2067,66: GET A$: GOSUB 20: POKE 2067,67: GET A$: RETURN\n40 GOSUB 20: PRINT PEEK(2067)\n", "RUN\n", "1", "2", "LIST\n"}},
		{basic.Applesoft(), []string{ // it makes GET and GOSUB of a remark and moves the text pointer there, and has strings with addresses
			pokes(768, 0xA9, 15, 0x85, 184, 0xA9, 8, 0x85, 185, 0x4C, 0x0C, 0xFD) +
				"10 GOTO 30\n20 REM :GA$:G40:GA$\n25 PRINT B$;C$;FRE(0): END\n30 C$=\"C\"+\"D\": POKE 2064,190: POKE 2068,176: POKE 2072,190: CALL 768\n40 B$=C$+A$: PRINT PEEK(111): GET D$: RETURN\n",
			"RUN\n", "0", "1", "2", "3"}},
		{basic.Applesoft(), []string{ // machine code that calls the ROM's GET, and some that BRUN starts in the middle of a PRINT
			pokes(768, 0x20, 0xA0, 0xDB, 0xE6, 6, 0x60, 0x20, 0x0C, 0xFD, 0x85, 7, 0x60) + pokes(1013, 0x4C, 0, 3) +
				"10 D$=CHR$(4): & A$(1+1): PRINT: PRINT D$\"BSAVE K,A774,L6\": PRINT D$\"BRUN K\"CHR$(13)\"SO\";A$(2);PEEK(6);PEEK(7)\n",
			"RUN\n", "G", "B"}},
		{basic.Integer(), []string{"10 DIM A(3),S$(9): S$=\"ABC\": FOR I=1 TO 2: GOSUB 30: NEXT I: END\n30 INPUT A(I+1),S$(I+1): PRINT S$(1,2);A(2): RETURN\n", "RUN\n", "5\n", "XY\n", "6\n", "Z\n"}},
		{basic.Tiny(), []string{"10 GOSUB 30\n20 END\n30 INPUT A\n40 PRINT A*2+USR(518)\n50 RETURN\n", "RUN\n", "3*4+USR(518)\n", "K", "L"}},
		{basic.PaloAlto(), []string{"10 FOR @(3)=1 TO 2; GOSUB 30; NEXT @(3); STOP\n30 FOR I=1 TO 9; INPUT 'N'@(I+4); RETURN\n", "RUN\n", "5\n", "6\n", "PRINT @(5)\n"}},
	}
}

func TestRebuildingAtEveryPauseGivesTheSameRun(t *testing.T) {
	all := append(sessions(), waitingSessions()...)
	for i, d := range basic.Dialects() {
		all = append(all, session{d, []string{newGenerator(d, uint64(100+i)).program(), "RUN\n", "GOTO 30\n"}})
	}
	for i, s := range all {
		t.Run(s.dialect.Name, func(t *testing.T) {
			t.Parallel()
			same := s.play(uint64(i), func(m *Machine, _ Options) *Machine { return m })
			rebuilt := s.play(uint64(i), func(m *Machine, o Options) *Machine { return throughJSON(t, m, o) })
			if diff := cmp.Diff(same, rebuilt); diff != "" {
				t.Errorf("typing %q, -same +rebuilt:\n%s", s.keys, diff)
			}
		})
	}
}

// finish presses keys, a group at each wait, and returns what is printed and how the machine is left.
func finish(m *Machine, out *strings.Builder, keys []string) string {
	for runs := 0; runs < 1000; runs++ {
		if stop := m.Run(CyclesPerSecond); stop != WantsLine && stop != WantsKey {
			continue
		}
		if len(keys) == 0 {
			break
		}
		m.Press(keys[0])
		keys = keys[1:]
	}
	m.Flush()
	return fmt.Sprintln(out.String(), m.Display(40), values(m))
}

// The files in testdata/states were written by the release that brought in their version, and must never be written again.
// Each is one of the sessions, at one of its waits. The test plays the rest of the session from the file, and from the start.
func TestStateFilesOfEarlierReleasesGoOn(t *testing.T) {
	files, _ := filepath.Glob("testdata/states/*.state")
	if len(files) == 0 {
		t.Fatal("there are no state files")
	}
	all := append(sessions(), waitingSessions()...)
	for _, file := range files {
		var version, index, wait int
		if _, err := fmt.Sscanf(filepath.Base(file), "v%d-%d-%d.state", &version, &index, &wait); err != nil {
			t.Fatal(err)
		}
		s := all[index]
		var wantOut, gotOut strings.Builder
		want := New(s.dialect, Options{Output: &wantOut, Seed: 1977})
		finish(want, &wantOut, s.keys[:wait])
		wantOut.Reset()

		data, _ := os.ReadFile(file)
		f, err := saved.Decode(data)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		got := New(basic.Apple1(), Options{Output: &gotOut})
		if err := got.Rebuild(&f.Machine); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		if diff := cmp.Diff(finish(want, &wantOut, s.keys[wait:]), finish(got, &gotOut, s.keys[wait:])); diff != "" {
			t.Errorf("%s, -from the start +from the file:\n%s", file, diff)
		}
	}
}

// leaves calls visit for each number, flag, text, pointer and slice in a value, but not for single bytes of memory.
func leaves(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			leaves(field, visit)
		}
		return
	case reflect.Pointer:
		if !v.IsNil() {
			leaves(v.Elem(), visit)
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < min(v.Len(), 8) && v.Type().Elem().Kind() != reflect.Uint8; i++ {
			leaves(v.Index(i), visit)
		}
	}
	visit(v)
}

// spoil changes one value at random, often to an extreme.
func spoil(v reflect.Value, r *rand.Rand) {
	n := []int64{0, 1, -1, 2, 255, 256, 65535, 65536, -70000, 1 << 40, r.Int64N(20), r.Int64N(1 << 16)}[r.IntN(12)]
	switch {
	case v.CanInt() && r.IntN(2) == 0:
		v.SetInt(v.Int() + r.Int64N(5) - 2)
	case v.CanInt():
		v.SetInt(n)
	case v.CanUint():
		v.SetUint(uint64(n))
	case v.CanFloat():
		v.SetFloat([]float64{float64(n), 0.1, 1e300, -1e-300}[r.IntN(4)])
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.Kind() == reflect.String:
		texts := []string{"", "A", "(", "FN A", "A$", "10", "FOR", "FN", "DEF", "USR", "loop", "function", "direct", "reply", "dropped", "data", "ended", v.String() + v.String(), v.String()[:v.Len()/2]}
		v.SetString(texts[r.IntN(len(texts))])
	case v.Kind() == reflect.Pointer && v.IsNil():
		v.Set(reflect.New(v.Type().Elem()))
	case v.Kind() == reflect.Slice && v.Len() > 0 && r.IntN(2) == 0:
		v.Set(reflect.AppendSlice(v.Slice(0, v.Len()), v.Slice(0, 1)))
	case v.Kind() == reflect.Slice && v.Len() > 0:
		v.Set(v.Slice(1, v.Len()))
	default:
		v.SetZero()
	}
}

// FuzzRebuild spoils a few values of a real state. The result must be refused in a line, or else run without a panic.
func FuzzRebuild(f *testing.F) {
	files, _ := filepath.Glob("testdata/states/*.state")
	for i := range files {
		f.Add(uint(i), uint64(i))
	}
	f.Fuzz(func(t *testing.T, which uint, seed uint64) {
		data, _ := os.ReadFile(files[which%uint(len(files))])
		file, err := saved.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		r := rand.New(rand.NewPCG(seed, 0))
		for range 1 + r.IntN(3) {
			var all []reflect.Value
			leaves(reflect.ValueOf(&file.Machine).Elem(), func(v reflect.Value) { all = append(all, v) })
			spoil(all[r.IntN(len(all))], r)
		}
		m := New(basic.Apple1(), Options{})
		if err := m.Rebuild(&file.Machine); err != nil {
			if strings.Contains(err.Error(), "\n") || m.Dialect() != basic.Apple1() {
				t.Fatalf("refused with %q, and left as %s", err, m.Dialect().Name)
			}
			return
		}
		m.Press("1\nA\n2,3\nK\nCONT\nPRINT PEEK(105);A\nRUN\n")
		for range 12 {
			m.Run(CyclesPerSecond / 4)
			m.Display(40)
			m.Variables()
			m.Err()
		}
	})
}

func TestACommandThatHasNotStartedIsSavedAndIsReplaced(t *testing.T) {
	var out strings.Builder
	m := New(basic.Applesoft(), Options{Output: &out})
	if err := m.StartDOS(); err != nil {
		t.Fatal(err)
	}
	m.Insert(1, disk.Blank(disk.UsualVolume))
	finish(m, &out, []string{"10 PRINT 6*7\n", "SAVE A\n", "NEW\n"})
	atPrompt := describe(t, m)
	for state, runs := range map[*saved.Machine]bool{nil: true, atPrompt: false} {
		out.Reset()
		m.Command("RUN A")
		if state == nil {
			state = describe(t, m)
		}
		if err := m.Rebuild(state); err != nil {
			t.Fatal(err)
		}
		finish(m, &out, nil)
		if strings.Contains(out.String(), "42") != runs {
			t.Errorf("printed %q", out.String())
		}
	}
}
