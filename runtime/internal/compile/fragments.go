package compile

import "github.com/russet-basic/russet/basic"

// The originals ran whatever text their pointer came to. A fragment is the code of such text, where that is not a
// statement of the program: the middle of a line, lines that the program has moved away from, or an argument of machine code.
// Fragments are kept for as long as the direct line is, so loops and subroutines can lead into them.

// The services that only fragments call.
const (
	NextLine     Service = "next line"     // go on at the site's Address
	SearchOnward Service = "search onward" // for line A, from the line after the site's
	BackToCode   Service = "back to code"  // the statement that machine code asked for is done
)

// A Source is the text of a fragment.
type Source struct {
	Use     Use
	Number  int    // of its line, or basic.Direct
	Address int    // where a line would lie that had this text
	Stored  string // its bytes
}

// A Use is what a fragment is for.
type Use uint8

// The uses of fragments.
const (
	RestOfLine   Use = iota // the run goes on through it, and then to the next line in memory
	OneStatement            // its first statement is done for machine code
	OneValue                // it is an [Evaluation]
)

// A Fragment is code that has been made of a Source.
type Fragment struct {
	Evaluation
	Line *basic.Line
}

// Fragment returns the code of a source, if that has been compiled.
func (s *State) Fragment(source Source) (Fragment, bool) {
	f, ok := s.fragments[source]
	return f, ok
}

// Fragments is how many there are.
func (s *State) Fragments() int { return len(s.fragments) }

// Parse makes a line of the source's bytes.
func (s Source) Parse(d *basic.Dialect) *basic.Line {
	l := d.ParseStored(max(s.Number, 0), []byte(s.Stored))
	l.Number = s.Number
	return l
}

// CompileFragment compiles the line of a source, in place of the temporary unit.
func (e *Emitter) CompileFragment(source Source, l *basic.Line) (Fragment, error) {
	e.beginUnit(e.fragmentsEnd)
	e.inFragment = true
	f := Fragment{Evaluation{Start: e.PC()}, l}
	switch source.Use {
	case RestOfLine:
		e.restOfLine(l, source.Address)
	case OneStatement:
		e.oneStatement(l, source.Address)
	case OneValue:
		f.Evaluation = e.evaluation(l, source.Address)
	}
	err := e.endUnit()
	e.inFragment = false
	if err == nil {
		e.fragmentsEnd = e.mark()
		e.fragments[source] = f
	}
	return f, err
}

func (e *Emitter) restOfLine(l *basic.Line, address int) {
	e.line(l, address)
	if l.Number == basic.Direct {
		e.Site = Site{Line: l}
		e.Host(EndDirect)
		return
	}
	e.Site = Site{Line: l, Address: uint16(address + e.Program.Dialect.Size(l))}
	e.Host(NextLine)
}

// oneStatement leaves any text after the statement for the machine code to read.
func (e *Emitter) oneStatement(l *basic.Line, address int) {
	s := l.Statements[0]
	e.Site = Site{Line: l, Statement: s, Offset: s.Offset(), Address: uint16(address)}
	e.Junk = nil
	e.statement(s.Body, s.Next())
	e.Host(BackToCode)
}
