package microsoft

import (
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/kim"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The KIM-1's version has USR's address among its own code, and those of two helpers in page zero.
const (
	kimFAC        = 174
	kimUSRVector  = 8256
	kimToWhole    = 0x2FC2
	kimFromWhole  = 0x3195
	kimBadValue   = 0x304B
	kimAfterUSR   = 0x2E01
	kimHelpers    = 6
	kimEmptyStack = 0xFC
)

// startFirmware sets up what USR's machine code finds.
func (k *kimBASIC) startFirmware() {
	h := k.host
	h.SetWord(kimUSRVector, kimBadValue)
	h.SetWord(kimHelpers, kimToWhole)
	h.SetWord(kimHelpers+2, kimFromWhole)
	fac := accumulator(h.RAM[kimFAC:])
	h.Firmware.Top = ramTop
	h.Firmware.Owner = interp.ROMWhere(func(address uint16) bool { return address >= kim.ROM && address < kimTextStart })
	h.Firmware.ROM.Entries = mos6502.Entries{
		0:            {Name: "WARM", Do: mos6502.Fail(interp.Ended)},
		kim.GetCh:    {Name: "GETCH", Cycles: 100, Do: k.getCh},
		kim.OutCh:    {Name: "OUTCH", Do: mos6502.Always(func(c *cpu) { h.PrintByte(c.A) })},
		kimToWhole:   {Name: "AYINT", Cycles: 250, Do: fac.toWhole},
		kimBadValue:  {Name: "FCERR", Do: mos6502.Fail(vm.BadQuantity)},
		kimFromWhole: {Name: "GIVAYF", Cycles: 250, Do: fac.fromWhole},
	}
}

func (k *kimBASIC) usr(in *vm.Instr) error {
	fac := accumulator(k.host.RAM[kimFAC:])
	start := func() interp.Call {
		fac.set(k.host.VM.Reals[in.B].Float())
		return k.startUSR()
	}
	return k.host.RunCode(start, func(*mos6502.Registers) error {
		k.host.VM.Reals[in.A] = vm.NumberOf(fac.value())
		return nil
	})
}

func (k *kimBASIC) startUSR() interp.Call {
	address := uint16(k.host.Word(kimUSRVector))
	stack := byte(kimEmptyStack - k.host.VM.Used() - usrDepth)
	return k.host.NewCall(mos6502.Registers{PC: address, A: byte(address >> 8), Y: 98, S: stack, P: mos6502.Carry}, kimAfterUSR)
}

func (k *kimBASIC) getCh(c *cpu) error {
	key, err := k.getKey()
	if err == nil {
		c.A = key
	}
	return err
}
