package programs_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// fleetDrill starts a duel between two people, and stops at the first one's energy.
func fleetDrill(t *testing.T, g game, battle string) fleetPlayer {
	p := fleetBattle(t, g, 1, battle, "HH")
	p.do("HS=1")
	p.settle()
	return p
}

// settle reads any news, and changes seats.
func (p fleetPlayer) settle() {
	p.Helper()
	for p.shows("PRESS A KEY") {
		p.press(" ")
	}
}

// turn gives each ship in turn its keys and a space. Z is no order: it draws the screen again.
func (p fleetPlayer) turn(keys ...string) {
	p.Helper()
	for _, k := range keys {
		p.press("Z" + k + " ")
		p.settle()
	}
}

// allot gives each ship in turn its keys, with no plan offered.
func (p fleetPlayer) allot(keys ...string) {
	p.Helper()
	for _, k := range keys {
		p.do("PO=1")
		p.turn(k)
	}
}

func (p fleetPlayer) finishRound() {
	p.Helper()
	for p.whole("IM") > 0 {
		p.turn("")
	}
}

func (p fleetPlayer) place(vessel, x, y, heading int) {
	p.Helper()
	p.do(fmt.Sprintf("X%%(%d)=%d", vessel, x), fmt.Sprintf("Y%%(%d)=%d", vessel, y), fmt.Sprintf("F%%(%d)=%d", vessel, heading))
}

func TestFleetRules(t *testing.T) {
	t.Parallel()
	fleet := bundled("fleet")
	for _, rule := range []struct {
		name, battle string
		check        func(fleetPlayer)
	}{
		{"energy and undo", fleetFrigates, fleetEnergy},
		{"impulses", fleetFrigates, fleetImpulses},
		{"turn mode", fleetFrigates, fleetTurnMode},
		{"sideslip and reverse", fleetFrigates, fleetSideslip},
		{"shields and arcs", fleetFrigates, fleetArcs},
		{"one hex", fleetFrigates, fleetOneHex},
		{"headings", fleetFrigates, fleetHeadings},
		{"corners of a hex", fleetFrigates, fleetCorners},
		{"orders called off", fleetCruisers, fleetCalledOff},
		{"arming", fleetFrigates, fleetArming},
		{"odds", fleetCruisers, fleetOdds},
		{"volleys", fleetFrigates, fleetVolleys},
		{"three chances", fleetCruisers, fleetChances},
		{"damage control", fleetFrigates, fleetRepairs},
		{"drones and shuttles", fleetCruisers, fleetDrones},
		{"plasma", fleetStalker, fleetPlasma},
		{"cloak", fleetStalker, fleetCloak},
		{"last seen", fleetStalker, fleetLastSeen},
		{"fire at a cloak", fleetStalker, fleetBlindFire},
		{"thirty vessels", fleetCruisers, fleetThirty},
		{"displays", fleetCruisers, fleetDisplays},
		{"draw", fleetFrigates, fleetDraw},
	} {
		t.Run(rule.name, func(t *testing.T) {
			t.Parallel()
			rule.check(fleetDrill(t, fleet, rule.battle))
		})
	}
}

func fleetEnergy(p fleetPlayer) {
	p.see("ENERGY LEFT 12")
	p.press("W++3")
	p.see("ENERGY LEFT 4", "SPEED 2", "14 12 10+1", "PHA+ PHA+ PHA+ TOR-")
	p.press("UUUU")
	p.see("ENERGY LEFT 9", "SPEED 0", "14 12 10 ", "PHA+ PHA+ PHA+ TOR.")
	p.press("UUUU")
	p.see("ENERGY LEFT 12", "NOTHING TO UNDO")
	p.press("++++++++++")
	p.see("SPEED 9", "THE ENGINES CAN DO NO MORE") // eight of warp and one of impulse
	p.press("1111")
	p.see("14+3", "NOT ENOUGH ENERGY")
	p.allot("")
	p.holds("BT%(1)=0")
}

func fleetImpulses(p fleetPlayer) {
	p.allot("++++", "++")
	for move := 1; move <= 4; move++ {
		p.holds(fmt.Sprint("IM=", 4*move), fmt.Sprint("X%(1)=", 6+2*move), fmt.Sprint("X%(2)=", 32-move/2*2))
		p.turn("", "")
	}
	p.place(1, 36, 6, 0)
	p.allot("++++", "")
	p.finishRound()
	p.holds("RD=3", "X%(1)=38")
}

