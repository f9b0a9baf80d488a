package conform

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/russet-basic/russet/basic"
)

// An archive is a txtar file of cases. Its files stay as they were written, so
// that saving it changes only what was set.
type archive struct {
	txtar.Archive
	path    string
	dialect *basic.Dialect
	game    string // the bundled game that takes the keys of a case with no program
	disk    bool   // each case has a blank disk
	newline string // how its lines end
}

// marker returns the name in a line that begins a file. It is stricter than
// txtar, which would take a program's "-- GAME OVER --" for one. Spaces may follow the name of a case's part.
func marker(line string) (name string, ok bool) {
	line = strings.TrimSuffix(line, "\n")
	trimmed := strings.TrimRight(line, " \t")
	name, opens := strings.CutPrefix(trimmed, "-- ")
	name, closes := strings.CutSuffix(name, " --")
	_, _, isPart := splitName(name)
	return name, opens && closes && name != "" && !strings.ContainsAny(name, " \t") && (isPart || trimmed == line)
}

// needsQuote reports whether a line is a marker after any backslashes. An archive stores it with one more.
func needsQuote(line string) bool {
	_, ok := marker(strings.TrimLeft(line, `\`))
	return ok
}

func quote(text string) []byte {
	var data []byte
	for line := range strings.Lines(text) {
		if needsQuote(line) {
			data = append(data, '\\')
		}
		data = append(data, line...)
	}
	return data
}

func unquote(data []byte) string {
	var text strings.Builder
	for line := range strings.Lines(string(data)) {
		if needsQuote(line) {
			line = line[1:]
		}
		text.WriteString(line)
	}
	return text.String()
}

func readArchive(path string) (*archive, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseArchive(path, string(data))
}

func parseArchive(path, text string) (*archive, error) {
	a := &archive{path: path, newline: "\n"}
	switch feeds := strings.Count(text, "\n"); {
	case strings.HasPrefix(text, "\xFF\xFE"), strings.HasPrefix(text, "\xFE\xFF"):
		return nil, fmt.Errorf("%s: the archive is in UTF-16; save it as UTF-8", path)
	case feeds == 0:
		a.newline = "\r"
		text = strings.ReplaceAll(text, "\r", "\n")
	case feeds == strings.Count(text, "\r\n"):
		a.newline = "\r\n"
	}
	body := &a.Comment // of the file that is being read
	seen := map[string]bool{}
	for i, line := range strings.SplitAfter(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		name, ok := marker(line)
		if !ok {
			*body = append(*body, line...)
			continue
		}
		if seen[name] {
			return nil, fmt.Errorf("%s:%d: there is already a file called %s", path, i+1, name)
		}
		seen[name] = true
		a.Files = append(a.Files, txtar.File{Name: name})
		body = &a.Files[len(a.Files)-1].Data
	}
	name := a.setting("dialect")
	if name == "" {
		return nil, fmt.Errorf("%s: an archive must begin with \"dialect: D\"", path)
	}
	a.dialect = basic.Lookup(name)
	if a.dialect == nil {
		return nil, fmt.Errorf("%s: unknown dialect %q; the dialects are %s", path, name, strings.Join(basic.Names(), ", "))
	}
	a.game = a.setting("program")
	switch disk := a.setting("disk"); {
	case disk != "" && disk != "blank":
		return nil, fmt.Errorf("%s: the only disk that a case can have is \"disk: blank\", not %q", path, disk)
	case disk != "" && a.dialect.Computer != basic.AppleII:
		return nil, fmt.Errorf("%s: %s has no disks", path, a.dialect.Name)
	default:
		a.disk = disk != ""
	}
	return a, nil
}

// setting returns the value in a header line such as "dialect: tiny", or "".
func (a *archive) setting(key string) string {
	if match := regexp.MustCompile(`(?m)^\x{FEFF}?` + key + `:[ \t]*(\S+)`).FindSubmatch(a.Comment); match != nil {
		return strings.ToLower(string(match[1]))
	}
	return ""
}

// cases returns the archive's cases, in the order of their first files.
// Files that are no part of a case are passed over.
func (a *archive) cases() []*Case {
	var cases []*Case
	byName := map[string]*Case{}
	for _, f := range a.Files {
		name, part, ok := splitName(f.Name)
		if !ok {
			continue
		}
		if byName[name] == nil {
			byName[name] = &Case{Archive: a.path, Name: name, Dialect: a.dialect, Game: a.game, Parts: map[Part]string{}, Disk: a.disk}
			cases = append(cases, byName[name])
		}
		byName[name].Parts[part] = unquote(f.Data)
	}
	return cases
}

// set replaces a part of a case, or adds it after the case's other parts.
func (a *archive) set(name string, part Part, text string) {
	file := txtar.File{Name: name + string(part), Data: quote(text)}
	at := len(a.Files)
	for i, f := range a.Files {
		if f.Name == file.Name {
			a.Files[i] = file
			return
		}
		if n, p, ok := splitName(f.Name); ok && n == name && p != Screen {
			at = i + 1
		}
	}
	a.Files = slices.Insert(a.Files, at, file)
}

func (a *archive) format() []byte {
	return bytes.ReplaceAll(txtar.Format(&a.Archive), []byte("\n"), []byte(a.newline))
}
