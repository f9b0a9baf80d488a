package listing

import (
	"cmp"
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
	rows     []row            // as they are in the file
	joined   []row            // with each line in one
	texts    []string         // of the lines
}

// ParseText reads a listing from decoded text. The header gives the dialect,
// unless that is given; with neither, it is guessed. The cache may be nil.
func ParseText(name, text string, dialect *basic.Dialect, cache *Cache) (*Listing, error) {
	rd, err := findLines(name, text, dialect)
	if err != nil {
		return nil, err
	}
	rd.Cache = cmp.Or(cache, new(Cache))
	rd.reading.Lock()
	defer rd.reading.Unlock()
	rd.Program = &basic.Program{Dialect: rd.guess()}
	if err := rd.parseProgram(rd.Program.Dialect, rd.texts); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	err = rd.enter(len(rd.texts))
	rd.refuseUnnumbered()
	slices.SortStableFunc(rd.Notes, func(a, b Note) int { return a.Row - b.Row })
	return rd.Listing, err
}

// findLines tells the lines of a text from all else in it.
func findLines(name, text string, dialect *basic.Dialect) (*reader, error) {
	rd := &reader{Listing: &Listing{Name: name, Text: text, places: map[*basic.Line]place{}}}
	const mostRows = 150_000 // it bounds the memory, and allows a blank row after every line that there can be
	if strings.Count(text, "\n") >= mostRows {
		return nil, fmt.Errorf("%s: the file has more than %d rows", name, mostRows)
	}
	rd.rows = classifyAll(text)
	header, taken, err := takeHeader(rd.rows)
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, taken, err)
	}
	rd.Header = header
	rd.Guessed = dialect == nil && header.Dialect == nil
	rd.dialects = byPreference()
	if !rd.Guessed {
		rd.dialects = []*basic.Dialect{cmp.Or(dialect, header.Dialect)}
	}
	err = rd.unwrap()
	rd.skipOutput()
	rd.skipStrays()
	lower := inLowerCase(rd.joined)
	for i, r := range rd.joined {
		if lower {
			rd.joined[i].body = strings.ToUpper(r.body)
		}
		if r.kind == numberedRow {
			rd.texts = append(rd.texts, rd.joined[i].body)
		}
	}
	return rd, err
}

// enter takes the rows in turn, as if they were typed.
func (rd *reader) enter(linesLeft int) error {
	var m monitor
	for i, r := range rd.joined {
		switch r.kind {
		case numberedRow:
			linesLeft--
			if err := rd.enterLine(r); err != nil {
				return err
			}
		case commandRow:
			rd.command(r, linesLeft > 0)
		case hexRow:
			m.take(r.body)
			if likeALineNumber.MatchString(r.text) && (i == 0 || rd.joined[i-1].kind != hexRow) {
				rd.note(takenAsBytes, r.index, "taken as bytes for memory, and not as a line: %s", excerpt(r.body))
			}
		case proseRow:
			rd.note(skippedRow, r.index, "skipped, as it is not a numbered line: %s", excerpt(r.body))
		}
	}
	rd.Program.Memory = m.blocks
	return nil
}

func (rd *reader) enterLine(r row) error {
	p := rd.Program
	line := rd.lines[cacheKey{p.Dialect, r.body}]
	if refused := rd.noteSwaps(r, line); refused != nil {
		rd.Refused = append(rd.Refused, refused)
		return nil
	}
	i, repeated := p.Search(line.Number)
	if repeated {
		rd.superseded = append(rd.superseded, rd.places[p.Lines[i]])
	}
	rd.places[line] = place{line, r.pieces}
	if line.Blank() {
		rd.superseded = append(rd.superseded, rd.places[line])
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
		rd.note(loneNumber, r.index, "the number alone deletes line %d", line.Number)
	case line.Blank():
		rd.note(loneNumber, r.index, "skipped, as line %d is empty", line.Number)
	case repeated:
		rd.note(replacedLine, r.index, "replaces the earlier line %d", line.Number)
	}
	p.Enter(line)
	return nil
}

// noteSwaps notes the characters of a line that were not ASCII. It fails at one whose form would change what the line means.
func (rd *reader) noteSwaps(r row, line *basic.Line) *Error {
	for _, p := range r.pieces {
		for i, s := range p.swaps {
			c, _ := utf8.DecodeRuneInString(s.was)
			if s.fit > sameMeaning && s.fit > loosestFit(line, p.at+s.at-p.column) {
				reason := fmt.Sprintf("%q (%U) is not ASCII, and has no sure meaning outside a string or a remark", c, c)
				return &Error{rd.Name, p.row, s.at + 1, rd.rows[p.row-1].text, reason, c}
			}
			if s.fit != sameCharacter && slices.IndexFunc(p.swaps, func(first swap) bool { return first.was == s.was }) == i {
				rd.note(swappedCharacter, p.row, "%q is not ASCII, and is taken as %s", c, cmp.Or(strings.TrimSpace(s.form), strconv.Quote(s.form)))
			}
		}
	}
	return nil
}

// loosestFit is how far from a character its form may be, at an offset in a line.
func loosestFit(line *basic.Line, offset int) fit {
	after, _ := slices.BinarySearchFunc(line.Tokens, offset+1, func(t basic.Token, n int) int { return t.Start - n })
	follows := func(word string) bool { return after > 1 && line.Tokens[after-2].Text == word }
	inString := after > 0 && line.Tokens[after-1].Kind == basic.StringToken && offset < line.Tokens[after-1].End
	switch {
	case inString, follows("REM"), endsInString(line.Text[:min(max(offset, 0), len(line.Text))]): // the tokens may stop at a fault, or take DATA whole
		return noForm
	case follows("DATA"):
		return readsAlike
	}
	return sameMeaning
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
		rd.note(alone, r.index, "%s erases every line before it", word)
		for _, line := range p.Lines {
			rd.superseded = append(rd.superseded, rd.places[line])
		}
		p.Lines = nil
	default:
		rd.note(skippedCommand, r.index, "skipped the command %s", r.body)
	}
}
