package listing

import (
	"slices"
	"strings"
)

// An unwrapper joins the pieces of lines that were broken by LIST, which
// indents them; by a display, which cuts at its edge; or by a mail program, which cuts between words.
type unwrapper struct {
	*reader
	rows   []row
	width  int  // of the longest row
	cut    bool // lines were cut at that width, even inside words
	loose  bool // some line is followed by a row with no number
	joins  int
	margin int // LIST's indent, or 0
}

// narrowest is the least width at which anything wraps.
const narrowest = 32

func (rd *reader) unwrap(rows []row) []row {
	u := unwrapper{reader: rd, rows: rows}
	u.measure()
	var joined []row
	for i, r := range rows {
		last := len(joined) - 1
		if last >= 0 && joined[last].kind == numberedRow && r.kind != blankRow {
			if piece, ok := u.continuation(joined[last], i); ok {
				joined[last].body = strings.TrimRight(joined[last].body+piece, " ")
				u.joins++
				joined[last].joined++
				rd.note(r.index, "joined to line %d", joined[last].line)
				continue
			}
		}
		joined = append(joined, r)
	}
	return joined
}

func (u *unwrapper) measure() {
	var broken []int // the lengths of the rows before loose text
	numbered, inLine := 0, false
	for i, r := range u.rows {
		if inLine && r.kind == proseRow {
			broken = append(broken, len(u.rows[i-1].text))
		}
		if r.kind == numberedRow && r.indent() < 5 {
			numbered++
		}
		if inLine = r.kind == numberedRow || inLine && r.kind == proseRow; r.kind == numberedRow || inLine && i+1 < len(u.rows) && u.rows[i+1].kind == numberedRow {
			u.width = max(u.width, len(r.text))
		}
	}
	if numbered > 0 && u.width <= 48 { // Applesoft indents by five, and Woz by six; a keyword may bring a space
		if u.margin = 5; u.wozMargin() {
			u.margin = 6
		}
	}
	u.loose = len(broken) > 0
	short := 0 // a space or two may have been trimmed from a row that was cut
	for _, length := range broken {
		if length < u.width-1 {
			short++
		}
	}
	u.cut = 5*short < len(broken) && slices.Contains([]int{32, 40, 64, 72, 80}, u.width)
}

// wozMargin reports whether the line numbers end in column 5.
func (u *unwrapper) wozMargin() bool {
	for _, r := range u.rows {
		if r.kind == numberedRow && r.text != "" && r.text[0] != '>' && r.text[0] != ']' {
			return r.indent() > 0 && r.indent() < 5
		}
	}
	return false
}

// continuation returns what row i adds to the line so far, if it is a piece of that.
func (u *unwrapper) continuation(line row, i int) (piece string, ok bool) {
	r, before := u.rows[i], u.rows[i-1].text
	length := len(strings.TrimRight(before, " "))
	word, _, _ := strings.Cut(strings.TrimLeft(r.text, " >"), " ")
	inString := strings.Count(line.body, `"`)%2 == 1
	switch {
	case u.margin > 0 && r.indent() >= u.margin && length >= narrowest-6 && line.indent() < 5:
		// Spaces at the end of a row may have been trimmed, but LIST broke text at a known column.
		edge := max(len(before), map[int]int{5: 33, 6: 37}[u.margin])
		if !inString && !strings.Contains(line.body, "REM") && !strings.Contains(line.body, "DATA") {
			edge = len(before)
		}
		return strings.Repeat(" ", edge-length) + r.text[u.margin:], true
	case r.kind == hexRow && r.body[0] != ':' || r.text[0] == ']':
		return "", false
	case u.cut && length > u.width-4:
		piece = strings.Repeat(" ", max(0, u.width-length)) + r.text
		ok = length >= u.width-1 || r.kind == proseRow
	case length+1+len(word) > u.width && u.width >= narrowest || r.kind == proseRow && unfinished(line.body):
		piece, ok = " "+strings.TrimLeft(r.text, " >"), true
	case r.kind == proseRow && r.indent() > line.indent() && u.nextLine(i) >= 0:
		piece, ok = " "+r.body, u.wellFormed(line.body+" "+r.body)
	}
	next := u.nextLine(i)
	switch {
	case !ok:
		return "", false
	case r.kind == numberedRow:
		// A number that is in order is a line of its own, unless this one cannot do without it.
		inOrder := r.line >= line.line && (next < 0 || r.line <= next)
		if inOrder && (!unfinished(line.body) || !u.loose && strings.TrimLeft(r.body, "0123456789") != "" && !inString) {
			return "", false
		}
		stands := u.wellFormed(r.body) && strings.TrimLeft(r.body, "0123456789 ") != ""
		needed := unfinished(line.body) && !unfinished(line.body+piece)
		return piece, needed && !(inOrder && stands) || !stands && !inOrder && (inString || u.wellFormed(line.body+piece))
	case r.kind == commandRow:
		return piece, unfinished(line.body)
	}
	// After the last line there may be a note instead.
	return piece, next >= 0 && (u.wraps() || u.wellFormed(line.body+piece)) || unfinished(line.body) || u.wraps() && u.wellFormed(line.body+piece)
}

// nextLine is the number of the first line after row i, or -1.
func (u *unwrapper) nextLine(i int) int {
	for _, r := range u.rows[i+1:] {
		if r.kind == numberedRow {
			return r.line
		}
	}
	return -1
}

// wraps reports whether any line has been joined yet.
func (u *unwrapper) wraps() bool { return u.joins > 0 }

// unfinished reports whether a line stops inside a string or brackets, or where something must follow.
func unfinished(line string) bool {
	pieces := strings.Split(strings.ToUpper(line), `"`)
	code := ""
	for i := 0; i < len(pieces); i += 2 {
		if code += pieces[i]; strings.Contains(pieces[i], "REM") {
			return false
		}
	}
	if len(pieces)%2 == 1 && strings.Contains(code, "DATA") {
		return false
	}
	if len(pieces)%2 == 0 || strings.Count(code, "(") > strings.Count(code, ")") {
		return true
	}
	end := strings.TrimRight(pieces[len(pieces)-1], " ")
	for word := range strings.FieldsSeq("GOTO GOSUB THEN TO STEP AND OR MOD IF = + - * / < > #") {
		if strings.HasSuffix(end, word) && (len(word) != 2 && len(word) != 3 || strings.HasSuffix(end, " "+word)) {
			return true
		}
	}
	return strings.HasSuffix(end, ",") && !strings.Contains(code, "PR") && !strings.Contains(code, "P.") && !strings.Contains(code, "?")
}
