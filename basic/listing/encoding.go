package listing

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// An Encoding is how a text file was saved. The zero value is UTF-8 with line feeds.
type Encoding struct {
	charset encoding.Encoding // nil for UTF-8
	highBit bool              // the bytes have their top bit set, as in Apple's text files
	bom     string
	body    string // the file's bytes after that
	padding string // the characters at its end that are no part of the text
}

var lineEnd = regexp.MustCompile("\r\r\n|\r\n|\n\r|\r|\n")

// Decode returns a file's text with line feeds, and without any padding at its end.
func Decode(data []byte) (string, Encoding) {
	e := encodingOf(data)
	e.body = string(data[len(e.bom):])
	whole := e.characters()
	text := trimPadding(whole)
	e.padding = whole[len(text):]
	if strings.Contains(text, "\r") {
		text = lineEnd.ReplaceAllString(text, "\n")
	}
	return text, e
}

// characters is all that the file holds, in UTF-8.
func (e Encoding) characters() string {
	switch {
	case e.highBit:
		return string(mask([]byte(e.body), withoutTopBit))
	case e.charset != nil:
		whole := e.body
		if len(whole)%2 == 1 && strings.ContainsAny(whole[len(whole)-1:], "\x00\x1a") { // padding, not half a character
			whole = whole[:len(whole)-1]
		}
		text, _ := e.charset.NewDecoder().String(whole) // these decoders replace what is wrong, and do not fail
		return text + e.body[len(whole):]
	}
	return e.body
}

// trimPadding drops the NULs and Ctrl-Zs that fill out a file's last sector.
func trimPadding(text string) string {
	if before, after, found := strings.Cut(text, "\n\x1a"); found && !strings.Contains(after, "\"") {
		return before + "\n" // CP/M's end of file, and the rest of its sector
	}
	return strings.TrimRight(text, "\x00\x1a")
}

func encodingOf(data []byte) Encoding {
	zeros := [2]int{}
	for i, b := range data {
		zeros[i%2] += count(b == 0)
	}
	// ASCII in UTF-16 has a zero in every other byte: the even ones (0) or the odd (1).
	wide := func(zero int) bool {
		return len(data) >= 8 && zeros[zero] > len(data)*2/5 && zeros[1-zero] <= len(data)/10
	}
	little, big := utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	switch start := string(data[:min(3, len(data))]); {
	case start == "\xEF\xBB\xBF":
		return Encoding{bom: start}
	case strings.HasPrefix(start, "\xFF\xFE"):
		return Encoding{charset: little, bom: start[:2]}
	case strings.HasPrefix(start, "\xFE\xFF"):
		return Encoding{charset: big, bom: start[:2]}
	case wide(1):
		return Encoding{charset: little}
	case wide(0):
		return Encoding{charset: big}
	case utf8.Valid(data):
		return Encoding{}
	case isHighBit(data):
		return Encoding{highBit: true}
	}
	return Encoding{charset: charmap.Windows1252} // Latin-1, with curly quotes
}

// isHighBit reports whether more than three bytes in four have their top bit set.
func isHighBit(data []byte) bool {
	data = bytes.TrimRight(data, "\x00\x1a")
	return len(slices.DeleteFunc(slices.Clone(data), hasTopBit)) < len(data)-len(data)*3/4
}

func mask(data []byte, f func(byte) byte) []byte {
	masked := make([]byte, len(data))
	for i, b := range data {
		masked[i] = f(b)
	}
	return masked
}

// hasLitter reports whether anything but padding follows the Ctrl-Z that ends the text.
func (e Encoding) hasLitter() bool { return strings.Trim(e.padding, "\x00\x1a\r\n") != "" }
