package programs_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// wumpusTunnels lists the neighbours of a cave, in Yob's numbering.
func wumpusTunnels(cave int) []int {
	return [][]int{
		{2, 5, 8}, {1, 3, 10}, {2, 4, 12}, {3, 5, 14}, {1, 4, 6},
		{5, 7, 15}, {6, 8, 17}, {1, 7, 9}, {8, 10, 18}, {2, 9, 11},
		{10, 12, 19}, {3, 11, 13}, {12, 14, 20}, {4, 13, 15}, {6, 14, 16},
		{15, 17, 20}, {7, 16, 18}, {9, 17, 19}, {11, 18, 20}, {13, 16, 19},
	}[cave-1]
}

// wumpusCaves says where the hunter, the Wumpus, two pits and two bats are. 0 is nowhere.
type wumpusCaves [6]int

type wumpusHunter struct{ *player }

func startWumpus(t *testing.T, wumpus game, lucky int) wumpusHunter {
	h := wumpusHunter{wumpus.start(t, 0)}
	h.say("N")
	h.say(fmt.Sprint(lucky))
	return h
}

func (h wumpusHunter) place(caves wumpusCaves) wumpusHunter {
	for i, cave := range caves {
		h.do(fmt.Sprintf("@(%d)=%d", i+1, cave))
	}
	return h
}

func (h wumpusHunter) caves() (caves wumpusCaves) {
	for i := range caves {
		caves[i] = h.whole(fmt.Sprintf("@(%d)", i+1))
	}
	return caves
}

func (h wumpusHunter) shoot(path ...int) (out string) {
	h.say("S")
	h.say(fmt.Sprint(len(path)))
	for _, cave := range path {
		out = h.fitsNarrow(h.say(fmt.Sprint(cave)))
	}
	return out
}

func TestWumpusTunnels(t *testing.T) {
	t.Parallel()
	h := startWumpus(t, bundled("wumpus"), 1)
	for from := 1; from <= 20; from++ {
		for to := 0; to <= 21; to++ {
			out := h.place(wumpusCaves{from, 99, 99, 99, 99, 99}).say(fmt.Sprint(to))
			if slices.Contains(wumpusTunnels(from), to) {
				h.sees(out, fmt.Sprintf("CAVE %d. TUNNELS TO", to))
			} else {
				h.sees(out, "NO TUNNEL", fmt.Sprintf("CAVE %d.", from))
			}
		}
	}
}

func TestWumpusRules(t *testing.T) {
	t.Parallel()
	wumpus := bundled("wumpus")
	for _, tc := range []struct {
		name, replies, want string
	}{
		{"no warning", "8 1", "TO 5, 2, 8.\nWHERE"},
		{"smell", "2", "10.\n  IT REEKS OF WUMPUS.\nWHERE"},
		{"draught", "5", "6.\n  COLD AIR RISES FROM A PIT.\nWHERE"},
		{"wings", "8", "1.\n  BAT WINGS RUSTLE.\nWHERE"},
		{"first pit", "5 6", "A PIT! DOWN YOU GO.\nYOU LOSE"},
		{"second pit", "2 10 11", "A PIT!"},
		{"first bats", "8 7", "BATS CARRY YOU OFF"},
		{"second bats", "8 9 18", "BATS CARRY YOU OFF"},
		{"crooked shot", "S 5 5 6 15 14 4", "A MISS"},
		{"kill", "S 2 2 3", "SLAIN.\nYOU WIN"},
		{"kill in passing", "S 3 2 3 4", "YOU WIN"},
		{"own arrow", "S 5 8 9 10 2 1", "FINDS YOU.\nYOU LOSE"},
		{"U-turn", "S 3 2 3 2", "NO U-TURNS.\nTHROUGH CAVE"},
		{"too far", "S 6", "HOW MANY CAVES"},
		{"no such cave", "S 1 21", "CAVES ARE 1 TO 20"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			h := startWumpus(t, wumpus, 1).place(wumpusCaves{1, 3, 6, 11, 7, 18})
			var out string
			for reply := range strings.FieldsSeq(tc.replies) {
				out = h.fitsNarrow(h.say(reply))
			}
			h.sees(out, tc.want)
		})
	}
}

func TestWumpusShotCanBeCalledOff(t *testing.T) {
	t.Parallel()
	h := startWumpus(t, bundled("wumpus"), 1)
	caves := wumpusCaves{1, 2, 6, 11, 7, 18}
	h.place(caves)
	aim := []string{"S", "5", "2", "3", "4", "5"} // the next reply would loose the arrow
	for _, cancel := range []string{"0", "Q"} {
		for replies := 1; replies <= len(aim); replies++ {
			for _, reply := range aim[:replies] {
				h.sees(h.fitsNarrow(h.say(reply)), "0 CANCELS")
			}
			h.sees(h.say(cancel), "YOU PUT THE ARROW BACK", "CAVE 1.", "WHERE TO")
			h.has("@(0)", 5)
			if h.caves() != caves {
				t.Fatalf("after %v and %s the caves are %v, want %v", aim[:replies], cancel, h.caves(), caves)
			}
		}
	}
	h.sees(h.shoot(2), "YOU WIN")
}

