package term

import (
	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/encoding"
)

// Open takes over the process's terminal.
func Open() (tcell.Screen, error) {
	encoding.Register()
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
