package screen

import (
	"fmt"
	"image"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A gameMenu is the bundled games, and the one that is picked.
type gameMenu struct {
	games     []listing.Game
	picked    int
	canGoBack bool // it was opened from the machine's screen, where a game may be waiting
}

func (m *gameMenu) draw(c ui.Canvas) {
	const maxWidth, height = 76, 24
	terminal := c.Bounds().Size()
	width := min(terminal.X, maxWidth)
	r := ui.Box((terminal.X-width)/2, (terminal.Y-height)/2, width, height)
	from := func(x, y int) image.Rectangle { return image.Rect(r.Min.X+x, y, r.Max.X, y+1) } // the rest of a row
	c.Text(from(1, r.Min.Y), c.Strong, "RUSSET: pick a game")
	hints := []ui.Hint{
		{Key: "Enter", Does: "play"},
		{Key: "E", Does: "edit"},
		{Key: "1-" + fmt.Sprint(len(m.games)), Does: "or arrows pick"},
		{Key: "P", Does: "prompt"},
		{Key: "Q", Does: "quit"},
		ui.MenuHint(),
	}
	if m.canGoBack {
		hints[3] = ui.Hint{Key: "Esc", Does: "back"}
	}
	foot := r.Max.Y - ui.HintRows(width-2, hints)
	for i, g := range m.games {
		y := r.Min.Y + 2 + 2*i
		c.Text(from(1, y), c.Plain.Reverse(i == m.picked), fmt.Sprintf(" %d  %-9s ", i+1, g.Name))
		c.Text(from(16, y), c.Plain, g.Dialect().Title)
		c.Paragraph(from(5, y+1), c.Faint, g.Summary)
	}
	if summary := m.games[m.picked].Summary; len(summary) > width-5 { // it was cut short above
		c.Paragraph(image.Rect(r.Min.X+1, foot-3, r.Max.X-1, foot), c.Plain, summary)
	}
	c.Hints(image.Rect(r.Min.X+1, foot, r.Max.X-1, r.Max.Y), hints)
}

// openGames shows the games. A running program waits.
func (a *app) openGames() {
	a.View = MenuView
	a.games.canGoBack = true
}

func (a *app) gameCommands() ui.Commands {
	return ui.Commands{
		ui.NewCommand(tcell.KeyEnter, "play", "Play the game that is picked", a.playGame),
		ui.NewCommand(tcell.KeyF4, "edit", "Edit the game that is picked", a.editGame),
		ui.NewCommand(ui.NoKey, "prompt", "Go to the machine's screen", func() { a.View = MachineView }),
		a.quitCommand(),
	}
}

func (a *app) playGame() { a.openGame(a.Start) }
func (a *app) editGame() { a.openGame(func() { a.openEditor(sameLine) }) }

func (a *app) gamesEvent(event tcell.Event) {
	key, ok := event.(*tcell.EventKey)
	if !ok {
		return
	}
	m := &a.games
	n := len(m.games)
	c, _ := ascii(key)
	c = byte(unicode.ToUpper(rune(c)))
	switch {
	case key.Key() == tcell.KeyUp:
		m.picked = (m.picked + n - 1) % n
	case key.Key() == tcell.KeyDown:
		m.picked = (m.picked + 1) % n
	case c >= '1' && int(c-'1') < n:
		m.picked = int(c - '1')
	case key.Key() == tcell.KeyEnter:
		a.playGame()
	case c == 'E' || key.Key() == tcell.KeyF4:
		a.editGame()
	case c == 'P' || m.canGoBack && (key.Key() == tcell.KeyEscape || key.Key() == tcell.KeyF6):
		a.View = MachineView
	case c == 'Q' || key.Key() == tcell.KeyCtrlC || key.Key() == tcell.KeyEscape:
		a.quit()
	}
}

// openGame loads the picked game, once any unsaved work has been given up.
func (a *app) openGame(then func()) {
	g := a.games.games[a.games.picked]
	a.changeGame("Load another", func() error {
		l, err := g.Parse(nil)
		if err == nil {
			a.Drives.StopDOS() // some of the games need its memory
			a.Open(l, g.Help)
			then()
		}
		return err
	})
}
