package term

import (
	"github.com/gdamore/tcell/v2"
	_ "github.com/gdamore/tcell/v2/encoding" // the character sets of locales that are not UTF-8
)

// Open takes over the process's terminal.
func Open() (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	t, err := tcell.NewTerminfoScreenFromTty(&keyFilter{Tty: tty})
	if err != nil {
		return nil, err
	}
	RegisterPlainCharacters(t)
	return t, t.Init()
}
