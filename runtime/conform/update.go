package conform

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// update saves the changes in results, an archive at a time, and lists the cases that it has saved.
func update(results []Result, w io.Writer) error {
	for len(results) > 0 {
		path := results[0].Case.Archive
		n := slices.IndexFunc(results, func(r Result) bool { return r.Case.Archive != path })
		if n < 0 {
			n = len(results)
		}
		save := updateArchive
		if path == "" {
			save, n = updateLoose, 1
		}
		if err := save(results[:n]); err != nil {
			return err
		}
		for _, r := range results[:n] {
			fmt.Fprintln(w, "updated", r.Case)
		}
		results = results[n:]
	}
	return nil
}

func updateArchive(results []Result) error {
	a, err := readArchive(results[0].Case.Archive) // afresh, to keep any edits made during the run
	if err != nil {
		return err
	}
	for _, r := range results {
		for part, text := range r.changes {
			a.set(r.Case.Name, part, text)
		}
	}
	return replaceFile(a.path, a.format())
}

func updateLoose(results []Result) error {
	for _, r := range results {
		for part, text := range r.changes {
			if err := replaceFile(r.Case.Name+string(part), []byte(text)); err != nil {
				return err
			}
		}
	}
	return nil
}

// replaceFile writes the whole of a file or none of it. It follows a link, and keeps the file's mode.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f, err := createBeside(path)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if old, missing := os.Stat(path); err == nil && missing == nil {
		err = f.Chmod(old.Mode().Perm())
	}
	if err = cmp.Or(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	return cannotWrite(path, err)
}

// createBeside creates a hidden file in the same folder as path. Unlike os.CreateTemp, it gives it the usual mode.
func createBeside(path string) (*os.File, error) {
	f, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".russet-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return f, cannotWrite(path, err)
}

// cannotWrite blames an error on the file that was meant, rather than the hidden one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
