package runtime

import (
	"cmp"
	"errors"

	"github.com/russet-basic/russet/runtime/compile"
	"github.com/russet-basic/russet/runtime/vm"
)

// graphicsServices are Applesoft's drawing statements.
func (a *appleBasic) graphicsServices() map[compile.Service]service {
	services := map[compile.Service]service{
		"GR": always(func() { a.two.Gr(); a.two.charge() }),
		"COLOR=": a.with(vm.Byte, func(colour int) error {
			a.two.SetColor(byte(colour))
			return nil
		}),
		"PLOT": func(in *vm.Instr) error {
			x, y, err := a.blocks(in.A, in.B)
			if err == nil && x >= blocksAcross {
				return vm.BadQuantity
			} else if err == nil {
				a.two.Plot(x, y)
			}
			return err
		},
		"SCRN": func(in *vm.Instr) error {
			x, y, err := a.blocks(in.B, in.C)
			if err == nil {
				a.vm.Reals[in.A] = float64(a.two.Scrn(x, y))
			}
			return err
		},
		"HLIN": a.stripe(blocksAcross, blocksDown, a.two.HLine),
		"VLIN": a.stripe(blocksDown, blocksAcross, a.two.VLine),
		"PDL": func(in *vm.Instr) error {
			_, err := a.whole(in.B, vm.Byte)
			a.vm.Reals[in.A] = 128 // the paddles are centred
			return err
		},
	}
	for _, word := range []compile.Service{"HGR", "HGR2", "HCOLOR=", "HPLOT", "DRAW", "XDRAW", "ROT=", "SCALE=", compile.LineTo, compile.MoveTo} {
		services[word] = func(*vm.Instr) error { return errors.New("there is no high resolution") }
	}
	return services
}

// blocks is a pair of low-resolution coordinates. Both are checked against the screen's height.
func (a *appleBasic) blocks(first, second vm.Reg) (byte, byte, error) {
	x, xErr := a.whole(first, vm.Byte)
	y, yErr := a.whole(second, vm.Byte)
	if cmp.Or(xErr, yErr) != nil || x >= blocksDown || y >= blocksDown {
		return 0, 0, vm.BadQuantity
	}
	return byte(x), byte(y), nil
}

// stripe makes HLIN or VLIN, which take their ends in either order.
func (a *appleBasic) stripe(along, across byte, draw func(from, to, at byte)) service {
	return func(in *vm.Instr) error {
		from, to, err := a.blocks(in.A, in.B)
		at, _, atErr := a.blocks(in.C, 0)
		if cmp.Or(err, atErr) != nil || max(from, to) >= along || at >= across {
			return vm.BadQuantity
		}
		draw(min(from, to), max(from, to), at)
		a.two.charge()
		return nil
	}
}
