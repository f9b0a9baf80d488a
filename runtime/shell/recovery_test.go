package shell

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestUnsavedWorkIsOfferedBack(t *testing.T) {
	folder := t.TempDir()
	before := newUser(t, basic.Integer())
	before.Guard(folder)
	before.typeLines("10 PRINT 6*7")
	before.crash()
	u := newUser(t, basic.Apple1())
	u.Guard(folder)
	u.wantContains(u.Question.Text, "Recover it?")
	u.typeLines("NEW", "PRINT 1", "")
	if u.Question == nil {
		t.Fatal("a line that is no answer has dropped the work")
	}
	u.wantContains(u.typeLines("Y", "RUN"), "42\n*** NO END")
	if err := u.Discard(); err != nil || !u.Unsaved() {
		t.Errorf("recovered work counts as saved (%v)", err)
	}
	u.Guard(folder)
	if u.Question != nil {
		t.Error("it is offered twice")
	}
}

func TestAProgramOnADiskIsNotOfferedAnothersWork(t *testing.T) {
	folder := t.TempDir()
	first := newUser(t, basic.Applesoft())
	first.Guard(folder)
	first.typeLines("10 REM MINE")
	first.crash()
	for _, booting := range []bool{true, false} {
		u := newUser(t, basic.Applesoft())
		if err := u.Drives.StartDOS(); err != nil {
			t.Fatal(err)
		}
		u.Drives.Insert(1, u.Drives.NextBlank(u.Owner()))
		if booting {
			u.Machine.Boot()
		}
		u.Guard(folder)
		if offered := u.Question != nil; offered == booting {
			t.Errorf("booting: %t; offered: %t", booting, offered)
		}
	}
}

// leaveWork saves a program as "mine", calls meanwhile, types another line, and crashes. It returns the folder of the copy.
func leaveWork(t *testing.T, meanwhile func(*user)) (folder string) {
	t.Chdir(t.TempDir())
	folder = t.TempDir()
	u := newUser(t, basic.Apple1())
	u.Guard(folder)
	u.typeLines("10 END", `SAVE "mine"`)
	meanwhile(u)
	u.typeLines("20 END")
	u.crash()
	return folder
}

func TestRecoveredWorkIsSavedOnlyOverTheFileThatItCameFrom(t *testing.T) {
	const theirs = "10 REM THEIRS\n"
	change := func(u *user) { u.writeFile("mine", theirs) }
	leave := func(*user) {}
	for name, test := range map[string]struct {
		beforeCrash, afterCrash func(*user)
		want                    string
	}{
		"unchanged":        {leave, leave, "REM RUSSET DIALECT=APPLE1\n10 END\n20 END\n"},
		"changed before":   {change, leave, theirs},
		"changed since it": {leave, change, theirs},
	} {
		t.Run(name, func(t *testing.T) {
			folder := leaveWork(t, test.beforeCrash)
			u := newUser(t, basic.Apple1())
			test.afterCrash(u)
			u.Guard(folder)
			u.typeLines("Y", "SAVE")
			u.wantFile("mine", test.want)
			if asked := u.Question != nil; asked != (test.want == theirs) {
				t.Errorf("asked: %t", asked)
			}
		})
	}
}

func TestOnlyADiscardRemovesTheCopy(t *testing.T) {
	folder := leaveWork(t, func(*user) {})
	for _, answer := range []string{"N", "CANCEL", "D", ""} {
		u := newUser(t, basic.Apple1())
		u.Guard(folder)
		if offered := u.Question != nil; offered != (answer != "") {
			t.Fatalf("before %q, offered: %t", answer, offered)
		}
		u.typeLines(answer, "BYE")
		if _, err := u.Close(); err != nil {
			t.Fatal(err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestACopyWithALiveOwnerIsNotOffered(t *testing.T) {
	folder := leaveWork(t, func(*user) {})
	first, second, third := newUser(t, basic.Apple1()), newUser(t, basic.Apple1()), newUser(t, basic.Apple1())
	first.Guard(folder)
	second.Guard(folder)
	first.typeLines("Y")
	second.wantContains(second.typeLines("D"), "another Russet")
	third.Guard(folder)
	if third.Question != nil {
		t.Error("it is offered while it is being worked on")
	}
	first.crash()
}

func TestACopyIsOfferedThroughALinkedFolder(t *testing.T) {
	folder := leaveWork(t, func(*user) {})
	if err := os.Symlink(".", "link"); err != nil {
		t.Skip(err) // Windows may not allow one
	}
	u := newUser(t, basic.Apple1())
	u.typeLines(`LOAD "link/mine"`)
	u.Guard(folder)
	if u.Question == nil {
		t.Error("it is not offered")
	}
}

// Version 1 named its owner by a process id, which here is in use. It does not say what the file held, so a save asks.
func TestACopyOfVersion1Opens(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Apple1())
	u.writeFile("mine", "10 END\n")
	path, _ := filepath.Abs("mine")
	name, _ := json.Marshal(path)
	u.writeFile("1-1.json", fmt.Sprintf(`{
	"version": 1,
	"process": %d,
	"time": "2026-10-01T12:00:00Z",
	"name": %s,
	"dialect": "integer",
	"text": "10 PRINT 2^3\n20 END\n"
}`, os.Getppid(), name))
	u.Guard(".")
	u.wantContains(u.typeLines("Y", "RUN", "SAVE"), "8\n")
	u.wantFile("mine", "10 END\n")
	u.typeLines("Y")
	u.wantFile("mine", "REM RUSSET DIALECT=INTEGER\n10 PRINT 2^3\n20 END\n")
	if kept, err := u.Close(); kept || err != nil {
		t.Errorf("after a save, kept: %t (%v)", kept, err)
	}
}
