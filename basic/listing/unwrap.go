package listing

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// unwrap joins the pieces of lines that were broken by LIST, which indents them; by a display, which cuts at its edge; or by a mail
// program or a person, between words. It parses no more than a line's last statement, so its time is in proportion to the file.
func (rd *reader) unwrap() error {
	w := measureWrapping(rd.rows)
	last := -1 // of the joined rows that are not blank or comments
	for _, r := range rd.rows {
		statement, afterColon := strings.CutPrefix(r.body, ":")
		reaches := last == len(rd.joined)-1 || r.kind == proseRow && (afterColon && rd.mayBeCode("1 "+statement) || restOfIf.MatchString(r.body))
		if last < 0 || !reaches || rd.joined[last].kind != numberedRow || !rd.absorb(w, &rd.joined[last], r) {
			rd.joined = append(rd.joined, r)
			if r.kind != blankRow && !commentMark.MatchString(r.body) {
				last = len(rd.joined) - 1
			}
		}
		if len(r.text) > basic.MaxLineLength || last >= 0 && len(rd.joined[last].body) > basic.MaxLineLength {
			return fmt.Errorf("%s:%d: the line is longer than %d characters", rd.Name, rd.joined[len(rd.joined)-1].index, basic.MaxLineLength)
		}
	}
	return nil
}

// absorb adds a row to the line so far if it is a piece of that, and reports whether it was.
func (rd *reader) absorb(w wrapping, line *row, next row) bool {
	if next.kind == blankRow {
		return len(next.text) >= narrowest && endsInString(line.body) // its spaces come with the next piece
	}
	b := rowBreak{reader: rd, wrapping: w, line: line, next: next, after: rd.rows[min(next.index, len(rd.rows)-1)]}
	b.readEnding()
	b.before = rd.rows[line.pieces[len(line.pieces)-1].row-1]
	b.listed = w.listIndent > 0 && next.indent() >= w.listIndent && line.indent() < applesoftIndent && (len(b.before.text) >= shortestListRow || b.inString)
	b.atEdge = w.cut && len(b.before.text) >= w.width-1
	if !b.joins() {
		return false
	}
	gap, column := b.gap()
	line.pieces = append(line.pieces, piece{row: next.index, column: column, at: len(line.body) + gap, swaps: next.swaps})
	line.body = strings.TrimRight(line.body+strings.Repeat(" ", gap)+next.text[column:], " ")
	rd.note(joinedRow, next.index, "joined to line %d", line.line)
	return true
}

// A rowBreak is the place between a line so far and the next row, which may or may not continue it.
type rowBreak struct {
	*reader
	wrapping
	line                *row
	before, next, after row
	listed, atEdge      bool   // LIST, or a display, may have made it
	inString, inRemark  bool   // where the line so far stops
	inText              bool   // one of those, or DATA
	statement           string // its last, in upper case and with its strings emptied
}

// gap returns how many spaces the break stands for, and the column at which the next row goes on.
func (b rowBreak) gap() (spaces, column int) {
	edge, length := len(b.before.text), len(strings.TrimRight(b.before.text, " "))
	blanks := count(b.inString) * (b.next.index - b.before.index - 1) // rows full of spaces
	switch {
	case b.listed:
		edge = max(edge, count(b.inText)*b.listEdge)
		return edge - length + blanks*(edge-b.listIndent), b.listIndent
	case b.atEdge, b.cut && b.inText:
		return max(0, b.width-length) + blanks*b.width, 0
	case b.afterSpace:
		return edge - length + blanks*b.width, 0
	case b.line.text[0] == '>': // it is quoted in a mail
		return 1, len(leading(b.next.text, " >"))
	}
	return 1, b.next.indent()
}

var (
	commentMark = regexp.MustCompile(`(?i)^(#|//|'|; |REM\b)`)
	signOfBASIC = regexp.MustCompile(`["$=]|^[^a-z]*[\d(:;,]`)
	inMidst     = regexp.MustCompile(`(?i)^([-+*/^<>=;,)] ?[^-+*/= ]|(AND|OR|MOD|STEP|TO|THEN|AT)\b|"[^"]*" *($|[;,:+]))`) // no statement starts so
	restOfIf    = regexp.MustCompile(`^((AND|OR)\b.*)?THEN`)
	heading     = regexp.MustCompile(`^([^ "]+ +[A-Za-z]{3,}( |$)|[^"]*[A-Z][a-z])`)
	mayGoOn     = regexp.MustCompile(`([;,]|PRINT|NEXT)$`)
	mustGoOn    = regexp.MustCompile(`([-+*/^<>=(]|GOTO|GOSUB|THEN|DATA|(GOTO|GOSUB)[\d, ]*,)$`)
)

