package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// ValidateWarning returns an error unless code is a kind of warning, which can be disabled.
func ValidateWarning(code string) error {
	warnings := []string{
		"collision", "for-without-next", "hidden-keyword", "ignored", "look-alike", "missing-quote", "narrow-if", "never-read",
		"never-set", "next-without-for", NoteCode, "out-of-order", "subscript", "too-long", "unreachable",
	}
	errors := []string{"character", "disable", "line-number", "missing-line", "syntax", "type-mismatch", "undefined-function"}
	switch {
	case slices.Contains(warnings, code):
		return nil
	case slices.Contains(errors, code):
		return fmt.Errorf("%s is an error, and only warnings can be disabled", code)
	}
	hint := basic.Suggest(excerpt(code), warnings)
	if hint == "" {
		hint = "; the kinds are " + strings.Join(warnings, ", ")
	}
	return fmt.Errorf("unknown kind of warning %q%s", excerpt(code), hint)
}

// disabled is the kinds of warning that a program has switched off, with remarks such as
//
//	REM RUSSET DISABLE=TOO-LONG,UNREACHABLE
type disabled map[string]bool

// read adds the kinds that a remark names, given its text after REM. It returns an error for each that is no kind.
func (d disabled) read(remark string) (wrong []error) {
	const mark = "russet "
	remark = strings.TrimLeft(remark, " ")
	if len(remark) < len(mark) || !strings.EqualFold(remark[:len(mark)], mark) {
		return nil
	}
	for setting := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(remark), ", ", ",")) {
		codes, ok := strings.CutPrefix(setting, "disable=")
		if !ok {
			continue
		}
		for code := range strings.SplitSeq(codes, ",") {
			if err := ValidateWarning(code); err != nil {
				wrong = append(wrong, err)
			} else {
				d[code] = true
			}
		}
	}
	return wrong
}

func (d disabled) hides(f Finding) bool { return f.Severity != Error && d[f.Code] }

// settings reads the kinds that a line's remark disables.
func (c *checker) settings(l *basic.Line) {
	for _, s := range l.Statements {
		if remark, ok := s.Body.(*basic.Remark); ok {
			for _, err := range c.disabled.read(remark.Text) {
				c.reportCause("disable", spanOf(l, remark), "%v", err)
			}
		}
	}
}
