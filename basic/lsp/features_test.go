package lsp

import (
	"fmt"
	"strings"
	"testing"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

func TestDiagnosticsMarkTheFilesOwnText(t *testing.T) {
	for _, test := range []struct {
		dialect, text string
		want          []string
	}{
		{"", "", nil},
		{"applesoft", "\ufeff10 GOTO 5\r\n\t20 goto 6\r30 END", []string{"1 E missing-line 5", "2 W unreachable goto 6", "2 E missing-line 6"}},
		{"applesoft", "]10 IF 1≠2 THEN PRINT \"😀\":GOTO 5", []string{"1 E missing-line 5", "1 W note ]10 IF 1≠2 THEN PRINT \"😀\":GOTO 5", "1 W note ]10 IF 1≠2 THEN PRINT \"😀\":GOTO 5"}},
		{"applesoft", "10 PRINT 1\n# why\n  : GOTO 5", []string{"3 E missing-line 5", "2 W note # why", "3 W note   : GOTO 5"}},
		{"applesoft", "10 PRINT 1≤2²", []string{"1 E character ²", "1 W note 10 PRINT 1≤2²"}},
		{"applesoft", "10 \x1b[1mGOTO\x1b[0m 5", []string{"1 E missing-line 5", "1 W note 10 \x1b[1mGOTO\x1b[0m 5", "1 W note 10 \x1b[1mGOTO\x1b[0m 5"}},
		{"", "REM RUSSET DIALECT=PALOALTO\n10 P.1;G.5", []string{"2 E missing-line 5"}},
		{"", "\nREM RUSSET DIALECT=APP\n10 END", []string{"2 E unreadable REM RUSSET DIALECT=APP"}},
		{"", "10 END\n" + strings.Repeat("\n", listing.MaxFile), []string{"1 E unreadable 10 END"}},
	} {
		c := open(t, test.dialect, test.text)
		c.equal(c.diagnostics(), test.want)
	}
}

func TestTheGuessHoldsWhileALineIsTyped(t *testing.T) {
	c := open(t, "", "10 PRINT 1\n")
	expect := func(d *basic.Dialect) {
		t.Helper()
		if got := c.hover(position(0, 3)); !strings.HasSuffix(got, "\n"+d.Title) {
			t.Errorf("%q is not read as %s: %q", c.text, d.Name, got)
		}
	}
	for _, typed := range []string{"20 P", "20 PR", "20 PRI", "20 HOME"} {
		c.change("10 PRINT 1\n" + typed)
		expect(basic.Microsoft())
	}
	c.change("10 PRINT 1\n20 HOME\n")
	expect(basic.Applesoft())
	c.change("10 PRINT 1\n20 END\n")
	expect(basic.Applesoft())
	c.notify("textDocument/didSave", object{"textDocument": object{"uri": testURI}})
	expect(basic.Microsoft())
	c.change("10 PRINT RND(6)\n20 GOTO 10*3\n30 END\n")
	expect(basic.Apple1())
}

func TestHover(t *testing.T) {
	for _, test := range []struct{ dialect, text, want string }{
		{"applesoft", "10 a$=ch|r$(4)", "CHR$(n)\n\nThe character whose code is n."},
		{"microsoft", "10 |?1", "PRINT"},
		{"paloalto", "10 GOS|.10", "GOSUB n"},
		{"tiny", "10 GOTO 2|0\n20 END", "20 END"},
		{"applesoft", "10 PRINT SU|\n20 SUM=1", "SU or SUM\n\n20 SUM=1"},
		{"applesoft", "10 PRINT \"GO|TO\"", ""},
		{"applesoft", "10 END\n\nEN|D OF LISTING", ""},
	} {
		text, at := cursor(test.text)
		if got := open(t, test.dialect, text).hover(at); !strings.HasPrefix(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

func TestCompletion(t *testing.T) {
	for _, test := range []struct {
		dialect, text string
		want          []string // the text after each completion
	}{
		{"applesoft", "10 RESTO|", []string{"10 RESTORE"}},
		{"applesoft", "10 fori=1tole|", []string{"10 fori=1toleft$", "10 fori=1tolen", "10 fori=1tolet"}},
		{"applesoft", "10 ZED(1)=1≠Z|", []string{"10 ZED(1)=1≠ZED("}},
		{"applesoft", "10 RENU|", nil},
		{"microsoft", "10 HO|", nil},
		{"tiny", "10 PRI|", []string{"10 PRINT"}},
		{"integer", "10 GOTO |\n20 END", []string{"10 GOTO 10\n20 END", "10 GOTO 20\n20 END"}},
		{"microsoft", "10 ONAGOTO10,2|\n20 END", []string{"10 ONAGOTO10,20\n20 END"}},
		{"applesoft", "10 PRINT \"GO|", nil},
		{"apple1", "10 REM GO|", nil},
	} {
		text, at := cursor(test.text)
		c := open(t, test.dialect, text)
		var got []string
		for _, item := range decode[struct{ Items []struct{ TextEdit textEdit } }](c, c.ask("completion", at, "").Result).Items {
			got = append(got, c.edited([]textEdit{item.TextEdit}))
		}
		c.equal(got, test.want)
	}
}

func TestDefinitionAndReferences(t *testing.T) {
	for _, test := range []struct{ method, dialect, text, want string }{
		{"definition", "applesoft", "10 GOSUB 2|0\n  20 END", "10 GOSUB 20\n  [20] END"},
		{"definition", "applesoft", "10 GOSUB 2|0", "10 GOSUB 20"},
		{"definition", "applesoft", "10 PRINT |A:A=1:A=2", "10 PRINT A:[A]=1:A=2"},
		{"definition", "integer", "10 |A=1\n20 DIM A(2)", "10 A=1\n20 DIM [A](2)"},
		{"definition", "microsoft", "10 A=FN|A(1)\n20 DEF FN A(X)=1", "10 A=FNA(1)\n20 DEF FN [A](X)=1"},
		{"references", "tiny", "1|0 IF A=10 GOTO 10", "[10] IF A=10 GOTO [10]"},
		{"references", "applesoft", "10 su|m=1≠su:?\"SU\";su$\n:su=1", "10 [sum]=1≠[su]:?\"SU\";su$\n:[su]=1"},
	} {
		text, at := cursor(test.text)
		c := open(t, test.dialect, text)
		marks := decode[[]textEdit](c, c.ask(test.method, at, "").Result)
		for i, m := range marks {
			marks[i].NewText = "[" + c.textAt(m.Range) + "]"
		}
		c.equal([]string{c.edited(marks)}, []string{test.want})
	}
}

type workspaceEdit struct{ Changes map[string][]textEdit }

func TestRename(t *testing.T) {
	for _, test := range []struct{ text, name, want string }{
		{"\ufeff10 ?\"😀A\";|A≠A\r\n20 A=1\r\n", "B2", "\ufeff10 ?\"😀A\";B2≠B2\r\n20 B2=1\r\n"},
		{"10 |A=1", "SCORE", "SCORE contains the keyword OR"},
		{"10 PR|INT", "B", "there is no variable here"},
		{"10 |A=RND(6)\n20 END", "A1", "10 A1=RND(6)\n20 END"},
		{"10 |A=RND(6):GR\n20 END", "B", "10 B=RND(6):GR\n20 END"},
		{"10 |TOTAL=1\n20 END", "T", "the program would then be taken for microsoft; first put REM RUSSET DIALECT=INTEGER at its top"},
	} {
		text, at := cursor(test.text)
		c := open(t, "", text)
		m := c.ask("rename", at, test.name)
		if m.Error != nil {
			c.equal([]string{m.Error.Message}, []string{test.want})
			continue
		}
		c.equal([]string{c.edited(decode[workspaceEdit](c, m.Result).Changes[testURI])}, []string{test.want})
	}
}

func TestRenumberingIsACodeAction(t *testing.T) {
	c := open(t, "integer", "Title\r\n1 IF 1≠2 THEN 2\r\n2 GOTO 1\r\n")
	renumber := func() {
		actions := decode[[]struct{ Command object }](c, c.ask("codeAction", position(0, 0), "").Result)
		c.call("workspace/executeCommand", actions[0].Command)
	}
	renumber()
	edit := decode[struct{ Edit workspaceEdit }](c, c.await("workspace/applyEdit").Params).Edit
	c.equal([]string{c.edited(edit.Changes[testURI])}, []string{"Title\r\n10 IF 1≠2 THEN 20\r\n20 GOTO 10\r\n"})

	c.change("1 GOTO A")
	renumber()
	shown := decode[struct{ Message string }](c, c.await("window/showMessage").Params)
	c.equal([]string{shown.Message}, []string{"Nothing was renumbered: line 1: the target A is computed"})
}

func TestSemanticTokens(t *testing.T) {
	c := open(t, "applesoft", "20 DATA X:REM 😀\nNotes\n\n10 fori=1≠2tolen(“A”)\n :?FNA(1")
	data := decode[struct{ Data []uint32 }](c, c.ask("semanticTokens/full", position(0, 0), "").Result).Data
	var got []string
	var at protocol.Position
	for ; len(data) > 0; data = data[5:] {
		if data[0] > 0 {
			at = protocol.Position{Line: at.Line + data[0]}
		}
		at.Character += data[1]
		text := c.textAt(protocol.Range{Start: at, End: protocol.Position{Line: at.Line, Character: at.Character + data[2]}})
		got = append(got, fmt.Sprintf("%.3s %s", legend().TokenTypes[data[3]], text))
	}
	c.equal(got, []string{
		"num 20", "key DATA", "str  X", "ope :", "com REM", "com  😀",
		"num 10", "key for", "var i", "ope =", "num 1", "ope ≠", "num 2", "key to", "fun len", "ope (", "str “A”", "ope )",
		"ope :", "key ?", "key FN", "fun A", "ope (", "num 1",
	})
}

func TestALineCutAtAColumnIsFollowed(t *testing.T) {
	var rows []string
	for n := 1; n <= 6; n++ {
		line := fmt.Sprintf(`%d0 PRINT "THE LINE IS CUT IN A NAME";SUMS:SUMS=1`, n)
		rows = append(rows, line[:40], line[40:])
	}
	c := open(t, "applesoft", strings.Join(rows, "\n"))
	var got []string
	for _, l := range decode[[]textEdit](c, c.ask("references", position(1, 0), "").Result) {
		got = append(got, c.textAt(l.Range))
	}
	c.equal(got, strings.Split(strings.Repeat(",SUM\nS,SUMS", 6), ",")[1:])
}
