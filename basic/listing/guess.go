package listing

import (
	"slices"
	"strings"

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
	read, faults int // lines
	penalty      int
}

// A line that does not parse counts for more than something that is merely odd.
const faultPenalty, oddityPenalty = 3, 2

// guess finds the dialect that the rows suit best. It always reads on in the one that
// leads, so a long listing is parsed whole only in the dialects that stay close.
func (rd *reader) guess() *basic.Dialect {
	if !rd.Guessed {
		return rd.dialects[0]
	}
	var candidates []*candidate
	for _, d := range rd.dialects {
		faults := foreignCommands(d, rd.joined)
		candidates = append(candidates, &candidate{dialect: d, evidence: newEvidence(), faults: faults, penalty: faultPenalty * faults})
	}
	for tokens := 0; ; {
		c := slices.MinFunc(candidates, func(a, b *candidate) int { return a.penalty - b.penalty })
		if c.read == len(rd.texts) || tokens > basic.MaxTokens/2 { // any more would take too much memory
			return rd.settle(c, rd.texts[:c.read])
		}
		step := 8 + min(c.read/4, chunkLines) // few lines at first, when most dialects drop out
		for _, l := range rd.parseAll(c.dialect, rd.texts[c.read:min(len(rd.texts), c.read+step)]) {
			tokens += len(l.Tokens)
			c.add(l)
			c.faults += count(l.Fault != nil)
			c.read++
		}
		c.penalty = faultPenalty*c.faults + oddityPenalty*c.oddities(c.dialect, c.read == len(rd.texts))
	}
}

// settle returns the dialect that leads, or another that takes all the same lines and is likelier.
// It notes one that has only whole numbers, if one with fractions would have run the lines too.
func (rd *reader) settle(c *candidate, texts []string) *basic.Dialect {
	d := c.dialect
	switch {
	case c.inTinyStyle() && suits(basic.Tiny(), texts):
		d = basic.Tiny()
	case d == basic.Integer() && c.lacksRoom() && suits(basic.Applesoft(), withShortNames(texts)):
		d = basic.Applesoft() // with a keyword in a name, which only Integer BASIC allows
	}
	if d.Family != basic.MicrosoftFamily && (takesAll(basic.Microsoft(), texts) || takesAll(basic.Applesoft(), texts)) {
		rd.note(guessedDialect, 0, "the dialect was guessed to be %s, which has only whole numbers; --dialect or a header chooses another", d.Name)
	}
	return d
}

// takesAll reports whether every line parses in a dialect. It keeps none of them, because a long listing's would take too much memory.
func takesAll(d *basic.Dialect, texts []string) bool {
	for some := range slices.Chunk(texts, chunkLines) {
		lines := parseEach(d, some)
		if slices.ContainsFunc(lines, func(l *basic.Line) bool { return l.Fault != nil }) {
			return false
		}
	}
	return true
}

// withShortNames leaves only the first letter, and any $, of each name in lines of Integer BASIC.
func withShortNames(texts []string) (short []string) {
	for _, text := range texts {
		for _, t := range slices.Backward(basic.Integer().Parse(text).Tokens) {
			if name := strings.TrimSuffix(t.Text, "$"); t.Kind == basic.NameToken {
				text = text[:t.Start+1] + t.Text[len(name):] + text[t.End:]
			}
		}
		short = append(short, text)
	}
	return short
}

// foreignCommands counts the kinds of command around a listing that a dialect does not have.
func foreignCommands(d *basic.Dialect, rows []row) (n int) {
	own := []string{d.EraseCommand, "LOMEM" + d.BoundsSign, "HIMEM" + d.BoundsSign}
	for _, command := range []string{"SCR", "LOMEM=", "HIMEM=", "LOMEM:", "HIMEM:"} {
		typed := slices.ContainsFunc(rows, func(r row) bool { return r.kind == commandRow && strings.HasPrefix(r.body, command) })
		n += count(typed && !slices.Contains(own, command))
	}
	return n
}

// Suits reports whether every line of the listing parses in a dialect, with nothing odd about it.
func (l *Listing) Suits(d *basic.Dialect) bool {
	var texts []string
	for _, line := range l.Program.Lines {
		texts = append(texts, line.Text)
	}
	return suits(d, texts)
}

func suits(d *basic.Dialect, texts []string) bool {
	e := newEvidence()
	for _, text := range texts {
		parsed := d.Parse(text)
		if parsed.Fault != nil {
			return false
		}
		e.add(parsed)
	}
	return e.oddities(d, true) == 0
}
