package woz

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
)

// The prices are the differences between the original's times for statements
// that differ by one token. Those that depend on the values are averages:
// to find the end of a string the original walks it, and here that takes 40 steps.

// What PRINT spends on turning a number into digits.
const numberCycles, digitCycles = 280, 130

// prices add the work that a token alone does not tell.
type prices struct {
	tokens    compile.Prices
	letter    int // of a name, after the first
	equal     int // when = compares, beyond its price when it assigns
	subscript int
	text      int // a string literal
	slice     int
	copy      int // for each character assigned
	// A false IF still reads the statement that it skips.
	skip, skipToken, skipCharacter int
}

func apple1Prices() prices {
	return prices{
		tokens: compile.Prices{
			Line: 30, Statement: 150, Token: 230, Name: 154, EarlierName: 56, Number: 100, SearchLine: 84,
			Words: map[string]int{
				"+": 295, "-": 380, "*": 900, "/": 1080, "MOD": 1040, "^": 310, "AND": 450, "OR": 450, "NOT": 220,
				"#": 505, "<>": 575, "<": 675, ">": 850, "<=": 760, ">=": 570,
				"(": 150, ")": 150, ",": 200, ";": 90,
				"ABS": 190, "SGN": 310, "RND": 1630, "PEEK": 210, "PDL": 1690, "LEN": 800,
				"REM": 0, "LET": 145, "PRINT": 150, "IF": 130, "THEN": 135, "GOSUB": 270,
				"FOR": 200, "TO": 270, "NEXT": 895, "PLOT": 355, "HLIN": 375, "VLIN": 375, "TEXT": 1100,
			},
		},
		equal: 370, subscript: 150, text: 230, slice: 990, copy: 97, skip: 190, skipToken: 83, skipCharacter: 30,
	}
}

// Integer BASIC has the same arithmetic, but longer names to search and TRACE to check for.
func integerPrices() prices {
	p := apple1Prices()
	p.letter = 56
	p.tokens.Line = 56
	p.tokens.Statement = 165
	p.tokens.Name = 174
	p.tokens.EarlierName = 78
	p.tokens.Words["NEXT"] = 940
	p.tokens.Words["RETURN"] = 280
	return p
}

// skipPrice is the cost of passing over a statement.
func (c *compiler) skipPrice(s basic.Stmt) int {
	p := &c.prices
	cost := p.skip
	for _, t := range c.Tokens(s.Offset(), s.Next()) {
		cost += p.skipToken
		switch t.Kind {
		case basic.NameToken:
			cost += c.NameCost(basic.Name(t.Text)) - p.tokens.Number
		case basic.StringToken:
			cost += p.skipCharacter * len(t.Text)
		}
	}
	return cost
}

// likelyLength is the length of a string, or a guess at it.
func likelyLength(e basic.Expr) int {
	switch e := e.(type) {
	case *basic.String:
		return len(e.Value())
	case *basic.Variable:
		if len(e.Subscripts) == 2 { // most slices pick out one character
			return 1
		}
	}
	return 10
}
