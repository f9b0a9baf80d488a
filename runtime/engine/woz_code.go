package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

const (
	wozCallAddress = 206    // CALL jumps through here
	wozAfterCall   = 0xE6F9 // and returns here
)

// aboveRAM is where the Apples have their ROMs.
func aboveRAM(address uint16) bool { return address >= ramTop }

// callWith makes CALL. To the ROM it adds BASIC's own entries, where end is how a run ends.
func (w *woz) callWith(f *firmware, end service) service {
	f.rom[0xE000] = mos6502.Entry{Name: "COLD", Do: func(*cpu) error {
		err := end(nil)
		w.Load(&basic.Program{})
		return err
	}}
	f.rom[0xE2B3] = mos6502.Entry{Name: "WARM", Do: func(*cpu) error { return end(nil) }}
	return func(in *vm.Instr) error {
		return w.runCode(func() *codeCall {
			w.setWord(wozCallAddress, w.address(in.A))
			return w.newCall(f, cpu{PC: uint16(w.address(in.A)), X: 32, S: 0xFC, P: mos6502.Carry}, wozAfterCall)
		}, nil)
	}
}
