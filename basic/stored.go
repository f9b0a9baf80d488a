package basic

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// A tokenizedLexicon is a lexicon whose original stored its keywords as single bytes.
type tokenizedLexicon interface {
	// detokenize adds the text of a line's stored bytes. The function that it returns parses them as they stand.
	detokenize(s *lineBuilder, stored []byte) func(*grammar, *Line)
	// storedOffset is [Dialect.StoredOffset].
	storedOffset(l *Line, offset int) int
}

// StoredOffset is how many of a line's stored bytes come before the token at an offset in its text, in a Woz or a Microsoft BASIC.
func (d *Dialect) StoredOffset(l *Line, offset int) int {
	return d.lexicon.(tokenizedLexicon).storedOffset(l, offset)
}

// A line that no typist could enter ends in its bytes: 10 HIMEM:8192 {STORED 10B8002001}
const storedOpen, storedClose = " {STORED ", "}"

// ParseStored makes a line from the bytes that follow its number in the memory of a Woz or a
// Microsoft BASIC. Parsing the line's text gives the same line again.
func (d *Dialect) ParseStored(number int, stored []byte) *Line {
	digits := strconv.Itoa(number)
	text, _ := d.detokenize(digits, stored)
	l := d.Parse(strings.TrimRight(masked(text, lostInFiles), " "))
	if !l.Blank() && !d.Refuses(l) && l.Number == number {
		again, _ := d.detokenize(digits, l.stored)
		if again == text && sameStored(l.stored, stored) { // typing the text would give these bytes
			l.stored = stored
			return l
		}
	}
	return d.parseVerbatim(digits, stored)
}

// sameStored reports whether two lines that are spelled the same are stored the same. A Woz BASIC
// marks a number with its first digit, which nothing reads and renumbering leaves wrong.
func sameStored(a, b []byte) bool {
	return len(a) == len(b) && bytes.Equal(withoutDigits(a), withoutDigits(b))
}

// withoutDigits makes every stored digit a zero.
func withoutDigits(stored []byte) []byte {
	plain := bytes.Clone(stored)
	for i, b := range plain {
		if b >= 0x80 && isDigit(b&0x7F) {
			plain[i] = 0x80 | '0'
		}
	}
	return plain
}

// parseVerbatim parses stored bytes without going through their text.
func (d *Dialect) parseVerbatim(digits string, stored []byte) *Line {
	text, parse := d.detokenize(digits, stored)
	l := &Line{Number: Decimal(strings.ReplaceAll(digits, " ", "")), Start: len(digits), stored: stored, verbatim: true}
	l.Text = masked(text, controls)
	if body := l.Body(); body != "" && isDigit(body[0]) { // it would run on from the line's number
		l.Text = strings.TrimSuffix(l.Text, body) + "?" + body[1:]
	}
	parse(d.parser(), l)
	if l.Fault != nil && l.Statements == nil { // too deeply nested to parse
		l.Statements = []*Statement{{Body: &Bad{}}}
	}
	l.Text += fmt.Sprintf("%s%X%s", storedOpen, stored, storedClose)
	return l
}

// parseStoredSuffix returns the line whose bytes are in the {STORED} at the end of l's text.
// It returns nil if there is none, or if the rest of the text is not what those bytes say.
func (d *Dialect) parseStoredSuffix(l *Line) *Line {
	if _, ok := d.lexicon.(tokenizedLexicon); !ok || l.Number == Direct || l.Number > 0xFFFF || !strings.HasSuffix(l.Text, storedClose) {
		return nil
	}
	open := strings.LastIndex(l.Text, storedOpen)
	if open < 0 || len(l.Text) > MaxLineLength {
		return nil
	}
	stored, err := hex.DecodeString(strings.TrimSuffix(l.Text[open+len(storedOpen):], storedClose))
	if err != nil {
		return nil
	}
	if line := d.parseVerbatim(l.Text[:l.Start], stored); line.Text == l.Text {
		return line
	}
	return nil
}

// detokenize returns the text of a stored line, and a function that parses its bytes as they stand.
func (d *Dialect) detokenize(digits string, stored []byte) (string, func(*grammar, *Line)) {
	s := &lineBuilder{text: []byte(digits + " ")}
	parse := d.lexicon.(tokenizedLexicon).detokenize(s, stored)
	return string(s.text), parse
}

// lostInFiles are the control characters that would not come back from a text file as they were.
const lostInFiles = "\x00\t\n\v\f\r\x1a\x1b"

const controls = "\x00\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"

// masked puts a question mark for each of these characters, and for each byte beyond ASCII's last.
func masked(text, unwanted string) string {
	plain := []byte(text)
	for i, c := range plain {
		if c > '~' || c < ' ' && strings.IndexByte(unwanted, c) >= 0 {
			plain[i] = '?'
		}
	}
	return string(plain)
}

// A lineBuilder builds the text of a stored line, with spaces where a person would put them.
type lineBuilder struct {
	text       []byte
	needsSpace bool // before whatever is added next
}

// add appends characters, and returns where they start.
func (s *lineBuilder) add(text string) int {
	if s.needsSpace && text != ":" {
		s.text = append(s.text, ' ')
	}
	s.text = append(s.text, text...)
	s.needsSpace = false
	return len(s.text) - len(text)
}

// keyword appends a word or a symbol of the language, and returns where it starts.
func (s *lineBuilder) keyword(word string, isFunction bool) int {
	if !isLetter(word[0]) {
		return s.add(word)
	}
	s.needsSpace = !strings.ContainsRune(" (,;=#<>+-*/^", rune(s.text[len(s.text)-1]))
	start := s.add(word)
	// Any space after REM or DATA is stored.
	s.needsSpace = isLetter(word[len(word)-1]) && !isFunction && word != "REM" && word != "DATA"
	return start
}
