package listing

import "fmt"

// A Note says what was skipped, joined, replaced or guessed at.
type Note struct {
	File string
	Row  int // from 1, or 0 for the whole file
	Text string
	kind noteKind
}

// A noteKind is what the notes that [Summary] takes together have in common.
type noteKind int

const (
	alone noteKind = iota // it is always given in full
	skippedRow
	skippedNumber
	skippedCommand
	joinedRow
	loneNumber
	replacedLine
	swappedCharacter
	doubtfulLine
	guessedDialect
	takenAsBytes
)

// Harmless reports whether the note only says how something was understood: nothing was skipped, joined or replaced.
func (n Note) Harmless() bool { return n.kind == guessedDialect || n.kind == takenAsBytes }

// String is the note with its place, safe to show.
func (n Note) String() string {
	if n.Row == 0 {
		return Legible(n.File + ": " + n.Text)
	}
	return Legible(fmt.Sprintf("%s:%d: %s", n.File, n.Row, n.Text))
}

func (l *Listing) note(kind noteKind, row int, format string, args ...any) {
	l.Notes = append(l.Notes, Note{l.Name, row, fmt.Sprintf(format, args...), kind})
}

// Summary is the first note of each kind, with a count of the others.
func Summary(notes []Note) (firsts []Note) {
	counts := map[noteKind]int{}
	for _, n := range notes {
		counts[n.kind]++
		if n.kind == alone || counts[n.kind] == 1 {
			firsts = append(firsts, n)
		}
	}
	for i, n := range firsts {
		if n.kind != alone && counts[n.kind] > 1 {
			firsts[i].Text += fmt.Sprintf(" (and %d more of this kind; russet check lists them)", counts[n.kind]-1)
		}
	}
	return firsts
}

// excerpt is the start of some text, safe to show in a message.
func excerpt(text string) string {
	text = Escape(text, QuestionMarks)
	const longest = 40
	if len(text) > longest {
		return text[:longest-len("...")] + "..."
	}
	return text
}
