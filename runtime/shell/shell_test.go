package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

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

// types enters lines, and returns what is printed, with Russet's own errors.
func (u *user) types(lines ...string) string {
	u.out.Reset()
	u.Machine.Press(strings.Join(lines, "\n") + "\n")
	for stop := engine.Ended; stop != engine.WantsLine; stop = u.Machine.RunContext(u.Context()) {
		if stop == engine.Failed && u.Machine.Err().Own {
			u.out.WriteString(u.Machine.Err().Message)
		}
	}
	return u.out.String()
}

func (u *user) expects(got, want string) {
	u.Helper()
	if !strings.Contains(got, want) {
		u.Errorf("got %q, want %q in it", got, want)
	}
}

func (u *user) writes(name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		u.Fatal(err)
	}
}

func (u *user) finds(name, want string) {
	u.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		u.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestTheAddedCommandsWorkInEveryDialect(t *testing.T) {
	for _, d := range basic.Dialects() {
		t.Chdir(t.TempDir())
		u := newUser(t, d)
		u.types("5 GOTO 7", "7 PRINT 6*7", "RENUMBER 100,5", `save "Mine"`)
		u.finds("Mine", listing.Header{Dialect: d}.String()+"\n100 GOTO 105\n105 PRINT 6*7\n")
		u.expects(u.types("CATALOG"), " Mine\nBUNDLED: ANSWER")
		u.expects(u.types("HELP PRINT"), "PRINT ")
		u.expects(u.types(`LOAD "ANSWER"`, "RUN", "DIALECT"), "THIS IS TINY")
		u.expects(u.types(`LOAD "MINE"`, "RUN", "DIALECT"), "THIS IS "+strings.ToUpper(d.Name))
		u.expects(u.types(`LOAD "NOTHING"`), "no such file")
		u.expects(u.types("DIALECT INTEGER", "PRINT 2^3", "LIST"), "8\n\n>LIST\n  100 GOTO 105")
		if u.types("EDIT 105"); u.Edit == nil || *u.Edit != 105 {
			t.Errorf("%s: EDIT asked for %v", d.Name, u.Edit)
		}
	}
}

func TestBasicKeepsWhatItWouldTake(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Applesoft())
	u.expects(u.types("HELP = 3", "BYE =4", "PRINT HE*BY"), "12")
	u.expects(u.types(`10 SAVE "X"`, "RUN"), "tape")
	if entries, _ := os.ReadDir("."); len(entries) > 0 || u.Bye {
		t.Errorf("a program made %v", entries)
	}
}

func TestSavingKeepsUntouchedLines(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Microsoft())
	u.writes("game.bas", "rem russet dialect=microsoft\r\nMy game\r\n  10   print “hi”\r\n20 goto 10\r\n30 stop\r\n40 end")
	u.types(`LOAD "GAME"`, "15 REM", "30", "50 REM", "SAVE")
	u.finds("game.bas", "rem russet dialect=microsoft\r\nMy game\r\n  10   print “hi”\r\n15 REM\r\n20 goto 10\r\n40 end\r\n50 REM\r\n")
	u.types("RENUMBER 1,1", `SAVE "GAME"`)
	u.finds("game.bas", "rem russet dialect=microsoft\r\nMy game\r\n  1   print “hi”\r\n2 REM\r\n3 goto 1\r\n4 end\r\n5 REM\r\n")
	if info, _ := os.Stat("game.bas"); info.Mode().Perm()&0o077 != 0 && os.PathSeparator == '/' {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestNothingIsLostWithoutAQuestion(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t, basic.Apple1())
	u.writes("other", "precious")
	for _, command := range []string{"BYE", `LOAD "ANSWER"`, `SAVE "other"`} {
		if u.types("10 END", command); u.Question == nil {
			t.Fatalf("%s asked nothing", command)
		}
		u.expects(u.types("NO", "LIST"), "10 END")
	}
	u.finds("other", "precious")
	u.expects(u.types(`SAVE "nowhere/x"`), "nowhere/x")
	u.types(`SAVE "mine"`)
	u.writes("mine", "theirs")
	u.types("SAVE")
	u.expects(u.Question.Text, "someone else")
	u.types("Y", "SCR", "20 END")
	u.expects(u.types("SAVE"), "needs a name")
	u.finds("mine", "REM RUSSET DIALECT=APPLE1\n10 END\n")
	if u.types("BYE", "Y"); !u.Bye {
		t.Error("BYE did not quit")
	}
}

func TestUnsavedWorkIsOfferedBack(t *testing.T) {
	folder := t.TempDir()
	before := newUser(t, basic.Integer())
	before.Guard(folder)
	if before.types("10 PRINT 6*7"); before.Stash() != nil {
		t.Fatal("no copy was kept")
	}
	u := newUser(t, basic.Apple1())
	u.Guard(folder)
	u.expects(u.Question.Text, "Recover it?")
	if u.types("NEW", "PRINT 1", ""); u.Question == nil {
		t.Fatal("a line that is no answer has dropped the work")
	}
	u.expects(u.types("Y", "RUN"), "42\n*** NO END")
	if err := u.Discard(); err != nil || !u.Unsaved() {
		t.Errorf("recovered work counts as saved (%v)", err)
	}
	if u.Guard(folder); u.Question != nil {
		t.Error("it is offered twice")
	}
}

func TestOddNames(t *testing.T) {
	for _, d := range basic.Dialects() {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		t.Chdir(t.TempDir())
		u, saved := newUser(t, d), listing.Header{Dialect: d}.String()+"\n10 PRINT 6*7\n"
		u.types("10 PRINT 6*7", `SAVE "my_game@2"`, `SAVE "~/game"`)
		u.finds("my_game@2", saved)
		u.finds(filepath.Join(home, "game"), saved)
		u.writes("café.bas", saved)
		u.expects(strings.ToUpper(u.types("CATALOG")), " CAFE.BAS\n")
		for _, name := range []string{"MY_GAME@2", "~/GAME", "CAFE"} {
			u.expects(u.types("10", `LOAD "`+name+`"`, "Y", "RUN"), "42")
		}
		u.expects(u.types("CATALOG NOWHERE"), "no such folder")
	}
}

func TestANewThatIsNotReachedLosesNothing(t *testing.T) {
	u := newUser(t, basic.Applesoft())
	if u.types("10 END", "IF 0 THEN NEW", "BYE"); u.Question == nil {
		t.Error("BYE asked nothing")
	}
}

func TestRecoveredWorkDoesNotOverwriteALaterChange(t *testing.T) {
	t.Chdir(t.TempDir())
	before, u, folder := newUser(t, basic.Apple1()), newUser(t, basic.Apple1()), t.TempDir()
	before.Guard(folder)
	if before.types("10 END", `SAVE "mine"`, "20 END"); before.Stash() != nil {
		t.Fatal("no copy was kept")
	}
	u.writes("mine", "10 REM THEIRS\n")
	if err := os.Chtimes("mine", time.Time{}, time.Now().Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	u.Guard(folder)
	if u.types("Y", "SAVE"); u.Question == nil {
		t.Error("SAVE asked nothing")
	}
	u.finds("mine", "10 REM THEIRS\n")
}
