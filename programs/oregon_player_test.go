package programs_test

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/russet-basic/russet/runtime/engine"
)

const oregonBang = "TYPE BANG: "

// An oregonTrip is a game of oregon in progress.
type oregonTrip struct {
	*player
	text string // what the game printed after the last keys
}

// oregonStart answers the first question, and leaves the trip at the outfitter's.
func oregonStart(t testing.TB, g game, seed int) *oregonTrip {
	o := &oregonTrip{player: g.start(t, uint32(seed))}
	o.send("N\n")
	return o
}

// oregonOutfitted buys what the help recommends, and leaves the trip at its first turn.
func oregonOutfitted(t testing.TB, g game, seed int) *oregonTrip {
	o := oregonStart(t, g, seed)
	o.send("250\n150\n50\n80\n90\n")
	return o
}

// send is press, except that it also stops as soon as a shot is called for.
func (o *oregonTrip) send(keys string) string {
	o.Helper()
	o.output.Reset()
	o.machine.Press(keys)
	for deadline := o.machine.Cycles() + 600*engine.CyclesPerSecond; o.runFor(0.05); {
		if strings.HasSuffix(o.printed(), oregonBang) && !strings.Contains(keys, "BANG") {
			break
		}
		if o.machine.Cycles() > deadline {
			o.Fatalf("stuck after %q:\n%s", keys, tail(o.output.String()))
		}
	}
	o.text = o.output.String()
	return o.text
}

// printed is the output so far. A busy machine holds it back, but gives it up when a run is cancelled.
func (o *oregonTrip) printed() string {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	o.machine.RunContext(ctx)
	return o.output.String()
}

// shoot lets that many seconds pass, and then types.
func (o *oregonTrip) shoot(seconds float64, keys string) string {
	o.Helper()
	o.output.Reset()
	if o.runFor(seconds) {
		o.machine.Press(keys)
	}
	late := o.output.String()
	o.text = late + o.send("")
	return o.text
}

func (o *oregonTrip) asks(words string) bool {
	return strings.Contains(o.text[strings.LastIndexByte(o.text, '\n')+1:], words)
}

func (o *oregonTrip) expect(text, words string) {
	o.Helper()
	if !strings.Contains(text, words) {
		o.Errorf("no %q in:\n%s", words, text)
	}
}

// An oregonLedger has a figure for each thing that can be gained or lost.
type oregonLedger struct{ miles, oxen, food, bullets, clothing, supplies, cash int }

// ledger reads the variables in one go, which is much quicker than evaluating each.
func (o *oregonTrip) ledger() (l oregonLedger) {
	o.Helper()
	figures := map[string]*int{"MI": &l.miles, "OX": &l.oxen, "FD": &l.food, "BU": &l.bullets, "CL": &l.clothing, "SU": &l.supplies, "CS": &l.cash}
	for _, v := range o.machine.Variables() {
		if figure := figures[v.Name]; figure != nil {
			var err error
			if *figure, err = strconv.Atoi(v.Value); err != nil {
				o.Fatalf("%s: %v", v.Name, err)
			}
		}
	}
	return l
}

func (l oregonLedger) figures() [7]int {
	return [7]int{l.miles, l.oxen, l.food, l.bullets, l.clothing, l.supplies, l.cash}
}

// stopAt sets a breakpoint at each of the listing's sections that is named.
func (o *oregonTrip) stopAt(sections ...string) {
	o.Helper()
	var lines []int
	for _, l := range o.machine.Program().Lines {
		for _, s := range sections {
			if strings.Contains(l.Text, "- "+s+" -") {
				lines = append(lines, l.Number)
			}
		}
	}
	if len(lines) != len(sections) {
		o.Fatalf("sections %q are at lines %v", sections, lines)
	}
	o.machine.Debugger().SetBreakpoints(lines)
}

// An oregonBot is a way to play. It hunts when food is short, and trades when supplies are.
type oregonBot struct {
	outfit        string
	meal, tactics int
	seconds       float64 // before it starts to type BANG
	hungry        int     // the food below which it hunts
}

// answer deals with one question.
func (b oregonBot) answer(o *oregonTrip) string {
	reply := 0
	switch {
	case o.asks(oregonBang):
		return o.shoot(b.seconds, "BANG\n")
	case o.asks("PRESS RETURN"):
		return o.send("\n")
	case o.asks("OXEN ("):
		return o.send(b.outfit)
	case o.asks("WHAT WILL YOU DO"):
		reply = 1
		if l := o.ledger(); l.food < b.hungry && l.bullets >= 40 {
			reply = 2
		} else if l.supplies < 15 && l.cash >= 50 && strings.Contains(o.text, "FORT") {
			return o.send("3\n0\n0\n0\n30\n")
		}
	case o.asks("HOW WILL YOU EAT"):
		reply = min(b.meal, (o.whole("FD")-8)/5)
	case o.asks("TACTICS"):
		reply = b.tactics
	default:
		return o.send("Y\n")
	}
	return o.send(strconv.Itoa(reply) + "\n")
}

// travel plays to the end of a journey, and returns its story.
func (b oregonBot) travel(o *oregonTrip) string {
	var story strings.Builder
	for n := 0; !o.asks("ANOTHER JOURNEY"); n++ {
		if n > 400 {
			o.Fatalf("no end to:\n%s", tail(story.String()))
		}
		story.WriteString(b.answer(o))
	}
	return story.String()
}

// oregonNoise is a reply from someone who is paying no attention.
func oregonNoise(r *rand.Rand) string {
	odd := []string{"", "-1", "1.5", "1E99", "1,2", "1:2", `"`, "BANG", "Y", "N", "\b\b\x7f", "\x00\x1b\x15", strings.Repeat("9", 300)}
	switch r.IntN(6) {
	case 0:
		return odd[r.IntN(len(odd))]
	case 1:
		return strconv.Itoa(r.IntN(300))
	case 2:
		return string(rune(' '+r.IntN(95))) + string(rune(' '+r.IntN(95)))
	}
	return strconv.Itoa(1 + r.IntN(4))
}
