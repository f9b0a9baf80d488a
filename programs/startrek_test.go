package programs_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestStarTrekTakesRandomOrders(t *testing.T) {
	t.Parallel()
	startrek := bundled("startrek")
	for seed := range 50 {
		p, dice := startrek.start(t, 0), rand.New(rand.NewPCG(uint64(seed), 0))
		p.say(fmt.Sprint(seed + 1))
		for turn := 0; turn < 200 && !p.over; turn++ {
			p.say(fmt.Sprintf("%d,%d", dice.IntN(7), dice.IntN(7)-3))
		}
	}
}
