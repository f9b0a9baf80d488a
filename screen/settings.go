package screen

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/russet-basic/russet/basic/listing"
)

// Settings are the choices that are remembered from one run to the next.
type Settings struct {
	Phosphor Phosphor `json:"phosphor"`
	Display  Display  `json:"display"`
	Muted    bool     `json:"muted"`
}

// A settingsFile is Settings as JSON. docs/prompt.md describes it. Later releases must go on reading every version.
type settingsFile struct {
	Version int `json:"version"`
	Settings
}

const settingsVersion = 1

// ReadSettings returns those in a file, which need not exist. With an error they are the usual ones.
func ReadSettings(file string) (Settings, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	}
	var f settingsFile
	if err == nil {
		text, _ := listing.Decode(data)
		err = json.Unmarshal([]byte(text), &f)
	}
	if err == nil && f.Version > settingsVersion {
		err = fmt.Errorf("it has version %d of the format, and this Russet reads version %d", f.Version, settingsVersion)
	}
	if err != nil {
		return Settings{}, fmt.Errorf("the settings in %s cannot be read: %w", file, err)
	}
	return f.Settings, nil
}

// remember changes one setting in the file. The others stay as they are there, whatever flags this run has.
func (a *app) remember(change func(*Settings)) {
	if a.SettingsFile != "" {
		a.showError(changeSettings(a.SettingsFile, change))
	}
}

func changeSettings(file string, change func(*Settings)) error {
	s, err := ReadSettings(file)
	if err != nil {
		return err
	}
	change(&s)
	data, err := json.MarshalIndent(settingsFile{settingsVersion, s}, "", "\t")
	if err != nil {
		return err
	}
	return writeOwnFile(file, append(data, '\n'))
}

// writeOwnFile writes a file in one of Russet's own folders, which it makes if need be.
func writeOwnFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	return listing.WriteFile(file, data)
}

func (a *app) changePhosphor() {
	a.Phosphor = a.Phosphor.next()
	if a.Phosphor != Colourless {
		a.remember(func(s *Settings) { s.Phosphor = a.Phosphor })
	}
}

func (a *app) toggleMute() {
	a.Muted = !a.Muted
	a.sound.setMuted(a.Muted)
	a.notice = "Sound is on."
	if a.Muted {
		a.notice = "Sound is off."
	}
	a.remember(func(s *Settings) { s.Muted = a.Muted })
}
