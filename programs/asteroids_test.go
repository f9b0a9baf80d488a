package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/engine"
)

func TestAsteroids(t *testing.T) {
	t.Parallel()
	g := bundled("asteroids")
	for name, rule := range map[string]func(asteroidsPilot){
		"the ship turns":              asteroidsTurning,
		"quarter turns are exact":     asteroidsQuarterTurns,
		"the ship thrusts and drifts": asteroidsThrust,
		"space wraps":                 asteroidsWrapping,
		"the ship fires":              asteroidsFiring,
		"rocks split twice":           asteroidsSplitting,
		"shots do not pass through":   asteroidsNoTunnelling,
		"waves grow":                  asteroidsWaves,
		"a crash costs a ship":        asteroidsCrash,
		"points earn a ship":          asteroidsSpareShip,
		"the saucer keeps to a timer": asteroidsSaucerTimer,
		"the saucer shoots back":      asteroidsSaucerFire,
		"the saucer's shots show":     asteroidsSaucerShotShows,
		"each event has its sound":    asteroidsSounds,
		"shots are always heard":      asteroidsShotsAreHeard,
		"the saucer can be hit":       asteroidsSaucerHit,
		"hyperspace":                  asteroidsHyperspace,
		"pause, quit and play again":  asteroidsPauseAndQuit,
		"only whole frames show":      asteroidsNoFlicker,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rule(asteroidsEmptySpace(t, g))
		})
	}
}

func asteroidsTurning(p asteroidsPilot) {
	for _, step := range []struct {
		keys    string
		heading int
	}{{"A", 31}, {"DDD", 2}, {"\x15", 3}, {"\x08\x08", 1}, {"S", 17}, {"S", 1}, {"?", 1}} {
		p.fly(step.keys, 1)
		p.want(step.keys, fmt.Sprint("H=", step.heading), "S(0)=H+1")
	}
}

func asteroidsQuarterTurns(p asteroidsPilot) {
	for heading, nose := range map[int][2]int{0: {70, 34}, 8: {76, 40}, 16: {70, 46}, 24: {64, 40}} {
		p.do(fmt.Sprint("H=", heading))
		p.fly("", 1)
		if got := p.lit(nose[0], nose[1], 0); got != 4 {
			p.Errorf("on heading %d, the dot at the nose has %d of its 4 pixels", heading, got)
		}
	}
}

func asteroidsThrust(p asteroidsPilot) {
	p.do("H=8")
	p.fly("W", 2)
	if p.lit(64, 40, 0) == 0 {
		p.Error("no flame behind the ship")
	}
	p.fly("", 8)
	p.want("after a burst", "BU=0", "U(0)>.25", "X(0)>72", "ABS(Y(0)-40)<.01")
	p.fly("", 100)
	p.want("after drifting", "U(0)<.01")
	p.fly(strings.Repeat("W.", 200), 200)
	p.want("flat out, a shot still outruns the ship", "U(0)>2", "U(0)<3")
}

func asteroidsWrapping(p asteroidsPilot) {
	p.do("X(0)=139.5", "Y(0)=.5", "U(0)=1", "V(0)=-1", "X(11)=70", "Y(11)=40")
	p.fly("", 1)
	p.want("through a corner", "X(0)<1", "Y(0)>79")
	p.do("S(0)=0", "ST=99")
	p.addRock(3, 0, 0)
	for _, place := range [][2]float64{{0, 0}, {139, 79}} {
		p.put(asteroidsRock+1, 48, place[0], place[1])
		p.fly("", 1)
		if slices.Contains([]int{p.lit(0, 0, 9), p.lit(139, 0, 9), p.lit(0, 79, 9), p.lit(139, 79, 9)}, 0) {
			p.Errorf("a rock at %v is not seen in all four corners", place)
		}
	}
	p.putShot(asteroidsShot, 1, 1)
	p.fly("", 1)
	p.want("a hit across both edges", "SC=20")
}

