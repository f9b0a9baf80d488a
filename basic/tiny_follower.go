package basic

// A follower is what the lexers of the Tiny BASICs share. What a letter or a
// dot means there depends on all that came before it, so they follow the
// syntax as the originals did. Where the original would stop, the rest of the
// line becomes one piece of junk, and no more tokens follow.
type follower struct {
	scanner
	stuck bool
}

// fail turns the rest of the line, which may be nothing, into junk.
func (x *follower) fail() {
	if !x.stuck {
		x.peek()
		x.rest(JunkToken)
		x.stuck = true
	}
}

// end requires the end of the line.
func (x *follower) end() { x.require(!x.more()) }

// take emits the first of words that comes next, with any spaces inside it, and reports whether one did.
func (x *follower) take(words ...string) bool { return x.more() && x.word(words...) != "" }

// require fails unless what had to come next was found.
func (x *follower) require(found bool) {
	if !found {
		x.fail()
	}
}

// letter emits a variable from A to Z, if one comes next.
func (x *follower) letter() bool {
	c := x.peek()
	if isLetter(c) {
		x.emit(LetterToken, string(c), x.at+1)
	}
	return isLetter(c)
}

// sum reads terms and their operators, with one sign at the start.
func (x *follower) sum(operand func()) {
	x.take("+", "-")
	for operand(); x.take("+", "-", "*", "/"); {
		operand()
	}
}

// impliedThen emits a THEN that takes no room, so that every dialect's IF has one shape.
func (x *follower) impliedThen() {
	if !x.stuck {
		x.peek()
		x.emit(KeywordToken, "THEN", x.at)
	}
}
