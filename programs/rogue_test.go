package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func rogueRate(t *testing.T, what string, n, tries int, want float64) {
	t.Helper()
	// Four standard deviations.
	if got := float64(n) / float64(tries); math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/float64(tries)) {
		t.Errorf("%s: rate %.3f, want %.3f", what, got, want)
	}
}

func TestRogueLevelsAreWholeAndMonstersComeInBands(t *testing.T) {
	p := rogueArena(t)
	const levels = 60
	for depth := 1; depth <= 45; depth += 1 + 3*(depth%5) { // the first and last of each band
		var seen string
		for range levels {
			p.set("DEPTH=%d ME=33 MAP(33)=4 HP=999", depth-1)
			p.press(">")
			m := p.look()
			if m.route(">") == "" || m.route(",") == "" && m.count(",") > 0 {
				t.Fatalf("cut off:\n%s", p.screen())
			}
			for _, c := range rogueMonsters {
				seen += strings.Repeat(string(c), m.count(string(c)))
			}
		}
		// Four coins put 1, 4, 6, 4 and 1 sixteenths round the band.
		var want [9]float64
		for i, share := range []float64{1, 4, 6, 4, 1} {
			want[min(max((depth-1)/5+i-2, 0), 8)] += share / 16
		}
		for i, c := range rogueMonsters {
			rogueRate(t, fmt.Sprintf("%c at depth %d", c, depth), strings.Count(seen, string(c)), len(seen), want[i])
		}
	}
}

