package listing

import (
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// Apply makes edits to lines of the document's Listing, and drops the rows that later ones supersede:
// once those have new numbers, they would count again. If [Document.ApplyInPlace] cannot do it, wrapped lines are joined.
func (d *Document) Apply(edits []basic.Edit) {
	l, err := d.Listing()
	if err != nil || d.ApplyInPlace(edits) { // with an error, there were no lines to edit
		return
	}
	groups := basic.ByLine(edits)
	rows := editedRows(l, groups)
	for _, line := range l.Program.Lines {
		if at := l.places[line]; len(at.pieces) > 1 {
			rows.replace(at, asRow(patched(line, groups)))
		}
	}
	d.SetText(rows.String())
}

// ApplyInPlace is Apply with every row left where it is. It does nothing, and reports false, if the file would then
// be read as another program. That can be so where lines were cut at a column, and the edits move the cut.
func (d *Document) ApplyInPlace(edits []basic.Edit) bool {
	l, err := d.Listing()
	if err != nil {
		return false
	}
	groups := basic.ByLine(edits)
	var want []string
	for _, line := range l.Program.Lines {
		want = append(want, patched(line, groups))
	}
	text := editedRows(l, groups).String()
	edited, err := findLines(d.Name, text, d.dialect) // which makes no trees, so takes little memory
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(edited.texts)), slices.Sorted(slices.Values(want))) {
		return false
	}
	d.SetText(text)
	return true
}

func patched(line *basic.Line, groups map[*basic.Line][]basic.Edit) string {
	return string(basic.Patch([]byte(line.Text), groups[line]))
}

// editedRows makes each edit in the row that holds that part of its line, so the rest keeps its spelling.
func editedRows(l *Listing, groups map[*basic.Line][]basic.Edit) rewrite {
	rows := newRewrite(l)
	for line, group := range groups {
		for _, e := range group {
			for _, p := range slices.Backward(l.places[line].pieces) {
				row := &rows[p.row-1][0]
				switch {
				case p.at <= e.Start:
					*row = p.splice(*row, e.Start, e.End, e.Text)
				case p.at < e.End: // a number that was cut in two
					*row = p.splice(*row, p.at, e.End, "")
					e.End = p.at
				}
				if p.at <= e.Start {
					break
				}
			}
		}
	}
	for _, at := range l.superseded {
		rows.replace(at)
	}
	return rows
}

// splice replaces part of a line in the piece's row, as that is in the file.
func (p piece) splice(row string, start, end int, with string) string {
	start += p.column - p.at
	end += p.column - p.at
	from, to := start, end
	for _, s := range p.swaps {
		if s.at+len(s.form) <= start {
			from += len(s.was) - len(s.form)
		}
		if s.at < end {
			to += len(s.was) - len(s.form)
		}
	}
	return row[:min(from, len(row))] + with + row[min(max(from, to), len(row)):]
}

// Merge takes in the changes that have been made to the program at the prompt.
func (d *Document) Merge(p *basic.Program) {
	l, err := d.Listing()
	if err != nil || slices.EqualFunc(l.Program.Lines, p.Lines, func(a, b *basic.Line) bool { return a.Text == b.Text }) {
		return
	}
	rows := newRewrite(l)
	old := l.Program.Lines
	for _, at := range l.superseded { // one stays, unless it would come back to life or delete a new line
		_, had := l.Program.Search(at.line.Number)
		_, has := p.Search(at.line.Number)
		if had != has || len(p.Lines) == 0 {
			rows.replace(at)
		}
	}
	end := len(rows) - 1 // where lines go that come after all the others
	unended := l.Text != "" && !strings.HasSuffix(l.Text, "\n")
	if unended {
		rows = append(rows, nil)
		end++
	}
	if n := len(old); n > 0 {
		end = l.places[old[n-1]].last()
	}
	for _, line := range old {
		if i, kept := p.Search(line.Number); !kept {
			rows.replace(l.places[line])
		} else if p.Lines[i].Text != line.Text {
			rows.replace(l.places[line], asRow(p.Lines[i].Text))
		}
	}
	for _, line := range slices.Backward(p.Lines) {
		i, known := l.Program.Search(line.Number)
		if known {
			continue
		}
		at := end
		if i < len(old) {
			at = l.places[old[i]].first() - 1
		}
		rows[at] = slices.Insert(rows[at], 0, asRow(line.Text))
	}
	if unended && rows[len(rows)-1] != nil { // a new last row is ended as any other
		rows = append(rows, []string{""})
	}
	d.SetText(rows.String())
}

// A rewrite is what is to stand in place of each row of a text.
type rewrite [][]string

func newRewrite(l *Listing) (r rewrite) {
	for row := range strings.SplitSeq(l.Text, "\n") {
		r = append(r, []string{row})
	}
	return r
}

func (r rewrite) replace(at place, with ...string) {
	for _, p := range at.pieces {
		r[p.row-1] = nil
	}
	r[at.first()-1] = with
}

func (r rewrite) String() string { return strings.Join(slices.Concat(r...), "\n") }
