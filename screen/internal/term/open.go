package term

import (
	"github.com/gdamore/tcell/v2"
	_ "github.com/gdamore/tcell/v2/encoding" // the character sets of locales that are not UTF-8
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Open takes over the process's terminal.
func Open() (tcell.Screen, error) {
	tcell.RegisterEncoding("US-ASCII", cLocale{tcell.GetEncoding("ASCII")})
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

// cLocale is the encoding of a terminal about which the locale says nothing. It is sent only ASCII,
// but most such terminals type UTF-8, and ASCII's own decoder would destroy that.
type cLocale struct{ encoding.Encoding }

func (cLocale) NewDecoder() *encoding.Decoder { return unicode.UTF8.NewDecoder() }
