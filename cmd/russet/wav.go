package main

import (
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen"
)

// startWAV starts the file that --wav names, if it names one, and returns what completes it.
func (h *host) startWAV(m *engine.Machine, name string) (finish func() error, err error) {
	if name == "" {
		return func() error { return nil }, nil
	}
	stop, err := screen.RecordSound(m, name)
	if err != nil {
		return nil, err
	}
	return func() error {
		note, err := stop()
		if note != "" {
			h.warn("%s", note)
		}
		return err
	}, nil
}
