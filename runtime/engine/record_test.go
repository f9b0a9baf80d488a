package engine

import (
	"io"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestARecordingCoversOneRun(t *testing.T) {
	for _, c := range []struct {
		name         string
		options      Options
		pressed      string
		keys, output string
		interrupted  bool
	}{
		{name: "edited line", pressed: "7\b0\rLIST\r", keys: "0\n", output: "?0\n"},
		{name: "no echo", options: Options{Input: strings.NewReader("0\nLIST\n"), Output: io.Discard, NoEcho: true}, keys: "0\n", output: "?0\n"},
		{name: "break while waiting", pressed: "12", output: "?"},
		{name: "break while busy", pressed: "1\r", keys: "1\n", output: "?1\n", interrupted: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := &basic.Program{Dialect: basic.Apple1()}
			p.Enter(p.Dialect.Parse("10 INPUT A"))
			p.Enter(p.Dialect.Parse("20 IF A THEN 20"))
			p.Enter(p.Dialect.Parse("30 END"))
			m := New(p.Dialect, c.options)
			m.Load(p)
			r := m.Record(1000)
			m.Start()
			m.Press(c.pressed)
			if m.Run(CyclesPerSecond) != Ended {
				m.Break()
			}
			m.Run(CyclesPerSecond)
			r.Stop()
			if string(r.Keys) != c.keys || string(r.Output) != c.output || r.Interrupted != c.interrupted || r.Polled {
				t.Errorf("keys %q, output %q, interrupted %v, polled %v", r.Keys, r.Output, r.Interrupted, r.Polled)
			}
		})
	}
}

func TestARecordingHasAPolledKeyOnce(t *testing.T) {
	m := New(basic.Apple1(), Options{})
	r := m.Record(1000)
	m.Press("ABC")
	m.keyboard.Peek()
	m.keyboard.Peek()
	m.keyboard.Next()
	m.keyboard.Peek()
	if r.Stop(); string(r.Keys) != "AB" || !r.Polled {
		t.Errorf("keys %q, polled %v", r.Keys, r.Polled)
	}
}
