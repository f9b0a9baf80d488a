package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

// A user types at a shell, in a folder of their own.
type user struct {
	*testing.T
	*Shell
	out strings.Builder
}

func newUser(t *testing.T, d *basic.Dialect) *user {
	u := &user{T: t}
	game := &fstest.MapFile{Data: []byte("REM RUSSET DIALECT=TINY\n10 PRINT 42\n20 END\n")}
	u.Shell = New(engine.New(d, engine.Options{Output: &u.out}), listing.Shelf{FS: fstest.MapFS{"answer.bas": game}})
	u.Interactive = true
	return u
}

// typeLines enters lines, and returns what is printed, with Russet's own errors.
func (u *user) typeLines(lines ...string) string {
	u.out.Reset()
	u.Machine.Press(strings.Join(lines, "\n") + "\n")
	for stop := engine.Ended; stop != engine.WantsLine; stop = u.Machine.RunContext(u.Context()) {
		if stop == engine.Failed && u.Machine.Err().Own {
			u.out.WriteString(u.Machine.Err().Message)
		}
	}
	return u.out.String()
}

func (u *user) wantContains(got, want string) {
	u.Helper()
	if !strings.Contains(got, want) {
		u.Errorf("got %q, want %q in it", got, want)
	}
}

func (u *user) writeFile(name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		u.Fatal(err)
	}
}

func (u *user) wantFile(name, want string) {
	u.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		u.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

// crash ends a session that has unsaved work, with no question.
func (u *user) crash() {
	u.Helper()
	if kept, err := u.Close(); !kept {
		u.Fatalf("no copy was kept (%v)", err)
	}
}

func TestTheAddedCommandsWorkInEveryDialect(t *testing.T) {
	for _, d := range basic.Dialects() {
		t.Chdir(t.TempDir())
		u := newUser(t, d)
		u.typeLines("5 GOTO 7", "7 PRINT 6*7", "RENUMBER 100,5", `save "Mine"`)
		u.wantFile("Mine", listing.Header{Dialect: d}.String()+"\n100 GOTO 105\n105 PRINT 6*7\n")
		shown := "Mine"
		if d.Computer == basic.AppleII { // its screen has no small letters
			shown = "MINE"
		}
		u.wantContains(u.typeLines("CATALOG"), " "+shown+"\nBUNDLED: ANSWER")
		u.wantContains(u.typeLines("HELP PRINT"), "PRINT ")
		u.wantContains(u.typeLines(`LOAD "ANSWER"`, "RUN", "DIALECT"), "THIS IS TINY")
		u.wantContains(u.typeLines(`LOAD "MINE"`, "RUN", "DIALECT"), "THIS IS "+strings.ToUpper(d.Name))
		u.wantContains(u.typeLines(`LOAD "NOTHING"`), "no such file")
		u.wantContains(u.typeLines("DIALECT INTEGER", "PRINT 2^3", "LIST"), "8\n\n>LIST\n  100 GOTO 105")
		u.typeLines("EDIT 105")
		if u.Edit == nil || *u.Edit != 105 {
			t.Errorf("%s: EDIT asked for %v", d.Name, u.Edit)
		}
	}
}

func TestBasicKeepsWhatItWouldTake(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Applesoft())
	u.wantContains(u.typeLines("HELP = 3", "BYE =4", "PRINT HE*BY"), "12")
	u.wantContains(u.typeLines(`10 SAVE "X"`, "RUN"), "?SYNTAX ERROR IN 10") // as the original says, after writing its tape
	u.wantContains(u.typeLines("10 SAVE", "RUN"), "tape")
	if entries, _ := os.ReadDir("."); len(entries) > 0 || u.Bye {
		t.Errorf("a program made %v", entries)
	}
}

