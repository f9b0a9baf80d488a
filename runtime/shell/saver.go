package shell

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
)

// A Saver saves a document, and asks whatever that takes. The prompt, the menus and
// the editor all go through one, so that every way out has the same question and the same keys.
//
// Each method calls then only once the work is safe, or has been discarded. A failure to save is an error that wraps its cause.
type Saver struct {
	Document *listing.Document
	Ask      func(*Question)
}

// AskFirst asks whether to save the document or discard its changes. The text says why.
func (s Saver) AskFirst(text string, then func() error) {
	save := func() error { return s.Save(then) }
	s.Ask(&Question{Text: text, Yes: then, Choices: []Choice{{"S", "save", save}, {"D", "discard", then}}})
}

// NotSaved is the text for AskFirst, when the user has asked for something such as "Quit".
func NotSaved(what string) string {
	return "The program is not saved. Save it before you " + strings.ToLower(what) + "?"
}

// Save saves the document in its own file, or asks for one.
func (s Saver) Save(then func() error) error {
	if err := CheckOrdinary(s.Document.Name); err != nil {
		s.AskName(s.Document.SuggestedName(), then)
		return nil
	}
	return s.follow(s.Document.Name, s.Document.Save(), then)
}

// AskName asks for a file, and saves the document there.
func (s Saver) AskName(suggestion string, then func() error) {
	accept := func(name string) error { return s.saveAs(listing.ExpandHome(strings.TrimSpace(name)), then) }
	s.Ask(&Question{Text: "Save as", Suggestion: suggestion, Accept: accept, Yes: func() error { return accept(suggestion) }})
}

func (s Saver) saveAs(name string, then func() error) error {
	err := CheckOrdinary(name)
	if name == "" {
		err = errors.New("a file needs a name")
	}
	if err == nil {
		err = s.Document.SaveAs(name)
	}
	return s.follow(name, err, then)
}

// follow goes on after an attempt to save, or asks what is needed for another.
func (s Saver) follow(name string, result error, then func() error) error {
	switch {
	case result == nil:
		return then()
	case errors.Is(result, listing.ErrNoName):
		s.AskName(s.Document.SuggestedName(), then)
	case errors.Is(result, listing.ErrChanged) || errors.Is(result, listing.ErrExists):
		overwrite := func() error { return s.follow(name, s.Document.Overwrite(name), then) }
		rename := func() error {
			s.AskName(name, then)
			return nil
		}
		s.Ask(&Question{
			Text:    fmt.Sprintf("%s: %v. Overwrite it?", name, result),
			Yes:     overwrite,
			Choices: []Choice{{"Y", "overwrite", overwrite}, {"N", "use another name", rename}},
		})
	default:
		return fmt.Errorf("not saved: %w", result)
	}
	return nil
}

// CheckOrdinary refuses a pipe or a device, or DISK:NAME on one. Opening that could wait for ever, with no key to end the wait.
func CheckOrdinary(name string) error {
	for _, path := range pathsIn(name) {
		info, err := os.Stat(path)
		if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return fmt.Errorf("%s is a pipe or a device, not a file", path)
		}
	}
	return nil
}

// pathsIn is all that a name may make Russet open: itself, and whatever comes before each colon.
func pathsIn(name string) []string {
	paths := []string{name}
	for i, c := range name {
		if c == ':' {
			paths = append(paths, name[:i])
		}
	}
	return paths
}
