package programs_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// A fleetPlayer commands ships in the fleet battle.
type fleetPlayer struct{ *player }

// The battles of the menu.
const (
	fleetFrigates = "1" // a frigate and a raider
	fleetCruisers = "2" // a cruiser and a battlecruiser
	fleetStalker  = "3" // a cruiser and a ship with a cloak and plasma
	fleetLine     = "4"
	fleetFlags    = "5"
)

// fleetBattle starts a battle. The captains are an H or a C for each side.
func fleetBattle(t *testing.T, g game, seed int, battle, captains string) fleetPlayer {
	p := fleetPlayer{g.start(t, uint32(seed))}
	p.press(battle + captains)
	return p
}

func (p fleetPlayer) shows(text string) bool { return strings.Contains(p.screen(), text) }

func (p fleetPlayer) see(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.Fatalf("no %q in:\n%s", text, p.screen())
		}
	}
}

// holds checks conditions that are written in BASIC.
func (p fleetPlayer) holds(conditions ...string) {
	p.Helper()
	for _, c := range conditions {
		if p.whole("("+c+")") == 0 {
			p.Fatalf("%s is false, with:\n%s", c, p.screen())
		}
	}
}

// fight presses whatever the captain chooses until the battle ends, and returns the last screen.
func (p fleetPlayer) fight(captain func(screen string) string) string {
	p.Helper()
	for range 5000 {
		screen := p.screen()
		switch {
		case strings.Contains(screen, "ANOTHER BATTLE"):
			return screen
		case strings.Contains(screen, "PRESS A KEY"):
			p.press(" ")
		default:
			p.press(captain(screen))
		}
	}
	p.Fatalf("the battle does not end:\n%s", p.screen())
	return ""
}

// fleetNovice takes the plan offered, steers for the target and fires when it is close, all from the screen.
func fleetNovice() func(string) string {
	target := regexp.MustCompile(`RANGE (\d+) AT (\d+):00`)
	return func(screen string) string {
		m := target.FindStringSubmatch(screen)
		if m == nil {
			return "\n"
		}
		var distance, hour int
		fmt.Sscan(m[1]+" "+m[2], &distance, &hour)
		keys := "A"
		if hour >= 2 && hour <= 6 {
			keys = "R"
		} else if hour > 6 && hour <= 10 {
			keys = "L"
		}
		if distance <= 3 || strings.Contains(screen, "IMPULSE 16") && distance <= 6 {
			keys += "F"
		}
		return keys + " "
	}
}

func TestFleetANoviceCanWinAndLose(t *testing.T) {
	t.Parallel()
	fleet, wins := bundled("fleet"), 0
	const games = 16
	for seed := range games {
		if strings.Contains(fleetBattle(t, fleet, seed, fleetFrigates, "\n\n").fight(fleetNovice()), "BLUE WINS") {
			wins++
		}
	}
	if wins < games/3 || wins == games {
		t.Errorf("won %d of %d", wins, games)
	}
}

func TestFleetTheComputerBeatsAnIdleCaptain(t *testing.T) {
	t.Parallel()
	fleet := bundled("fleet")
	for seed, battle := range []string{fleetFrigates, fleetCruisers, fleetStalker} {
		p := fleetBattle(t, fleet, seed, battle, "HC")
		p.fight(func(string) string { return "\n" })
		p.see("RED WINS", "IS DESTROYED")
		p.press("Y")
		p.see("WHICH BATTLE")
	}
}

func TestFleetComputersFightItOut(t *testing.T) {
	t.Parallel()
	fleet := bundled("fleet")
	for battle, captains := range map[string]string{fleetLine: "CC", fleetFlags: "CCCC"} {
		p := fleetBattle(t, fleet, 1, battle, captains)
		p.fight(func(string) string { return "\n" })
		p.see(" WINS IN ROUND")
		if p.press("N"); !p.over {
			t.Error("N does not end the game")
		}
	}
}

