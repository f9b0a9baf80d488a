package screen

import (
	"fmt"
	"slices"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/guide"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A gameMenu is the bundled games, and the one that is picked.
type gameMenu struct {
	games     []*menuGame
	picked    int
	canGoBack bool // it was opened from the machine's screen, where a game may be waiting
}

// A menuGame is one of them.
type menuGame struct {
	listing.Game
	guide   *guide.Guide
	preview *console.Display // nil until it is wanted
}

// listGames reads the shelf, unless that has been done. The games are in the order of their names, but for any that is to come first.
func (a *app) listGames() []*menuGame {
	m := &a.games
	if m.games != nil {
		return m.games
	}
	for _, g := range a.Shelf.Games() {
		game := &menuGame{Game: g, guide: guide.Parse(g.Help, g.Dialect())}
		if game.guide.First {
			m.games = slices.Insert(m.games, 0, game)
		} else {
			m.games = append(m.games, game)
		}
	}
	return m.games
}

// listWidth is the columns that the list takes beside a preview.
const listWidth = 38

// drawGames shows the list and what the picked game is, with a preview of it if there is room.
func (a *app) drawGames(c ui.Canvas) {
	const height = 24
	games := a.listGames()
	picked := games[a.games.picked]
	terminal := c.Bounds().Size()
	r := ui.Box((terminal.X-listWidth)/2, (terminal.Y-height)/2, listWidth, height)
	if spare := terminal.X - listWidth - minWidth - 2; spare >= 0 {
		r = ui.Box(spare/16, r.Min.Y, listWidth, height)
		a.drawPreview(c, r.Max.X, a.preview(picked))
	}
	r.Min.X, r.Max.X = r.Min.X+1, r.Max.X-1

	hints := a.gameHints()
	c.Hints(ui.CutBottom(&r, ui.HintRows(r.Dx(), hints)), hints)
	c.Text(ui.CutTop(&r, 2), c.Strong, "RUSSET: pick a game")
	for i, g := range games {
		rest := c.Text(ui.CutTop(&r, 1), c.Plain.Reverse(g == picked), fmt.Sprintf(" %d  %-9s ", i+1, g.Name))
		if a.canResume(g.Name) {
			c.Text(rest, c.Strong, "  game to resume")
		}
	}
	ui.CutTop(&r, 1)
	r.Min.Y = c.Paragraph(r, c.Plain, picked.Summary)
	c.Paragraph(r, c.Faint, "In "+picked.Dialect().Title)
}

func (a *app) gameHints() []ui.Hint {
	out := ui.Hint{Key: "P", Does: "prompt"}
	if a.games.canGoBack {
		out = ui.Hint{Key: "Esc", Does: "back"}
	}
	return []ui.Hint{
		{Key: "Enter", Does: "play"},
		{Key: "E", Does: "edit"},
		{Key: "1-" + fmt.Sprint(len(a.listGames())), Does: "or arrows pick"},
		out,
		{Key: "Q", Does: "quit"},
		ui.MenuHint(),
	}
}

// canResume reports whether a game has been left, or would be if another were picked.
func (a *app) canResume(game string) bool {
	p := &a.progress
	isOnHand := p.game == game && p.played && (a.Machine.Running() || p.interrupted != nil)
	return isOnHand || a.keptGames().has(game, leftSlot)
}

// openGames shows the games. A running program waits.
func (a *app) openGames() {
	a.View = MenuView
	a.games.canGoBack = true
	for _, g := range a.listGames() {
		g.preview = nil
		if a.progress.game == g.Name && a.Machine.Running() {
			g.preview = new(a.Machine.Display(minWidth))
		}
	}
}

func (a *app) gameCommands() ui.Commands {
	return ui.Commands{
		ui.NewCommand(tcell.KeyEnter, "play", "Play the game that is picked", a.playGame),
		ui.NewCommand(tcell.KeyF4, "edit", "Edit the game that is picked", a.editGame),
		ui.NewCommand(ui.NoKey, "prompt", "Go to the machine's screen", func() { a.View = MachineView }),
		a.quitCommand(),
	}
}

func (a *app) playGame() {
	a.openGame(func() {
		a.afterResume = nil
		a.showError(a.Restart()) // so that nothing is left of the last game, on the screen or in memory
	})
}

func (a *app) editGame() { a.openGame(func() { a.openEditor(sameLine) }) }

func (a *app) gamesEvent(event tcell.Event) {
	key, ok := event.(*tcell.EventKey)
	if !ok {
		return
	}
	m := &a.games
	n := len(a.listGames())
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
	g := a.listGames()[a.games.picked]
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
