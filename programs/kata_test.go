package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// What a sector holds, apart from a Klingon's energy.
const (
	kataStar = -1
	kataBase = -2
)

// A kataPlace is a quadrant, a sector, or a position in the galaxy.
type kataPlace struct{ x, y int }

func (a kataPlace) distance(b kataPlace) int {
	return max(a.x-b.x, b.x-a.x) + max(a.y-b.y, b.y-a.y)
}

func (a kataPlace) in(array string) string { return fmt.Sprintf("%s(%d)", array, a.x+8*a.y+1) }

type kataCaptain struct{ *player }

func startKata(t *testing.T, kata game, mission int) kataCaptain {
	c := kataCaptain{kata.start(t, 0)}
	c.say("N")
	c.say(fmt.Sprint(mission))
	return c
}

// kataAmong starts in sector 0,0 of quadrant 4,4, which holds just those objects.
func kataAmong(t *testing.T, kata game, objects map[kataPlace]int) kataCaptain {
	c := startKata(t, kata, 1)
	code := 0
	for i := range 64 {
		at := kataPlace{i % 8, i / 8}
		c.do(fmt.Sprintf("%s=%d", at.in("S"), objects[at]))
		switch object := objects[at]; {
		case object > 0:
			code += 100
		case object == kataBase:
			code += 10
		case object == kataStar:
			code++
		}
	}
	c.do(fmt.Sprint("G(Q)=", code))
	return c
}

func (c kataCaptain) move(x, y int) string {
	c.Helper()
	c.sees(c.say("0"), "VECTOR ?")
	return c.fitsNarrow(c.say(fmt.Sprintf("%d,%d", x, y)))
}

// scan reads the short-range scan, as the sectors that show each symbol.
func (c kataCaptain) scan() map[string][]kataPlace {
	seen := map[string][]kataPlace{}
	for i, row := range strings.Split(c.fitsNarrow(c.say("1")), "\n")[2:10] {
		for x := range 8 {
			symbol := strings.TrimSpace(row[3+3*x:][:3])
			seen[symbol] = append(seen[symbol], kataPlace{x, 7 - i})
		}
	}
	return seen
}

// chart reads the map, as the codes of the quadrants that it shows.
func (c kataCaptain) chart() map[kataPlace]string {
	codes := map[kataPlace]string{}
	for i, row := range strings.Split(c.fitsNarrow(c.say("4")), "\n")[1:9] {
		for x := range 8 {
			if code := row[3+4*x:][:3]; code != "..." {
				codes[kataPlace{x, 7 - i}] = code
			}
		}
	}
	return codes
}

func TestKataGalaxy(t *testing.T) {
	t.Parallel()
	kata, shared := bundled("kata"), false
	for mission := 1; mission <= 20; mission++ {
		c := startKata(t, kata, mission)
		var got [3]int
		for i := range 64 {
			code := c.whole(fmt.Sprintf("G(%d)", i+1))
			got = [3]int{got[0] + code/100, got[1] + code/10%10, got[2] + code%10}
			shared = shared || code >= 200
		}
		if got != [3]int{7, 2, 20} {
			t.Errorf("mission %d has %v Klingons, bases and stars", mission, got)
		}
		c.sees(c.say("?"), "3 BATTLE", "ENERGY 600  STARDATES 30  KLINGONS 7\nQUADRANT 4,4  SECTOR 0,0", "COMMAND ?")
	}
	if !shared {
		t.Error("Klingons never share a quadrant")
	}
}

func TestKataMoves(t *testing.T) {
	t.Parallel()
	kata := bundled("kata")
	for _, tc := range []struct{ setup, vector, want string }{
		{"E=600", "3,4", "ENERGY 593  STARDATES 30"},
		{"E=600", " +3  4 ", "QUADRANT 4,4  SECTOR 3,4"},
		{"E=600", "-21,19", "ENERGY 560  STARDATES 25  KLINGONS 7\nQUADRANT 1,6  SECTOR 3,3"},
		{"E=600", "31,-32", "QUADRANT 7,0  SECTOR 7,0"},
		{"E=600", "32,0", "OUTSIDE THE GALAXY.\n\nENERGY 600"},
		{"E=600", "0,-33", "OUTSIDE THE GALAXY.\n\nENERGY 600"},
		{"E=600", "3,4X", "VECTOR ?"},
		{"E=600", "3", "VECTOR ?"},
		{"E=6", "3,4", "REFUSED: THAT TAKES 7"},
		{"E=7", "3,4", "OUT OF ENERGY"},
		{"T=1", "-1,0", "OUT OF TIME"},
		{"E=600", "1,1", "CRASHED INTO A STAR"},
		{"E=600", "5,5", "CRASHED INTO A BASE"},
		{"E=9", "4,5", "DOCKED. ENERGY IS BACK TO 600.\n\nENERGY 600"},
		{"E=99", "5,6", "ENERGY 600"},
		{"E=99", "4,4", "ENERGY 91"},
		{"S(3)=50", "2,0", "CRASHED INTO A KLINGON"},
	} {
		c := kataAmong(t, kata, map[kataPlace]int{{1, 1}: kataStar, {5, 5}: kataBase})
		c.do("G(50)=0", "G(8)=0", tc.setup) // nothing waits where the long moves end
		c.say("0")
		c.sees(c.say(tc.vector), tc.want)
	}
}