// fleetWins counts, by side, the wins in battles that the computer fights against itself. Draws count at 0.
func fleetWins(t *testing.T, battle string, sides, games int) []int {
	fleet, wins := bundled("fleet"), make([]int, 1+sides)
	for seed := range games {
		p := fleetBattle(t, fleet, seed, battle, strings.Repeat("C", sides))
		p.do("WR=99") // look on only at the end of each round
		p.fight(func(string) string { return " " })
		wins[p.whole("SW*(SL=1)")]++
	}
	return wins
}

var fleetGames = flag.Int("fleet-games", 80, "how many of each battle TestFleetBattlesAreEven fights")

func TestFleetBattlesAreEven(t *testing.T) {
	t.Parallel()
	for battle, sides := range map[string]int{fleetLine: 2, fleetFlags: 4} {
		t.Run(battle, func(t *testing.T) {
			t.Parallel()
			wins := fleetWins(t, battle, sides, *fleetGames)
			t.Logf("%d draws; wins by side: %v", wins[0], wins[1:])
			for side := 1; side <= sides; side++ {
				if share := float64(wins[side]) / float64(*fleetGames); math.Abs(share-1/float64(sides)) > .15 {
					t.Errorf("side %d wins %d of %d", side, wins[side], *fleetGames)
				}
			}
		})
	}
}

func TestFleetSidesFlyTheirFlags(t *testing.T) {
	t.Parallel()
	p := fleetBattle(t, bundled("fleet"), 1, fleetFlags, "HCCC")
	p.see("=BLUE", "=L", "=K>", "W+", "<V+", "G%", "<H%", "$T", "$M>")
}

func TestFleetCaptionsACrowdedHex(t *testing.T) {
	t.Parallel()
	p := fleetBattle(t, bundled("fleet"), 1, fleetLine, "HC")
	for vessel := 1; vessel <= 8; vessel++ {
		p.place(vessel, 20, 6, vessel%6)
	}
	p.do("CK%(7)=2", "LX%(7,1)=20", "LY%(7,1)=6", "X%(7)=30") // Shade has cloaked, and slipped away
	p.press("Z")
	p.see("<P&>", " =ARGO SE & =LYRA SW & =MIST W\n & =PIKE NW & +TALON NE & +WRATH E\n & +SHADE ? & +FANG SW\n")
}

// The steps are those of the manual in fleet.help.
func TestFleetFirstTurnGoesAsTheManualSays(t *testing.T) {
	t.Parallel()
	fleet := bundled("fleet")
	for seed := range 10 {
		p := fleetBattle(t, fleet, seed, fleetFrigates, "\n\n")
		goOnTo := func(text string) {
			for !p.shows(text) {
				p.holds("RD=1")
				p.press(" ")
			}
		}
		p.see("=K>", "ENERGY LEFT 12")
		p.press("\n")
		p.see("SPEED 6", "PHA+ PHA+ PHA+ TOR-")
		p.press("\n")
		goOnTo("RANGE 8 AT 12:00")
		goOnTo("DRONE COMING")
		goOnTo("IMPULSE 16")
		p.see("VIPER RANGE 2", "=KESTREL E & +DRONE SW")
		p.press("F ")
		p.see("KESTREL FIRES AT VIPER", "DRONE HITS KESTREL")
		p.settle()
		p.see("ROUND 2", "RETURN OFFERS A PLAN")
	}
}

func TestFleetTakesRandomKeys(t *testing.T) {
	t.Parallel()
	const keys = "          \n\n\n\n\n\n1234567890++=-BCCDUWPHOOLR<>,.AFFSXTVVI?/QNZ:\"\x00\x08\x15\x1b"
	fleet := bundled("fleet")
	for seed := range 200 {
		p, dice := fleetPlayer{fleet.start(t, uint32(seed))}, rand.New(rand.NewPCG(uint64(seed), 0))
		if seed%4 > 0 {
			p.press(fmt.Sprint(1 + seed%5))
		}
		for range 20 + 15*(seed%8) {
			p.press(string(keys[dice.IntN(len(keys))]))
		}
	}
}
