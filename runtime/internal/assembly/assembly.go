// Package assembly is the 6502's assembly language, as the Apple II's monitor
// lists it and its mini-assembler reads it: one instruction at a time, in
// hexadecimal, with no labels. It knows no memory and no machine.
package assembly

import "fmt"

// A Mode is an addressing mode. The monitor does not tell the accumulator's from Implied.
type Mode uint8

// The modes.
const (
	Implied Mode = iota
	Immediate
	ZeroPage
	ZeroPageX
	ZeroPageY
	Absolute
	AbsoluteX
	AbsoluteY
	Indirect
	IndirectX
	IndirectY
	Relative
)

// A notation is what stands before and after an operand's digits.
type notation struct{ before, after string }

func (m Mode) notation() notation {
	return [...]notation{
		Immediate: {"#$", ""},
		ZeroPage:  {"$", ""}, ZeroPageX: {"$", ",X"}, ZeroPageY: {"$", ",Y"},
		Absolute: {"$", ""}, AbsoluteX: {"$", ",X"}, AbsoluteY: {"$", ",Y"},
		Indirect: {"($", ")"}, IndirectX: {"($", ",X)"}, IndirectY: {"($", "),Y"},
		Relative: {"$", ""},
	}[m]
}

// Size is how many bytes follow the opcode.
func (m Mode) Size() int {
	switch m {
	case Implied:
		return 0
	case Absolute, AbsoluteX, AbsoluteY, Indirect:
		return 2
	}
	return 1
}

// Unknown is the mnemonic of an undocumented opcode.
const Unknown = "???"

// mnemonics has four characters for each opcode, in the order of the processor's data sheet.
const mnemonics = "" +
	"BRK ORA ??? ??? ??? ORA ASL ??? PHP ORA ASL ??? ??? ORA ASL ??? " +
	"BPL ORA ??? ??? ??? ORA ASL ??? CLC ORA ??? ??? ??? ORA ASL ??? " +
	"JSR AND ??? ??? BIT AND ROL ??? PLP AND ROL ??? BIT AND ROL ??? " +
	"BMI AND ??? ??? ??? AND ROL ??? SEC AND ??? ??? ??? AND ROL ??? " +
	"RTI EOR ??? ??? ??? EOR LSR ??? PHA EOR LSR ??? JMP EOR LSR ??? " +
	"BVC EOR ??? ??? ??? EOR LSR ??? CLI EOR ??? ??? ??? EOR LSR ??? " +
	"RTS ADC ??? ??? ??? ADC ROR ??? PLA ADC ROR ??? JMP ADC ROR ??? " +
	"BVS ADC ??? ??? ??? ADC ROR ??? SEI ADC ??? ??? ??? ADC ROR ??? " +
	"??? STA ??? ??? STY STA STX ??? DEY ??? TXA ??? STY STA STX ??? " +
	"BCC STA ??? ??? STY STA STX ??? TYA STA TXS ??? ??? STA ??? ??? " +
	"LDY LDA LDX ??? LDY LDA LDX ??? TAY LDA TAX ??? LDY LDA LDX ??? " +
	"BCS LDA ??? ??? LDY LDA LDX ??? CLV LDA TSX ??? LDY LDA LDX ??? " +
	"CPY CMP ??? ??? CPY CMP DEC ??? INY CMP DEX ??? CPY CMP DEC ??? " +
	"BNE CMP ??? ??? ??? CMP DEC ??? CLD CMP ??? ??? ??? CMP DEC ??? " +
	"CPX SBC ??? ??? CPX SBC INC ??? INX SBC NOP ??? CPX SBC INC ??? " +
	"BEQ SBC ??? ??? ??? SBC INC ??? SED SBC ??? ??? ??? SBC INC ??? "

// Mnemonic is an opcode's name.
func Mnemonic(opcode byte) string { return mnemonics[4*int(opcode):][:3] }

// ModeOf is an opcode's mode, which its low five bits nearly always decide.
func ModeOf(opcode byte) Mode {
	switch mnemonic := Mnemonic(opcode); {
	case mnemonic == Unknown:
		return Implied
	case mnemonic == "JSR":
		return Absolute
	case opcode == 0x6C:
		return Indirect
	case opcode == 0x96, opcode == 0xB6: // STX and LDX
		return ZeroPageY
	case opcode == 0xBE: // LDX
		return AbsoluteY
	case opcode >= 0x80 && opcode&0x1D == 0: // LDY, LDX, CPY and CPX
		return Immediate
	}
	return [32]Mode{
		0x01: IndirectX, 0x11: IndirectY, 0x09: Immediate, 0x10: Relative, 0x19: AbsoluteY,
		0x04: ZeroPage, 0x05: ZeroPage, 0x06: ZeroPage, 0x14: ZeroPageX, 0x15: ZeroPageX, 0x16: ZeroPageX,
		0x0C: Absolute, 0x0D: Absolute, 0x0E: Absolute, 0x1C: AbsoluteX, 0x1D: AbsoluteX, 0x1E: AbsoluteX,
	}[opcode&0x1F]
}

// List is the instruction at an address as the monitor lists it after the
// address: its bytes, its mnemonic and its operand. The code must be all of it.
func List(address uint16, code []byte) string {
	mode := ModeOf(code[0])
	var digits string
	switch {
	case mode == Relative:
		digits = fmt.Sprintf("%04X", Target(address, code[1]))
	case mode.Size() == 1:
		digits = fmt.Sprintf("%02X", code[1])
	case mode.Size() == 2:
		digits = fmt.Sprintf("%02X%02X", code[2], code[1])
	}
	n := mode.notation()
	return fmt.Sprintf("%-12s%-6s%s", fmt.Sprintf("% X", code), Mnemonic(code[0]), n.before+digits+n.after)
}

// Target is where the branch at an address leads.
func Target(address uint16, distance byte) uint16 { return address + 2 + uint16(int8(distance)) }