func TestKataLastStardateCanStillWin(t *testing.T) {
	t.Parallel()
	c := kataAmong(t, bundled("kata"), nil)
	c.do("T=1", "K=1", "G(38)=100")
	c.sees(c.move(8, 0), "STARDATES 0", "RED ALERT")
	c.say("3")
	for out := ""; !strings.Contains(out, "THE GALAXY IS SAFE"); out = c.say("80") {
		c.do("E=600")
	}
}

func TestKataShufflesOnEachEntry(t *testing.T) {
	t.Parallel()
	c := kataAmong(t, bundled("kata"), nil)
	c.do("G(Q)=219", "G(36)=0")
	layouts := map[string]bool{}
	for range 20 {
		c.do("E=600", "T=30")
		c.move(-1, 0)
		c.move(1, 0)
		seen := c.scan()
		if len(seen["+++"]) != 2 || len(seen[">!<"]) != 1 || len(seen["*"]) != 9 || seen["<*>"][0] != (kataPlace{}) {
			t.Fatalf("quadrant 219 shows %v", seen)
		}
		if energy := c.whole(seen["+++"][0].in("S")); energy < 20 || energy > 50 {
			t.Errorf("a Klingon has %d energy", energy)
		}
		layouts[fmt.Sprint(seen)] = true
	}
	if len(layouts) != 20 {
		t.Errorf("%d layouts in 20 visits", len(layouts))
	}
}

func TestKataLongScanFillsTheMap(t *testing.T) {
	t.Parallel()
	c := kataAmong(t, bundled("kata"), nil)
	c.do("G(1)=0", "G(2)=13", "G(9)=201", "G(10)=4")
	c.move(-32, -32)
	if codes := c.chart(); len(codes) != 0 {
		t.Errorf("before any scan the map shows %v", codes)
	}
	c.sees(c.say("2"), "!     ! 201 ! 004 !\n+-----+-----+-----+\n!     ! 000 ! 013 !\n+-----+-----+-----+\n!     !     !     !")
	if codes := c.chart(); len(codes) != 4 || codes[kataPlace{0, 1}] != "201" || codes[kataPlace{1, 0}] != "013" {
		t.Errorf("the map shows %v", codes)
	}
}

func TestKataBattle(t *testing.T) {
	t.Parallel()
	c := kataAmong(t, bundled("kata"), map[kataPlace]int{{2, 0}: 60, {1, 1}: 40, {7, 7}: 80})
	if out := c.move(2, 1); strings.Count(out, "KLINGON AT") != 3 {
		t.Errorf("not all three fire:\n%s", out)
	}
	c.do("S(10)=0", "G(Q)=200", "E=500")
	c.sees(c.say("3"), "TARGET AT 2,0, RANGE 1, CHANCE 100%", "ENERGY 500")
	c.sees(c.say("501"), "FIRE 1 TO 500")
	c.sees(c.say("20"), "HAS 40 LEFT", "AT 2,0 HITS: SHIELDS USE 15", "ENERGY 465")
	c.sees(c.say("40"), "DESTROYED", "TARGET AT 7,7, RANGE 11, CHANCE 33%", "ENERGY 425")
	c.sees(c.say("0"), "KLINGONS 6", "COMMAND ?")
	c.has("G(Q)", 100)
	c.do("E=12")
	c.sees(c.move(5, 5), "SHIELDS USE 25", "OUT OF ENERGY")
}

func TestKataHitRate(t *testing.T) {
	t.Parallel()
	kata := bundled("kata")
	for _, at := range []kataPlace{{1, 0}, {1, 1}, {3, 3}, {7, 7}} {
		const shots = 1000
		c := kataAmong(t, kata, map[kataPlace]int{at: 2000})
		c.say("3")
		var log strings.Builder
		for range shots {
			c.do("E=600")
			log.WriteString(c.say("1"))
		}
		want := 5 / float64(at.x+at.y+4)
		for _, hit := range []string{"A HIT!", "HITS:"} {
			if got := float64(strings.Count(log.String(), hit)) / shots; math.Abs(got-want) > 0.04 {
				t.Errorf("%q from %v: rate %.2f, want %.2f", hit, at, got, want)
			}
		}
	}
}

func TestKataTakesAnyReply(t *testing.T) {
	t.Parallel()
	kata := bundled("kata")
	for seed := range 200 {
		p, dice := kata.start(t, uint32(seed)), rand.New(rand.NewPCG(uint64(seed), 0))
		for turn := 0; turn < 100 && !p.over; turn++ {
			vector := fmt.Sprintf("%d,%d", dice.IntN(21)-10, dice.IntN(21)-10)
			replies := []string{awkwardReply(dice), "Y", "0", fmt.Sprint(dice.IntN(5)), fmt.Sprint(dice.IntN(99)), vector}
			reply := replies[dice.IntN(len(replies))]
			if out := p.say(reply); len(reply) < 20 && turn > 0 {
				p.fitsNarrow(afterEcho(out))
			}
		}
	}
}
