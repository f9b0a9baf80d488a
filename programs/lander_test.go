package programs_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func startLander(t *testing.T, lander game, flight, grade int) *player {
	p := lander.start(t, 0)
	p.say("N")
	p.say(fmt.Sprint(flight))
	p.fitsNarrow(p.say(fmt.Sprint(grade)))
	return p
}

func TestLanderFlight(t *testing.T) {
	t.Parallel()
	lander := bundled("lander")
	for _, tc := range []struct {
		name              string
		feet, speed, fuel int
		reply, want       string
	}{
		{"free fall", 500, 50, 100, "0", "    1  448   55  100 I"},
		{"Return alone", 500, 50, 100, "", "    1  448   55  100 I"},
		{"steady", 500, 50, 100, "5", "    1  450   50   95 I"},
		{"climbing", 500, 10, 100, "30", "    1  503  -15   70 I"},
		{"last drops", 500, 50, 7, "30", "    1  451   48    0 I         <  EMPTY"},
		{"rubbed out", 500, 50, 100, "1X9_\b5", "    1  455   40   85 I"},
		{"too much", 500, 50, 100, "31", "FROM 0 TO 30.\n    0  500   50  100 I"},
		{"negative", 500, 50, 100, "-5", "FROM 0 TO 30"},
		{"fraction", 500, 50, 100, "1.5", "FROM 0 TO 30"},
		{"5 in sixteen bits", 500, 50, 100, "65541", "FROM 0 TO 30"},
		{"perfect", 1, 2, 9, "5", "AT 2 FT/SEC. FUEL LEFT: 4\nA PERFECT"},
		{"barely imperfect", 1, 3, 9, "5", "A SAFE"},
		{"barely safe", 1, 8, 9, "5", "A SAFE"},
		{"barely stranded", 1, 9, 9, "5", "STRANDED"},
		{"barely alive", 1, 20, 9, "5", "STRANDED"},
		{"crash", 1, 21, 9, "5", "CRATER"},
		{"part of a second", 10, 30, 99, "30", "CONTACT AT 20 "},
		{"touches before climbing", 1, 10, 99, "30", "CONTACT AT 7 "},
		{"climbs just in time", 3, 10, 99, "30", "    1    6  -15   69 I"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := startLander(t, lander, 1, 1)
			p.do(fmt.Sprint("H=", 2*tc.feet), fmt.Sprint("V=", tc.speed), fmt.Sprint("F=", tc.fuel))
			p.sees(p.fitsNarrow(p.say(tc.reply)), tc.want)
		})
	}
}

// landerPlan finds burns that land perfectly: a free fall, then full burns and at most that many partial ones.
// The height is in half feet.
func landerPlan(height, speed, fuel int, braking bool, partial int) (burns []int, ok bool) {
	for burn := range min(30, fuel) + 1 {
		push, spare := 5-burn, partial
		if burn != 30 && (burn != 0 || braking) {
			spare--
		}
		if spare < 0 {
			continue
		}
		contact := speed*speed + push*height
		if height <= 2*speed+push || speed+push < 0 && contact >= 0 {
			if contact <= 4 {
				return []int{burn}, true
			}
		} else if speed+push > 0 {
			if rest, ok := landerPlan(height-2*speed-push, speed+push, fuel-burn, braking || burn > 0, spare); ok {
				return append([]int{burn}, rest...), true
			}
		}
	}
	return nil, false
}

func TestLanderAceCanLandPerfectly(t *testing.T) {
	t.Parallel()
	lander, starts := bundled("lander"), map[[2]int]bool{}
	for flight := 1; flight <= 40; flight++ {
		p := startLander(t, lander, flight, 3)
		height, speed, fuel := p.whole("H"), p.whole("V"), p.whole("F")
		starts[[2]int{height, speed}] = true
		burns, ok := landerPlan(height, speed, fuel, false, 3)
		if !ok {
			t.Fatalf("no way down in flight %d", flight)
		}
		var out string
		for _, burn := range burns {
			out = p.fitsNarrow(p.say(fmt.Sprint(burn)))
		}
		p.sees(out, "A PERFECT LANDING")
		startLander(t, lander, flight, 2).has("F", fuel+23)
		startLander(t, lander, flight, 1).has("F", fuel+68)
	}
	if len(starts) < 38 {
		t.Errorf("40 flights have only %d starts", len(starts))
	}
}

func TestLanderFliesAgain(t *testing.T) {
	t.Parallel()
	p := startLander(t, bundled("lander"), 7, 1)
	for _, burn := range []string{"0", "30"} {
		out := ""
		for turn := 0; turn < 20 && !strings.Contains(out, "CONTACT"); turn++ {
			out = p.fitsNarrow(p.say(burn))
		}
		p.sees(out, "CRATER", "FLY AGAIN")
		p.sees(p.say("MAYBE"), "(Y/N)")
		if burn == "0" {
			p.say("YES")
			p.sees(p.say("1"), "\n    0  ")
		}
	}
	if p.say("N"); !p.over {
		t.Error("N does not end the game")
	}
}

func TestLanderTakesAnyReply(t *testing.T) {
	t.Parallel()
	lander := bundled("lander")
	for seed := range 200 {
		p, dice := lander.start(t, uint32(seed)), rand.New(rand.NewPCG(uint64(seed), 0))
		p.fitsNarrow(p.press(""))
		for range 40 {
			replies := []string{awkwardReply(dice), "Y", fmt.Sprint(dice.IntN(4)), fmt.Sprint(dice.IntN(33))}
			p.fitsNarrow(afterEcho(p.say(replies[dice.IntN(len(replies))])))
		}
	}
}
