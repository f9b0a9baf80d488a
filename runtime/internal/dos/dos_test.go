package dos_test

// What the real DOS does with one drive and one BASIC is in the conformance cases. These are the tests of the rest.

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/internal/enginetest"
)

// An apple is a machine under test, and what it has printed.
type apple struct {
	*engine.Machine
	t   *testing.T
	out strings.Builder
}

// withoutDOS returns a machine that has not been started from a disk.
func withoutDOS(t *testing.T, d *basic.Dialect) *apple {
	a := &apple{t: t}
	a.Machine = engine.New(d, engine.Options{Output: &a.out})
	return a
}

// withDOS returns one that has, with a blank disk in drive 1.
func withDOS(t *testing.T, d *basic.Dialect) *apple {
	a := withoutDOS(t, d)
	if err := a.StartDOS(); err != nil {
		t.Fatal(err)
	}
	a.Insert(1, disk.Blank(disk.UsualVolume))
	return a
}

// enter types lines, and returns what is printed until the machine waits or has been busy for a minute.
func (a *apple) enter(lines ...string) string {
	a.out.Reset()
	for keys := strings.Join(lines, "\n") + "\n"; enginetest.Type(a.Machine, keys) == engine.Failed; {
		keys = ""
	}
	a.Flush()
	return a.out.String()
}

// expect types lines, and fails unless some text is printed.
func (a *apple) expect(want string, lines ...string) {
	a.t.Helper()
	if got := a.enter(lines...); !strings.Contains(got, want) {
		a.t.Errorf("typing %q printed\n%s\nwant %q in it", lines, got, want)
	}
}

// expectOwnError types lines, and fails unless Russet itself stops with some text.
func (a *apple) expectOwnError(want string, lines ...string) {
	a.t.Helper()
	a.enter(lines...)
	if err := a.Err(); err == nil || !err.Own || !strings.Contains(err.Message, want) {
		a.t.Errorf("typing %q ended with %v, want %q in it", lines, err, want)
	}
}

func (a *apple) has(drive int, name string) bool {
	_, ok := a.Disk(drive).Find(name)
	return ok
}

func TestTheDriveIsRemembered(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.expect("I/O ERROR", "CATALOG,D2")
	a.Insert(2, disk.Blank(7))
	a.expect("DISK VOLUME 007", "10 END", "SAVE SECOND", "CATALOG")
	a.enter("SAVE FIRST,D1")
	if !a.has(1, "FIRST") || a.has(1, "SECOND") || !a.has(2, "SECOND") || a.has(2, "FIRST") {
		t.Errorf("the drives hold\n%s", a.enter("CATALOG,D1", "CATALOG,D2"))
	}
}

func TestFilesOnBothDrivesCanBeOpenAtOnce(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.Insert(2, disk.Blank(disk.UsualVolume))
	a.enter(`10 D$=CHR$(4): PRINT D$"OPEN A,D1": PRINT D$"OPEN B,D2"`,
		`20 FOR I=1 TO 200: PRINT D$"WRITE A": PRINT "A": PRINT D$"WRITE B": PRINT "B": NEXT: PRINT D$"CLOSE"`, "RUN")
	for drive, name := range map[int]string{1: "A", 2: "B"} {
		entry, _ := a.Disk(drive).Find(name)
		data, err := a.Disk(drive).Read(entry)
		if want := strings.Repeat(string([]byte{name[0] | 0x80, 0x8D}), 200); err != nil || strings.TrimRight(string(data), "\x00") != want {
			t.Errorf("%s holds %q (%v)", name, data, err)
		}
	}
}

func TestADiskCanBeSwappedWhileAProgramWaits(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.enter(`10 PRINT "SIDE TWO"`, "SAVE NEXT")
	second := a.Disk(1)
	a.Insert(1, disk.Blank(1))
	a.enter(`10 INPUT A$: PRINT CHR$(4)"RUN NEXT"`, "RUN")
	a.Insert(1, second)
	a.expect("SIDE TWO", "")
}

