package editor

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/lint"
	"github.com/russet-basic/russet/basic/listing"
)

// checkDelay is how long the keys must rest before the whole program is checked.
const checkDelay = 300 * time.Millisecond

// A problem is an error or a warning about a row.
type problem struct {
	start, end int // in the row's line
	text       string
	isError    bool
}

// A report is what a check of the whole program found.
type report struct {
	problems         map[*row][]problem // has every row that was checked, with errors first
	errors, warnings int
	failure          error // why the program could not be read at all
}

// A checker checks snapshots of the buffer in the background.
type checker struct {
	wake       func()
	timer      *time.Timer
	latest     atomic.Pointer[report]
	generation atomic.Int64 // counts requests; a check is dropped if there has been a later one

	mu    sync.Mutex // held during a check
	cache *listing.Cache
}

// schedule checks the rows after a delay, in place of any check that is still waiting.
func (c *checker) schedule(d *basic.Dialect, rows []*row, delay time.Duration) {
	if c.timer != nil {
		c.timer.Stop()
	}
	rows = slices.Clone(rows)
	generation := c.generation.Add(1)
	c.timer = time.AfterFunc(delay, func() {
		c.check(d, rows, generation)
		if c.wake != nil {
			c.wake()
		}
	})
}

// now checks the rows without waiting for a pause.
func (c *checker) now(d *basic.Dialect, rows []*row) { c.check(d, rows, c.generation.Add(1)) }

func (c *checker) check(d *basic.Dialect, rows []*row, generation int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer func() { // no caller could catch a panic here, and it would take unsaved work with it
		if cause := recover(); cause != nil {
			c.latest.Store(&report{failure: fmt.Errorf("internal error in checking the program: %v", cause)})
		}
	}()
	if generation == c.generation.Load() {
		c.latest.Store(newReport(d, rows, c.cache))
	}
}

func newReport(d *basic.Dialect, rows []*row, cache *listing.Cache) *report {
	l, err := listing.ParseText("program", joinRows(rows), d, cache)
	if err != nil {
		return &report{failure: err}
	}
	r := &report{problems: make(map[*row][]problem, len(rows))}
	for _, row := range rows {
		r.problems[row] = nil
	}
	add := func(rowNumber int, p problem) {
		row := rows[max(rowNumber, 1)-1]
		if p.isError {
			r.errors++
			r.problems[row] = slices.Insert(r.problems[row], errorsIn(r.problems[row]), p)
		} else {
			r.warnings++
			r.problems[row] = append(r.problems[row], p)
		}
	}
	for _, found := range lint.Diagnose(l) {
		add(found.Row, problem{found.Start, found.End, found.Message, found.Severity == lint.Error})
	}
	if named := l.Header.Dialect; named != nil && named != d {
		add(1, problem{text: fmt.Sprintf("the header says %s, but this is %s, and a save will make the header say so", named.Name, d.Name)})
	}
	return r
}

// errorsIn counts the errors, which come before the warnings.
func errorsIn(problems []problem) (n int) {
	for n < len(problems) && problems[n].isError {
		n++
	}
	return n
}

// problems returns a row's problems. For a row that has changed since the last check, only a syntax error is known.
func (e *Editor) problems(r *row) []problem {
	if latest := e.checker.latest.Load(); latest != nil {
		if problems, checked := latest.problems[r]; checked {
			return problems
		}
	}
	if r.number() == basic.Direct {
		return nil
	}
	if fault := e.parse(r).Fault; fault != nil {
		return []problem{{fault.Offset, fault.Offset, fault.Reason, true}}
	}
	return nil
}

// explainSyntaxError goes to the syntax error in the cursor's row, if it has one, and explains it.
// The check sees the misspelt word, where the machine only knows how far it could read.
func (e *Editor) explainSyntaxError() (cause string) {
	e.checker.now(e.dialect, e.rows)
	fault := e.parse(e.current()).Fault
	start := -1
	for _, p := range e.problems(e.current()) {
		if fault != nil && p.isError && (start < 0 || p.start <= fault.Offset) {
			start = p.start
			cause = p.text
		}
	}
	if start >= 0 {
		e.moveTo(e.placeIn(e.cursor.row, start))
	}
	return cause
}

// nextProblem goes to the next error, or if there are none, the next warning.
func (e *Editor) nextProblem() {
	e.checker.now(e.dialect, e.rows)
	r := e.checker.latest.Load()
	if r.failure != nil {
		e.showError("%v", r.failure)
		return
	}
	for n := 0; n <= len(e.rows); n++ {
		row := (e.cursor.row + n) % len(e.rows)
		for _, p := range r.problems[e.rows[row]] {
			if at := e.placeIn(row, p.start); (p.isError || r.errors == 0) && (n > 0 || at.at > e.cursor.at) {
				e.jump(at)
				return
			}
		}
	}
	e.showMessage("No errors or warnings.")
}
