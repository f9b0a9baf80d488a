package basic

// A wozVet finds what the shared grammar lets through and a Woz BASIC refuses:
// a string where a number belongs, a wrong number of subscripts, and the like.
type wozVet struct {
	*woz
	texts   map[Node]bool // the places where a string may stand
	largest int           // number
	fault   *Fault
}

// vet checks statement i of a line.
func (w *woz) vet(l *Line, i int) *Fault {
	s := l.Statements[i]
	switch {
	case l.Number == Direct && i > 0:
		return faultf(BadSyntax, s.Offset(), "the prompt takes one statement")
	case s.Body == nil && (i == 0 || i < len(l.Statements)-1):
		return faultf(BadSyntax, s.Offset(), "a statement is missing")
	}
	v := wozVet{woz: w, texts: map[Node]bool{}, largest: wozLargest}
	if l.verbatim { // POKE can store -32768, which is read as a sign and a number
		v.largest++
	}
	Inspect(s, v.visit)
	return v.fault
}

// require notes a fault at n unless ok, or there is an earlier one.
func (v *wozVet) require(ok bool, n Node, reason string) {
	if !ok && v.fault == nil {
		v.fault = &Fault{BadSyntax, n.Offset(), reason}
	}
}

// text requires e to be a string.
func (v *wozVet) text(e Expr) {
	v.require(IsText(e), e, "a string is needed here")
	v.texts[e] = true
}

// place checks a variable that is named rather than read.
func (v *wozVet) place(p Place, fewest, most int) *Variable {
	variable := p.(*Variable)
	v.require(len(variable.Subscripts) >= fewest, p, "a size in brackets is missing")
	v.require(len(variable.Subscripts) <= most, p, "too many subscripts")
	v.texts[p] = true
	return variable
}

// counter checks the variable of a loop.
func (v *wozVet) counter(p Place) {
	variable := v.place(p, 0, 0)
	v.require(!variable.Name.IsText(), p, "a string cannot count a loop")
}

func (v *wozVet) literal(n Node, digits string) {
	if Decimal(digits) > v.largest && v.fault == nil {
		v.fault = faultf(BadNumber, n.Offset(), "%s is above %d", digits, wozLargest)
	}
}

func (v *wozVet) visit(n Node) {
	switch n := n.(type) {
	case *Let:
		variable := v.place(n.Place, 0, 1)
		if variable.Name.IsText() {
			v.text(n.Value)
		}
	case *If:
		v.require(n.Then != nil, n, "THEN needs a statement or a line number")
	case *For:
		v.counter(n.Place)
	case *Next:
		v.require(len(n.Places) > 0, n, "NEXT needs a variable")
		for _, p := range n.Places {
			v.counter(p)
		}
	case *Dim:
		for _, p := range n.Places {
			v.place(p, 1, 1)
		}
	case *Ask:
		v.texts[n.Prompt] = true
		for i, p := range n.Places {
			if i == 0 && n.Prompt == nil {
				v.place(p, 0, 2)
			} else {
				v.place(p, 0, 1)
			}
		}
	case *Dsp:
		v.place(n.Place, 0, 0)
	case *Print:
		v.print(n)
	case *Command:
		mayStandAlone := n.Word == "RUN" || n.Word == "LIST"
		v.require(n.First != nil || n.Dash == "" && mayStandAlone, n, n.Word+" needs a line number")
		v.require(n.Dash == "" || n.Last != nil && n.Word != "RUN", n, "the line numbers are wrong")
	case *Target:
		v.literal(n, n.Digits)
	default:
		v.operand(n)
	}
}

func (v *wozVet) operand(n Node) {
	switch n := n.(type) {
	case *Number:
		v.literal(n, n.Digits)
	case *String:
		v.require(n.Closed(), n, "the string is not closed")
		v.require(v.texts[n], n, "a number is needed here")
	case *Variable:
		v.require(v.texts[n] || !n.Name.IsText(), n, "a number is needed here")
		v.require(len(n.Subscripts) <= 1 || len(n.Subscripts) == 2 && n.Name.IsText(), n, "too many subscripts")
	case *Binary:
		if IsText(n.Left) && (n.Op == "=" || n.Op == "#") {
			v.text(n.Left)
			v.text(n.Right)
		}
	case *Call:
		arguments := 1
		if n.Word == "SCRN" {
			arguments = 2
		}
		v.require(len(n.Args) == arguments, n, "wrong number of arguments")
		if n.Word == "LEN" || n.Word == "ASC" {
			v.text(n.Args[0])
		}
	}
}

func (v *wozVet) print(p *Print) {
	for i, item := range p.Items {
		afterValue := i > 0 && p.Items[i-1].Value != nil
		beforeValue := i+1 < len(p.Items) && p.Items[i+1].Value != nil
		if item.Value == nil {
			v.require(i > 0, item, "PRINT cannot start with a separator")
			v.require(item.Separator == ";" || beforeValue || v.fullSyntax, item, "a value must follow the comma")
			continue
		}
		v.require(!afterValue, item, "a comma or semicolon is missing")
		// The original takes a leading string for the whole item, so PRINT A$="Y" fails.
		v.require(IsText(item.Value) || !IsText(leftmost(item.Value)), item, "put the comparison in brackets")
		v.texts[item.Value] = true
	}
}

func leftmost(e Expr) Expr {
	if b, ok := e.(*Binary); ok {
		return leftmost(b.Left)
	}
	return e
}
