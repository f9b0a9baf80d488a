package engine

import (
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// reply prints a prompt and reads a line.
func (w *woz) reply(prompt string) (string, error) {
	text, ok := w.readLine(func() { w.print(prompt) })
	if !ok {
		return "", halt(WantsLine)
	}
	return text, nil
}

func (w *woz) inputNumber(in *vm.Instr) error {
	for len(w.replies) == 0 {
		text, err := w.ask(true)
		if err != nil {
			return err
		}
		var fault vm.Fault
		if w.replies, fault = wozNumbers(text); fault != vm.NoFault {
			w.complain(fault)
			w.print("\rRETYPE LINE\r")
		}
	}
	w.vm.Ints[w.integer(in.A)], w.replies = w.replies[0], w.replies[1:]
	return nil
}

// wozNumbers reads a reply: signed numbers between commas. One mistake rejects them all.
func wozNumbers(text string) ([]int32, vm.Fault) {
	var numbers []int32
	text = strings.Join(strings.FieldsFunc(text, func(c rune) bool { return c <= ' ' }), "")
	for field := range strings.SplitSeq(text, ",") {
		sign := 1
		if field != "" && (field[0] == '-' || field[0] == '+') {
			sign, field = ','-int(field[0]), field[1:] // the signs stand either side of the comma in ASCII
		}
		junk := strings.TrimLeft(field, "0123456789")
		n := basic.Decimal(field[:len(field)-len(junk)])
		switch {
		case n > 32767:
			return nil, vm.Overflow
		case field == "" || junk != "":
			return nil, vm.Syntax
		}
		numbers = append(numbers, int32(sign*n))
	}
	return numbers, vm.NoFault
}

func (w *woz) inputText(in *vm.Instr) error {
	text, err := w.ask(false)
	if err != nil {
		return err
	}
	w.replies = nil
	if fault := w.vm.Paste(in.A, w.integer(in.B), []byte(text)); fault != vm.NoFault {
		return fault
	}
	return nil
}
