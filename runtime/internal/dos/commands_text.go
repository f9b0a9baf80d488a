package dos

import "github.com/russet-basic/russet/basic/disk"

var textOnly = []disk.FileType{disk.Text}

func (d *DOS) open(r *request) error {
	_, f, err := d.openBuffer(r.name, opening{types: textOnly})
	if err == nil && r.has(lengthOption) {
		f.setWord(recordLength, d.option(lengthOption))
	}
	return err
}

func (d *DOS) close(r *request) error {
	if r.hasName() {
		return d.closeNamed(r.name)
	}
	return d.closeAll()
}

// append opens a file at its first zero.
func (d *DOS) append(r *request) error {
	buffer, f, err := d.openBuffer(r.name, opening{types: textOnly})
	if err != nil {
		return err
	}
	for end := 0; ; end++ {
		c, err := readText(f)
		if err != nil {
			return d.abandon(buffer, err)
		}
		if c == 0 {
			f.seekRecord(0, 0)
			f.setPosition(end)
			return nil
		}
	}
}

// readText reads a character of a text file, which is zero at its end.
func readText(f file) (byte, error) {
	c, err := f.ReadByte()
	if err == endOfData {
		return 0, nil
	}
	return c, err
}

// selectFile makes a file the one that READ and WRITE use. If it is not open it is opened, with records of one byte.
func (d *DOS) selectFile(n name) (buffer int, f file, err error) {
	buffer = d.findBuffer(n)
	if buffer == 0 {
		return d.openBuffer(n, opening{types: textOnly})
	}
	d.setWord(currentBuffer, buffer)
	f, err = d.fileIn(buffer)
	return buffer, f, err
}

// selectRecord is what READ and WRITE share.
func (d *DOS) selectRecord(r *request) error {
	_, f, err := d.selectFile(r.name)
	if err == nil && (r.has(recordOption) || r.has(byteOption)) {
		f.seekRecord(d.option(recordOption), d.option(byteOption))
	}
	return err
}

func (d *DOS) read(r *request) error {
	err := d.selectRecord(r)
	if err == nil {
		d.memory()[reading] = 1
	}
	return err
}

func (d *DOS) write(r *request) error {
	err := d.selectRecord(r)
	if err == nil {
		d.setState(writingAtLineStart)
	}
	return err
}

func (d *DOS) position(r *request) error {
	buffer, f, err := d.selectFile(r.name)
	if err != nil {
		return err
	}
	return d.skipLines(r, buffer, f)
}

// skipLines passes R Returns, if R is given. It counts R down as it goes.
func (d *DOS) skipLines(r *request, buffer int, f file) error {
	for r.has(recordOption) && d.option(recordOption) > 0 {
		c, err := readText(f)
		switch {
		case err != nil:
			return d.abandon(buffer, err)
		case c == 0:
			return endOfData
		case c == carriageReturn:
			d.setOption(recordOption, d.option(recordOption)-1)
		}
	}
	return nil
}

// exec takes over from any file that EXEC is reading, which stays open.
func (d *DOS) exec(r *request) error {
	buffer, f, err := d.openBuffer(r.name, opening{types: textOnly})
	if err != nil {
		return err
	}
	d.setWord(execBuffer, buffer)
	d.memory()[execOpen] = r.name[0]
	return d.skipLines(r, buffer, f)
}

// takeFromFile reads a character from the file in a buffer. At its end the file is closed, and the character is zero.
func (d *DOS) takeFromFile(buffer int) (byte, error) {
	f, err := d.fileIn(buffer)
	if err != nil {
		d.memory()[execOpen] = 0
		return 0, err
	}
	c, err := readText(f)
	if err != nil {
		return 0, d.abandon(buffer, err)
	}
	if c == 0 {
		return 0, d.closeBuffer(buffer)
	}
	return c, nil
}

// giveToFile writes a character to the file of WRITE.
func (d *DOS) giveToFile(c byte) error {
	buffer := d.word(currentBuffer)
	f, err := d.fileIn(buffer)
	if err != nil {
		return err
	}
	if err := f.WriteByte(c); err != nil {
		return d.abandon(buffer, err)
	}
	return nil
}

// closeAtPrompt ends a READ or WRITE that the program has left in force, and closes its file.
func (d *DOS) closeAtPrompt() error {
	d.endReadAndWrite()
	return d.closeBuffer(d.word(currentBuffer))
}
