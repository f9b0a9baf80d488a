package conform

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
)

// A Tally is the number of cases with each verdict.
type Tally [Skipped + 1]int

func (t Tally) String() string {
	text := fmt.Sprintf("%4d passed, %d failed", t[Passed], t[Failed])
	if t[Updated] > 0 {
		text += fmt.Sprintf(", %d updated", t[Updated])
	}
	if t[Skipped] > 0 {
		text += fmt.Sprintf(", %d skipped", t[Skipped])
	}
	return text
}

// Run checks cases, saves any updates, and writes a report: each failure as it
// comes, then what was left out, then a count by dialect. If the context is
// done first, it saves nothing.
func (r Runner) Run(ctx context.Context, cases []*Case, w io.Writer) (Tally, error) {
	w = legibleWriter{w}
	var total Tally
	var updates []Result
	dialects := map[string]Tally{}
	omitted := map[string][]string{} // the names of cases, by the reason
	for result := range r.results(ctx, cases) {
		c := result.Case
		tally := dialects[c.Dialect.Name]
		tally[result.Verdict]++
		dialects[c.Dialect.Name] = tally
		total[result.Verdict]++
		switch result.Verdict {
		case Failed:
			fmt.Fprintf(w, "FAIL %s\n%s\n", c, indent(result.Why))
		case Updated:
			updates = append(updates, result)
		case Skipped:
			why := "skipped: " + result.Why
			omitted[why] = append(omitted[why], c.String())
		}
		if result.screenSkipped {
			const why = ".screen not compared: the command has no screen"
			omitted[why] = append(omitted[why], c.String())
		}
	}
	if ctx.Err() != nil {
		return total, ctx.Err()
	}
	if err := update(updates, w); err != nil {
		return total, err
	}
	for _, why := range slices.Sorted(maps.Keys(omitted)) {
		fmt.Fprintf(w, "%s\n%s", why, indent(firstFew(omitted[why])))
	}
	for _, name := range slices.Sorted(maps.Keys(dialects)) {
		fmt.Fprintf(w, "%-9s %v\n", name, dialects[name])
	}
	_, err := fmt.Fprintf(w, "%-9s %v\n", "total", total)
	if total[Skipped] == len(cases) {
		err = errors.New("no cases could be run")
	}
	return total, err
}

// A legibleWriter keeps the names of cases, and what another interpreter says, from giving orders to a terminal.
type legibleWriter struct{ io.Writer }

func (w legibleWriter) Write(p []byte) (int, error) {
	_, err := io.WriteString(w.Writer, listing.Legible(string(p)))
	return len(p), err
}

// firstFew lists names, one to a line, and counts the rest if there are many.
func firstFew(names []string) string {
	const few = 5
	if len(names) > few+1 {
		names = append(names[:few:few], fmt.Sprintf("... and %d more", len(names)-few))
	}
	return strings.Join(names, "\n") + "\n"
}

func indent(text string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		indented.WriteString("    " + line)
	}
	return indented.String()
}
