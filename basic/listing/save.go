package listing

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/russet-basic/russet/basic"
)

// A SaveError is a reason for not saving that the user can do something about.
type SaveError string

func (e SaveError) Error() string { return string(e) }

// The reasons. After the last two, ask, and call Overwrite.
const (
	ErrNoName  SaveError = "the program has no file of its own yet"
	ErrChanged SaveError = "someone else has changed the file"
	ErrExists  SaveError = "the file already exists"
)

// Save writes the document to its own file.
func (d *Document) Save() error {
	if d.file == "" {
		return ErrNoName
	}
	return d.SaveAs(d.file)
}

// Rewrite is Save for a tool that is to change nothing but what it has edited: it never adds a header.
func (d *Document) Rewrite() error {
	if d.file == "" {
		return ErrNoName
	}
	if err := d.checkReplaceable(d.file); err != nil {
		return err
	}
	return d.write(d.file, d.text)
}

// SaveAs writes the document to a file, unless that would destroy something else.
func (d *Document) SaveAs(name string) error {
	if err := d.checkReplaceable(name); err != nil {
		return err
	}
	return d.Overwrite(name)
}

func (d *Document) checkReplaceable(name string) error {
	if err := ProtectDisk(name); err != nil {
		return err
	}
	there, err := readFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return cannotWrite(name, err)
	case !SameFile(name, d.file):
		return ErrExists
	case !bytes.Equal(there, d.onDisk):
		return ErrChanged
	}
	return nil
}

// Overwrite writes the document to a file, whatever that holds. If it fails, the file and the document are as they were.
// If the file would open in another dialect, the text is given a header first, unless its author has just typed one.
func (d *Document) Overwrite(name string) error {
	header, _, err := takeHeader(classifyAll(d.text))
	earlier, _, _ := takeHeader(classifyAll(d.saved)) // one that cannot be read names no dialect
	if err != nil || header.Dialect != nil && header.Dialect != earlier.Dialect {
		return d.write(name, d.text)
	}
	if header.Dialect == nil && d.guessed(name) == d.dialect {
		return d.write(name, d.text)
	}
	return d.write(name, withHeader(d.text, d.dialect))
}

// guessed is the dialect in which the text would be read, or nil if it would not be read as a listing.
func (d *Document) guessed(name string) *basic.Dialect {
	l, err := parse(name, d.Bytes(), nil, &d.cache)
	if err != nil || l.Binary {
		return nil
	}
	return l.Program.Dialect
}

// write writes a text that is to become the document's, once it has been read back.
func (d *Document) write(name, text string) error {
	data := d.encoding.Encode(text)
	if read, _ := Decode(data); read != text { // the edits have made it look like another encoding
		data = []byte(text)
	}
	l, err := parse(name, data, d.dialect, &d.cache)
	if err == nil && l.Text != lineEnd.ReplaceAllString(text, "\n") {
		err = fmt.Errorf("%s: it has a Ctrl-Z or NULs that would end the file", name)
	}
	if err != nil {
		return fmt.Errorf("it could not be opened again: %w", err)
	}
	if err := WriteFile(name, data); err != nil {
		return err
	}
	if name != d.file {
		_ = copyHelp(d.helpText, name) // the work is saved, and the help is still where it came from
	}
	d.SetText(text)
	d.Name = name
	d.file = name
	d.matchFile(data)
	return nil
}

// matchFile notes that the document's file holds its text, as these bytes.
func (d *Document) matchFile(data []byte) {
	d.onDisk = data
	d.missing = false
	d.saved = d.text
	_, d.encoding = Decode(data)
}

// CheckFile looks at the document's file. It returns [ErrChanged] if someone else has written it, or an error that is
// [fs.ErrNotExist] if it has gone. Then the document is the only copy, and so counts as modified.
func (d *Document) CheckFile() error {
	if d.file == "" {
		return nil
	}
	there, err := d.readOwnFile()
	d.missing = errors.Is(err, fs.ErrNotExist) && d.onDisk != nil
	switch {
	case d.missing:
		return err
	case err == nil && !bytes.Equal(there, d.onDisk):
		return ErrChanged
	}
	return nil // any other trouble is reported by a save
}

// Reload replaces the text with what the document's file holds now. The dialect stays. If it fails, the document is as it was.
func (d *Document) Reload() error {
	if d.file == "" {
		return ErrNoName
	}
	data, err := d.readOwnFile()
	if err != nil {
		return err
	}
	l, err := parse(d.Name, data, d.dialect, &d.cache)
	if err != nil {
		return err
	}
	if l.Binary {
		return fmt.Errorf("%s is no longer a text file", d.Name)
	}
	d.SetText(l.Text)
	d.matchFile(data)
	return nil
}

// readOwnFile refuses a pipe or a device that has taken the file's place, since reading that might never end.
func (d *Document) readOwnFile() ([]byte, error) {
	if info, err := os.Stat(d.file); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is no longer an ordinary file", d.Name)
	}
	return readFile(d.file)
}

// SameFile reports whether two paths lead to one file, which exists.
func SameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