func asteroidsFiring(p asteroidsPilot) {
	p.do("H=8")
	p.fly(" ", 5)
	p.want("a shot", "S(1)>0", "S(2)=0", "ABS(X(1)-88)<.01", "ABS(Y(1)-40)<.01")
	p.fly(strings.Repeat(" .", 15), 15)
	p.want("four shots and no fifth", "S(1)*S(2)*S(3)*S(4)>0", "T(1)=2", "S(5)=0")
	p.fly("", 22)
	p.want("shots run out", "S(1)+S(2)+S(3)+S(4)=0", "L=3")
}

func asteroidsSplitting(p asteroidsPilot) {
	p.addRock(3, 110, 40)
	for _, want := range []struct{ size, rocks, score int }{{3, 3, 20}, {2, 4, 70}, {1, 3, 170}} {
		p.want("before the hit", fmt.Sprint("Z(12)=", want.size))
		p.do("X(12)=110", "Y(12)=40", "X(13)=30", "X(14)=30", "S(10)=0")
		p.putShot(asteroidsShot, 110, 40)
		p.fly("", 1)
		if p.rocks() != want.rocks || !p.shows(fmt.Sprint("SCORE ", want.score, " ")) {
			p.Errorf("size %d left %d rocks, and:\n%s", want.size, p.rocks(), p.screen())
		}
		p.want("the shot is spent", "S(1)=0")
		if !p.has(asteroidsRockSplat) || math.Abs(p.field("X", asteroidsRockSplat)-110) > 1 {
			p.Errorf("size %d left no splat", want.size)
		}
	}
}

func asteroidsNoTunnelling(p asteroidsPilot) {
	for x := 100.0; x < 106; x += 0.5 {
		p.put(asteroidsShip, 9, 70, 40)
		p.do("H=8", "U(0)=2.4", "SC=0")
		p.addRock(1, x, 42)
		p.fly(" ", 8)
		p.want(fmt.Sprint("the fastest shot, at a small rock at ", x), "SC=100")
	}
}

func asteroidsWaves(p asteroidsPilot) {
	for i, want := range []int{4, 5, 6, 7, 8, 8} {
		p.do("N=10")
		p.fly("", 39)
		p.want("between waves", "N=10")
		p.fly("", 1)
		if p.rocks() != want || !p.shows(fmt.Sprint("WAVE ", i+2)) {
			p.Errorf("wave %d has %d rocks, and:\n%s", i+2, p.rocks(), p.screen())
		}
		for slot := asteroidsRock; slot < asteroidsRock+want; slot++ {
			speed := math.Hypot(p.field("U", slot), p.field("V", slot))
			if slowest := float64(11+i) / 60; speed < slowest || speed > 2*slowest {
				p.Errorf("wave %d has a rock with speed %.2f", i+2, speed)
			}
			if math.Hypot(p.field("X", slot)-70, p.field("Y", slot)-40) < 40 {
				p.Errorf("wave %d starts near the ship", i+2)
			}
		}
	}
}

func asteroidsCrash(p asteroidsPilot) {
	p.put(asteroidsShip, 1, 100, 60)
	p.addRock(1, 104, 60)
	p.fly("", 1)
	p.want("a crash", "S(0)=0", "L=2", "N=11", "S(8)>0", "X(8)=100", "Y(8)=60")
	p.do("S(10)=0")
	p.fly("", 1)
	early := p.lit(100, 60, 3)
	p.fly("", 24)
	if p.lit(100, 60, 3) >= early || p.lit(100, 60, 12) == 0 {
		p.Error("the splat does not spread")
	}
	p.fly("", 6)
	if p.has(asteroidsShipSplat) || p.lit(100, 60, 12) > 0 || !p.shows("SHIPS 2") {
		p.Errorf("the splat stays, or the ship does:\n%s", p.screen())
	}
	p.addRock(1, 70, 40)
	p.fly("", 65)
	p.want("a new ship is shielded", "S(0)>0", "X(0)=70", "L=2")
	p.fly("", 5)
	p.want("until the shield drops", "L=1")
}

