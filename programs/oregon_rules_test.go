package programs_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// An oregonRule is what an event costs: a fixed loss, and a further one that may be anything up to luck.
type oregonRule struct {
	words      string
	loss, luck oregonLedger
}

// oregonRules are the events between one meal and the next, for a shot of s seconds.
func oregonRules(s int) []oregonRule {
	type l = oregonLedger
	return []oregonRule{
		{"TIRED THE OXEN", l{miles: -15, oxen: 10}, l{}},
		{"WASTED 100", l{miles: 5, bullets: 100}, l{}},
		{"THEY WAVE", l{}, l{}},
		{"SAT IN A CIRCLE", l{miles: 20}, l{}},
		{"YOU FLEE", l{miles: -20, oxen: 40, bullets: 150, supplies: 15}, l{}},
		{"THINK BETTER", l{}, l{}},
		{"RUNNING FIGHT", l{bullets: 150, supplies: 15}, l{}},
		{"? 2\nTHEY ARE AFTER", l{bullets: 80 + 40*s}, l{}},
		{"? 4\nTHEY ARE AFTER", l{miles: 25, bullets: 80 + 30*s}, l{}},
		{"AXLE", l{miles: 15, supplies: 8}, l{miles: 4}},
		{"LAME", l{miles: 25, oxen: 20}, l{}},
		{"DAUGHTER", l{miles: 5, supplies: 2}, l{miles: 3, supplies: 2}},
		{"STRAYS", l{miles: 17}, l{}},
		{"YOUR SON", l{miles: 10}, l{}},
		{"FOUL", l{miles: 2}, l{miles: 9}},
		{"CLOUDBURST", l{miles: 5, food: 10, bullets: 500, supplies: 15}, l{miles: 9}},
		{"WRAPPED UP", l{}, l{}},
		{"BANDITS", l{bullets: 20 * s}, l{}},
		{"WING YOU", l{oxen: 20, supplies: 5}, l{}},
		{"SPARK", l{miles: 15, food: 40, bullets: 400, supplies: 3}, l{supplies: 7}},
		{"FOG", l{miles: 10}, l{miles: 4}},
		{"RATTLESNAKE", l{bullets: 10, supplies: 5}, l{}},
		{"FORD", l{miles: 20, food: 30, clothing: 20}, l{miles: 19}},
		{"WOLVES", l{food: 8 * s, bullets: 20 * s, clothing: 4 * s}, l{}},
		{"HAIL", l{miles: 5, bullets: 200, supplies: 4}, l{miles: 9, supplies: 2}},
		{"ROOTS", l{food: -14}, l{}},
		{"MILD CHILL", l{miles: 5, supplies: 2}, l{}},
		{"BAD COUGH", l{miles: 5, supplies: 5}, l{}},
		{"GRAVELY", l{supplies: 10}, l{}},
		{"CANYON", l{miles: 60}, l{}},
		{"STEEP", l{miles: 45}, l{miles: 49}},
		{"ROCKFALL", l{miles: 20, bullets: 200, supplies: 5}, l{miles: 29}},
		{"BLIZZARD", l{miles: 30, food: 25, bullets: 300, supplies: 10}, l{miles: 39}},
		{"CLEAR SKIES", l{}, l{}},
	}
}

// oregonLeg is a trip that plays the same stretch of trail over and over.
type oregonLeg struct{ *oregonTrip }

func oregonNewLeg(t *testing.T, seed int) oregonLeg {
	o := oregonOutfitted(t, bundled("oregon"), seed)
	o.stopAt("RIDERS", "MISHAPS", "MOUNTAINS", "THE PASSES", "THE END OF THE TURN")
	return oregonLeg{o}
}

// play takes one turn with full stores, changed by setup once the wagon has moved.
// It checks the cost of each stage against the rules, and returns the story.
func (o oregonLeg) play(b oregonBot, setup ...string) (story string) {
	o.Helper()
	o.do("FD=500")
	o.send(fmt.Sprintf("1\n%d\n", b.meal))
	o.do("OX=250", "BU=5000", "CL=100", "SU=100", "CS=90", "P1=1", "P2=1", `DR$=""`)
	o.do(setup...)
	d := o.machine.Debugger()
	for {
		before := o.ledger()
		d.Continue()
		text := o.send("")
		for !d.Stopped() && !o.asks("WHAT WILL YOU DO") {
			if strings.Contains(text, "UNDERTAKER") {
				o.Fatalf("died:\n%s", text)
			}
			text += b.answer(o.oregonTrip)
		}
		if !d.Stopped() {
			o.do("DY=0")
			return story + text
		}
		o.audit(text, before, max(1, int(b.seconds+0.4)))
		story += text
	}
}

func (o oregonLeg) audit(text string, before oregonLedger, seconds int) {
	o.Helper()
	least, most := before.figures(), before.figures()
	for _, r := range oregonRules(seconds) {
		if !strings.Contains(text, r.words) {
			continue
		}
		for i, loss := range r.loss.figures() {
			least[i] -= loss + r.luck.figures()[i]
			most[i] -= loss
		}
	}
	after := o.ledger()
	for i, x := range after.figures() {
		if x < least[i] || x > most[i] {
			o.Fatalf("went from %+v to %+v in:\n%s", before, after, text)
		}
	}
}

