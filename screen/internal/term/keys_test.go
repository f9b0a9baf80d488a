package term

import (
	"io"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// A scriptedTty gives one chunk for each read.
type scriptedTty struct {
	tcell.Tty
	chunks []string
}

func (s *scriptedTty) Read(p []byte) (int, error) {
	if len(s.chunks) == 0 {
		return 0, io.EOF
	}
	n := copy(p, s.chunks[0])
	s.chunks = s.chunks[1:]
	return n, nil
}

// keysOf is the names of the keys that tcell makes of some chunks, which bars separate.
func keysOf(t *testing.T, chunks string) string {
	respelt, err := io.ReadAll(&keyFilter{Tty: &scriptedTty{chunks: strings.Split(chunks, "|")}})
	if err != nil {
		t.Fatal(err)
	}
	events := make(chan tcell.Event, 100)
	tcell.NewInputProcessor(events).ScanUTF8(respelt)
	var names []string
	for range len(events) {
		name := (<-events).(*tcell.EventKey).Name()
		names = append(names, strings.NewReplacer("Rune[", "", "]", "").Replace(name))
	}
	return strings.Join(names, " ")
}

func TestLettersAfterEscAreNotTheKeypad(t *testing.T) {
	const keys = "\x1b|O|n|M"
	got, _ := io.ReadAll(&keyFilter{Tty: &scriptedTty{chunks: strings.Split(keys, "|")}})
	if want := strings.ReplaceAll(keys, "|", ""); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoKeyIsSwallowed(t *testing.T) {
	for chunks, want := range map[string]string{
		"\x1b_|a|\x1bXb\x1b^c":                  "Alt+_ a Alt+X b Alt+^ c",
		"\x1b|]|a":                              "Alt+ a",
		"\x1bN|a\x1b\\|b":                       "Alt+N a Alt+\\ b",
		"\x1b[|1|\x1bO|2":                       "Alt+[ 1 Alt+O 2",
		"\x1b\x1b|a":                            "Alt+Esc a",
		"\x1bOq\x1bOu\x1bOk|\x1bOM":             "1 5 + Enter",
		"a\x1bO|y":                              "a 9",
		"\x1bOP\x1bOA\x1b[15~x\x1b[|1;5D\x1bxq": "F1 Up F5 x Ctrl+Left Alt+x q",
	} {
		if got := keysOf(t, chunks); got != want {
			t.Errorf("%q gives %q, want %q", chunks, got, want)
		}
	}
}