func fleetTurnMode(p fleetPlayer) {
	for speed, headings := range map[int]string{6: "01234", 8: "01122"} {
		p.place(1, 12, 4, 0)
		p.do("H%(1)=0", "MT%(1)=9")
		p.allot(strings.Repeat("+", speed), "")
		for _, heading := range headings {
			p.holds("F%(1)=" + string(heading))
			p.turn("R", "")
		}
		p.finishRound()
	}
}

func fleetSideslip(p fleetPlayer) {
	p.allot("++++", "")
	p.turn(">", "")
	p.holds("X%(1)=9", "Y%(1)=7", "F%(1)=0")
	p.turn("<", "")
	p.holds("X%(1)=11", "Y%(1)=7") // never twice running
	p.turn("", "")
	p.holds("X%(1)=12", "Y%(1)=6")
	p.finishRound()
	p.press("B+++++")
	p.see("SPEED -4", "TOP SPEED ASTERN IS 4")
	p.allot("", "")
	p.finishRound()
	p.holds("X%(1)=4", "Y%(1)=6", "F%(1)=0")
}

func fleetArcs(p fleetPlayer) {
	p.allot("", "W")
	p.turn("")
	p.place(2, 20, 6, 0)
	for _, c := range []struct {
		x, y         int
		sight, lamps string
	}{
		{26, 6, "RANGE 3 AT 12:00 SHIELD 4", "PHA! PHA! DIS!"},
		{23, 9, "RANGE 3 AT 2:00 SHIELD 5", "PHA! PHA! DIS!"},
		{17, 9, "RANGE 3 AT 4:00 SHIELD 6", "PHA+ PHA! DIS+"},
		{14, 6, "RANGE 3 AT 6:00 SHIELD 1", "PHA! PHA! DIS+"}, // straight down the row astern
		{13, 5, "RANGE 4 AT 6:00 SHIELD 1", "PHA+ PHA+ DIS+"},
		{17, 3, "RANGE 3 AT 8:00 SHIELD 2", "PHA! PHA+ DIS+"},
		{23, 3, "RANGE 3 AT 10:00 SHIELD 3", "PHA! PHA! DIS!"},
	} {
		p.place(1, c.x, c.y, 0)
		p.press("XF")
		p.see(c.sight, c.lamps)
	}
}

func fleetOneHex(p fleetPlayer) {
	p.place(1, 10, 6, 0)
	p.place(2, 12, 6, 1)
	p.allot("+", "")
	p.see("RANGE 0 AT 12:00 SHIELD 3", "&K>", "=KESTREL E & +VIPER SE")
	p.turn("")
	p.see("RANGE 0 AT 4:00 SHIELD 1")
}

