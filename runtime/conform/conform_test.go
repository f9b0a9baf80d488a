package conform

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/russet-basic/russet/basic"
)

func apple1Case(name, program, output string) *Case {
	return &Case{Name: name, Dialect: basic.Apple1(), Parts: map[Part]string{Program: program, Output: output}}
}

func TestAnyTextSurvivesAnArchive(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	line := rapid.StringMatching(`\\{0,2}-- {1,2}(X|a\.out|A B|) {1,2}--\n|[ -~]{0,5}\n`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(line).Draw(t, "lines"), "")
		a, _ := parseArchive("a", rapid.SampledFrom([]string{"dialect: apple1\n", "dialect: apple1\r\n"}).Draw(t, "header"))
		a.set("a", Output, text)
		b, err := parseArchive("a", string(a.format()))
		if err != nil {
			t.Fatal(err)
		}
		if got := b.cases()[0].Parts[Output]; got != text || b.newline != a.newline {
			t.Fatalf("read back %q from %q", got, a.format())
		}
	})
}

func TestDiff(t *testing.T) {
	long := strings.Repeat("X", 5000)
	for _, c := range []struct{ want, got, shown string }{
		{"A \nB\n", "A\nB\n", "-A·\n+A\n"},
		{"A\n", "\x1b[2J\tA\n", `+\x1B[2J\x09A`},
		{long + "1" + long + "\n", long + "2" + long + "\n", "XX2XX"},
		{long + "\nB\n", long + "  \nB\n", "XX··\n"},
		{"", strings.Repeat("Y\n", 1<<20), "+Y\n... and more\n"},
	} {
		if got := diff(Output, c.want, c.got); !strings.Contains(got, c.shown) || len(got) > 1000 {
			t.Errorf("want %q in a short diff, got:\n%.2000s", c.shown, got)
		}
	}
}

func TestEndlessOutputFails(t *testing.T) {
	c := apple1Case("flood", `10 PRINT "`+strings.Repeat("X", 100)+`":GOTO 10`, "")
	result := Runner{Player: Russet{}, Timeout: time.Hour, Update: true}.Check(t.Context(), c)
	if result.Verdict != Failed || !strings.Contains(result.Why, "8 MB too much") {
		t.Errorf("verdict %d: %s", result.Verdict, result.Why)
	}
}

type panickingPlayer struct{}

func (panickingPlayer) Play(context.Context, *Case) (Outcome, error) { panic("oh") }

func TestFailuresComeInOrder(t *testing.T) {
	var cases []*Case
	var want, got strings.Builder
	for i := range 200 {
		cases = append(cases, apple1Case(fmt.Sprint(i), "10 END", ""))
		fmt.Fprintf(&want, "FAIL %d\n    the interpreter crashed: oh\n\n", i)
	}
	tally, err := Runner{Player: panickingPlayer{}, Timeout: time.Hour}.Run(t.Context(), cases, &got)
	if err != nil || tally[Failed] != len(cases) || !strings.HasPrefix(got.String(), want.String()) {
		t.Errorf("%v, error %v:\n%s", tally, err, &got)
	}
}

func TestFindGoesIntoFoldersThatAreNotHidden(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b/c/p.bas", "b/c/p.out", "a.in", ".git/q.bas", "b/notes.txt"} {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if cases, err := Find([]string{"."}, nil); fmt.Sprint(cases) != "[a b/c/p]" {
		t.Errorf("found %v, error %v", cases, err)
	}
}
