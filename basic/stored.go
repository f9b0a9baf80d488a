package basic

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// A tokenizer is a lexicon whose original stored its keywords as single bytes.
type tokenizer interface {
	// spell adds the text of a line's stored bytes. The function that it returns parses them as they stand.
	spell(s *speller, stored []byte) func(*grammar, *Line)
}

// A line that no typist could enter ends in its bytes: 10 HIMEM:8192 {STORED 10B8002001}
const storedOpen, storedClose = " {STORED ", "}"

// ParseStored makes a line from the bytes that follow its number in the memory of a Woz or a
// Microsoft BASIC. Parsing the line's text gives the same line again.
func (d *Dialect) ParseStored(number int, stored []byte) *Line {
	text, _ := d.spell(strconv.Itoa(number), stored)
	if l := d.Parse(strings.TrimRight(masked(text, "\x00\t\n\v\f\r\x1a\x1b"), " ")); !l.Blank() && !d.Refuses(l) && l.Number == number {
		if again, _ := d.spell(strconv.Itoa(number), l.stored); again == text && alike(l.stored, stored) {
			l.stored = stored
			return l
		}
	}
	return d.verbatim(strconv.Itoa(number), stored)
}

// alike reports whether two lines that are spelled the same are stored the same. A Woz BASIC
// marks a number with its first digit, which nothing reads and renumbering leaves wrong.
func alike(a, b []byte) bool {
	return len(a) == len(b) && bytes.Equal(withoutDigits(a), withoutDigits(b))
}

func withoutDigits(stored []byte) []byte {
	plain := bytes.Clone(stored)
	for i, b := range plain {
		if b >= 0x80 && isDigit(b&0x7F) {
			plain[i] = 0x80 | '0'
		}
	}
	return plain
}

// verbatim parses stored bytes without going through their text.
func (d *Dialect) verbatim(digits string, stored []byte) *Line {
	text, parse := d.spell(digits, stored)
	l := &Line{Number: Decimal(strings.ReplaceAll(digits, " ", "")), Start: len(digits), stored: stored, verbatim: true}
	l.Text = masked(text, controls)
	if body := l.Body(); body != "" && isDigit(body[0]) { // it would run on from the line's number
		l.Text = strings.TrimSuffix(l.Text, body) + "?" + body[1:]
	}
	if parse(d.parser(), l); l.Fault != nil && l.Statements == nil { // too deeply nested to parse
		l.Statements = []*Statement{{Body: &Bad{}}}
	}
	l.Text += fmt.Sprintf("%s%X%s", storedOpen, stored, storedClose)
	return l
}

// annotated returns the line that the bytes at the end of l's text stand for, if they spell the rest of it.
func (d *Dialect) annotated(l *Line) *Line {
	if _, ok := d.lexicon.(tokenizer); !ok || l.Number == Direct || l.Number > 0xFFFF || !strings.HasSuffix(l.Text, storedClose) {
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
	if line := d.verbatim(l.Text[:l.Start], stored); line.Text == l.Text {
		return line
	}
	return nil
}

func (d *Dialect) spell(digits string, stored []byte) (string, func(*grammar, *Line)) {
	s := &speller{text: []byte(digits + " ")}
	parse := d.lexicon.(tokenizer).spell(s, stored)
	return string(s.text), parse
}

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

// A speller builds the text of a stored line, with spaces where a person would put them.
type speller struct {
	text      []byte
	afterWord bool
}

// add appends characters, and returns where they start.
func (s *speller) add(text string) int {
	if s.afterWord && text != ":" {
		s.text = append(s.text, ' ')
	}
	s.text, s.afterWord = append(s.text, text...), false
	return len(s.text) - len(text)
}

// keyword appends a word or a symbol of the language, and returns where it starts.
func (s *speller) keyword(word string, isFunction bool) int {
	if !isLetter(word[0]) {
		return s.add(word)
	}
	s.afterWord = !strings.ContainsRune(" (,;=#<>+-*/^", rune(s.text[len(s.text)-1]))
	start := s.add(word)
	// Any space after REM or DATA is stored.
	s.afterWord = isLetter(word[len(word)-1]) && !isFunction && word != "REM" && word != "DATA"
	return start
}
