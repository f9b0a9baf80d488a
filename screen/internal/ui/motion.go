package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// GlyphLeft returns the start of the last glyph that starts before an offset, or 0.
func GlyphLeft(text string, at int) (start int) {
	// A glyph starts wherever ASCII follows ASCII, so a long text need not be read from its start.
	start = max(min(at, len(text))-1, 0)
	for start > 0 && (text[start] >= utf8.RuneSelf || text[start-1] >= utf8.RuneSelf) {
		start--
	}
	for start < len(text) && GlyphRight(text, start) < min(at, len(text)) {
		start = GlyphRight(text, start)
	}
	return start
}

// GlyphRight returns the end of the glyph at an offset, or the end of the text.
func GlyphRight(text string, at int) int {
	if at >= len(text) {
		return len(text)
	}
	return GlyphAt(text, at).End
}

// WordLeft returns the start of the word before an offset.
func WordLeft(text string, at int) int {
	before := strings.TrimRightFunc(text[:at], func(c rune) bool { return !inWord(c) })
	before = strings.TrimRightFunc(before, inWord)
	return GlyphLeft(text, len(before)+1)
}

// WordRight returns the end of the word after an offset.
func WordRight(text string, at int) int {
	wordSeen := false
	for at = GlyphRight(text, at); at < len(text); at = GlyphRight(text, at) {
		previous, _ := utf8.DecodeLastRuneInString(text[:at])
		next, _ := utf8.DecodeRuneInString(text[at:])
		wordSeen = wordSeen || inWord(previous)
		if wordSeen && !inWord(next) {
			break
		}
	}
	return at
}

// WordAround returns the ends of the word at an offset, or if there is none, of the glyph.
func WordAround(text string, at int) (from, to int) {
	if c, _ := utf8.DecodeRuneInString(text[at:]); !inWord(c) {
		return at, GlyphRight(text, at)
	}
	end := len(text) - len(strings.TrimLeftFunc(text[at:], inWord))
	return WordLeft(text, end), GlyphRight(text, GlyphLeft(text, end))
}

// inWord counts $ and % as letters, since they end the names of BASIC's variables.
func inWord(c rune) bool {
	return unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) || c == '$' || c == '%'
}

// ByWord reports whether modifiers make a key move or delete a word rather than a glyph.
func ByWord(modifiers tcell.ModMask) bool { return modifiers&(tcell.ModCtrl|tcell.ModAlt) != 0 }

// ScrollDistance returns how many rows a key moves through a list of that
// length, of which height rows are on show. It reports whether the key is one that scrolls.
func ScrollDistance(key tcell.Key, height, length int) (rows int, ok bool) {
	rows, ok = map[tcell.Key]int{
		tcell.KeyUp: -1, tcell.KeyDown: 1,
		tcell.KeyPgUp: -height, tcell.KeyPgDn: height,
		tcell.KeyHome: -length, tcell.KeyEnd: length,
	}[key]
	return rows, ok
}
