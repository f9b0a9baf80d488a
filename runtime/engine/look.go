package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
)

// A formula is an expression that is only to be looked at. Tiny BASIC compares only in IF, so a comparison may be in two halves.
type formula struct {
	text        string
	left, right *basic.Line // each a PRINT of one item; right is nil unless there are halves
	relation    string
	mistake     string // why the text is no expression, or ""
}

func parseFormula(dialect *basic.Dialect, text string) formula {
	const relations = "<=>"
	f := formula{text: text}
	var err error
	f.left, err = parseItem(dialect, text)
	if err == nil {
		return f
	}
	f.left, _ = parseItem(dialect, "("+text+")") // as the Woz BASICs need, to compare strings in a PRINT
	if at := strings.IndexAny(text, relations); f.left == nil && at >= 0 {
		right := strings.TrimLeft(text[at:], relations)
		f.relation = text[at : len(text)-len(right)]
		f.left, _ = parseItem(dialect, text[:at])
		f.right, _ = parseItem(dialect, right)
	}
	if f.left == nil || f.relation != "" && f.right == nil {
		return formula{text: text, mistake: err.Error()}
	}
	return f
}

// parseItem parses text as the one item of a PRINT.
func parseItem(dialect *basic.Dialect, text string) (*basic.Line, error) {
	l := dialect.Parse("PRINT " + text)
	if l.Fault != nil {
		return nil, errors.New(l.Fault.Reason)
	}
	if print, ok := soleStatement(l).(*basic.Print); ok && len(print.Items) == 1 && print.Items[0].Value != nil {
		if _, literal := print.Items[0].Value.(*basic.String); !literal {
			return l, nil
		}
	}
	return nil, errors.New("that is not one expression")
}

// Look works out an expression, in which = compares. Unlike Evaluate it changes nothing: a variable that the program has yet
// to make counts as zero, and RND, USR, FRE, PDL and a PEEK of a device are refused.
func (d *Debugger) Look(text string) (string, error) {
	if err := d.compile(); err != nil {
		return "", err
	}
	f := parseFormula(d.it.Dialect(), text)
	if f.right != nil {
		holds, err := d.isTrue(f)
		return map[bool]string{false: "0", true: "1"}[holds], err
	}
	value, err := d.look(f, f.left)
	if err != nil {
		return "", err
	}
	return d.cell(int(value.Reg), value.Text), nil
}

// look works out a formula, or one of its halves.
func (d *Debugger) look(f formula, l *basic.Line) (compile.Value, error) {
	if f.mistake != "" {
		return compile.Value{}, errors.New(f.mistake)
	}
	value, err := d.it.Look(l)
	return value, d.named(err)
}

func (d *Debugger) number(f formula, l *basic.Line) (float64, error) {
	switch value, err := d.look(f, l); {
	case err != nil:
		return 0, err
	case value.Text:
		return 0, errors.New("a string is neither true nor false")
	case d.it.VM.Real:
		return d.it.VM.Reals[value.Reg].Float(), nil
	default:
		return float64(d.it.VM.Ints[value.Reg]), nil
	}
}

func (d *Debugger) isTrue(f formula) (bool, error) {
	left, err := d.number(f, f.left)
	if err != nil || f.right == nil {
		return left != 0, err
	}
	right, err := d.number(f, f.right)
	return strings.Contains(f.relation, [...]string{"<", "=", ">"}[cmp.Compare(left, right)+1]), err
}

// SetConditions makes the breakpoints on these lines, and no others, stop only if an expression is true. It is worked out as by Look.
// One that cannot be worked out stops the program, with that as the Reason. The error is for a text that is no expression.
func (d *Debugger) SetConditions(byLine map[int]string) (err error) {
	d.conditions = map[int]formula{}
	for line, text := range byLine {
		f := parseFormula(d.it.Dialect(), text)
		d.conditions[line] = f
		if f.mistake != "" {
			err = errors.New(f.mistake)
		}
	}
	return err
}

// reasonToBreak is why the breakpoint on a line is to stop the program now, or "".
func (d *Debugger) reasonToBreak(line int) string {
	f, conditional := d.conditions[line]
	if !conditional {
		return breakpointReason
	}
	switch holds, err := d.isTrue(f); {
	case err != nil:
		return fmt.Sprintf("%s, whose condition %s failed: %v", breakpointReason, f.text, err)
	case holds:
		return fmt.Sprintf("%s, as %s", breakpointReason, f.text)
	}
	return ""
}
