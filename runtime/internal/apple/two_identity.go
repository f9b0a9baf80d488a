package apple

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// An identity is the bytes of a ROM by which programs tell the Apples and their BASICs apart.
type identity struct {
	machine, model, version byte    // at $FBB3, $FBC0 and $FBBF
	basic                   [3]byte // at $E000, $E001 and $E006
	reset, interrupt        uint16
}

func addIdentity(rom mos6502.ROM, id identity) {
	const nmiJump = 0x3FB
	rom.AddData(basicCold, id.basic[0], id.basic[1])
	rom.AddData(basicWarm, 0x4C)
	rom.AddData(0xE006, id.basic[2])
	rom.AddData(0xFB1E, 0xAD) // not an Apple III
	rom.AddData(0xFBB3, id.machine)
	rom.AddData(0xFBBF, id.version, id.model)
	rom.AddData(0xFBDD, 0xA9) // not a IIe card in a Macintosh
	rom.AddData(0xFE1F, 0x60) // not a IIGS
	rom.AddData(ioRTS, 0x60)  // cards and programs test this with BIT, to set V
	for i, vector := range []uint16{nmiJump, id.reset, id.interrupt} {
		rom.AddData(0xFFFA+2*uint16(i), byte(vector), byte(vector>>8))
	}
}

// readROM is what a program finds above the page of devices.
func (a *Two) readROM(address uint16) byte {
	if address&0xFF00 == slotROM(DiskSlot) && a.hasDisks() {
		return controllerSignature(byte(address))
	}
	return a.host.Firmware.ROM.Data[address]
}

// controllerSignature is the bytes by which a Disk II controller is known. The one at 255 is 0, for 16 sectors.
func controllerSignature(offset byte) byte {
	switch offset {
	case 1:
		return 0x20
	case 5:
		return 0x03
	case 7:
		return 0x3C
	}
	return 0
}
