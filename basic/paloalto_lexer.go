package basic

// A wangLexer reads a line of Palo Alto Tiny BASIC. Spaces may not split a
// word or a number, and a dot ends the first word that fits, in the order of
// the original's table for that place.
type wangLexer struct{ follower }

func newWangLexer(text string, start int) *wangLexer {
	return &wangLexer{follower{scanner: scanner{text: text, at: start}}}
}

// table emits the first of words that comes next, whole or cut short by a dot, and returns it, or "".
func (x *wangLexer) table(kind Kind, words ...string) string {
	x.peek()
	for _, word := range words {
		n, rest := 0, x.text[x.at:]
		for n < len(word) && n < len(rest) && upper(rest[n]) == word[n] {
			n++
		}
		if n < len(rest) && rest[n] == '.' {
			n++
		} else if n < len(word) {
			continue
		}
		x.emit(kind, word, x.at+n)
		return word
	}
	return ""
}

func (x *wangLexer) line(direct bool) {
	if direct {
		if word := x.table(KeywordToken, "LIST", "RUN", "NEW"); word != "" {
			if word == "LIST" {
				x.number(LineNumberToken)
			}
			x.end()
		}
	}
	for x.statement(); x.separator(';'); {
		x.statement()
	}
	x.end()
}

func (x *wangLexer) separator(c byte) bool {
	if x.peek() != c {
		return false
	}
	x.emit(SeparatorToken, string(c), x.at+1)
	return true
}

func (x *wangLexer) statement() {
	if !x.more() {
		return
	}
	switch x.table(KeywordToken, "NEXT", "LET", "IF", "GOTO", "GOSUB", "RETURN", "REM", "FOR", "INPUT", "PRINT", "STOP") {
	case "", "LET":
		// Each assignment of a list is a statement in the tree.
		for x.assignment(); x.separator(','); {
			x.assignment()
		}
	case "NEXT":
		x.require(x.variable())
	case "IF":
		x.expression()
		x.impliedThen()
		x.statement()
	case "GOTO":
		x.expression()
		x.end()
	case "GOSUB":
		x.expression()
	case "RETURN", "STOP":
		x.end()
	case "REM":
		x.rest(RawToken)
	case "FOR":
		x.assignment()
		x.require(x.table(KeywordToken, "TO") != "")
		if x.expression(); x.table(KeywordToken, "STEP") != "" {
			x.expression()
		}
	case "INPUT":
		for x.question(); x.take(","); {
			x.question()
		}
	case "PRINT":
		x.print()
	}
}

func (x *wangLexer) assignment() {
	x.require(x.variable())
	x.require(x.take("="))
	x.expression()
}

func (x *wangLexer) question() {
	prompted := x.quotation()
	x.require(x.variable() || prompted)
}

func (x *wangLexer) print() {
	for x.more() && x.peek() != ';' {
		if x.take("#") || !x.quotation() {
			x.expression()
		}
		if !x.take(",") {
			return
		}
	}
}

// quotation emits a string, or the mark that returns the carriage, if one comes next.
func (x *wangLexer) quotation() bool {
	if c := x.peek(); c == '"' || c == '\'' {
		x.quoted()
		return true
	}
	return x.take("_")
}

func (x *wangLexer) variable() bool {
	if x.peek() != '@' {
		return x.letter()
	}
	x.emit(NameToken, "@", x.at+1)
	x.brackets()
	return true
}

func (x *wangLexer) number(kind Kind) bool {
	x.peek()
	end := x.at
	for end < len(x.text) && isDigit(x.text[end]) {
		end++
	}
	if end == x.at {
		return false
	}
	x.emit(kind, x.text[x.at:end], end)
	return true
}

func (x *wangLexer) expression() {
	if x.sum(x.operand); x.table(SymbolToken, ">=", "#", ">", "=", "<=", "<") != "" {
		x.sum(x.operand)
	}
}

func (x *wangLexer) operand() {
	if x.table(FunctionToken, "RND", "ABS") != "" {
		x.brackets()
	} else if x.table(KeywordToken, "SIZE") == "" && !x.variable() && !x.number(NumberToken) {
		x.brackets()
	}
}

func (x *wangLexer) brackets() {
	if x.require(x.take("(")); !x.stuck {
		x.expression()
		x.require(x.take(")"))
	}
}
