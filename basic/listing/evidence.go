package listing

import (
	"cmp"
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
	zeroes       int // A(0), which the Apple-1 lacks

	remainders bool // N/2*2=N or N-N/2*2, which are no use where division gives a fraction
	compounds  bool // F=F*N, which soon passes sixteen bits
	thenGoto   bool // THEN GOTO 10, which Tiny BASIC needs
	thenLine   bool // THEN 10, which it lacks
	saysTiny   bool // in a remark
	largest    int  // of its numbers

	uses        map[string]int      // keywords and signs
	values      map[string]string   // what each letter was last set to
	settings    []basic.Name        // SPEED= and its like, taken for assignments
	filled      []basic.Name        // strings that are given more than one character
	declared    map[basic.Name]int  // by DIM, with how many subscripts
	subscripted map[basic.Name]int  // the most subscripts that it is used with
	bare        map[basic.Name]bool // used with none
}

var appleTwoWord = regexp.MustCompile(`^(CALL|HGR|HOME|GR|HPLOT|VTAB|HTAB|TEXT)`)

func newEvidence() evidence {
	return evidence{uses: map[string]int{}, values: map[string]string{}, declared: map[basic.Name]int{}, subscripted: map[basic.Name]int{}, bare: map[basic.Name]bool{}}
}

func (e *evidence) add(l *basic.Line) {
	for _, t := range l.Tokens {
		if t.Kind == basic.KeywordToken || t.Kind == basic.FunctionToken || t.Kind == basic.SymbolToken {
			e.uses[t.Text]++
		}
	}
	declaring := map[basic.Node]bool{}
	l.Inspect(func(n basic.Node) { e.visit(l, n, declaring) })
}

// oddities counts what is strange about a program, if it is in a dialect. What is missing counts only once the whole has been seen.
func (e *evidence) oddities(d *basic.Dialect, whole bool) int {
	if d.Family == basic.TinyFamily {
		return e.unitRandom
	}
	appleTwo := e.appleTwo + e.uses["COLOR="] + e.uses["PLOT"] + e.uses["HLIN"] + e.uses["VLIN"]
	n := count(d.Computer != basic.AppleI)*e.appleOne + count(d.Computer != basic.AppleII)*appleTwo
	for _, name := range e.settings {
		n += count(whole && d.Computer != basic.AppleII && !e.bare[name]) // set and never read
	}
	if d.Family == basic.MicrosoftFamily {
		return n + e.notMicrosoft + count(e.remainders) + count(whole)*(e.slicedStrings()+count(e.uses["INT"] == 0)*e.wholeRandom)
	}
	lacksEnd := e.uses["END"] == 0 && e.wholeRandom == 0
	looksTiny := e.thenGoto && !e.thenLine && e.uses["FOR"] == 0
	return n + e.unitRandom + count(d.Computer == basic.AppleI)*(e.zeroes+e.uses["^"]) + count(whole)*(e.undeclared()+count(lacksEnd)+count(looksTiny))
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
		v, ok := n.Place.(*basic.Variable)
		if !ok {
			break
		}
		if letter := string(v.Name); len(letter) == 1 && n.Value != nil {
			e.values[letter] = spelling(l, n.Value)
			e.compounds = e.compounds || strings.Contains(e.values[letter], "*") && strings.Contains(e.values[letter], letter)
		}
		if text, ok := n.Value.(*basic.String); ok && len(text.Value()) > 1 {
			e.filled = append(e.filled, v.Name)
		}
		if v.Name == "SPEED" || v.Name == "ROT" || v.Name == "SCALE" {
			declaring[v] = true
			e.settings = append(e.settings, v.Name)
		}
		e.appleTwo += count(n.Bad != nil && appleTwoWord.MatchString(string(v.Name)))
	case *basic.String:
		e.appleTwo += count(strings.HasPrefix(n.Value(), "\x04")) // a command for DOS
	case *basic.Remark:
		words := strings.ToUpper(strings.ReplaceAll(n.Text, " ", ""))
		e.saysTiny = e.saysTiny || strings.Count(words, "TINYBASIC") > strings.Count(words, "FROMTINYBASIC")
	case *basic.Number:
		e.largest = max(e.largest, basic.Decimal(n.Digits))
	case *basic.If:
		switch n.Then.(type) {
		case *basic.Goto, *basic.Branch:
			e.thenGoto = true
		case *basic.Target:
			e.thenLine = true
		}
	case *basic.Call:
		e.call(n)
	case *basic.Pair:
		e.address(n.First)
	case *basic.Wait:
		e.address(n.Address)
	case *basic.Setting:
		to, _ := literal(n.Value)
		e.appleTwo += count(n.Word == "CALL" && uint16(to) >= 0xF000 && uint16(to) < 0xFF00) // the Apple-1's monitor lies above
	case *basic.On:
		e.appleTwo += count(strings.HasPrefix(spelling(l, n), "ONERRGOTO"))
	case *basic.Branch:
		e.notMicrosoft += count(n.Ignored != "" || n.Line.Digits == "")
	case *basic.Binary:
		e.remainders = e.remainders || strings.ContainsAny(n.Op, "-=<>#") && (e.roundsDown(l, n.Left, n.Right) || e.roundsDown(l, n.Right, n.Left))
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
		e.zeroes += count(isLiteral && first == 0)
	}
	before, after, hasMod := strings.Cut(string(v.Name), "MOD")
	betweenOperands := before != "" && after != "" && after != "E" // but not in a name such as GAMEMODE
	e.notMicrosoft += count(hasMod && (betweenOperands || strings.Contains(strings.ToUpper(text), "MOD ")))
	e.appleTwo += count((v.Name == "PDL" || v.Name == "SCRN") && len(v.Subscripts) > 0)
}

