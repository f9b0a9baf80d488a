package screen

import (
	"context"
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/term"
)

// Keys as a terminal sends them.
const (
	keyF1, keyF2, keyF4, keyF6 = "\x1bOP", "\x1bOQ", "\x1bOS", "\x1b[17~"
	keyEsc, keyPgUp, keyAltD   = "\x1b[27u", "\x1b[5~", "\x1bd"
	keyCtrlL, keyCtrlQ         = "\x0c", "\x11"
)

// allColours leaves a picture with every colour in each part of it, and text below.
const allColours = `GR: FOR X=0 TO 39: FOR Y=0 TO 39: COLOR=X+4*Y: PLOT X,Y: NEXT Y,X: INVERSE: PRINT "INVERSE";: NORMAL: PRINT "NORMAL"`

// A pixelHarness is a session on an emulator, in simulated time.
type pixelHarness struct {
	*testing.T
	*emulator
	machine *engine.Machine
	signal  context.CancelFunc
}

func useXterm(t testing.TB) {
	for name, value := range map[string]string{"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "TMUX": "", "STY": "", "ZELLIJ": ""} {
		t.Setenv(name, value)
	}
}

// withEmulator runs a test at a terminal in which an Apple's display fits at twice its size. Its cells are no whole number of sixel's bands.
func withEmulator(t *testing.T, protocol string, s Session, test func(*pixelHarness)) {
	useXterm(t)
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		h := &pixelHarness{t, newEmulator(t, strings.TrimPrefix(protocol, "late "), image.Pt(110, 34), image.Pt(9, 17)), s.Machine, cancel}
		h.stall(strings.HasPrefix(protocol, "late "))
		terminal, err := term.OpenOn(h.emulator)
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			err := runOn(ctx, terminal, s)
			if err != nil {
				t.Error(err)
			}
		}()
		h.wait(3 * pixelFrameTime)
		test(h)
		cancel()
		h.wait(2 * time.Second)
	})
}

func inBothProtocols(t *testing.T, session func() Session, test func(*pixelHarness)) {
	for _, protocol := range []string{"kitty", "sixel"} {
		t.Run(protocol, func(t *testing.T) { withEmulator(t, protocol, session(), test) })
	}
}

func after(t *testing.T, line string) func() Session {
	return func() Session { return sessionAfter(t, line) }
}

func (h *pixelHarness) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func (h *pixelHarness) press(keys string) {
	h.input <- keys
	h.wait(3 * pixelFrameTime)
}

func (h *pixelHarness) wantLegible(text string) {
	h.Helper()
	if got := h.legible(); !strings.Contains(got, text) {
		h.Fatalf("%q cannot be read:\n%s", text, got)
	}
}

func (h *pixelHarness) wantNoPicture(when string) {
	h.Helper()
	if _, bounds := h.picture(); !bounds.Empty() || len(h.images) > 0 {
		h.Fatalf("%s: there are pixels in %v, and %d images", when, bounds, len(h.images))
	}
}

// withCursor is the machine's display, with the cursor lit.
func (h *pixelHarness) withCursor() console.Display {
	d := h.machine.Display(110)
	d.Text[d.Y][d.X] = d.Cursor
	return d
}

// wantPicture fails unless the terminal's pixels are a display's screenshot, with dots of that size.
func (h *pixelHarness) wantPicture(d console.Display, p Phosphor, dot image.Point) {
	h.Helper()
	got, bounds := h.picture()
	size := image.Pt(7*d.Columns*dot.X, 8*console.Rows*dot.Y)
	margins := bounds.Size().Sub(size)
	if !margins.In(image.Rectangle{Max: h.cell}) {
		h.Fatalf("the picture fills %v, want %v in whole cells:\n%s", bounds.Size(), size, h.legible())
	}
	const border, dotHeight = 24, 3
	shot := Screenshot(d, p)
	dotWidth := (shot.Bounds().Dx() - 2*border) / (7 * d.Columns)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			var want color.Color = color.Black
			if at := image.Pt(x, y).Sub(bounds.Min).Sub(margins.Div(2)); at.In(image.Rectangle{Max: size}) {
				want = shot.At(border+at.X/dot.X*dotWidth, border+at.Y/dot.Y*dotHeight)
			}
			if !alike(got.NRGBAAt(x, y), want) {
				h.Fatalf("pixel %d,%d is %v, want %v", x, y, got.At(x, y), want)
			}
		}
	}
}

