package screen

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A randomUser presses keys, resizes the terminal and waits. Now and then it types a line with a
// mark that nothing else has. That mark is then owed to it, until it does something that may delete text.
type randomUser struct {
	*harness
	*rand.Rand
	app    *app
	marks  string // those that are still to be typed
	owed   string
	record []string
}

// The shelf's games fail, wait, run for ever and print slowly.
func randomShelf() listing.Shelf {
	games := fstest.MapFS{}
	for name, text := range map[string]string{
		"fails.bas": "REM RUSSET DIALECT=APPLE1 SPEED=ORIGINAL\n10 PRINT \"THIS TAKES A WHILE\"\n20 PRINT 1/0\n",
		"loops.bas": "REM RUSSET DIALECT=APPLESOFT SPEED=ORIGINAL\n10 GR: X=PDL(0): GOSUB 20: GOTO 10\n20 RETURN\n",
		"waits.bas": "REM RUSSET DIALECT=INTEGER\n10 INPUT A: PRINT A: END\n",
	} {
		games[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return listing.Shelf{FS: games}
}

func TestNoKeysPanicOrLoseWork(t *testing.T) {
	for seed := range uint64(sessions()) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Chdir(t.TempDir())
			writeDisk(t, "a.dsk", "GAME", "10 PRINT 6*7", "NEXT", `10 PRINT CHR$(4)"RUN GAME"`)
			synctest.Test(t, func(t *testing.T) { newRandomUser(t, seed).play() })
		})
	}
}

// sessions is how many to try: RUSSET_SESSIONS asks for more.
func sessions() (n int) {
	if _, err := fmt.Sscan(os.Getenv("RUSSET_SESSIONS"), &n); err != nil {
		return 60
	}
	return n
}

func newRandomUser(t *testing.T, seed uint64) *randomUser {
	u := &randomUser{harness: &harness{T: t, terminal: newSimulation(t, 80, 24)}, Rand: rand.New(rand.NewPCG(seed, 0))}
	u.marks = "!#%&'[]^;<"
	m := engine.New(pick(u, basic.Dialects()), engine.Options{History: true})
	s := Session{Shell: shell.New(m, randomShelf()), View: pick(u, []View{MachineView, EditorView, MenuView})}
	s.Speed = pick(u, []*engine.Speed{new(engine.Original), new(engine.Speed(20))}) // flat out, simulated time would stand still
	s.GamesFolder = "games"
	s.Guard("unsaved")
	u.app = newApp(u.terminal, s)
	return u
}

func pick[T any](u *randomUser, from []T) T { return from[u.IntN(len(from))] }

func (u *randomUser) play() {
	defer u.terminal.Fini()
	defer func() {
		if cause := recover(); cause != nil || u.Failed() {
			u.Logf("after %s\n%s", strings.Join(u.record, " "), u.text())
			if cause != nil {
				panic(cause)
			}
		}
	}()
	for steps := 20 + u.IntN(250); steps > 0 && !u.app.done(); steps-- {
		u.act()
		u.pass(pick(u, []time.Duration{0, 0, frameTime, 5 * frameTime}))
	}
	if err := u.app.close(); err != nil {
		u.Error(err)
	}
	u.wantOwed("the end")
}

func (u *randomUser) act() {
	const (
		commonKeys = "F1 F2 F3 F4 F4 F4 F5 F5 F6 F7 F8 F9 F10 F12 Enter Enter Enter Esc Esc Tab Up Down Left Right PgUp PgDn Home End " +
			"Ctrl-B Ctrl-C Ctrl-D Ctrl-E Ctrl-F Ctrl-G Ctrl-K Ctrl-L Ctrl-N Ctrl-O Ctrl-P Ctrl-Q Ctrl-R Ctrl-S Ctrl-T Ctrl-U Ctrl-W"
		deletingKeys = "Backspace Delete Ctrl-A Ctrl-V Ctrl-X Ctrl-Y Ctrl-Z"
	)
	lines := []string{
		"RUN\n", "LIST\n", "EDIT\n", "BYE\n", "SAVE\n", "RENUMBER\n", "DIALECT INTEGER\n", "PRNT 1\n", `LOAD "FAILS"` + "\n", `LOAD "a.dsk:NEXT"` + "\n",
		"RUN GAME\n", "1 INPUT A\n", "2 PRINT 1/0\n", "3 GOTO 3\n", `1 PRINT CHR$(4)"RUN GAME"` + "\n",
	}
	switch action := u.IntN(100); {
	case action < 3:
		letter := pick(u, []rune("sr"))
		u.record = append(u.record, "Alt-"+string(letter))
		u.strike(tcell.NewEventKey(tcell.KeyRune, letter, tcell.ModAlt))
	case action < 6:
		u.point()
	case action < 10:
		u.doStatement()
	case action < 12:
		u.key("Ctrl-L")
		u.typeKeys(pick(u, []string{"dialect\n", "number\n", "range\n"}))
	case action < 55:
		u.key(pick(u, strings.Fields(commonKeys)))
	case action < 56:
		u.key(pick(u, strings.Fields(deletingKeys)))
	case action < 70:
		u.typeKeys(pick(u, strings.Fields("s s d y y n e b p")))
	case action < 80:
		u.typeKeys(pick(u, lines))
	case action < 82:
		u.record = append(u.record, "paste")
		u.app.handle(&ui.EventPasted{Text: pick(u, []string{"4 REM PASTED\n", "\nREM RUSSET DIALECT=INTEGER\n", "\nREM RUSSET DIALECT=TINY\n"})})
	case action < 85:
		size := pick(u, [][2]int{{80, 24}, {80, 24}, {40, 24}, {130, 50}, {u.IntN(60), u.IntN(30)}})
		u.record = append(u.record, fmt.Sprint(size))
		u.terminal.SetSize(size[0], size[1])
		u.app.handle(tcell.NewEventResize(size[0], size[1]))
	case action < 90:
		u.record = append(u.record, "wait")
		u.pass(stashDelay + blinkTime)
		if !u.app.done() {
			u.wantOwed("a crash")
		}
	default:
		u.typeMark()
	}
}

