package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
)

// dataProgram reads DATA of every shape, and between its READs looks at their pointers, moves them and changes their text.
func dataProgram(r *rand.Rand, d *basic.Dialect) string {
	choose := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	list := func(separator string, most int, item func() string) string {
		items := make([]string, 1+r.IntN(most))
		for i := range items {
			items[i] = item()
		}
		return strings.Join(items, separator)
	}
	datum := func() string {
		return choose("1", "22", " 3 ", "-4.5", ".1", "7", "8", "1 2", "", "1E38", "4E38", "AB", ` "C,D" `, `"E"F`, `G"H:I"`, "40000")
	}
	place := func() string { return choose("A", "B", "A$", "B$", "B$", "C%", "T(N)", "T$(N)", "T(N+9)") }
	line, pointer := 123, 125
	if d != basic.Applesoft() {
		line, pointer = 140, 142
	}
	statement := func() string {
		read := "READ " + list(",", 3, place)
		return choose(read, read, read, read, read, "RESTORE", "N=2-N", fmt.Sprintf("PRINT PEEK(%d);", line), fmt.Sprintf("PRINT PEEK(%d);", pointer),
			fmt.Sprintf("POKE %d,PEEK(%[1]d)-1", pointer), fmt.Sprintf("POKE PEEK(%d)+256*PEEK(%d)+1,57", pointer, pointer+1))
	}
	var source strings.Builder
	fmt.Fprintln(&source, "10 DATA", list(",", 6, datum), ": DATA", list(",", 6, datum))
	for n := 20; n <= 90; n += 10 {
		fmt.Fprintln(&source, n, list(":", 3, statement), ": PRINT A;B;A$;B$;C%")
	}
	fmt.Fprintln(&source, "100 RESTORE: STOP\n110 DATA", list(",", 12, datum))
	return source.String()
}

func TestDecodedDataChangeNothing(t *testing.T) {
	for seed := range uint64(200) {
		d := []*basic.Dialect{basic.Applesoft(), basic.Lookup("microsoft")}[seed%2]
		source := dataProgram(rand.New(rand.NewPCG(seed, 0)), d)
		run := func(literal bool) []string {
			return observe(d, source, func() int64 { return slice }, func(m *Machine) { m.interpreter.VM.StepOnly = literal })
		}
		if diff := cmp.Diff(run(true), run(false)); diff != "" {
			t.Fatalf("%s-literal +quick:\n%s", source, diff)
		}
	}
}
