package engine

import (
	"cmp"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The size of the low-resolution screen.
const blocksAcross, blocksDown = 40, 48

// screenServices are Integer BASIC's cursor moves and graphics.
func (w *wozTwo) screenServices() map[compile.Service]service {
	return map[compile.Service]service{
		compile.PrintComma: func(*vm.Instr) error { return w.tab(w.ram[apple.CursorX] | 7 + 1) },
		"TAB": w.withByte(func(column byte) error {
			if column == 0 {
				return vm.BadQuantity
			}
			return w.tab(column - 1)
		}),
		"VTAB": w.withByte(func(row byte) error {
			if row == 0 || row > console.Rows {
				return vm.BadQuantity
			}
			w.two.VTab(row - 1)
			return nil
		}),
		"TEXT": always(w.two.Text),
		"GR": always(func() {
			w.two.Gr()
			w.two.charge()
		}),
		"COLOR=": w.withByte(func(c byte) error {
			w.two.SetColor(c)
			return nil
		}),
		"PLOT": w.plot,
		"HLIN": w.stripe(w.two.HLine, blocksDown),
		"VLIN": w.stripe(w.two.VLine, blocksAcross),
		"SCRN": w.scrn,
		compile.CheckEnds: func(in *vm.Instr) error {
			_, _, err := w.ends(in)
			return err
		},
	}
}

// tab moves to a column, after a new line for each width of the window in it.
func (w *wozTwo) tab(column byte) error {
	width := w.ram[apple.WindowWidth]
	if width == 0 {
		return vm.NotCarriedOut
	}
	for ; column >= width; column -= width {
		w.print("\r")
	}
	w.ram[apple.CursorX] = column
	return nil
}

func (w *wozTwo) plot(in *vm.Instr) error {
	x, y, err := w.bytePair(in.A, in.B)
	switch {
	case err != nil:
		return err
	case x >= blocksAcross || y >= blocksDown:
		return vm.BadQuantity
	}
	w.two.Plot(x, y)
	return nil
}

// ends are the ends of a line, which must be in order but need not be on the screen.
func (w *wozTwo) ends(in *vm.Instr) (from, to byte, err error) {
	if from, to, err = w.bytePair(in.A, in.B); err == nil && from > to {
		err = vm.BadQuantity
	}
	return from, to, err
}

// stripe is HLIN or VLIN, for a screen with room for that many such lines.
func (w *wozTwo) stripe(draw func(from, to, at byte), room byte) service {
	return func(in *vm.Instr) error {
		from, to, errEnds := w.ends(in)
		at, errAt := w.byte(in.C)
		if err := cmp.Or(errEnds, errAt); err != nil {
			return err
		}
		if at >= room {
			return vm.BadQuantity
		}
		draw(from, to, at)
		w.two.charge()
		return nil
	}
}

func (w *wozTwo) scrn(in *vm.Instr) error {
	x, y, err := w.bytePair(in.B, in.C)
	if err == nil {
		w.vm.Ints[in.A] = int32(w.two.Scrn(x, y))
	}
	return err
}
