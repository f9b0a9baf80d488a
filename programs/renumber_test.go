package programs_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/renumber"
	"github.com/russet-basic/russet/runtime/engine"
)

// A maze is a program that prints the way it takes through its jumps, and how to renumber it.
type maze struct {
	program *basic.Program
	options renumber.Options
}

// mazes fills in the statements that it draws. A $ is a later line, so that
// every maze ends, a % is a subroutine, and a & is a line's number as mere data.
func mazes(d *basic.Dialect, stop string, statements []string) *rapid.Generator[maze] {
	return rapid.Custom(func(t *rapid.T) maze {
		numbers := rapid.SliceOfNDistinct(rapid.IntRange(1, 3000), 12, 30, rapid.ID).Draw(t, "numbers")
		slices.Sort(numbers)
		last := len(numbers) - 5
		bodies := make([]string, len(numbers))
		copy(bodies[last:], []string{stop, "PRINT -1", "RETURN", "PRINT -2", "RETURN"})
		p := &basic.Program{Dialect: d}
		for i, n := range numbers {
			pools := map[rune][]int{'$': numbers[min(i+1, last) : last+1], '%': numbers[last+1:], '&': numbers}
			switch {
			case i >= last:
			case i%2 == 0:
				bodies[i] = fmt.Sprint("PRINT ", i)
			default:
				for _, c := range rapid.SampledFrom(statements).Draw(t, "statement") {
					if pool := pools[c]; pool != nil {
						bodies[i] += strconv.Itoa(rapid.SampledFrom(pool).Draw(t, "line"))
					} else {
						bodies[i] += string(c)
					}
				}
			}
			p.Enter(d.Parse(fmt.Sprint(n, " ", bodies[i])))
		}
		return maze{p, renumber.Options{Start: rapid.IntRange(1, 2000).Draw(t, "start"), Step: rapid.IntRange(1, 1000).Draw(t, "step")}}
	})
}

func TestARenumberedProgramPrintsWhatItDid(t *testing.T) {
	common := []string{"GOTO $", "GOSUB %", "A=A+1", "PRINT &", `PRINT "GOTO &"`, "REM GOTO &"}
	woz := []string{"IF A>0 THEN $", "IF A=0 THEN GOSUB %:GOTO ($)", "GO TO$"}
	microsoft := []string{"IF A=0 THEN $", "IF A>0 GOTO $", "ON A+1 GOTO $,$", "ON A+1 GOSUB%,%,%:GOTO$", "RUN $"}
	own := map[string][]string{
		"apple1": woz, "integer": woz, "microsoft": microsoft,
		"applesoft": append([]string{"ONERR GOTO $:PRINT 1/0"}, microsoft...),
		"tiny":      {"IF A=0 THEN GOTO $", "IF A>0 GO SUB (%)"},
		"paloalto":  {"IF A=0 G.$", "GOS.%;G.($)"},
	}
	for _, d := range basic.Dialects() {
		stop := "END"
		if d.Parse("1 END").Fault != nil {
			stop = "STOP"
		}
		generator := mazes(d, stop, slices.Concat(common, own[d.Name]))
		for seed := range 100 {
			m := generator.Example(seed)
			edits, err := renumber.Edits(m.program, m.options)
			if err != nil {
				t.Fatalf("%s: %v\n%s", d.Name, err, listing.Text(m.program))
			}
			after := m.program.Edited(edits)
			for i, l := range after.Lines {
				if want := m.options.Start + i*m.options.Step; l.Number != want {
					t.Fatalf("%s: line %d should be %d", d.Name, l.Number, want)
				}
			}
			if got, want := printed(t, after), printed(t, m.program); got != want {
				t.Fatalf("%s:\n%s\nprints\n%s\nbut\n%s\nprints\n%s", d.Name, listing.Text(m.program), want, listing.Text(after), got)
			}
		}
	}
}

func printed(t *testing.T, p *basic.Program) string {
	var out strings.Builder
	m := engine.New(p.Dialect, engine.Options{Output: &out, Limit: 60 * engine.CyclesPerSecond})
	m.Load(p)
	m.Start()
	if stop := m.RunContext(t.Context()); stop != engine.Ended {
		t.Fatalf("%s: stopped with %v:\n%s\n%s", p.Dialect.Name, stop, listing.Text(p), out.String())
	}
	return out.String()
}
