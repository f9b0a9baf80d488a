package apple

import (
	"fmt"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

type cpu = mos6502.CPU

// RAMTop is where an Apple II's memory ends, and both Apples' cards and ROMs begin.
const RAMTop = 0xC000

func isROM(address uint16) bool { return address >= RAMTop }

// hex is bytes as both monitors print them.
func hex(bytes ...byte) string { return fmt.Sprintf("%X", bytes) }

// hexDigit is the low half of a byte, likewise.
func hexDigit(b byte) string { return hex(b)[1:] }

// hexAddress is an address, likewise.
func hexAddress(address uint16) string { return hex(byte(address>>8), byte(address)) }

// leadTo makes a routine that only jumps.
func leadTo(address uint16) mos6502.Routine {
	return mos6502.Always(func(c *cpu) { c.Jump(address) })
}

// callThen ends a routine by calling one entry point, which returns to another.
func callThen(c *cpu, routine, next uint16) {
	c.PushReturn(next)
	c.Jump(routine)
}

// then is the continuation at a step that needs no text.
func then(step mos6502.Step) mos6502.Continuation { return mos6502.Continuation{Step: step} }

// plain makes such a step, of something that cannot fail.
func plain(do func(*cpu)) func(*cpu, string) error {
	return func(c *cpu, _ string) error {
		do(c)
		return nil
	}
}
