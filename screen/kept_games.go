package screen

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/russet-basic/russet/runtime/shell"
)

// A slot is one of the state files that are kept for a game. Its value ends the file's name.
type slot string

const (
	leftSlot    slot = ".state"         // where the player left off
	earlierSlot slot = ".earlier.state" // where they had left off before that game ended, or a new one took its place
	savedSlot   slot = ".saved.state"   // what they saved with a key
)

// keptGames is the folder of those files, or "" if none are to be kept.
type keptGames string

// fileStem is a game's name, in characters that any file may have.
func fileStem(game string) string {
	base := filepath.Base(game)
	words := strings.FieldsFunc(strings.ToLower(strings.TrimSuffix(base, ".bas")), func(r rune) bool {
		return !('0' <= r && r <= '9' || 'a' <= r && r <= 'z')
	})
	return fmt.Sprintf("%.40s", cmp.Or(strings.Join(words, "-"), "russet"))
}

func (k keptGames) file(game string, s slot) string {
	return filepath.Join(string(k), fmt.Sprintf("%s-%.5x%s", fileStem(game), sha256.Sum256([]byte(game)), s))
}

func (k keptGames) has(game string, s slot) bool {
	if k == "" {
		return false
	}
	_, err := os.Stat(k.file(game, s))
	return err == nil
}

// read returns nil if the slot is empty.
func (k keptGames) read(game string, s slot) (*shell.State, error) {
	if !k.has(game, s) {
		return nil, nil
	}
	data, err := os.ReadFile(k.file(game, s))
	if err != nil {
		return nil, err
	}
	state, err := shell.DecodeState(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", k.file(game, s), err)
	}
	return state, nil
}

func (k keptGames) write(game string, s slot, state *shell.State) error {
	if k == "" {
		return errors.New("there is no folder for saved games")
	}
	data, err := state.Encode()
	if err != nil {
		return err
	}
	return writeOwnFile(k.file(game, s), data)
}

// retire moves the game that was left, if there is one, to where it is no longer offered.
func (k keptGames) retire(game string) error {
	if !k.has(game, leftSlot) {
		return nil
	}
	return os.Rename(k.file(game, leftSlot), k.file(game, earlierSlot))
}
