package screen

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A diskMenu is the view of one of the drives. Its list is the files on the disk, or the disks that could go in.
type diskMenu struct {
	drive    int
	list     ui.List
	files    []disk.Entry
	damage   error        // what cut the catalog short
	offers   []offer      // nil unless a disk is being chosen
	question *ui.Question // shown at the foot, or nil
}

// openDisks shows drive 1. A running program waits.
func (a *app) openDisks() {
	if d := a.Machine.Dialect(); !drives.Usable(d) {
		a.notice = d.Title + " has no disks. DIALECT APPLESOFT or DIALECT INTEGER changes to an Apple II."
		return
	}
	a.showError(a.Drives.Save())
	a.View = disksView
	a.showDrive(1)
}

// showDrive lists the files of the disk in a drive, or if it has none, the disks.
func (a *app) showDrive(drive int) {
	a.disks = diskMenu{drive: drive}
	m := &a.disks
	k := a.Drives.In(drive)
	if k == nil {
		a.offerDisks()
		return
	}
	m.files, m.damage = a.Drives.Image(k).Catalog()
	for _, e := range m.files {
		m.list.Rows = append(m.list.Rows, e.String()+" ")
	}
	m.list.Picked = max(0, slices.IndexFunc(m.files, func(e disk.Entry) bool { return drives.DialectOf(e.Type) != nil }))
}

func (a *app) driveLabel(drive int) string {
	label := "empty"
	if k := a.Drives.In(drive); k != nil {
		label = listing.Legible(k.Label())
	}
	return fmt.Sprintf("Drive %d: %s", drive, label)
}

// diskKeys are the keys of the view as it is now, besides those that move through the list.
func (a *app) diskKeys() *ui.Question {
	m := &a.disks
	otherDrive := ui.Key(tcell.KeyTab, "other drive", func() { a.showDrive(m.drive%drives.Count + 1) })
	if m.offers != nil {
		return &ui.Question{Choices: []ui.Choice{ui.Key(tcell.KeyEnter, "put it in", m.offers[m.list.Picked].take), otherDrive}}
	}
	return &ui.Question{Choices: []ui.Choice{
		ui.Key(tcell.KeyEnter, "run", a.runPicked),
		ui.Letter("E", "edit", a.editPicked),
		ui.Letter("B", "boot", func() { a.restartWith("Boot", a.Boot) }),
		ui.Letter("S", "swap disks", a.offerDisks),
		otherDrive,
		ui.Letter("W", "write a copy", a.askExport),
		ui.Letter("A", "start afresh", a.askAfresh),
	}}
}

func (a *app) diskCommands() (commands ui.Commands) {
	for _, c := range a.diskKeys().Choices {
		do := func() {
			a.disks.question = nil
			c.Do()
		}
		commands = append(commands, ui.Command{Code: c.Code, Hint: c.Hint, Help: strings.ToUpper(c.Does[:1]) + c.Does[1:], Do: do})
	}
	back := ui.NewCommand(tcell.KeyEscape, "back", "Back to the machine's screen", func() { a.View = MachineView })
	return append(commands, back, a.quitCommand())
}

func (a *app) drawDisks(c ui.Canvas) {
	const maxWidth, maxHeight = 76, 40
	m := &a.disks
	terminal := c.Bounds().Size()
	size := image.Pt(min(terminal.X, maxWidth)-2, min(terminal.Y, maxHeight))
	r := ui.Box((terminal.X-size.X)/2, (terminal.Y-size.Y)/2, size.X, size.Y)

	hints := a.diskKeys().Hints()
	hints[len(hints)-1].Does = "back"
	hints = append(hints, ui.MenuHint())
	if m.question != nil {
		hints = m.question.Hints()
	}
	c.Hints(ui.CutBottom(&r, ui.HintRows(r.Dx(), hints)), hints)
	if m.question != nil {
		m.question.Draw(c, &r)
	}
	ui.CutBottom(&r, 1)

	for drive := 1; drive <= drives.Count; drive++ {
		if drive == m.drive {
			c.Text(ui.CutTop(&r, 1), c.Strong, "> "+a.driveLabel(drive))
		} else {
			c.Text(ui.CutTop(&r, 1), c.Faint, "  "+a.driveLabel(drive))
		}
	}
	ui.CutTop(&r, 1)
	r.Min.Y = c.Paragraph(r, c.Faint, listing.Legible(a.aboutDrive())) + 1
	m.list.Draw(c, r)
}