func TestWumpusTakesNoLetterForACave(t *testing.T) {
	t.Parallel()
	h := startWumpus(t, bundled("wumpus"), 1).place(wumpusCaves{1, 20, 20, 20, 20, 20})
	for _, letter := range "ABCDEFGHIJKLMNOPRTUVWXYZ" {
		h.sees(h.say(string(letter)), "NO TUNNEL")
	}
	if h.say("QUIT"); !h.over {
		t.Error("Q does not quit")
	}
}

func TestWumpusChances(t *testing.T) {
	t.Parallel()
	const games = 400
	wumpus := bundled("wumpus")
	for _, tc := range []struct {
		name     string
		caves    wumpusCaves
		act      func(wumpusHunter) string
		phrase   string
		min, max int
	}{
		{"a trodden Wumpus stays 1 time in 4", wumpusCaves{1, 2}, func(h wumpusHunter) string { return h.say("2") }, "SUPPER", 75, 125},
		{"a miss brings it 1 time in 4", wumpusCaves{1, 2}, func(h wumpusHunter) string { return h.shoot(5) }, "SUPPER", 75, 125},
		{"a stray arrow takes 1 tunnel of 3", wumpusCaves{1, 2}, func(h wumpusHunter) string { return h.shoot(20) }, "SLAIN", 105, 160},
		{"bats find 2 pits in 19 caves", wumpusCaves{1, 0, 13, 20, 2}, func(h wumpusHunter) string { return h.say("2") }, "A PIT!", 25, 60},
	} {
		h, count := startWumpus(t, wumpus, 1), 0
		for range games {
			h.do("@(0)=5")
			out := tc.act(h.place(tc.caves))
			if strings.Contains(out, tc.phrase) {
				count++
			}
			if strings.Contains(out, "HUNT AGAIN") {
				h.press("Y\nY\n")
			}
		}
		if count < tc.min || count > tc.max {
			t.Errorf("%s: %d times in %d", tc.name, count, games)
		}
	}
}

func TestWumpusRunsOutOfArrowsAndStartsAgain(t *testing.T) {
	t.Parallel()
	wumpus := bundled("wumpus")
	for lucky := 1; lucky <= 20; lucky++ {
		h := startWumpus(t, wumpus, lucky)
		start := h.caves()
		if distinct := slices.Compact(slices.Sorted(slices.Values(start[:]))); len(distinct) != 6 {
			t.Errorf("a cave is shared: %v", start)
		}
		var out string
		for range 5 {
			out = h.place(wumpusCaves{1, 20}).shoot(2)
		}
		h.sees(out, "ARROWS LEFT: 0\nYOU LOSE")
		h.say("Y")
		same := lucky%2 == 0
		h.say(map[bool]string{true: "YES", false: "NO"}[same])
		h.has("@(0)", 5)
		if (h.caves() == start) != same {
			t.Errorf("asked for the same caves: %v; had %v, got %v", same, start, h.caves())
		}
	}
}

// hunt plays by what is printed: it prefers unseen caves, backs away from most warnings, and shoots at a smell.
func (h wumpusHunter) hunt(dice *rand.Rand) (won bool) {
	visits := map[int]int{}
	for out := h.say("0"); !strings.Contains(out, "HUNT AGAIN"); {
		here := h.whole("@(1)")
		visits[here]++
		ways := wumpusTunnels(here)
		dice.Shuffle(3, func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
		slices.SortStableFunc(ways, func(a, b int) int { return visits[a] - visits[b] })
		switch {
		case strings.Contains(out, "REEKS"):
			out = h.shoot(ways[0])
		case strings.Contains(out, "COLD AIR") && visits[here] < 4:
			out = h.say(fmt.Sprint(ways[2]))
		default:
			out = h.say(fmt.Sprint(ways[0]))
		}
		won = strings.Contains(out, "YOU WIN")
	}
	return won
}

func TestWumpusIsFair(t *testing.T) {
	t.Parallel()
	wumpus, dice, wins := bundled("wumpus"), rand.New(rand.NewPCG(1, 0)), 0
	for lucky := 1; lucky <= 100; lucky++ {
		if startWumpus(t, wumpus, lucky).hunt(dice) {
			wins++
		}
	}
	t.Log(wins, "wins")
	if wins < 35 || wins > 90 {
		t.Errorf("a plain strategy wins %d of 100 hunts", wins)
	}
}

func TestWumpusTakesAnyReply(t *testing.T) {
	t.Parallel()
	wumpus := bundled("wumpus")
	for seed := range 200 {
		p, dice := wumpus.start(t, uint32(seed)), rand.New(rand.NewPCG(uint64(seed), 0))
		p.fitsNarrow(p.press(""))
		for turn := 0; turn < 80 && !p.over; turn++ {
			replies := []string{awkwardReply(dice), "Y", "S", fmt.Sprint(dice.IntN(6)), fmt.Sprint(dice.IntN(22))}
			reply := replies[dice.IntN(len(replies))]
			if out := p.say(reply); len(reply) < 10 {
				p.fitsNarrow(afterEcho(out))
			}
		}
	}
}
