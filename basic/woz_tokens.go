package basic

import (
	"slices"
	"strconv"
	"strings"
)

// A Woz BASIC stores a word as its place in the syntax table, so a comma has a
// different byte in each rule that has one. These are the words of the bytes
// below $80, sixteen to a row, with _ for a byte that has none.
const (
	apple1Words = `
		_ _ _ : LIST , LIST RUN RUN DEL , SCR CLR AUTO , OFF
		HIMEM= LOMEM= + - * / = # >= > <= <> < AND OR MOD
		^ + ( , THEN THEN , , _ _ ( _ _ ( PEEK RND
		SGN ABS USR _ ( + - NOT ( = # LEN( COLOR HIMEM LOMEM (
		$ $ ( , , ; ; ; , , _ _ _ CALL DIM DIM
		TAB END INPUT INPUT INPUT FOR = TO STEP NEXT , RETURN GOSUB REM LET GOTO
		IF PRINT PRINT PRINT POKE , COLOR= PLOT , HLIN , AT _ _ _ _
		= = ) _ _ _ _ _ _ _ _ _ _ _ _ _`
	integerWords = `
		_ _ _ : LOAD SAVE CON RUN RUN DEL , NEW CLR AUTO , MAN
		HIMEM: LOMEM: + - * / = # >= > <= <> < AND OR MOD
		^ + ( , THEN THEN , , _ _ ( _ _ ( PEEK RND
		SGN ABS PDL _ ( + - NOT ( = # LEN( ASC( SCRN( , (
		$ $ ( , , ; ; ; , , , TEXT GR CALL DIM DIM
		TAB END INPUT INPUT INPUT FOR = TO STEP NEXT , RETURN GOSUB REM LET GOTO
		IF PRINT PRINT PRINT POKE , COLOR= PLOT , HLIN , AT VLIN , AT VTAB
		= = ) ) LIST , LIST POP NODSP NODSP NOTRACE DSP DSP TRACE PR# IN#`
)

// The bytes that their word alone does not tell. Where a rule has one for a string and one for a number, the string's is first.
const (
	wozEnd           = 0x01
	wozDimTextOpen   = 0x22
	wozSliceComma    = 0x23
	wozThenLine      = 0x24
	wozThen          = 0x25
	wozInputComma    = 0x26
	wozQuote         = 0x28
	wozUnquote       = 0x29
	wozSliceOpen     = 0x2A
	wozElementOpen   = 0x2D
	wozDimOpen       = 0x34
	wozPlus          = 0x35
	wozMinus         = 0x36
	wozGroupOpen     = 0x38
	wozTextEqual     = 0x39
	wozTextUnequal   = 0x3A
	wozScreenComma   = 0x3E
	wozCallOpen      = 0x3F
	wozDollar        = 0x40
	wozTextPlaceOpen = 0x42
	wozDimComma      = 0x43
	wozSemicolon     = 0x45
	wozLoneSemicolon = 0x47
	wozComma         = 0x48
	wozLoneComma     = 0x4A
	wozDim           = 0x4E
	wozInputText     = 0x52
	wozInputPrompt   = 0x53
	wozInputNumber   = 0x54
	wozRemark        = 0x5D
	wozPrint         = 0x61
	wozLonePrint     = 0x63
	wozAssign        = 0x70
	wozClose         = 0x72
	wozLoneList      = 0x76
)

// wozTokens is a dialect's words by their bytes, and the first byte of each word.
type wozTokens struct {
	words []string
	codes map[string]byte
}

func newWozTokens(table string) wozTokens {
	t := wozTokens{strings.Fields(table), map[string]byte{}}
	for i := len(t.words) - 1; i >= 0; i-- {
		t.codes[t.words[i]] = byte(i)
	}
	return t
}

// A wozDetokenizer reads the tokens of a line from its stored bytes.
type wozDetokenizer struct {
	*lineBuilder
	*woz
	rest   []byte
	tokens []Token
}

