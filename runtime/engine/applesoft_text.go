package engine

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// firstPage is the switch that TEXT throws in Applesoft, though not in Integer BASIC.
const firstPage = 0xC054

// textServices are Applesoft's cursor moves and styles.
func (a *appleBasic) textServices() map[compile.Service]service {
	column := &a.ram[apple.CursorX]
	style := func(mask, flash byte) service {
		return always(func() { a.ram[apple.TextMask], a.ram[applesoftFlash] = mask, flash })
	}
	return map[compile.Service]service{
		compile.PrintComma: always(func() {
			if *column >= 24 {
				a.put(console.Return)
			} else {
				*column = (*column + 16) & 0xF0
			}
		}),
		// Columns count from 1 in a byte, so 0 means 256.
		"TAB(": a.with(vm.Byte, func(n int) error { return a.spaces(int(byte(n-1)) - int(*column)) }),
		"HTAB": a.with(vm.Byte, func(n int) error {
			for n = int(byte(n - 1)); n >= 40; n -= 40 {
				a.put(console.Return)
			}
			*column = byte(n)
			return nil
		}),
		"VTAB": a.with(vm.Byte, func(row int) error {
			if row == 0 || row > console.Rows {
				return vm.BadQuantity
			}
			a.two.VTab(byte(row - 1))
			return nil
		}),
		"SPEED=": a.with(vm.Byte, func(speed int) error {
			a.ram[applesoftSlowness] = byte(-speed)
			return nil
		}),
		"SPC(":    a.with(vm.Byte, a.spaces),
		"POS":     a.function(func() int { return int(*column) }),
		"HOME":    always(func() { a.two.Home(); a.two.charge() }),
		"TEXT":    always(func() { a.two.Read(firstPage); a.two.Text() }),
		"NORMAL":  style(0xFF, 0),
		"INVERSE": style(0x3F, 0),
		"FLASH":   style(0x7F, 0x40),
	}
}