func asteroidsSpareShip(p asteroidsPilot) {
	for _, step := range [][2]int{{4800, 3}, {4900, 4}, {5000, 4}, {9950, 5}} {
		p.do(fmt.Sprint("SC=", step[0]))
		p.addRock(1, 110, 40)
		p.putShot(asteroidsShot, 110, 40)
		p.fly("", 1)
		p.want(fmt.Sprint("100 more than ", step[0]), fmt.Sprint("L=", step[1]))
	}
}

func asteroidsSaucerTimer(p asteroidsPilot) {
	p.do("UT=1", "SH=1E6", "N=10", "WT=1E6")
	for i, frames := range []int{1, 199, 300, 199} {
		here := i%2 == 1
		if p.fly("", frames-1); p.has(asteroidsSaucer) != here {
			p.Fatalf("change %d came early", i)
		}
		if p.fly("", 1); p.has(asteroidsSaucer) == here || p.has(asteroidsSaucerSplat) {
			p.Fatalf("change %d came late, or with a splat", i)
		}
	}
}

func asteroidsSaucerFire(p asteroidsPilot) {
	hits := func(wave int) int {
		p.do(fmt.Sprint("W=", wave), "L=100")
		for range 30 {
			p.put(asteroidsShip, 1, 70, 40)
			p.putSaucer(100, 40)
			p.do("UT=26", "S(6)=0", "SH=0")
			p.fly("", 24)
		}
		return 100 - p.whole("L")
	}
	if first, tenth := hits(1), hits(10); first > 12 || tenth < 20 {
		p.Errorf("of 30 shots, %d hit in wave 1 and %d in wave 10", first, tenth)
	}
	p.addRock(3, 20, 60)
	p.putShot(asteroidsSaucerShot, 20, 60)
	p.fly("", 1)
	p.want("its shots split rocks, for no points", "N=13", "SC=0")
}

func asteroidsSaucerShotShows(p asteroidsPilot) {
	p.putSaucer(120, 40)
	p.do("UT=26")
	p.fly("", 12)
	x, y := int(p.field("X", asteroidsSaucerShot)), int(p.field("Y", asteroidsSaucerShot))
	if got := p.lit(x, y, 1); got < 18 {
		p.Errorf("the shot lights %d pixels", got)
	}
}

func asteroidsSounds(p asteroidsPilot) {
	ear := p.listen()
	for _, c := range []struct {
		event  string
		cause  func()
		want   string
		lowest float64 // Hz
		top    float64
	}{
		{"a shot", func() { p.machine.Press(" ") }, "falling", 300, 2500},
		{"the saucer's siren", func() { p.putSaucer(120, 20); p.do("UT=13") }, "steady", 950, 1050},
		{"its other note", func() { p.putSaucer(120, 20); p.do("UT=10") }, "steady", 750, 850},
		{"its shot", func() { p.putSaucer(120, 20); p.do("UT=26") }, "rising", 350, 1700},
		{"a rock's splat", func() { p.addRock(1, 110, 60); p.putShot(asteroidsShot, 110, 60) }, "noise", 180, 2000},
		{"thrust", func() { p.do("BU=1") }, "noise", 90, 210},
		{"a crash", func() { p.addRock(1, 70, 40) }, "noise", 110, 1100},
	} {
		p.do("S(1)=0", "S(5)=0", "S(6)=0", "UT=1E6")
		p.fly("", 5)
		if len(ear.take()) > 0 {
			p.Errorf("there is sound before %s", c.event)
		}
		c.cause()
		p.fly("", 1)
		sound := ear.take()
		pitches := sound.pitches()
		if sound.shape() != c.want || slices.Min(pitches) < c.lowest || slices.Max(pitches) > c.top {
			p.Errorf("%s is %s, with pitches %.0f", c.event, sound.shape(), pitches)
		}
		if sound.seconds() < 0.02 || sound.seconds() > 0.15 {
			p.Errorf("%s lasts %.3f seconds", c.event, sound.seconds())
		}
	}
}

