package compile

import (
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// Prices are what the original's interpreter spent, in cycles, on each part of
// a program. It worked token by token, so a statement costs the sum of its tokens.
type Prices struct {
	Line, Statement int
	Token           int            // a keyword or symbol that is not in Words
	Words           map[string]int // by canonical spelling
	Name            int
	EarlierName     int // for each variable that a search for the name passes
	Number          int
	Digit, Decimal  int // for each digit of a number, and more for each after its point
	Subscript       int
	Character       int // of a string
	SearchLine      int // for each line that a search for a jump's target passes
	SearchByte      int // and for each byte of such a line
	// SearchOnward starts the search at the current line, if the target's high byte is greater.
	SearchOnward bool
}

// price charges for the tokens between two offsets of the current line.
func (c *Compiler) price(from, to int) {
	p, tokens := &c.prices, c.site.Line.Tokens
	first, _ := slices.BinarySearchFunc(tokens, from, func(t basic.Token, at int) int { return t.Start - at })
	for _, t := range tokens[first:] {
		if t.Start >= to {
			break
		}
		switch t.Kind {
		case basic.NameToken, basic.LetterToken:
			// The order of the text stands in for the order in which variables come to exist.
			c.cost += p.Name + p.EarlierName*int(c.Variable(basic.Name(t.Text)).Reg-1)
		case basic.NumberToken:
			c.cost += p.Literal(t.Text)
		case basic.LineNumberToken:
			c.cost += p.Number
		case basic.StringToken, basic.RawToken:
			c.cost += p.Character * len(t.Text)
		default:
			price, listed := p.Words[t.Text]
			if !listed {
				price = p.Token
			}
			c.cost += price
		}
	}
}

// Literal is the cost of reading a number.
func (p *Prices) Literal(text string) int {
	units, decimals, _ := strings.Cut(text, ".")
	return max(0, p.Number+p.Digit*len(units)+(p.Digit+p.Decimal)*len(decimals))
}

// reach is the cost of a search from the top of a program to each line, and to its end.
func (p *Prices) reach(program *basic.Program) []int {
	reach := make([]int, len(program.Lines)+1)
	for i, l := range program.Lines {
		reach[i+1] = reach[i] + p.SearchLine + p.SearchByte*program.Dialect.Size(l)
	}
	return reach
}

// toll is the cost of finding the line with that index, from the line numbered from.
func (c *Compiler) toll(from, index int) int {
	if lines := c.program.Lines; c.prices.SearchOnward && from != basic.Direct && index < len(lines) && lines[index].Number>>8 > from>>8 {
		here, _ := c.program.Search(from)
		return c.reach[index] - c.reach[here+1]
	}
	return c.reach[index]
}
