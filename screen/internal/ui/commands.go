package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// MenuKey opens the menu of commands. Terminals, multiplexers and VS Code leave it alone, and every keyboard has it.
const MenuKey = tcell.KeyCtrlL

// MenuHint is the hint for that key, which comes first wherever there are hints.
func MenuHint() Hint { return Hint{"^L", "menu"} }

// A Command is something that the user can ask for, by its own key or from the menu.
type Command struct {
	Code tcell.Key // as [Code] gives it, or NoKey if the command is only in the menu
	Hint
	Help string // what it does, in a few words more than the hint
	Do   func()
}

// NewCommand returns a command, with the usual name for its key.
func NewCommand(code tcell.Key, does, help string, do func()) Command {
	return Command{code, Hint{keyName(code), does}, help, do}
}

// Commands are all those of one view.
type Commands []Command

// ForKey returns the command that has a key, or nil.
func (commands Commands) ForKey(code tcell.Key) *Command {
	if i := slices.IndexFunc(commands, func(c Command) bool { return c.Code == code }); i >= 0 {
		return &commands[i]
	}
	return nil
}

// Hints returns the menu's hint, and then those of the keys that are named between spaces.
func (commands Commands) Hints(keys string) []Hint {
	hints := []Hint{MenuHint()}
	for key := range strings.FieldsSeq(keys) {
		if i := slices.IndexFunc(commands, func(c Command) bool { return c.Key == key }); i >= 0 {
			hints = append(hints, commands[i].Hint)
		}
	}
	return hints
}

// A Menu lists commands, so that none needs a key that a terminal may keep for itself. Typing narrows the list.
type Menu struct {
	all, shown Commands
	filter     Field
	list       List
}

// NewMenu returns a menu of those commands.
func NewMenu(commands Commands) *Menu {
	m := &Menu{all: commands}
	m.filter.Changed = m.narrow
	m.narrow()
	return m
}

// narrow lists the commands that have what has been typed: first those whose names start with it.
func (m *Menu) narrow() {
	typed := strings.ToLower(strings.TrimSpace(m.filter.Text()))
	var named, others Commands
	for _, c := range m.all {
		help := strings.ToLower(c.Help)
		switch {
		case strings.HasPrefix(help, typed) || strings.HasPrefix(c.Does, typed):
			named = append(named, c)
		case strings.Contains(help, typed) || strings.EqualFold(c.Key, typed):
			others = append(others, c)
		}
	}
	m.shown = append(named, others...)
	keyWidth := 4
	for _, c := range m.all {
		keyWidth = max(keyWidth, Width(c.Key))
	}
	m.list = List{}
	for _, c := range m.shown {
		m.list.Rows = append(m.list.Rows, fmt.Sprintf(" %-*s %s ", keyWidth, c.Key, c.Help))
	}
}

// Key takes a key, and reports whether the menu is to stay open. If not, the caller closes it and then calls do, which may do nothing.
// A command's own key picks it too.
func (m *Menu) Key(event *tcell.EventKey) (do func(), open bool) {
	switch key := Code(event); {
	case key == tcell.KeyEnter && len(m.shown) > 0:
		return m.shown[m.list.Picked].Do, false
	case key == tcell.KeyUp || key == tcell.KeyDown || key == tcell.KeyPgUp || key == tcell.KeyPgDn:
		m.list.Move(key)
	case Cancels(event):
		return func() {}, false
	case m.all.ForKey(key) != nil && key != tcell.KeyEnter && key != tcell.KeyRune:
		return m.all.ForKey(key).Do, false
	case key == MenuKey:
		return func() {}, false
	default:
		m.filter.Type(event)
	}
	return nil, true
}

// Scroll picks the command that many rows down, or up.
func (m *Menu) Scroll(rows int) { m.list.Picked = max(0, min(m.list.Picked+rows, len(m.shown)-1)) }

// Draw shows the menu in the middle of the terminal, over whatever is there.
func (m *Menu) Draw(c Canvas) {
	const maxWidth, otherRows = 60, 3
	terminal := c.Bounds().Size()
	size := image.Pt(min(terminal.X, maxWidth), min(terminal.Y, len(m.all)+otherRows))
	r := Box((terminal.X-size.X)/2, (terminal.Y-size.Y)/2, size.X, size.Y)
	c.FillRect(r, c.Plain, " ")
	c.Frame(r)
	m.filter.Draw(c, c.Text(CutTop(&r, 1), c.Strong, " Type to find a command: "))
	if r.Dy() > 2 {
		foot := CutBottom(&r, 1)
		CutLeft(&foot, 1)
		c.Hints(foot, []Hint{{"Enter", "do it"}, {"Up/Down", "pick"}, {"Esc", "back"}})
	}
	if len(m.shown) == 0 {
		c.Text(r, c.Faint, " There is none like that.")
	}
	m.list.Draw(c, r)
}
