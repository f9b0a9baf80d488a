package engine

import (
	"math/bits"

	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func (t *pittman) seed(n uint32) { t.setWord(tinySeed, int(n)) }

func (t *pittman) stir(in *vm.Instr) error {
	s := uint16(t.word(tinySeed))*2345 + 6789
	t.setWord(tinySeed, int(s))
	t.vm.Ints[in.A] = int32(int16(bits.ReverseBytes16(s)))
	return nil
}

func (t *pittman) rnd(in *vm.Instr) error {
	word, limit := t.vm.Ints[in.B], t.vm.Ints[in.C]
	if limit == 0 {
		return vm.DivisionByZero
	}
	rest := int16(word - vm.Quotient(word, limit)*limit)
	t.vm.Ints[in.A] = int32(max(rest, -rest))
	return nil
}

// Before it reads a line, the original stirs into the seed a byte that it has
// left lying about: most often the address of the last branch that it weighed,
// and after a number has been printed, its last digit.

// The steps to which those branches lead.
const (
	branchInputAgain compile.TinyStep = 106
	branchInput      compile.TinyStep = 113
	branchEnd        compile.TinyStep = 140
	branchList       compile.TinyStep = 158
	branchClear      compile.TinyStep = 178
)

// lastBranch is the byte left by a statement that ends at a step, unless the statement has set it.
func lastBranch(step compile.TinyStep) (address byte, ok bool) {
	branch, ok := map[compile.TinyStep]compile.TinyStep{
		compile.StepAfterLet: 22, compile.StepAfterSeparator: 59, compile.StepAfterPrint: 72,
		compile.StepAfterIf: 93, compile.StepAfterInput: 122, compile.StepAfterRemark: 183,
	}[step]
	return tinyAddress(branch), ok
}

// tinyAddress is the low byte of a step's address.
func tinyAddress(step compile.TinyStep) byte { return byte(0x97C + step) }

func lastDigit(n int) byte { return '0' + byte(n%10) }