// aboutDrive is what is said above the list.
func (a *app) aboutDrive() string {
	m := &a.disks
	if m.offers != nil {
		return fmt.Sprintf("Pick a disk for drive %d.", m.drive)
	}
	fate := a.Drives.Fate(a.Drives.In(m.drive))
	switch {
	case m.damage != nil:
		return fmt.Sprintf("%s There may be more files: %v.", fate, m.damage)
	case len(m.files) == 0:
		return fate + " It has no files."
	}
	return fate
}

func (a *app) disksEvent(event tcell.Event) {
	q := a.disks.question
	switch event := event.(type) {
	case *ui.EventPasted:
		if q != nil && q.Field != nil {
			q.Field.Insert(event.Text)
		}
	case *tcell.EventKey:
		switch {
		case q != nil:
			a.diskQuestionKey(q, event)
		default:
			a.disksKey(event)
		}
	}
}

func (a *app) diskQuestionKey(q *ui.Question, event *tcell.EventKey) {
	switch choice := q.Choice(event); {
	case choice != nil:
		a.disks.question = nil
		choice.Do()
	case ui.Cancels(event):
		a.disks.question = nil
	case q.Field != nil:
		q.Field.Type(event)
	}
}

func (a *app) disksKey(event *tcell.EventKey) {
	m := &a.disks
	switch choice := a.diskKeys().Choice(event); {
	case choice != nil:
		choice.Do()
	case ui.Cancels(event) && m.offers != nil && a.Drives.In(m.drive) != nil:
		a.showDrive(m.drive)
	case ui.Cancels(event) || event.Key() == tcell.KeyF7:
		a.View = MachineView
	default:
		m.list.Move(event.Key())
	}
}

// pickedFile returns the file that is picked, if its type passes a test. Otherwise it says that the file is not what is wanted.
func (a *app) pickedFile(suits func(disk.FileType) bool, wanted string) (e disk.Entry, ok bool) {
	m := &a.disks
	if len(m.files) == 0 {
		return e, false
	}
	e = m.files[m.list.Picked]
	if !suits(e.Type) {
		a.notice = fmt.Sprintf("%s is not %s: its type is %c.", e.PrintableName(), wanted, e.Type.Letter())
	}
	return e, suits(e.Type)
}

func (a *app) runPicked() {
	if e, ok := a.pickedFile(drives.CanStart, "a program"); ok {
		a.restartWith("Run another", func(drive int) error { return a.RunFile(drive, e) })
	}
}

func (a *app) editPicked() {
	e, ok := a.pickedFile(func(t disk.FileType) bool { return drives.DialectOf(t) != nil }, "a BASIC program")
	if !ok {
		return
	}
	a.restartWith("Load another", func(drive int) error {
		err := a.OpenFile(drive, e)
		if err == nil {
			a.openEditor(sameLine)
		}
		return err
	})
}

// restartWith starts something from the drive that is on show, once any unsaved work has been given up.
func (a *app) restartWith(what string, start func(drive int) error) {
	a.changeGame(what, func() error { return start(a.disks.drive) })
}

func (a *app) askExport() {
	k := a.Drives.In(a.disks.drive)
	stem, _, _ := strings.Cut(strings.ReplaceAll(k.Label(), " ", "-"), ".")
	extension := ".dsk"
	if a.Drives.Image(k).SectorsPerTrack() == 13 {
		extension = ".d13"
	}
	a.disks.question = ui.Ask("New image", stem+"-copy"+extension, "write", func(name string) {
		name = listing.ExpandHome(strings.TrimSpace(name))
		if filepath.Ext(name) == "" {
			name += extension
		}
		path, err := filepath.Abs(name)
		if err == nil {
			err = a.Drives.Export(k, path)
		}
		a.notice = "Wrote " + path + "."
		a.showError(err)
	})
}

func (a *app) askAfresh() {
	drive := a.disks.drive
	k := a.Drives.In(drive)
	if err := k.CheckAfresh(); err != nil {
		a.showError(err)
		return
	}
	afresh := func() {
		a.showError(a.Drives.StartAfresh(k))
		a.showDrive(drive)
	}
	a.disks.question = &ui.Question{
		Text:    listing.Legible("Put " + k.Label() + " back as it was before any changes?"),
		Choices: []ui.Choice{ui.Letter("Y", "yes", afresh), ui.Letter("N", "no", func() {})},
	}
}
