package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/engine"
)

func TestOregonOutfitting(t *testing.T) {
	t.Parallel()
	o := oregonStart(t, bundled("oregon"), 1)
	for _, reply := range []string{"199", "301", "", "-250", "250.5", "2E2", "250,1", "OXEN", strings.Repeat("2", 300)} {
		o.expect(o.say(reply), "FROM 200 TO 300")
	}
	o.say("29\b00")
	o.expect(o.say("501"), "FROM 0 TO 500")
	o.expect(o.say("100\n30\n40\n50"), "MONDAY 29 MARCH 1847")
	if got, want := o.ledger(), (oregonLedger{0, 200, 100, 1500, 40, 50, 280}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOregonMealsAndMiles(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	for seed := range 30 {
		o := oregonOutfitted(t, g, seed)
		oxen, meal := 200+5*(seed%21), 1+seed%3
		o.do(fmt.Sprint("OX=", oxen))
		o.stopAt("RIDERS")
		o.send(fmt.Sprintf("1\n%d\n", meal))
		l := o.ledger()
		if luck := l.miles - 200 - (oxen-220)/5; luck < 0 || luck > 10 || l.food != 150-8-5*meal {
			t.Errorf("meal %d with oxen of %d left %+v", meal, oxen, l)
		}
	}
	o := oregonOutfitted(t, g, 1)
	o.do("FD=17", "BU=39")
	o.expect(o.send("2\n"), "NEEDS 40 BULLETS")
	o.expect(o.send("1\n2\n"), "NOT THAT MUCH FOOD")
}

func TestOregonFort(t *testing.T) {
	t.Parallel()
	o := oregonNewLeg(t, 1)
	o.expect(o.send("3\n"), "FROM 1 TO 2")
	for turn := 2; turn <= 6; turn++ {
		story := o.play(oregonBot{meal: 3, tactics: 3}, "MI=100")
		if strings.Contains(story, "FORT") != (turn%2 == 0) {
			t.Errorf("before turn %d:\n%s", turn, story)
		}
	}
	o.do("MI=100", "OX=200", "FD=20", "BU=0", "CL=0", "SU=0", "CS=60")
	o.expect(o.send("3\n61\n"), "FROM 0 TO 60")
	o.send("30\n3\n6\n10\n")
	if got, want := o.ledger(), (oregonLedger{55, 200, 40, 100, 4, 6, 11}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOregonShotsAreTimedInSeconds(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	for _, c := range []struct {
		wait float64
		keys string
		want int
	}{
		{0.1, "BANG\n", 1}, {1.4, "bang\n", 1}, {1.9, "BANG\n", 2}, {3, "BAM\bNG\n", 3}, {6.3, "BANG\n", 6},
		{0.1, "BAGN\n", 7}, {0.1, "\n", 7}, {0.1, "BANG", 7}, {7.2, "BANG\n", 7},
	} {
		o := oregonOutfitted(t, g, 1)
		o.send("2\n")
		o.shoot(c.wait, c.keys)
		if got := o.whole("S"); got != c.want {
			t.Errorf("%q after %v seconds counted as %d, want %d", c.keys, c.wait, got, c.want)
		}
	}
}

// The pacer is given a made-up clock, which moves only when it asks to wait.
func TestOregonShotIsCutOffAfterSevenSecondsAtTheDefaultSpeed(t *testing.T) {
	t.Parallel()
	o := oregonOutfitted(t, bundled("oregon"), 1)
	pacer := engine.NewPacer(o.machine, engine.Auto)
	o.machine.Press("2\n")
	var passed time.Duration
	for !strings.Contains(o.output.String(), "TOO LATE") {
		stop, wait := pacer.Advance(time.Unix(0, 0).Add(passed))
		if passed += wait; stop != engine.Paused || passed > time.Minute {
			break
		}
	}
	if math.Abs(passed.Seconds()-7) > 0.2 {
		t.Errorf("cut off after %v", passed)
	}
}

func TestOregonHunting(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	const n = 60
	for _, s := range []int{1, 2, 4, 7} {
		var stories string
		for seed := range n {
			o := oregonOutfitted(t, g, seed)
			o.do("BU=40")
			o.send("2\n")
			bells := o.machine.Bells()
			text := o.shoot(float64(s), "BANG\n")
			l := o.ledger()
			meat, spent := l.food-150, 40-l.bullets
			ok := meat == 0 && spent == 0
			if s == 1 {
				ok = meat >= 52 && meat < 58 && spent >= 10 && spent < 14 && o.machine.Bells() == bells+5
			} else if strings.Contains(text, "DEER") {
				ok = meat == 48-2*s && spent == 10+3*s
			}
			if !ok || l.miles != -45 {
				t.Fatalf("a shot of %d seconds left %+v:\n%s", s, l, text)
			}
			stories += text
		}
		if s > 1 {
			oregonOdds(t, stories, "UNHARMED", n, 0.13*float64(s))
		}
	}
}

// oregonFirstTurn plays on from a position that is set up once the wagon has moved.
func oregonFirstTurn(t *testing.T, g game, seed int, setup ...string) *oregonTrip {
	o := oregonOutfitted(t, g, seed)
	o.stopAt("MISHAPS")
	for o.send("1\n3\n"); !o.machine.Debugger().Stopped(); {
		oregonBot{tactics: 3}.answer(o)
	}
	o.do(setup...)
	o.stopAt()
	o.machine.Debugger().Continue()
	o.send("")
	return o
}

func TestOregonDoctorAndRobbers(t *testing.T) {
	t.Parallel()
	o := oregonFirstTurn(t, bundled("oregon"), 1, oregonOnly(8, "BU=19", "CS=61")...)
	o.expect(o.shoot(0.1, "BANG\n"), "THEY ROB YOU")
	o.expect(o.send("\n"), "TREATS YOUR WOUNDS")
	if l := o.ledger(); l.cash != 0 || l.bullets != 0 {
		t.Errorf("a third of $61 should just pay the doctor, but left %+v", l)
	}
}

func TestOregonCalendarAndArrival(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	for day := 14; day <= 266; day += 14 {
		o := oregonFirstTurn(t, g, 1, oregonOnly(16, fmt.Sprint("DY=", day-14))...)
		o.expect(o.send("\n"), strings.ToUpper(time.Date(1847, 3, 29+day, 0, 0, 0, 0, time.UTC).Format("Monday 2 January 2006")))
	}
	o := oregonFirstTurn(t, g, 1, oregonOnly(16, "DY=140", "M0=1940", "MI=2400", "P1=1", "P2=1")...)
	o.do("MI=2140", "FD=100")
	text := o.send("\n")
	for _, words := range []string{"MONDAY 23 AUGUST 1847", "MILE 2040", "IN 147 DAYS", "FOOD 111"} {
		o.expect(text, words)
	}
	o.expect(o.send("\nMEEKER\n"), "MEEKER     ARRIVED IN 147 DAYS")
	o.expect(o.send("Y\n"), "YOU HAVE $700")
	o.send("200\n20\n0\n0\n0\n")
	if got, want := o.ledger(), (oregonLedger{oxen: 200, food: 20, cash: 480}); got != want {
		t.Errorf("a second journey began with %+v", got)
	}
}

func TestOregonEveryEnding(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	for ending, b := range map[string]oregonBot{
		"OREGON CITY AT LAST":   {"250\n150\n50\n80\n90\n", 3, 4, 1, 50},
		"AND YOU STARVE":        {"250\n30\n50\n80\n90\n", 3, 4, 1, 0},
		"DIE OF YOUR WOUNDS":    {"250\n250\n60\n50\n90\n", 3, 2, 6, 0},
		"DIE OF YOUR PNEUMONIA": {"250\n250\n60\n50\n90\n", 1, 3, 1, 0},
		"OVERRUN":               {"250\n300\n1\n50\n90\n", 3, 2, 1, 0},
		"VENOM WINS":            {"250\n330\n60\n50\n0\n", 3, 3, 1, 0},
		"PNEUMONIA WINS":        {"250\n330\n60\n50\n0\n", 1, 3, 1, 0},
		"THE PACK HAS YOU":      {"250\n300\n0\n50\n90\n", 3, 3, 1, 0},
		"YOU FREEZE":            {"200\n50\n100\n80\n200\n", 3, 1, 1, 9999},
	} {
		var o *oregonTrip
		story := ""
		for seed := 1; !strings.Contains(story, ending); seed++ {
			if seed > 100 {
				t.Fatalf("no journey ended in %q", ending)
			}
			o = oregonStart(t, g, seed)
			story = b.travel(o)
		}
		for _, words := range []string{"MINISTER", "FUNERAL", "YOUR KIN", "AUNT NELLIE"} {
			if strings.Contains(story, words) == strings.Contains(ending, "AT LAST") {
				t.Errorf("%q is out of place, or missing, in:\n%s", words, tail(story))
			}
		}
		if o.send("N\n"); !o.over {
			t.Errorf("the game went on after %q", ending)
		}
	}
}

func TestOregonRewardsGoodPlayAndFitsTheScreen(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	wins := func(b oregonBot) (n int) {
		for seed := range 50 {
			o := &oregonTrip{player: g.start(t, uint32(seed))}
			story := o.send("Y\n") + b.travel(o)
			n += strings.Count(story, "AT LAST")
			for line := range strings.SplitSeq(story, "\n") {
				if len(line) > 39 {
					t.Fatalf("too wide: %q", line)
				}
			}
		}
		return n
	}
	const outfit = "250\n150\n50\n80\n90\n"
	good, poor := wins(oregonBot{outfit, 3, 4, 1, 60}), wins(oregonBot{outfit, 1, 2, 5, 30})
	if good < 35 || poor > 15 {
		t.Errorf("good play won %d of 50, and poor play %d", good, poor)
	}
}

func TestOregonSurvivesRandomKeys(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	for seed := range 200 {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		o := oregonStart(t, g, seed)
		for n := 0; n < 200 && !o.over; n++ {
			o.send(oregonNoise(r) + "\n")
		}
	}
}

func TestOregonKeepsTheBestJourneys(t *testing.T) {
	scoreKeeper{
		game: bundled("oregon"), file: "OREGON.SCORES", trapsErrors: true,
		finish: func(p *player, miles int, family string) {
			p.press("N\n200\n0\n0\n0\n0\n")
			p.do(fmt.Sprint("M0=", miles))
			p.sees(p.press("1\n\nN\nN\nN\n\n"), "BEST JOURNEYS")
			if strings.Contains(p.screen(), "NAME?") {
				p.say(family)
			}
			p.sees(p.screen(), "ANOTHER JOURNEY?")
		},
		row: func(place, miles int, family string) string {
			return fmt.Sprint(place, ". ", family, " DIED AT MILE ", miles)
		},
	}.test(t)
}

func TestOregonTitleRanksQuickArrivalsFirst(t *testing.T) {
	t.Parallel()
	d := diskWith(t, disk.File{Name: "OREGON.SCORES", Type: disk.Text, Data: appleText("DONNER\n2039\nSLOW\n2750\nAPPLEGATE\n2850\nD\n2\nE\n1\n")})
	p := bundled("oregon").startOn(t, 1, func(m *engine.Machine) { m.Insert(1, d) })
	p.press("")
	p.sees(p.screen(), "THE OREGON TRAIL", "1. APPLEGATE  ARRIVED IN 150 DAYS", "2. SLOW       ARRIVED IN 250 DAYS", "3. DONNER     DIED AT MILE 2039")
}

func TestOregonSounds(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	for keys, want := range map[string]int{"BANG\n": 90, "BAGN\n": 4} {
		o := oregonOutfitted(t, g, 1)
		ear := o.listen()
		o.send("2\n")
		o.shoot(3, keys)
		if len(*ear) != want || ear.seconds() > 0.2 {
			t.Errorf("%q makes %d clicks in %.2f seconds", keys, len(*ear), ear.seconds())
		}
	}

	o := oregonFirstTurn(t, g, 1, oregonOnly(16, "MI=2400", "P1=1", "P2=1")...)
	ear := o.listen()
	o.expect(o.send("\n"), "AT LAST")
	if want := []int{300, 370, 440, 590, 440, 590}; !slices.Equal(ear.notes(), want) {
		t.Errorf("the fanfare is %v, want %v", ear.notes(), want)
	}

	o = oregonOutfitted(t, g, 1)
	ear = o.listen()
	o.do("FD=0")
	o.expect(o.send("1\n"), "YOU STARVE")
	if want := []int{280, 280, 280, 280, 340, 320, 320, 280, 280, 270, 280}; !slices.Equal(ear.notes(), want) {
		t.Errorf("the dirge is %v, want %v", ear.notes(), want)
	}
}

func TestOregonRidersAreHeard(t *testing.T) {
	t.Parallel()
	g := bundled("oregon")
	heard := map[bool]int{} // clicks, by whether riders have come
	for seed := range 10 {
		o := oregonOutfitted(t, g, seed)
		o.do("MI=200")
		o.stopAt("MISHAPS")
		ear := o.listen()
		riders := strings.Contains(o.send("1\n3\n"), "RIDERS")
		heard[riders] += len(*ear)
	}
	if heard[true] == 0 || heard[false] > 0 {
		t.Errorf("%d clicks with riders, and %d without", heard[true], heard[false])
	}
}
