package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestImportsRunOneWay holds the layers apart: cmd -> screen -> runtime -> basic.
func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/russet-basic/russet/"
	may := map[string][]string{
		"cmd":      {"cmd", "screen", "runtime", "basic", "programs"},
		"screen":   {"screen", "runtime", "basic"},
		"runtime":  {"runtime", "basic"},
		"basic":    {"basic"},
		"programs": {},
	}
	for layer, allowed := range may {
		files := 0
		err := filepath.WalkDir(filepath.Join("..", "..", layer), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			files++
			for _, spec := range file.Imports {
				imported := strings.Trim(spec.Path.Value, `"`)
				own, ours := strings.CutPrefix(imported, module)
				top, _, _ := strings.Cut(own, "/")
				switch {
				case ours && !slices.Contains(allowed, top),
					ours && file.Name.Name == "vm" && !strings.HasSuffix(own, "/mbf"), // it knows no dialect and no I/O
					strings.Contains(imported, "/tcell") && layer != "screen",
					imported == "C" || imported == "unsafe":
					t.Errorf("%s imports %s", path, imported)
				}
			}
			return nil
		})
		if err != nil || files == 0 {
			t.Errorf("%s: %d files, %v", layer, files, err)
		}
	}
}
