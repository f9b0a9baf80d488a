package screen

import (
	"fmt"
	"image"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
)

// A menu is the bundled games, and the one that is picked.
type menu struct {
	games    []listing.Game
	picked   int
	visiting bool // from the machine's screen, where a game may be waiting
}

func (m *menu) draw(c canvas) {
	width := min(c.size.X, 76)
	r := box((c.size.X-width)/2, (c.size.Y-24)/2, width, 24)
	c.PutStrStyled(r.Min.X+1, r.Min.Y, "RUSSET: pick a game", c.key)
	hints := []hint{{"Enter", "play"}, {"E", "edit"}, {"1-" + fmt.Sprint(len(m.games)), "or arrows pick"}, {"P", "prompt"}, {"^Q", "quit"}}
	if m.visiting {
		hints[3] = hint{"Esc", "back"}
	}
	foot := r.Max.Y - hintRows(width-2, hints)
	for i, g := range m.games {
		y, style := r.Min.Y+2+2*i, c.text.Reverse(i == m.picked)
		c.PutStrStyled(r.Min.X+1, y, fmt.Sprintf(" %d  %-9s ", i+1, g.Name), style)
		c.PutStrStyled(r.Min.X+16, y, g.Dialect().Title, c.text)
		c.paragraph(box(r.Min.X+5, y+1, width-5, 1), c.faint, g.Summary)
	}
	if summary := m.games[m.picked].Summary; len(summary) > width-5 { // it was cut short above
		c.paragraph(image.Rect(r.Min.X+1, foot-3, r.Max.X-1, foot), c.text, summary)
	}
	c.hints(image.Rect(r.Min.X+1, foot, r.Max.X-1, r.Max.Y), hints)
}

func (a *app) menuEvent(event tcell.Event) {
	key, ok := event.(*tcell.EventKey)
	if !ok {
		return
	}
	m, n := &a.menu, len(a.menu.games)
	c, _ := ascii(key)
	switch c = byte(unicode.ToUpper(rune(c))); {
	case key.Key() == tcell.KeyUp:
		m.picked = (m.picked + n - 1) % n
	case key.Key() == tcell.KeyDown:
		m.picked = (m.picked + 1) % n
	case c >= '1' && int(c-'1') < n:
		m.picked = int(c - '1')
	case key.Key() == tcell.KeyEnter:
		a.openGame(a.Machine.Start)
	case c == 'E' || key.Key() == tcell.KeyF4:
		a.openGame(func() { a.edit(-1) })
	case c == 'P' || m.visiting && (key.Key() == tcell.KeyEscape || key.Key() == tcell.KeyF6):
		a.View = MachineView
	case c == 'Q' || key.Key() == tcell.KeyCtrlQ || key.Key() == tcell.KeyCtrlC || key.Key() == tcell.KeyEscape:
		a.complain(a.Quit())
	}
}

// openGame loads the picked game, once any unsaved work has been given up.
func (a *app) openGame(then func()) {
	g := a.menu.games[a.menu.picked]
	a.complain(a.Risk("Load", func() error {
		l, err := g.Parse(nil)
		if err == nil {
			a.Open(l, g.Help)
			a.draft.set("")
			a.View = MachineView
			then()
		}
		return err
	}))
}
