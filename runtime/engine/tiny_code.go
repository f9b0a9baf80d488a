package engine

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The routines that USR can reach, besides those that read and write a byte.
const (
	tinyColdStart = 512
	tinyWarmStart = 515
	tinyKey       = 518
	tinyPrint     = 521
	tinyBreakTest = 524
	kimKey        = 0x1E5A
	kimPrint      = 0x1EA0
)

const (
	tinyAfterUSR = 0x092A
	tinyEnd      = 0x0B00 // of the interpreter
)

// usr calls the routine at D. That starts with B in the processor's X and Y
// and the low byte of C in A, and the result is whatever it leaves in Y and A.
func (t *pittman) usr(in *vm.Instr) error {
	return t.runCode(func() *codeCall {
		f := &firmware{rom: t.routines(), top: tinyTop, isROM: isTinyROM}
		address, b, c := uint16(t.integer(in.D)), t.integer(in.B), t.integer(in.C)
		if moved := uint16(compile.TinyRoutine(int(address))); f.rom[moved].Do != nil {
			address = moved
		}
		return t.newCall(f, cpu{PC: address, A: byte(c), X: byte(b >> 8), Y: byte(b), S: 0xFD, P: mos6502.Overflow}, tinyAfterUSR)
	}, func(c *cpu) error {
		t.vm.Ints[in.A] = vm.LowBytes(int32(c.Y), int32(c.A))
		return nil
	})
}

func isTinyROM(at uint16) bool {
	return at >= tinyColdStart && at < tinyEnd || at >= kimROM && at < tinyProgram
}

func (t *pittman) routines() mos6502.ROM {
	do := mos6502.Always
	print := do(func(c *cpu) { t.printByte(c.A) })
	return mos6502.ROM{
		tinyColdStart:    {Name: "COLD", Do: func(*cpu) error { return t.clear(5) }},
		tinyWarmStart:    {Name: "WARM", Do: func(*cpu) error { return t.warmStart() }},
		tinyKey:          {Name: "KEY", Do: t.takeKey},
		tinyPrint:        {Name: "PRINT", Do: print},
		tinyBreakTest:    {Name: "BREAK", Do: do(func(c *cpu) { c.A = 0xFF })}, // the line from the teletype is idle
		compile.TinyPeek: {Name: "PEEK", Do: do(func(c *cpu) { c.A, c.Y = c.Read(uint16(c.X)<<8|uint16(c.Y)), 0 })},
		compile.TinyPoke: {Name: "POKE", Do: do(func(c *cpu) { c.Write(uint16(c.X)<<8|uint16(c.Y), c.A) })},
		kimKey:           {Name: "GETCH", Do: t.takeKey},
		kimPrint:         {Name: "OUTCH", Do: print},
	}
}

func (t *pittman) takeKey(c *cpu) error {
	key, ok := t.keyboard.Next()
	if !ok {
		return halt(WantsKey)
	}
	if c.A = key; key != console.Return {
		t.paper.Muted = t.options.NoEcho
		t.printByte(key)
		t.paper.Muted = false
	}
	return nil
}
