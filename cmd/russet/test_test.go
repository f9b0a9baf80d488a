package main

import (
	"encoding/xml"
	"os"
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

		{name: "built in", args: "test --dialect tiny --run /syntax", stdout: "tiny         7 passed, 0 failed\ntotal        7 passed"},
		{name: "quiet", files: archive(goodCase + badCase), args: "test . -q", status: statusFault, stdout: "a            1 passed, 1 failed\ntotal "},
		{name: "loose", files: archive(badCase), args: "test . --loose", stdout: " 1 passed"},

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
		{name: "update of the built-in cases", args: "test --update", status: statusUsage, stderr: "--export"},
		{name: "loose update", args: "test . --update --loose", status: statusUsage, stderr: "must be exact"},
		{name: "no file of failures", args: "test --known-failures k", status: statusUsage, stderr: "k: no such file; --write-failures"},
		{name: "bad command", args: "test . --against basic", status: statusUsage, stderr: "needs a {}"},
	})
}

func TestUpdateFlag(t *testing.T) {
	chdirWithFiles(t, archive(badCase))
	wantRun(t, "", "test --update .", statusOK, " 1 updated")
	wantRun(t, "", "test .", statusOK, " 1 passed")
}

func TestExport(t *testing.T) {
	chdirWithFiles(t, nil)
	const export = "test --dialect tiny --run /syntax --export cases"
	wantRun(t, "", export, statusOK, "wrote 7 cases to cases")
	wantRun(t, "", "test cases", statusOK, "total        7 passed, 0 failed")
	wantRun(t, "", export, statusOK, "wrote 7 cases")

	const edited = "cases/tiny/syntax.txtar"
	if err := os.WriteFile(edited, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	wantRun(t, "", export, statusUsage, "is in the way")
	wantFile(t, edited, "mine")
}

func TestKnownFailures(t *testing.T) {
	chdirWithFiles(t, archive(goodCase+badCase))
	wantRun(t, "", "test . --write-failures known", statusFault, "FAIL a.txtar/bad")
	wantFile(t, "known", "a.txtar/bad\n")
	wantRun(t, "", "test . --known-failures known", statusOK, "1 known and 0 new")

	files := archive(goodCase + badCase + strings.ReplaceAll(badCase, "bad", "not-bad"))
	files["known"] = "\uFEFF# spacing\r\na.txtar/bad\t# for now\r\n\r\na.txtar/good\r\n"
	chdirWithFiles(t, files)
	wantRun(t, "", "test . -q --known-failures known", statusFault,
		"FAIL a.txtar/not-bad\nnow passing, so no longer known failures:\n    a.txtar/good\n")
}

func TestJUnit(t *testing.T) {
	const escapeCase = "-- escape.bas --\n10 END\n-- escape.out --\n\x1b<\n"
	files := archive(goodCase + badCase + escapeCase)
	files["known"] = "a.txtar/bad\n"
	chdirWithFiles(t, files)
	wantRun(t, "", "test . --known-failures known --junit r.xml", statusFault, "1 known and 1 new")
	data, _ := os.ReadFile("r.xml")
	var report struct {
		Tests int `xml:"tests,attr"`
		Cases []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
			Skipped string `xml:"skipped"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal(data, &report); err != nil || report.Tests != 3 || len(report.Cases) != 3 {
		t.Fatalf("error %v in:\n%s", err, data)
	}
	for _, c := range report.Cases {
		if (c.Failure != "") != (c.Name == "escape") || (c.Skipped != "") != (c.Name == "bad") {
			t.Errorf("%+v", c)
		}
	}
}
