package listing

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// HelpFile is the name of the file that has a program's panel and manual: NAME.help beside NAME.bas.
func HelpFile(program string) string {
	return strings.TrimSuffix(program, filepath.Ext(program)) + ".help"
}

// readHelp returns the text of a program's help file, or "" if it has none.
func readHelp(program string) string {
	name := HelpFile(program)
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || name == program {
		return ""
	}
	data, err := readFile(name)
	if err != nil {
		return "\n" + err.Error() // where the help would have been seen
	}
	text, _ := Decode(data)
	return text
}

func (g *Game) setHelp(text string) {
	g.helpText = text
	summary, rest, _ := strings.Cut(text, "\n")
	g.Summary = summary
	g.Help = strings.TrimRight(rest, "\n")
}

// Summary is the first line of the listing's help file, or "".
func (l *Listing) Summary() string {
	summary, _, _ := strings.Cut(l.helpText, "\n")
	return summary
}

// CopyHelp gives a copy of the listing, in a file of that name, the listing's help file. It replaces none.
func (l *Listing) CopyHelp(name string) error { return copyHelp(l.helpText, name) }

func copyHelp(text, program string) error {
	_, err := os.Lstat(HelpFile(program))
	if info, programErr := os.Stat(program); text == "" || !errors.Is(err, fs.ErrNotExist) || programErr != nil || !info.Mode().IsRegular() {
		return nil
	}
	return WriteFile(HelpFile(program), []byte(text))
}
