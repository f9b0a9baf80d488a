package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/lint"
	"github.com/russet-basic/russet/basic/listing"
)

type checkCommand struct {
	dialectFlag
	Strict   bool     `help:"Let warnings set the exit status too."`
	Xref     bool     `help:"List the lines that use each variable and each line."`
	JSON     bool     `name:"json" help:"Write JSON, for editors."`
	Disable  []string `placeholder:"KIND" help:"Leave out these kinds of warning, such as too-long."`
	Programs []string `arg:"" name:"program" help:"A bundled game, a file, DISK:NAME, or - for standard input."`
}

// A report is what was found in one program.
type report struct {
	File     string               `json:"file"`
	Dialect  string               `json:"dialect"`
	Findings []finding            `json:"findings"`
	Xref     *lint.CrossReference `json:"xref,omitempty"`
}

// A finding is a lint.Diagnostic, in the form that --json writes.
type finding struct {
	Row       int    `json:"line"`
	Column    int    `json:"column"`
	EndColumn int    `json:"endColumn"`
	Line      *int   `json:"basicLine"` // nil if the row is no line
	Severity  string `json:"severity"`
	Code      string `json:"code"`
	Message   string `json:"message"`

	anyDialect bool
}

func (c *checkCommand) Run(h *host) error {
	for i, code := range c.Disable {
		c.Disable[i] = strings.ToLower(strings.TrimSpace(code))
		if err := lint.ValidateWarning(c.Disable[i]); err != nil {
			return fmt.Errorf("--disable: %w", err)
		}
	}
	reports := []report{}
	worst := statusOK
	for _, name := range c.Programs {
		if h.ctx.Err() != nil {
			return statusInterrupted
		}
		l, err := c.read(h, name)
		if err != nil {
			worst = max(worst, h.exitStatus(err))
			continue
		}
		r := c.check(l)
		if c.JSON {
			reports = append(reports, r)
		} else if _, err := io.WriteString(h.stdout, listing.Legible(r.String())); err != nil {
			return err
		}
		if slices.ContainsFunc(r.Findings, c.fails) {
			worst = max(worst, statusFault)
		}
		if l.Guessed && slices.ContainsFunc(r.Findings, finding.mayBeWrongDialect) {
			h.warn("%s: %s", l.Name, l.Doubt())
		}
	}
	if c.JSON {
		out := json.NewEncoder(h.stdout)
		out.SetEscapeHTML(false)
		if err := out.Encode(reports); err != nil {
			return err
		}
	}
	return worst
}

// read reads a program, which for "-" is on standard input.
func (c *checkCommand) read(h *host, name string) (*listing.Listing, error) {
	if name != "-" {
		l, _, err := h.read(name, c.Dialect)
		return l, err
	}
	const stdin = "<stdin>"
	data, err := io.ReadAll(io.LimitReader(h.stdin, disk.MaxSize+1)) // enough to tell that it is too large
	if err != nil {
		return nil, fmt.Errorf("%s: %w", stdin, err)
	}
	return listing.Parse(stdin, data, c.Dialect.dialect)
}

// fails reports whether a finding sets the exit status.
func (c *checkCommand) fails(f finding) bool {
	return f.isError() || c.Strict && f.Severity == lint.Warning.String()
}

func (f finding) isError() bool { return f.Severity == lint.Error.String() }

func (f finding) mayBeWrongDialect() bool { return f.isError() && !f.anyDialect }

func (c *checkCommand) check(l *listing.Listing) report {
	r := report{File: l.Name, Dialect: l.Program.Dialect.Name, Findings: []finding{}}
	for _, d := range lint.Diagnose(l) {
		if d.Severity != lint.Error && slices.Contains(c.Disable, d.Code) {
			continue
		}
		column := max(d.Column, 1) // a note is about a whole row, or the whole file
		f := finding{
			Row: max(d.Row, 1), Column: column, EndColumn: column + d.End - d.Start,
			Severity: d.Severity.String(), Code: d.Code, Message: d.Message, anyDialect: d.AnyDialect,
		}
		if d.Line != nil {
			f.Line = &d.Line.Number
		}
		r.Findings = append(r.Findings, f)
	}
	if c.Xref {
		r.Xref = new(lint.CrossRefer(l.Program))
	}
	return r
}

func (r report) String() string {
	var text strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&text, "%s:%d:%d: %s", r.File, f.Row, f.Column, f.Severity)
		if f.Line != nil {
			fmt.Fprintf(&text, " in line %d", *f.Line)
		}
		fmt.Fprintf(&text, ": %s\n", f.Message)
	}
	if r.Xref == nil {
		return text.String()
	}
	var variables, lines [][2]string
	for _, v := range r.Xref.Variables {
		variables = append(variables, [2]string{v.Name, lineList("set", v.Set) + "; " + lineList("used", v.Used)})
	}
	for _, l := range r.Xref.Lines {
		name := strconv.Itoa(l.Line)
		if l.Missing {
			name += " (missing)"
		}
		lines = append(lines, [2]string{name, lineList("named", l.From)})
	}
	return text.String() + table("Variables of "+r.File, variables) + table("Lines of "+r.File, lines)
}

// table lines up two columns. A very long name overhangs, or every row would be as long.
func table(title string, rows [][2]string) string {
	const widest = 80
	width := 0
	for _, row := range rows {
		width = max(width, min(len(row[0]), widest))
	}
	var text strings.Builder
	fmt.Fprintln(&text, title)
	for _, row := range rows {
		fmt.Fprintf(&text, "  %-*s  %s\n", width, row[0], row[1])
	}
	return text.String()
}

func lineList(verb string, lines []int) string {
	if len(lines) == 0 {
		return "never " + verb
	}
	return verb + " in " + strings.Trim(fmt.Sprint(lines), "[]")
}
