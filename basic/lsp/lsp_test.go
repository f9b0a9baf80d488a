package lsp

import (
	"io"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestBadMessagesAreAnsweredAndTheServerGoesOn(t *testing.T) {
	c := connect(t, "")
	wantError := func(m message, code int) {
		t.Helper()
		if m.Error == nil || m.Error.Code != code {
			t.Errorf("got %+v and %s, want the error %d", m.Error, m.Result, code)
		}
	}
	wantError(c.call("shutdown", nil), -32002)
	c.call("initialize", object{"capabilities": object{}})
	wantError(c.call("initialize", object{}), -32600)
	c.send(`{"jsonrpc":`)
	wantError(c.await(""), -32700)
	c.send(`{"jsonrpc":"2.0"}`)
	wantError(c.await(""), -32600)
	wantError(c.call("dance", object{}), -32601)
	wantError(c.call("textDocument/hover", object{"position": "here"}), -32602)
	wantError(c.ask("hover", position(0, 0), ""), -32602) // it is not open
	wantError(c.call("workspace/executeCommand", object{"command": renumberCommand}), -32602)
	c.notify("$/dance", nil)
	c.notify("textDocument/didOpen", object{"textDocument": 1})
	c.await("window/logMessage")
	if m := c.call("shutdown", nil); m.Error != nil || string(m.Result) != "null" {
		t.Errorf("shutdown gave %+v", m)
	}
	wantError(c.call("shutdown", nil), -32600)
	c.notify("exit", nil)
	must(t, <-c.done)
}

func TestHowServeEnds(t *testing.T) {
	for input, want := range map[string]string{
		"":                            "",
		"hello\r\n\r\n":               "invalid message header",
		"Content-Length: 9\r\n\r\n{}": "unexpected EOF",
		"Content-Length: 33\r\n\r\n" + `{"jsonrpc":"2.0","method":"exit"}`: "without a shutdown",
	} {
		err := Serve(strings.NewReader(input), io.Discard, nil)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func TestChangesAreTakenInOrder(t *testing.T) {
	c := open(t, "applesoft", "")
	for n := range 200 {
		c.change("10 GOTO 1" + strings.Repeat(" ", n) + "1")
	}
	c.change("10 GOTO 30")
	c.equal(c.diagnostics(), []string{"1 E missing-line 30"})
	c.notify("textDocument/didClose", object{"textDocument": object{"uri": testURI}})
	c.version = 0 // a closed document has none
	c.equal(c.diagnostics(), nil)
}

func TestEveryRequestIsAnsweredWhileTyping(t *testing.T) {
	const text = "10 DEF FNA(X)=X≠1:DIM A$(2\n20 IF A THEN PRINT “😀”;\n: INPUT \"A\",@(1);GOTO 10\n"
	for _, dialect := range append(basic.Names(), "") {
		c := open(t, dialect, "")
		for i := range text {
			typed, at := cursor(text[:i] + "|")
			c.change(typed)
			for _, method := range []string{"hover", "completion", "references", "rename", "semanticTokens/full"} {
				if m := c.ask(method, at, "B"); m.Error != nil && method != "rename" {
					t.Fatalf("%s in %q: %s", method, typed, m.Error.Message)
				}
			}
		}
		if m := c.ask("completion", position(99, 99), ""); m.Error != nil {
			t.Errorf("past the end: %s", m.Error.Message)
		}
	}
}