// alike allows for sixel's colours being in hundredths.
func alike(got color.NRGBA, want color.Color) bool {
	near := func(a uint8, b uint32) bool { return max(int(a)-int(b>>8), int(b>>8)-int(a)) <= 3 }
	r, g, b, a := want.RGBA()
	return near(got.R, r) && near(got.G, g) && near(got.B, b) && near(got.A, a)
}

func square(side int) image.Point { return image.Pt(side, side) }

func TestPixelsAreTheDisplay(t *testing.T) {
	for _, line := range []string{allColours, "HGR2: FOR I=0 TO 63: HCOLOR=I/8: HPLOT I,0 TO 279-I,191: NEXT", "HOME: PRINT 6*7"} {
		inBothProtocols(t, after(t, line), func(h *pixelHarness) {
			h.wantPicture(h.withCursor(), Green, square(2))
			h.wantLegible("run or show it")
			h.press(keyF2)
			h.wantPicture(h.withCursor(), Amber, square(2))
		})
	}
}

func TestPixelsShowTheOtherComputers(t *testing.T) {
	for dialect, dot := range map[*basic.Dialect]image.Point{basic.Apple1(): square(3), basic.Microsoft(): {2, 3}} {
		withEmulator(t, "sixel", newSession(dialect), func(h *pixelHarness) {
			h.resize(image.Pt(160, 40), h.cell)
			h.press("PRINT 6*7\r")
			h.wantPicture(h.withCursor(), Green, dot)
		})
	}
}

func TestPixelsBlinkAndFlash(t *testing.T) {
	withEmulator(t, "kitty", sessionAfter(t, `HOME: FLASH: PRINT "F": NORMAL`), func(h *pixelHarness) {
		h.wantPicture(h.withCursor(), Green, square(2))
		h.wait(blinkTime)
		unlit := h.machine.Display(40)
		unlit.Text[0][0].Style = console.Normal
		h.wantPicture(unlit, Green, square(2))
	})
}

func TestPixelsShowTypingAndScrollingBack(t *testing.T) {
	withEmulator(t, "kitty", sessionAfter(t, "HGR2"), func(h *pixelHarness) {
		h.press("TEXT")
		want := h.machine.Display(40)
		for y := range want.Text {
			want.Text[y] = blankRow(40)
		}
		want.Picture = console.Picture{}
		copy(want.Text[23], append(console.Cells([]byte("]TEXT")), want.Cursor))
		h.wantPicture(want, Green, square(2))

		h.press(": FOR I=1 TO 99: PRINT I: NEXT\r" + keyPgUp)
		for y, row := range h.machine.History(pageRows+console.Rows, 40)[:console.Rows] {
			want.Text[y] = blankRow(40)
			copy(want.Text[y], console.Cells(row))
		}
		h.wantPicture(want, Green, square(2))
	})
}

func TestOnlyWhatChangesIsSent(t *testing.T) {
	inBothProtocols(t, after(t, allColours), func(h *pixelHarness) {
		whole, _ := h.traffic()
		h.wait(blinkTime / 2)
		if painted, written := h.traffic(); painted+written > 0 {
			h.Errorf("with no change, %d pixels and %d characters are sent", painted, written)
		}
		h.wait(blinkTime / 2)
		if painted, written := h.traffic(); painted == 0 || painted > whole/30 || written > 0 {
			h.Errorf("for a blink, %d pixels of %d and %d characters are sent", painted, whole, written)
		}
		h.press("FOR I=0 TO 39: HLIN 0,I AT I: NEXT\r")
		h.wantPicture(h.withCursor(), Green, square(2))
	})
}

func TestTextCoversPixelsAndLeavesThemWhole(t *testing.T) {
	inBothProtocols(t, after(t, allColours), func(h *pixelHarness) {
		for keys, text := range map[string]string{keyCtrlL: "Alt-D Display: pixels or cells", keyF1: "Any key goes back.", "日": "日"} {
			h.press(keys)
			h.wantLegible(text)
			h.press(keyEsc)
			h.wantPicture(h.withCursor(), Green, square(2))
		}
	})
}

func TestTheMenusCursorStaysInItsField(t *testing.T) {
	withEmulator(t, "sixel", sessionAfter(t, allColours), func(h *pixelHarness) {
		h.press(keyCtrlL)
		if before := h.text[h.cursor.Sub(image.Pt(2, 0))]; before != ':' {
			h.Errorf("the cursor is at %v:\n%s", h.cursor, h.legible())
		}
	})
}

