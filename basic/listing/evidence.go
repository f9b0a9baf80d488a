package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// evidence is what a program does that its grammar allows, but that says something about its dialect.
type evidence struct {
	appleTwo     int // words and addresses of the Apple II
	appleOne     int // addresses of the Apple-1
	wholeRandom  int // RND(6), which is no use where RND gives a fraction
	unitRandom   int // RND(1), which is no use where it does not
	notMicrosoft int // MOD taken for part of a name, or text after the line number of a GOTO
	notAppleOne  int // A(0), since its arrays start at 1, and ^, which does not work there

	remainders bool // N/2*2, which is no use where division gives a fraction
	usesInt    bool // so RND(6) may mean nothing
	usesEnd    bool
	usesFor    bool // Tiny BASIC has none
	thenGoto   bool // THEN GOTO 10, which Tiny BASIC needs
	thenLine   bool // THEN 10, which it lacks
	usesLet    bool
	saysTiny   bool // in a remark
	large      bool // it has a number of over fifteen bits

	settings    []basic.Name        // SPEED= and its like, taken for assignments
	filled      []basic.Name        // strings that are given more than one character
	declared    map[basic.Name]int  // by DIM, with how many subscripts
	subscripted map[basic.Name]int  // the most subscripts that it is used with
	bare        map[basic.Name]bool // used with none
}

var appleTwoWord = regexp.MustCompile(`^(CALL|HGR|HOME|GR|HPLOT|VTAB|HTAB|TEXT)`)

func newEvidence() evidence {
	return evidence{declared: map[basic.Name]int{}, subscripted: map[basic.Name]int{}, bare: map[basic.Name]bool{}}
}

func (e *evidence) add(l *basic.Line) {
	declaring := map[basic.Node]bool{}
	l.Inspect(func(n basic.Node) { e.visit(l, n, declaring) })
}

// oddities counts what is strange about a program, if it is in a dialect. What is missing counts only once the whole has been seen.
func (e *evidence) oddities(d *basic.Dialect, whole bool) int {
	if d.Family == basic.TinyFamily {
		return e.unitRandom
	}
	n := count(d.Computer != basic.AppleI)*e.appleOne + count(d.Computer != basic.AppleII)*e.appleTwo
	for _, name := range e.settings {
		n += count(whole && d.Computer != basic.AppleII && !e.bare[name]) // set and never read
	}
	if d.Family == basic.MicrosoftFamily {
		return n + e.notMicrosoft + count(e.remainders) + count(whole)*(e.slicedStrings()+count(!e.usesInt)*e.wholeRandom)
	}
	lacksEnd := !e.usesEnd && e.wholeRandom == 0
	looksTiny := e.thenGoto && !e.thenLine && !e.usesFor
	return n + e.unitRandom + count(d.Computer == basic.AppleI)*e.notAppleOne + count(whole)*(e.undeclared()+count(lacksEnd)+count(looksTiny))
}

// visit gathers the evidence of one node. The variables in declaring are being declared, not used.
func (e *evidence) visit(l *basic.Line, n basic.Node, declaring map[basic.Node]bool) {
	switch n := n.(type) {
	case *basic.Dim:
		for _, p := range n.Places {
			declaring[p] = true
		}
	case *basic.Variable:
		e.variable(n, declaring[n], l.Text[n.Offset():n.Next()])
	case *basic.Let:
		e.usesLet = e.usesLet || strings.HasPrefix(strings.ToUpper(l.Text[n.Offset():]), "LET")
		if text, ok := n.Value.(*basic.String); ok && len(text.Value()) > 1 {
			e.filled = append(e.filled, nameOf(n.Place))
		}
		if name := nameOf(n.Place); name == "SPEED" || name == "ROT" || name == "SCALE" {
			declaring[n.Place] = true
			e.settings = append(e.settings, name)
		}
		e.appleTwo += count(n.Bad != nil && appleTwoWord.MatchString(string(nameOf(n.Place))))
	case *basic.String:
		e.appleTwo += count(strings.HasPrefix(n.Value(), "\x04")) // a command for DOS
	case *basic.Remark:
		e.saysTiny = e.saysTiny || strings.Contains(strings.ToUpper(strings.ReplaceAll(n.Text, " ", "")), "TINYBASIC")
	case *basic.Number:
		e.large = e.large || basic.Decimal(n.Digits) >= 1<<15
	case *basic.If:
		switch n.Then.(type) {
		case *basic.Goto, *basic.Branch:
			e.thenGoto = true
		case *basic.Target:
			e.thenLine = true
		}
	case *basic.For:
		e.usesFor = true
	case *basic.Call:
		e.call(n)
	case *basic.Pair:
		e.address(n.First)
		e.appleTwo += count(n.Word == "PLOT")
	case *basic.Wait:
		e.address(n.Address)
	case *basic.Setting:
		to, _ := literal(n.Value)
		inAppleTwoROM := uint16(to) >= 0xF000 && uint16(to) < 0xFF00 // the Apple-1's monitor lies above
		e.appleTwo += count(n.Word == "COLOR=" || n.Word == "CALL" && inAppleTwoROM)
	case *basic.LoResLine:
		e.appleTwo++
	case *basic.On:
		e.appleTwo += count(strings.HasPrefix(strings.ToUpper(strings.ReplaceAll(l.Text[n.Offset():], " ", "")), "ONERRGOTO"))
	case *basic.Branch:
		e.notMicrosoft += count(n.Ignored != "" || n.Line.Digits == "")
	case *basic.Binary:
		e.notAppleOne += count(n.Op == "^")
		e.remainders = e.remainders || n.Op == "*" && (dividedBy(l, n.Left, n.Right) || dividedBy(l, n.Right, n.Left))
	case *basic.Action:
		e.usesEnd = e.usesEnd || n.Word == "END"
	}
}