// pass lets some time go by, as the loop does.
func (u *randomUser) pass(span time.Duration) {
	for end := time.Now().Add(span); !u.app.done(); {
		wait := u.app.work()
		if !time.Now().Before(end) {
			return
		}
		time.Sleep(min(max(wait, frameTime), time.Until(end)))
	}
}

func (u *randomUser) key(name string) {
	u.record = append(u.record, name)
	for code, known := range tcell.KeyNames {
		if known == name {
			u.strike(tcell.NewEventKey(code, 0, 0))
		}
	}
}

// doStatement steps the program, and gives the debugger a statement. At the prompt, NEW would be a way to lose text.
func (u *randomUser) doStatement() {
	u.key("F7")
	u.pass(frameTime)
	if u.app.View == EditorView && !u.app.stepping {
		u.key("Ctrl-P")
		u.typeKeys(pick(u, []string{"LIST", "GOSUB 3", "GOTO 1", "PRINT 1,1/0", "CATALOG", "RUN GAME", "NEW", "CLEAR"}) + "\n")
	}
}

// point works the mouse. What it selects, the next key may delete.
func (u *randomUser) point() {
	x, y := u.IntN(50), u.IntN(26)
	buttons := pick(u, []tcell.ButtonMask{tcell.ButtonNone, tcell.ButtonPrimary, tcell.WheelUp, tcell.WheelDown})
	u.record = append(u.record, fmt.Sprintf("mouse(%d,%d,%d)", x, y, buttons))
	if buttons == tcell.ButtonPrimary {
		u.owed = ""
	}
	u.app.handle(tcell.NewEventMouse(x, y, buttons, 0))
}

func (u *randomUser) typeKeys(text string) {
	u.record = append(u.record, fmt.Sprintf("%q", text))
	for _, c := range text {
		if c == '\n' {
			u.strike(tcell.NewEventKey(tcell.KeyEnter, 0, 0))
		} else {
			u.strike(tcell.NewEventKey(tcell.KeyRune, c, 0))
		}
	}
}

func (u *randomUser) strike(key *tcell.EventKey) {
	if u.mayDelete(key) {
		u.owed = ""
	}
	u.app.handle(key)
}

// mayDelete reports whether a key is an explicit way to lose text. It goes by what the user can see.
func (u *randomUser) mayDelete(key *tcell.EventKey) bool {
	shows := func(text string) bool {
		u.app.draw()
		return u.app.tooSmall() || strings.Contains(u.text(), text)
	}
	editing := u.app.View == EditorView
	deleting := []tcell.Key{tcell.KeyBackspace, tcell.KeyDelete, tcell.KeyCtrlA, tcell.KeyCtrlV, tcell.KeyCtrlX, tcell.KeyCtrlY, tcell.KeyCtrlZ}
	switch {
	case u.owed == "":
		return false
	case key.Key() == tcell.KeyEnter:
		return editing && shows("Type to find a command")
	case key.Key() != tcell.KeyRune:
		return editing && slices.Contains(deleting, key.Key())
	case strings.EqualFold(string(key.Rune()), "d"):
		return shows("D discard")
	}
	return strings.EqualFold(string(key.Rune()), "y") && shows("Overwrite")
}

// typeMark types a new line with a mark, in the editor or at the prompt, if either is there to take it.
func (u *randomUser) typeMark() {
	a := u.app
	if u.marks == "" || a.View == MenuView || a.View == disksView {
		return
	}
	for range 3 { // out of a menu, out of the scrolling, and clear the line
		u.key("Esc")
	}
	u.pass(frameTime)
	line := fmt.Sprintf("%d REM %c", 9000+len(u.marks), u.marks[0])
	switch {
	case a.done() || a.Question != nil:
		return
	case a.View == EditorView && !a.stepping:
		u.strike(tcell.NewEventKey(tcell.KeyEnd, 0, tcell.ModCtrl))
		u.typeKeys("\n" + line)
	case a.View == MachineView && a.stop == engine.WantsLine && !a.Machine.Running():
		u.typeKeys(line + "\n")
	default:
		return
	}
	u.owed += u.marks[:1]
	u.marks = u.marks[1:]
}

// wantOwed fails unless every mark that is owed is in a file or a recovery copy.
func (u *randomUser) wantOwed(when string) {
	var all string
	files, _ := filepath.Glob("*")
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return name == "a.dsk" }) {
		text, _ := os.ReadFile(file) // a folder has none
		all += string(text)
	}
	copies, _ := filepath.Glob("unsaved/*.json")
	for _, file := range copies {
		var work struct{ Text string }
		data, _ := os.ReadFile(file)
		if err := json.Unmarshal(data, &work); err != nil {
			u.Error(err)
		}
		all += work.Text
	}
	for _, mark := range u.owed {
		if !strings.ContainsRune(all, mark) {
			u.Errorf("%s loses the line with %c", when, mark)
		}
	}
}
