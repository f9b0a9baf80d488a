package listing

import (
	"io/fs"
	"strings"
)

// A Shelf is the bundled games: NAME.bas for each, and NAME.help, whose first
// line says what the game is and whose other lines explain its controls.
type Shelf struct{ fs.FS }

// A Game is one of the games on a shelf.
type Game struct {
	Name    string
	Summary string
	Help    string
	Source  []byte
}

// Games returns all the games, by name.
func (s Shelf) Games() []Game {
	var games []Game
	files, _ := fs.Glob(s, "*.bas") // the pattern is well formed
	for _, file := range files {
		if g, ok := s.Game(strings.TrimSuffix(file, ".bas")); ok {
			games = append(games, g)
		}
	}
	return games
}

// Game returns the game of that name, in either case.
func (s Shelf) Game(name string) (Game, bool) {
	name = strings.ToLower(name)
	source, err := fs.ReadFile(s, name+".bas")
	if err != nil {
		return Game{}, false
	}
	help, _ := fs.ReadFile(s, name+".help") // a game may have none
	summary, controls, _ := strings.Cut(string(help), "\n")
	return Game{name, summary, strings.Trim(controls, "\n"), source}, true
}