func TestRunChangesToTheProgramsBASIC(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.enter(`10 PRINT 7/2: PRINT CHR$(4)"RUN WHOLE"`, "SAVE REAL", "INT")
	if a.Dialect() != basic.Integer() || len(a.Program().Lines) > 0 {
		t.Fatalf("after INT it is %s, with %d lines", a.Dialect().Name, len(a.Program().Lines))
	}
	a.enter("10 PRINT 7/2: END", "SAVE WHOLE")
	a.expect("3.5\n\n3\n", "RUN REAL")
	if name, drive, _ := a.DiskProgram(); name != "WHOLE" || drive != 1 || a.Dialect() != basic.Integer() {
		t.Errorf("the program is %q from drive %d, in %s", name, drive, a.Dialect().Name)
	}
	a.expect("38400\n", "FP", "PRINT PEEK(115)+256*PEEK(116)")
}

func TestAWriteProtectedDiskIsUnchanged(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	image := disk.Blank(disk.UsualVolume)
	image.WriteProtected = true
	a.Insert(1, image)
	a.expect("WRITE PROTECTED", "10 END", "SAVE P")
	a.expect("WRITE PROTECTED", "INIT P")
	a.expect("CODE 4\n", "10 ONERR GOTO 30", `20 PRINT CHR$(4)"OPEN F"`, `30 PRINT "CODE "PEEK(222)`, "RUN")
	if !a.Disk(1).Equal(image) || a.DiskWrites(1) != 0 {
		t.Error("the disk has changed")
	}
}

func TestInitMakesADiskThatGreets(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.enter("10 END", "SAVE OLD", `10 PRINT "WELCOME"`, "INIT START,V9", "NEW")
	if a.has(1, "OLD") || a.Disk(1).Volume != 9 {
		t.Errorf("after INIT the disk is\n%s", a.enter("CATALOG"))
	}
	a.expect("WELCOME", "PR#6")
}

func TestStartingTheDiskEndsTheRunAndThePromptGreets(t *testing.T) {
	for _, restart := range []string{`PR#6: PRINT "NO"`, `PRINT CHR$(4)"PR#6"`, `IN#6: GET A$`, "CALL 50688"} {
		a := withDOS(t, basic.Applesoft())
		a.enter(`10 PRINT "WELCOME"`, "INIT START", "10 "+restart, `20 PRINT "NO"`)
		a.out.Reset()
		a.Start()
		if stop := a.Run(engine.CyclesPerSecond); stop != engine.Ended || strings.TrimSpace(a.out.String()) != "" {
			t.Errorf("%s stopped with %v after %q", restart, stop, a.out.String())
		}
		a.expect("WELCOME")
	}
}

func TestCatalogWaitsForAPerson(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.enter(`10 FOR I=1 TO 45: PRINT CHR$(4)"BSAVE F"I",A0,L1": NEXT`, "RUN")
	for i, names := range []int{18, 21, 6} {
		keys := []string{"CATALOG", "", ""}[i]
		if got := strings.Count(a.enter(keys), " B 002 "); got != names {
			t.Errorf("screenful %d has %d names, want %d", i+1, got, names)
		}
	}
}

func TestWhatRussetLacksIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		`PRINT CHR$(4)"PREFIX /GAMES"`: "ProDOS",
		`PRINT CHR$(4)"-STARTUP"`:      "ProDOS",
		`CALL 48896`:                   "ProDOS",
		`PRINT CHR$(4)"PR#3"`:          "no card in slot 3",
		`X=PEEK(49388): GOTO 10`:       "disk controller",
	} {
		withDOS(t, basic.Applesoft()).expectOwnError(want, "10 "+line, "RUN")
	}
}

func TestWhatRussetLacksEndsAnExecFile(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.enter(`10 D$=CHR$(4): PRINT D$"OPEN E": PRINT D$"WRITE E": PRINT "PR#3": PRINT "SAVE LATER": PRINT D$"CLOSE"`, "RUN")
	a.expectOwnError("no card in slot 3", "EXEC E")
	if a.has(1, "LATER") {
		t.Error("the file went on")
	}
}