// roundsDown reports whether x is n/d*d, though its quotient may be in a variable.
func (e *evidence) roundsDown(l *basic.Line, x, n basic.Expr) bool {
	if group, ok := x.(*basic.Group); ok {
		x = group.Value
	}
	divides := func(q, d basic.Expr) bool {
		return cmp.Or(e.values[spelling(l, q)], spelling(l, q)) == spelling(l, n)+"/"+spelling(l, d)
	}
	product, ok := x.(*basic.Binary)
	return ok && product.Op == "*" && (divides(product.Left, product.Right) || divides(product.Right, product.Left))
}

// spelling is the start of a node's text, without spaces or brackets. All of it would take too long in a long chain of terms.
func spelling(l *basic.Line, n basic.Node) string {
	text := strings.ToUpper(l.Text[n.Offset():min(n.Next(), n.Offset()+narrowest)])
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" ()", c) }), "")
}

func (e *evidence) call(c *basic.Call) {
	if len(c.Args) == 0 {
		return
	}
	switch n, isLiteral := literal(c.Args[0]); {
	case c.Word == "PEEK":
		e.address(c.Args[0])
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
	e.appleOne += count(ok && uint16(n)&^3 == 0xD010)                                          // its keyboard and display
	inPageZero := 32 <= n && n <= 37 || slices.Contains([]int{50, 216, 222, 230, 232, 233}, n) // the window, the cursor, inverse text, ONERR and shapes
	e.appleTwo += count(ok && (inPageZero || uint16(n)>>8 == 0xC0 || 0x400 <= n && n < 0xA00)) // or the devices, the screen and the program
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

// inTinyStyle reports whether a program would end well in Tiny BASIC, and either says that it is in that,
// or is written as only that asks and seems to have no use for fractions or large numbers.
func (e *evidence) inTinyStyle() bool {
	mayDiffer := e.uses["/"] > 0 || e.compounds || e.largest >= 1<<15 || e.uses["*"] > 0 && e.largest*e.largest >= 1<<15
	return e.uses["END"] > 0 && (e.saysTiny || e.uses["LET"] > 0 && e.thenGoto && !mayDiffer)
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
