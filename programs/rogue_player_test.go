package programs_test

import (
	"fmt"
	"strings"
	"testing"
)

// rogueMonsters are the monsters' signs, weakest first.
const rogueMonsters = "NJKEHGPLD"

// A roguePlayer plays Rogue. A place is x+16*y, as in the listing.
type roguePlayer struct{ *player }

// rogueStart is a new game, at its first move.
func rogueStart(t testing.TB, g game, seed uint32) roguePlayer {
	p := roguePlayer{g.start(t, 1+seed*7919%32767)} // spread over the generator's 15 bits
	p.press("N")
	return p
}

// rogueArena is a game on an empty floor, with the player at place 36.
func rogueArena(t *testing.T) roguePlayer {
	t.Parallel()
	p := rogueStart(t, bundled("rogue"), 1)
	for i := range 56 {
		p.set("MAP(%d)=1", 17+i%14+16*(i/14))
	}
	p.do("ME=36")
	p.banish()
	return p
}

func (p roguePlayer) set(format string, args ...any) {
	p.Helper()
	p.do(strings.Fields(fmt.Sprintf(format, args...))...)
}

// banish removes every monster.
func (p roguePlayer) banish() {
	for m := 1; m <= 6; m++ {
		if p.whole(fmt.Sprintf("RANK(%d)", m)) > 0 {
			p.set("WHO(SPOT(%d))=0 RANK(%[1]d)=0", m)
		}
	}
}

// summon leaves one monster on the level, asleep.
func (p roguePlayer) summon(rank, place, life int) {
	p.banish()
	p.set("RANK(1)=%d SPOT(1)=%d WHO(%[2]d)=1 LIFE(1)=%d AWAKE(1)=0", rank, place, life)
}

// expect presses keys and checks part of the answer.
func (p roguePlayer) expect(keys, want string) {
	p.Helper()
	if got := p.press(keys); !strings.Contains(got, want) {
		p.Fatalf("after %q, no %q in:\n%s", keys, want, got)
	}
}

// holds checks conditions on the game's variables.
func (p roguePlayer) holds(conditions ...string) {
	p.Helper()
	for _, c := range conditions {
		if p.whole("("+c+")") == 0 {
			p.Fatalf("%s is false:\n%s", c, p.screen())
		}
	}
}

// A rogueMap is the sign on the screen for each place, or 0 in the ring of rock.
type rogueMap [96]byte

func (p roguePlayer) look() (m rogueMap) {
	rows := strings.Split(p.screen(), "\n")
	for y := 1; y <= 4; y++ {
		for x := 1; x <= 14; x++ {
			m[x+16*y] = rows[2*y][2*x]
		}
	}
	return m
}

func (m rogueMap) count(signs string) (n int) {
	for _, c := range m {
		if strings.IndexByte(signs, c) >= 0 {
			n++
		}
	}
	return n
}

// route is the keys that lead from the player to the nearest of some signs, or "" if none can be reached.
func (m rogueMap) route(signs string) string {
	me := strings.IndexByte(string(m[:]), '@')
	routes := map[int]string{me: ""}
	for queue := []int{me}; len(queue) > 0; queue = queue[1:] {
		for i, step := range []int{-16, -1, 16, 1} {
			next := queue[0] + step
			if _, seen := routes[next]; seen || m[next] == 0 || m[next] == '=' {
				continue
			}
			routes[next] = routes[queue[0]] + "WASD"[i:i+1]
			if strings.IndexByte(signs, m[next]) >= 0 {
				return routes[next]
			}
			queue = append(queue, next)
		}
	}
	return ""
}

// delve plays until it dies, and returns the depth. It kills and collects all that it sees.
// If it is careful it also rests when hurt, and uses the best item that it has found for each slot.
func (p roguePlayer) delve(careful bool) (depth int) {
	var worn [4]int
	refused := map[int]bool{} // places on this level whose items are no better
	for range 50000 {
		m := p.look()
		for place := range refused {
			if strings.IndexByte(rogueMonsters+"@", m[place]) < 0 {
				m[place] = '.'
			}
		}
		fight, treasure, under := m.route(rogueMonsters), m.route(",![^V"), p.whole("MAP(ME)")
		var keys string
		switch {
		case len(fight) == 1:
			keys = fight
		case under >= 10 && !refused[p.whole("ME")]:
			refused[p.whole("ME")] = true
			// Within a slot, a higher number is a later find.
			slot := [...]int{0, 0, 0, 0, 1, 1, 1, 2, 3}[under/10]
			if careful && under > worn[slot] {
				worn[slot] = under
				p.upgrade()
			}
		case careful && (fight == "" || len(fight) > 3) && p.whole("HP<FULL*3/4") == 1:
			keys = "Z"
		case fight != "":
			keys = fight[:1]
		case treasure != "":
			keys = treasure[:1]
		case under == 4:
			keys = ">"
			clear(refused)
		default:
			keys = m.route(">")[:1]
		}
		p.press(keys)
		if p.whole("HP") < 0 {
			return p.whole("DEPTH")
		}
	}
	p.Fatalf("the game never ended:\n%s", p.screen())
	return 0
}

// upgrade takes the item underfoot, uses it, and drops the one that it replaces.
func (p roguePlayer) upgrade() {
	p.press("G")
	if p.whole("HP") >= 0 {
		p.press("E\n")
	}
	for i := 1; i <= p.whole("HELD") && p.whole("HP") >= 0; i++ {
		if p.whole(fmt.Sprintf("USED(%d)", i)) == 0 {
			p.press(fmt.Sprint("X", i))
		}
	}
}
