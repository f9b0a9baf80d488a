package shell

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/renumber"
	"github.com/russet-basic/russet/runtime/wrap"
)

// intercept takes the added commands, but only where the original would refuse the line or wait for a tape.
func (s *Shell) intercept(typed string, l *basic.Line) (handled bool, err error) {
	if s.Question != nil {
		s.endRow(l)
		return true, s.reply(typed)
	}
	s.FollowDOS()
	s.typedExec = false
	if l.Number == basic.Direct && s.Interactive { // whatever it runs may load another program, or never end
		s.mergeEdits()
		s.stashOrNotify()
	}
	if !s.machineEdited {
		s.updateMachine()
	}
	s.warnIfBehind()
	if !strings.EqualFold(typed, l.Text) && !namesFile(typed) { // editing keys have changed it
		typed = l.Text
	}
	typed = strings.TrimSpace(typed)
	if s.isForDOS(typed, l) {
		asked := s.guardCommand(l.Text)
		if asked {
			s.endRow(l)
		}
		return asked, nil
	}
	for word, do := range s.commands() {
		argument, ok := cutWord(typed, word)
		if s.Machine.HasDOS() && isFileCommand(word) && argument != "" && !namesFile(typed) {
			continue // a bare name is never the host's, even if DOS has refused it
		}
		if ok && (l.Fault != nil || strings.EqualFold(typed, word) && (word == "LOAD" || word == "SAVE")) {
			s.endRow(l)
			return true, do(argument)
		}
	}
	s.noteEdit(l)
	return false, nil
}

// warnIfBehind says so if the machine has an older program than the editor, whose text cannot be read.
func (s *Shell) warnIfBehind() {
	if s.Document.Text() == s.syncedText {
		return
	}
	if _, err := s.Document.Listing(); err != nil {
		s.Notify(fmt.Sprintf("The prompt does not have the editor's changes: %v", err))
	}
}

// endRow prints the Return of a line that the shell is taking, if DOS has kept that back as a command's.
func (s *Shell) endRow(l *basic.Line) {
	if s.Machine.IsCommand(l.Text) {
		s.Machine.Print("\n")
	}
}

func (s *Shell) commands() map[string]func(argument string) error {
	return map[string]func(string) error{
		"LOAD": s.load, "SAVE": s.save, "CATALOG": s.catalog, "EDIT": s.edit,
		"RENUMBER": s.renumber, "DIALECT": s.dialect, "HELP": s.help,
		"BYE": func(string) error { return s.Quit() },
	}
}

// cutWord returns what follows a word at the start of text, without any quotes.
func cutWord(text, word string) (argument string, ok bool) {
	if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) {
		return "", false
	}
	argument = text[len(word):]
	return strings.Trim(strings.TrimSpace(argument), `"`), argument == "" || strings.Contains(` "0123456789`, argument[:1])
}

// namesFile reports whether keys are a file command and a name in quotes.
// There, _ and @ are part of the name, though the original took them as editing keys.
func namesFile(keys string) bool {
	word, name, _ := strings.Cut(strings.TrimSpace(keys), `"`)
	return isFileCommand(strings.ToUpper(strings.TrimSpace(word))) &&
		strings.Count(name, `"`) == 1 && strings.HasSuffix(name, `"`) && !strings.ContainsFunc(name, unicode.IsControl)
}

func isFileCommand(word string) bool { return word == "LOAD" || word == "SAVE" || word == "CATALOG" }

// noteEdit records whether a line that BASIC is about to take will change or erase the program.
func (s *Shell) noteEdit(l *basic.Line) {
	if l.Number != basic.Direct {
		s.machineEdited = true
		return
	}
	for _, t := range l.Tokens {
		switch {
		case t.Kind != basic.KeywordToken:
		case t.Text == "DEL":
			s.machineEdited = true
		case l.Fault == nil && t.Text == s.Machine.Dialect().EraseCommand:
			if s.Interactive && s.Unsaved() {
				s.Erased = s.Document.Text()
			}
			// What is typed next is another program, and must not be saved over this one.
			s.Create("")
			s.machineEdited = true // the command may never be reached
		}
	}
}

func (s *Shell) edit(line string) error {
	at := -1
	if line != "" {
		var err error
		at, err = strconv.Atoi(line)
		if err != nil {
			return fmt.Errorf("EDIT takes a line number, not %s", line)
		}
	}
	s.Edit = &at
	return nil
}

func (s *Shell) renumber(arguments string) error {
	o := renumber.Options{Start: 10, Step: 10}
	start, step, _ := strings.Cut(strings.ReplaceAll(arguments, " ", ""), ",")
	var startErr, stepErr error
	if start != "" {
		o.Start, startErr = strconv.Atoi(start)
	}
	if step != "" {
		o.Step, stepErr = strconv.Atoi(step)
	}
	if startErr != nil || stepErr != nil {
		return errors.New("RENUMBER takes a first line number and a step, such as RENUMBER 100,10")
	}
	s.Sync()
	err := renumber.Document(s.Document, o)
	if err == nil {
		s.updateMachine()
	}
	return err
}

// dialect changes the computer. The program stays, to be read in the new dialect.
func (s *Shell) dialect(name string) error {
	if name == "" {
		s.printWrapped("This is " + s.Machine.Dialect().Name + ". The dialects are " + strings.Join(basic.Names(), ", ") + ".")
		return nil
	}
	d := basic.Lookup(strings.ToLower(name))
	if d == nil {
		return basic.UnknownDialect(name)
	}
	s.Sync()
	if len(s.Machine.Program().Lines) == 0 && s.Document.Name == "" {
		s.startDocument(listing.EmptyDocument(d, ""))
	}
	s.Document.SetDialect(d)
	l, err := s.Document.Listing()
	if err == nil {
		s.syncedText = s.Document.Text()
		s.Origin.Doubt = ""
		s.loadProgram(l.Program)
	}
	return err
}

func (s *Shell) help(word string) error {
	d := s.Machine.Dialect()
	var commands []help.Entry
	if s.Machine.HasDOS() {
		commands = help.DOSCommands()
	}
	if word == "" {
		s.printWrapped("Type HELP and one of these:\n" + keywords(help.Entries(d)))
		if commands != nil {
			s.printWrapped("Or one of DOS's commands:\n" + keywords(commands))
		}
		return nil
	}
	e, isKeyword := help.Lookup(d, word)
	command := slices.IndexFunc(commands, func(e help.Entry) bool { return strings.EqualFold(e.Keyword, word) })
	if !isKeyword && command < 0 {
		return fmt.Errorf("%s has no keyword %s; HELP lists them", d.Title, strings.ToUpper(word))
	}
	if isKeyword {
		s.printWrapped(e.Syntax + "\n" + e.Text)
	}
	if command >= 0 {
		s.printWrapped("DOS: " + commands[command].Syntax + "\n" + commands[command].Text)
	}
	return nil
}

func keywords(entries []help.Entry) string {
	var words []string
	for _, e := range entries {
		words = append(words, e.Keyword)
	}
	return strings.Join(words, " ")
}

// printWrapped prints text in capitals, broken between words to suit the narrowest display.
func (s *Shell) printWrapped(text string) {
	const width = 39 // an Apple starts a new row by itself after 40 characters
	for _, row := range wrap.Rows(strings.ToUpper(text), width, uniseg.StringWidth) {
		s.Machine.Print(row + "\n")
	}
}
