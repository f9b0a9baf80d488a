package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// Each statement has a routine in the ROM, which reads what follows the keyword from the text pointer.
// Russet compiles that text, with the keyword before it, as a fragment.

// statementRoutines are those routines, apart from the ones that are simple enough to work on memory.
func (a *applesoft) statementRoutines() mos6502.Entries {
	entries := mos6502.Entries{}
	for address, word := range map[uint16]string{
		0xDA46: "LET", 0xDAD5: "PRINT", 0xDBA0: "GET", 0xDBB2: "INPUT", 0xDBE2: "READ", 0xDFD9: "DIM", 0xE77B: "POKE", 0xE784: "WAIT",
		0xF1D5: "CALL", 0xF1DE: "IN#", 0xF1E5: "PR#", 0xF225: "PLOT", 0xF232: "HLIN", 0xF241: "VLIN", 0xF24F: "COLOR=", 0xF256: "VTAB",
		0xF262: "SPEED=", 0xF286: "HIMEM:", 0xF6E9: "HCOLOR=", 0xF6FE: "HPLOT", 0xF721: "ROT=", 0xF727: "SCALE=", 0xF769: "DRAW",
		0xF76F: "XDRAW", 0xF7E7: "HTAB",
	} {
		entries[address] = mos6502.Entry{Name: word, Do: a.doStatement(word), Doc: "The statement, for the text at the text pointer."}
	}
	for address, word := range map[uint16]string{
		0xD6A5: "LIST", 0xD766: "FOR", 0xD912: "RUN", 0xD921: "GOSUB", 0xD9C9: "IF", 0xD9EC: "ON",
		0xDCF9: "NEXT", 0xE313: "DEF", 0xF2A6: "LOMEM:", 0xF2CB: "ONERR", 0xF318: "RESUME", 0xF331: "DEL",
	} {
		entries[address] = mos6502.Entry{Name: word, Do: a.goOnWith(word), Doc: "The statement, for the text at the text pointer. It does not return."}
	}
	for address, word := range map[uint16]string{0xD86E: "STOP", 0xD870: "END", 0xD896: "CONT", 0xD96B: "RETURN"} {
		entries[address] = mos6502.Entry{Name: word, Do: ifAtEnd(a.goOnWith(word)), Doc: "The statement, if Z is set."}
	}
	for address, word := range map[uint16]string{0xD8B0: "SAVE", 0xD8C9: "LOAD", 0xF39F: "STORE", 0xF3BC: "RECALL", 0xF775: "SHLOAD"} {
		entries[address] = mos6502.Entry{Name: word, Do: mos6502.Fail(interp.NoTape(nil)), Doc: "Stops: there is no tape recorder."}
	}
	return entries
}

// settingRoutines enter those statements that set one thing, just after they have read its value.
func (a *applesoft) settingRoutines() mos6502.Entries {
	inX := func(word string, set func(byte) error) mos6502.Entry {
		return mos6502.Entry{Name: word, Cycles: 30, Do: func(c *cpu) error { return set(c.X) }, Doc: "The statement, for the number in X."}
	}
	return mos6502.Entries{
		0xF1E1: inX("IN#", interp.Infallible(a.two.SelectInput)),
		0xF1E8: inX("PR#", interp.Infallible(a.two.SelectOutput)),
		0xF252: inX("COLOR=", interp.Infallible(a.two.SetColor)),
		0xF259: inX("VTAB", a.vtab),
		0xF265: inX("SPEED=", a.speed),
		0xF724: inX("ROT=", a.storeByte(apple.Rotation)),
		0xF72A: inX("SCALE=", a.storeByte(apple.Scale)),
		0xF7EA: inX("HTAB", a.htab),
	}
}

// doStatement makes a routine that does a statement, and returns.
func (a *applesoft) doStatement(word string) mos6502.Routine {
	return func(*cpu) error {
		source := a.afterKeyword(word, compile.OneStatement)
		f, err := a.host.Fragment(source, nil)
		if err != nil {
			return err
		}
		a.setTextPosition(source.Address + lineHeader + a.host.Dialect().StoredOffset(f.Line, endOf(f.Line.Statements[0])))
		return interp.StatementWanted(f.Start)
	}
}

// endOf is how far the original reads a statement's text.
func endOf(s *basic.Statement) int {
	if s.Junk != nil {
		return s.Junk.Offset()
	}
	return s.Next()
}

// goOnWith makes a routine that leaves the machine code for a statement, and whatever follows that.
func (a *applesoft) goOnWith(word string) mos6502.Routine {
	return func(c *cpu) error {
		source := a.afterKeyword(word, compile.RestOfLine)
		a.cutStack(&c.Registers)
		return interp.Transfer(func(int) error { return a.host.GoToFragment(source) })
	}
}

// keywordCodes are the bytes that stand for a dialect's keywords.
func keywordCodes(d *basic.Dialect) map[string]byte {
	codes := map[string]byte{}
	for code := range 256 {
		codes[d.Keywords.Word(byte(code))] = byte(code)
	}
	return codes
}