func TestAListingGetsDOSAtItsFirstCommand(t *testing.T) {
	a := withoutDOS(t, basic.Applesoft())
	asked := 0
	a.NeedDisk = func() *disk.Image {
		asked++
		return disk.Blank(3)
	}
	a.enter(`10 PRINT CHR$(4): CALL 1002`, "RUN")
	if a.HasDOS() || a.Err() != nil {
		t.Fatalf("Ctrl-D alone has started DOS, or failed with %v", a.Err())
	}
	a.expectOwnError("--disk blank", "CALL 995")
	a.expect("42 77 192\n", `10 POKE 43607,77: D$=CHR$(4): PRINT D$"OPEN F": PRINT D$"WRITE F": PRINT 42`,
		`20 PRINT D$"OPEN F": PRINT D$"READ F": INPUT N: PRINT D$"CLOSE": PRINT N" "PEEK(43607)" "PEEK(116)`, "RUN")
	if asked != 1 || !a.has(1, "F") || a.Disk(1).Volume != 3 {
		t.Errorf("it asked for a disk %d times, and has\n%s", asked, a.enter("CATALOG"))
	}
}

// The original, with DOS, prints the same.
func TestMachineCodeReachesADOSThatStartedLate(t *testing.T) {
	for _, a := range []*apple{withDOS(t, basic.Applesoft()), withoutDOS(t, basic.Applesoft())} {
		a.expect("RUN\n218 193\n203\nZ\n",
			`10 D$=CHR$(4): FOR I=0 TO 11: READ B: POKE 768+I,B: NEXT`,
			`20 DATA 32,12,253,133,6,96,169,218,32,237,253,96`, // 768 puts RDKEY's key in 6, and 774 gives COUT a Z
			`30 PRINT D$"OPEN F": PRINT D$"WRITE F": CALL 774: PRINT "AB": PRINT D$"CLOSE"`,
			`40 PRINT D$"OPEN F": PRINT D$"READ F": CALL 768: A=PEEK(6): CALL 768: B=PEEK(6)`,
			`50 PRINT: PRINT D$"CLOSE": PRINT A;" ";B`,
			`60 CALL 768: PRINT PEEK(6): CALL 774: PRINT`,
			"RUN", "K")
	}
}

// A hook of the program's own lies behind such a DOS, and sees each character once.
func TestADOSThatStartedLateIsAheadOfAHook(t *testing.T) {
	withoutDOS(t, basic.Applesoft()).expect("RUN\nAZ\n3\n",
		`10 FOR I=0 TO 9: READ B: POKE 768+I,B: NEXT: PRINT CHR$(4)"CLOSE"`,
		`20 DATA 230,6,76,240,253,169,218,76,237,253`, // 768 counts in 6, and 773 gives COUT a Z
		`30 POKE 6,0: POKE 54,0: POKE 55,3: PRINT "A";: CALL 773: PRINT: N=PEEK(6): PR#0: PRINT N`,
		"RUN")
}

func TestDOSMakesRoomForAListing(t *testing.T) {
	attached := basic.Block{Address: basic.AppleIIHimem - 2, Data: []byte{0, 77}}
	a := withDOS(t, basic.Integer())
	a.Load(&basic.Program{Memory: []basic.Block{attached}})
	a.expect("77\n", "PRINT PEEK(-27137)") // the byte below HIMEM

	a = withDOS(t, basic.Applesoft())
	a.Load(&basic.Program{Memory: []basic.Block{{Address: 0xA000, Data: []byte(strings.Repeat("M", 0x2000))}}})
	a.expect("DISK VOLUME 254", `10 PRINT CHR$(4)"CATALOG"`, "RUN")
	a.expect("77 192\n", `PRINT PEEK(47080)" "PEEK(116)`)
}

func TestBreakEndsWriteAndExec(t *testing.T) {
	a := withDOS(t, basic.Applesoft())
	a.enter(`10 D$=CHR$(4): PRINT D$"OPEN F": PRINT D$"WRITE F": PRINT "GOTO 20": PRINT "PRINT 6*7"`, "20 GOTO 20", "RUN")
	a.Break()
	a.enter("CLOSE", "EXEC F")
	a.Break()
	if got := a.enter("PRINT 1+1"); !strings.Contains(got, "2\n") || strings.Contains(got, "42") {
		t.Errorf("after the break it printed\n%s", got)
	}
}

