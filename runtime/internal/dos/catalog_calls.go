package dos

import (
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// These are the parts of CATALOG and of the file manager that catalog utilities call.

// scratchFile stands for the disk that the last command meant.
func (d *DOS) scratchFile() file {
	f, _ := d.fileAt(scratchWorkArea, 0, 0)
	f.reset(d.location())
	return f
}

func (d *DOS) readVTOCRoutine(*cpu) error {
	_, err := d.scratchFile().readVTOC()
	return d.raise(err)
}

func (d *DOS) readCatalogRoutine(c *cpu) error {
	from := vtocBuffer
	if c.P&mos6502.Carry != 0 {
		from = catalogBuffer
	}
	found, err := d.scratchFile().readCatalogSector(from)
	c.Set(mos6502.Carry, !found)
	return d.raise(err)
}

func (d *DOS) writeCatalogRoutine(*cpu) error {
	return d.raise(d.scratchFile().transfer(writeSector, placeAt(d.memory()[catalogPlace:]), catalogBuffer))
}

func (d *DOS) nextEntryRoutine(c *cpu) {
	c.A = d.memory()[catalogOffset] + disk.EntrySize
	c.X = c.A
	c.Compare(c.X, disk.SectorSize-disk.FirstEntry)
}

func (d *DOS) continueCatalogRoutine(c *cpu) error {
	return d.finish(c, d.scratchFile().listFrom(int(d.memory()[catalogOffset])+disk.EntrySize))
}

func (d *DOS) endRowRoutine(c *cpu) error {
	d.endRow()
	return d.finish(c, nil)
}

// decimalRoutine uses up its number.
func (d *DOS) decimalRoutine(c *cpu) {
	apple.Say(c, string(threeDigits(d.memory()[lastNumber])))
	d.memory()[lastNumber] = 0
}
