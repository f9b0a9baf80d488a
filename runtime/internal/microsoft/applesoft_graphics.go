package microsoft

import (
	"cmp"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The switches that GR and TEXT throw, besides those that the monitor does.
const firstPage, lowResolution = 0xC054, 0xC056

// The entry points that shapeRoutine leads to.
const (
	characterGet = 0x00B1
	takePoint    = 0xF6B9 // HFNS
	position     = 0xF411 // HPOSN
)

// rotationStep ends shapeRoutine.
const rotationStep mos6502.Step = "ROT"

// addGraphics gives the ROM its entry points for graphics, and for the statements that set up the screen.
func (a *applesoft) addGraphics(rom mos6502.ROM) {
	const setText, setGraphics = 0xFB39, 0xFB40 // the monitor's
	style := func(set func()) mos6502.Routine {
		return mos6502.Always(func(c *cpu) {
			set()
			c.A = a.host.RAM[apple.TextMask]
			c.X = c.SetNZ(a.host.RAM[apple.FlashMask])
		})
	}
	switchThen := func(softSwitch, routine uint16) mos6502.Routine {
		return mos6502.Always(func(c *cpu) {
			c.Read(softSwitch)
			c.Jump(routine)
		})
	}
	rom.Add(a.two.HiresRoutines(vm.BadQuantity))
	rom.Add(mos6502.Entries{
		0xF273: {Name: "NORMAL", Cycles: 19, Do: style(a.normal), Doc: "As the statement."},
		0xF277: {Name: "INVERSE", Cycles: 16, Do: style(a.inverse), Doc: "As the statement."},
		0xF280: {Name: "FLASH", Cycles: 19, Do: style(a.flash), Doc: "As the statement."},
		0xF390: {Name: "GR", Cycles: 11, Do: switchThen(lowResolution, setGraphics), Doc: "As the statement."},
		0xF399: {Name: "TEXT", Cycles: 7, Do: switchThen(firstPage, setText), Doc: "As the statement."},
		0xF730: {Name: "SHNUM", Cycles: 110, Do: a.shapeRoutine, Doc: "Points 26 and 27 at shape X, takes any AT that is at the text pointer, and gives ROT= in A, ready for DRAW1."},
	})
	rom.Steps[rotationStep] = func(c *cpu, _ string) error {
		c.A = c.SetNZ(a.host.RAM[apple.Rotation])
		return nil
	}
	apple.AddHiresTables(rom)
}

func (a *applesoft) shapeRoutine(c *cpu) error {
	address, ok := a.two.Shape(c.X)
	if !ok {
		return vm.BadQuantity
	}
	a.host.SetWord(apple.ShapeAt, int(address))
	a.readCharacter(&c.Registers)
	if c.A != a.codes["AT"] {
		c.A = c.SetNZ(a.host.RAM[apple.Rotation])
		return nil
	}
	// Each of these returns into the one before it.
	c.Call(position, mos6502.Continuation{Step: rotationStep})
	c.PushReturn(position)
	c.PushReturn(takePoint)
	c.Jump(characterGet)
	return nil
}

// gr is GR, which unlike the monitor's own routine also turns high resolution off.
func (a *applesoft) gr() {
	a.two.Read(lowResolution)
	a.two.Gr()
}

func (a *applesoft) plot(in *vm.Instr) error {
	x, y, err := a.blockPair(in.A, in.B)
	if err != nil || x >= apple.BlocksAcross {
		return vm.BadQuantity
	}
	a.two.Plot(x, y)
	return nil
}

func (a *applesoft) scrn(in *vm.Instr) error {
	x, y, err := a.blockPair(in.B, in.C)
	if err != nil {
		return err
	}
	a.host.VM.Reals[in.A] = vm.Number(a.two.Scrn(x, y))
	return nil
}

func (a *applesoft) pdl(in *vm.Instr) error {
	paddle, err := a.operand(in.B, vm.Byte)
	if err != nil {
		return err
	}
	a.host.VM.Reals[in.A] = vm.Number(a.two.Paddle(byte(paddle)))
	return nil
}

func (a *applesoft) hcolor(colour byte) error {
	if colour > 7 {
		return vm.BadQuantity
	}
	a.two.SetHColor(colour)
	return nil
}

// storeByte makes ROT= or SCALE=.
func (a *applesoft) storeByte(address int) func(byte) error {
	return interp.Infallible(func(n byte) { a.host.RAM[address] = n })
}

// atPoint makes a service of something done at a high-resolution point.
func (a *applesoft) atPoint(do func(x uint16, y byte)) interp.Service {
	return func(in *vm.Instr) error {
		x, xErr := a.operand(in.A, vm.Address)
		y, yErr := a.operand(in.B, vm.Byte)
		if xErr != nil || yErr != nil || uint16(x) >= apple.DotsAcross || y >= apple.DotsDown {
			return vm.BadQuantity
		}
		do(uint16(x), byte(y))
		return nil
	}
}

// shape makes DRAW or XDRAW.
func (a *applesoft) shape(draw func(shape uint16, rotation byte) error) interp.Service {
	return func(in *vm.Instr) error {
		address, ok := a.two.Shape(byte(a.host.VM.Reals[in.A].Float())) // narrowed to a byte before the AT
		if !ok {
			return vm.BadQuantity
		}
		return draw(address, a.host.RAM[apple.Rotation])
	}
}

// blockPair is a pair of low-resolution coordinates. Both are checked against the screen's height.
func (a *applesoft) blockPair(first, second vm.Reg) (byte, byte, error) {
	x, xErr := a.operand(first, vm.Byte)
	y, yErr := a.operand(second, vm.Byte)
	if cmp.Or(xErr, yErr) != nil || x >= apple.BlocksDown || y >= apple.BlocksDown {
		return 0, 0, vm.BadQuantity
	}
	return byte(x), byte(y), nil
}

// line makes HLIN or VLIN, which take their ends in either order.
func (a *applesoft) line(along, across byte, draw func(from, to, at byte)) interp.Service {
	return func(in *vm.Instr) error {
		from, to, err := a.blockPair(in.A, in.B)
		at, _, atErr := a.blockPair(in.C, 0)
		if cmp.Or(err, atErr) != nil || max(from, to) >= along || at >= across {
			return vm.BadQuantity
		}
		draw(min(from, to), max(from, to), at)
		return nil
	}
}