// joins reports whether the next row is a piece of the line.
func (b rowBreak) joins() bool {
	full := b.listed || b.full(b.before.text, b.next.body)
	switch {
	case b.next.text[0] == ']' && !b.inString:
		return false
	case b.next.kind == numberedRow:
		return b.numberBelongs(full)
	case b.next.kind == proseRow: // fmt breaks a row early, to even it with the next
		return b.textBelongs(full || b.wrapped && 2*(len(b.before.text)+len(b.next.body)) > b.width)
	case b.next.kind == hexRow:
		return b.atEdge && !strings.Contains(b.next.body, " ")
	}
	inMidListing := b.inString && (b.next.body == "NEW" || b.next.body == "SCR") && !b.next.prompted() && b.after.line > b.line.line
	return inMidListing || (b.listed || full && b.wrapped) && b.unfinished()
}

// textBelongs decides for a row with no number. A note is no part of a line that is whole without it.
func (b rowBreak) textBelongs(full bool) bool {
	next := b.next.body
	usual := b.listed || full && b.wrapped
	isCode := signOfBASIC.MatchString(next)
	switch {
	case next[0] == ':', b.atEdge && b.inRemark, usual && (b.atEdge || b.inText || b.statement == ""), b.inString && endsInString(next):
		return true
	case commentMark.MatchString(next):
		return usual && b.unfinished()
	case b.listed, usual && (isCode || mayGoOn.MatchString(b.statement)), full && b.inRemark,
		strings.HasPrefix(next, "ELSE ") && strings.Contains(b.statement, "THEN"),
		inMidst.MatchString(next) && !heading.MatchString(next) && b.wellFormed("1 "+b.statement+" "+next):
		return true
	case !full && b.next.indent() <= b.line.indent() && !strings.HasSuffix(b.line.body, ":"):
		return !b.inString && b.unfinished()
	}
	isTerm := isCode || leading(next, letters) == next
	invited := inMidst.MatchString(next) || b.statement == "" || isTerm && (b.atEdge || mayGoOn.MatchString(b.statement))
	return b.unfinished() || invited && (isCode || b.wellFormed("1 "+b.statement+" "+next))
}

// numberBelongs decides for a row that starts with a number. The more it is like the next line, the more it takes.
func (b rowBreak) numberBelongs(full bool) bool {
	rest := strings.TrimLeft(b.next.body, "0123456789 ")
	hard := b.listed || b.atEdge // the break may be inside a number
	usual := hard || full && b.wrapped && !b.cut
	likeALine := strings.IndexAny(rest+":", `:."`) != 0 && !inMidst.MatchString(rest+" 1")
	switch {
	case strings.HasSuffix(b.statement, ",") && strings.HasPrefix(rest, ","): // a list goes on
		return true
	case likeALine && !usual && !(b.inString && endsInString(rest)) && !(b.inRemark && b.wrapped):
		return false
	case likeALine && b.nextIsInOrder():
		return usual && b.inString && !b.beginsAsBASIC(b.next.body)
	case likeALine:
		return b.unfinished() || !b.beginsAsBASIC(b.next.body)
	case !b.nextIsInOrder(): // but a number alone may have been typed to delete a line
		return usual || full && rest != "" || (full || rest != "" || mustGoOn.MatchString(b.statement)) && b.unfinished()
	case rest == "" && b.after.kind == proseRow: // its first word did not fit
		return false
	}
	return hard && !strings.HasPrefix(rest, ":") || (usual || full && mustGoOn.MatchString(b.statement)) && b.unfinished()
}

// unfinished reports whether the line so far stops in a string, or cannot end as it does, or is an IF that only a Woz BASIC takes without THEN.
func (b rowBreak) unfinished() bool {
	lacksThen := strings.Count(b.statement, "IF") > strings.Count(b.statement, "THEN")+strings.Count(b.statement, "GO") && !b.inText
	return !b.inRemark && (b.inString || mustGoOn.MatchString(b.statement) || !b.wellFormed("1 "+b.statement) || lacksThen && b.wellFormed("1 "+b.statement+" THEN END"))
}

// nextIsInOrder reports whether the next row's number lies between that of the line so far and those of the lines to come.
func (b rowBreak) nextIsInOrder() bool {
	ahead := b.rows[b.next.index:min(b.next.index+basic.MaxLineLength/narrowest, len(b.rows))]
	later := slices.IndexFunc(ahead, func(r row) bool { return r.worded && r.line > b.line.line })
	return b.next.line > b.line.line && (later < 0 || b.next.line < ahead[later].line)
}

func (b *rowBreak) readEnding() {
	const longestTyped = 255 // no original took more, and it is not worth parsing again for each row
	parts := strings.Split(strings.ToUpper(strings.TrimLeft(b.line.body, "0123456789")), `"`)
	for i := 1; i < len(parts); i += 2 {
		parts[i] = ""
	}
	code := strings.Join(parts, `"`)
	b.statement = code[strings.LastIndexByte(code, ':')+1:]
	b.inString, b.inRemark = endsInString(code), strings.Contains(code, "REM")
	b.inText = b.inString || b.inRemark || strings.Contains(b.statement, "DATA")
	if len(b.statement) > longestTyped {
		b.statement = "REM" + b.statement[len(b.statement)-narrowest:]
	}
}

func endsInString(line string) bool { return strings.Count(line, `"`)%2 == 1 }
