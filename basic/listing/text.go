package listing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/russet-basic/russet/basic"
)

// A reader makes a listing from text.
type reader struct {
	*Listing
	*Cache
	dialects []*basic.Dialect // those that it may be in
}

func (l *Listing) note(row int, format string, args ...any) {
	l.Notes = append(l.Notes, Note{l.Name, row, fmt.Sprintf(format, args...)})
}

// ParseText reads a listing from decoded text. The header gives the dialect,
// unless that is given; with neither, it is guessed. The cache may be nil.
func ParseText(name, text string, dialect *basic.Dialect, cache *Cache) (*Listing, error) {
	if cache == nil {
		cache = new(Cache)
	}
	rd := reader{Listing: &Listing{Name: name, Text: text, places: map[*basic.Line]place{}}, Cache: cache}
	rows, err := rd.split(text)
	if err != nil {
		return nil, err
	}
	switch {
	case dialect != nil:
		rd.dialects = []*basic.Dialect{dialect}
	case rd.Header.Dialect != nil:
		rd.dialects = []*basic.Dialect{rd.Header.Dialect}
	default:
		rd.dialects = byPreference()
		rd.Guessed = true
	}
	rows = rd.unwrap(rows)
	rd.markProse(rows)
	if inLowerCase(rows) {
		for i := range rows {
			rows[i].body = strings.ToUpper(rows[i].body)
		}
	}
	var texts []string
	for _, r := range rows {
		if r.kind == numberedRow {
			texts = append(texts, r.body)
		}
	}
	rd.Program = &basic.Program{Dialect: rd.guess(rows, texts)}
	if err := rd.parseProgram(rd.Program.Dialect, texts); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	err = rd.enter(rows)
	slices.SortStableFunc(rd.Notes, func(a, b Note) int { return a.Row - b.Row })
	return rd.Listing, err
}

// split makes rows of the text, and takes out the header.
func (rd *reader) split(text string) ([]row, error) {
	rows := make([]row, 0, strings.Count(text, "\n")+1)
	started := false // two numbered rows have come together, so it is too late for a header
	for raw := range strings.SplitSeq(text, "\n") {
		index := len(rows) + 1
		if utf8.RuneCountInString(raw) > basic.MaxLineLength {
			return nil, fmt.Errorf("%s:%d: the line is longer than %d characters", rd.Name, index, basic.MaxLineLength)
		}
		plain, lost := ASCII(raw)
		r := classify(index, plain)
		if !started && r.kind == proseRow {
			isHeader, err := rd.Header.parse(r.body)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", rd.Name, index, err)
			}
			if isHeader || index == 1 && strings.HasPrefix(plain, "#!") {
				r = row{index: index}
			}
		}
		if r.kind == numberedRow && len(rows) > 0 && rows[len(rows)-1].kind == numberedRow {
			started = true
		}
		if r.kind == numberedRow && lost != 0 {
			rd.note(index, "%q is not ASCII, and is taken as ?", lost)
		}
		rows = append(rows, r)
	}
	return rows, nil
}

// wellFormed reports whether any dialect that the listing may be in takes a line.
func (rd *reader) wellFormed(text string) bool {
	return slices.ContainsFunc(rd.dialects, func(d *basic.Dialect) bool { return rd.parse(d, text).Fault == nil })
}

// markProse finds the rows that only happen to start with a number: a year
// in the title, a count in the notes, or what the program printed after RUN.
func (rd *reader) markProse(rows []row) {
	var numbered []*row
	inOutput := false // the rows may be what the program printed
	for i := range rows {
		r := &rows[i]
		prompted := r.text != "" && strings.ContainsAny(r.text[:1], ">]:")
		switch {
		case r.kind == commandRow && strings.HasPrefix(r.body, "RUN") && len(numbered) > 0:
			inOutput = true
		case r.kind == commandRow && (prompted || strings.HasPrefix(r.body, "LIST")):
			inOutput = false
		case r.kind != numberedRow:
		case inOutput && !prompted && !rd.isStatement(r.body):
			r.kind = proseRow
		default:
			numbered = append(numbered, r)
		}
	}
	rd.markProseAtEnd(numbered, +1)
	slices.Reverse(numbered)
	rd.markProseAtEnd(numbered, -1)
}

