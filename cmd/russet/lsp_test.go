package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func framed(bodies ...string) string {
	var text strings.Builder
	for _, body := range bodies {
		body = `{"jsonrpc":"2.0",` + body + "}"
		fmt.Fprintf(&text, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	return text.String()
}

const lspInitialize = `"id":1,"method":"initialize","params":{"capabilities":{}}`

func TestLSPExitStatus(t *testing.T) {
	runTests(t, []commandTest{
		{name: "no input", args: "lsp --stdio"},
		{name: "shutdown", args: "lsp", stdin: framed(lspInitialize, `"id":2,"method":"shutdown"`, `"method":"exit"`), stdout: `"result":null`},
		{name: "no shutdown", args: "lsp", stdin: framed(`"method":"exit"`), status: statusFault, stderr: "without a shutdown"},
	})
}

func TestLSPFindsWhatCheckFinds(t *testing.T) {
	const text = "A title\n10 SCORE=0\n  20 PRINT B: GOTO 25\n30 PRINT RND(6)\n30 END\n70000 END\n"
	chdirWithFiles(t, map[string]string{"game.bas": text})
	for _, flags := range [][]string{nil, {"--dialect", "applesoft"}, {"--dialect", "tiny"}} {
		_, want, _ := russet(t.Context(), "", append([]string{"check", "--json", "game.bas"}, flags...)...)
		var reports []report
		if err := json.Unmarshal([]byte(want), &reports); err != nil {
			t.Fatal(err)
		}
		open := fmt.Sprintf(`"method":"textDocument/didOpen","params":{"textDocument":{"uri":"file:///game.bas","text":%q}}`, text)
		_, got, _ := russet(t.Context(), framed(lspInitialize, open), append([]string{"lsp"}, flags...)...)
		var published struct {
			Params struct {
				Diagnostics []struct {
					Range         struct{ Start struct{ Line, Character int } }
					Code, Message string
				}
			}
		}
		if err := json.Unmarshal([]byte(got[strings.LastIndex(got, "\r\n"):]), &published); err != nil {
			t.Fatal(err)
		}
		var checked, served []string
		for _, f := range reports[0].Findings {
			checked = append(checked, fmt.Sprintln(f.Row, f.Column, f.Code, f.Message))
		}
		for _, d := range published.Params.Diagnostics {
			served = append(served, fmt.Sprintln(d.Range.Start.Line+1, d.Range.Start.Character+1, d.Code, d.Message))
		}
		if diff := cmp.Diff(checked, served); diff != "" || len(served) == 0 {
			t.Errorf("%v (-check +lsp):\n%s", flags, diff)
		}
	}
}