func TestRogueShowsEverySignAndNumber(t *testing.T) {
	p := rogueArena(t)
	for i, thing := range []int{2, 3, 4, 5, 10, 33, 40, 63, 70, 80} {
		p.set("MAP(%d)=%d", 17+i, thing)
	}
	p.do("HP=7", "AC=4", "DEPTH=23")
	p.press("M")
	rows := strings.Split(p.screen(), "\n")
	got := []string{rows[2], rows[5][32:], rows[8][32:]}
	if want := []string{": = < > , ! ! [ [ ^ V . . . . : HP 7", "AC 4", "23"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for i, name := range strings.Fields("NEWT JACKAL KOBOLD EYE HARPY GOLEM PHANTOM LICH DRAGON") {
		p.summon(i+1, 37, 99)
		p.do("HP=999")
		p.expect("MD", "THE "+name)
		if got := p.look()[37]; got != name[0] {
			t.Errorf("%s is shown as %c", name, got)
		}
	}
}

func TestRogueBarIsFilledOnlyWhileBusy(t *testing.T) {
	p := rogueArena(t)
	p.holds("PEEK(1024)=160", "PEEK(1054)=160")
	p.machine.Press("M")
	p.runFor(0.5)
	p.holds("PEEK(1024)=32", "PEEK(1054)=32")
	p.press("")
	p.holds("PEEK(1024)=160", "PEEK(1054)=160")
	if p.machine.Polling() {
		t.Error("a game that polls is held to the original's speed")
	}
}

func TestRogueWalking(t *testing.T) {
	p := rogueArena(t)
	for key, step := range map[byte]int{'W': -16, 'A': -1, 'S': 16, 'D': 1, 0x0B: -16, 0x08: -1, 0x0A: 16, 0x15: 1} {
		p.banish()
		p.do("ME=36")
		p.machine.Strike(key)
		p.press("")
		p.holds(fmt.Sprint("ME=", 36+step))
	}
	p.banish()
	p.do("ME=17", "MAP(18)=2", "MAP(33)=5", "MAP(49)=3", "MAP(65)=4", "HP=1", "HEAL=0")
	for _, key := range []string{"W", "A", "D"} {
		p.expect(key, "SOLID ROCK")
	}
	p.expect(">", "NO WAY DOWN")
	p.holds("ME=17", "HEAL=0", "DEPTH=1")
	p.expect("S", "YOU POCKET")
	p.holds("GOLD>0", "MAP(33)=1")
	p.expect("S", "BLOCKED")
	p.expect("S>", "DOWN TO DEPTH 2")
	p.holds("ME=65", "MAP(65)=3")
}

func TestRogueHealsAQuarterPointATurn(t *testing.T) {
	p := rogueArena(t)
	p.do("HP=5")
	for turn := 1; turn <= 70; turn++ {
		p.banish()
		p.press(" ")
		p.holds(fmt.Sprint("HP=", min(5+turn/4, 20)))
	}
	p.banish()
	p.do("HP=19")
	p.expect("Z", "FULLY RESTED")
	p.summon(1, 38, 9)
	p.do("HP=5")
	p.expect("Z", "CANNOT REST")
	p.holds("HP=5")
}

// blows strikes a monster many times, and returns the damage of each hit that the pattern reports.
func (p roguePlayer) blows(rank, tries int, pattern string) (hits []int) {
	report := regexp.MustCompile(pattern + ` FOR (\d+)`)
	p.summon(rank, 37, 0)
	// Rock keeps any others out of the fight.
	p.do("MAP(20)=2", "MAP(35)=2", "MAP(52)=2", "FULL=30000", "HP=30000", "LIFE(1)=30000")
	for _, m := range report.FindAllStringSubmatch(p.press(strings.Repeat("D", tries)), -1) {
		n, _ := strconv.Atoi(m[1])
		hits = append(hits, n)
	}
	return hits
}

func TestRogueWeaponsRollTheirDice(t *testing.T) {
	p := rogueArena(t)
	for _, w := range []struct{ item, dice, sides int }{{0, 1, 3}, {10, 1, 4}, {21, 3, 5}, {30, 3, 6}, {33, 6, 6}} {
		p.set("WEAPON=%d LEVEL=20", w.item)
		hits, sum := p.blows(1, 400, "YOU HIT THE NEWT"), 0
		for _, n := range hits {
			sum += n
		}
		mean, want := float64(sum)/float64(len(hits)), float64(w.dice*(w.sides+1))/2
		if slices.Min(hits) < w.dice || slices.Max(hits) > w.dice*w.sides || math.Abs(mean/want-1) > 0.08 {
			t.Errorf("%dd%d did %d to %d, mean %.1f", w.dice, w.sides, slices.Min(hits), slices.Max(hits), mean)
		}
	}
}

func TestRogueLevelsImproveAimAndArmourTurnsBlows(t *testing.T) {
	p := rogueArena(t)
	for _, c := range []struct {
		position, pattern string
		want              float64
	}{
		{"LEVEL=1", "YOU HIT THE HARPY", 0.35}, {"LEVEL=9", "YOU HIT THE HARPY", 0.75}, {"LEVEL=20", "YOU HIT THE HARPY", 0.95},
		{"AC=0", "HITS YOU", 0.85}, {"AC=10", "HITS YOU", 0.35}, {"AC=30", "HITS YOU", 0.05},
	} {
		p.do(c.position)
		rogueRate(t, c.position, len(p.blows(5, 600, c.pattern)), 600, c.want)
	}
}

func TestRogueDeathComesBelowZero(t *testing.T) {
	p := rogueArena(t)
	var survivedAtZero, monsterSurvivedAtZero bool
	for range 100 {
		p.summon(1, 37, 2)
		p.do("HP=1", "HEAL=0", "NEED=9999")
		out := p.press("D")
		hp, life := p.whole("HP"), p.whole("LIFE(1)")
		if strings.Contains(out, "YOU DIE") != (hp < 0) {
			t.Fatalf("at %d HP:\n%s", hp, out)
		}
		survivedAtZero = survivedAtZero || hp == 0
		monsterSurvivedAtZero = monsterSurvivedAtZero || life == 0 && !strings.Contains(out, "SLAY")
		if hp < 0 {
			p.press("\n\nY") // the second Return signs the hall of fame
			p.do("ME=36", "MAP(36)=1", "MAP(37)=1")
		}
	}
	if !survivedAtZero || !monsterSurvivedAtZero {
		t.Errorf("alive at 0: player %v, monster %v", survivedAtZero, monsterSurvivedAtZero)
	}
}

// slay kills a monster beside the player, and returns what it leaves there.
func (p roguePlayer) slay(rank int) int {
	for {
		p.summon(rank, 37, 0)
		p.do("MAP(37)=1", "HP=FULL")
		if strings.Contains(p.press("D"), "YOU SLAY") {
			return p.whole("MAP(37)")
		}
	}
}

func TestRogueExperienceBringsLevels(t *testing.T) {
	p := rogueArena(t)
	p.slay(2)
	p.holds("XP=4", "LEVEL=1", "FULL=20")
	p.slay(1)
	p.holds("XP=5", "LEVEL=2", "FULL=24")
	p.slay(6)
	p.holds("XP=41", "LEVEL=4", "FULL=32")
}

func TestRogueDropsGetBetterWithDepth(t *testing.T) {
	p := rogueArena(t)
	for _, c := range []struct {
		depth int
		want  []int
	}{
		{1, []int{10, 11, 12, 40, 41, 42, 70, 80}},
		{15, []int{20, 21, 22, 50, 51, 52, 71, 81}},
		{45, []int{33, 63, 73, 83}},
	} {
		p.set("DEPTH=%d LEVEL=20 NEED=9999", c.depth)
		var drops []int
		for range 400 {
			if item := p.slay(1); item != 1 {
				drops = append(drops, item)
			}
		}
		rogueRate(t, "drops", len(drops), 400, 1.0/3)
		slices.Sort(drops)
		if got := slices.Compact(drops); !slices.Equal(got, c.want) {
			t.Errorf("depth %d: got %v, want %v", c.depth, got, c.want)
		}
	}
}

func TestRogueNoiseDrawsMonsters(t *testing.T) {
	p := rogueArena(t)
	noises := 0
	for range 600 {
		p.summon(1, 37, 99)
		p.do("HP=12", "RANK(2)=1", "SPOT(2)=30", "WHO(30)=2", "AWAKE(2)=0")
		if !strings.Contains(p.press("D"), "NOISE") {
			p.holds("SPOT(2)=30")
			continue
		}
		noises++
		p.holds("AWAKE(2)", "RANK(3)", "AWAKE(3)")
	}
	rogueRate(t, "noise", noises, 600, 1.0/12)
}

func TestRogueMonstersGiveChaseButCanBeOutrun(t *testing.T) {
	p := rogueArena(t)
	steps := 0
	for range 400 {
		p.summon(1, 39, 9)
		p.press(" ")
		steps += 39 - p.whole("SPOT(1)")
	}
	rogueRate(t, "steps", steps, 400, 0.75)
}

func TestRoguePack(t *testing.T) {
	p := rogueArena(t)
	step := func(keys, want string, conditions ...string) {
		t.Helper()
		p.banish()
		p.expect(keys, want)
		p.holds(conditions...)
	}
	step("G", "NOTHING HERE")
	step("E", "NOTHING TO WEAR")
	step("R1", "PUT AWAY: DAGGER (1D4)", "WEAPON=0")
	step("R", "NOTHING TO REMOVE")
	step("X1", "YOU DROP", "HELD=0", "MAP(ME)=10")
	step("X", "BARE FLOOR")
	step("I", "EMPTY")
	step("DX", "NOTHING TO DROP")
	for _, c := range []struct{ item, weapon, ac int }{
		{10, 10, 0}, {33, 33, 0}, {40, 33, 2}, {71, 33, 4}, {80, 33, 5}, {62, 33, 11}, {50, 33, 7}, {20, 20, 7},
	} {
		p.set("MAP(ME)=%d", c.item)
		step("G", "YOU TAKE", "MAP(ME)=1")
		step("E\n", "NOW USING", fmt.Sprint("WEAPON=", c.weapon), fmt.Sprint("AC=", c.ac))
	}
	step("I", "2  SWORD +3 (6D6)\n3  JERKIN (AC 2)\n4* HELM +1 (AC 2)\n")
	step("E4", "ALREADY")
	step("R3", "NOT USING")
	step("XC", "NEXT ITEM", "HELD=8")
	step("(  \n", "NOW USING: SWORD +3", "WEAPON=33")
	step(")09?5", "PUT AWAY: BOOTS", "AC=6")
	p.do("MAP(ME)=10")
	step("G", "FULL", "MAP(ME)=10")
	p.do("MAP(ME)=1")
	step("X4", "YOU DROP: HELM", "AC=4", "HELD=7", "PACK(4)=80", "WEAPON=33")
}

func TestRoguePauseCancelAndQuit(t *testing.T) {
	p := rogueArena(t)
	p.do("HP=5", "GOLD=70", "XP=3")
	p.expect("QXP", "PAUSED")
	p.press("DDD\nQDC")
	p.holds("ME=36", "HP=5", "HEAL=0")
	p.expect("QQ\n", "YOUR SCORE      83\n")
	p.expect("\nYQQ\n", "YOUR SCORE      10\n")
	p.sees(p.screen(), "1.      83", "2.      10")
	p.press("\n?N")
	if !p.over {
		t.Error("the game goes on")
	}
}

func TestRogueInstructionsFitTheScreen(t *testing.T) {
	t.Parallel()
	p := bundled("rogue").start(t, 1)
	p.sees(p.press(""), "(Y/N)")
	for _, keys := range []string{"Y", " "} {
		rows := strings.Split(p.press(keys), "\n")
		if len(rows) < 15 || len(rows) > 24 || slices.ContainsFunc(rows, func(r string) bool { return len(r) > 39 }) {
			t.Errorf("does not fit:\n%s", strings.Join(rows, "\n"))
		}
	}
}

func TestRogueRewardsCareAndEndsEveryGame(t *testing.T) {
	t.Parallel()
	g := bundled("rogue")
	var careful, reckless []int
	for seed := range uint32(5) {
		reckless = append(reckless, rogueStart(t, g, seed).delve(false))
		p := rogueStart(t, g, seed)
		careful = append(careful, p.delve(true))
		p.expect("\n", "YOUR SCORE")
	}
	slices.Sort(careful)
	slices.Sort(reckless)
	t.Logf("depths: careful %v, reckless %v", careful, reckless)
	if c, r := careful[len(careful)/2], reckless[len(reckless)/2]; c < 15 || c > 50 || r > 10 {
		t.Errorf("median depths: careful %d, reckless %d", c, r)
	}
}

func TestRogueSurvivesRandomKeys(t *testing.T) {
	t.Parallel()
	g := bundled("rogue")
	const likely = "WASDWASDDDAA Z>>GGERX12\n\nYC"
	for seed := range uint32(200) {
		p, r := rogueStart(t, g, seed), rand.New(rand.NewPCG(uint64(seed), 0))
		if seed%4 == 0 { // at the limits of every count
			p.do("DEPTH=998", "MAP(ME)=4", "GOLD=9990", "XP=9990", "WEAPON=33", "FULL=999", "HP=999")
			p.press(">")
		}
		for i := 0; i < 300 && !p.over; i++ {
			key := likely[r.IntN(len(likely))]
			if r.IntN(4) == 0 {
				key = byte(4 + r.IntN(124)) // Ctrl-C would stop it
			}
			p.press(string(rune(key)))
		}
	}
}

func TestRogueKeepsAHallOfFame(t *testing.T) {
	scoreKeeper{
		game: bundled("rogue"), file: "ROGUE.SCORES",
		finish: func(p *player, score int, initials string) {
			p.press("N")
			p.do(fmt.Sprint("GOLD=", score-70), "DEPTH=7")
			p.sees(p.press("QQ\n"+initials+"\n"), "ANOTHER GAME?")
		},
		row: func(place, score int, initials string) string {
			return fmt.Sprint(place, ". ", initials, " ", score, " 7 RETIRED")
		},
	}.test(t)
}

func TestRogueHallOfFameNamesTheKiller(t *testing.T) {
	p := rogueArena(t)
	p.summon(12, 37, 99)
	p.do("HP=0")
	p.expect(" ", "YOU DIE")
	p.press("\nLONG\n")
	p.sees(p.screen(), "1. LON  10    1      ELDER DRAGON")
}

func TestRogueSounds(t *testing.T) {
	p := rogueArena(t)
	ear := p.listen()
	for _, c := range []struct {
		event string
		cause func()
		want  []int
	}{
		{"a step", func() { p.press("AD") }, nil},
		{"gold", func() { p.do("MAP(35)=5"); p.press("AD") }, []int{850, 1460}},
		{"a kill", func() { p.slay(1) }, []int{340, 630}},
		{"a new level", func() { p.slay(2) }, []int{340, 500, 630, 990}},
		{"a wound", func() { p.summon(9, 37, 99); p.press(" ") }, []int{140}},
		{"the stairs", func() { p.do("MAP(ME)=4"); p.press(">") }, []int{630, 500, 380}},
		{"death", func() { p.summon(9, 37, 99); p.do("HP=0"); p.press(" ") }, []int{340, 260, 200, 140}},
	} {
		p.banish()
		c.cause()
		sound := ear.take()
		// At the header's speed, a longer tune would lose its end.
		if !slices.Equal(sound.notes(), c.want) || sound.seconds() > 0.21 {
			t.Errorf("%s plays %v for %.2f seconds, want %v", c.event, sound.notes(), sound.seconds(), c.want)
		}
	}
}
