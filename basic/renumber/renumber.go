// Package renumber gives a program new line numbers, and makes its references follow.
package renumber

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/lint"
)

// Options say how to number the lines. Start and Step have no defaults.
type Options struct {
	Start, Step int
	Force       bool // go ahead in spite of any [Refusal]
}

// A Refusal is the reasons why a renumbered program might not do what it did.
type Refusal []Obstacle

// An Obstacle is one such reason.
type Obstacle struct {
	Line   *basic.Line
	Offset int
	Reason string

	Row, Column int // its place in the file, from 1; only [Document] gives it
}

// Error gives the first obstacle, and the lines of a few more.
func (r Refusal) Error() string {
	var others []string
	for i, o := range r[1:] {
		if o.Line != r[i].Line {
			others = append(others, strconv.Itoa(o.Line.Number))
		}
	}
	const most = 5
	if len(others) > most {
		others = append(others[:most], "...")
	}
	text := fmt.Sprintf("line %d: %s", r[0].Line.Number, r[0].Reason)
	if len(others) > 0 {
		text += " (see also " + strings.Join(others, ", ") + ")"
	}
	return text
}

// An Overflow is an error in which the new numbers do not fit the dialect.
type Overflow struct {
	Options
	Lines, LastLine int
}

func (e Overflow) Error() string {
	return fmt.Sprintf("%d lines from %d by %d would pass %d, the last line number", e.Lines, e.Start, e.Step, e.LastLine)
}

// A Clash is an error in which the new numbers of some lines would meet or pass those of the others.
type Clash string

func (c Clash) Error() string { return string(c) }

// A renumberer renumbers one program.
type renumberer struct {
	*basic.Program
	Options
	from, to  int // the indices of the first line to be renumbered, and of the line after the last
	edits     []basic.Edit
	obstacles Refusal
}

// Edits returns the changes that renumber a program, in the order of its text.
// The error is a [Refusal], an [Overflow], or about the options or a damaged program.
func Edits(p *basic.Program, o Options) ([]basic.Edit, error) {
	return editsBetween(p, 0, math.MaxInt, o)
}

// editsBetween is [Edits], for the lines from first to last.
func editsBetween(p *basic.Program, first, last int, o Options) ([]basic.Edit, error) {
	rn := renumberer{Program: p, Options: o}
	for _, l := range p.Lines {
		if l.Number < first {
			rn.from++
		}
		if l.Number <= last {
			rn.to++
		}
	}
	if rn.to <= rn.from && (first > 0 || last < math.MaxInt) {
		return nil, errors.New("there are no lines in that range")
	}
	if err := rn.checkNumbers(); err != nil {
		return nil, err
	}
	for i, l := range p.Lines {
		before := len(rn.edits)
		own := lint.Reference{Start: len(l.Text) - len(strings.TrimLeft(l.Text, " ")), End: l.Start, Target: l.Number}
		rn.change(l, own, rn.number(i))
		for _, r := range lint.References(l) {
			rn.retarget(l, r)
		}
		rn.findObstacles(l)
		length := len(l.Text)
		for _, e := range rn.edits[before:] {
			length += len(e.Text) - (e.End - e.Start)
		}
		if length > basic.MaxLineLength {
			return nil, fmt.Errorf("line %d would be longer than %d characters", l.Number, basic.MaxLineLength)
		}
	}
	if len(rn.obstacles) > 0 && !o.Force {
		slices.SortStableFunc(rn.obstacles, func(a, b Obstacle) int { return cmp.Or(a.Line.Number-b.Line.Number, a.Offset-b.Offset) })
		return nil, rn.obstacles
	}
	return rn.edits, nil
}

// checkNumbers fails unless the new numbers fit the dialect, and keep the lines in their order.
func (rn *renumberer) checkNumbers() error {
	count := rn.to - rn.from
	switch last := rn.Dialect.LastLine; {
	case rn.Step < 1:
		return fmt.Errorf("the step must be 1 or more, not %d", rn.Step)
	case rn.Start < rn.Dialect.FirstLine:
		return fmt.Errorf("line numbers start at %d, not %d", rn.Dialect.FirstLine, rn.Start)
	case rn.Start > last || count-1 > (last-rn.Start)/rn.Step:
		return Overflow{rn.Options, count, last}
	}
	for i, l := range rn.Lines {
		if i > 0 && l.Number <= rn.Lines[i-1].Number { // only a stored program can be so
			return fmt.Errorf("line %d follows line %d, so the program cannot be renumbered", l.Number, rn.Lines[i-1].Number)
		}
	}
	if rn.from > 0 && rn.Start <= rn.number(rn.from-1) {
		return rn.clash(rn.from, rn.from-1)
	}
	if rn.to < len(rn.Lines) && rn.number(rn.to-1) >= rn.number(rn.to) {
		return rn.clash(rn.to-1, rn.to)
	}
	return nil
}