// At the header's speed a frame takes a 20th of a second, but sounds keep their own length, and so can pile up.
func asteroidsShotsAreHeard(p asteroidsPilot) {
	p.do("SH=1E6", "UT=1", "N=10", "WT=1E6")
	ear := p.listen()
	var backlog float64
	shots := 0
	for range 150 {
		p.fly("W ", 1)
		sound := ear.take()
		backlog = max(0, backlog-0.05) + sound.seconds()
		if backlog > 0.2 {
			p.Fatalf("the sound is %.2f seconds behind", backlog)
		}
		if p.whole("RL") == 3 && !p.has(asteroidsSaucerSplat) {
			shots++
			if sound.shape() != "falling" {
				p.Errorf("shot %d sounds like %s", shots, sound.shape())
			}
		}
	}
	if shots < 20 {
		p.Errorf("only %d shots were fired", shots)
	}
}

func asteroidsSaucerHit(p asteroidsPilot) {
	p.putSaucer(110, 20)
	p.putShot(asteroidsShot, 107, 20)
	p.fly("", 1)
	p.want("shot down", "S(5)=0", "S(1)=0", "SC=200", "UT=300", "S(9)>0", "X(9)=110")
	if p.lit(110, 20, 4) == 0 {
		p.Error("its splat is not drawn")
	}
	p.putSaucer(10, 10)
	p.addRock(1, 30, 70)
	p.fly("", 1)
	p.want("into a rock", "S(5)=0", "N=11", "SC=200")
	p.putSaucer(72, 40)
	p.fly("", 1)
	p.want("into the ship", "S(5)=0", "L=2", "S(8)>0", "X(9)=72")
}

func asteroidsHyperspace(p asteroidsPilot) {
	p.do("U(0)=2", "SH=50")
	p.fly("H", 1)
	p.want("after a jump", "ABS(X(0)-70)+ABS(Y(0)-40)>3", "U(0)=0", "SH=0")
}

func asteroidsPauseAndQuit(p asteroidsPilot) {
	for range 2 { // once on each page
		if p.fly("P", 1) || !p.shows("PAUSED") {
			p.Fatalf("no pause:\n%s", p.screen())
		}
		if !p.fly("X", 1) || p.shows("PAUSED") || !p.shows("SPACE FIRE") {
			p.Fatalf("no way on:\n%s", p.screen())
		}
	}
	p.do("SC=120")
	if p.fly("Q WADYN", 1) || !p.shows("GAME OVER") {
		p.Fatalf("no end:\n%s", p.screen())
	}
	p.fly("\nAL\nY", 1)
	p.want("a new game", "SC=0", "L=3", "W=1", "N=13", "UT=300")
	p.fly("QQN", 1)
	if !p.over || !p.shows("1. AL         120") {
		p.Errorf("no farewell:\n%s", p.screen())
	}
}

func asteroidsNoFlicker(p asteroidsPilot) {
	p.fly("", 2)
	p.machine.Debugger().SetBreakpoints(nil)
	p.machine.Debugger().Continue()
	picture, panel := p.machine.Display(40).Picture.Pixels, p.panel()
	for range 100 {
		p.runFor(0.03)
		if !slices.Equal(p.machine.Display(40).Picture.Pixels, picture) || p.panel() != panel {
			p.Fatal("nothing moves, yet the display has changed")
		}
	}
	if p.lit(70, 40, 6) == 0 {
		p.Error("there is no ship")
	}
}

