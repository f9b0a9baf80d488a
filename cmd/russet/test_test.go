package main

import (
	"strings"
	"testing"
)

// archive is a folder with one archive of Apple-1 cases, a.txtar.
func archive(files string) map[string]string {
	return map[string]string{"a.txtar": "dialect: apple1\n" + files}
}

const (
	goodCase = "-- good.bas --\n10 PRINT 42:END\n-- good.out --\n42\n"
	badCase  = "-- bad.bas --\n10 PRINT \"A  \":PRINT 1:END\n-- bad.out --\nA\n1\n"
)

func TestTest(t *testing.T) {
	loose := map[string]string{"p.bas": "10 PRINT 7/2:END", "p.out": "3\n"}
	runTests(t, []commandTest{
		{name: "pass", files: archive(goodCase), args: "test a.txtar", stdout: "apple1       1 passed, 0 failed\n"},
		{name: "fail", files: archive(goodCase + badCase), args: "test .", status: statusFault, stdout: "FAIL a.txtar/bad\n"},
		{name: "pattern", files: archive(goodCase + badCase), args: "test . --run ^good$", stdout: " 1 passed, 0 failed"},
		{name: "dialect", files: loose, args: "test --dialect integer .", stdout: "integer      1 passed"},
		{name: "timeout", files: archive("-- p.bas --\n10 GOTO 10\n-- p.out --\n"), args: "test . --timeout 20ms",
			status: statusFault, stdout: "timed out after 20ms"},

		{name: "spaces at the ends", files: file(strings.ReplaceAll("dialect: apple1\n"+goodCase, "\n", " \n")), args: "test f", stdout: " 1 passed"},
		{name: "CR alone", files: file(strings.ReplaceAll("dialect: apple1\n"+goodCase, "\n", "\r")), args: "test f", stdout: " 1 passed"},
		{name: "BOM", files: file("\uFEFFdialect: apple1\n" + goodCase), args: "test f", stdout: " 1 passed"},
		{name: "escape in a name", files: archive(strings.ReplaceAll(badCase, "bad", "b\x1bc")), args: "test .", status: statusFault, stdout: "FAIL a.txtar/b^[c\n"},

		{name: "UTF-16", files: file("\xFF\xFEd\x00"), args: "test f", status: statusUsage, stderr: "UTF-16"},
		{name: "no markers", files: archive("--good.bas--\n"), args: "test .", status: statusUsage, stderr: `follows the line "-- NAME.bas --"`},
		{name: "missing path", args: "test x", status: statusUsage, stderr: "x: no such file or folder"},
		{name: "all skipped", files: program("10 END"), args: "test .", status: statusUsage, stdout: "--update", stderr: "no cases could be run"},
		{name: "no match", files: archive(goodCase), args: "test . --run zz", status: statusUsage, stderr: `no case matches "zz"`},
		{name: "bad timeout", args: "test . --timeout 0", status: statusUsage, stderr: "--timeout"},
		{name: "bad command", args: "test . --against basic", status: statusUsage, stderr: "needs a {}"},
	})
}

func TestUpdateFlag(t *testing.T) {
	chdirWithFiles(t, archive(badCase))
	wantRun(t, "", "test --update .", statusOK, " 1 updated")
	wantRun(t, "", "test .", statusOK, " 1 passed")
}
