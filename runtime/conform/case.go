// Package conform runs conformance cases: programs and keys, with the output
// that the original interpreter gave for them.
package conform

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/russet-basic/russet/basic"
)

// A Case is one run and what it should print.
type Case struct {
	Name    string
	Dialect *basic.Dialect
	Program string // if it is empty, the keys go to Game, or else to the prompt
	Game    string
	Keys    string
	Output  string
}

// ReadArchive returns the cases in a txtar archive.
func ReadArchive(name string) ([]*Case, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	archive := txtar.Parse(data)
	dialect := basic.Lookup(setting(archive, "dialect"))
	if dialect == nil {
		return nil, fmt.Errorf("%s: the archive must begin with \"dialect: D\"", name)
	}
	files := map[string]string{}
	var names []string
	last := ""
	for _, f := range archive.Files {
		if strings.Contains(f.Name, " ") { // not a marker, but output that looks like one
			files[last] += "-- " + f.Name + " --\n" + string(f.Data)
			continue
		}
		if last = f.Name; path.Ext(last) == ".out" {
			names = append(names, strings.TrimSuffix(last, ".out"))
		}
		files[last] = string(f.Data)
	}
	var cases []*Case
	for _, n := range names {
		cases = append(cases, &Case{n, dialect, files[n+".bas"], setting(archive, "program"), files[n+".in"], files[n+".out"]})
	}
	return cases, nil
}

func setting(a *txtar.Archive, key string) string {
	if match := regexp.MustCompile(`(?m)^` + key + `: *(\S+)`).FindSubmatch(a.Comment); match != nil {
		return string(match[1])
	}
	return ""
}
