package compile

import (
	"cmp"
	"slices"

	"github.com/russet-basic/russet/basic"
)

// WozPrices add the work that a token alone does not tell.
type WozPrices struct {
	Prices
	Letter    int // of a name, after the first
	Equal     int // when = compares, beyond its price when it assigns
	Subscript int
	Text      int // a string literal
	Slice     int
	Copy      int // for each character assigned
	// A false IF still reads the statement that it skips.
	Skip, SkipToken, SkipCharacter int
}

// skipPrice is the cost of passing over a statement.
func (c *woz) skipPrice(s basic.Stmt) int {
	p, tokens := &c.Prices, c.site.Line.Tokens
	index := func(offset int) int {
		i, _ := slices.BinarySearchFunc(tokens, offset, func(t basic.Token, at int) int { return cmp.Compare(t.Start, at) })
		return i
	}
	cost := p.Skip
	for _, t := range tokens[index(s.Offset()):index(s.Next())] {
		switch cost += p.SkipToken; t.Kind {
		case basic.NameToken:
			cost += p.Name - p.Number + p.EarlierName*int(c.Variable(basic.Name(t.Text)).Reg-1)
		case basic.StringToken:
			cost += p.SkipCharacter * len(t.Text)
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