// isStatement reports whether text is a well-formed line with more than its number.
func (rd *reader) isStatement(text string) bool {
	return strings.TrimLeft(text, "0123456789 ") != "" && rd.wellFormed(text)
}

// markProseAtEnd looks at the faulty rows at one end of the listing, going down (+1) or up (-1).
// A mistyped line is in order with the first good one and in the same case, and prose seldom is both.
func (rd *reader) markProseAtEnd(rows []*row, direction int) {
	const mostProse = 50 // rows
	good := slices.IndexFunc(rows[:min(len(rows), mostProse)], func(r *row) bool {
		return r.kind == numberedRow && rd.wellFormed(r.body)
	})
	if good < 0 {
		return
	}
	first := rows[good]
	for _, r := range rows[:good] {
		apart := (first.index-r.index)*direction > 1
		disordered := (first.line-r.line)*direction < 0
		standsOut := apart || disordered || !isSentence(first.body)
		if isSentence(r.body) && standsOut || apart && disordered {
			r.kind = proseRow
		}
	}
}

// isSentence reports whether a row is words with lower case in them, and none of the signs of BASIC.
func isSentence(text string) bool {
	return text != strings.ToUpper(text) && !strings.ContainsAny(text, `="$`)
}

// enter takes the rows in turn, as if they were typed.
func (rd *reader) enter(rows []row) error {
	lastLine := -1
	for i, r := range rows {
		if r.kind == numberedRow {
			lastLine = i
		}
	}
	var m monitor
	for i, r := range rows {
		switch r.kind {
		case numberedRow:
			if err := rd.enterLine(r); err != nil {
				return err
			}
		case commandRow:
			rd.command(r, i < lastLine)
		case hexRow:
			m.take(r.body)
		case proseRow:
			rd.note(r.index, "skipped, as it is not a numbered line: %s", excerpt(r.body))
		}
	}
	rd.Program.Memory = m.blocks
	return nil
}

func (rd *reader) enterLine(r row) error {
	p := rd.Program
	line := rd.parse(p.Dialect, r.body)
	at := place{line: line, row: r.index, indent: strings.Index(r.text, r.body[:1]), rows: 1 + r.joined}
	i, repeated := p.Search(line.Number)
	if repeated {
		rd.superseded = append(rd.superseded, rd.places[p.Lines[i]])
	}
	rd.places[line] = at
	if line.Blank() {
		rd.superseded = append(rd.superseded, at)
	}
	switch {
	case line.Fault != nil && line.Fault.Kind == basic.TooLong:
		return fmt.Errorf("%s:%d:%d: %s", rd.Name, r.index, line.Fault.Offset+1, line.Fault.Reason)
	case line.Number == basic.Direct:
		rd.Refused = append(rd.Refused, rd.At(line, 0, "line numbers start at 1"))
		return nil
	case line.Fault != nil && line.Fault.Kind == basic.BadLineNumber:
		rd.Refused = append(rd.Refused, rd.At(line, 0, line.Fault.Reason))
		return nil
	case line.Blank() && repeated:
		rd.note(r.index, "the number alone deletes line %d", line.Number)
	case line.Blank():
		rd.note(r.index, "skipped, as line %d is empty", line.Number)
	case repeated:
		rd.note(r.index, "replaces the earlier line %d", line.Number)
	}
	p.Enter(line)
	return nil
}

// command does what an unnumbered command would do to the program.
func (rd *reader) command(r row, linesFollow bool) {
	p := rd.Program
	word, value, _ := strings.Cut(strings.Replace(r.body, "=", ":", 1), ":")
	address, _ := strconv.Atoi(value) // the row has matched a pattern
	switch {
	case word == "LOMEM":
		p.Lomem = address & 0xFFFF
	case word == "HIMEM":
		p.Himem = address & 0xFFFF
	case (word == "SCR" || word == "NEW") && len(p.Lines) > 0 && linesFollow:
		rd.note(r.index, "%s erases the %d lines before it", word, len(p.Lines))
		for _, line := range p.Lines {
			rd.superseded = append(rd.superseded, rd.places[line])
		}
		p.Lines = nil
	default:
		rd.note(r.index, "skipped the command %s", r.body)
	}
}

// excerpt is the start of some text, safe to show in a message.
func excerpt(text string) string {
	text = Escape(text, QuestionMarks)
	const longest = 40
	if len(text) > longest {
		return text[:longest-len("...")] + "..."
	}
	return text
}
