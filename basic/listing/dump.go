package listing

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// The pointers in page zero that say where a program is.
const (
	wozLomem        = 0x4A
	wozHimem        = 0x4C
	wozSeed         = 0x4E
	wozStart        = 0xCA
	wozVariablesEnd = 0xCC

	applesoftStart = 0x67
	applesoftLomem = 0x69
	applesoftHimem = 0x73
	applesoftEnd   = 0xAF
)

// A sparseMemory is the memory that a dump fills.
type sparseMemory struct {
	bytes [1 << 16]byte
	given [1 << 16]bool
}

// take removes a range of memory, and returns the first address in it that the dump does not give, or its end.
func (m *sparseMemory) take(start, end int) (missing int) {
	missing = end
	for at := end - 1; at >= start; at-- {
		if !m.given[at] {
			missing = at
		}
		m.given[at] = false
	}
	return missing
}

// pointer is 0 if the dump does not give it.
func (m *sparseMemory) pointer(at int) int {
	if !m.given[at] || !m.given[at+1] {
		return 0
	}
	return wordAt(m.bytes[at:])
}

// blocks returns what has not been taken.
func (m *sparseMemory) blocks() []basic.Block {
	var left monitor
	for at, given := range &m.given {
		if given {
			left.address = at
			left.store(m.bytes[at])
		}
	}
	return left.blocks
}

// A dump is what was typed into a monitor, or what one printed.
type dump struct {
	sparseMemory
	forApple1, forApple2 bool // it has a command or a layout that only that one's monitor has
	skipped              []row
}

// recoverDump reads a dump of a program's memory. It returns nil if the text is not one.
func recoverDump(text string, dialect *basic.Dialect) (*recovery, error) {
	d, err := readDump(text)
	if d == nil || err != nil {
		return nil, err
	}
	var r *recovery
	mayBeWoz := d.pointer(wozStart) != 0 && d.pointer(wozStart) <= d.pointer(wozHimem)
	mayBeApplesoft := d.pointer(applesoftStart) != 0 && !d.forApple1
	switch {
	case mayBeApplesoft && (!mayBeWoz || d.bytes[d.pointer(wozHimem)-1] != wozLineEnd && d.forApple2):
		r, err = d.applesoft()
	case mayBeWoz:
		r, err = d.woz(dialect)
	case d.pointer(wozHimem) != 0 && !d.given[wozStart+1]:
		err = errors.New("the dump is cut off: it lacks the address of the program, at 00CA")
	case d.given[basic.ApplesoftStart] && !d.forApple1 && splitApplesoft(d.bytes[basic.ApplesoftStart:]).wellFormed > 0:
		r, err = d.applesoft()
	default:
		err = errors.New("the dump holds no BASIC program: page zero does not point to one")
	}
	if err != nil {
		return nil, err
	}
	for _, row := range d.skipped {
		r.notes = append(r.notes, Note{Row: row.index, Text: "skipped, as it is not for the monitor: " + excerpt(row.body), kind: skippedRow})
	}
	return r, nil
}

// The kinds of rows that may be met in a dump.
var (
	dumpBytes   = regexp.MustCompile(`^((?:[\dA-F]{1,4} *:|[\dA-F]{4}-|:) *(?:[\dA-F]{1,2}(?: +[\dA-F]{1,2})*)?)(?: +[\dA-F]{3,4} *([RG]))?$`)
	dumpCommand = regexp.MustCompile(`^(([\dA-F]{1,4})( *[RG])?|[\dA-F]{1,4}\.[\dA-F]{1,4}|CALL *-\d+|RUN|\\)$`)
	dumpDamaged = regexp.MustCompile(`^([\dA-F]{1,4}:|[\dA-F]{4}-|:) *[\dA-F]{2} `)
	basicLine   = regexp.MustCompile(`^(\d+ *([A-Z]{2}|[A-Z?].*[="]).*|REM RUSSET.*)$`)
)

// readDump returns nil for text that has no bytes in hex, or has lines of BASIC too.
func readDump(text string) (*dump, error) {
	if strings.HasPrefix(text, "REM RUSSET") || !strings.ContainsAny(text, ":-") {
		return nil, nil
	}
	d := new(dump)
	var m monitor
	bad := 0 // the first damaged row
	for i, raw := range strings.Split(text, "\n") {
		plain, _ := ASCII(raw)
		plain, _, _ = strings.Cut(plain, "//")
		whole := strings.ToUpper(strings.Trim(plain, " *>]"))
		body := whole
		if comment := strings.IndexAny(whole, "#;"); comment >= 0 {
			body = strings.TrimRight(whole[:comment], " ")
		}
		switch command, data := dumpCommand.FindStringSubmatch(body), dumpBytes.FindStringSubmatch(body); {
		case body == "":
		case command != nil:
			d.noteRun(command[3])
			if address := command[2]; address != "" {
				m.take(address + ":")
			}
		case data != nil && (body[0] != ':' || m.addressed): // or the colon is Tiny BASIC's prompt
			d.forApple2 = d.forApple2 || strings.Contains(body, "-")
			d.noteRun(data[2])
			m.take(data[1])
		case dumpDamaged.MatchString(body):
			bad = cmp.Or(bad, i+1)
		case basicLine.MatchString(whole) && !isSentence(plain) || strings.HasPrefix(whole, "REM RUSSET"):
			return nil, nil
		default:
			d.skipped = append(d.skipped, row{index: i + 1, body: strings.TrimSpace(plain)})
		}
	}
	if len(m.blocks) == 0 || d.hasStatement() {
		return nil, nil
	}
	if bad != 0 {
		return nil, fmt.Errorf("line %d of the dump has something that is not a byte in hex", bad)
	}
	for _, b := range m.blocks {
		for i := range b.Data {
			d.bytes[b.Address+i] = b.Data[i]
			d.given[b.Address+i] = true
		}
	}
	return d, nil
}

