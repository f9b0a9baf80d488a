package basic

import (
	"slices"
	"strings"
)

// Keywords is the table of a Microsoft BASIC, which stored each keyword as one
// byte. The order matters: the first word that fits is taken, wherever it
// stands, so SCORE is SC OR E.
type Keywords struct {
	words       []string
	byInitial   [128][]byte // codes, in the table's order
	keepsSpaces bool
}

// firstCode is the byte of the first keyword.
const firstCode = 0x80

func newKeywords(words string) *Keywords {
	k := &Keywords{words: strings.Fields(words)}
	for i, w := range k.words {
		k.byInitial[w[0]] = append(k.byInitial[w[0]], byte(firstCode+i))
	}
	return k
}

// Word is the keyword that a stored byte stands for, or "".
func (k *Keywords) Word(code byte) string {
	if i := int(code) - firstCode; i >= 0 && i < len(k.words) {
		return k.words[i]
	}
	return ""
}

// isFunction relies on the order of the table, in which the functions come last, from SGN on.
func (k *Keywords) isFunction(word string) bool {
	return slices.Contains(k.words[slices.Index(k.words, "SGN"):], word)
}

// Spell is what LIST prints for a stored byte.
func (k *Keywords) Spell(code byte) string {
	switch word := k.Word(code); {
	case word == "":
		return string(rune(code & 0x7F))
	case k.keepsSpaces:
		return word
	default:
		return " " + word + " "
	}
}

// Crunch is the text of a line as the original stored it.
func (k *Keywords) Crunch(l *Line) []byte {
	if l.stored == nil { // it has not been parsed
		return k.crunch(l.Text, l.Start).code
	}
	return l.stored
}

// crunched is a line's stored bytes, and where in its text each came from.
type crunched struct {
	text       string
	code       []byte
	start, end []int
}

// crunch turns the keywords of text into bytes, from offset start. The word is Microsoft's own.
func (k *Keywords) crunch(text string, start int) crunched {
	n := len(text) - start
	c := crunched{text, make([]byte, 0, n), make([]int, 0, n), make([]int, 0, n)}
	s := scanner{text: text, at: start}
	store := func(b byte, end int) {
		c.code = append(c.code, b)
		c.start = append(c.start, s.at)
		c.end = append(c.end, end)
		s.at = end
	}
	var quoted, data, remark bool
	s.skipSpaces()
	for s.at < len(text) {
		b := text[s.at] & 0x7F
		switch {
		case remark || quoted || b == '"' || data && b != ':':
			if b == '"' {
				quoted = !quoted
			}
			store(b, s.at+1)
		case b == ' ' && !k.keepsSpaces:
			s.at++
		default:
			code, end := k.match(&s, upper(b))
			data = k.Word(code) == "DATA"
			remark = k.Word(code) == "REM"
			store(code, end)
		}
	}
	return c
}

// match returns the code of the keyword at the cursor, or else the character there.
func (k *Keywords) match(s *scanner, initial byte) (code byte, end int) {
	if initial == '?' {
		code, _ = k.match(&scanner{text: "PRINT"}, 'P')
		return code, s.at + 1
	}
	for _, code := range k.byInitial[initial] {
		end, ok := s.sees(k.Word(code))
		// AT gives way to ATN and to A TO, but only if no space comes between.
		if ok && k.Word(code) == "AT" && end < len(s.text) {
			ok = upper(s.text[end]) != 'N' && upper(s.text[end]) != 'O'
		}
		if ok {
			return code, end
		}
	}
	return initial, s.at + 1
}

func (k *Keywords) storedOffset(l *Line, offset int) int {
	var c crunched
	if l.verbatim {
		c = k.spell(&lineBuilder{text: []byte(l.Text[:l.Start] + " ")}, l.stored)
	} else {
		c = k.crunch(l.Text, l.Start)
	}
	before, _ := slices.BinarySearch(c.start, offset)
	return before
}

func (k *Keywords) detokenize(s *lineBuilder, stored []byte) func(*grammar, *Line) {
	c := k.spell(s, stored)
	return func(g *grammar, l *Line) { k.parseCrunched(g, l, c) }
}

// spell adds the text of stored bytes to a line, and notes where each went.
func (k *Keywords) spell(s *lineBuilder, stored []byte) crunched {
	c := crunched{code: stored}
	var quoted, data, remark bool
	for i, b := range stored {
		var start int
		switch word := k.Word(b); {
		case word == "" || quoted || data || remark:
			start = s.add(string(stored[i : i+1]))
			if b == '"' {
				quoted = !quoted
			}
			data = data && (quoted || b != ':')
		default:
			if k.keepsSpaces {
				start = s.add(word)
			} else {
				start = s.keyword(word, k.isFunction(word))
			}
			data = word == "DATA"
			remark = word == "REM"
		}
		c.start = append(c.start, start)
		c.end = append(c.end, len(s.text))
	}
	return c
}
