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

// Run is Report, with every failure shown in full.
func (r Runner) Run(ctx context.Context, cases []*Case, w io.Writer) (Tally, error) {
	s, err := r.Report(ctx, cases, w, ReportOptions{})
	return s.tally(func(*Case) string { return "" })[""], err
}

// ReportOptions say what a report leaves out.
type ReportOptions struct {
	Quiet bool          // the reasons for failures and skips; the count is then by topic
	Known KnownFailures // the failures of these cases
}

// A Summary is the results of a run.
type Summary struct {
	results []Result
	known   KnownFailures
}

// Failures returns the full names of all the cases that have failed, and of those of them that were not known to.
func (s *Summary) Failures() (all, unknown []string) {
	for _, r := range s.results {
		if r.Verdict != Failed {
			continue
		}
		all = append(all, r.Case.String())
		if !s.known.has(r.Case) {
			unknown = append(unknown, r.Case.String())
		}
	}
	return all, unknown
}

func (s *Summary) tally(group func(*Case) string) map[string]Tally {
	tallies := map[string]Tally{}
	for _, r := range s.results {
		t := tallies[group(r.Case)]
		t[r.Verdict]++
		tallies[group(r.Case)] = t
	}
	return tallies
}

// Report checks cases, saves any updates, and writes a report: each failure as it comes, then what was left out,
// then the counts. If the context is done first, or the first case finds that the command cannot start, it saves nothing.
func (r Runner) Report(ctx context.Context, cases []*Case, w io.Writer, o ReportOptions) (*Summary, error) {
	w = legibleWriter{w}
	s := &Summary{known: o.Known}
	var updates []Result
	hasStarted := false
	for result := range r.results(ctx, cases) {
		if result.startFailure != nil && !hasStarted {
			return s, result.startFailure
		}
		hasStarted = hasStarted || result.Verdict != Skipped
		s.results = append(s.results, result)
		switch {
		case result.Verdict == Updated:
			updates = append(updates, result)
		case result.Verdict != Failed || o.Known.has(result.Case):
		case !o.Quiet:
			fmt.Fprintf(w, "FAIL %s\n%s\n", result.Case, indent(result.Why))
		case o.Known != nil:
			fmt.Fprintf(w, "FAIL %s\n", result.Case)
		}
	}
	if ctx.Err() != nil {
		return s, ctx.Err()
	}
	if err := update(updates, w); err != nil {
		return s, err
	}
	s.writeRemarks(w, o.Quiet)
	err := s.writeCounts(w, o.Quiet)
	if !hasStarted {
		err = errors.New("no cases could be run")
	}
	return s, err
}

// writeRemarks lists the cases that have something to be said of them besides their verdicts.
func (s *Summary) writeRemarks(w io.Writer, quiet bool) {
	names := map[string][]string{} // by the remark
	note := func(remark string, c *Case) { names[remark] = append(names[remark], c.String()) }
	for _, r := range s.results {
		if r.Verdict == Passed && s.known.has(r.Case) {
			note("now passing, so no longer known failures:", r.Case)
		}
		if r.Verdict == Skipped && !quiet {
			note("skipped: "+r.Why, r.Case)
		}
		if r.screenSkipped && !quiet {
			note(".screen not compared: the command has no screen", r.Case)
		}
	}
	for _, remark := range slices.Sorted(maps.Keys(names)) {
		fmt.Fprintf(w, "%s\n%s", remark, indent(firstFew(names[remark])))
	}
}

func (s *Summary) writeCounts(w io.Writer, byTopic bool) error {
	group := func(c *Case) string { return c.Dialect.Name }
	if byTopic {
		group = (*Case).topic
	}
	tallies := s.tally(group)
	width := len("microsoft")
	var total Tally
	for name, t := range tallies {
		width = max(width, len(name))
		for verdict, n := range t {
			total[verdict] += n
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		fmt.Fprintf(w, "%-*s %v\n", width, name, tallies[name])
	}
	known := ""
	if all, unknown := s.Failures(); s.known != nil {
		known = fmt.Sprintf("; of the failures, %d known and %d new", len(all)-len(unknown), len(unknown))
	}
	_, err := fmt.Fprintf(w, "%-*s %v%s\n", width, "total", total, known)
	return err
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
