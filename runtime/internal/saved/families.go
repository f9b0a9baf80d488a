package saved

// Microsoft is what Applesoft and Microsoft BASIC keep besides.
type Microsoft struct {
	Top        int // HIMEM, unless a program sets another
	Spare      int // bytes counted after the program's end
	StringRoom int // how many more characters the variables may hold
	Lines      Span
	Attached   []byte // machine code after the lines

	Entries []MicrosoftEntry // of the tables of variables in memory
	Pending []int            // variables that have been given room there, and nothing else
	Arrays  Span
	Looked  bool   // a program has looked at the tables
	Foreign []Span // strings that lie neither in the text nor in the string space

	Source  string // of the items that are being taken: "line", "key" or "data"
	Unread  Text   // the rest of the reply or the DATA
	NoReply bool   // the last reply was an empty line

	DataUnread Text // the rest of the DATA statement, after the last READ that was done
	DataNext   int  // how many DATA statements had been started by then
	DataTaken  int  // and by now
	DataMoved  bool // a program has moved READ's pointer since

	Column int // of the KIM-1's print head

	// Applesoft alone has these.
	OnError      *Position // the ONERR statement that is in force
	Failed       *Position // the statement that RESUME goes back to
	FailedStack  int       // the bytes of stack in use then
	FailedText   int       // the address that a handler was given for it
	ExpectedText int       // where the text pointer is, unless the program has moved it
	LookedUp     Element   // the last that machine code has looked up
	LookedUpAt   *Position
}

// A MicrosoftEntry is a variable's or an array's entry in memory.
type MicrosoftEntry struct {
	Variable int
	Address  int
	Placed   []Descriptor // for each of its strings, the one that memory has
}

// A Descriptor is a string's length and address.
type Descriptor struct {
	Length   byte
	Address  uint16
	Borrowed bool
}

// Woz is what Apple-1 BASIC and Integer BASIC keep besides.
type Woz struct {
	Top      int    // HIMEM, unless a program sets another
	Attached []byte // machine code after the lines
	Entries  []WozEntry
	Replies  []int16 // numbers typed and not yet taken

	Auto               bool
	AutoNext, AutoStep int

	// Integer BASIC alone has these.
	Trace         bool
	Displayed     []int     // the variables under DSP
	Traced        *Position // what TRACE and DSP saw last
	OwesReturn    bool      // DSP has printed, and its line ends with the statement
	ReturnPrinted bool      // the one that comes before the next prompt
}

// A WozEntry is a variable's entry in memory.
type WozEntry struct {
	Variable            int
	Address, Value, End uint16
	Written             bool // its name is there
}

// Tiny is what Tiny BASIC keeps besides.
type Tiny struct {
	Spare    int  // the bytes kept after the program
	Longest  int  // how many characters fit in the line being typed
	LastLine int  // the line number that it read last
	Leftover byte // what it stirs into the seed at the next prompt
}

// PaloAlto is what Palo Alto Tiny BASIC keeps besides.
type PaloAlto struct {
	Random []byte // the generator, as Go's math/rand/v2 marshals a PCG
}
