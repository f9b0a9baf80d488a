package screen

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
)

// A desk is a session on a simulated terminal, in simulated time.
type desk struct {
	*testing.T
	terminal *simulation
	hangUp   context.CancelFunc
	done     chan struct{}
}

// A simulation notes whether it was restored.
type simulation struct {
	tcell.SimulationScreen
	restored bool
	showing  sync.Mutex // GetContents hands out the very cells that Show writes
}

func (s *simulation) Show() {
	s.showing.Lock()
	defer s.showing.Unlock()
	s.SimulationScreen.Show()
}

func (s *simulation) Fini() {
	s.restored = true
	s.SimulationScreen.Fini()
}

func newSimulation(t *testing.T, width, height int) *simulation {
	s := &simulation{SimulationScreen: tcell.NewSimulationScreen("")}
	if err := s.Init(); err != nil {
		t.Fatal(err)
	}
	s.SetSize(width, height)
	return s
}

func prompt(dialect *basic.Dialect) Session {
	m := engine.New(dialect, engine.Options{History: true})
	return Session{Shell: shell.New(m, listing.Shelf{FS: programs.Games()})}
}

// sit runs a test at a terminal of that size.
func sit(t *testing.T, width, height int, s Session, test func(*desk)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		d := &desk{t, newSimulation(t, width, height), cancel, make(chan struct{})}
		go func() {
			defer close(d.done)
			if err := runOn(ctx, d.terminal, s); err != nil {
				t.Error(err)
			}
		}()
		d.settle()
		test(d)
		cancel()
		<-d.done
	})
}

// settle lets the machine do what it can, and a frame be drawn.
func (d *desk) settle() { d.wait(2 * frameTime) }

func (d *desk) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func (d *desk) send(text string) {
	for _, r := range text {
		switch r {
		case '\n':
			d.terminal.InjectKey(tcell.KeyEnter, 0, 0)
		case '\b':
			d.terminal.InjectKey(tcell.KeyBackspace, 0, 0)
		default:
			d.terminal.InjectKey(tcell.KeyRune, r, 0)
		}
	}
}

func (d *desk) enter(text string) {
	d.send(text)
	d.settle()
}

func (d *desk) press(keys ...tcell.Key) {
	for _, key := range keys {
		d.terminal.InjectKey(key, 0, 0)
	}
	d.settle()
}

func (d *desk) resize(width, height int) {
	d.terminal.SetSize(width, height)
	if err := d.terminal.PostEvent(tcell.NewEventResize(width, height)); err != nil {
		d.Fatal(err)
	}
	d.settle()
}

// text is what the terminal shows, without the spaces at the ends of rows.
func (d *desk) text() string {
	d.terminal.showing.Lock()
	defer d.terminal.showing.Unlock()
	cells, width, _ := d.terminal.GetContents()
	var all, row strings.Builder
	for i, cell := range cells {
		if row.WriteString(string(cell.Runes)); (i+1)%width == 0 {
			all.WriteString(strings.TrimRight(row.String(), " ") + "\n")
			row.Reset()
		}
	}
	return all.String()
}

func (d *desk) sees(wanted ...string) {
	d.Helper()
	for _, want := range wanted {
		if !strings.Contains(d.text(), want) {
			d.Fatalf("%q is not on the screen:\n%s", want, d.text())
		}
	}
}

func (d *desk) misses(unwanted string) {
	d.Helper()
	if strings.Contains(d.text(), unwanted) {
		d.Fatalf("%q is on the screen:\n%s", unwanted, d.text())
	}
}

func (d *desk) style(x, y int) tcell.Style {
	_, style, _ := d.terminal.Get(x, y)
	return style
}

func (d *desk) hasQuit() bool {
	select {
	case <-d.done:
		return true
	default:
		return false
	}
}