// FuzzDamage changes bytes of a disk and of DOS's memory. Whatever DOS then does, it must not panic or hang.
func FuzzDamage(f *testing.F) {
	f.Add([]byte{17, 15, 1, 17, 17, 15, 2, 15}, []byte{})           // the catalog goes round
	f.Add([]byte{18, 15, 1, 18, 18, 15, 2, 15}, []byte{})           // so does a file's list
	f.Add([]byte{17, 0, 0x31, 0, 17, 0, 0x34, 255}, []byte{})       // the search for room stands still
	f.Add([]byte{}, []byte{0x9D, 0x01, 0xFF, 0xAA, 0x57, 0})        // the buffers are nowhere
	f.Add([]byte{}, []byte{0x9C, 0xF2, 0xFF, 0x9C, 0xF8, 0x9C})     // and their pointers wrong
	f.Add([]byte{}, []byte{0xAA, 0xB3, 1, 0xAA, 0xB5, 0xFF})        // EXEC reads from nothing
	f.Add([]byte{17, 15, 13, 0x40}, []byte{0xAA, 0x52, 4, 0xB7, 0}) // WRITE has no file
	f.Add([]byte{}, []byte{0xA9, 0x0F, 0x0C, 0xA9, 0x29, 0x31})     // RUN takes a number, and CATALOG two names
	f.Add([]byte{}, []byte{0xAA, 0x47, 0xFF, 0xAA, 0x44, 0xFF})     // messages start at the end of their table
	f.Add([]byte{}, []byte{0xAD, 0xB2, 0xFF, 0xAE, 0x17, 0x80})     // the heading and the names run off
	f.Fuzz(func(t *testing.T, onDisk, inMemory []byte) {
		a := withDOS(t, basic.Applesoft())
		a.enter(`10 D$=CHR$(4): PRINT D$"OPEN T,L9": PRINT D$"WRITE T,R900": PRINT 1: PRINT D$"APPEND T": PRINT D$"READ T": INPUT A`, "SAVE P")
		image := a.Disk(1)
		for ; len(onDisk) >= 4; onDisk = onDisk[4:] {
			if sector := image.Sector(onDisk[0], onDisk[1]); sector != nil {
				sector[onDisk[2]] = onDisk[3]
			}
		}
		a.Insert(1, image)
		for ; len(inMemory) >= 3; inMemory = inMemory[3:] {
			a.enter(fmt.Sprintf("POKE %d,%d", 0x9600+(int(inMemory[0]-0x96)<<8|int(inMemory[1]))%0x2A00, inMemory[2]))
		}
		for _, line := range []string{"RUN P", "CATALOG", "BSAVE B,A0,L9000", "BLOAD B,A9000", "VERIFY P", "EXEC T", "DELETE P", "MAXFILES 2", "INIT P"} {
			a.Press(line + "\n")
			a.Run(engine.CyclesPerSecond)
			a.Break()
		}
	})
}

// Whatever is in DOS's memory and the registers, its routines must not panic or hang.
func TestNoMemoryBreaksARoutine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, address := range []int{0xA180, 0xA251, 0xA281, 0xA331, 0xA35D, 0xA56E, 0xA5DD, 0xA6D2, 0xA702, 0xAE25, 0xB011, 0xB037} {
		for range 5 {
			a := withDOS(t, basic.Applesoft())
			a.enter("BSAVE B,A0,L9", "CATALOG")
			first, last := 0xA884, 0xAAB0 // the tables and the variables, apart from the hooks
			a.enter(fmt.Sprintf("X=RND(-%d): FOR A=%d TO %d: POKE A+5*(A>43601 AND A<43607),RND(1)*256: NEXT: POKE 45980,RND(1)*256: CALL %d",
				1+random.IntN(9999), first, last, address))
			a.Break()
		}
	}
}