// The rate is by the machine's clock, so it is the same on any computer.
func TestAsteroidsKeepsToTwentyFramesASecond(t *testing.T) {
	t.Parallel()
	g := bundled("asteroids")
	l, err := g()
	if err != nil {
		t.Fatal(err)
	}
	var speed engine.Speed
	if err := speed.UnmarshalText([]byte(l.Header.Speed)); err != nil {
		t.Fatal(err)
	}
	fresh := g.start(t, 1)
	fresh.press("")
	for _, rocks := range []int{0, 4, 16, 32} {
		p := asteroidsLaunch(t, g, 1)
		p.do("FT="+fresh.text("FT"), "N=10", "UT=1")
		for i := range rocks {
			p.addRock(1, float64(i*37%140), float64(i*23%80))
		}
		for frame := range 60 {
			if rate, _ := p.framesPerSecond("DW ", speed); rate < 19.5 || rate > 20.5 {
				t.Fatalf("frame %d with %d rocks runs at %.1f a second", frame, rocks, rate)
			}
		}
	}
}

func TestAsteroidsBotClearsAWaveAndIsBeatenAtLast(t *testing.T) {
	t.Parallel()
	p := asteroidsLaunch(t, bundled("asteroids"), 1)
	for p.whole("W") < 2 {
		if !p.fly(p.aim(), 5) {
			t.Fatalf("lost in the first wave:\n%s", p.screen())
		}
	}
	if p.fly("", 20000) || !p.shows("GAME OVER") || !p.shows("SHIPS 0") {
		t.Fatalf("a ship that does nothing survives:\n%s", p.screen())
	}
	score := p.whole("SC")
	p.fly("\n\nN", 1)
	if score < 1000 || !p.over || !p.shows(fmt.Sprint("YOU SCORED ", score)) {
		t.Errorf("scored %d, and ended with:\n%s", score, p.screen())
	}
}

func TestAsteroidsSurvivesRandomKeys(t *testing.T) {
	t.Parallel()
	g := bundled("asteroids")
	for seed := range uint32(200) {
		p := asteroidsLaunch(t, g, seed)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		// Start part of the way in, so that a short game meets the saucer and fast rocks.
		p.do("SH=0", "UT=5", fmt.Sprint("W=", 1+seed%30))
		for range 80 {
			const controls = "AADDWWWS    HY"
			p.machine.Strike(controls[random.IntN(len(controls))])
			p.machine.Strike(byte(random.IntN(128)))
			p.fly("", 1)
		}
	}
}

func TestAsteroidsKeepsHighScores(t *testing.T) {
	scoreKeeper{
		game: bundled("asteroids"), file: "ASTEROIDS.SCORES", trapsErrors: true,
		finish: func(p *player, score int, initials string) {
			p.press("")
			p.do("FT=0")
			p.press("XP")
			p.do(fmt.Sprint("SC=", score))
			p.sees(p.press("XQ\n"+initials+"\n"), "PLAY AGAIN?")
		},
		row: func(place, score int, initials string) string { return fmt.Sprint(place, ". ", initials, " ", score) },
	}.test(t)
}

func TestAsteroidsShowsHighScoresUnderItsTitle(t *testing.T) {
	t.Parallel()
	d := diskWith(t, disk.File{Name: "ASTEROIDS.SCORES", Type: disk.Text, Data: appleText("AL\n900\n")})
	p := bundled("asteroids").startOn(t, 1, func(m *engine.Machine) { m.Insert(1, d) })
	p.press("")
	p.sees(p.screen(), "A S T E R O I D S", "1. AL         900", "PRESS ANY KEY")
}

// The listing moves itself to 24577, and has only a few hundred bytes to spare.
func TestAsteroidsFitsBelowDOS(t *testing.T) {
	t.Parallel()
	p := asteroidsLaunch(t, bundled("asteroids"), 1)
	p.fly("W ", 2)
	p.want("the program", "PEEK(175)+256*PEEK(176)<=38400")
	p.want("the shapes end below the variables", "TB+PEEK(TB+102)+256*PEEK(TB+103)+50<PEEK(105)+256*PEEK(106)")
	p.want("room for strings", "FRE(0)>150")
}
