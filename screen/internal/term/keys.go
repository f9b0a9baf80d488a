package term

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// A keyFilter is a terminal whose keys are respelt where tcell would lose them.
//
// Alt with some keys sends what could start a control string, and tcell then swallows every key until
// the string's end. The terminal's replies have been taken out already, so those are always keys. And tcell
// puts the keypad in application mode, whose codes it does not know.
//
// The new spelling is that of the kitty protocol, ESC [ code u. Its ESC ends any sequence that tcell has begun.
type keyFilter struct {
	tcell.Tty
	last  [2]byte // the bytes most recently read
	ready bytes.Buffer
}

const (
	escape = 0x1B
	// After ESC, these start a control string or a shift, or end one.
	notSequences = `]_X^N\`
	// After ESC O, these are the keypad's keys.
	keypadCodes, keypadKeys = "pqrstuvwxyjklmnoMX", "0123456789*+,-./\r="
)

func (f *keyFilter) Read(p []byte) (int, error) {
	if f.ready.Len() == 0 {
		n, err := f.Tty.Read(p)
		if n == 0 {
			return 0, err
		}
		f.respell(p[:n])
	}
	return f.ready.Read(p)
}

// respell takes what one read has given.
func (f *keyFilter) respell(chunk []byte) {
	// A terminal sends a sequence all at once, so a bare start of one is Alt and a key.
	isAlt := string(chunk) == "\x1b[" || string(chunk) == "\x1bO"
	for i, c := range chunk {
		afterEscape := f.last[1] == escape
		keypad := strings.IndexByte(keypadCodes, c)
		switch {
		case afterEscape && (isAlt || strings.IndexByte(notSequences, c) >= 0):
			c = f.writeKey(c)
		case afterEscape && c == escape && i == len(chunk)-1: // tcell would take the next key for Alt, however late it came
			c = f.writeKey(c)
		case f.last == [2]byte{escape, 'O'} && keypad >= 0:
			c = f.writeKey(keypadKeys[keypad])
		default:
			f.ready.WriteByte(c)
		}
		if i == 0 && afterEscape { // that was the Esc key, and an O now is a letter
			f.last[1] = 0
		}
		f.last = [2]byte{f.last[1], c}
	}
}

// writeKey spells a key, and returns the last byte of that.
func (f *keyFilter) writeKey(key byte) (last byte) {
	fmt.Fprintf(&f.ready, "\x1b[%du", key)
	return 'u'
}