// noteRun tells the computer by the letter, if any, that ends a command to run a program.
func (d *dump) noteRun(letter string) {
	d.forApple1 = d.forApple1 || strings.HasSuffix(letter, "R")
	d.forApple2 = d.forApple2 || strings.HasSuffix(letter, "G")
}

// hasStatement finds a line of BASIC among the rows that looked like prose.
func (d *dump) hasStatement() bool {
	dialects := byPreference()
	return slices.ContainsFunc(d.skipped, func(r row) bool {
		return slices.ContainsFunc(dialects, func(dialect *basic.Dialect) bool {
			l := dialect.Parse(r.body)
			return l.Number != basic.Direct && l.Fault == nil
		})
	})
}

func cutOff(start, end, missing int) error {
	return fmt.Errorf("the dump is cut off: the program lies from %04X to %04X, and %04X is missing", start, end-1, missing)
}

func (d *dump) woz(asked *basic.Dialect) (*recovery, error) {
	lomem, himem := d.pointer(wozLomem), d.pointer(wozHimem)
	start := d.pointer(wozStart)
	missing := d.take(start, himem)
	if missing < himem {
		return nil, cutOff(start, himem, missing)
	}
	s := splitWoz(d.bytes[start:himem])
	r, err := d.wozLines(s, asked)
	if err != nil {
		return nil, err
	}
	// The seed is whatever the last run left, and would make every game the same.
	d.take(wozLomem, wozSeed+2)
	d.take(wozStart, wozVariablesEnd+2)
	r.Memory = d.blocks()
	if len(s.rest) > 0 {
		r.Memory = append(r.Memory, basic.Block{Address: himem - len(s.rest), Data: s.rest})
	}
	r.Lomem = zeroIfUsual(lomem, basic.WozLomem)
	r.Himem = zeroIfUsual(himem, r.Dialect.Himem)
	return r, nil
}

// wozLines reads the lines in the dialect that was asked for, or that the monitor's commands tell, or that they suit.
func (d *dump) wozLines(s storedProgram, asked *basic.Dialect) (*recovery, error) {
	switch {
	case asked != nil && asked.Family == basic.WozFamily:
		return recoverLines(asked, s)
	case d.forApple1:
		return recoverLines(basic.Apple1(), s)
	case d.forApple2:
		return recoverLines(basic.Integer(), s)
	}
	r, err := recoverLines(basic.Apple1(), s)
	if err != nil {
		return nil, err
	}
	if verbatimLines(r.Program) > 0 {
		if two, _ := recoverLines(basic.Integer(), s); verbatimLines(two.Program) < verbatimLines(r.Program) {
			r = two
		}
	}
	r.guessed = true
	return r, nil
}

// verbatimLines counts the lines that could not have been typed.
func verbatimLines(p *basic.Program) (n int) {
	for _, l := range p.Lines {
		if l.Verbatim() {
			n++
		}
	}
	return n
}

func (d *dump) applesoft() (*recovery, error) {
	start := cmp.Or(d.pointer(applesoftStart), basic.ApplesoftStart)
	lomem, himem := d.pointer(applesoftLomem), d.pointer(applesoftHimem)
	gap := start + max(0, slices.Index(d.given[start:], false))
	s := splitApplesoft(d.bytes[start:gap])
	if s.err != nil {
		return nil, fmt.Errorf("the dump is cut off: the program starts at %04X, and %04X is missing", start, gap)
	}
	r, err := recoverLines(basic.Applesoft(), s)
	if err != nil {
		return nil, err
	}
	end := min(start+r.Size()+2, gap)
	d.take(start-1, end)
	d.take(applesoftEnd, applesoftEnd+2)
	d.take(applesoftLomem, applesoftHimem+2)
	if start == basic.ApplesoftStart {
		d.take(applesoftStart, applesoftStart+2)
	}
	r.Memory = d.blocks()
	r.Lomem = zeroIfUsual(lomem, end+len(r.After(start)))
	r.Himem = zeroIfUsual(himem, basic.AppleIIHimem)
	return r, nil
}

// zeroIfUsual is an address, or 0 if it is the usual one.
func zeroIfUsual(address, usual int) int {
	if address == usual {
		return 0
	}
	return address
}

// isSentence reports whether a row is words with lower case in them, and none of the signs of BASIC.
func isSentence(text string) bool { return text != strings.ToUpper(text) && !hasSigns(text) }
