package mos6502

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// dataSheet has each documented instruction's opcodes, by addressing mode.
const dataSheet = `
	     #  zp zp,X zp,Y abs abs,X abs,Y (zp,X) (zp),Y (abs) A
	ADC  69 65 75   .    6D  7D    79    61     71     .     .
	AND  29 25 35   .    2D  3D    39    21     31     .     .
	CMP  C9 C5 D5   .    CD  DD    D9    C1     D1     .     .
	EOR  49 45 55   .    4D  5D    59    41     51     .     .
	LDA  A9 A5 B5   .    AD  BD    B9    A1     B1     .     .
	ORA  09 05 15   .    0D  1D    19    01     11     .     .
	SBC  E9 E5 F5   .    ED  FD    F9    E1     F1     .     .
	STA  .  85 95   .    8D  9D    99    81     91     .     .
	ASL  .  06 16   .    0E  1E    .     .      .      .     0A
	LSR  .  46 56   .    4E  5E    .     .      .      .     4A
	ROL  .  26 36   .    2E  3E    .     .      .      .     2A
	ROR  .  66 76   .    6E  7E    .     .      .      .     6A
	DEC  .  C6 D6   .    CE  DE    .     .      .      .     .
	INC  .  E6 F6   .    EE  FE    .     .      .      .     .
	BIT  .  24 .    .    2C  .     .     .      .      .     .
	CPX  E0 E4 .    .    EC  .     .     .      .      .     .
	CPY  C0 C4 .    .    CC  .     .     .      .      .     .
	LDX  A2 A6 .    B6   AE  .     BE    .      .      .     .
	LDY  A0 A4 B4   .    AC  BC    .     .      .      .     .
	STX  .  86 .    96   8E  .     .     .      .      .     .
	STY  .  84 94   .    8C  .     .     .      .      .     .
	JMP  .  .  .    .    4C  .     .     .      .      6C    .
	JSR  .  .  .    .    20  .     .     .      .      .     .`

// The instructions that have one mode. BRK is left out, because Run stops at it.
const (
	branches = "BPL 10 BMI 30 BVC 50 BVS 70 BCC 90 BCS B0 BNE D0 BEQ F0"
	implied  = "CLC 18 SEC 38 CLI 58 SEI 78 CLV B8 CLD D8 SED F8 NOP EA RTI 40 RTS 60 PHA 48 PHP 08 PLA 68 PLP 28 " +
		"DEX CA DEY 88 INX E8 INY C8 TAX AA TAY A8 TXA 8A TYA 98 TSX BA TXS 9A"
)

type instruction struct{ name, mode string }

func documented(t *testing.T) map[byte]instruction {
	all := map[byte]instruction{}
	add := func(name, mode, hex string) {
		if opcode, err := strconv.ParseUint(hex, 16, 8); err == nil {
			all[byte(opcode)] = instruction{name, mode}
		}
	}
	rows := strings.Split(strings.TrimSpace(dataSheet), "\n")
	for _, row := range rows[1:] {
		fields := strings.Fields(row)
		for i, mode := range strings.Fields(rows[0]) {
			add(fields[0], mode, fields[i+1])
		}
	}
	for mode, list := range map[string]string{"relative": branches, "implied": implied} {
		for fields := strings.Fields(list); len(fields) > 0; fields = fields[2:] {
			add(fields[0], mode, fields[1])
		}
	}
	if len(all) != 150 {
		t.Fatalf("the tables have %d opcodes, want 150", len(all))
	}
	return all
}

// A memoryBus is a bus with plain memory on it.
type memoryBus [65536]byte

func (b *memoryBus) Read(address uint16) byte         { return b[address] }
func (b *memoryBus) Touch(uint16)                     {}
func (b *memoryBus) Prepare(uint16)                   {}
func (b *memoryBus) Write(address uint16, value byte) { b[address] = value }

// A bench is a CPU and a model, with the same random memory.
type bench struct {
	cpu   *CPU
	model model
	*rand.Rand
}

func newBench() *bench {
	b := &bench{cpu: load(), Rand: rand.New(rand.NewPCG(6502, 0))}
	for address := 0xC000; address <= 0xFFFF; address++ {
		b.cpu.Watched[address] = 1
	}
	b.cpu.Bus = (*memoryBus)(b.cpu.RAM)
	for address := range 65536 {
		b.poke(uint16(address), b.byte())
	}
	return b
}

// byte is random, and often at an edge of the signed or unsigned range.
func (b *bench) byte() byte {
	edges := []byte{0, 1, 0x7F, 0x80, 0xFE, 0xFF}
	if i := b.IntN(2 * len(edges)); i < len(edges) {
		return edges[i]
	}
	return byte(b.Uint32())
}

func (b *bench) poke(address uint16, value byte) {
	b.cpu.RAM[address] = value
	b.model.memory[address] = value
}

