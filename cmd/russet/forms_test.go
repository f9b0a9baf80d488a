package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// tokens is a listing as a tokenized file.
func tokens(t testing.TB, dialect, text string, prefixed bool) string {
	l, err := listing.Read("p", []byte(text), basic.Lookup(dialect))
	if err != nil {
		t.Fatal(err)
	}
	data, _, err := listing.Tokenized(l.Program, prefixed)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A floppy builds an image of a disk. Each file has a track to itself.
type floppy struct {
	image    []byte
	sectors  int
	reversed bool
	files    int
}

func newFloppy(sectors int, reversed bool) *floppy {
	f := &floppy{image: make([]byte, 35*sectors*256), sectors: sectors, reversed: reversed}
	contents := f.sector(17, 0)
	contents[1], contents[2], contents[6], contents[0x27], contents[0x35] = 17, byte(sectors-1), 254, 122, byte(sectors)
	for s := 2; s < sectors; s++ {
		copy(f.sector(17, s)[1:], []byte{17, byte(s - 1)})
	}
	return f
}

func (f *floppy) sector(track, sector int) []byte {
	if f.reversed && sector%15 != 0 {
		sector = 15 - sector
	}
	return f.image[(track*f.sectors+sector)*256:][:256]
}

func (f *floppy) save(name string, kind byte, data string) *floppy {
	track, count := 18+f.files, 0
	for piece := range slices.Chunk([]byte(data), 256) {
		copy(f.sector(track, 1)[12+2*count:], []byte{byte(track), byte(2 + count)})
		copy(f.sector(track, 2+count), piece)
		count++
	}
	entry := f.sector(17, f.sectors-1)[11+35*f.files:]
	copy(entry, []byte{byte(track), 1, kind})
	for i, c := range []byte(name + strings.Repeat(" ", 30-len(name))) {
		entry[3+i] = c | 0x80
	}
	entry[33], f.files = byte(count+1), f.files+1
	return f
}

// linked makes one sector lead to another.
func (f *floppy) linked(track, sector int, to ...byte) *floppy {
	copy(f.sector(track, sector)[1:], to)
	return f
}

func file(data string) map[string]string { return map[string]string{"f": data} }

func TestDisks(t *testing.T) {
	long := "5 REM " + strings.Repeat("X", 200) + "\n7 REM " + strings.Repeat("Y", 200) + "\n"
	disk := func(sectors int, reversed bool) *floppy {
		return newFloppy(sectors, reversed).
			save("MY GAME", 0x81, tokens(t, "integer", long+"10 PRINT 7/2: END", true)).
			save("A:B", 2, tokens(t, "applesoft", "10 PRINT 7/2", true)).
			save("WHOLE", 1, tokens(t, "integer", long+"10 PRINT 7/2: END", true)).
			save("CODE\x1b", 4, "\x00\x03\x01\x00\x60")
	}
	image := func(f *floppy) map[string]string { return file(string(f.image)) }
	for name, f := range map[string]*floppy{"DOS order": disk(16, false), "ProDOS order": disk(16, true), "13 sectors": disk(13, false)} {
		try(t, []trial{
			{name: name + " catalog", files: image(f), args: "list f", stdout: "DISK VOLUME 254\n\n*I 003 MY GAME\n A 002 A:B\n I 003 WHOLE\n B 002 CODE?\n"},
			{name: name + " integer", files: image(f), args: "run f:whole", stdout: "3\n"},
			{name: name + " applesoft", files: image(f), args: "run f:A:B", stdout: "3.5\n"},
		})
	}
	prodos := make([]byte, 143360)
	prodos[0x404], prodos[0x423], prodos[0x424] = 0xF4, 39, 13
	good := image(disk(16, false))
	try(t, []trial{
		{name: "CATALOG", files: good, stdin: "CATALOG \"F\"\n", stdout: "*I 003 MY GAME\n"},
		{name: "SAVE over it", files: good, stdin: "10 END\nSAVE \"f\"\nCATALOG f\n", stdout: "MY GAME", stderr: "never writes"},
	})
	refused(t, []trial{
		{name: "convert over it", files: good, args: "convert startrek f --to text", stderr: "never writes"},
		{name: "convert onto it", files: good, args: "convert startrek f:TREK --to text", stderr: "never writes"},
		{name: "no name", files: good, args: "run f", stderr: "f:NAME"},
		{name: "missing", files: good, args: "run f:NONE", stderr: `no file named "NONE"`},
		{name: "binary", files: good, args: "run f:CODE?", stderr: "its type is B"},
		{name: "no disk", files: file("10 END"), args: "run f:A", stderr: "not an image"},
		{name: "catalog loops", files: image(disk(16, false).linked(17, 12, 17, 14)), args: "list f", stderr: "catalog loops"},
		{name: "catalog strays", files: image(disk(16, true).linked(17, 15, 99, 0)), args: "list f", stderr: "track 99"},
		{name: "list loops", files: image(disk(16, false).linked(19, 1, 19, 1)), args: "run f:A:B", stderr: "list loops"},
		{name: "cut off", files: file(good["f"][:100000]), args: "list f", stderr: "cut off"},
		{name: "ProDOS", files: file(string(prodos)), args: "list f", stderr: "ProDOS disk"},
		{name: "unformatted", files: file(string(make([]byte, 143360))), args: "list f", stderr: "no DOS 3.3 catalog"},
	})
}

// FuzzDisk damages the catalog and the files of a disk. Each four bytes are a track, a sector, an offset and a value.
func FuzzDisk(f *testing.F) {
	f.Add(false, []byte{0, 0, 1, 17})
	f.Add(true, []byte{0, 12, 14, 0x9B, 1, 1, 12, 99, 2, 2, 0, 255})
	program, name := tokens(f, "integer", "10 PRINT 7/2: END", true), filepath.Join(f.TempDir(), "disk")
	f.Fuzz(func(t *testing.T, old bool, damage []byte) {
		disk := newFloppy(map[bool]int{false: 16, true: 13}[old], false).save("A", 1, program).save("B", 2, program)
		for ; len(damage) >= 4; damage = damage[4:] {
			disk.sector(17+int(damage[0]%3), int(damage[1])%disk.sectors)[damage[2]] = damage[3]
		}
		if err := os.WriteFile(name, disk.image, 0o600); err != nil {
			t.Fatal(err)
		}
		for _, what := range []string{name, name + ":A", name + ":B"} {
			s, stdout, stderr := russet(t.Context(), "", "list", what)
			if s != statusOK && s != statusUsage || strings.Contains(stderr, "\x1b") || what == name && strings.Contains(stdout, "\x1b") {
				t.Errorf("status %d, %q, %q", s, stdout, stderr)
			}
		}
	})
}

// refused tries commands that must fail with one line and status 2.
func refused(t *testing.T, trials []trial) {
	for _, tr := range trials {
		t.Run(tr.name, func(t *testing.T) {
			enter(t, tr.files)
			s, stdout, stderr := russet(t.Context(), "", strings.Fields(tr.args)...)
			if s != statusUsage || stdout != "" || !strings.Contains(stderr, tr.stderr) || strings.Count(stderr, "\n") != 1 {
				t.Errorf("status %d after %q and %q, want one line with %q", s, stdout, stderr, tr.stderr)
			}
			if left, _ := os.ReadDir("."); len(left) != len(tr.files) {
				t.Errorf("left %v", left)
			}
		})
	}
}

func TestBadFiles(t *testing.T) {
	const lines = "10 PRINT 1\n20 PRINT 2\n30 PRINT \"THREE\"\n"
	cut := func(data string) map[string]string { return file(data[:len(data)-5]) }
	refused(t, []trial{
		{name: "picture", files: file("\x89PNG\r\n\x1a\n"), args: "run f", stderr: "PNG picture"},
		{name: "binary", files: file(strings.Repeat("\x02\x03\x10\x99", 50)), args: "run f", stderr: "it is binary"},
		{name: "woz", files: file("WOZ2\xFF\n\r\n"), args: "run f", stderr: "WOZ disk"},
		{name: "nib", files: file(strings.Repeat("\xFF\xD5\xAA\xAD", 560)), args: "run f", stderr: "nibble"},
		{name: "integer", files: cut(tokens(t, "integer", lines, false)), args: "run f", stderr: "off its end, after line 20"},
		{name: "applesoft", files: cut(tokens(t, "applesoft", lines, false)), args: "run f", stderr: "off its end, after line 20"},
		{name: "prefixed", files: cut(tokens(t, "integer", lines, true)), args: "run f", stderr: "should have 28 bytes, and has 23"},
		{name: "dump", files: file("4A: 00 08 00 10\nCA: F6 0F\n0FF6\n:05 0A 00 63 01\n"), args: "run f", stderr: "0FFB is missing"},
		{name: "dump of page zero", files: file("004A\r:00 08 00 10 00\r"), args: "run f", stderr: "cut off"},
		{name: "dump with a slip", files: file("4A: 00 08 00 10\nCA: F6 OF\n"), args: "run f", stderr: "line 2 of the dump"},
		{name: "machine code", files: file("0300: A9 00 60\n300R\n"), args: "run f", stderr: "no BASIC program"},
	})
}

func TestConvertRefuses(t *testing.T) {
	refused(t, []trial{
		{name: "extension", files: program("10 END"), args: "convert p.bas p.xyz", stderr: "--to"},
		{name: "tokens", files: program("10 END"), args: "convert p.bas p.int", stderr: "apple1 has no tokenized files"},
		{name: "dump", files: program("10 END"), args: "convert --dialect tiny p.bas p.hex", stderr: "tiny has no monitor dumps"},
		{name: "prefix", files: program("10 END"), args: "convert --prefix p.bas p.hex", stderr: "--prefix"},
		{name: "long line", files: program("10 REM" + strings.Repeat("X", 251)), args: "convert p.bas p.hex", stderr: "line 10 takes 256 bytes"},
		{name: "no room", files: program("HIMEM=2052\n10 END"), args: "convert p.bas p.hex", stderr: "takes 5 bytes"},
		{name: "no folder", files: program("10 END"), args: "convert p.bas no/p.hex", stderr: "cannot write no/p.hex"},
	})
}

func TestAProgramRunsTheSameInEveryForm(t *testing.T) {
	const star = "A9 AA 4C ED FD" // machine code that prints one
	for _, c := range []struct{ name, source, want, forms string }{
		{"apple1", "REM RUSSET DIALECT=APPLE1\nLOMEM=1024\nHIMEM=4096\n10 CALL 768: PRINT PEEK(75);PEEK(77);PEEK(4095): END\n0300: A9 AA 4C EF FF\n", "*4161\n", "hex bas"},
		{"integer", "REM RUSSET DIALECT=INTEGER\n10 CALL -16389: PRINT PEEK(-16390): END\nBFFB: " + star, "*1\n", "int mon tok bas"},
		{"applesoft", "REM RUSSET DIALECT=APPLESOFT\n10 CALL PEEK(175)+256*PEEK(176)-5:PRINT\n081E: " + star, "*\n", "aps mon tok bas"},
		{"moved applesoft", "REM RUSSET DIALECT=APPLESOFT\nLOMEM:24576\nHIMEM:32768\n10 PRINT PEEK(16389);PEEK(106);PEEK(116)\n0067: 01 40", "18696128\n", "mon bas"},
		{"code in a remark", "\x0C\x08\x01\x00\xB2\xA9\xAA\x4C\xED\xFD\x00\x16\x08\x02\x00\x8C2054\x00\x00\x00", "*", "bas aps mon bas"},
		{"HIMEM: in a line", "\x08\x00\x00\x10\xB8\x00\x20\x01\x0D\x01\x00\x62\x2E\x3F\xB7\x4D\x00\x72\x03\x51\x01\x05\xFF\xFF\x73\x01", "32\n", "bas int mon bas"},
		{"DEL in a line", "\x08\x00\x00\x09\xB0\x00\x00\x01\x0A\x01\x00\x62\xB7\x07\x00\x03\x51\x01", "7\n", "bas int"},
	} {
		t.Run(c.name, func(t *testing.T) {
			enter(t, file(c.source))
			from := "f"
			for _, form := range append(strings.Fields(c.forms), "txt") {
				if s, stdout, stderr := russet(t.Context(), "", "run", from); s != statusOK || !strings.HasPrefix(stdout, c.want) || stderr != "" {
					t.Fatalf("%s: status %d after %q and %q, want %q", from, s, stdout, stderr, c.want)
				}
				args := []string{"convert", from, "f." + form}
				if form == "tok" {
					args = append(args, "--prefix")
				}
				if s, _, stderr := russet(t.Context(), "", args...); s != statusOK || stderr != "" {
					t.Fatalf("%v: status %d after %q", args, s, stderr)
				}
				from = "f." + form
			}
		})
	}
}
