package listing

import (
	"regexp"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A row is a line of a text file, in ASCII, with any lines that continue it.
type row struct {
	index  int    // in the file, from 1
	text   string // as it stood, prompt and all
	body   string // without prompt or indent
	kind   rowKind
	worded bool    // a word follows its number
	line   int     // the number that it starts with
	swaps  []swap  // in its text
	pieces []piece // of its body, if it is numbered
}

// A piece is the part of a line that one row holds.
type piece struct {
	row, column int    // where it starts in the file's ASCII; the row is from 1, and the column from 0
	at          int    // where it starts in the line
	swaps       []swap // of the row
}

type rowKind int

const (
	blankRow    rowKind = iota
	proseRow            // none of the others
	numberedRow         // it looks like a line of BASIC
	commandRow          // something typed at the prompt around a listing
	hexRow              // bytes for the monitor
)

var (
	commandPattern  = regexp.MustCompile(`(?i)^\*?(SCR|NEW|CLEAR|CLR|OK|READY\.?|(RUN|LIST)[ \d,-]*|(LOMEM|HIMEM) *[=:] *-?\d+|CALL *-\d+|[\dA-F]{3,4}[GR])$`)
	likeALineNumber = regexp.MustCompile(`^ *[1-9]\d* *:`)
	hexPattern      = regexp.MustCompile(`(?i)^\**\s*(([\dA-F]{1,4} *:|[\dA-F]{4}-|:) *[\dA-F]{2}( +[\dA-F]{1,2})*)( +(//|[#;]).*)?$`)
)

func classifyAll(text string) []row {
	rows := make([]row, 0, strings.Count(text, "\n")+1)
	addressed := false
	for raw := range strings.SplitSeq(text, "\n") {
		rows = append(rows, classify(len(rows)+1, raw, addressed))
		addressed = addressed || rows[len(rows)-1].kind == hexRow
	}
	return rows
}

// classify tells what a row is from its own text. Bytes after a colon alone count once an earlier row has given an address.
func classify(index int, raw string, addressed bool) row {
	text, swaps := transcribe(raw)
	r := row{index: index, text: text, swaps: swaps, body: strings.Trim(strings.TrimLeft(text, " >]"), " ")}
	bare := strings.TrimLeft(strings.TrimPrefix(r.body, ":"), " ") // without Tiny BASIC's prompt
	switch hex, digits := hexPattern.FindStringSubmatch(r.body), leading(bare, "0123456789"); {
	case hex != nil && (addressed || hex[1][0] != ':'):
		r.kind = hexRow
		r.body = hex[1]
	case bare == "":
	case commandPattern.MatchString(bare):
		r.kind = commandRow
		r.body = strings.ToUpper(strings.ReplaceAll(bare, " ", ""))
	case digits != "":
		r.kind = numberedRow
		r.body = bare
		r.line = basic.Decimal(digits)
		r.worded = leading(strings.TrimLeft(bare, "0123456789 "), letters+"?") != ""
		r.pieces = []piece{{row: index, column: strings.Index(text, digits), swaps: swaps}}
	default:
		r.kind = proseRow
	}
	return r
}

// leading is the run of characters from a set with which text starts.
func leading(text, set string) string { return text[:len(text)-len(strings.TrimLeft(text, set))] }

func (r row) indent() int { return len(leading(r.text, " ")) }

func (r row) isRun() bool { return r.kind == commandRow && strings.HasPrefix(r.body, "RUN") }

func (r row) prompted() bool { return strings.IndexAny(r.text, ">]:") == 0 }

// inLowerCase reports whether most lines start with a word in lower case.
func inLowerCase(rows []row) bool {
	balance := 0
	for _, r := range rows {
		word := leading(strings.TrimLeft(r.body, "0123456789 "), letters)
		if r.kind == numberedRow { // a word of one or two letters is a variable, and says less
			balance += min(len(word), 3) * (2*count(word != strings.ToUpper(word)) - 1)
		}
	}
	return balance > 0
}

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
