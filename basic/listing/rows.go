package listing

import (
	"regexp"
	"strings"
	"sync"

	"github.com/russet-basic/russet/basic"
)

// A row is a line of a text file, in ASCII, with any lines that continue it.
type row struct {
	index  int    // in the file, from 1
	joined int    // how many more have been joined to it
	text   string // as it stood, prompt and all
	body   string // without prompt or indent
	kind   rowKind
	line   int // the number that it starts with
}

type rowKind int

const (
	blankRow    rowKind = iota
	proseRow            // none of the others
	numberedRow         // it looks like a line of BASIC
	commandRow          // something typed at the prompt around a listing
	hexRow              // bytes for the monitor
)

// A classifier tells what a row is from its own text.
// Most files never need its patterns, which take longer to compile than they do to read.
type classifier struct{ command, hex func() *regexp.Regexp }

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func newClassifier() classifier {
	return classifier{
		command: lazily(`(?i)^(SCR|NEW|CLEAR|CLR|OK|READY\.?|(RUN|LIST)[ \d,-]*|(LOMEM|HIMEM) *[=:] *-?\d+|CALL *-\d+|[\dA-F]{3,4}[GR])$`),
		hex:     lazily(`(?i)^([\dA-F]{1,4} *:|[\dA-F]{4}-|:)( *[\dA-F]{2})( +[\dA-F]{1,2})*$`),
	}
}

func (c classifier) classify(index int, text string) row {
	r := row{index: index, text: text, body: strings.TrimSpace(strings.TrimLeft(text, " >]"))}
	if hex := strings.TrimLeft(r.body, "* "); strings.ContainsAny(hex[:min(len(hex), 6)], ":-") && c.hex().MatchString(hex) {
		r.kind, r.body = hexRow, hex
		return r
	}
	r.body = strings.TrimSpace(strings.TrimPrefix(r.body, ":")) // Tiny BASIC's prompt
	digits := r.body[:len(r.body)-len(strings.TrimLeft(r.body, "0123456789"))]
	switch {
	case r.body == "":
	case len(r.body) < 20 && (digits == "" || !strings.ContainsAny(r.body, " =")) && c.command().MatchString(strings.TrimPrefix(r.body, "*")):
		r.kind, r.body = commandRow, strings.ToUpper(strings.ReplaceAll(r.body, " ", ""))
	case digits != "":
		r.kind, r.line = numberedRow, basic.Decimal(digits)
	default:
		r.kind = proseRow
	}
	return r
}

func (r row) indent() int { return len(r.text) - len(strings.TrimLeft(r.text, " ")) }

// inLowerCase reports whether most lines start with a word in lower case.
func inLowerCase(rows []row) bool {
	balance := 0
	for _, r := range rows {
		word := strings.TrimLeft(r.body, "0123456789 ")
		word = word[:len(word)-len(strings.TrimLeft(word, letters))]
		switch {
		case r.kind != numberedRow || word == "":
		case word != strings.ToUpper(word):
			balance += min(len(word), 3)
		default:
			balance -= min(len(word), 3)
		}
	}
	return balance > 0
}

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
