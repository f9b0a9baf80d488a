package listing

import (
	"slices"
	"strings"
)

// A wrapping is how the lines of a file were broken, as far as the lengths of its rows show.
type wrapping struct {
	width      int // of the longest row that starts a line
	listIndent int // of the rows with which LIST continued a line; 0 if this is not what LIST printed
	listEdge   int // the column at which it broke a string or a remark

	wrapped    bool // more than one full row is followed by a row with no number
	cut        bool // lines were cut at the width, even inside words
	afterSpace bool // they were broken after a space, which is still there
}

const (
	narrowest = 32 // the least width at which anything wraps

	applesoftIndent, applesoftTextEdge = 5, 33
	wozIndent, wozTextEdge             = 6, 37
	shortestListRow, longestListRow    = narrowest - wozIndent, 48
)

func measureWrapping(rows []row) (w wrapping) {
	for _, r := range rows {
		if r.kind == numberedRow && (r.worded || strings.Contains(r.body, " ")) { // a mail program lets a row of one word overhang
			w.width = max(w.width, len(r.text))
		}
	}
	var breaks, indented, full, atEdge, spaced int
	inLine := false
	for i, r := range rows {
		continues := inLine && r.kind == proseRow
		inLine = continues || r.kind == numberedRow
		if !continues || commentMark.MatchString(r.body) {
			continue
		}
		breaks++
		indented += count(r.indent() >= applesoftIndent)
		if before := rows[i-1].text; w.full(before, r.body) {
			full++
			endsInSpace := strings.HasSuffix(before, " ")
			atEdge += count(len(before) == w.width || len(before) == w.width-1 && !endsInSpace) // a space may have been trimmed
			spaced += count(endsInSpace)
		}
	}
	const beyondChance = 5                     // breaks, all at the edge
	displayWidths := []int{32, 40, 64, 72, 80} // of the screens and teletypes that cut a line at their edge
	w.wrapped = full > 1 && 2*full > breaks
	w.cut = 5*atEdge >= 4*full && (slices.Contains(displayWidths, w.width) || atEdge >= beyondChance)
	w.afterSpace = !w.cut && 2*spaced > full
	switch first := slices.IndexFunc(rows, func(r row) bool { return r.kind == numberedRow && !r.prompted() }); {
	case w.width > longestListRow || 2*indented < breaks:
	case first >= 0 && rows[first].indent() > 0 && rows[first].indent() < applesoftIndent: // a Woz BASIC puts spaces before a short number
		w.listIndent, w.listEdge = wozIndent, wozTextEdge
	default:
		w.listIndent, w.listEdge = applesoftIndent, applesoftTextEdge
	}
	return w
}

// full reports whether a row had no room for the first word of the next.
func (w wrapping) full(row, next string) bool {
	word, _, _ := strings.Cut(next, " ")
	return len(row)+1+len(word) >= max(w.width, narrowest)
}
