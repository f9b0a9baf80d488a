package saved

// A Machine is a computer with a BASIC in it. Of the parts that are pointers, it has those of its own computer and its own family.
type Machine struct {
	Dialect  string
	Seed     uint32 // that the other BASIC would be started with
	Cycles   int64
	Memory   []byte // all 64K
	Keyboard Keyboard
	History  Text // the last lines that were printed, with a Return after each

	Teletype *Teletype
	AppleI   *AppleI
	AppleII  *AppleII
	DOS      *DOS

	Program   Program
	Variables []Variable // in the order in which they are searched; elsewhere they are numbered, from 1
	Run       Run

	Microsoft *Microsoft
	Woz       *Woz
	Tiny      *Tiny
	PaloAlto  *PaloAlto
}

// A Keyboard is the keys that are waiting.
type Keyboard struct {
	Keys   Text
	Seen   bool // the program has seen the first
	Typed  byte // the last that it saw, in its own case
	Polled bool // it has looked for a key without waiting

	SeenAt  int64 // the cycle at which it first saw that key
	Arrived int   // the index of the first of the keys that came last, if they came after that; otherwise 0
}

// A Teletype is a printing terminal.
type Teletype struct {
	Printed Text // the last lines
}

// An AppleI is an Apple-1, besides its memory.
type AppleI struct {
	Printed Text // the last lines
	Backlog Text // what the display has yet to take
	Latch   byte // the last key
}

// An AppleII is an Apple II, besides its memory.
type AppleII struct {
	Switches    byte // from bit 0: text, mixed, second page, high resolution
	Latch       byte // the last key
	Escaped     bool // the next key of a line moves the cursor
	KeepsCase   bool // the next key of a line has come from a file
	Column      int  // where the last character on the paper left the cursor
	RestOfShape uint16
	ScrolledOff Text // the last rows that left the top of the screen

	Paddles          [4]byte
	Buttons          [3]bool
	PaddlesTriggered int64 // the cycle
	PaddlesRead      int64

	Output, Input Hook
}

// A Hook is machine code that is printing a character or reading a key.
type Hook struct {
	Call    *Call
	Started int64 // the cycle
}

// A Call is machine code that has not returned.
type Call struct {
	A, X, Y, S, P byte
	PC            uint16
	Return        uint16 // the address at which it is back in BASIC
	Continuations []Continuation
}

// A Continuation is what a ROM routine has left to do when the code that it has called returns.
type Continuation struct {
	S    byte   // the stack pointer by then
	Step string // a label in the routine
	Text Text   // such as what is still to be printed
}

// DOS is DOS 3.3 and its disks, besides the Apple's memory.
type DOS struct {
	Started bool
	Private []byte // the 64K of a DOS that is not resident
	Disks   [2]*Disk

	Command Text    // what has been printed of one
	Output  []int16 // characters that it has yet to pass on; -1 is a wait for a key
	Failure byte    // the code of an error that is raised after them
	Working bool    // the hooks are the true ones
	Sending bool    // a character has been taken, and the output is its result
	Passing bool    // a character that DOS has not seen waits in a hook
	MidLine bool    // before DOS has started: the last character was not a Return

	SawLine    bool // the line that is being entered at the prompt has passed through DOS
	Unprompted bool // the command was not typed, and DOS has printed nothing since
	Chosen     Text // the name of its file, if that was not typed either

	ProgramFile  Text // that the program last came from or went to
	ProgramDrive int
	ProgramSaved bool

	ExecOutcome Outcome // of the last line of an EXEC file, until the file ends
}

// A Disk is the sectors of one disk.
type Disk struct {
	Volume          byte
	WriteProtected  bool
	SectorsPerTrack int
	Sectors         []byte // in DOS's order
	Unreadable      []int  // their indices
}
