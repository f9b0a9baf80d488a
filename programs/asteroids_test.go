package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/runtime/engine"
)

func TestAsteroids(t *testing.T) {
	t.Parallel()
	g := bundled("asteroids")
	for name, rule := range map[string]func(asteroidsPilot){
		"the ship turns":              asteroidsTurning,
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
	if p.fly("Q WAD\n", 1) || !p.shows("GAME OVER") {
		p.Fatalf("no end:\n%s", p.screen())
	}
	p.fly("Y", 1)
	p.want("a new game", "SC=0", "L=3", "W=1", "N=13", "UT=300")
	if p.fly("QN", 1); !p.over || !p.shows("YOUR BEST IS 120.") {
		p.Errorf("no farewell:\n%s", p.screen())
	}
}

func asteroidsNoFlicker(p asteroidsPilot) {
	p.fly("", 2)
	p.machine.Debugger().SetBreakpoints(nil)
	p.machine.Debugger().Continue()
	still := p.machine.Display(40)
	for range 100 {
		p.runFor(0.03)
		if now := p.machine.Display(40); !slices.Equal(now.Picture.Pixels, still.Picture.Pixels) || now.String() != still.String() {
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
	if p.fly("N", 1); score < 1000 || !p.over || !p.shows(fmt.Sprint("YOU SCORED ", score)) {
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
