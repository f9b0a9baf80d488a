package screen

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/guide"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A panel is the game's guide, and its pages as they were last filled.
type panel struct {
	text  string // that the guide was read from
	guide *guide.Guide

	copy       *engine.Machine // on which the fields are worked out, so that looking changes nothing in the run
	main, more []guide.Line
	cycles     int64 // the machine's clock then
	filledAt   time.Time
}

// panelDelay is the time between two looks at a machine that is busy.
const panelDelay = 250 * time.Millisecond

// guide is that of the program on hand, which is empty if it has none.
func (a *app) guide() *guide.Guide {
	if p := &a.panel; p.guide == nil || p.text != a.Origin.Help {
		*p = panel{text: a.Origin.Help, guide: guide.Parse(a.Origin.Help, a.Machine.Dialect()), copy: p.copy}
	}
	return a.panel.guide
}

// readGuide tells the user of the first mistake in the help file of a program that has just been opened.
func (a *app) readGuide() {
	a.panel.guide = nil
	if mistakes := a.guide().Mistakes; mistakes != nil {
		a.addNotice(fmt.Sprintf("%s:%d: %s", listing.HelpFile(a.Document.Name), mistakes[0].Row, mistakes[0].Reason))
	}
}

// showsGuide reports whether the panel is about the game, and not about the prompt.
func (a *app) showsGuide() bool {
	return a.Origin.Help != "" && a.stop != engine.Broke && (a.Machine.Running() || a.gameOver)
}

// guideLines returns the panel's lines as they stand, with the extra ones if there is room for them in that many rows.
func (a *app) guideLines(rows int) []guide.Line {
	g, p := a.guide(), &a.panel
	wantsMore := g.Extra != nil && g.Panel.Height()+1+g.Extra.Height() <= rows
	isStale := p.cycles != a.Machine.Cycles() && (!a.busy() || time.Since(p.filledAt) >= panelDelay)
	if isStale || p.filledAt.IsZero() || wantsMore != (p.more != nil) {
		a.fillPanel(wantsMore)
	}
	if !wantsMore {
		return p.main
	}
	return append(append(p.main[:len(p.main):len(p.main)], nil), p.more...)
}

func (a *app) fillPanel(withExtra bool) {
	g, p := a.guide(), &a.panel
	p.cycles = a.Machine.Cycles()
	p.filledAt = time.Now()
	p.main = g.Panel.Fill(a.evaluatorFor(g.Panel))
	p.more = nil
	if withExtra {
		p.more = g.Extra.Fill(a.evaluatorFor(g.Extra))
	}
}

// evaluatorFor returns the debugger of a fresh copy of the machine, or nil for a page that needs none.
func (a *app) evaluatorFor(page guide.Page) guide.Evaluator {
	if !page.IsLive() {
		return nil
	}
	p := &a.panel
	if p.copy == nil {
		p.copy = engine.New(a.Machine.Dialect(), engine.Options{})
	}
	p.copy.Restore(a.Machine.Snapshot())
	return p.copy.Debugger()
}

func (a *app) heading() string {
	if a.Document.Name == "" {
		return a.Machine.Dialect().Title
	}
	return listing.Legible(listing.ShortName(a.Document.Name)) + " - " + a.Machine.Dialect().Title
}

// driveLabels are those of the drives that have disks.
func (a *app) driveLabels() (labels []string) {
	for drive := 1; drive <= drives.Count; drive++ {
		if a.Drives.In(drive) != nil {
			labels = append(labels, a.driveLabel(drive))
		}
	}
	return labels
}

