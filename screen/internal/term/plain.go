package term

import (
	"math/bits"

	"github.com/gdamore/tcell/v2"
)

// RegisterPlainCharacters gives an ASCII form to each character that Russet draws with, for a terminal that has no Unicode.
func RegisterPlainCharacters(t tcell.Screen) {
	plain := map[rune]string{
		'▀': `"`, '▄': "m", '█': "#", '▓': "%", '▒': ":", '░': ".",
		'╭': "+", '╮': "+", '╰': "+", '╯': "+", '●': "*", '►': ">", '…': ">",
	}
	for char, form := range plain {
		t.RegisterRuneFallback(char, form)
	}
	for dots := range 256 {
		t.RegisterRuneFallback(noDots+rune(dots), string(plainDots(byte(dots))))
	}
}

// The dots of a braille character that are in each part of its cell.
const (
	upperLeft, upperRight = 0x03, 0x18
	lowerLeft, lowerRight = 0x44, 0xA0
	topRow, bottomRow     = 0x09, 0xC0
)

// plainDots is the character whose shape is nearest to a pattern of dots.
func plainDots(dots byte) byte {
	within := func(part byte) bool { return dots&^part == 0 }
	count := bits.OnesCount8(dots)
	switch {
	case count == 0:
		return ' '
	case count >= 6:
		return '#'
	case count == 2 && within(bottomRow):
		return '_'
	case count > 1 && within(^byte(topRow|bottomRow)) && !within(upperLeft|lowerLeft) && !within(upperRight|lowerRight):
		return '-'
	case within(upperLeft | upperRight):
		return "'\"\"\""[count-1]
	case within(lowerLeft | lowerRight):
		return "..mm"[count-1]
	case within(upperLeft|lowerLeft) || within(upperRight|lowerRight):
		return '|'
	case within(upperLeft | lowerRight):
		return '\\'
	case within(upperRight | lowerLeft):
		return '/'
	}
	return '+'
}
