package engine

import (
	"errors"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Evaluate works out an expression, or makes an assignment and returns "". It prints nothing, and the program stays where it is.
// A=1 assigns; (A=1) compares.
func (d *Debugger) Evaluate(text string) (string, error) {
	it := d.it
	l, err := d.parseEvaluation(strings.TrimSpace(text))
	if err != nil {
		return "", err
	}
	if it.Running() && it.Code.InTempUnit(it.VM.PC()) {
		return "", errors.New("the program is in the middle of a reply; step first")
	}
	if err := d.compile(); err != nil {
		return "", err
	}
	clock := it.VM.Clock()
	value, err := it.Evaluate(l)
	it.VM.Charge(int(clock - it.VM.Clock())) // looking takes none of the machine's time
	if _, assigned := l.Statements[0].Body.(*basic.Let); err != nil || assigned {
		return "", d.named(err)
	}
	return d.cell(int(value.Reg), value.Text), nil
}

// compile sees that there is code for an expression to stand on.
func (d *Debugger) compile() error {
	if d.it.Compiled() {
		return nil
	}
	if err := d.it.Compile(); err != nil {
		return err
	}
	_, _ = d.it.Code.CompileDirect(d.it.Dialect().Parse("")) // a later unit stands on a direct line, and this one fits
	return nil
}

// named gives a fault the dialect's name for it.
func (d *Debugger) named(err error) error {
	if fault, ok := errors.AsType[vm.Fault](err); ok && d.it.Profile().Messages[fault] != "" {
		return errors.New(d.it.Profile().Messages[fault] + " error")
	}
	return err
}

// parseEvaluation parses text as an assignment, or else as the one item of a PRINT.
func (d *Debugger) parseEvaluation(text string) (*basic.Line, error) {
	l := d.it.Dialect().Parse(text)
	if _, ok := soleStatement(l).(*basic.Let); ok {
		return l, nil
	}
	return parseItem(d.it.Dialect(), strings.TrimPrefix(strings.TrimPrefix(text, "?"), "PRINT "))
}