// prepare gives the model random registers, and puts an instruction with random operands at its PC.
func (b *bench) prepare(opcode byte) {
	m := &b.model
	m.registers = registers{A: b.byte(), X: b.byte(), Y: b.byte(), S: b.byte(), PC: word(b.byte(), 3)}
	m.setStatus(byte(b.Uint32()))
	b.poke(m.PC, opcode)
	b.poke(m.PC+1, b.byte())
	b.poke(m.PC+2, b.byte())
}

// runCPU does one instruction on the CPU, starting from the model's registers, and returns the CPU's.
func (b *bench) runCPU() registers {
	c, m := b.cpu, &b.model
	c.A = m.A
	c.X, c.Y = m.X, m.Y
	c.S = m.S
	c.PC = m.PC
	c.P = Pulled(m.status())
	c.Run(c.Cycles + 1)
	after := registers{A: c.A, X: c.X, Y: c.Y, S: c.S, PC: c.PC}
	after.setStatus(c.P.Pushed())
	return after
}

// check does one instruction on both, and fails the test unless their registers agree.
func (b *bench) check(t *testing.T, in instruction) {
	before := b.model.registers
	got := b.runCPU()
	b.model.step(in)
	if want := b.model.registers; got != want {
		t.Fatalf("%v with % X\nfrom %+v\ngave %+v\nwant %+v", in, b.cpu.RAM[before.PC:][:3], before, got, want)
	}
}

func TestEveryDocumentedInstruction(t *testing.T) {
	all := documented(t)
	b := newBench()
	for opcode := range 256 {
		in, ok := all[byte(opcode)]
		if !ok {
			b.prepare(byte(opcode))
			if got := b.runCPU(); got != b.model.registers {
				t.Errorf("$%02X has run, and should have stopped the processor", opcode)
			}
			continue
		}
		for range 400 {
			b.prepare(byte(opcode))
			if in.name == "ADC" || in.name == "SBC" {
				b.model.D = false
			}
			b.check(t, in)
			if *b.cpu.RAM != b.model.memory {
				t.Fatalf("%v leaves memory wrong", in)
			}
		}
	}
}

func TestBinaryArithmeticOnAllOperands(t *testing.T) {
	b := newBench()
	for opcode, name := range map[byte]string{0x69: "ADC", 0xE9: "SBC", 0xC9: "CMP"} {
		for n := range 256 * 256 * 2 {
			b.model.registers = registers{A: byte(n), C: n>>16 == 1, PC: start}
			b.poke(start, opcode)
			b.poke(start+1, byte(n>>8))
			b.check(t, instruction{name, "#"})
		}
	}
}

// In decimal mode the data sheet defines only A and Carry, and only for operands of two decimal digits.
func TestDecimalArithmeticInEveryMode(t *testing.T) {
	digits := func(n int) byte { return byte(n/10%10<<4 | n%10) }
	for opcode, in := range documented(t) {
		if in.name != "ADC" && in.name != "SBC" {
			continue
		}
		b := newBench()
		m := &b.model
		for n := range 100 * 100 * 2 {
			a, operand := n%100, n/100%100
			carry := n / 10000
			b.prepare(opcode)
			m.A = digits(a)
			m.C = carry == 1
			m.D = true

			// Find the operand's address twice, as writing there may change the instruction or its pointer.
			locate := func() uint16 {
				defer func(pc uint16) { m.PC = pc }(m.PC)
				m.fetch()
				return m.address(in.mode)
			}
			address := locate()
			b.poke(address, digits(operand))
			if address == m.PC || locate() != address {
				continue
			}

			want := a + operand + carry
			if in.name == "SBC" {
				want = 100 + a - operand - (1 - carry) // so that Carry is the hundreds digit here too
			}
			if got := b.runCPU(); got.A != digits(want) || got.C != (want >= 100) {
				t.Fatalf("%v of %d and %d with carry %d gives %+v, want %d", in, a, operand, carry, got, want)
			}
		}
	}
}

// The NMOS chip sets its other flags before it has finished correcting the digits.
func TestDecimalFlags(t *testing.T) {
	for _, c := range []struct {
		opcode, a, operand byte
		carry              bool
		want               registers
	}{
		{0x69, 0x00, 0x00, false, registers{A: 0x00, Z: true}},
		{0x69, 0x99, 0x01, false, registers{A: 0x00, N: true, C: true}},
		{0x69, 0x79, 0x00, true, registers{A: 0x80, N: true, V: true}},
		{0x69, 0x80, 0x80, false, registers{A: 0x60, V: true, Z: true, C: true}},
		{0xE9, 0x00, 0x01, true, registers{A: 0x99, N: true}},
		{0xE9, 0x80, 0x01, true, registers{A: 0x79, V: true, C: true}},
	} {
		b := newBench()
		b.model.registers = registers{A: c.a, C: c.carry, D: true, PC: start}
		b.poke(start, c.opcode)
		b.poke(start+1, c.operand)
		c.want.D = true
		c.want.PC = start + 2
		if got := b.runCPU(); got != c.want {
			t.Errorf("$%02X of %02X and %02X gives %+v, want %+v", c.opcode, c.a, c.operand, got, c.want)
		}
	}
}
