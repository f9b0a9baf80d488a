package conform

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// Find reads the cases in archives, loose files, and folders of either. The
// dialect is for loose files; if it is nil, each program decides its own.
func Find(paths []string, dialect *basic.Dialect) ([]*Case, error) {
	f := finder{dialect: dialect, seen: map[string]bool{}}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			err = fmt.Errorf("%s: no such file or folder", path)
		case err == nil && info.IsDir():
			err = f.addFolder(path)
		case err == nil:
			err = f.addFile(filepath.Clean(path))
		}
		if err != nil {
			return nil, err
		}
	}
	if len(f.cases) == 0 {
		return nil, fmt.Errorf(`no cases in %s: a case is a file NAME.bas or NAME.in, which in an archive follows the line "-- NAME.bas --"`, strings.Join(paths, ", "))
	}
	return f.cases, nil
}

// Select returns the cases whose short or full names match a regular expression.
func Select(cases []*Case, pattern string) ([]*Case, error) {
	re, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("bad pattern %q: %w", pattern, err)
	}
	chosen := slices.DeleteFunc(slices.Clone(cases), func(c *Case) bool {
		return !re.MatchString(c.String()) && !re.MatchString(filepath.Base(c.Name))
	})
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no case matches %q", pattern)
	}
	return chosen, nil
}

// A finder gathers cases, each once.
type finder struct {
	dialect *basic.Dialect
	cases   []*Case
	seen    map[string]bool // by absolute path
}

func (f *finder) addFolder(path string) error {
	entries, err := os.ReadDir(path)
	if err != nil {
		return err
	}
	for _, e := range entries {
		_, _, loose := splitName(e.Name())
		switch name := filepath.Join(path, e.Name()); {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir():
			err = f.addFolder(name)
		case loose || filepath.Ext(name) == ".txtar":
			err = f.addFile(name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addFile adds the case that a loose file is part of, or else the cases in an archive.
func (f *finder) addFile(path string) error {
	name, _, loose := splitName(path)
	if loose {
		path = name + string(Output)
	}
	key, err := filepath.Abs(path)
	if err != nil || f.seen[key] {
		return err
	}
	f.seen[key] = true
	if loose {
		return f.addLoose(name)
	}
	a, err := readArchive(path)
	if err == nil {
		f.cases = append(f.cases, a.cases()...)
	}
	return err
}

func (f *finder) addLoose(name string) error {
	c := &Case{Name: name, Dialect: f.dialect, Parts: map[Part]string{}}
	for _, part := range []Part{Program, Keys, Output, Screen} {
		if data, err := os.ReadFile(name + string(part)); err == nil {
			c.Parts[part] = string(data)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if c.Dialect == nil {
		c.Dialect = cmp.Or(dialectOf(name+string(Program), []byte(c.Parts[Program])), basic.Apple1())
	}
	f.cases = append(f.cases, c)
	return nil
}

// dialectOf is the dialect of a listing, or nil. One with a fault, which
// playing it will report, is judged by the lines before the fault.
func dialectOf(name string, source []byte) *basic.Dialect {
	l, err := listing.Read(name, source, nil)
	if fault, ok := errors.AsType[*listing.Error](err); ok {
		rows := bytes.SplitAfter(source, []byte("\n"))
		l, err = listing.Read(name, bytes.Join(rows[:min(max(fault.Row-1, 0), len(rows))], nil), nil)
	}
	if err != nil {
		return nil
	}
	return l.Program.Dialect
}
