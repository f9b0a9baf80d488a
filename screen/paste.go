package screen

import (
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

// typePaste types pasted text, a line at a time.
func (a *app) typePaste(text string) {
	for row := range strings.Lines(strings.ReplaceAll(text, "\t", " ")) {
		row, whole := strings.CutSuffix(row, "\n")
		row = a.pastedInASCII(row)
		switch {
		case a.stop != engine.WantsLine && whole:
			a.submit(row, true)
		case a.stop != engine.WantsLine:
			a.Machine.Press(row)
			a.stop = engine.Paused
		case whole:
			a.input.typeKeys(row)
			a.submit(a.input.submit(), true)
		default:
			a.input.typeKeys(row)
		}
		a.advance()
	}
}

// notBASIC stands for a character that has no form in ASCII. The usual question mark would mean PRINT.
const notBASIC = "`"

// pastedInASCII returns a row as a file's would be read, and says so if that loses a character.
func (a *app) pastedInASCII(row string) string {
	for {
		text, lost := listing.ASCII(row)
		if lost == 0 {
			return text
		}
		if a.notice == "" {
			a.notice = fmt.Sprintf("%q (%U) is not ASCII, and is entered as %s in: %s", lost, lost, notBASIC, row)
		}
		row = strings.ReplaceAll(strings.ToValidUTF8(row, notBASIC), string(lost), notBASIC)
	}
}
