package term

import (
	"github.com/gdamore/tcell/v2"
	_ "github.com/gdamore/tcell/v2/encoding" // the character sets of locales that are not UTF-8
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Open takes over the process's terminal.
func Open() (*Terminal, error) {
	tcell.RegisterEncoding("US-ASCII", cLocale{tcell.GetEncoding("ASCII")})
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	return OpenOn(tty)
}

// OpenOn takes over a terminal, and asks it what it can show.
func OpenOn(tty tcell.Tty) (*Terminal, error) {
	t := &Terminal{link: newLink(tty)}
	screen, err := tcell.NewTerminfoScreenFromTty(&keyFilter{Tty: t.link})
	if err != nil {
		return nil, err
	}
	t.Screen = screen
	RegisterPlainCharacters(t)
	err = t.Init()
	if err != nil {
		return nil, err
	}
	// In place of tcell's own handler, which draws from another goroutine, and tells nobody if only the font has changed.
	tty.NotifyResize(func() { _ = t.PostEvent(tcell.NewEventResize(t.Size())) }) // if the queue is full, Show finds the new size
	t.link.probe()
	return t, nil
}

// cLocale is the encoding of a terminal about which the locale says nothing. It is sent only ASCII,
// but most such terminals type UTF-8, and ASCII's own decoder would destroy that.
type cLocale struct{ encoding.Encoding }

func (cLocale) NewDecoder() *encoding.Decoder { return unicode.UTF8.NewDecoder() }
