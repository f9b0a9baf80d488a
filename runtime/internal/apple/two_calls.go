package apple

import (
	"maps"
	"strings"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// More of the monitor's variables.
const (
	rightEnd  = 44 // of HLINE
	bottomEnd = 45 // of VLINE
)

// The entry points that others lead to.
const (
	RdKey = 0xFD0C
	KeyIn = 0xFD1B
	Cout  = 0xFDED
	Cout1 = 0xFDF0

	vidOut   = 0xFBFD
	esc1     = 0xFC2C
	getLnZ   = 0xFD67
	nextChar = 0xFD75
	setInv   = 0xFE80
	setNorm  = 0xFE84
	ioRTS    = 0xFF58
	oldReset = 0xFF59
)

// A monitor is the routines of an Apple II's ROM. Each leaves the registers as the original does, where callers rely on that.
type monitor struct{ *Two }

// monitor is the routines that both the Apple II's monitors have.
func (a *Two) monitor() mos6502.ROM {
	m := monitor{a}
	rom := mos6502.ROM{Entries: m.entries(), Steps: m.steps(), Data: map[uint16]byte{}}
	for _, entries := range []mos6502.Entries{m.commandEntries(), m.memoryEntries(), m.listEntries(), m.runEntries(), m.slotEntries(), tapeEntries()} {
		rom.Add(entries)
	}
	for _, steps := range []mos6502.Steps{m.commandSteps(), m.memorySteps(), m.listSteps()} {
		maps.Copy(rom.Steps, steps)
	}
	return rom
}

// EndAt says how the run ends when machine code goes to BASIC's prompt.
func (a *Two) EndAt(end func() error) {
	a.host.Firmware.ROM.Entries[basicWarm] = mos6502.Entry{Name: "WARM", Do: func(*cpu) error { return end() }, Doc: "Ends the run."}
}

// The steps of the routines that call COUT or RDKEY more than once, or have more to do afterwards.
const (
	sayStep     mos6502.Step = "say"     // the text is yet to be printed
	blanksStep  mos6502.Step = "PRBL2"   // likewise, and then X is cleared
	promptStep  mos6502.Step = "GETLN"   // likewise, and then a line is read
	lineKeyStep mos6502.Step = "NXTCHAR" // A is the next key of a line, and X its place
	charStep    mos6502.Step = "RDCHAR"  // A is a key, which may be Escape
	escapeStep  mos6502.Step = "ESC"     // A is the key after Escape
)

func (m monitor) steps() mos6502.Steps {
	return mos6502.Steps{
		sayStep: func(c *cpu, text string) error {
			Say(c, text)
			return nil
		},
		blanksStep:  printing(blanksStep, mos6502.Always(func(c *cpu) { c.X = c.SetNZ(0) })),
		promptStep:  printing(promptStep, m.getLine),
		lineKeyStep: plain(m.addToLine),
		charStep:    m.checkEscape,
		escapeStep:  m.moveCursor,
	}
}

// entries are the monitor's entry points. Scrolling, clearing, drawing and the bell charge more than their entries' cycles.
func (m monitor) entries() mos6502.Entries {
	a, do := m.Two, mos6502.Always
	return mos6502.Entries{
		// Low resolution
		0xF800: {Name: "PLOT", Cycles: 85, Do: do(m.plot), Doc: "Paints the block in column Y of row A."},
		0xF80E: {Name: "PLOT1", Cycles: 28, Do: do(m.plotInRow), Doc: "Paints column Y of the row last plotted."},
		0xF819: {Name: "HLINE", Cycles: 100, Do: do(m.hline), Doc: "Paints row A from column Y to the one in 44."},
		0xF81C: {Name: "HLINE1", Cycles: 11, Do: do(m.hlineOn), Doc: "Paints the row last plotted from column Y + 1 to the one in 44."},
		0xF826: {Name: "VLINEZ", Cycles: 112, Do: do(m.vlineBelow), Doc: "VLINE, from row A + 1 + C."},
		0xF828: {Name: "VLINE", Cycles: 110, Do: do(m.vline), Doc: "Paints column Y from row A to the one in 45."},
		0xF832: {Name: "CLRSCR", Cycles: 4900, Do: m.clearBlocks(48), Doc: "Paints all 48 rows black."},
		0xF836: {Name: "CLRTOP", Cycles: 4900, Do: m.clearBlocks(mixedRows), Doc: "Paints the top 40 rows black."},
		0xF838: {Name: "CLRSC2", Cycles: 4900, Do: do(m.clearRows), Doc: "Paints rows 0 to Y black."},
		0xF83C: {Name: "CLRSC3", Cycles: 120, Do: do(m.clearColumns), Doc: "Paints columns 0 to Y black, down to the row in 45."},
		0xF847: {Name: "GBASCALC", Cycles: 40, Do: m.calculate(graphicsBase), Doc: "Puts the address of text row A in 38 and 39."},
		0xF85F: {Name: "NEXTCOL", Cycles: 32, Do: do(func(c *cpu) { m.setColor(c, a.ram[Color]+3) }), Doc: "Adds 3 to the colour."},
		0xF864: {Name: "SETCOL", Cycles: 25, Do: do(func(c *cpu) { m.setColor(c, c.A) }), Doc: "Makes A the colour."},
		0xF871: {Name: "SCRN", Cycles: 78, Do: do(m.scrn), Doc: "Gives in A the colour in column Y of row A."},
		0xF879: {Name: "SCRN2", Cycles: 14, Do: do(chooseHalf), Doc: "Gives the high half of A if C is set, or else the low half."},

		// Modes and windows
		0xFB2F:  {Name: "INIT", Cycles: 125, Do: m.thenLeaveBase(m.initialise), Doc: "Chooses page 1 and low resolution, then SETTXT."},
		0xFB33:  {Name: "INIT2", Cycles: 120, Do: m.thenLeaveBase(m.showFirstText), Doc: "INIT, which leaves 72 alone."},
		0xFB39:  {Name: "SETTXT", Cycles: 110, Do: m.thenLeaveBase(func(*cpu) { a.Text() }), Doc: "Shows text, in a full window."},
		0xFB3C:  {Name: "SETTXT2", Cycles: 105, Do: m.thenLeaveBase(func(*cpu) { a.setWindow(0) }), Doc: "Opens the window to the whole screen."},
		0xFB40:  {Name: "SETGR", Cycles: 5000, Do: m.thenLeaveBase(m.setGraphics), Doc: "Shows cleared blocks above a window of four rows."},
		0xFB43:  {Name: "SETGR2", Cycles: 5000, Do: m.thenLeaveBase(m.setMixed), Doc: "SETGR, which does not turn text off."},
		0xFB46:  {Name: "SETGR3", Cycles: 5000, Do: m.thenLeaveBase(m.clearAboveWindow), Doc: "SETGR, which touches no switch."},
		0xFB4B:  {Name: "SETWND", Cycles: 100, Do: m.thenLeaveBase(func(c *cpu) { a.setWindow(c.A) }), Doc: "Opens the window from row A down."},
		setInv:  {Name: "SETINV", Cycles: 14, Do: m.setMask(0x3F), Doc: "Prints inverse from now on."},
		setNorm: {Name: "SETNORM", Cycles: 11, Do: m.setMask(0xFF), Doc: "Prints normally from now on."},
		0xFE86:  {Name: "SETIFLG", Cycles: 9, Do: do(func(c *cpu) { a.ram[TextMask] = c.Y }), Doc: "Makes Y the mask in 50."},

		// The cursor
		0xFB5B: {Name: "TABV", Cycles: 70, Do: m.thenLeaveBase(func(c *cpu) { a.VTab(c.A) }), Doc: "Moves to row A."},
		0xFBC1: {Name: "BASCALC", Cycles: 40, Do: m.calculate(rowBase), Doc: "Puts the address of row A in 40 and 41."},
		0xFBF4: {Name: "ADVANCE", Cycles: 20, Do: do(m.advance), Doc: "Moves right."},
		0xFC10: {Name: "BS", Cycles: 14, Do: do(m.back), Doc: "Moves left."},
		0xFC1A: {Name: "UP", Cycles: 70, Do: m.thenLeaveBase(func(*cpu) { a.Up() }), Doc: "Moves up."},
		0xFC22: {Name: "VTAB", Cycles: 62, Do: m.thenLeaveBase(func(*cpu) { a.VTab(a.ram[CursorY]) }), Doc: "Moves to the row in 37."},
		0xFC24: {Name: "VTABZ", Cycles: 59, Do: do(m.pointAtRow), Doc: "Prints on row A from now on, and leaves 37 alone."},
		esc1:   {Name: "ESC1", Cycles: 40, Do: do(func(c *cpu) { a.escape(c.A & 0x7F) }), Doc: "Does what Escape and the key in A do."},
		0xFC62: {Name: "CR", Cycles: 78, Do: do(m.newLine), Doc: "Moves to the start of the next row."},
		0xFC66: {Name: "LF", Cycles: 73, Do: do(m.down), Doc: "Moves down, or scrolls."},

		// Clearing
		0xFC42: {Name: "CLREOP", Cycles: 70, Do: m.clearWindow(a.ClearBelow), Doc: "Clears to the end of the window."},
		0xFC46: {Name: "CLEOP1", Cycles: 65, Do: do(m.clearFromRow), Doc: "Clears the window from column Y of row A."},
		0xFC58: {Name: "HOME", Cycles: 80, Do: m.clearWindow(a.Home), Doc: "Clears the window and moves to its top left."},
		0xFC70: {Name: "SCROLL", Cycles: 150, Do: m.thenLeaveBase(m.scroll), Doc: "Scrolls the window."},
		0xFC9C: {Name: "CLREOL", Cycles: 3, Do: do(func(c *cpu) { m.clearFrom(c, a.ram[CursorX]) }), Doc: "Clears to the end of the row."},
		0xFC9E: {Name: "CLEOLZ", Do: do(func(c *cpu) { m.clearFrom(c, c.Y) }), Doc: "Clears the row from column Y."},
		0xFCA0: {Name: "CLEOL2", Do: do(m.fillRow), Doc: "Fills the row with A, from column Y."},

		// Printing
		0xF940: {Name: "PRNTYX", Cycles: 70, Do: do(func(c *cpu) { Say(c, hex(c.Y, c.X)) }), Doc: "Prints Y and X in hexadecimal."},
		0xF941: {Name: "PRNTAX", Cycles: 70, Do: do(func(c *cpu) { Say(c, hex(c.A, c.X)) }), Doc: "Prints A and X in hexadecimal."},
		0xF944: {Name: "PRNTX", Cycles: 35, Do: do(func(c *cpu) { Say(c, hex(c.X)) }), Doc: "Prints X in hexadecimal."},
		0xF948: {Name: "PRBLNK", Cycles: 10, Do: do(func(c *cpu) { blanks(c, 3) }), Doc: "Prints three spaces."},
		0xF94A: {Name: "PRBL2", Cycles: 10, Do: do(func(c *cpu) { blanks(c, c.X) }), Doc: "Prints X spaces."},
		0xF94C: {Name: "PRBL3", Cycles: 10, Do: do(printPadded), Doc: "Prints A, and X - 1 spaces."},
		0xFBF0: {Name: "STOADV", Cycles: 30, Do: do(m.store), Doc: "Stores A under the cursor and moves right."},
		vidOut: {Name: "VIDOUT", Cycles: 35, Do: do(m.show), Doc: "COUT1 without the mask in 50; not copied to plain output."},
		0xFD8B: {Name: "CROUT1", Cycles: 10, Do: do(m.clearAndReturn), Doc: "CLREOL, then CROUT."},
		0xFD8E: {Name: "CROUT", Cycles: 5, Do: do(func(c *cpu) { Say(c, "\r") }), Doc: "Prints a Return."},
		0xFDDA: {Name: "PRBYTE", Cycles: 30, Do: do(func(c *cpu) { Say(c, hex(c.A)) }), Doc: "Prints A in hexadecimal."},
		0xFDE3: {Name: "PRHEX", Cycles: 10, Do: do(func(c *cpu) { Say(c, hexDigit(c.A)) }), Doc: "Prints the low digit of A."},
		0xFDE5: {Name: "PRHEXZ", Cycles: 8, Do: do(printDigit), Doc: "PRHEX, for an A below 16."},
		Cout:   {Name: "COUT", Cycles: 5, Do: m.jumpToOutputHook, Doc: "Prints A through the hook at 54."},
		Cout1:  {Name: "COUT1", Cycles: 75, Do: do(m.print), Doc: "Prints A on the screen."},
		0xFDF6: {Name: "COUTZ", Cycles: 68, Do: do(m.showAndKeep), Doc: "VIDOUT, which keeps A and Y."},
		0xFF2D: {Name: "PRERR", Cycles: 25, Do: do(func(c *cpu) { Say(c, "ERR\a") }), Doc: "Prints ERR and a bell."},

		// Sound and time
		0xFBD9: {Name: "BELL1", Cycles: 10, Do: do(m.ringIfBell), Doc: "Rings if A is $87."},
		0xFBDD: {Name: "BEEP", Cycles: 5, Do: do(m.ring), Doc: "Rings."},
		0xFBE2: {Name: "BEEP2", Cycles: 7, Do: do(m.buzzLikeBell), Doc: "BELL2, for as long as the bell."},
		0xFBE4: {Name: "BELL2", Cycles: 5, Do: do(m.buzz), Doc: "Clicks the speaker Y times."},
		0xFCA8: {Name: "WAIT", Do: do(wait), Doc: "Takes (5A² + 27A + 26) / 2 cycles with its JSR, and leaves A zero."},
		0xFF3A: {Name: "BELL", Cycles: 5, Do: do(func(c *cpu) { Say(c, "\a") }), Doc: "Prints a bell."},

		// Input
		0xFB1E:   {Name: "PREAD", Cycles: 23, Do: do(m.readPaddle), Doc: "Gives paddle X in Y."},
		RdKey:    {Name: "RDKEY", Cycles: 30, Do: m.readKey, Doc: "Waits for a key through the hook at 56, and gives it in A."},
		KeyIn:    {Name: "KEYIN", Cycles: 35, Do: m.keyIn, Doc: "Waits for a key from the keyboard."},
		0xFD18:   {Name: "RDKEY1", Cycles: 5, Do: m.jumpToInputHook, Doc: "Jumps through the hook at 56."},
		0xFD21:   {Name: "KEYIN2", Cycles: 27, Do: m.keyIn, Doc: "As KEYIN."},
		0xFD2F:   {Name: "ESC", Cycles: 12, Do: do(readEscape), Doc: "Takes a key as if after Escape, then RDCHAR."},
		0xFD35:   {Name: "RDCHAR", Cycles: 15, Do: do(m.readChar), Doc: "RDKEY, obeying Escape."},
		0xFD62:   {Name: "CANCEL", Cycles: 8, Do: do(func(c *cpu) { sayThen(c, "\\", getLnZ) }), Doc: "Prints `\\`, then GETLNZ."},
		getLnZ:   {Name: "GETLNZ", Cycles: 10, Do: do(func(c *cpu) { printThen(c, "\r"+m.prompt(), promptStep) }), Doc: "A Return, then GETLN."},
		0xFD6A:   {Name: "GETLN", Cycles: 10, Do: do(func(c *cpu) { printThen(c, m.prompt(), promptStep) }), Doc: "Prints the prompt in 51, then GETLN1."},
		0xFD6F:   {Name: "GETLN1", Cycles: 10, Do: m.getLine, Doc: "Reads a line to 512 on, and gives its length in X."},
		nextChar: {Name: "NXTCHAR", Cycles: 6, Do: m.continueLine, Doc: "GETLN1, for a line that has X characters already."},

		// The rest
		ioRTS:    {Name: "IORTS", Cycles: 6, Do: do(func(*cpu) {}), Doc: "Returns."},
		0xFE1F:   {Name: "IDROUTINE", Cycles: 6, Do: do(func(*cpu) {}), Doc: "Returns, with C unchanged: this is not a IIGS."},
		oldReset: {Name: "OLDRST", Cycles: 270, Do: do(m.resetToMonitor), Doc: "Plain text and no hooks, then MON."},
	}
}

// resetScreen is how both monitors start after Reset.
func (m monitor) resetScreen(c *cpu) {
	m.ram[TextMask] = 0xFF
	m.initialise(c)
	m.connect(OutputHook, 0)
	m.connect(InputHook, 0)
}

func (m monitor) resetToMonitor(c *cpu) {
	m.resetScreen(c)
	c.Jump(mon)
}

// Say ends a routine by printing text through COUT.
func Say(c *cpu, text string) {
	if len(text) > 1 {
		printThen(c, text, sayStep)
		return
	}
	c.A = c.SetNZ(text[0] | 0x80)
	c.Jump(Cout)
}

// sayThen prints text, and goes on at an entry point.
func sayThen(c *cpu, text string, next uint16) {
	c.PushReturn(next)
	Say(c, text)
}

// sayThenStep prints text, and goes on at a step.
func sayThenStep(c *cpu, text string, next mos6502.Step) {
	c.Then(then(next))
	Say(c, text)
}

// printThen prints the first character of text through COUT, and goes on at a step with the rest.
func printThen(c *cpu, text string, next mos6502.Step) {
	c.A = c.SetNZ(text[0] | 0x80)
	c.Call(Cout, mos6502.Continuation{Step: next, Text: text[1:]})
}

// printing makes a step that prints the rest of its text, and then does a routine.
func printing(step mos6502.Step, rest mos6502.Routine) func(*cpu, string) error {
	return func(c *cpu, text string) error {
		if text == "" {
			return rest(c)
		}
		printThen(c, text, step)
		return nil
	}
}

// blanks prints that many spaces, where 0 means 256.
func blanks(c *cpu, n byte) { printThen(c, strings.Repeat(" ", int(n-1)+1), blanksStep) }

// printPadded is PRBL3, which prints A just as it is.
func printPadded(c *cpu) {
	c.Call(Cout, mos6502.Continuation{Step: blanksStep, Text: strings.Repeat(" ", int(c.X-1))})
}

// printDigit is PRHEXZ. From 16 on it goes on through the alphabet.
func printDigit(c *cpu) {
	c.A |= '0' | 0x80
	if c.A > '9'|0x80 {
		c.A += 'A' - '9' - 1
	}
	c.Jump(Cout)
}

func (m monitor) ring(c *cpu) {
	m.Print(console.Bell)
	c.A, c.Y = 0, c.SetNZ(0)
}

// buzz clicks the speaker Y times, at the bell's pitch.
func (m monitor) buzz(c *cpu) {
	clicks := int(c.Y-1) + 1
	m.host.Keyboard.Attend()
	m.sound(console.Sound{Clicks: clicks, Interval: bellInterval})
	c.Cycles += clicks * bellInterval
	c.A, c.Y = 0, c.SetNZ(0)
	c.Set(mos6502.Carry, true)
}

func (m monitor) buzzLikeBell(c *cpu) {
	c.Y = bellClicks
	m.buzz(c)
}

func (m monitor) ringIfBell(c *cpu) {
	c.Compare(c.A, console.Bell|0x80)
	if c.P&mos6502.Zero != 0 {
		m.ring(c)
	}
}

// WaitCycles is how long the monitor's WAIT takes, where 0 means 256.
func WaitCycles(count byte) int {
	n := int(count-1) + 1
	return (5*n*n + 27*n + 14) / 2
}

func wait(c *cpu) {
	c.Cycles += WaitCycles(c.A)
	c.A = c.SetNZ(0)
	c.Set(mos6502.Carry, true)
}
