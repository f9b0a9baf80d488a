package microsoft

import (
	"bytes"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/dos"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// applesoft is what Applesoft adds to Microsoft's BASIC.
type applesoft struct {
	interpreter
	two   *apple.Two
	codes map[string]byte // of its keywords
}

// Applesoft's own variables.
const (
	programEnd = 175
	runLock    = 214 // while its top bit is set, any line that is typed means RUN
	slowness   = 241 // 256 less the SPEED
)

// NewApplesoft returns Applesoft, for a host that is that Apple II.
func NewApplesoft(h *interp.Host, two *apple.Two, s *State) dos.BASIC {
	a := &applesoft{two: two, codes: keywordCodes(basic.Applesoft())}
	a.interpreter = interpreter{host: h, console: a, State: s, dialect: dialect{
		addresses:       vm.Address,
		usrTakesText:    true,
		beforeLine:      " IN ",
		redo:            "?REENTER",
		pointers:        103,
		seedAddress:     201,
		stackRoom:       192,
		prices:          applesoftPrices(),
		characterCycles: 166,
	}}
	return a
}

func (a *applesoft) Start() {
	a.start(basic.ApplesoftStart)
	a.host.RAM[slowness] = 1
	a.host.RAM[apple.Prompt] = ']' | 0x80
	a.host.VM.Devices = vm.Devices{First: apple.FirstSwitch, Count: apple.Switches}
	a.watchPointers()
	a.startFirmware()
}

func (a *applesoft) Services() interp.Services {
	return a.sharedServices().With(interp.Services{
		"DEL":     a.del,
		"HIMEM:":  a.with(vm.Address, a.setHimem),
		"IN#":     a.withByte(interp.Infallible(a.two.SelectInput)),
		"LOMEM:":  a.with(vm.Address, a.setLomem),
		"NOTRACE": interp.Always(func() { a.host.SetTracing(false) }),
		"ONERR":   interp.Always(a.onError),
		"PDL":     a.pdl,
		"PR#":     a.withByte(interp.Infallible(a.two.SelectOutput)),
		"RECALL":  interp.NoTape,
		"RESUME":  a.resumeAfterError,
		"SHLOAD":  interp.NoTape,
		"STORE":   interp.NoTape,
		"TRACE":   interp.Always(func() { a.host.SetTracing(true) }),

		// Machine code
		callWithText: a.with(vm.Address, a.callWithText),
		"&":          a.ampersand,
		"CALL":       a.with(vm.Address, a.call),
		"USR":        a.usr,

		// Text
		compile.PrintNumber: a.printNumber,
		printComma:          interp.Always(a.printComma),
		"FLASH":             interp.Always(a.flash),
		"HOME":              interp.Always(a.two.Home),
		"HTAB":              a.withByte(a.htab),
		"INVERSE":           interp.Always(a.inverse),
		"NORMAL":            interp.Always(a.normal),
		"POS":               a.function(a.cursorColumn),
		"SPEED=":            a.withByte(a.speed),
		"TAB(":              a.withByte(a.tab),
		"TEXT":              interp.Always(a.text),
		"VTAB":              a.withByte(a.vtab),

		// Low resolution
		"COLOR=": a.withByte(interp.Infallible(a.two.SetColor)),
		"GR":     interp.Always(a.gr),
		"HLIN":   a.line(apple.BlocksAcross, apple.BlocksDown, a.two.HLine),
		"PLOT":   a.plot,
		"SCRN":   a.scrn,
		"VLIN":   a.line(apple.BlocksDown, apple.BlocksAcross, a.two.VLine),

		// High resolution
		lineTo:    a.atPoint(a.two.HLineTo),
		moveTo:    a.atPoint(a.two.HPosition),
		"DRAW":    a.shape(a.two.Draw),
		"HCOLOR=": a.withByte(a.hcolor),
		"HGR":     interp.Always(a.two.Hgr),
		"HGR2":    interp.Always(a.two.Hgr2),
		"HPLOT":   a.atPoint(a.two.HPlot),
		"ROT=":    a.withByte(a.storeByte(apple.Rotation)),
		"SCALE=":  a.withByte(a.storeByte(apple.Scale)),
		"XDRAW":   a.shape(a.two.XDraw),
	})
}

// withByte makes a service of a statement that takes one number from 0 to 255.
func (a *applesoft) withByte(do func(byte) error) interp.Service {
	return a.with(vm.Byte, func(n int) error { return do(byte(n)) })
}

func (a *applesoft) Prompt(after interp.Arrival) {
	if after == interp.AtPowerOn {
		a.two.Down()
	} else {
		a.printReturn()
	}
	a.host.RAM[apple.Prompt] = ']' | 0x80
	a.host.Print("]")
}

func (a *applesoft) Enter(l *basic.Line) error {
	a.host.RAM[errorFlag] >>= 1 // typing a line turns ONERR off
	if text := inBuffer(l.Text); text != l.Text {
		l = a.host.Dialect().Parse(text)
	}
	if a.host.RAM[runLock] >= 0x80 && (l.Number != basic.Direct || !l.Blank()) {
		l = a.host.Dialect().Parse("RUN")
	}
	if l.Number == basic.Direct {
		a.putInBuffer(l)
	} else {
		a.beforeEdit()
	}
	return a.interpreter.Enter(l)
}

// beforeEdit notes what lies between the lines and the pointer to the program's end, since an edit moves that with them.
func (a *applesoft) beforeEdit() {
	if end := a.host.Word(programEnd); a.host.TextStart() != 0 && end >= a.lines.To && end <= ramTop {
		a.attached = bytes.Clone(a.host.RAM[a.lines.To:end])
		a.spare = 0
	}
}

// Trace prints the line number before each statement.
func (a *applesoft) Trace(pc int) {
	if at := a.host.Code.Sites[pc]; at.First && !a.host.InMachineCode() && at.Line.Number != basic.Direct {
		a.print("#" + strconv.Itoa(at.LineNumber()) + " ")
	}
}

func (a *applesoft) LayOutProgram() {
	a.interpreter.LayOutProgram()
	a.host.SetWord(programEnd, a.pointer(variablesStart))
	a.onErr = onErr{}
}

func (a *applesoft) ResetBounds() {
	if a.host.Program.Memory != nil { // those bytes may have moved the program
		a.setPointer(textStart, basic.ApplesoftStart)
	}
	a.interpreter.ResetBounds()
}

func (a *applesoft) SetBounds() {
	a.attached = a.host.Program.After(a.pointer(textStart))
	a.interpreter.SetBounds()
}

func (a *applesoft) del(in *vm.Instr) error {
	a.beforeEdit()
	a.host.Program.Delete(a.host.Int(in.A), a.host.Int(in.B))
	a.host.ProgramChanged()
	return interp.Ended
}

func (a *applesoft) setHimem(address int) error {
	if address < a.pointer(arraysEnd) {
		return vm.NoMemory
	}
	a.setMemoryEnd(address)
	return nil
}

func (a *applesoft) setLomem(address int) error {
	if address >= a.pointer(memoryEnd) || address < a.pointer(variablesStart) {
		return vm.NoMemory
	}
	a.leaveVariables()
	a.setPointer(variablesStart, address)
	a.host.ClearVariables()
	return nil
}
