package term

import (
	"image"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A pipedTty is a terminal with cells of 10 x 20 pixels, whose input a test writes.
type pipedTty struct {
	*io.PipeReader
	mutex  sync.Mutex
	output strings.Builder
}

func (*pipedTty) Start() error        { return nil }
func (*pipedTty) Stop() error         { return nil }
func (p *pipedTty) Drain() error      { return p.Close() }
func (*pipedTty) NotifyResize(func()) {}

func (*pipedTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24, PixelWidth: 800, PixelHeight: 480}, nil
}

func (p *pipedTty) Write(output []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.Write(output)
}

// A probeResult is what comes of opening a terminal.
type probeResult struct {
	keys   string
	cell   image.Point
	delay  time.Duration // in simulated time
	output string
}

// probeWith opens a terminal that sends some chunks, which bars separate, a millisecond apart. An empty chunk is a pause of 400 ms.
func probeWith(t *testing.T, chunks string) (result probeResult) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		go func() {
			for chunk := range strings.SplitSeq(chunks, "|") {
				time.Sleep(time.Millisecond)
				if chunk == "" {
					time.Sleep(400 * time.Millisecond)
				} else {
					_, _ = io.WriteString(writer, chunk) // a key that is lost fails the test
				}
			}
		}()
		tty, start := &pipedTty{PipeReader: reader}, time.Now()
		terminal, err := OpenOn(tty)
		if err != nil {
			t.Fatal(err)
		}
		defer terminal.Fini()
		result.delay = time.Since(start)
		time.Sleep(time.Minute)
		var names []string
		for terminal.HasPendingEvent() {
			event := terminal.PollEvent()
			if key, ok := event.(*tcell.EventKey); ok {
				names = append(names, strings.NewReplacer("Rune[", "", "]", "").Replace(key.Name()))
			}
		}
		result.keys, result.cell, result.output = strings.Join(names, " "), terminal.CellSize(), tty.output.String()
	})
	return result
}

func useXterm(t *testing.T) {
	for name, value := range map[string]string{"TERM": "xterm-256color", "TMUX": "", "STY": "", "ZELLIJ": ""} {
		t.Setenv(name, value)
	}
}

const kittyReplies = "\x1b_Gi=1;OK\x1b\\\x1b[6;18;9t\x1b[?62;c"

func TestTheProbeLosesNoKeys(t *testing.T) {
	useXterm(t)
	none, window, told := image.Point{}, image.Pt(10, 20), image.Pt(9, 18)
	for _, c := range []struct {
		name, chunks, keys string
		cell               image.Point
		waits              bool // until the limit
	}{
		{"kitty", "a" + kittyReplies + "b", "a b", told, false},
		{"sixel", "a|\x1b[?63;1;4;22c|b", "a b", window, false},
		{"a refusal", "\x1b_Gi=1;EINVAL:no\x1b\\\x1b[?62;22;42ca", "a", none, false},
		{"a class that is 4", "\x1b[?4;6c", "", none, false},
		{"keys between replies", "\x1b[A\x1b_Gi=1;OK\x1b\\\x1bOPx\x1b[6~\x1b[?62c\x1bd", "Up F1 x PgDn Alt+d", window, false},
		{"late", "a||||b" + kittyReplies + "c", "a b c", told, true},
		{"very late", strings.Repeat("|", 20) + kittyReplies + "a", "a", told, true},
		{"a byte at a time", "a|" + strings.Join(strings.Split(kittyReplies, ""), "|") + "|b", "a b", told, false},
		{"a pause within a reply", "a\x1b_Gi=1;||OK\x1b\\\x1b[?6||2cb", "a b", window, true},
		{"Esc just before", "\x1b|" + kittyReplies + "||a", "Esc a", told, false},
		{"no reply", "a|\x1b||b|\x1b_||c|\x1b[||d|\x1b[6|~", "a Esc b Alt+_ c Alt+[ d PgDn", none, true},
	} {
		got := probeWith(t, c.chunks)
		if got.keys != c.keys || got.cell != c.cell || (got.delay == probeLimit) != c.waits || got.delay > probeLimit {
			t.Errorf("%s: got keys %q and cells of %v after %v, want %q and %v", c.name, got.keys, got.cell, got.delay, c.keys, c.cell)
		}
	}
}

func TestAMultiplexerIsNotProbed(t *testing.T) {
	for _, variable := range [][2]string{{"TMUX", "1"}, {"STY", "1"}, {"TERM", "screen-256color"}} {
		useXterm(t)
		t.Setenv(variable[0], variable[1])
		if got := probeWith(t, "a"); strings.Contains(got.output, "\x1b_") || got.delay > 0 || got.keys != "a" {
			t.Errorf("with %v: %+v", variable, got)
		}
	}
}
