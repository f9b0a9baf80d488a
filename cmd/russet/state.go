package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/shell"
)

// readState takes a state file as what the job is to run. The flags may repeat what is in it, but not change that.
func (j *job) readState(file listing.Game) (err error) {
	j.state, err = shell.DecodeState(file.Source)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	switch f, own := j.flags, j.state.Dialect(); {
	case len(f.Disk) > 0 || f.Write:
		return fmt.Errorf("%s is a saved state, and has its own disks; leave out --disk and --write", file.Name)
	case f.Dialect.dialect != nil && own != nil && f.Dialect.dialect != own:
		return fmt.Errorf("%s is a saved state of %s; leave out --dialect", file.Name, own.Title)
	case f.Seed != nil && *f.Seed != j.state.Seed():
		return fmt.Errorf("%s is a saved state, and has its own seed; leave out --seed", file.Name)
	}
	return nil
}

// checkStateFile finds out before a run whether --save-state would write over something that is not a state, or has no folder to write in.
func checkStateFile(name string) error {
	info, err := os.Stat(name)
	switch {
	case name == "":
		return nil
	case errors.Is(err, os.ErrNotExist) && listing.CouldCreate(name):
		return nil
	case err != nil:
		return fmt.Errorf("cannot save the state: %w", err)
	case info.IsDir():
		return fmt.Errorf("cannot save the state: %s is a folder", name)
	case !info.Mode().IsRegular() || info.Size() == 0:
		return nil
	}
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	start, err := io.ReadAll(io.LimitReader(f, 64))
	if err == nil && !shell.IsState(start) {
		return fmt.Errorf("%s is not a saved state, so --save-state will not write over it", name)
	}
	return err
}

// saveState writes the machine to the file that --save-state names, if there is one.
func saveState(name string, s *shell.Shell) error {
	if name == "" {
		return nil
	}
	state, err := s.State()
	if err != nil {
		return err
	}
	data, err := state.Encode()
	if err != nil {
		return err
	}
	return listing.WriteFile(name, data)
}
