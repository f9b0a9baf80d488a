package main

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen"
)

// runOnScreen runs a machine in the terminal until the user quits.
func (h *host) runOnScreen(s *shell.Shell, j *job) error {
	s.Notify = func(note string) { h.warn("%s", note) }
	err := screen.Run(h.ctx, h.newSession(s, j))
	switch {
	case errors.Is(err, screen.ErrOutOfTime):
		return h.outOfTime()
	case err != nil || h.ctx.Err() == nil:
		return err
	}
	return statusInterrupted
}

// newSession takes each setting from its flag, or else from what has been remembered.
func (h *host) newSession(s *shell.Shell, j *job) screen.Session {
	f := j.flags
	remembered, err := screen.ReadSettings(h.settingsFile)
	if err != nil {
		j.notes = append(j.notes, err.Error())
	}
	session := screen.Session{
		Shell:    s,
		Phosphor: *cmp.Or(f.Phosphor, &remembered.Phosphor),
		Display:  *cmp.Or(f.Display, &remembered.Display),
		Audio:    true,
		Muted:    f.Mute || remembered.Muted,
		Speed:    f.Speed,
		View:     j.view,
		Notice:   strings.Join(j.notes, "\n"),

		SettingsFile: h.settingsFile,
		GamesFolder:  h.gamesFolder,
	}
	if os.Getenv("NO_COLOR") != "" {
		session.Phosphor = screen.Colourless
	}
	if j.recorder != nil { // a case starts at the beginning
		session.GamesFolder = ""
	}
	return session
}
