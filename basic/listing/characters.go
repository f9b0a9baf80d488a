package listing

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A swap is something in a row that is not ASCII, and what stands for it.
type swap struct {
	was, form string
	fit       fit
	at        int // the offset of the form
}

// A fit is how well a form stands for a character, and so where it may.
type fit int

const (
	sameCharacter fit = iota // it is only another way to write it
	sameMeaning              // anywhere
	readsAlike               // in a string, a remark or DATA
	noForm                   // a question mark, in a string or a remark
)

const firstPicture = '␀' // of Unicode's signs for the control characters

var (
	terminalColour = regexp.MustCompile(`^\x1b\[[0-9;]*[mK]`)

	signForms = map[rune]string{
		'“': `"`, '”': `"`, '„': `"`, '«': `"`, '»': `"`, '″': `"`,
		'‘': "'", '’': "'", '‚': "'", '′': "'", '´': "'",
		'–': "-", '—': "-", '−': "-", '‐': "-", '‑': "-",
		'×': "*", '÷': "/", '⁄': "/", '≤': "<=", '≥': ">=", '≠': "<>", '…': "...",
		'↑': "^", '←': "_", // as a teletype printed them
	}
	textForms = map[rune]string{'ß': "ss", 'Ø': "O", 'ø': "o", '©': "(C)", '™': "TM", 'ﬁ': "fi", 'ﬂ': "fl"}
)

// ASCII undoes what web pages and word processors do to a listing. It reports
// the first character, if any, that has no plain form and has become a question mark.
func ASCII(row string) (text string, lost rune) {
	text, swaps := transcribe(row)
	if i := slices.IndexFunc(swaps, func(s swap) bool { return s.fit == noForm }); i >= 0 {
		lost, _ = utf8.DecodeRuneInString(swaps[i].was)
	}
	return text, lost
}

// transcribe returns a row in ASCII, and what it took to get there.
func transcribe(row string) (text string, swaps []swap) {
	row = strings.ReplaceAll(row, "\t", " ")
	coloured := false // by a terminal. Until that shows outside a string, colours are the program's own.
	paired := strings.Count(row, `"`)%2 == 0
	inString := false
	var plain strings.Builder
	for rest := row; rest != ""; {
		c, size := utf8.DecodeRuneInString(rest)
		s := swap{was: rest[:size], at: plain.Len()}
		s.form, s.fit = plainForm(c)
		switch {
		case c == '"':
			inString = !inString
		case s.form == `"` && inString && paired: // it would end the string
			s.form = "'"
		case c == '\x1b' && (coloured || !inString) && terminalColour.MatchString(rest):
			coloured = true
			s = swap{was: terminalColour.FindString(rest), fit: sameMeaning, at: s.at}
		}
		if s.form != s.was {
			swaps = append(swaps, s)
		}
		plain.WriteString(s.form)
		rest = rest[len(s.was):]
	}
	return plain.String(), swaps
}

func plainForm(c rune) (string, fit) {
	const fullWidth, negation = '！' - '!', '\u0338'
	switch {
	case c == 0 || c == '\f' || c == 0x7F || c >= utf8.RuneSelf && unicode.Is(unicode.Cf, c):
		return "", sameMeaning
	case c < utf8.RuneSelf:
		return string(c), sameCharacter
	case firstPicture <= c && c < firstPicture+' ':
		return string(c - firstPicture), sameCharacter
	case signForms[c] != "":
		return signForms[c], sameMeaning
	case '！' <= c && c <= '～':
		return string(c - fullWidth), sameMeaning
	case unicode.Is(unicode.Zs, c):
		return " ", sameMeaning
	case unicode.Is(unicode.Mn, c) && c != negation:
		return "", readsAlike
	case textForms[c] != "":
		return textForms[c], readsAlike
	}
	if bare := norm.NFD.String(string(c))[0]; unicode.IsLetter(c) && bare < utf8.RuneSelf {
		return string(bare), readsAlike
	}
	return "?", noForm
}