func (e *evidence) variable(v *basic.Variable, declaring bool, text string) {
	switch rank := len(v.Subscripts); {
	case declaring:
		e.declared[v.Name] = rank
	case rank == 0:
		e.bare[v.Name] = true
	default:
		e.subscripted[v.Name] = max(e.subscripted[v.Name], rank)
		first, isLiteral := literal(v.Subscripts[0])
		e.notAppleOne += count(isLiteral && first == 0)
	}
	name := string(v.Name)
	e.notMicrosoft += count(hidesMod(name, text))
	e.appleTwo += count((name == "PDL" || name == "SCRN") && len(v.Subscripts) > 0)
}

func nameOf(p basic.Place) basic.Name {
	if v, ok := p.(*basic.Variable); ok {
		return v.Name
	}
	return ""
}

// dividedBy reports whether x is a quotient, with or without brackets, whose divisor is written just as y is.
func dividedBy(l *basic.Line, x, y basic.Expr) bool {
	if group, ok := x.(*basic.Group); ok {
		x = group.Value
	}
	text := func(x basic.Expr) string { return strings.TrimSpace(l.Text[x.Offset():x.Next()]) }
	quotient, ok := x.(*basic.Binary)
	return ok && quotient.Op == "/" && leading(text(quotient.Left), "0123456789") != text(quotient.Left) && text(quotient.Right) == text(y)
}

// hidesMod reports whether a name, written as text, was meant as two operands and MOD.
func hidesMod(name, text string) bool {
	before, after, found := strings.Cut(name, "MOD")
	inside := before != "" && after != "" && after != "E" // but not a name such as GAMEMODE
	return found && (inside || strings.Contains(strings.ToUpper(text), "MOD "))
}

func (e *evidence) call(c *basic.Call) {
	if len(c.Args) == 0 {
		return
	}
	switch n, isLiteral := literal(c.Args[0]); {
	case c.Word == "PEEK":
		e.address(c.Args[0])
	case c.Word == "INT":
		e.usesInt = true
	case c.Word == "CHR$":
		e.appleTwo += count(isLiteral && n == 4) // it starts a command for DOS
	case c.Word != "RND":
	case isLiteral && (n == 0 || n == 1):
		e.unitRandom++
	case !isLiteral || n > 1:
		e.wholeRandom++
	}
}

// address counts an address that belongs to one of the Apples.
func (e *evidence) address(x basic.Expr) {
	if sum, ok := x.(*basic.Binary); ok && sum.Op == "+" {
		for _, term := range []basic.Expr{sum.Left, sum.Right} {
			if n, ok := literal(term); !ok || n > 255 || n < 0 { // a base, not an offset
				e.address(term)
			}
		}
	}
	n, ok := literal(x)
	e.appleOne += count(ok && uint16(n)&^3 == 0xD010) // its keyboard and display
	e.appleTwo += count(ok && isAppleTwoAddress(n))
}

// isAppleTwoAddress knows the window, the cursor, inverse text, ONERR, the high-resolution page and the shape table,
// and then the devices, the screen and the start of the program.
func isAppleTwoAddress(n int) bool {
	return 32 <= n && n <= 37 || slices.Contains([]int{50, 216, 222, 230, 232, 233}, n) || uint16(n)>>8 == 0xC0 || 0x400 <= n && n < 0xA00
}

// slicedStrings counts the strings that are declared with a length and used whole or in slices, and so are no arrays.
func (e *evidence) slicedStrings() (n int) {
	for name, rank := range e.declared {
		used := e.subscripted[name]
		n += count(name.IsText() && rank == 1 && (used == 2 || used == 0 && e.bare[name]))
	}
	return n
}

// undeclared counts the names that take subscripts without a DIM. To a Woz BASIC, INT and SQR are such names.
func (e *evidence) undeclared() (n int) {
	for name := range e.subscripted {
		n += count(e.declared[name] == 0)
	}
	return n
}

// lacksRoom reports whether a Woz BASIC must fail for want of a DIM.
func (e *evidence) lacksRoom() bool {
	return e.undeclared() > 0 || slices.ContainsFunc(e.filled, func(name basic.Name) bool { return e.declared[name] == 0 })
}

// inTinyStyle reports whether a program is written as only Tiny BASIC asks, and would end well there.
func (e *evidence) inTinyStyle() bool {
	return e.saysTiny || e.usesLet && e.thenGoto && e.usesEnd && !e.large
}

// literal returns the value of a whole number, which may have a minus sign.
func literal(x basic.Expr) (int, bool) {
	switch x := x.(type) {
	case *basic.Number:
		return basic.Decimal(x.Digits), strings.Trim(x.Digits, "0123456789") == ""
	case *basic.Unary:
		n, ok := literal(x.Value)
		return -n, ok && x.Op == "-"
	}
	return 0, false
}

// count is 1 for true and 0 for false.
func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
