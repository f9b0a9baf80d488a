package microsoft

import (
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// outdoStep is what OUTDO has left to do when COUT returns. Its text is what is to be printed next.
const outdoStep mos6502.Step = "OUTDO"

// addPrinting adds the entry points that print.
func (a *applesoft) addPrinting(rom mos6502.ROM) {
	do := mos6502.Always
	say := func(text string) mos6502.Routine { return do(func(c *cpu) { a.say(c, text) }) }
	rom.Add(mos6502.Entries{
		0xDAFB:    {Name: "CRDO", Cycles: 40, Do: do(func(c *cpu) { apple.Say(c, "\r") }), Doc: "Prints a Return."},
		stringOut: {Name: "STROUT", Cycles: 300, Do: do(a.printFromMemory), Doc: "Prints the text at 256Y + A, up to a zero or `\"`."},
		0xDB57:    {Name: "OUTSP", Cycles: 45, Do: say(" "), Doc: "Prints a space."},
		0xDB5A:    {Name: "OUTQST", Cycles: 40, Do: say("?"), Doc: "Prints a question mark."},
		0xDB5C:    {Name: "OUTDO", Cycles: 35, Do: do(func(c *cpu) { a.say(c, string([]byte{c.A})) }), Doc: "Prints A, obeying FLASH and SPEED=."},
		0xDB90:    {Name: "REENTER", Cycles: 300, Do: inTurn(do(a.backToStatement), say(a.redo+"\r")), Doc: "Prints `?REENTER`, and puts the text pointer back before the statement."},
		0xDCD7:    {Name: "EXTRA", Cycles: 300, Do: say(extraIgnored), Doc: "Prints `?EXTRA IGNORED`."},
	})
	rom.Steps[outdoStep] = a.afterCharacter
}

// say ends a routine by printing text as OUTDO does.
func (a *applesoft) say(c *cpu, text string) {
	c.A = text[0] | 0x80
	if c.A >= ' '|0x80 {
		c.A |= a.host.RAM[apple.FlashMask]
	}
	c.Call(apple.Cout, mos6502.Continuation{Step: outdoStep, Text: text[1:]})
}

// afterCharacter leaves the character in A without its top bit, and waits as SPEED= says.
func (a *applesoft) afterCharacter(c *cpu, rest string) error {
	c.A = c.SetNZ(c.A & 0x7F)
	c.Cycles += apple.WaitCycles(a.host.RAM[slowness])
	if rest != "" {
		a.say(c, rest)
	}
	return nil
}

// printFromMemory is STROUT, for the text at Y and A, which a zero or a quotation mark ends.
func (a *applesoft) printFromMemory(c *cpu) {
	var text []byte
	for at := inAY(c); c.Read(at) != 0 && c.Read(at) != '"' && len(text) < vm.MaxText; at++ {
		text = append(text, c.Read(at))
	}
	if len(text) > 0 {
		a.say(c, string(text))
	}
}

func (a *applesoft) backToStatement(c *cpu) { a.setTextPosition(int(c.Pointer(statementPointer))) }
