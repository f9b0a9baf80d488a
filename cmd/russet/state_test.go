package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// inParts runs a command with the first part of some input, and then the state that it saves with each further part.
func inParts(t *testing.T, args string, parts ...string) (last status, printed string) {
	for _, input := range parts {
		s, stdout, stderr := russet(t.Context(), input, strings.Fields(args+" --save-state s.state")...)
		if s == statusUsage {
			t.Fatal(stderr)
		}
		last, printed = s, printed+stdout
		args = "run s.state"
	}
	return last, printed
}

func TestARunInPartsPrintsWhatAWholeOneDoes(t *testing.T) {
	const scores = `REM RUSSET DIALECT=APPLESOFT
10 D$=CHR$(4): PRINT D$"OPEN S": PRINT D$"CLOSE": FOR I=1 TO 2: INPUT A$: PRINT D$"APPEND S": PRINT D$"WRITE S": PRINT A$;RND(1): PRINT D$"CLOSE": NEXT
20 PRINT D$"OPEN S": PRINT D$"READ S": INPUT A$,B$: PRINT D$: GET K$: PRINT B$,A$,K$: PRINT 1/0
`
	for _, c := range []struct {
		args  string
		parts []string
	}{
		{"run startrek", []string{"", "7\n", "1\n", "2\n", "0\n"}},
		{"run wumpus", []string{"", "1\n", "2\n"}},
		{"run scores.bas", []string{"ONE\n", "TWO\n", "K"}},
		{"run scores.bas --disk blank --seed 5", []string{"", "ONE\nTWO\n", "K"}},
		{"--dialect integer", []string{"10 INPUT A: PRINT A: END\n", "RUN\n", "5\nPRINT A+1\n", "LIST\n"}},
	} {
		chdirWithFiles(t, map[string]string{"scores.bas": scores})
		wantStatus, want, _ := russet(t.Context(), strings.Join(c.parts, ""), strings.Fields(c.args)...)
		gotStatus, got := inParts(t, c.args, c.parts...)
		if diff := cmp.Diff(want, got); diff != "" || gotStatus != wantStatus {
			t.Errorf("%s: status %d, want %d; -whole +in parts:\n%s", c.args, gotStatus, wantStatus, diff)
		}
	}
}

func TestTheLimitCountsFromWhereARunGoesOn(t *testing.T) {
	chdirWithFiles(t, map[string]string{"a.bas": "REM RUSSET DIALECT=MICROSOFT\n10 FOR I=1 TO 200: PRINT I;SQR(I);: NEXT\n"})
	_, want, _ := russet(t.Context(), "", "run", "a.bas")
	got, runs := "", 0
	for s, program := statusExhausted, "a.bas"; s == statusExhausted && runs < 20; program, runs = "s.state", runs+1 {
		var part string
		s, part, _ = russet(t.Context(), "", "run", program, "--limit", "5s", "--save-state", "s.state")
		got += part
	}
	if got != want || runs < 3 {
		t.Errorf("%d runs printed\n%s\nwant\n%s", runs, got, want)
	}
}

func TestStatesAreRefused(t *testing.T) {
	chdirWithFiles(t, nil)
	russet(t.Context(), "", "run", "wumpus", "--save-state", "s.state")
	data, err := os.ReadFile("s.state")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"s.state": string(data), "cut.state": string(data[:len(data)-9]), "a.bas": "10 END\n",
		"changed.state": fmt.Sprintf("%s?%s", data[:900], data[901:]),
	}
	var tests []commandTest
	for args, want := range map[string]string{
		"run cut.state":                      "cut.state: the saved state is damaged: it has been cut short",
		"run changed.state":                  "changed.state: the saved state is damaged",
		"run s.state --dialect tiny":         "leave out --dialect",
		"run s.state --seed 3":               "leave out --seed",
		"run s.state --disk blank":           "has its own disks",
		"run s.state --record a.txtar":       "cannot start from a saved state",
		"run a.bas --wav a.bas":              "a.bas is the program",
		"run s.state --screenshot ./s.state": "s.state is the program",
		"run a.bas --wav x --save-state x":   "another file that this run writes",
		"list s.state":                       "it is a saved state",
		"run a.bas --save-state a.bas":       "a.bas is not a saved state",
		"run a.bas --save-state no/state":    "cannot save the state",
	} {
		tests = append(tests, commandTest{name: args, args: args, files: files, stderr: want})
	}
	runRefusedTests(t, tests)
}
