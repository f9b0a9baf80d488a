// Package guide reads a game's help file: its side panel, whose fields show the values of
// BASIC expressions, and its manual. docs/help-files.md describes the form.
package guide

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A Guide is a help file, after the summary on its first line.
type Guide struct {
	Panel  Page
	Extra  Page // goes below the panel, where there is room for all of it
	Manual string

	First   bool   // the game leads the menu
	Narrow  bool   // it fits a teletype of 40 columns
	Preview string // the keys that lead to a screen worth showing in the menu

	Mistakes []Mistake
}

// A Mistake is a row that is not what it seems meant to be. It is shown as it stands.
type Mistake struct {
	Row    int // in the file, from 1
	Reason string
}

// A Page is rows of text with fields.
type Page []row

// A row is pieces of text, or if it has a table, the form of each cell in that.
type row struct {
	pieces []piece
	table  *table
}

// A piece is plain text, or a field.
type piece struct {
	text      string
	value     string // an expression, or "" for plain text
	condition string // if there is one, and it is 0, the field shows dots
	width     int
	zeros     bool // the value is padded with them, and not with spaces
}

// A table is a grid of cells, each of which is worked out with two variables set to its column and its row.
type table struct {
	across, down counter
	mark         string // an expression that is not 0 for a cell that is to stand out, or ""
}

// A counter is a variable, and the values that it takes.
type counter struct {
	name   string
	values []int
}

// widestTable bounds both of a table's counters, and widestField a field. No panel has room for more.
const widestTable, widestField = 24, 36

var (
	directivePattern = regexp.MustCompile(`^\[([a-z]+)(?: +(.*))?\]$`)
	tablePattern     = regexp.MustCompile(`^(\w+)=(-?\d+)\.\.(-?\d+) +(\w+)=(-?\d+)\.\.(-?\d+)(?: +mark +(.+))?$`)
	fieldPattern     = regexp.MustCompile(`^(.+?)(?::(\d+))?(?: +if +(.+))?$`)
	piecePattern     = regexp.MustCompile(`\{\{|\{[^{}]*\}?|[^{]+`)
)

// A parser reads one help file.
type parser struct {
	*Guide
	dialect *basic.Dialect
	row     int
	page    *Page  // nil in the manual
	table   *table // that the next row is the cell of
}

// Parse reads a guide whose expressions are in a dialect. Its text starts on the second row of the file.
func Parse(text string, dialect *basic.Dialect) *Guide {
	p := parser{Guide: new(Guide), dialect: dialect, row: 1}
	p.page = &p.Panel
	for line := range strings.Lines(text) {
		p.row++
		p.line(strings.TrimRight(line, " \t\n"))
	}
	p.Panel = p.Panel.trimmed()
	p.Extra = p.Extra.trimmed()
	p.Manual = strings.Trim(p.Manual, "\n")
	return p.Guide
}

func (p *parser) mistake(format string, args ...any) {
	p.Mistakes = append(p.Mistakes, Mistake{p.row, fmt.Sprintf(format, args...)})
}

func (p *parser) line(line string) {
	if found := directivePattern.FindStringSubmatch(line); found != nil {
		err := p.directive(found[1], found[2])
		if err == nil {
			return
		}
		p.mistake("%v", err)
	}
	if p.page == nil {
		p.Manual += line + "\n"
		return
	}
	*p.page = append(*p.page, row{p.pieces(line), p.table})
	p.table = nil
}

func (p *parser) directive(word, rest string) (err error) {
	switch directive := strings.TrimSpace(word + " " + rest); {
	case directive == "extra":
		p.page = &p.Extra
	case directive == "manual":
		p.page = nil
	case directive == "first":
		p.First = true
	case directive == "columns 40":
		p.Narrow = true
	case directive == "repeatable": // the shell sees to that, since it holds in a plain run too
	case word == "preview":
		p.Preview, err = strconv.Unquote(rest)
		if err != nil {
			return fmt.Errorf(`the keys of a preview go in quotes, as in [preview "1\n"]`)
		}
	case word == "table":
		p.table, err = p.parseTable(rest)
	default:
		return fmt.Errorf("[%s] is none of extra, manual, table, columns 40, repeatable, preview and first", directive)
	}
	return err
}

func (p *parser) parseTable(text string) (*table, error) {
	found := tablePattern.FindStringSubmatch(text)
	if found == nil {
		return nil, fmt.Errorf("a table is like [table I=0..7 J=7..0]")
	}
	t := &table{newCounter(found[1], found[2], found[3]), newCounter(found[4], found[5], found[6]), found[7]}
	if t.across.values == nil || t.down.values == nil {
		return nil, fmt.Errorf("a table has at most %d rows and columns", widestTable)
	}
	p.check(t.across.name)
	p.check(t.down.name)
	p.check(t.mark)
	return t, nil
}

// newCounter has no values if there would be too many.
func newCounter(name, firstDigits, lastDigits string) counter {
	first, firstErr := strconv.ParseInt(firstDigits, 10, 16)
	last, lastErr := strconv.ParseInt(lastDigits, 10, 16)
	c := counter{name: name}
	if firstErr != nil || lastErr != nil || max(last-first, first-last) >= widestTable {
		return c
	}
	step := int64(1)
	if last < first {
		step = -1
	}
	for n := first; n != last+step; n += step {
		c.values = append(c.values, int(n))
	}
	return c
}

func (p *parser) pieces(line string) (pieces []piece) {
	for _, text := range piecePattern.FindAllString(line, -1) {
		inside, closed := strings.CutSuffix(text[1:], "}")
		field := fieldPattern.FindStringSubmatch(strings.TrimSpace(inside))
		switch {
		case text == "{{":
			pieces = append(pieces, piece{text: "{"})
		case text[0] != '{':
			pieces = append(pieces, piece{text: text})
		case !closed || field == nil:
			p.mistake("a field is like {E}; for a brace itself, write {{")
			pieces = append(pieces, piece{text: text})
		default:
			width, _ := strconv.Atoi(field[2]) // 0 if there is none
			pieces = append(pieces, piece{value: field[1], width: min(width, widestField), zeros: strings.HasPrefix(field[2], "0"), condition: field[3]})
			p.check(field[1])
			p.check(field[3])
		}
	}
	return pieces
}

// check notes a mistake if there is an expression, and it is not one of the dialect's.
func (p *parser) check(expression string) {
	if l := p.dialect.Parse("PRINT " + expression); expression != "" && l.Fault != nil {
		p.mistake("%s: %s", expression, l.Fault.Reason)
	}
}

// trimmed is the page without any empty rows at its ends.
func (p Page) trimmed() Page {
	for len(p) > 0 && p[0].pieces == nil {
		p = p[1:]
	}
	for len(p) > 0 && p[len(p)-1].pieces == nil {
		p = p[:len(p)-1]
	}
	return p
}
