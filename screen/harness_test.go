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

// A harness is a session on a simulated terminal, in simulated time.
type harness struct {
	*testing.T
	terminal *simulation
	cancel   context.CancelFunc
	done     chan struct{}
}

// A simulation is a simulated terminal that notes whether it was restored.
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

func newSession(dialect *basic.Dialect) Session {
	m := engine.New(dialect, engine.Options{History: true})
	return Session{Shell: shell.New(m, listing.Shelf{FS: programs.Games()})}
}

// withTerminal runs a test at a terminal of that size.
func withTerminal(t *testing.T, width, height int, s Session, test func(*harness)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		h := &harness{t, newSimulation(t, width, height), cancel, make(chan struct{})}
		go func() {
			defer close(h.done)
			if err := runOn(ctx, h.terminal, s); err != nil {
				t.Error(err)
			}
		}()
		h.settle()
		test(h)
		cancel()
		<-h.done
	})
}

// settle lets the machine do what it can, and a frame be drawn.
func (h *harness) settle() { h.wait(2 * frameTime) }

func (h *harness) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func (h *harness) send(text string) {
	for _, r := range text {
		switch r {
		case '\n':
			h.terminal.InjectKey(tcell.KeyEnter, 0, 0)
		case '\b':
			h.terminal.InjectKey(tcell.KeyBackspace, 0, 0)
		default:
			h.terminal.InjectKey(tcell.KeyRune, r, 0)
		}
	}
}

func (h *harness) typeText(text string) {
	h.send(text)
	h.settle()
}

func (h *harness) press(keys ...tcell.Key) {
	for _, key := range keys {
		h.terminal.InjectKey(key, 0, 0)
	}
	h.settle()
}

func (h *harness) resize(width, height int) {
	h.terminal.SetSize(width, height)
	if err := h.terminal.PostEvent(tcell.NewEventResize(width, height)); err != nil {
		h.Fatal(err)
	}
	h.settle()
}

// text is what the terminal shows, without the spaces at the ends of rows.
func (h *harness) text() string {
	h.terminal.showing.Lock()
	defer h.terminal.showing.Unlock()
	cells, width, _ := h.terminal.GetContents()
	var all, row strings.Builder
	for i, cell := range cells {
		row.WriteString(string(cell.Runes))
		if (i+1)%width == 0 {
			all.WriteString(strings.TrimRight(row.String(), " ") + "\n")
			row.Reset()
		}
	}
	return all.String()
}

func (h *harness) shows(text string) bool { return strings.Contains(h.text(), text) }

func (h *harness) wantShown(wanted ...string) {
	h.Helper()
	for _, want := range wanted {
		if !strings.Contains(h.text(), want) {
			h.Fatalf("%q is not on the screen:\n%s", want, h.text())
		}
	}
}

func (h *harness) wantNotShown(unwanted string) {
	h.Helper()
	if strings.Contains(h.text(), unwanted) {
		h.Fatalf("%q is on the screen:\n%s", unwanted, h.text())
	}
}

func (h *harness) style(x, y int) tcell.Style {
	_, style, _ := h.terminal.Get(x, y)
	return style
}

func (h *harness) hasQuit() bool {
	select {
	case <-h.done:
		return true
	default:
		return false
	}
}
