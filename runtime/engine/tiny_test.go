package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// printed runs a program to its first stop, and returns what it printed.
func printed(t *testing.T, d *basic.Dialect, source string, seed uint32) (string, *Machine) {
	var out strings.Builder
	m := started(d, source, Options{Output: &out, Seed: seed})
	m.RunContext(t.Context())
	return out.String(), m
}

func TestTinyTakesTheAddressesOfTheLowerBuild(t *testing.T) {
	got, _ := printed(t, basic.Tiny(), "10 Z=276\n20 X=USR(280,7000,65)+USR(Z+4,7001,1)\n"+
		"30 X=USR(265,0,USR(276,7000)+USR(Z,7001))\n40 END", 0)
	if got != "B\n" {
		t.Errorf("printed %q, want B", got)
	}
}

func TestTinyStopsWhereTheOriginalCannotGoOn(t *testing.T) {
	for source, want := range map[string]string{
		"10 X=USR(7000)":            "line 10: machine code reached a BRK at $1B58 (7000)",
		"10 PRINT 1,\n20 GOTO 10\n": "line 10: the original accepts this, but hangs",
	} {
		if _, m := printed(t, basic.Tiny(), source, 0); m.Err() == nil || !m.Err().Own || !strings.HasPrefix(m.Err().Error(), want) {
			t.Errorf("%q failed with %v, want %q", source, m.Err(), want)
		}
	}
}

func TestTinySeedIsTheGeneratorsWord(t *testing.T) {
	const draw = "20 PRINT RND(32767)\n30 END"
	got, _ := printed(t, basic.Tiny(), draw, 12345)
	if want, _ := printed(t, basic.Tiny(), "10 X=USR(536,128,57)+USR(536,129,48)\n"+draw, 0); got != want {
		t.Errorf("printed %q, want %q", got, want)
	}
}

func TestPaloAltoRndFollowsItsSeed(t *testing.T) {
	draw := func(seed uint32) string {
		out, _ := printed(t, basic.PaloAlto(), "10 PRINT RND(30000),RND(30000)", seed)
		return out
	}
	if first, again, other := draw(1), draw(1), draw(2); first != again || first == other {
		t.Errorf("seed 1 gave %q and %q, and seed 2 %q", first, again, other)
	}
}

func TestBreakInTheTinyBASICs(t *testing.T) {
	for d, want := range map[*basic.Dialect]string{basic.Tiny(): "\n!0 AT 10\n:", basic.PaloAlto(): "\nOK\n>"} {
		var out strings.Builder
		m := started(d, "10 GOTO 10", Options{Output: &out})
		m.Run(CyclesPerSecond)
		m.Break()
		if stop := m.Run(CyclesPerSecond); stop != WantsLine || out.String() != want {
			t.Errorf("%s stopped with %v after printing %q, want %q", d.Name, stop, out.String(), want)
		}
	}
}

func TestRepliesWaitForAWholeLineAndLeaveNoCode(t *testing.T) {
	for _, d := range []*basic.Dialect{basic.Tiny(), basic.PaloAlto()} {
		m := started(d, "10 INPUT A\n20 GOTO 10", Options{})
		var sizes []int
		for _, keys := range []string{"", "A+", "1\n", "A+", "2\nA+3\n"} {
			m.Press(keys)
			if stop := m.RunContext(t.Context()); stop != WantsLine {
				t.Fatalf("%s stopped with %v after %q", d.Name, stop, keys)
			}
			sizes = append(sizes, len(m.vm.Code))
		}
		if a := m.integer(m.compiler.Variable("A").Reg); a != 6 || sizes[4] != sizes[2] {
			t.Errorf("%s: A is %d, want 6, and the code's sizes were %v", d.Name, a, sizes)
		}
	}
}

// tinySession makes up lines to type: a program, RUN and some more, with a mistake here and there.
func tinySession(r *rand.Rand, statements []string) string {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	line := func() string {
		text := pick(statements...)
		for strings.Contains(text, "%") {
			text = strings.Replace(text, "%", pick("A", "B", "I", "0", "1", "2", "7", "200", "16385", "32767",
				"(0-32767-1)", "(-%)", "%+%", "%-%", "%*%", "%/%", "RND(9)"), 1)
			text = text[:min(len(text), 70)]
		}
		if at := r.IntN(len(text)); r.IntN(12) == 0 {
			text = text[:at] + pick("", "(", ")", ",", ";", ".", "\"", "@", "#", ":", "_") + text[at+r.IntN(2):]
		}
		return text + "\n"
	}
	var keys strings.Builder
	for n := 1; n <= 8; n++ {
		fmt.Fprint(&keys, n, " ", line())
	}
	for range 4 {
		keys.WriteString("RUN\n" + line() + line())
	}
	return keys.String()
}

func TestQuickInstructionsChangeNothingInTheTinyBASICs(t *testing.T) {
	common := []string{"A=%", "B=%", "PRINT %,%", "IF %<% GOTO 5", "IF %>=% A=%", "GOSUB 6", "GOSUB 6+I-I", "RETURN", "INPUT A,B", "LIST"}
	for d, own := range map[*basic.Dialect][]string{
		basic.Tiny(): {"A=USR(536,%,%)", "PRINT USR(532,%)", "B=USR(536,46,%)", "END"},
		basic.PaloAlto(): {
			"FOR I=% TO % STEP %", "FOR I=1 TO 3;FOR A=1 TO %", "NEXT I", "NEXT A;NEXT I", "FOR @(1)=1 TO 2", "NEXT @(1)",
			"@(%)=%,A=A+@(I+1)", "IF @(%) PRINT #%,ABS(%)",
		},
	} {
		r := rand.New(rand.NewPCG(1, 2))
		for range 80 {
			keys := tinySession(r, append(own, common...))
			quick, ended := playTiny(d, keys, false)
			literal, endedToo := playTiny(d, keys, true)
			if ended && endedToo && quick != literal {
				t.Fatalf("%s, typing\n%s\nprinted\n%s\nand with Step alone\n%s", d.Name, keys, quick, literal)
			}
		}
	}
}

// playTiny types keys, and returns the output and the time, unless the session runs on too long.
func playTiny(d *basic.Dialect, keys string, literal bool) (result string, ended bool) {
	var out strings.Builder
	m := New(d, Options{Input: strings.NewReader(keys), Output: &out})
	m.vm.Literal = literal
	for {
		if stop := m.Run(3 * CyclesPerSecond); stop != Ended && stop != Failed {
			return fmt.Sprint(out.String(), m.Cycles()), stop != Paused
		}
	}
}