// oregonOdds checks that words come up in a share p of n stories, within three and a half standard deviations.
func oregonOdds(t *testing.T, stories, words string, n int, p float64) {
	t.Helper()
	got, want := strings.Count(stories, words), p*float64(n)
	if math.Abs(float64(got)-want) > 3.5*math.Sqrt(want*(1-p)) {
		t.Errorf("%q came up %d times in %d, want about %.0f", words, got, n, want)
	}
}

// oregonStories plays n turns. Applesoft's RND falls into short cycles, so it takes a new seed now and then.
func oregonStories(t *testing.T, n int, bot func(turn int) oregonBot, setup ...string) string {
	var stories strings.Builder
	o := oregonNewLeg(t, 1)
	for turn := range n {
		if turn%10 == 0 {
			o.number(fmt.Sprintf("RND(-%d.37)", 1+turn*7919))
		}
		stories.WriteString(o.play(bot(turn), setup...))
	}
	return stories.String()
}

func oregonAnyBot(turn int) oregonBot {
	return oregonBot{meal: 1 + turn%3, tactics: 1 + turn%4, seconds: float64(turn % 7)}
}

// oregonOnly is the setup that makes a mishap certain, by its place in the listing's table.
func oregonOnly(mishap int, setup ...string) []string {
	for i := 1; i < mishap; i++ {
		setup = append(setup, fmt.Sprintf("OD(%d)=0", i))
	}
	return append(setup, fmt.Sprintf("OD(%d)=100", mishap))
}

func TestOregonPlains(t *testing.T) {
	t.Parallel()
	const n = 800
	stories := oregonStories(t, n, oregonAnyBot, "MI=400")
	for words, percent := range map[string]float64{
		"AXLE": 6, "LAME": 5, "DAUGHTER": 2, "STRAYS": 2, "YOUR SON": 2, "FOUL": 5, "CLOUDBURST": 10, "BANDITS": 3,
		"SPARK": 2, "FOG": 5, "RATTLESNAKE": 2, "FORD": 10, "WOLVES": 10, "HAIL": 5, "ROOTS": 5,
		"RIDERS": 50, "LOOKING MEAN": 40, "ARE AFTER": 34, "STEEP": 0, "BITTERLY": 0,
	} {
		oregonOdds(t, stories, words, n, percent/100)
	}
	for _, r := range oregonRules(1) {
		mountainous := strings.Contains("WRAPPED UP CANYON STEEP ROCKFALL BLIZZARD CLEAR SKIES", r.words)
		if strings.Contains(stories, r.words) == mountainous {
			t.Errorf("%q came up %d times on the plains", r.words, strings.Count(stories, r.words))
		}
	}
}

func TestOregonMountains(t *testing.T) {
	t.Parallel()
	const n = 300
	stories := oregonStories(t, n, oregonAnyBot, "MI=1100", "P1=0")
	const rugged = 0.58
	for words, p := range map[string]float64{
		"RIDERS": 0.1, "CANYON": rugged * 0.1, "ROCKFALL": rugged * 0.099, "STEEP": rugged * 0.801, "WRAPPED UP": 0.1,
		"SWEEPS SOUTH PASS": 0.8, "OVER SOUTH PASS": 0.2, "BLUE": 0, "CLOUDBURST": 0, "TOO THIN": 0,
	} {
		oregonOdds(t, stories, words, n, p)
	}
	stories = oregonStories(t, 100, oregonAnyBot, "MI=1900", "P2=0", "CL=17")
	oregonOdds(t, stories, "SWEEPS THE BLUE", 100, 0.7)
	oregonOdds(t, stories, "STORES.\nYOUR CLOTHES ARE TOO THIN", strings.Count(stories, "BLIZZARD"), 1)
	oregonOdds(t, stories, "COLD.\nYOUR CLOTHES ARE TOO THIN", strings.Count(stories, "BITTERLY"), 1)
}

func TestOregonMealsSetTheOddsOfIllness(t *testing.T) {
	t.Parallel()
	const n = 150
	for i, want := range []struct{ fever, mild, grave float64 }{{1, 0.1, 0.36}, {0.75, 0.45, 0.055}, {0.5, 0.8, 0.005}} {
		bot := func(int) oregonBot { return oregonBot{meal: i + 1, tactics: 3} }
		stories := oregonStories(t, n, bot, oregonOnly(15, "MI=100")...)
		oregonOdds(t, stories, "FEVER", n, want.fever)
		oregonOdds(t, stories, "MILD", n, want.fever*want.mild)
		oregonOdds(t, stories, "GRAVELY", n, want.fever*want.grave)
		oregonOdds(t, stories, "TREATS YOUR PNEUMONIA", strings.Count(stories, "GRAVELY"), 1)
	}
}

func TestOregonSlowShotsAreWounded(t *testing.T) {
	t.Parallel()
	for s := 1; s <= 6; s++ {
		bot := func(int) oregonBot { return oregonBot{meal: 3, tactics: 2, seconds: float64(s)} }
		bandits := oregonStories(t, 1, bot, oregonOnly(8, "MI=100")...)
		if got := strings.Contains(bandits, "TREATS YOUR WOUNDS"); got != (s > 1) {
			t.Errorf("a shot of %d seconds at bandits:\n%s", s, bandits)
		}
		riders := oregonStories(t, 15, bot, oregonOnly(10, "MI=400")...)
		if got := strings.Contains(riders, "TREATS YOUR WOUNDS"); got != (s > 4) {
			t.Errorf("shots of %d seconds at riders:\n%s", s, tail(riders))
		}
	}
}
