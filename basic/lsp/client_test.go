package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
)

const testURI = "file:///test.bas"

// An object is a JSON object.
type object = map[string]any

// A message is anything that the server sends. It is decoded without the server's own library.
type message struct {
	Method         string
	Params, Result json.RawMessage
	Error          *struct {
		Code    int
		Message string
	}
}

// A client talks to a server through pipes, about one document.
type client struct {
	*testing.T
	in      io.WriteCloser
	out     *bufio.Reader
	done    chan error
	pending []message // notifications and requests that came before a response
	text    string
	version int
}

func connect(t *testing.T, dialect string) *client {
	serverIn, in, err := os.Pipe()
	must(t, err)
	out, serverOut, err := os.Pipe()
	must(t, err)
	c := &client{T: t, in: in, out: bufio.NewReader(out), done: make(chan error, 1)}
	go func() {
		defer serverOut.Close()
		c.done <- Serve(serverIn, serverOut, basic.Lookup(dialect))
	}()
	t.Cleanup(func() {
		in.Close()
		out.Close()
		serverIn.Close()
	})
	return c
}

// open starts a server and opens a document. The dialect may be "".
func open(t *testing.T, dialect, text string) *client {
	c := connect(t, dialect)
	c.call("initialize", object{"capabilities": object{}})
	c.text = text
	c.notify("textDocument/didOpen", object{"textDocument": object{"uri": testURI, "languageId": "basic", "version": 0, "text": text}})
	return c
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func decode[T any](c *client, text json.RawMessage) (value T) {
	c.Helper()
	must(c.T, json.Unmarshal(text, &value))
	return value
}

func (c *client) send(body string) {
	_, err := fmt.Fprintf(c.in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	must(c.T, err)
}

func (c *client) sendObject(o object) {
	o["jsonrpc"] = "2.0"
	body, err := json.Marshal(o)
	must(c.T, err)
	c.send(string(body))
}

func (c *client) notify(method string, params object) {
	c.sendObject(object{"method": method, "params": params})
}

func (c *client) call(method string, params object) message {
	c.sendObject(object{"id": 1, "method": method, "params": params})
	return c.await("")
}

// await returns the next message with a method, or for "" the next response.
func (c *client) await(method string) message {
	for {
		if i := slices.IndexFunc(c.pending, func(m message) bool { return m.Method == method }); i >= 0 {
			m := c.pending[i]
			c.pending = slices.Delete(c.pending, i, i+1)
			return m
		}
		header, err := textproto.NewReader(c.out).ReadMIMEHeader()
		must(c.T, err)
		length, err := strconv.Atoi(header.Get("Content-Length"))
		must(c.T, err)
		body := make([]byte, length)
		_, err = io.ReadFull(c.out, body)
		must(c.T, err)
		if strings.Contains(string(body), "internal error") {
			c.Fatalf("%s, in %q", body, c.text)
		}
		c.pending = append(c.pending, decode[message](c, body))
	}
}

func (c *client) change(text string) {
	c.text = text
	c.version++
	c.notify("textDocument/didChange", object{"textDocument": object{"uri": testURI, "version": c.version}, "contentChanges": []object{{"text": text}}})
}

// ask sends a request about a position. It has the fields that any of them need.
func (c *client) ask(method string, at protocol.Position, newName string) message {
	return c.call("textDocument/"+method, object{
		"textDocument": object{"uri": testURI}, "position": at, "range": protocol.Range{Start: at, End: at},
		"newName": newName, "context": object{"includeDeclaration": true},
	})
}

// cursor takes the | out of a text, and returns where it was.
func cursor(marked string) (string, protocol.Position) {
	before, after, _ := strings.Cut(marked, "|")
	row := before[strings.LastIndexByte(before, '\n')+1:]
	return before + after, position(strings.Count(before, "\n"), len(utf16.Encode([]rune(row))))
}

// offset is where a position is in the client's text.
func (c *client) offset(at protocol.Position) int {
	rows := regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)?`).FindAllString(c.text+"\n", -1)
	units := utf16.Encode([]rune(rows[at.Line]))
	return len(strings.Join(rows[:at.Line], "")) + len(string(utf16.Decode(units[:at.Character])))
}

func (c *client) textAt(r protocol.Range) string { return c.text[c.offset(r.Start):c.offset(r.End)] }

type textEdit struct {
	Range   protocol.Range
	NewText string
}

// edited is the client's text with some edits, which are in order.
func (c *client) edited(edits []textEdit) string {
	text := c.text
	for _, e := range slices.Backward(edits) {
		text = text[:c.offset(e.Range.Start)] + e.NewText + text[c.offset(e.Range.End):]
	}
	return text
}

// diagnostics waits for those of the latest text, and gives each as its row, severity, code and the text that it marks.
func (c *client) diagnostics() []string {
	type published struct {
		Version     int
		Diagnostics []struct {
			Range    protocol.Range
			Severity int
			Code     string
		}
	}
	for {
		p := decode[published](c, c.await("textDocument/publishDiagnostics").Params)
		if p.Version != c.version {
			continue
		}
		var all []string
		for _, d := range p.Diagnostics {
			all = append(all, fmt.Sprintf("%d %c %s %s", d.Range.Start.Line+1, " EWI"[d.Severity], d.Code, c.textAt(d.Range)))
		}
		return all
	}
}

func (c *client) hover(at protocol.Position) string {
	return decode[struct{ Contents struct{ Value string } }](c, c.ask("hover", at, "").Result).Contents.Value
}

func (c *client) equal(got, want []string) {
	c.Helper()
	if !slices.Equal(got, want) {
		c.Errorf("in %.200q:\n got %q\nwant %q", c.text, got, want)
	}
}