func fleetHeadings(p fleetPlayer) {
	for heading, want := range []struct{ ship, bow string }{
		{"=K>", ">"}, {"=K", `\`}, {"K=", "/"}, {"<K=", "<"}, {"K=", `\`}, {"=K", "/"},
	} {
		p.place(1, 10, 6, heading)
		p.press("Z")
		p.see(want.ship)
		column, row := []int{12, 12, 9, 9, 9, 12}[heading], []int{7, 8, 8, 7, 6, 6}[heading]
		if got := strings.Split(p.screen(), "\n")[row][column:][:1]; got != want.bow {
			p.Errorf("heading %d has the bow %q, want %q, in:\n%s", heading, got, want.bow, p.screen())
		}
	}

	// A bow that is off the map, or against another ship, gets a caption.
	p.place(1, 38, 6, 0)
	p.press("Z")
	p.see(". K=\n", "\n =KESTREL E\n")
	p.place(1, 30, 4, 0)
	p.press("Z")
	p.see("=KV+", "\n =KESTREL E  +VIPER W\n")
}

// Fire along the line between two shields strikes the one nearer the bow, on either side.
func fleetCorners(p fleetPlayer) {
	p.allot("", "")
	p.place(2, 20, 6, 0)
	for _, c := range []struct{ x, y, shield int }{{23, 7, 1}, {23, 5, 1}, {20, 8, 2}, {20, 4, 6}, {17, 7, 3}, {17, 5, 5}} {
		p.place(1, c.x, c.y, 0)
		p.press("Z")
		p.see(fmt.Sprintf(":00 SHIELD %d=", c.shield))
	}
}

func fleetCalledOff(p fleetPlayer) {
	p.place(2, 6, 10, 3)
	p.do("SH%(1,2)=5")
	p.press("DX")
	p.see("ENERGY LEFT 21")
	p.allot("P", "")
	p.press("O")
	p.see("PHA!", "X HOLDS FIRE")
	p.press("FSRXA")
	p.turn("", "")
	p.holds("RD=2", "SH%(2,1)=22", "NV=2", "C%(1,1)=1", "C%(1,7)=1", "F%(1)=0")
}

func fleetArming(p fleetPlayer) {
	p.place(2, 12, 6, 3)
	p.allot("WW", "")
	p.press("H")
	p.see("TOR-", "NO SUCH WEAPON IS READY")
	p.turn("1", "")
	p.see("PHA. PHA+ PHA+ TOR-")
	p.allot("H", "")
	p.press("H")
	p.see("TOR!")
}

// salvo has ship 1 fire one weapon at ship 2, which is at rest, and plays the round out.
func (p fleetPlayer) salvo(weapon int) {
	p.Helper()
	p.do("RD=1", fmt.Sprintf("C%%(1,%d)=2", weapon), fmt.Sprintf("O%%(1,%d)=2", weapon))
	p.press("  ")
	p.settle()
}

func fleetOdds(p fleetPlayer) {
	const shots = 100
	p.allot("", "")
	for _, c := range []struct {
		weapon, distance int
		mean, within     float64
	}{{1, 1, 4.5, .3}, {1, 8, 1, .3}, {5, 1, 8, 0}, {5, 6, 4, 1.2}} {
		p.place(2, 2+2*c.distance, 10, 3)
		damage := 0.0
		for range shots {
			p.do("SH%(2,1)=20")
			p.salvo(c.weapon)
			damage += 20 - p.number("SH%(2,1)")
			p.allot("", "")
		}
		if mean := damage / shots; math.Abs(mean-c.mean) > c.within {
			p.Errorf("weapon %d at range %d does %v, want about %v", c.weapon, c.distance, mean, c.mean)
		}
	}
}

// strip leaves a ship with no shields, and no systems but its weapons.
func (p fleetPlayer) strip(vessel int) {
	for i := 1; i <= 11; i++ {
		p.do(fmt.Sprintf("B%%(%d,%d)=0", vessel, i), fmt.Sprintf("SH%%(%d,%d)=0", vessel, min(i, 6)))
	}
}

func fleetVolleys(p fleetPlayer) {
	p.place(2, 8, 6, 3)
	p.allot("W", "W")
	p.strip(1)
	p.strip(2)
	p.do("XS%(1)=0", "XS%(2)=0")
	p.turn("F", "F")
	p.see("NOBODY WINS")
}

func fleetChances(p fleetPlayer) {
	const trials = 150
	p.allot("11", "")
	p.do("VL%(1,0)=1", "VL%(1,1)=5")
	p.turn("", "")
	p.holds("SH%(1,1)=23", "B%(1,1)=9") // the boost goes first

	// With only hull left, a die finds it one time in three.
	for _, c := range []struct {
		shield, points int
		boxes          float64
	}{
		{1, 1, 1 - 8./27}, // three chances
		{4, 1, 1 - 4./9},  // the first fails: the fore hull is not behind the stern
		{4, 6, 2.4},       // the second fails too, once the hull has been hit; else 3.33
	} {
		lost := 0.0
		for range trials {
			p.allot("", "")
			p.strip(1)
			for weapon := 12; weapon <= 18; weapon++ {
				p.do(fmt.Sprintf("B%%(1,%d)=0", weapon))
			}
			p.do("RD=1", "B%(1,1)=9", "XS%(1)=9", "VL%(1,0)=1", fmt.Sprintf("VL%%(1,%d)=%d", c.shield, c.points))
			p.press("  ")
			p.holds(fmt.Sprint("B%(1,1)+XS%(1)=", 18-c.points))
			lost += 9 - p.number("B%(1,1)")
		}
		if mean := lost / trials; math.Abs(mean-c.boxes) > .1*math.Sqrt(float64(c.points)) {
			p.Errorf("%d on shield %d take %.2f boxes, want about %.2f", c.points, c.shield, mean, c.boxes)
		}
	}
}

func fleetRepairs(p fleetPlayer) {
	p.do("SH%(1,2)=5")
	p.press("D2D2")
	p.see("ENERGY LEFT 10", "NO REPAIR CREW IS FREE")
	p.allot("", "")
	p.holds("SH%(1,2)=5")
	p.finishRound()
	p.holds("SH%(1,2)=7")

	p.do("B%(1,3)=3")
	p.allot("DS", "")
	p.do("B%(1,12)=0", "N%(1,12)=1") // a phaser would come first, but it has just been hit
	p.finishRound()
	p.holds("B%(1,3)=4", "B%(1,12)=0")
	p.allot("DS", "")
	p.finishRound()
	p.see("KESTREL MENDS PHASER")
}

func fleetDrones(p fleetPlayer) {
	p.place(2, 2, 10, 3)
	p.allot("++", "P")
	p.place(1, 2, 10, 0)
	p.turn("S", "D")
	p.holds("IM=9 OR IM=10", "K%(3)=6", "K%(4)=4", "SH%(1,1)=26", "SH%(2,1)=22")
	p.see("\n =ARGO E & +WRATH W\n") // a seeker gets no caption until it moves
	p.turn("")
	p.press("D")
	p.see("DRO2", "NO SUCH WEAPON IS READY") // one a round
	p.turn("")
	p.see("DRONE HITS ARGO: 8", "SHUTTLE HITS WRATH: 12")
	p.finishRound()

	p.place(1, 2, 10, 0)
	p.place(2, 12, 10, 3)
	p.allot("P", "")
	p.turn("", "D")
	p.allot("", "")
	for !p.shows("DRONE COMING") {
		p.holds("RD=3")
		p.turn("", "")
	}
	p.turn("TP", "")
	p.see("DRONE IS DESTROYED")
}

func fleetPlasma(p fleetPlayer) {
	p.place(2, 20, 6, 3)
	p.allot("", "")
	p.turn("", "D")
	p.allot("", "")
	for hexes := 1; hexes <= 7; hexes++ {
		p.holds(fmt.Sprint("X%(3)=", 20-2*hexes), fmt.Sprint("WH%(3)=", 30-2*max(0, hexes-5)))
		p.turn("", "")
	}
	p.do("VL%(3,0)=1", "VL%(3,1)=7")
	p.turn("", "")
	p.see("PLASMA WEAKENS TO 21")
	p.turn("", "")
	p.see("PLASMA HITS ARGO: 19")
}

func fleetCloak(p fleetPlayer) {
	p.place(2, 24, 6, 3)
	p.allot("", "C+++++++")
	p.do("SP%(2)=16", "F%(2)=0")
	p.turn("", "C")
	p.see("SHADE SHIMMERS")
	p.turn("")
	p.press("D")
	p.see("CANNOT FIRE UNDER THE CLOAK")
	p.turn("")
	p.see("SHADE VANISHES")
	p.turn("", "C")
	p.holds("CK%(2)=1")
	p.turn("", "")
	p.see("SHADE IS IN PLAIN SIGHT")
	p.turn("")
	p.press("C")
	p.see("ONCE ON AND ONCE OFF")
	p.finishRound()

	// A cloak shakes off a seeker, and fades when it is not paid for.
	p.place(2, 22, 6, 3)
	p.allot("++++", "C")
	p.turn("S", "C", "", "")
	p.see("SHUTTLE LOSES ITS LOCK")
	p.finishRound()
	p.holds("CK%(2)=2")
	p.allot("++++", "")
	p.turn("", "", "", "")
	p.holds("CK%(2)=0")
}

func fleetLastSeen(p fleetPlayer) {
	p.place(2, 20, 6, 0)
	p.allot("P", "C++++++++")
	p.turn("", "C", "", "", "", "")
	p.holds("X%(2)=28")
	p.see(" ? ", "SHADE RANGE 11 AT 12:00 LAST SEEN")
	if p.shows("S>") {
		p.Errorf("the cloaked ship shows:\n%s", p.screen())
	}
	p.press("P ")
	p.see("RED TO THE KEYBOARD")
	p.settle()
	p.see("S>")
	p.turn("")
	p.see("ARGO ECHOES OFF SHADE: NO HIT", "SHADE RANGE 14")
}

func fleetBlindFire(p fleetPlayer) {
	const shots = 100
	p.place(2, 4, 6, 3)
	damage, glimpses := 0.0, 0
	for range shots {
		p.do("RD=1", "SH%(2,1)=10", "CK%(2)=2", "CW%(2)=1", "LX%(2,1)=4", "LY%(2,1)=6", "EC%(2,1)=0")
		p.allot("P", "C")
		glimpses += p.whole("(LT%(2,1)=TK)")
		p.turn("1", "")
		damage += 10 - p.number("SH%(2,1)")
	}
	if mean := damage / shots; math.Abs(mean-2.5) > .3 {
		p.Errorf("a phaser does %v through a cloak, want about 2.5", mean)
	}
	if glimpses < 25 || glimpses > 55 {
		p.Errorf("glimpsed %d times in %d, want about 40", glimpses, shots)
	}
}

func fleetThirty(p fleetPlayer) {
	p.place(2, 22, 10, 3)
	p.allot("++++++++", "")
	p.do("SP%(1)=16")
	for range 29 {
		p.do("O%(2,6)=0", "C%(2,6)=3")
		for v := 3; v <= p.whole("NV"); v++ {
			p.do(fmt.Sprintf("X%%(%d)=38", v), fmt.Sprintf("MT%%(%d)=0", v))
		}
		p.place(1, 2, 10, 0)
		if p.whole("IM") == 0 {
			p.allot("", "")
		}
		p.turn("", "D")
	}
	p.see("WRATH HAS NO ROOM TO LAUNCH")
	p.holds("NV=30", "K%(30)=4", "C%(2,6)=3", "FRE(0)+65536*(FRE(0)<0)>4000")
}

func fleetDisplays(p fleetPlayer) {
	p.do("B%(1,3)=4", "N%(1,3)=1", "B%(1,14)=0", "SH%(1,1)=20", "SH%(1,3)=4", "XS%(1)=11")
	p.press("V")
	p.see(`ARGO, =BLUE CRUISER
6=22  BOW SHIELD 1=20              2=22
###   ####################......    ###
### +WEAPONS-------ARC------------+ ###
### !# 1 PHASER    9-3     ARM 0/1! ###
### !# 2 PHASER    9-3     ARM 0/1! ###
### !. 3 PHASER    6-1     ARM 0/1! ###
### !# 4 PHASER    11-6    ARM 0/1! ###
### !# 5 TORPEDO   10-2    ARM 0/2! ###
#   !# 6 TORPEDO   10-2    ARM 0/2! #
    !# 7 SHUTTLE   ALL     1 LEFT !
    +SENSORS--+FORE HULL+HELM-----+
    !##       !#########!##       !
    +REACTOR--+BATTERY--+REPAIRS--+
##  !###      !##       !##       ! ..
### +PORT WARP+AFT HULL-+STBD WARP+ ...
### !####*..  !#########!#######  ! ...
### +CLOAK----+IMPULSE--+EXCESS---+ ...
### !         !##       !11 OF 12 ! ...
### +TURN MODE UP PAST 4,8,12-----+ #..
###   ####################          ###
5=20  STERN SHIELD 4=20            3=4
      # SOUND  * JUST HIT  . OUT
V FOR WRATH`)
	p.press("V")
	p.see("WRATH, +RED BATTLECRUISER", "!# 1 PHASER    8-2,6          !") // its charge is a secret
	p.press(" I")
	p.see("WRATH    +RED   21")
	p.press(" ?")
	p.see("ENERGY, WITH ITS PRICE", "PRESS A KEY")
	if p.press(" QY"); !p.over {
		p.Error("Q does not end the game")
	}
}

func fleetDraw(p fleetPlayer) {
	p.do("RD=25")
	p.allot("", "")
	p.turn("", "")
	p.see("THE BATTLE IS DRAWN")
}