func TestSavingKeepsUntouchedLines(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Microsoft())
	u.writeFile("game.bas", "rem russet dialect=microsoft\r\nMy game\r\n  10   print “hi”\r\n20 goto 10\r\n30 stop\r\n40 end")
	u.typeLines(`LOAD "GAME"`, "15 REM", "30", "50 REM", "SAVE")
	u.wantFile("game.bas", "rem russet dialect=microsoft\r\nMy game\r\n  10   print “hi”\r\n15 REM\r\n20 goto 10\r\n40 end\r\n50 REM\r\n")
	u.typeLines("RENUMBER 1,1", `SAVE "GAME"`)
	u.wantFile("game.bas", "rem russet dialect=microsoft\r\nMy game\r\n  1   print “hi”\r\n2 REM\r\n3 goto 1\r\n4 end\r\n5 REM\r\n")
	if info, _ := os.Stat("game.bas"); info.Mode().Perm()&0o077 != 0 && os.PathSeparator == '/' {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestNothingIsLostWithoutAQuestion(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Apple1())
	u.writeFile("other", "precious")
	for _, command := range []string{"BYE", `LOAD "ANSWER"`, `SAVE "other"`} {
		u.typeLines("10 END", command)
		if u.Question == nil {
			t.Fatalf("%s asked nothing", command)
		}
		u.wantContains(u.typeLines("CANCEL", "LIST"), "10 END")
	}
	u.wantFile("other", "precious")
	u.wantContains(u.typeLines(`SAVE "nowhere/x"`), "nowhere/x")
	u.typeLines(`SAVE "mine"`)
	u.writeFile("mine", "theirs")
	u.typeLines("SAVE")
	u.wantContains(u.Question.Text, "someone else")
	u.typeLines("Y", "SCR", "20 END")
	u.wantContains(u.typeLines("SAVE"), "needs a name")
	u.wantFile("mine", "REM RUSSET DIALECT=APPLE1\n10 END\n")
	u.typeLines("BYE", "D")
	if !u.Bye {
		t.Error("BYE did not quit")
	}
}

func TestOddNames(t *testing.T) {
	for _, d := range basic.Dialects() {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		t.Chdir(t.TempDir())
		u := newUser(t, d)
		saved := listing.Header{Dialect: d}.String() + "\n10 PRINT 6*7\n"
		u.typeLines("10 PRINT 6*7", `SAVE "my_game@2"`, `SAVE "~/game"`)
		u.wantFile("my_game@2", saved)
		u.wantFile(filepath.Join(home, "game"), saved)
		u.writeFile("café.bas", saved)
		u.wantContains(strings.ToUpper(u.typeLines("CATALOG")), " CAFE.BAS\n")
		for _, name := range []string{"MY_GAME@2", "~/GAME", "CAFE"} {
			u.wantContains(u.typeLines("10", `LOAD "`+name+`"`, "D", "RUN"), "42")
		}
		u.wantContains(u.typeLines("CATALOG NOWHERE"), "no such folder")
	}
}

func TestANewThatIsNotReachedLosesNothing(t *testing.T) {
	u := newUser(t, basic.Applesoft())
	u.typeLines("10 END", "IF 0 THEN NEW", "BYE")
	if u.Question == nil {
		t.Error("BYE asked nothing")
	}
}

func TestSavingOnTheWayOut(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Applesoft())
	u.writeFile("Other", "precious")
	u.typeLines("10 END", "BYE", "Y", "N", "s", "Other", "n")
	if u.Bye {
		t.Fatal("it quit before the work was safe")
	}
	u.typeLines("My_Game")
	u.wantFile("My_Game", "REM RUSSET DIALECT=APPLESOFT\n10 END\n")
	u.wantFile("Other", "precious")
	if !u.Bye {
		t.Error("it did not quit")
	}
}

func TestAProgramThatHasChangedItselfIsSavedAsItLists(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Applesoft())
	u.typeLines(`10 PRINT "A"`, "20 POKE 2055,66", "RUN", `SAVE "b"`)
	u.wantFile("b", "REM RUSSET DIALECT=APPLESOFT\n10 PRINT \"B\"\n20 POKE 2055,66\n")
}

func TestLinesAreKeptWhileTheEditorsTextCannotBeRead(t *testing.T) {
	u := newUser(t, basic.Applesoft())
	var notes []string
	u.Notify = func(note string) { notes = append(notes, note) }
	u.Document.SetText("REM RUSSET DIALECT=FORTRAN\n10 END")
	u.typeLines("20 STOP")
	u.Sync()
	u.wantContains(u.Document.Text(), "10 END\n20 STOP\n")
	u.wantContains(strings.Join(notes, "\n"), "does not have the editor's changes")
	t.Chdir(t.TempDir())
	u.typeLines(`SAVE "a"`, "30 REM", "SAVE") // the first mends the header
	u.wantFile("a", "REM RUSSET DIALECT=APPLESOFT\n10 END\n20 STOP\n30 REM\n")
}
