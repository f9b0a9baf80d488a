package conform

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/txtar"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A Collection is archives that are not among the host's files, such as those that are built into Russet. Each lies in a folder.
type Collection struct{ fs.FS }

func (c Collection) archives() ([]*archive, error) {
	paths, _ := fs.Glob(c, "*/*.txtar") // the pattern is well formed
	var archives []*archive
	for _, path := range paths {
		data, err := fs.ReadFile(c, path)
		if err != nil {
			return nil, err
		}
		a, err := parseArchive(path, string(data))
		if err != nil {
			return nil, err
		}
		archives = append(archives, a)
	}
	return archives, nil
}

// Cases returns those of a dialect, or with nil all of them.
func (c Collection) Cases(dialect *basic.Dialect) (cases []*Case, err error) {
	archives, err := c.archives()
	for _, a := range archives {
		if dialect == nil || a.dialect == dialect {
			cases = append(cases, a.cases()...)
		}
	}
	return cases, err
}

// Export writes some of the cases into a folder, in archives of the same names. If a file there is different, it writes nothing.
func (c Collection) Export(cases []*Case, folder string) error {
	archives, err := c.archives()
	if err != nil {
		return err
	}
	wanted := map[string]bool{}
	for _, c := range cases {
		wanted[c.String()] = true
	}
	files := map[string][]byte{}
	for _, a := range archives {
		a.Files = slices.DeleteFunc(a.Files, func(f txtar.File) bool {
			name, _, _ := splitName(f.Name)
			return !wanted[a.path+"/"+name]
		})
		if len(a.Files) == 0 {
			continue
		}
		path := filepath.Join(folder, a.path)
		files[path] = a.format()
		if there, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(there, files[path]) {
			return fmt.Errorf("%s is in the way, and is not the same; name another folder", path)
		}
	}
	for path, data := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := listing.WriteFile(path, data); err != nil {
			return err
		}
	}
	return nil
}