func TestNoPictureIsLeftBehind(t *testing.T) {
	inBothProtocols(t, after(t, allColours), func(h *pixelHarness) {
		for _, keys := range [][2]string{{keyF4, keyF4}, {keyCtrlL + "disks\r", keyCtrlL + "back\r"}, {keyAltD, keyAltD}} {
			h.press(keys[0])
			h.wantNoPicture(keys[0][1:])
			h.press(keys[1])
			h.wantPicture(h.withCursor(), Green, square(2))
		}
		h.press(keyF6) // which has a picture of its own, elsewhere
		h.press(keyCtrlL + "prompt\r")
		h.wantPicture(h.withCursor(), Green, square(2))
		h.resize(image.Pt(39, 24), h.cell)
		h.wait(3 * pixelFrameTime)
		h.wantNoPicture("in a small terminal")
	})
	for name, leave := range map[string]func(*pixelHarness){"quit": func(h *pixelHarness) { h.press(keyCtrlQ) }, "signal": func(h *pixelHarness) { h.signal() }} {
		inBothProtocols(t, after(t, allColours), func(h *pixelHarness) {
			leave(h)
			h.wait(pixelFrameTime)
			h.wantNoPicture(name)
		})
	}
}

func TestNoReplyIsLeftForTheShell(t *testing.T) {
	withEmulator(t, "kitty", sessionAfter(t, "HOME"), func(h *pixelHarness) {
		h.stall(true)
		h.press(keyCtrlQ)
		h.stall(false)
		h.wait(pixelFrameTime)
		if len(h.input) > 0 {
			h.Errorf("the shell is sent %q", <-h.input)
		}
	})
}

func TestSixelsNeverScrollTheTerminal(t *testing.T) {
	s := sessionAfter(t, "GR")
	s.Display = PixelDisplay
	withEmulator(t, "sixel", s, func(h *pixelHarness) {
		for rows := 24; rows <= 28; rows++ { // the emulator fails the test if one would
			h.traffic()
			h.resize(image.Pt(80, rows), h.cell)
			h.wait(2 * pixelFrameTime)
			if painted, _ := h.traffic(); painted == 0 {
				h.Errorf("in %d rows there is no picture", rows)
			}
		}
	})
}

func TestAPanicLeavesNoPicture(t *testing.T) {
	useXterm(t)
	e := newEmulator(t, "kitty", image.Pt(110, 34), image.Pt(9, 17))
	terminal, err := term.OpenOn(e)
	if err != nil {
		t.Fatal(err)
	}
	newApp(terminal, newSession(basic.Apple1())).draw()
	defer func() {
		if recover() == nil || e.painted == 0 || len(e.images) > 0 {
			t.Errorf("of %d pixels, %d images are left", e.painted, len(e.images))
		}
	}()
	_ = runOn(t.Context(), terminal, Session{}) // it has no shell
}

func TestPixelsFollowTheWindowAndTheFont(t *testing.T) {
	inBothProtocols(t, after(t, allColours), func(h *pixelHarness) {
		for _, c := range []struct {
			size, cell image.Point
			scale      int
		}{
			{image.Pt(180, 52), image.Pt(9, 17), 4},
			{image.Pt(180, 52), image.Pt(7, 13), 3},
			{image.Pt(80, 27), image.Pt(8, 16), 2}, // with no panel, and no row to spare
		} {
			h.resize(c.size, c.cell)
			h.press(keyEsc)
			h.wantPicture(h.withCursor(), Green, square(c.scale))
			h.wantLegible("F1 help")
		}
	})
}

func TestSixelsAreSentAgainWhenTheWindowComesForward(t *testing.T) {
	withEmulator(t, "sixel", sessionAfter(t, allColours), func(h *pixelHarness) {
		clear(h.sixels.Pix)
		h.press("\x1b[I")
		h.wantPicture(h.withCursor(), Green, square(2))
	})
}

func TestASlowTerminalGetsFewerFramesAndLosesNoKeys(t *testing.T) {
	inBothProtocols(t, after(t, "HOME"), func(h *pixelHarness) {
		h.stall(true)
		h.press("PRINT ")
		h.traffic()
		for _, keys := range []string{"6", "*", "7", "\r"} {
			h.press(keys)
		}
		if painted, _ := h.traffic(); painted > 0 || !strings.Contains(h.machine.Display(40).String(), "42") {
			h.Errorf("%d pixels were queued, and the machine shows\n%s", painted, h.machine.Display(40))
		}
		h.stall(false)
		h.wait(2 * pixelFrameTime)
		h.wantPicture(h.withCursor(), Green, square(2))
	})
}

