package main

import (
	"os"
	"testing"
)

func TestRenumber(t *testing.T) {
	simple, computed := program("1 GOTO 2\n2 END\n"), program("1 GOTO 2*C\n2 GOTO 1\n")
	repeated := program("1 PRINT\n1 END\n")
	runTests(t, []commandTest{
		{name: "defaults", files: simple, args: "renumber p.bas", stdout: "APPLE1\n10 GOTO 20\n20 END\n"},
		{name: "start and step", files: simple, args: "renumber p.bas --start 0 --step 5", stdout: "0 GOTO 5\n5 END\n"},
		{name: "from a line", files: simple, args: "renumber p.bas --from 2 --start 50", stdout: "1 GOTO 50\n50 END\n"},
		{name: "a range starts where it did", files: program("1 END\n2 END\n3 END\n"), args: "renumber p.bas --from 2", stdout: "1 END\n2 END\n12 END\n"},
		{name: "past another line", files: simple, args: "renumber p.bas --to 1 --force", status: statusFault, stderr: "would become 10, and so pass over line 2"},
		{name: "computed", files: computed, args: "renumber p.bas", status: statusFault, stderr: "p.bas:2:8: line 1: the target 2*C is computed\n"},
		{name: "forced", files: computed, args: "renumber --force p.bas", stdout: "10 GOTO 2*C\n20 GOTO 10\n", stderr: "is computed"},
		{name: "a line would be lost", files: repeated, args: "renumber -w p.bas", status: statusFault, stderr: "p.bas:2:1: line 1: a later row"},
		{name: "lost by force", files: repeated, args: "renumber --force p.bas", stdout: "APPLE1\n10 END\n", stderr: "would be lost"},
		{name: "too high", files: simple, args: "renumber --start 32760 p.bas", status: statusFault, stderr: "would pass 32767"},
		{name: "no step", files: simple, args: "renumber --step 0 p.bas", status: statusUsage, stderr: "the step must be"},
		{name: "refused number", files: program("1 END\n40000 END\n"), args: "renumber p.bas", status: statusFault, stderr: "p.bas:3:1:"},
		{name: "bundled", args: "renumber -w startrek", status: statusUsage, stderr: "bundled game"},
	})
}

func TestRenumberRewritesOnlyTheNumbers(t *testing.T) {
	const refused = "1 GOTO C\n"
	const cutAtForty = "1 PRINT \"A STRING THAT IS CUT INSIDE A W\nORD\"\n"
	for before, want := range map[string]string{
		"My game\r\n\r\n  1 print  \"Hi\"\r\n  2 goto 1\r\n": "My game\r\n\r\n  10 print  \"Hi\"\r\n  20 goto 10\r\n",
		"1 print \"© Jürgen… wait\": goto 2\n2\u00a0end":     "10 print \"© Jürgen… wait\": goto 20\n20\u00a0end",
		"1 REM f\x81r Sch\x94ne\r\n2 GOTO\t1\n\x1a":          "10 REM f\x81r Sch\x94ne\r\n20 GOTO\t10\n\x1a",
		"\xEF\xBB\xBF1 RETURN\r\n10 RETURN\n20 RETURN\r":     "\xEF\xBB\xBF10 RETURN\r\n20 RETURN\n30 RETURN\r",
		"\x1b[32m1\x1b[0m GOTO \x1b[1m1\x1b[0m\n":            "\x1b[32m10\x1b[0m GOTO \x1b[1m10\x1b[0m\n",
		"1 if a≠b then\n    goto 2\n2 a=1\n  : goto 1\n":     "10 if a≠b then\n    goto 20\n20 a=1\n  : goto 10\n",
		cutAtForty: cutAtForty,
		refused:    refused,
	} {
		chdirWithFiles(t, map[string]string{"p.bas": before})
		_, stdout, stderr := russet(t.Context(), "", "renumber", "-w", "--dialect", "integer", "p.bas")
		if got, _ := os.ReadFile("p.bas"); string(got) != want || stdout != "" {
			t.Errorf("left %q, want %q; printed %q and %q", got, want, stdout, stderr)
		}
	}
}
