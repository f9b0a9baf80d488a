package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen"
)

// runOnScreen runs a machine in the terminal until the user quits.
func (h *host) runOnScreen(s *shell.Shell, j *job) error {
	s.Notify = func(note string) { h.warn("%s", note) }
	session := h.newSession(s, j)
	var last lastWrite
	if isTerminal(h.stderr) { // it is behind the screen for now
		session.Faults = &last
	}
	err := screen.Run(h.ctx, session)
	fmt.Fprint(h.stderr, last)
	switch {
	case errors.Is(err, screen.ErrOutOfTime):
		return h.outOfTime()
	case err != nil || h.ctx.Err() == nil:
		return err
	}
	return statusInterrupted
}

// A lastWrite is a writer that keeps only what it was last given.
type lastWrite string

func (w *lastWrite) Write(p []byte) (int, error) {
	*w = lastWrite(p)
	return len(p), nil
}

// newSession takes each setting from its flag, or else from what has been remembered.
func (h *host) newSession(s *shell.Shell, j *job) screen.Session {
	f := j.flags
	remembered, err := screen.ReadSettings(h.settingsFile)
	if err != nil {
		j.notes = append(j.notes, err.Error())
	}
	session := screen.Session{
		Shell:      s,
		Phosphor:   *cmp.Or(f.Phosphor, &remembered.Phosphor),
		Display:    *cmp.Or(f.Display, &remembered.Display),
		Audio:      true,
		Muted:      f.Mute || remembered.Muted,
		Speed:      f.Speed,
		View:       j.view,
		Notice:     strings.Join(j.notes, "\n"),
		AskDialect: j.newFile != "" && j.disk == nil && f.Dialect.dialect == nil,
		Place:      j.place,
		Watch:      j.watch,
		Faults:     h.stderr,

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