func TestALateReplyTurnsPixelsOn(t *testing.T) {
	s := newSession(basic.Applesoft())
	s.Display = PixelDisplay
	withEmulator(t, "late kitty", s, func(h *pixelHarness) {
		h.wantLegible("reports no kitty")
		h.stall(false)
		h.wait(2 * blinkTime)
		h.wantPicture(h.withCursor(), Green, square(2))
	})
}

func TestATerminalWithoutPixelsSaysSo(t *testing.T) {
	withEmulator(t, "none", sessionAfter(t, "PRINT 6*7"), func(h *pixelHarness) {
		h.press(keyAltD)
		h.wantLegible("reports no kitty")
		h.press(keyEsc)
		h.wantLegible("│42")
	})
}

func TestAutoKeepsToCellsWherePixelsWouldBeWorse(t *testing.T) {
	withEmulator(t, "kitty", sessionAfter(t, "HOME"), func(h *pixelHarness) {
		h.resize(image.Pt(80, 24), image.Pt(6, 13))
		h.press(keyEsc)
		h.wantNoPicture("at scale 1")
		h.press(keyAltD)
		h.wantPicture(h.withCursor(), Green, square(1))
		h.press(keyF1)
		h.wantLegible("what has rolled off")
	})
	colourless := sessionAfter(t, "HOME")
	colourless.Phosphor = Colourless
	withEmulator(t, "kitty", colourless, func(h *pixelHarness) {
		h.wantNoPicture("without colour")
		h.press(keyAltD)
		h.wantPicture(h.withCursor(), White, square(2))
	})
}

func TestTheMouseTurnsPaddlesOverPixels(t *testing.T) {
	withEmulator(t, "kitty", sessionAfter(t, "GR"), func(h *pixelHarness) {
		h.press("1 IF PDL(0)<>255 THEN 1\rRUN\r")
		h.wantLegible("paddles")
		h.press("\x1b[<35;110;1M")
		if h.machine.Running() {
			h.Error("the paddle has not turned")
		}
	})
}

func TestDisplaysHaveNames(t *testing.T) {
	for name, want := range map[string]Display{"auto": 0, "pixels": PixelDisplay, "cells": CellDisplay} {
		got := Display(-1)
		err := got.UnmarshalText([]byte(name))
		if text, _ := got.MarshalText(); err != nil || got != want || string(text) != name {
			t.Errorf("%s is %d, which is called %s (%v)", name, got, text, err)
		}
	}
	if err := new(Display).UnmarshalText([]byte("sixel")); err == nil {
		t.Error("an unknown name is accepted")
	}
}

// A sink is a terminal that counts its output, once it has answered the probe.
type sink struct {
	*emulator
	counting bool
	bytes    int
}

func (s *sink) Write(p []byte) (int, error) {
	if !s.counting {
		return s.emulator.Write(p)
	}
	s.bytes += len(p)
	return len(p), nil
}

// BenchmarkFrame draws a display at 840 x 576, in which either nothing or every tile changes.
func BenchmarkFrame(b *testing.B) {
	useXterm(b)
	for _, name := range []string{"kitty/still", "kitty/whole", "sixel/still", "sixel/whole"} {
		b.Run(name, func(b *testing.B) {
			protocol, change, _ := strings.Cut(name, "/")
			tty := &sink{emulator: newEmulator(b, protocol, image.Pt(150, 40), image.Pt(9, 18))}
			terminal, err := term.OpenOn(tty)
			if err != nil {
				b.Fatal(err)
			}
			defer terminal.Fini()
			a := newApp(terminal, newSession(basic.Applesoft()))
			a.Machine.Press("HGR: FOR I=0 TO 63: HCOLOR=I/8: HPLOT 4*I,0 TO 279-4*I,159: NEXT\n")
			a.Machine.RunContext(b.Context())
			a.draw()
			tty.counting = true
			for b.Loop() {
				if change == "whole" {
					terminal.Refresh()
				}
				a.draw()
			}
			b.ReportMetric(float64(tty.bytes)/float64(b.N), "B/frame")
		})
	}
}
