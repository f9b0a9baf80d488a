package listing

import (
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

const enough = 1000 // rows that are no lines, to judge by

// wellFormed reports whether any dialect that the listing may be in takes a line.
func (rd *reader) wellFormed(text string) bool {
	return slices.ContainsFunc(rd.dialects, func(d *basic.Dialect) bool { return d.Parse(text).Fault == nil })
}

// beginsAsBASIC reports whether a numbered row is a statement, or goes wrong only after the whole word that starts one.
func (rd *reader) beginsAsBASIC(text string) bool {
	return slices.ContainsFunc(rd.dialects, func(d *basic.Dialect) bool {
		l := d.Parse(text)
		if len(l.Tokens) == 0 || l.Fault == nil {
			return len(l.Tokens) > 0
		}
		first := l.Tokens[0]
		assigns := len(l.Tokens) > 1 && l.Tokens[1].Text == "="
		return l.Fault.Offset >= first.End && (assigns || first.Kind == basic.KeywordToken && text[first.Start] != '.' && leading(text[first.End:], letters) == "")
	})
}

// mayBeCode reports whether a numbered row could be a line, mistakes and all.
func (rd *reader) mayBeCode(text string) bool { return hasSigns(text) || rd.beginsAsBASIC(text) }

func hasSigns(text string) bool { return strings.ContainsAny(text, `="$`) }

// skipOutput skips what the program printed, between RUN and the next prompt or command.
// Unless the machine's OK or prompt shows where that ends, one line of BASIC shows that the rows were typed.
func (rd *reader) skipOutput() {
	isLine := func(r row) bool {
		return r.kind == numberedRow && rd.beginsAsBASIC(r.body) && (hasSigns(r.body) || rd.wellFormed(r.body))
	}
	for i, r := range rd.joined {
		if !r.isRun() {
			continue
		}
		output, closed := rd.joined[i+1:], false
		if end := slices.IndexFunc(output, func(r row) bool { return r.kind == commandRow || r.prompted() }); end >= 0 {
			closed = output[end].body == "OK" || strings.HasPrefix(output[end].body, "READY") || r.prompted() && output[end].prompted()
			output = output[:end]
		}
		if closed || !slices.ContainsFunc(output, isLine) {
			for j := range output {
				rd.skip(&output[j], "it seems to be what RUN printed")
			}
		}
	}
}

// skipStrays looks at the numbered rows that stand apart at either end of the listing, and are no statements. One is a title
// or a note if it has no sign of BASIC, and is out of order with the nearest line or lacks the space after that line's number.
func (rd *reader) skipStrays() {
	spaced := func(r row) bool { return strings.HasPrefix(strings.TrimLeft(r.body, "0123456789"), " ") }
	rows := rd.joined
	for _, direction := range []int{+1, -1} {
		first := slices.IndexFunc(rows[:min(len(rows), enough)], func(r row) bool { return r.kind == numberedRow && (r.prompted() || rd.wellFormed(r.body)) })
		apart := false
		for i, r := range slices.Backward(rows[:max(first, 0)]) {
			switch {
			case r.kind != numberedRow || !apart:
				apart = apart || r.kind != numberedRow
			case !rd.mayBeCode(r.body) && ((rows[first].line-r.line)*direction <= 0 || spaced(rows[first]) && !spaced(r)):
				rd.skip(&rows[i], "it stands apart and is no statement")
			default:
				rd.note(doubtfulLine, r.index, "taken as line %d, though it stands apart and is no statement: %s", r.line, excerpt(r.body))
			}
		}
		slices.Reverse(rows)
	}
}

// skip keeps a row from becoming a line or bytes, and says why.
func (rd *reader) skip(r *row, why string) {
	if r.kind == numberedRow || r.kind == hexRow {
		rd.note(skippedNumber, r.index, "skipped, as %s: %s", why, excerpt(r.body))
		r.kind = blankRow
	}
}

// refuseUnnumbered refuses a listing in one of the BASICs that need a number only where something jumps.
func (rd *reader) refuseUnnumbered() {
	var loose []row
	for _, r := range rd.joined {
		if r.isRun() || len(loose) > len(rd.places)+enough {
			break
		}
		if r.kind == proseRow && !r.prompted() && !commentMark.MatchString(r.body) {
			loose = append(loose, r)
		}
	}
	loose = slices.DeleteFunc(loose, func(r row) bool { return !rd.wellFormed("1 "+r.body) || !rd.beginsAsBASIC("1 "+r.body) })
	if len(loose) > len(rd.places) && (len(rd.places) > 0 || rd.Header.Dialect != nil) { // or it is no listing at all
		const reason = "most rows have no line number, and these BASICs need one on every line"
		rd.Refused = append(rd.Refused, &Error{File: rd.Name, Row: loose[0].index, Column: loose[0].indent() + 1, Text: loose[0].text, Reason: reason})
	}
}
