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

// Tokens are those of the current line between two offsets.
func (e *Emitter) Tokens(from, to int) []basic.Token { return between(e.Site.Line.Tokens, from, to) }

func between(tokens []basic.Token, from, to int) []basic.Token {
	index := func(offset int) int {
		i, _ := slices.BinarySearchFunc(tokens, offset, func(t basic.Token, at int) int { return t.Start - at })
		return i
	}
	first := index(from)
	return tokens[first:max(first, index(to))]
}

// price charges for the tokens between two offsets of the current line.
func (e *Emitter) price(from, to int) { e.Cost += e.costOf(e.Tokens(from, to)) }

func (e *Emitter) costOf(tokens []basic.Token) (cost int) {
	p := &e.Prices
	for _, t := range tokens {
		switch t.Kind {
		case basic.NameToken, basic.LetterToken:
			cost += e.NameCost(basic.Name(t.Text))
		case basic.NumberToken:
			cost += p.Literal(t.Text)
		case basic.LineNumberToken:
			cost += p.Number
		case basic.StringToken, basic.RawToken:
			cost += p.Character * len(t.Text)
		default:
			price, listed := p.Words[t.Text]
			if !listed {
				price = p.Token
			}
			cost += price
		}
	}
	return cost
}

// CostAhead is what has been charged at a site for text that has not been read yet, since a statement is paid for at its start.
func (e *Emitter) CostAhead(s Site) int {
	if s.ReadTo == 0 || s.Line == nil || s.Statement == nil {
		return 0
	}
	from, to := int(s.ReadTo), s.Statement.Next()
	for cond, ok := s.Statement.Body.(*basic.If); ok && cond.Then != nil; cond, ok = cond.Then.(*basic.If) {
		if start := cond.Then.Offset(); start >= from { // what an IF governs is paid for by itself
			to = start
			break
		}
	}
	return e.costOf(between(s.Line.Tokens, from, to))
}

// NameCost is the cost of finding a variable. The order of the text stands in for the order in which variables are created.
func (e *Emitter) NameCost(name basic.Name) int {
	return e.Prices.Name + e.Prices.EarlierName*int(e.Variable(name).Reg-1)
}

// Literal is the cost of reading a number.
func (p *Prices) Literal(text string) int {
	units, decimals, _ := strings.Cut(text, ".")
	return max(0, p.Number+p.Digit*len(units)+(p.Digit+p.Decimal)*len(decimals))
}

// searchCosts are the costs of a search from the top of a program to each line, and to its end.
func (p *Prices) searchCosts(program *basic.Program) []int {
	costs := make([]int, len(program.Lines)+1)
	for i, l := range program.Lines {
		costs[i+1] = costs[i] + p.SearchLine + p.SearchByte*program.Dialect.Size(l)
	}
	return costs
}

// SearchCost is the cost of a search from the top of the program to the line with that index.
func (e *Emitter) SearchCost(index int) int { return e.searchCosts[index] }

// jumpCost is the cost of finding the line with that index, from the line numbered from.
func (e *Emitter) jumpCost(from, index int) int {
	lines := e.Program.Lines
	if index < len(lines) && e.Prices.searchesOnward(from, lines[index].Number) {
		here, _ := e.Program.Search(from)
		return max(0, e.searchCosts[index]-e.searchCosts[here+1])
	}
	return e.searchCosts[index]
}

// searchesOnward reports whether the search for a line starts at the current one.
func (p *Prices) searchesOnward(from, to int) bool {
	return p.SearchOnward && from != basic.Direct && to>>8 > from>>8
}
