package saved

// A Program is the numbered lines.
type Program struct {
	Lines        []Line
	Address      int // of the first line, or 0 if the original could not have held them
	Lomem, Himem int // that its listing asks for, or 0
	Blocks       []Block
}

// A Line is a line as it was written. In a Woz or a Microsoft BASIC it is also what memory holds, which decides where the two differ.
type Line struct {
	Text   Text
	Number int
	Stored []byte
}

// A Block is bytes that go with a listing.
type Block struct {
	Address int
	Data    []byte
}

// A Variable is a variable, an array or a function.
type Variable struct {
	Name   string // an array's starts with "(" in a Microsoft BASIC, and a function's with "FN "
	Exists bool
	Sizes  []int // of a Microsoft array: how many values each subscript can take

	// It has one of these. The last subscript runs fastest.
	Numbers    []float64
	Strings    []String
	Definition *Position
}

// A String is a string's value, and in a Microsoft BASIC its place.
type String struct {
	Text     Text
	Address  int  // if Age is 0
	Age      int  // for one that has no address yet: a number that is greater the later it was made
	Borrowed bool // it lies outside the string space, and takes no room there
}

// An Element is a variable, or one element of an array. The zero value is none.
type Element struct {
	Variable int
	Index    int // among its values
}

// A Position is a point in the program's text, or in other text that the run has come to.
//
// Within a statement it is at one of the steps that the original took: printing an item, asking for a line, calling a subroutine.
type Position struct {
	In        Unit
	Line      int // the index of the line or the fragment; one past the last line is the program's end
	Statement int // its index; one past the last is the line's end

	Step     string    // "" for the statement's start
	Earlier  int       // how many steps of that name come before it in the statement
	Done     bool      // the position is just after the step
	Operands []Operand // the results that the statement has worked out and not yet used, oldest first
}

// A Unit is a kind of text that can be run.
type Unit string

// The units.
const (
	InProgram  Unit = "program"
	InDirect   Unit = "direct"
	InFragment Unit = "fragment"
	InReply    Unit = "reply"
	Dropped    Unit = "dropped" // a direct line that another has replaced
)

// An Operand is a number, a string, or the place where a value is about to be stored.
type Operand struct {
	Number  float64
	String  *String
	Element *Element
}

// A Run is how far the BASIC has got.
type Run struct {
	Running  bool
	At       *Position
	Continue *Position   // where CONT goes
	Stack    []Entry     // oldest first
	Returns  []*Position // of the GOSUBs of a Woz or a Tiny BASIC

	Direct    *Text // the last unnumbered line
	Fragments []Fragment
	Reply     *Reply
	// Earlier is the program as the positions know it, if it has changed itself since the last statement began.
	Earlier *Program
	MoveTo  *Place // where the program has sent the text pointer meanwhile

	Arrival string  // how it came to the prompt: "power on", "store", "command" or "error"
	Outcome Outcome // of a run that has ended, if that has yet to be reported
	Error   Error

	Typing   Typing
	Unsent   Text // characters that wait for a hook or for DOS
	Progress int  // how many characters or lines the step under way has printed
	Columns  Text // where LIST has found the cursor in the line under way

	Call         *Call // machine code that the step under way has called
	Interruption *Call // machine code that DOS has called
	Outer        *Call // machine code that waits for the statement under way
	OuterAt      *Position

	Areas      []Area
	Tracing    bool
	Traced     bool  // TRACE has shown the position already
	PacedUntil int64 // the cycle until which the program counts as looking at its controls
}

// An Outcome is "", "ended" or "failed".
type Outcome string

// An Error is the last that stopped a program.
type Error struct {
	Message      Text
	Line, Offset int
	Syntax, Own  bool
}

// An Entry is an open loop, subroutine or function, or what a trapped error has left on the stack.
type Entry struct {
	Kind        string    // "loop", "subroutine", "function" or "error"
	At          *Position // a loop's body, where a subroutine returns, or the step that has called a function
	Element     Element   // the counter, or the parameter
	Limit, Step float64   // for a function, Limit is the parameter's outer value
	Size        int       // the bytes that it takes of a Microsoft BASIC's stack
}

// A Fragment is text in memory that the run has come to, but that is no line of the program.
type Fragment struct {
	Number  int // of its line, or -1
	Address int // where a line would lie that had this text
	Stored  Text
	ForCode bool // only its first statement is done, for machine code
}

// A Reply is an expression that has been typed for a Tiny BASIC's INPUT, and is being worked out.
type Reply struct {
	Text  Text
	Asker *Position
}

// A Place is where a statement starts in memory.
type Place struct {
	Address int
	AtLine  bool // the address is that of a line's header
	Number  int  // of its line, or -1
}

// Typing is the line that is being read.
type Typing struct {
	Asking   bool // it has been asked for
	Whole    bool // the keyboard holds the rest of it
	Done     bool // its last key has come
	Line     Text
	Typed    Text // its keys, in their own case
	Verbatim bool // it is to be taken as if from a file
	Supplied bool // a hook or a file made up some of it
}

// An Area is a part of memory where the original kept something that Russet keeps elsewhere until a program looks.
type Area struct {
	Name    string
	Spans   []Span
	Current bool // memory is up to date
	Written bool // the program has changed it since
	Polled  bool // the computer itself may change it
}

// A Span is the addresses from From up to To.
type Span struct{ From, To int }
