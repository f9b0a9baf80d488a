package shell

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/russet-basic/russet/basic/listing"
)

// A recoveryCopy is a copy of unsaved work, kept in case the process does not get to ask about it.
//
// Its owner holds a lock, which the system lets go of however the process ends.
// That is on a file of its own, since each change replaces the copy's file.
type recoveryCopy struct {
	file string // while it exists
	lock *flock.Flock
	work unsavedWork // what the file holds
}

// unsavedWork is what the file of a recovery copy holds, as JSON. Later releases must go on reading it.
type unsavedWork struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time"`
	Name    string    `json:"name"`  // the file, as an absolute path; or a bundled game; or ""
	Basis   string    `json:"basis"` // of what that file held; version 1 lacks it
	Dialect string    `json:"dialect"`
	Text    string    `json:"text"`
}

const (
	copyVersion   = 2
	copyExtension = ".json"
)

// newCopy makes ready to keep a copy in a folder.
func newCopy(folder string) (recoveryCopy, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return recoveryCopy{}, err
	}
	c := copyAt(filepath.Join(folder, fmt.Sprintf("%d-%d%s", time.Now().UnixNano(), os.Getpid(), copyExtension)))
	c.claim() // a file system without locks is no reason to keep no copy
	return c, nil
}

func copyAt(file string) recoveryCopy {
	return recoveryCopy{file: file, lock: flock.New(file + ".lock")}
}

// claim makes this process the copy's owner, unless another is.
func (c *recoveryCopy) claim() (ok bool) {
	locked, err := c.lock.TryLock()
	return locked || err != nil
}

// abandonedCopies are those in a folder that have no live owner.
func abandonedCopies(folder string) (copies []recoveryCopy) {
	entries, _ := os.ReadDir(folder) // it need not exist
	for _, e := range entries {
		if filepath.Ext(e.Name()) != copyExtension || !e.Type().IsRegular() {
			continue
		}
		c := copyAt(filepath.Join(folder, e.Name()))
		if c.read() != nil {
			continue
		}
		abandoned := c.claim()
		if abandoned {
			c.release()
			copies = append(copies, c)
		}
	}
	return copies
}

func (c *recoveryCopy) read() error {
	data, err := os.ReadFile(c.file)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, &c.work)
}

// write makes the copy hold some work, unless it does already.
func (c *recoveryCopy) write(work unsavedWork) error {
	work.Time = c.work.Time
	if work == c.work {
		return nil
	}
	work.Time = time.Now()
	data, err := json.MarshalIndent(work, "", "\t")
	if err == nil {
		err = listing.WriteFile(c.file, data)
	}
	if err == nil {
		c.work = work
	}
	return err
}

// release leaves the copy to whoever comes next.
func (c *recoveryCopy) release() {
	if c.lock != nil {
		_ = c.lock.Unlock() // the end of the process unlocks it in any case
	}
}

func (c *recoveryCopy) remove() error {
	if c.file == "" {
		return nil
	}
	err := removeIfThere(c.file)
	c.release()
	err = cmp.Or(err, removeIfThere(c.lock.Path()))
	*c = recoveryCopy{}
	return err
}

func removeIfThere(file string) error {
	if err := os.Remove(file); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