// growPanel makes the panel taller, within the terminal, if that lets it show the whole of the guide.
func (a *app) growPanel(r, terminal image.Rectangle) image.Rectangle {
	g := a.guide()
	if !a.showsGuide() {
		return r
	}
	wanted := len(ui.Wrap(a.heading(), r.Dx())) + len(a.driveLabels()) + 1 + g.Panel.Height() + ui.HintRows(r.Dx(), a.hints())
	if g.Extra != nil && wanted+1+g.Extra.Height() <= terminal.Dy() {
		wanted += 1 + g.Extra.Height()
	}
	height := min(max(wanted+1, r.Dy()), terminal.Dy())
	top := max(r.Max.Y-height, 0)
	return ui.Box(r.Min.X, top, r.Dx(), height)
}

// drawPanel writes the heading, the help and the hints in r. What the game is waiting for goes just above the hints.
func (a *app) drawPanel(c ui.Canvas, r image.Rectangle, hints []ui.Hint) {
	c.Hints(ui.CutBottom(&r, ui.HintRows(r.Dx(), hints)), hints)
	r.Min.Y = c.Paragraph(r, c.Strong, a.heading())
	for _, label := range a.driveLabels() {
		c.Text(ui.CutTop(&r, 1), c.Plain, label)
	}
	if a.showsGuide() {
		a.drawGuide(c, r)
	} else {
		c.Paragraph(image.Rect(r.Min.X, r.Min.Y+1, r.Max.X, r.Max.Y), c.Faint, a.helpText())
	}
	if status := a.status(); status != "" {
		c.Banner(ui.CutBottom(&r, len(ui.Wrap(status, r.Dx()))), status)
	}
}

// drawGuide leaves a row empty above the guide, or puts the summary of a player's own game there, if there is room.
func (a *app) drawGuide(c ui.Canvas, r image.Rectangle) {
	lines := a.guideLines(r.Dy())
	if summary := ui.Wrap(a.Origin.Summary, r.Dx()); a.Origin.Summary != "" && len(lines)+len(summary) <= r.Dy() {
		r.Min.Y = c.Paragraph(r, c.Plain, a.Origin.Summary)
	}
	if len(lines) < r.Dy() {
		ui.CutTop(&r, 1)
	}
	styles := map[guide.Style]tcell.Style{guide.Label: c.Faint, guide.Value: c.Strong, guide.Marked: c.Inverse()}
	for _, line := range lines {
		if text := line.String(); ui.Width(text) > r.Dx() {
			r.Min.Y = c.Paragraph(r, c.Faint, text)
			continue
		}
		rest := ui.CutTop(&r, 1)
		for _, span := range line {
			rest = c.Text(rest, styles[span.Style], span.Text)
		}
	}
}

// status says why the game is standing still, or is "".
func (a *app) status() string {
	if a.gameOver {
		return "Game over. F5 plays again, and F8 takes back the last move."
	}
	return a.pause.banner()
}

// helpText is what to say about a program that has no guide, or about the prompt if none is running.
func (a *app) helpText() string {
	if a.stop == engine.Broke {
		return "The program is stopped in the debugger."
	}
	if a.Machine.Running() {
		return "The program is running, and has the keyboard. Ctrl-C stops it."
	}
	if a.Machine.HasDOS() {
		return strings.Join([]string{
			"Type a line with a number to store it, or without one to run it now.",
			"",
			"CATALOG       the disk's files",
			"RUN NAME      or LOAD, SAVE, BRUN",
			`LOAD "NAME"   or SAVE: your own file`,
			"EDIT [line]   the editor",
			"HELP [word]   what a keyword does",
			"",
			"Up, Down      earlier lines",
			"PgUp, PgDn    what has rolled off",
		}, "\n")
	}
	return strings.Join([]string{
		"Type a line with a number to store it, or without one to run it now.",
		"",
		"RUN, LIST     run or show it",
		`LOAD "NAME"   a file or a game`,
		`SAVE "NAME"   CATALOG lists them`,
		"EDIT [line]   the editor",
		"HELP [word]   what a keyword does",
		"DIALECT name, RENUMBER, BYE",
		"",
		"Up, Down      earlier lines",
		"10 then Tab   recalls line 10",
		"PgUp, PgDn    what has rolled off",
	}, "\n")
}
