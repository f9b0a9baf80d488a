package engine

import (
	"cmp"
	"maps"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

const lowResolutionSwitch = 0xC056

// graphicsServices are Applesoft's drawing statements.
func (a *appleBasic) graphicsServices() map[compile.Service]service {
	services := map[compile.Service]service{
		"GR": always(func() {
			a.two.Read(lowResolutionSwitch) // the monitor's own routine leaves it alone
			a.two.Gr()
			a.two.charge()
		}),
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
			paddle, err := a.whole(in.B, vm.Byte)
			if err == nil {
				a.vm.Reals[in.A] = float64(a.two.Paddle(byte(paddle)))
				a.two.charge()
			}
			return err
		},
	}
	maps.Copy(services, a.hiresServices())
	return services
}

func (a *appleBasic) hiresServices() map[compile.Service]service {
	store := func(address int) service {
		return a.with(vm.Byte, func(n int) error {
			a.ram[address] = byte(n)
			return nil
		})
	}
	return map[compile.Service]service{
		"HGR":  always(func() { a.two.Hgr(); a.two.charge() }),
		"HGR2": always(func() { a.two.Hgr2(); a.two.charge() }),
		"HCOLOR=": a.with(vm.Byte, func(colour int) error {
			if colour > 7 {
				return vm.BadQuantity
			}
			a.two.SetHColor(byte(colour))
			return nil
		}),
		"HPLOT":        a.atPoint(a.two.HPlot),
		compile.LineTo: a.atPoint(a.two.HLineTo),
		compile.MoveTo: a.atPoint(a.two.HPosition),
		"DRAW":         a.shape(a.two.Draw),
		"XDRAW":        a.shape(a.two.XDraw),
		"ROT=":         store(apple.Rotation),
		"SCALE=":       store(apple.Scale),
	}
}

// atPoint makes a service of something done at a high-resolution point.
func (a *appleBasic) atPoint(do func(x uint16, y byte)) service {
	return func(in *vm.Instr) error {
		x, xErr := a.whole(in.A, vm.Address)
		y, yErr := a.whole(in.B, vm.Byte)
		if xErr != nil || yErr != nil || uint16(x) >= apple.DotsAcross || y >= apple.DotsDown {
			return vm.BadQuantity
		}
		do(uint16(x), byte(y))
		a.two.charge()
		return nil
	}
}

// shape makes DRAW or XDRAW.
func (a *appleBasic) shape(draw func(shape uint16, rotation byte)) service {
	return func(in *vm.Instr) error {
		address, ok := a.two.Shape(byte(a.vm.Reals[in.A])) // narrowed to a byte before the AT
		if !ok {
			return vm.BadQuantity
		}
		draw(address, a.ram[apple.Rotation])
		a.two.charge()
		return nil
	}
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
