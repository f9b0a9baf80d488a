package basic

// A wozLexer reads a line of a Woz BASIC. What a run of letters means depends
// on whether a statement, an operand or an operator is due.
type wozLexer struct {
	scanner
	*woz
	direct bool         // the line has no number
	names  map[int]bool // offsets where a statement starts with a name, not a keyword
}

// A lexState reads one token and returns the state for the next.
type lexState func() lexState

func (x *wozLexer) line() []Token {
	for state := lexState(x.statement); x.more(); {
		if x.peek() == ':' {
			x.emit(SeparatorToken, ":", x.at+1)
			state = x.statement
		} else {
			state = state()
		}
	}
	return x.tokens
}

func (x *wozLexer) statement() lexState {
	if x.names[x.at] {
		return x.name()
	}
	var word string
	if x.direct && len(x.tokens) == 0 {
		word = x.word(x.commands...)
	} else {
		word = x.word("FOR", "NEXT", "GOSUB", "RETURN", "INPUT", "END")
	}
	if word == "" {
		word = x.word(x.statements...)
	}
	switch word {
	case "", "LET", "FOR", "NEXT", "DIM", "DSP", "NODSP":
		return x.name
	case "REM":
		x.rest(RawToken)
	case "RUN", "LIST", "DEL", "AUTO":
		return x.lineNumbers
	}
	return x.operand
}

func (x *wozLexer) lineNumbers() lexState {
	if digits, end := x.digits(); digits != "" {
		x.emit(LineNumberToken, digits, end)
	} else if x.word(",") == "" {
		x.rest(JunkToken)
	}
	return x.lineNumbers
}

func (x *wozLexer) afterThen() lexState {
	if digits, end := x.digits(); digits != "" {
		x.emit(LineNumberToken, digits, end)
		return x.operator
	}
	return x.statement()
}

func (x *wozLexer) operand() lexState {
	switch c := x.peek(); {
	case isDigit(c):
		digits, end := x.digits()
		x.emit(NumberToken, digits, end)
		return x.operator
	case c == '"':
		x.quoted()
		return x.operator
	case x.word("(", "+", "-", ",", ";") != "" || x.not() || x.function():
		return x.operand
	case x.word(x.readings...) != "":
		return x.operator
	}
	return x.name()
}

// not emits NOT, unless no operand follows, which makes it a name.
func (x *wozLexer) not() bool {
	end, ok := x.sees("NOT")
	after := scanner{text: x.text, at: end}
	if c := after.peek(); !ok || !isLetter(c) && !isDigit(c) && c != '(' && c != '+' && c != '-' && c != '"' {
		return false
	}
	x.emit(KeywordToken, "NOT", end)
	return true
}

// function emits a function's keyword. Without its bracket it is a name: LENGTH, RND1.
func (x *wozLexer) function() bool {
	for _, word := range x.functions {
		if end, ok := x.sees(word); ok {
			if after := (scanner{text: x.text, at: end}); after.peek() == '(' {
				x.emit(FunctionToken, word, end)
				return true
			}
		}
	}
	return false
}

func (x *wozLexer) name() lexState {
	if !isLetter(x.peek()) {
		x.rest(JunkToken)
		return x.operator
	}
	name, ahead := []byte{x.peek()}, scanner{text: x.text, at: x.at + 1}
	end := ahead.at
	for x.continues(name, &ahead) {
		name = append(name, ahead.peek())
		ahead.at++
		end = ahead.at
	}
	x.emit(NameToken, string(name), end)
	return x.operator
}

// continues reports whether the next character belongs to a name.
func (x *wozLexer) continues(name []byte, ahead *scanner) bool {
	c := ahead.peek()
	if !x.fullSyntax {
		return len(name) == 1 && (isDigit(c) || c == '$')
	}
	for _, word := range []string{"AND", "AT", "MOD", "OR", "STEP", "THEN", "TO"} {
		if _, ok := ahead.sees(word); ok {
			return false
		}
	}
	return name[len(name)-1] != '$' && (isLetter(c) || isDigit(c) || c == '$')
}

func (x *wozLexer) operator() lexState {
	switch x.word(")", "(", ",", ";", "=", "+", "-", "*", "/", "^", "#", "<>", "<=", ">=", "<", ">",
		"THEN", "AND", "OR", "MOD", "TO", "STEP", "AT") {
	case "":
		x.rest(JunkToken)
	case ")":
		return x.operator
	case "THEN":
		return x.afterThen
	}
	return x.operand
}
