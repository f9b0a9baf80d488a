package main

import (
	"strings"
	"testing"
)

func TestConvertRefuses(t *testing.T) {
	runRefusedTests(t, []commandTest{
		{name: "extension", files: program("10 END"), args: "convert p.bas p.xyz", stderr: "--to"},
		{name: "tokens", files: program("10 END"), args: "convert p.bas p.int", stderr: "apple1 has no tokenized files"},
		{name: "dump", files: program("10 END"), args: "convert --dialect tiny p.bas p.hex", stderr: "tiny has no monitor dumps"},
		{name: "prefix", files: program("10 END"), args: "convert --prefix p.bas p.hex", stderr: "--prefix"},
		{name: "long line", files: program("10 REM" + strings.Repeat("X", 251)), args: "convert p.bas p.hex", stderr: "line 10 takes 256 bytes"},
		{name: "NUL", files: file("10 HOME:REM ␀"), args: "convert f p.aps", stderr: "line 10 has a NUL"},
		{name: "no room", files: program("HIMEM=2052\n10 END"), args: "convert p.bas p.hex", stderr: "takes 5 bytes"},
		{name: "no folder", files: program("10 END"), args: "convert p.bas no/p.hex", stderr: "cannot write no/p.hex"},
	})
}

func TestAProgramRunsTheSameInEveryForm(t *testing.T) {
	const star = "A9 AA 4C ED FD" // machine code that prints one
	for _, c := range []struct{ name, source, want, forms string }{
		{"apple1", "REM RUSSET DIALECT=APPLE1\nLOMEM=1024\nHIMEM=4096\n10 CALL 768: PRINT PEEK(75);PEEK(77);PEEK(4095): END\n0300: A9 AA 4C EF FF\n", "*4161\n", "hex bas"},
		{"integer", "REM RUSSET DIALECT=INTEGER\n10 CALL -16389: PRINT PEEK(-16390): END\nBFFB: " + star, "*1\n", "int mon tok bas"},
		{"applesoft", "REM RUSSET DIALECT=APPLESOFT\n10 CALL PEEK(175)+256*PEEK(176)-5:PRINT\n081E: " + star, "*\n", "aps mon tok bas"},
		{"moved applesoft", "REM RUSSET DIALECT=APPLESOFT\nLOMEM:24576\nHIMEM:32768\n10 PRINT PEEK(16389);PEEK(106);PEEK(116)\n0067: 01 40", "18696128\n", "mon bas"},
		{"code in a remark", "\x0C\x08\x01\x00\xB2\xA9\xAA\x4C\xED\xFD\x00\x16\x08\x02\x00\x8C2054\x00\x00\x00", "*", "bas aps mon bas"},
		{"HIMEM: in a line", "\x08\x00\x00\x10\xB8\x00\x20\x01\x0D\x01\x00\x62\x2E\x3F\xB7\x4D\x00\x72\x03\x51\x01\x05\xFF\xFF\x73\x01", "32\n", "bas int mon bas"},
		{"DEL in a line", "\x08\x00\x00\x09\xB0\x00\x00\x01\x0A\x01\x00\x62\xB7\x07\x00\x03\x51\x01", "7\n", "bas int"},
	} {
		t.Run(c.name, func(t *testing.T) {
			chdirWithFiles(t, file(c.source))
			from := "f"
			for _, form := range append(strings.Fields(c.forms), "txt") {
				if s, stdout, stderr := russet(t.Context(), "", "run", from); s != statusOK || !strings.HasPrefix(stdout, c.want) || stderr != "" {
					t.Fatalf("%s: status %d after %q and %q, want %q", from, s, stdout, stderr, c.want)
				}
				args := []string{"convert", from, "f." + form}
				if form == "tok" {
					args = append(args, "--prefix")
				}
				if s, _, stderr := russet(t.Context(), "", args...); s != statusOK || stderr != "" {
					t.Fatalf("%v: status %d after %q", args, s, stderr)
				}
				from = "f." + form
			}
		})
	}
}

func TestConvertOntoItself(t *testing.T) {
	const clean = "10 PRINT \"HI\"\n"
	for _, lossy := range []string{"10 print \"hi\"\n", "A TITLE\n" + clean, "10 PRINT \"É\"\n", "10 END\r\n"} {
		chdirWithFiles(t, map[string]string{"p.bas": lossy})
		wantRun(t, "", "convert p.bas ./p.bas", statusUsage, "is the input too")
		wantFile(t, "p.bas", lossy)
	}
	chdirWithFiles(t, map[string]string{"p.bas": clean, "q.bas": "10 ?1\n"})
	wantRun(t, "", "convert --dialect applesoft --to tokens q.bas q.bas", statusUsage, "is the input too")
	wantRun(t, "", "convert p.bas p.bas", statusOK, "")
	wantFile(t, "p.bas", "REM RUSSET DIALECT=MICROSOFT\n"+clean)
}

func TestTheHeaderKeepsItsDisabledWarnings(t *testing.T) {
	files := file("REM RUSSET DISABLE=TOO-LONG, NEVER-SET SPEED=2\n10 PRINT B\n")
	const want = "REM RUSSET DIALECT=APPLESOFT SPEED=2 DISABLE=TOO-LONG,NEVER-SET\n"
	runTests(t, []commandTest{
		{name: "convert", files: files, args: "convert --dialect applesoft f -", stdout: want},
		{name: "list", files: files, args: "list --dialect applesoft f", stdout: want},
	})
}
