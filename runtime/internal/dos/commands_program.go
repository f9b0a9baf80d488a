package dos

import (
	"slices"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// A command that replaces the program cannot do so under the statement that has printed it.
// So it reads its file at once, and returns the rest of its work as an interp.Transfer.

// programType is the type of the files of the BASIC that is running.
func (d *DOS) programType() disk.FileType {
	if d.isApplesoft() {
		return disk.Applesoft
	}
	return disk.Integer
}

// noteLoaded notes the file that the program in memory now stands for.
func (d *DOS) noteLoaded(name string) {
	d.loaded = Loaded{Name: name, Drive: d.option(driveOption), Serial: d.loaded.Serial + 1}
}

func (d *DOS) save(r *request) error {
	image, ok := d.basic.ProgramImage()
	if !ok {
		return programTooLarge
	}
	err := d.withFile(r.name, opening{types: []disk.FileType{d.programType()}}, func(f file) error {
		return f.write(slices.Concat(wordBytes(len(image)), image, []byte{0})) // with the byte too many
	})
	if err == nil {
		d.noteLoaded(r.name.String())
		d.loaded.Saved = true
	}
	return err
}

// initialize is INIT. The program in memory becomes the disk's greeting.
func (d *DOS) initialize(r *request) error {
	if _, ok := d.basic.ProgramImage(); !ok {
		return programTooLarge
	}
	_, f, err := d.borrowBuffer()
	if err != nil {
		return err
	}
	if err := f.initialize(d.location()); err != nil {
		return err
	}
	f.image().SetGreeting(r.name.String())
	return d.save(r)
}

func (d *DOS) load(r *request) error {
	return d.loadThen(r, func() error { return interp.Ended })
}

func (d *DOS) run(r *request) error {
	return d.loadThen(r, func() error {
		d.printReturn()
		return d.basic.RunLoaded(false)
	})
}

// chain keeps Integer BASIC's variables. Under Applesoft it only loads.
func (d *DOS) chain(r *request) error {
	return d.loadThen(r, func() error {
		if d.isApplesoft() {
			return interp.Ended
		}
		d.printReturn()
		return d.basic.RunLoaded(true)
	})
}

// loadThen closes all files, loads a program, in the other BASIC if need be, and goes on.
func (d *DOS) loadThen(r *request, then func() error) error {
	if err := d.closeAll(); err != nil {
		return err
	}
	var image []byte
	var isApplesoft bool
	programs := []disk.FileType{disk.Integer, disk.Applesoft, disk.NewA}
	err := d.withFile(r.name, opening{types: programs, staysOpen: true}, func(f file) (err error) {
		isApplesoft = f.typeOf() != disk.Integer
		var length int
		image, length, err = readCounted(f)
		d.setWord(lastLength, length)
		return err
	})
	if err != nil {
		return err
	}
	name := r.name.String()
	return interp.Transfer(func(int) error {
		if isApplesoft != d.isApplesoft() {
			d.changeBASIC()
		}
		if !d.basic.LoadImage(image) {
			return d.raise(programTooLarge)
		}
		d.noteLoaded(name)
		return then()
	})
}

// changeBASIC starts the other BASIC, with no program. DOS's buffers stay, so that an EXEC file goes on.
func (d *DOS) changeBASIC() {
	d.machine.ChangeBASIC()
	d.attachToBASIC()
	d.basic.ColdStart()
}

// coldStart erases the program, and puts DOS's buffers and BASIC's bounds as they were at first.
func (d *DOS) coldStart() {
	d.restart()
	d.basic.ColdStart()
	d.noteLoaded("")
}

func (d *DOS) fp(*request) error      { return d.startBASIC(true) }
func (d *DOS) integer(*request) error { return d.startBASIC(false) }

// startBASIC is FP and INT.
func (d *DOS) startBASIC(applesoft bool) error {
	return interp.Transfer(func(int) error {
		if applesoft != d.isApplesoft() {
			d.changeBASIC()
		}
		d.coldStart()
		if applesoft {
			d.printReturn()
		}
		return interp.Ended
	})
}

// Boot starts the disk in drive 1 again, as PR#6 did. It is the result of whatever has asked for that.
//
// A program that does so has ended, and it is the prompt that starts the disk. Otherwise
// a plain run of a greeting that starts the disk again, as many do to give up, would never end.
func (d *DOS) Boot() error {
	return interp.Transfer(func(int) error {
		if d.host.Running() {
			d.Cancel()
			d.two.SelectOutput(diskSlot)
			return interp.Ended
		}
		d.two.Restart()
		d.Start()
		d.noteLoaded("")
		d.Greet()
		return nil
	})
}

// Greet does the greeting of the disk in drive 1, or shows its catalog if it has none.
func (d *DOS) Greet() {
	d.SelectDrive(1)
	if word, name := d.drives[0].disk.Greeting(); word != "" {
		d.DoOn(word, name)
	} else {
		d.Do("CATALOG")
	}
}

// SelectDrive makes a drive the one for commands that name none.
func (d *DOS) SelectDrive(number int) {
	d.setOption(driveOption, number)
	d.setOption(slotOption, diskSlot)
}

// spelling is a name as the catalog has it, in which some characters may lack their top bits.
func (d *DOS) spelling(fileName string) name {
	_, f, err := d.borrowBuffer()
	if err == nil {
		f.reset(d.location())
		e, _ := f.findEntry(func(entry []byte) bool { return !isDeleted(entry) && name(entry[disk.EntryName:]).String() == fileName })
		if e.bytes != nil {
			return name(e.bytes[disk.EntryName:])
		}
	}
	s := scanner{append(highBits(fileName), carriageReturn)}
	return s.name(s.next())
}
