package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

// A reporter is what a desk needs of a test or a property.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// A desk is an editor on a simulated terminal, with an owner that runs the machine when asked.
type desk struct {
	*Editor
	t        reporter
	terminal tcell.SimulationScreen
	last     Request
	output   strings.Builder
	woken    chan struct{}
}

func newDesk(t reporter, dialect, text string) *desk {
	document := listing.EmptyDocument(basic.Lookup(dialect), "")
	document.SetText(text)
	return deskFor(t, document)
}

// openDesk edits a file, and returns its name.
func openDesk(t *testing.T, text string) (*desk, string) {
	name := filepath.Join(t.TempDir(), "game.bas")
	write(t, name, text)
	l, err := listing.Parse(name, []byte(text), basic.Lookup("applesoft"))
	if err != nil {
		t.Fatal(err)
	}
	return deskFor(t, listing.NewDocument(l)), name
}

func write(t *testing.T, name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func deskFor(t reporter, document *listing.Document) *desk {
	d := &desk{t: t, terminal: tcell.NewSimulationScreen("UTF-8"), woken: make(chan struct{}, 1)}
	if err := d.terminal.Init(); err != nil {
		t.Fatalf("%v", err)
	}
	t.Cleanup(d.terminal.Fini)
	d.terminal.SetSize(80, 24)
	machine := engine.New(document.Dialect(), engine.Options{Output: &d.output})
	d.Editor = New(Options{Document: document, Machine: machine, Wake: func() {
		select {
		case d.woken <- struct{}{}:
		default:
		}
	}})
	d.Draw(d.terminal)
	return d
}

func (d *desk) send(event tcell.Event) {
	if d.last = d.Handle(event); d.last == Run || d.last == Step {
		switch stop := d.machine.Run(engine.CyclesPerSecond); stop {
		case engine.Broke, engine.Failed, engine.Ended:
			d.Stopped(stop)
		default:
			d.machine.Debugger().Pause()
			d.Stopped(engine.Broke)
		}
	}
	d.Draw(d.terminal)
}

// press types text, in which a key is named in braces as tcell names it: {Enter}, {Ctrl-S}, {Shift+Left}.
func (d *desk) press(keys string) {
	d.t.Helper()
	for keys != "" {
		var text, name string
		text, keys, _ = strings.Cut(keys, "{")
		for _, c := range text {
			d.send(tcell.NewEventKey(tcell.KeyRune, c, 0))
		}
		if name, keys, _ = strings.Cut(keys, "}"); name != "" {
			d.send(d.keyNamed(name))
		}
	}
}

func (d *desk) keyNamed(name string) *tcell.EventKey {
	var mod tcell.ModMask
	if prefix, rest, found := strings.Cut(name, "+"); found {
		mod, name = map[string]tcell.ModMask{"Shift": tcell.ModShift, "Ctrl": tcell.ModCtrl}[prefix], rest
	}
	for key, known := range tcell.KeyNames {
		if known == name {
			return tcell.NewEventKey(key, 0, mod)
		}
	}
	d.t.Fatalf("no key is called %s", name)
	return nil
}

func (d *desk) pasteText(text string) {
	d.send(tcell.NewEventPaste(true))
	for _, c := range text {
		d.Handle(tcell.NewEventKey(tcell.KeyRune, c, 0))
	}
	d.send(tcell.NewEventPaste(false))
}

func (d *desk) screen() string {
	var s strings.Builder
	width, height := d.terminal.Size()
	for y := range height {
		for x := 0; x < width; {
			text, _, cells := d.terminal.Get(x, y)
			s.WriteString(text)
			x += max(cells, 1)
		}
		s.WriteByte('\n')
	}
	return s.String()
}

func (d *desk) shows(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.screen(), text) {
			d.t.Fatalf("the screen lacks %q:\n%s", text, d.screen())
		}
	}
}

func (d *desk) holds(want string) {
	d.t.Helper()
	if d.Sync(); d.document.Text() != want {
		d.t.Fatalf("the document is %q, want %q", d.document.Text(), want)
	}
}

// isAt checks the text from the cursor to the end of its row.
func (d *desk) isAt(want string) {
	d.t.Helper()
	if got := d.current().text[d.cursor.at:]; got != want {
		d.t.Fatalf("the cursor is before %q, want %q\n%s", got, want, d.screen())
	}
}
