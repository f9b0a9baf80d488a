package listing

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// WriteFile writes the whole of a file or none of it. It follows a link, even to a file that
// does not exist yet, and keeps the file's mode, its owner and its other names.
func WriteFile(path string, data []byte) error {
	// A rename would get round a file's being read-only, so this is tried first.
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return cannotWrite(path, replace(linkTarget(path), data, nil))
	}
	if err != nil {
		return cannotWrite(path, err)
	}
	defer old.Close()
	info, err := old.Stat()
	if err != nil {
		return cannotWrite(path, err)
	}
	if !info.Mode().IsRegular() {
		_, err = old.Write(data)
		return cannotWrite(path, err)
	}
	if names(old, info) == 1 {
		old.Close() // Windows replaces no file that is open
		err = replace(linkTarget(path), data, info)
		if !errors.Is(err, fs.ErrPermission) { // otherwise the file or its folder is someone else's
			return cannotWrite(path, err)
		}
	}
	return cannotWrite(path, writeOver(path, info.Size(), data))
}

// linkTarget is the file that a path leads to, which need not exist.
func linkTarget(path string) string {
	const mostLinks = 40 // as many as Linux follows
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target // Join would take out a .. that follows a linked folder
		}
		path = target
	}
	return path
}

// replace puts a new file in the place of an old one, which may be nil, in one step.
func replace(path string, data []byte, old fs.FileInfo) error {
	f, err := createBeside(path)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if old != nil {
		err = cmp.Or(copyOwner(f, old), f.Chmod(old.Mode()))
	}
	if err == nil {
		_, err = f.Write(data)
	}
	err = cmp.Or(err, f.Sync(), f.Close())
	if err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}

// writeOver writes into a file of some size. The part that needs more room goes first, so a full disk spoils nothing.
func writeOver(path string, size int64, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	shared := min(size, int64(len(data)))
	_, err = f.WriteAt(data[shared:], shared)
	if err != nil {
		return cmp.Or(err, f.Truncate(size), f.Close())
	}
	_, err = f.WriteAt(data[:shared], 0)
	return cmp.Or(err, f.Truncate(int64(len(data))), f.Sync(), f.Close())
}

// CheckWritable finds out beforehand whether a file can be made at a path.
func CheckWritable(path string) error {
	f, err := createBeside(linkTarget(path))
	if err != nil {
		return cannotWrite(path, err)
	}
	return cmp.Or(f.Close(), os.Remove(f.Name()))
}

// createBeside creates a hidden file in the same folder as path. Unlike os.CreateTemp, it gives it the usual mode.
func createBeside(path string) (*os.File, error) {
	folder, _ := filepath.Split(path)
	return os.OpenFile(folder+".russet-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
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

// ExpandHome puts the user's home folder in place of a ~ at the start of a name, as a shell would have.
func ExpandHome(name string) string {
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		return home + name[1:]
	}
	return name
}

// CouldCreate reports whether a path is free, in a folder that exists.
func CouldCreate(path string) bool {
	_, err := os.Stat(path)
	folder, folderErr := os.Stat(filepath.Dir(path))
	return errors.Is(err, fs.ErrNotExist) && folderErr == nil && folder.IsDir() && !strings.Contains(filepath.Base(path), ":")
}
