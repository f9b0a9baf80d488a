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
	room   int  // the same, without single words, which a mail program lets overhang
	cut    bool // lines were cut at that width, even inside words
	spaced bool // they were broken after a space, which is still there
	filled bool // they were broken between words, and sometimes early to even out the rows
	loose  bool // some line is followed by a row with no number
	joins  int
	last   int // the last row that has a number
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
		if last >= 0 && r.isGap() && endsInString(joined[last].body) {
			continue
		}
		if last >= 0 && joined[last].kind == numberedRow && r.kind != blankRow {
			if piece, ok := u.continuation(joined[last], i); ok {
				joined[last].body = strings.TrimRight(joined[last].body+piece, " ")
				u.joins++
				joined[last].joined = r.index - joined[last].index
				rd.note(r.index, "joined to line %d", joined[last].line)
				continue
			}
		}
		joined = append(joined, r)
	}
	return joined
}

func (u *unwrapper) measure() {
	var broken []string // the rows before loose text
	numbered, padded, indented, inLine := 0, 0, 0, false
	for i, r := range u.rows {
		if inLine && r.kind == proseRow {
			if broken = append(broken, u.rows[i-1].text); r.indent() >= 5 {
				indented++
			}
		}
		if r.kind == numberedRow {
			u.last = i
		}
		if r.kind == numberedRow && r.indent() < 5 {
			if numbered++; inLine && strings.HasSuffix(u.rows[i-1].text, " ") {
				padded++
			}
		}
		if inLine = r.kind == numberedRow || inLine && r.kind == proseRow; r.kind == numberedRow || inLine && i+1 < len(u.rows) && u.rows[i+1].kind == numberedRow {
			if u.width = max(u.width, len(r.text)); r.kind == numberedRow || strings.Contains(r.body, " ") {
				u.room = max(u.room, len(r.text))
			}
		}
	}
	if numbered > 0 && u.width <= 48 && 2*indented >= len(broken) { // Applesoft indents by five, and Woz by six; a keyword may bring a space
		if u.margin = 5; u.wozMargin() {
			u.margin = 6
		}
	}
	most := func(is func(row string) bool) bool {
		others := slices.DeleteFunc(slices.Clone(broken), is)
		return 5*len(others) < len(broken)
	}
	u.loose = len(broken) > 0
	// A space or two may have been trimmed from a row that was cut.
	u.cut = most(func(row string) bool { return len(row) >= u.width-1 }) && slices.Contains([]int{32, 40, 64, 72, 80}, u.width)
	u.spaced = most(func(row string) bool { return strings.HasSuffix(row, " ") || len(row) >= u.width }) && 3*padded < numbered &&
		!u.cut && slices.ContainsFunc(broken, func(row string) bool { return strings.HasSuffix(row, " ") })
	u.filled = most(func(row string) bool { return 3*len(row) > 2*u.room }) && len(broken) > 1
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
	r, inString := u.rows[i], endsInString(line.body)
	before, gap := u.before(i)
	length := len(strings.TrimRight(before, " "))
	words := strings.TrimLeft(r.text, " ")
	if line.text[0] == '>' { // quoted in a mail
		words = strings.TrimLeft(words, " >")
	}
	word, _, _ := strings.Cut(words, " ")
	plain := false // the row before shows that it was broken
	switch {
	case u.margin > 0 && r.indent() >= u.margin && (length >= narrowest-6 || inString) && line.indent() < 5:
		// Spaces at the end of a row may have been trimmed, but LIST broke text at a known column.
		edge := max(len(before), map[int]int{5: 33, 6: 37}[u.margin])
		if !inString && !strings.Contains(line.body, "REM") && !strings.Contains(line.body, "DATA") {
			edge = len(before)
		}
		return strings.Repeat(" ", edge-length+gap*(edge-u.margin)) + r.text[u.margin:], true
	case r.kind == hexRow && r.body[0] != ':' || r.text[0] == ']':
		return "", false
	case u.spaced && (len(before) > length || length >= u.width) && line.text[0] != '>':
		piece, ok, plain = before[length:]+strings.Repeat(" ", gap*u.width)+r.text, true, true
	case u.cut && (length > u.width-4 || inString && r.kind == proseRow || len(before) == u.width):
		piece = strings.Repeat(" ", max(0, u.width-length)+gap*u.width) + r.text
		plain = len(before) == u.width
		ok = plain || length == u.width-1 || r.kind == proseRow
	case length+1+len(word) > u.room && u.room >= narrowest || r.kind == proseRow && unfinished(line.body):
		piece, ok = " "+words, true
	case r.kind == numberedRow && inString && !u.inOrder(line, i) && !u.isStatement(r.body):
		piece, ok = " "+words, true
	case r.kind == proseRow && strings.HasSuffix(line.body, ":") && u.wellFormed(line.body+words):
		piece, ok = " "+words, true
	case u.filled && 2*(length+len(word)) > u.room:
		piece, ok = " "+words, inString || u.wellFormed(line.body+" "+words) || unfinished(line.body+" "+words) && r.kind == proseRow
	case r.kind == proseRow && r.indent() > line.indent() && i < u.last:
		piece, ok = " "+r.body, u.wellFormed(line.body+" "+r.body)
	}
	switch {
	case !ok:
		return "", false
	case r.kind == numberedRow:
		return piece, u.startsWithOperand(line, i, piece, plain)
	case r.kind == commandRow:
		return piece, unfinished(line.body)
	}
	// After the last line there may be a note instead.
	fits := u.wellFormed(line.body + piece)
	goesOn := (plain || u.filled) && unfinished(line.body+piece)
	return piece, i < u.last && (u.wraps() || fits || goesOn) || unfinished(line.body) || u.wraps() && fits
}

