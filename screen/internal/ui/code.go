package ui

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// NoKey is the code of no key.
const NoKey tcell.Key = -1

// altKeys is added to a capital letter to make its code with Alt. None of tcell's codes is near it.
const altKeys tcell.Key = 0x2000

// Alt returns the code of a capital letter's key with Alt.
func Alt(letter rune) tcell.Key { return altKeys + tcell.Key(letter) }

// Code returns the code of a key: tcell's, or for a letter in either case with Alt, what [Alt] gives.
func Code(event *tcell.EventKey) tcell.Key {
	letter := unicode.ToUpper(event.Rune())
	withAlt := event.Modifiers()&^tcell.ModShift == tcell.ModAlt
	if event.Key() == tcell.KeyRune && withAlt && letter >= 'A' && letter <= 'Z' {
		return Alt(letter)
	}
	return event.Key()
}

// keyName is what hints and menus call a key.
func keyName(code tcell.Key) string {
	if code >= Alt('A') && code <= Alt('Z') {
		return "Alt-" + string(rune(code-altKeys))
	}
	return strings.Replace(tcell.KeyNames[code], "Ctrl-", "^", 1)
}
