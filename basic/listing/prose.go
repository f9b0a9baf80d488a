package listing

import (
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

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
		return l.Fault.Offset >= first.End && (assigns || first.Kind == basic.KeywordToken && leading(text[first.End:], letters) == "")
	})
}

// markOutput finds what the program printed: the rows between RUN and the next prompt or command, unless one is a line of BASIC.
func (rd *reader) markOutput() {
	for i, r := range rd.joined {
		if !r.isRun() {
			continue
		}
		output := rd.joined[i+1:]
		if end := slices.IndexFunc(output, func(r row) bool { return r.kind == commandRow || r.prompted() }); end >= 0 {
			output = output[:end]
		}
		if slices.ContainsFunc(output, func(r row) bool { return r.kind == numberedRow && rd.beginsAsBASIC(r.body) }) {
			continue
		}
		for j := range output {
			output[j].kind = min(output[j].kind, proseRow)
		}
	}
}

// markSentences finds a year in the title, or a count in the notes: a sentence
// that stands apart from the lines at one end of the listing, and is out of order with them.
func (rd *reader) markSentences() {
	isLine := func(r row) bool { return r.kind == numberedRow && (!isSentence(r.body) || rd.beginsAsBASIC(r.body)) }
	rows := rd.joined
	for _, direction := range []int{+1, -1} {
		first := slices.IndexFunc(rows, isLine)
		for i, r := range rows[:max(first, 0)] {
			if r.kind == numberedRow && (rows[first].index-r.index)*direction > 1 && (rows[first].line-r.line)*direction < 0 {
				rows[i].kind = proseRow
			}
		}
		slices.Reverse(rows)
	}
}

// isSentence reports whether a row is words with lower case in them, and none of the signs of BASIC.
func isSentence(text string) bool {
	return text != strings.ToUpper(text) && !strings.ContainsAny(text, `="$`)
}

// refuseUnnumbered refuses a listing in one of the BASICs that need a number only where something jumps.
func (rd *reader) refuseUnnumbered() {
	const enough = 1000 // more rows than there are lines, to judge by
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