// isGap reports whether a row is full of spaces, which may be from inside a string.
func (r row) isGap() bool { return r.kind == blankRow && len(r.text) >= narrowest }

// before returns the row before row i, passing over gaps, which it counts.
func (u *unwrapper) before(i int) (text string, gap int) {
	for i--; u.rows[i].isGap(); i-- {
		gap++
	}
	return u.rows[i].text, gap
}

// startsWithOperand reports whether the number that starts row i belongs to the line so far.
// One that is in order is a line of its own, unless this one cannot do without it.
func (u *unwrapper) startsWithOperand(line row, i int, piece string, plainlyBroken bool) bool {
	r, inOrder, inString := u.rows[i], u.inOrder(line, i), endsInString(line.body)
	alone := strings.TrimLeft(r.body, "0123456789") == ""
	if inOrder && (!unfinished(line.body) || !u.loose && !alone && !inString) {
		return false
	}
	stands := u.isStatement(r.body)
	needed := unfinished(line.body) && !unfinished(line.body+piece)
	fits := inString || u.wellFormed(line.body+piece)
	switch {
	case plainlyBroken && unfinished(line.body) && !inString:
		return true
	case plainlyBroken && !inOrder:
		return fits || !stands || unfinished(line.body+piece)
	}
	return needed && !(inOrder && stands) || !stands && !inOrder && fits && (!alone || u.loose || u.wraps() || inString)
}

// inOrder reports whether the number of row i lies between that of the line so far and the next that is higher.
func (u *unwrapper) inOrder(line row, i int) bool {
	const near = 50 // rows
	ahead := u.rows[i+1 : min(i+near, len(u.rows))]
	next := slices.IndexFunc(ahead, func(r row) bool { return r.kind == numberedRow && r.line > line.line })
	return u.rows[i].line >= line.line && (next < 0 || u.rows[i].line <= ahead[next].line)
}

// wraps reports whether any line has been joined yet.
func (u *unwrapper) wraps() bool { return u.joins > 0 }

func endsInString(line string) bool { return strings.Count(line, `"`)%2 == 1 }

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
