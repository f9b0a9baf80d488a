package main

import "testing"

func TestCheck(t *testing.T) {
	warned := program("10 PRINT B\n")
	runTests(t, []commandTest{
		{name: "clean", args: "check --strict startrek"},
		{name: "error", files: program("10 PRINT\n  20 GOTO 5\n"), args: "check p.bas", status: statusFault,
			stdout: "p.bas:3:11: error in line 20: there is no line 5\n"},
		{name: "warning", files: warned, args: "check p.bas", stdout: "p.bas:2:10: warning in line 10: B is read but never set\n"},
		{name: "strict", files: warned, args: "check --strict p.bas", status: statusFault, stdout: "warning"},
		{name: "refused number", files: program("10 END\n40000 END\n"), args: "check p.bas", status: statusFault,
			stdout: "p.bas:3:1: error: line numbers end at 32767\n"},
		{name: "goes on after a missing file", files: warned, args: "check q.bas p.bas", status: statusUsage,
			stdout: "p.bas:2:10:", stderr: "q.bas: no such file"},
		{name: "guessed dialect", files: map[string]string{"p.bas": "10 PRINT\n20 PRINT 1+*2\n"}, args: "check p.bas", status: statusFault,
			stdout: "syntax error", stderr: "was guessed"},
		{name: "whole numbers", files: file("10 N=7\n20 PRINT N-N/2*2\n30 END\n"), args: "check --strict f",
			stdout: "f:1:1: info: the dialect was guessed to be apple1, which has only whole numbers"},
		{name: "whole numbers, in a run", files: file("10 N=7\n20 PRINT N-N/2*2\n30 END\n"), args: "run f", stdout: "1", stderr: "only whole numbers"},
		{name: "whole numbers, past doubt", files: file("10 IF 1#2 THEN END\n"), args: "check --strict f"},
		{name: "xref", files: program("10 A=1\n20 PRINT A:GOTO 10\n"), args: "check --xref p.bas",
			stdout: "Variables of p.bas\n  A  set in 10; used in 20\nLines of p.bas\n  10  named in 20\n"},
		{name: "lost rows", files: program("10 END\n10 END\nl20 END\n"), args: "check --strict --json p.bas", status: statusFault,
			stdout: `{"line":3,"column":1,"endColumn":1,"basicLine":null,"severity":"warning","code":"note","message":"replaces the earlier line 10"},{"line":4,`},
		{name: "odd character", files: program("10 PRINT 3²\n"), args: "check --json p.bas", status: statusFault, stdout: `"column":11,"endColumn":11,"basicLine":null,"severity":"error","code":"character"`},
		{name: "spellings", files: file("10 ABC=1:ABD=2:PRINT ABC\n"), args: "check --xref f", stdout: "  ABC/ABD  set in 10; used in 10\n"},
		{name: "standard input", args: "check --dialect integer -", stdin: "10 GOTO 5\n", status: statusFault,
			stdout: "<stdin>:1:9: error in line 10: there is no line 5\n"},
		{name: "empty standard input", args: "check -", status: statusUsage, stderr: "<stdin>: the file is empty"},
		{name: "disabled", files: warned, args: "check --strict --disable too-long,NEVER-SET p.bas"},
		{name: "another kind disabled", files: warned, args: "check --strict --disable too-long p.bas", status: statusFault, stdout: "never set"},
		{name: "unknown kind", files: warned, args: "check --disable toolong p.bas", status: statusUsage, stderr: "did you mean too-long?"},
		{name: "errors stay", files: warned, args: "check --disable syntax p.bas", status: statusUsage, stderr: "only warnings"},
		{name: "no dialect would help", files: file("10 RANDOMIZE\n20 PR1NT 1.5\n"), args: "check f", status: statusFault, stdout: "later BASICs"},
		{name: "json", files: warned, args: "check --json p.bas",
			stdout: `[{"file":"p.bas","dialect":"apple1","findings":[{"line":2,"column":10,"endColumn":11,"basicLine":10,` +
				`"severity":"warning","code":"never-set","message":"B is read but never set"}]}]`},
	})
}
