package listing

import (
	"slices"

	"github.com/russet-basic/russet/basic"
)

// byPreference is the dialects, in the order that breaks a tie.
func byPreference() []*basic.Dialect {
	return []*basic.Dialect{basic.Microsoft(), basic.Applesoft(), basic.Apple1(), basic.Integer(), basic.Tiny(), basic.PaloAlto()}
}

// A candidate is a dialect, and how badly the lines read so far suit it.
type candidate struct {
	dialect *basic.Dialect
	evidence
	read, faults int
	penalty      int
	judged       bool // the penalty takes in the program as a whole
}

// A line that does not parse counts for more than something that is merely odd.
const faultPenalty, oddityPenalty = 3, 2

// guess finds the dialect that the rows suit best. It always reads on in the one that
// leads, so a long listing is parsed whole only in the dialects that stay close.
func (rd *reader) guess(rows []row, texts []string) *basic.Dialect {
	var candidates []*candidate
	typed := map[string]bool{}
	for _, r := range rows {
		if r.kind == commandRow {
			typed[r.body[:min(len(r.body), len("LOMEM="))]] = true
		}
	}
	if len(rd.dialects) == 1 {
		return rd.dialects[0]
	}
	for _, d := range rd.dialects {
		faults := strangeCommands(d, typed)
		candidates = append(candidates, &candidate{dialect: d, evidence: newEvidence(), faults: faults, penalty: faultPenalty * faults})
	}
	for tokens := 0; ; {
		c := slices.MinFunc(candidates, func(a, b *candidate) int { return a.penalty - b.penalty })
		if c.judged || tokens > basic.MaxTokens/2 { // any more would take too much memory
			return c.dialect
		}
		more := texts[c.read:min(len(texts), c.read+8+min(c.read/4, stride))]
		for _, l := range rd.parseAll(c.dialect, more) {
			tokens += len(l.Tokens)
			if c.add(l); l.Fault != nil {
				c.faults++
			}
		}
		c.read += len(more)
		c.judged = c.read == len(texts)
		c.penalty = faultPenalty*c.faults + oddityPenalty*c.oddities(c.dialect, c.judged)
	}
}

// strangeCommands counts the commands around a listing that a dialect does not have.
func strangeCommands(d *basic.Dialect, typed map[string]bool) (n int) {
	for _, command := range []string{"SCR", "LOMEM=", "HIMEM=", "LOMEM:", "HIMEM:"} {
		text := command
		if command != "SCR" {
			text += "1"
		}
		if !typed[command] {
			continue
		}
		l := d.Parse(text)
		if _, assigns := l.Statements[0].Body.(*basic.Let); assigns || l.Fault != nil {
			n++
		}
	}
	return n
}

// Suits reports whether every line of the listing parses in a dialect, with nothing odd about it.
func (l *Listing) Suits(d *basic.Dialect) bool {
	e := newEvidence()
	for _, line := range l.Program.Lines {
		if line = d.Parse(line.Text); line.Fault != nil {
			return false
		}
		e.add(line)
	}
	return e.oddities(d, true) == 0
}
