package basic

// A pittmanLexer reads a line of Pittman's Tiny BASIC. Spaces count only in
// strings, and a keyword is a keyword whatever follows it.
type pittmanLexer struct{ follower }

func (x *pittmanLexer) statement() {
	x.peek()
	if end, ok := x.sees("PR"); ok {
		if whole, ok := x.sees("PRINT"); ok {
			end = whole
		}
		x.emit(KeywordToken, "PRINT", end)
		x.print()
		return
	}
	switch x.word("LET", "GOTO", "GOSUB", "IF", "INPUT", "RETURN", "END", "LIST", "RUN", "CLEAR", "REM") {
	case "":
		if _, ok := x.sees("GO"); ok {
			x.fail()
		}
		x.assignment()
	case "LET":
		x.assignment()
	case "GOTO", "GOSUB":
		x.expression()
	case "IF":
		x.condition()
	case "INPUT":
		x.series(x.variable)
	case "LIST":
		if x.more() {
			x.series(x.expression)
		}
	case "RUN", "CLEAR", "REM":
		x.rest(RawToken)
	}
}

func (x *pittmanLexer) assignment() {
	x.variable()
	x.require(x.take("="))
	x.expression()
}

func (x *pittmanLexer) condition() {
	x.expression()
	x.require(x.take("=", "<=", "<>", "<", ">=", "><", ">"))
	x.expression()
	if !x.take("THEN") {
		x.impliedThen()
	}
	x.statement()
}

func (x *pittmanLexer) print() {
	for x.more() {
		if x.peek() == '"' {
			x.quoted()
		} else {
			x.expression()
		}
		if !x.take(";", ",") {
			x.take(":")
			return
		}
	}
}

func (x *pittmanLexer) series(item func()) {
	for item(); x.take(","); {
		item()
	}
}

func (x *pittmanLexer) variable() { x.require(x.letter()) }

func (x *pittmanLexer) expression() { x.sum(x.operand) }

func (x *pittmanLexer) operand() {
	switch {
	case isDigit(x.peek()):
		digits, end := x.digits()
		x.emit(NumberToken, digits, end)
	case x.function("RND"):
		x.brackets(1)
	case x.function("USR"):
		x.brackets(3)
	case !x.letter():
		x.brackets(1)
	}
}

func (x *pittmanLexer) function(word string) bool {
	end, ok := x.sees(word)
	if ok {
		x.emit(FunctionToken, word, end)
	}
	return ok
}

// brackets reads up to that many expressions, in brackets.
func (x *pittmanLexer) brackets(most int) {
	if x.require(x.take("(")); x.stuck {
		return
	}
	x.expression()
	for ; most > 1 && x.take(","); most-- {
		x.expression()
	}
	x.require(x.take(")"))
}
