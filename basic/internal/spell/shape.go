package spell

import "strings"

// The characters that are taken for one another in print. Each looks like the capital at the same index.
const (
	lookalikes = "0125$68l"
	capitals   = "OIZSSGBI"
)

// Shape is the same for words that differ only in characters that look alike, such as K1 and KI.
func Shape(word string) string { return strings.Map(shape, word) }

func shape(r rune) rune {
	if i := strings.IndexRune(lookalikes, r); i >= 0 {
		return rune(capitals[i])
	}
	if 'a' <= r && r <= 'z' {
		return r - 'a' + 'A'
	}
	return r
}

// LooksLike reports whether text could be taken for a word in capitals, or is that word in either case.
func LooksLike(text, word string) bool {
	if len(text) != len(word) {
		return false
	}
	for i := range len(word) {
		mayBeL := text[i] == 'l' || text[i] == '1'
		if shape(rune(text[i])) != shape(rune(word[i])) && !(mayBeL && word[i] == 'L') {
			return false
		}
	}
	return true
}

// AsNumber returns the digits that a word looks like, or "" if it has a letter that looks like none.
func AsNumber(word string) string {
	digits := []byte(word)
	for i, c := range digits {
		if '0' <= c && c <= '9' || c == '.' {
			continue
		}
		j := strings.IndexRune(capitals, shape(rune(c)))
		if j < 0 || c == '$' {
			return ""
		}
		digits[i] = lookalikes[j]
	}
	return string(digits)
}