// clash is the error for the lines at two indices, of which the first is renumbered and the second is not.
func (rn *renumberer) clash(moved, kept int) Clash {
	verb := "pass over"
	if rn.number(moved) == rn.number(kept) {
		verb = "collide with"
	}
	return Clash(fmt.Sprintf("line %d would become %d, and so %s line %d", rn.Lines[moved].Number, rn.number(moved), verb, rn.number(kept)))
}

// number is the new number of the line at an index.
func (rn *renumberer) number(index int) int {
	if index < rn.from || index >= rn.to {
		return rn.Lines[index].Number
	}
	return rn.Start + (index-rn.from)*rn.Step
}

// taken reports whether one of the renumbered lines will have the number n.
func (rn *renumberer) taken(n int) bool {
	return n >= rn.Start && (n-rn.Start)%rn.Step == 0 && (n-rn.Start)/rn.Step < rn.to-rn.from
}

// change makes a reference say n.
func (rn *renumberer) change(l *basic.Line, r lint.Reference, n int) {
	switch {
	case n == r.Target:
	case r.Start >= l.Start && isStored(l):
		rn.addObstacle(l, r.Start, "the reference to %d is in stored bytes, which cannot be edited", r.Target)
	default:
		rn.edits = append(rn.edits, basic.Edit{Line: l, Start: r.Start, End: r.End, Text: strconv.Itoa(n)})
	}
}

// isStored reports whether a line ends in the bytes that it stands for, because nobody could have typed it.
func isStored(l *basic.Line) bool {
	return strings.HasSuffix(l.Text, "}") && strings.Contains(l.Text, " {STORED ")
}

func (rn *renumberer) addObstacle(l *basic.Line, offset int, format string, args ...any) {
	rn.obstacles = append(rn.obstacles, Obstacle{Line: l, Offset: offset, Reason: fmt.Sprintf(format, args...)})
}

// retarget makes a reference name the line that it did before.
func (rn *renumberer) retarget(l *basic.Line, r lint.Reference) {
	i, found := rn.Search(r.Target)
	switch bound := rn.boundAt(l, r); {
	case bound == openEnd:
	case bound == emptyRange: // the bounds would cross, and then Integer BASIC takes the first line
		rn.addObstacle(l, r.Start, "the range has no lines in it")
	case found:
		rn.change(l, r, rn.number(i))
	case bound != noBound && (i < rn.from || i > rn.to): // the lines on both sides of it keep their numbers
	case bound == lowerBound && i < len(rn.Lines):
		rn.change(l, r, rn.number(i))
	case bound == upperBound && i > 0:
		rn.change(l, r, rn.number(i-1))
	case bound == lowerBound && r.Target <= rn.number(i-1):
		rn.moveOutside(l, r, rn.number(i-1)+1)
	case bound == upperBound && r.Target >= rn.number(0):
		rn.moveOutside(l, r, rn.number(0)-1)
	case rn.taken(r.Target):
		rn.addObstacle(l, r.Start, "there is no line %d, and renumbering would make one", r.Target)
	}
}

// findObstacles finds the line numbers in a line that cannot be changed to match.
func (rn *renumberer) findObstacles(l *basic.Line) {
	for _, e := range lint.Computed(l) {
		rn.addObstacle(l, e.Offset(), "the target %s is computed", strings.TrimSpace(l.Text[e.Offset():e.Next()]))
	}
	for _, r := range lint.Obscured(l) {
		if i, found := rn.Search(r.Target); found && rn.number(i) != r.Target {
			rn.addObstacle(l, r.Start, "a syntax error hides whether %d is a line number", r.Target)
		}
	}
	l.Inspect(func(n basic.Node) {
		if c, ok := n.(*basic.Call); ok && c.Word == "PEEK" && len(c.Args) == 1 {
			if address, ok := c.Args[0].(*basic.Number); ok && rn.holdsLineNumber(address.Digits) {
				rn.addObstacle(l, c.Offset(), "PEEK(%s) reads one of the program's line numbers", address.Digits)
			}
		}
	})
}

// holdsLineNumber reports whether digits are an address where the dialect keeps a line number.
func (rn *renumberer) holdsLineNumber(digits string) bool {
	return slices.ContainsFunc(rn.Dialect.LineNumberCells, func(address int) bool { return strconv.Itoa(address) == digits })
}
