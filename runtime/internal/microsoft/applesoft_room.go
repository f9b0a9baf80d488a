package microsoft

import (
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// roomRoutines are the entry points that look for room in memory, or make it by moving a block.
func (a *applesoft) roomRoutines() mos6502.Entries {
	do := mos6502.Always
	growArrays := inTurn(do(a.setArraysEnd), do(moveBlock))
	return mos6502.Entries{
		0xD393: {Name: "BLTU", Cycles: 100, Do: inTurn(a.checkRoom, growArrays), Doc: "REASON, then BLTU1."},
		0xD396: {Name: "BLTU1", Cycles: 70, Do: growArrays, Doc: "Makes 256Y + A the arrays' end, then BLTU2."},
		0xD39A: {Name: "BLTU2", Cycles: 60, Do: do(moveBlock), Doc: "Moves the bytes from the address in 155 up to that in 150, so that they end at that in 148."},
		0xD3C3: {Name: "BLTU3", Cycles: 6, Do: do(movePages), Doc: "Moves Y + 1 bytes from the address in 150 to that in 148, and then the X - 1 pages below them."},
		0xD3D6: {Name: "GETSTK", Cycles: 22, Do: checkStack, Doc: "Fails unless the stack has room for 2A more bytes."},
		0xD3E3: {Name: "REASON", Cycles: 16, Do: a.checkRoom, Doc: "Fails unless 256Y + A is below the strings."},
	}
}

func checkStack(c *cpu) error {
	const reserve = 54 // for the interpreter's own calls
	if int(c.S) < 2*int(c.A)+reserve {
		return vm.NoMemory
	}
	return nil
}

func (a *applesoft) checkRoom(c *cpu) error {
	a.host.CopyOut(interp.Variables)
	address := int(inAY(c))
	if address >= a.pointer(stringsStart) {
		a.collectForCode()
	}
	if address >= a.pointer(stringsStart) {
		return vm.NoMemory
	}
	return nil
}

func (a *applesoft) setArraysEnd(c *cpu) {
	a.host.Change(interp.Variables)
	a.setPointer(arraysEnd, int(inAY(c)))
}

// The pointers to a block that is being moved. They go down, so it may overlap a higher place.
const (
	blockTarget = 148
	blockSource = 150
)

// moveBlock is BLTU2.
func moveBlock(c *cpu) {
	length := c.Pointer(blockSource) - c.Pointer(entryPointer)
	oddBytes := length & 0xFF
	c.WriteWord(blockSource, c.Pointer(blockSource)-oddBytes)
	c.WriteWord(blockTarget, c.Pointer(blockTarget)-oddBytes)
	moveDownward(c, oddBytes, byte(length>>8))
}

// movePages is BLTU3, which starts at offset Y. If that is 0 it goes round the whole page.
func movePages(c *cpu) {
	count := uint16(c.Y) + 1
	if c.Y == 0 {
		count = 0x100
	}
	moveDownward(c, count, c.X-1)
}

// moveDownward moves the bytes at the pointers, and then whole pages below them. It leaves the pointers a page lower still.
func moveDownward(c *cpu, count uint16, pages byte) {
	const byteCycles, page = 16, 0x100
	from, to := c.Pointer(blockSource), c.Pointer(blockTarget)
	for range int(pages) + 1 {
		for ; count > 0; count-- {
			c.Write(to+count-1, c.Read(from+count-1))
			c.Cycles += byteCycles
		}
		from -= page
		to -= page
		count = page
	}
	c.WriteWord(blockSource, from)
	c.WriteWord(blockTarget, to)
	c.X = c.SetNZ(0)
	c.Y = 0
}