func (w *woz) detokenize(s *lineBuilder, stored []byte) func(*grammar, *Line) {
	x := wozDetokenizer{lineBuilder: s, woz: w, rest: stored[:max(len(stored)-1, 0)]} // the last byte ends the line, even if it is damaged
	for len(x.rest) > 0 && x.rest[0] != wozEnd {
		x.next()
	}
	return func(g *grammar, l *Line) {
		l.Tokens = x.tokens
		failed := w.check(g, l)
		for i, s := range l.Statements {
			if s == failed {
				// The original never checks a stored line, so only a run that gets this far fails.
				l.Statements = append(l.Statements[:i], &Statement{Span: s.Span, Body: &Bad{s.Span}})
				return
			}
		}
	}
}

// storedOffset reads as many tokens from the stored bytes as the text has before the offset.
func (w *woz) storedOffset(l *Line, offset int) int {
	before, _ := slices.BinarySearchFunc(l.Tokens, offset, func(t Token, at int) int { return t.Start - at })
	body := l.stored[:max(len(l.stored)-1, 0)]
	x := wozDetokenizer{lineBuilder: &lineBuilder{text: []byte(" ")}, woz: w, rest: body}
	for len(x.tokens) < before && len(x.rest) > 0 {
		x.next()
	}
	return len(body) - len(x.rest)
}

// next reads one token: a number, a name, a string or a word.
func (x *wozDetokenizer) next() {
	switch b := x.rest[0]; {
	case b >= 0x80 && isDigit(b&0x7F) && len(x.rest) >= 3:
		x.number(int(int16(uint16(x.rest[1]) | uint16(x.rest[2])<<8)))
		x.rest = x.rest[3:]
	case b >= 0x80:
		n := x.until(func(b byte) bool { return b < 0x80 })
		name := x.take(n)
		if len(x.rest) > 0 && x.rest[0] == wozDollar {
			name += "$"
			x.rest = x.rest[1:]
		}
		if isLetter(name[0]) {
			x.emit(NameToken, name)
		} else {
			x.emit(JunkToken, name)
		}
	case b == wozQuote:
		x.rest = x.rest[1:]
		text := `"` + x.take(x.until(func(b byte) bool { return b == wozUnquote }))
		if len(x.rest) > 0 {
			text += `"`
			x.rest = x.rest[1:]
		}
		x.emit(StringToken, text)
	default:
		x.rest = x.rest[1:]
		x.word(x.words[b])
		if b == wozRemark {
			x.emit(RawToken, x.take(len(x.rest)))
		}
	}
}

// until counts the bytes before the first for which ends is true.
func (x *wozDetokenizer) until(ends func(byte) bool) (n int) {
	for n < len(x.rest) && !ends(x.rest[n]) {
		n++
	}
	return n
}

// take reads characters, which are stored with their top bits set.
func (x *wozDetokenizer) take(n int) string {
	text := make([]byte, n)
	for i := range text {
		text[i] = x.rest[i] & 0x7F
	}
	x.rest = x.rest[n:]
	return string(text)
}

func (x *wozDetokenizer) emit(kind Kind, text string) {
	start := x.add(text)
	x.tokens = append(x.tokens, Token{kind, text, start, len(x.text)})
}

func (x *wozDetokenizer) number(n int) {
	if n < 0 { // put there with POKE
		x.word("(")
		x.word("-")
		x.number(-n)
		x.word(")")
		return
	}
	x.emit(x.numberKind(), strconv.Itoa(n))
}

// numberKind tells whether the number that comes next is a line number.
func (x *wozDetokenizer) numberKind() Kind {
	const lookBack = 3 // as far as the keyword of LIST 10,20
	for _, t := range slices.Backward(x.tokens[max(0, len(x.tokens)-lookBack):]) {
		if t.Kind == KeywordToken && slices.Contains([]string{"THEN", "RUN", "LIST", "DEL", "AUTO"}, t.Text) {
			return LineNumberToken
		}
		if t.Text != "," && t.Kind != LineNumberToken {
			break
		}
	}
	return NumberToken
}

func (x *wozDetokenizer) word(word string) {
	name, hasBracket := strings.CutSuffix(word, "(")
	kind := wordKind(word)
	switch {
	case word == "_":
		x.emit(JunkToken, "?")
		return
	case word == ":":
		kind = SeparatorToken
	case x.isFunction(name):
		kind = FunctionToken
		word = name
	}
	start := x.keyword(word, kind == FunctionToken)
	x.tokens = append(x.tokens, Token{kind, word, start, len(x.text)})
	if hasBracket && kind == FunctionToken {
		x.word("(")
	}
}
