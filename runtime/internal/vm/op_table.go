package vm

// opInfo is the facts about one opcode. What it does is in [Machine.Step].
type opInfo struct {
	form string // see [Op.Form]

	// transfers says that the instruction never falls through. The slot after
	// it then has a costBefore of zero, so a jump back to a return address or to
	// a loop's body needs no correction to the budget.
	transfers bool

	// like is another opcode that does the same while nothing overflows and
	// the stack has room. This one then uses that one's quick instructions.
	like Op

	// inInts and inReals are the quick opcodes that take the instruction's
	// operands as they stand, in each of the hot loops, where there is one.
	inInts, inReals quickOp
}

// opcodes has an entry for every opcode.
var opcodes = [256]opInfo{
	Nop:       {form: "Nop", inInts: qJump, inReals: rJump},
	Raise:     {form: "Raise FAULT"},
	Host:      {form: "Host SERVICE a b c d"},
	Jump:      {form: "Jump to N", transfers: true, inInts: qJump, inReals: rJump},
	JumpIf:    {form: "JumpIf A R 0 to N", inInts: qBranchK},
	Goto:      {form: "Goto A", transfers: true, inInts: qGoto},
	Gosub:     {form: "Gosub to N", transfers: true, inInts: qGosub},
	GosubLine: {form: "GosubLine A", transfers: true, inInts: qGosubLine},
	Return:    {form: "Return", transfers: true, inInts: qReturn},
	Pop:       {form: "Pop"},

	For:       {form: "For CELL to B step C", transfers: true, inInts: qFor},
	ForUnique: {form: "ForUnique CELL to B step C", transfers: true, inInts: qForUnique},
	Next:      {form: "Next CELL", inInts: qNext},

	Reserve:     {form: "Reserve", inInts: qReserve},
	ForReserved: {form: "ForReserved CELL to B step C", transfers: true, like: ForUnique},
	NextWrap:    {form: "NextWrap CELL", like: Next},
	Call:        {form: "Call to N", transfers: true, inInts: qCall},
	CallLine:    {form: "CallLine A", transfers: true, inInts: qCallLine},
	Leave:       {form: "Leave", transfers: true, inInts: qLeave},

	Move:    {form: "Move A = B", inInts: qMove},
	Add:     {form: "Add A = B + C", inInts: qAdd},
	Sub:     {form: "Sub A = B - C", inInts: qSub},
	Mul:     {form: "Mul A = B * C", inInts: qMul},
	Div:     {form: "Div A = B / C", inInts: qDiv},
	Mod:     {form: "Mod A = B mod C", inInts: qMod},
	Pow:     {form: "Pow A = B ^ C"},
	Neg:     {form: "Neg A = - B"},
	Abs:     {form: "Abs A = B", inInts: qAbs},
	Sgn:     {form: "Sgn A = B", inInts: qSgn},
	Not:     {form: "Not A = B"},
	And:     {form: "And A = B and C", inInts: qAnd},
	Or:      {form: "Or A = B or C", inInts: qOr},
	Compare: {form: "Compare A = B R C", inInts: qCompare},

	AddWrap:    {form: "AddWrap A = B + C", like: Add},
	SubWrap:    {form: "SubWrap A = B - C", like: Sub},
	MulWrap:    {form: "MulWrap A = B * C", like: Mul},
	DivWrap:    {form: "DivWrap A = B / C", like: Div},
	SubNegated: {form: "SubNegated A = B - C", like: Sub},
	MulSigned:  {form: "MulSigned A = B * C", like: Mul},
	DivSigned:  {form: "DivSigned A = B / C", like: Div},
	Order:      {form: "Order A = B R C", like: Compare},

	Load:   {form: "Load A = B [ C +N ]", inInts: qLoad},
	Locate: {form: "Locate A = B [ C +N ]", inInts: qLocate},
	Store:  {form: "Store at A = B", inInts: qStore},

	Peek:    {form: "Peek A = B", inInts: qPeek},
	Poke:    {form: "Poke A , B", inInts: qPoke},
	Deposit: {form: "Deposit A = B , C", inInts: qDeposit},

	Length:      {form: "Length A = B", inInts: qLength},
	CompareText: {form: "CompareText A = B R C"},
	From:        {form: "From A = B from C", inInts: qFrom},
	Upto:        {form: "Upto A = B from C to D", inInts: qUpto},
	Seek:        {form: "Seek A at C", inInts: qSeek},
	Paste:       {form: "Paste A at C = B", inInts: qPaste},

	MoveF:    {form: "MoveF A = B", inReals: rMove},
	AddF:     {form: "AddF A = B + C", inReals: rAdd},
	SubF:     {form: "SubF A = B - C", inReals: rSub},
	MulF:     {form: "MulF A = B * C", inReals: rMul},
	DivF:     {form: "DivF A = B / C", inReals: rDiv},
	PowF:     {form: "PowF A = B ^ C", inReals: rMemoized},
	NegF:     {form: "NegF A = - B", inReals: rNeg},
	AbsF:     {form: "AbsF A = B", inReals: rAbs},
	SgnF:     {form: "SgnF A = B", inReals: rSgn},
	IntF:     {form: "IntF A = B", inReals: rInt},
	Sqr:      {form: "Sqr A = B", inReals: rMemoized},
	Log:      {form: "Log A = B", inReals: rMemoized},
	Exp:      {form: "Exp A = B", inReals: rMemoized},
	Sin:      {form: "Sin A = B", inReals: rMemoized},
	Cos:      {form: "Cos A = B", inReals: rMemoized},
	Tan:      {form: "Tan A = B", inReals: rMemoized},
	Atn:      {form: "Atn A = B", inReals: rMemoized},
	Random:   {form: "Random A = B"},
	Narrow:   {form: "Narrow A = B", inReals: rNarrow},
	CompareF: {form: "CompareF A = B R C", inReals: rCompare},
	AndF:     {form: "AndF A = B and C", inReals: rAnd},
	OrF:      {form: "OrF A = B or C", inReals: rOr},
	AndBits:  {form: "AndBits A = B and C", inReals: rAndBits},
	OrBits:   {form: "OrBits A = B or C", inReals: rOrBits},
	NotBits:  {form: "NotBits A = B"},

	Len:         {form: "Len A = B", inReals: rLen},
	Asc:         {form: "Asc A = B", inReals: rAsc},
	Val:         {form: "Val A = B"},
	RelateTexts: {form: "RelateTexts A = B R C", inReals: rCompareText},
	Join:        {form: "Join A = B + C", inReals: rJoin},
	Left:        {form: "Left A = B , C", inReals: rLeft},
	Right:       {form: "Right A = B , C", inReals: rRight},
	Mid:         {form: "Mid A = B , C , D", inReals: rMid},
	Char:        {form: "Char A = B", inReals: rChar},
	Str:         {form: "Str A = B", inReals: rOtherText},
	MoveText:    {form: "MoveText A = B", inReals: rMoveText},

	Subscript: {form: "Subscript B", inReals: rSubscript},
	LoadF:     {form: "LoadF A = B [ C SECOND ]", inReals: rLoad},
	LoadText:  {form: "LoadText A = B [ C SECOND ]", inReals: rLoadText},
	LocateF:   {form: "LocateF A = B [ C SECOND ]", inReals: rLocate},
	StoreF:    {form: "StoreF at A = B", inReals: rStore},
	StoreText: {form: "StoreText at A = B", inReals: rStoreText},

	PeekF: {form: "PeekF A = B", inReals: rPeek},
	PokeF: {form: "PokeF A , B", inReals: rPoke},

	JumpIfF: {form: "JumpIfF A R 0 to N"},
	Choose:  {form: "Choose A of N", transfers: true, inReals: rChoose},
	Unloop:  {form: "Unloop A", inReals: rUnloop},
	ForF:    {form: "ForF A to B step C", transfers: true, inReals: rFor},
	NextF:   {form: "NextF a", inReals: rNext},
	GosubF:  {form: "GosubF to N", transfers: true, inReals: rGosub},
	ReturnF: {form: "ReturnF", transfers: true, inReals: rReturn},
	PopF:    {form: "PopF"},
	Define:  {form: "Define A of B to N", transfers: true},
	Invoke:  {form: "Invoke A = B of C", transfers: true, inReals: rInvoke},
	Yield:   {form: "Yield B", transfers: true, inReals: rYield},
}

// Form is how an instruction with this opcode is written: its name, then its
// operands. These words stand for the instruction's fields, and any other for itself:
//
//	A B C D  that register
//	a b c d  that register, unless it is 0
//	N        the constant
//	+N       the constant with its sign, unless it is 0
//	R        the Relation
//	CELL     the cell whose number is in A
//	SECOND   the subscript D, if the Rank is more than 1
//	FAULT    the Fault N
//	SERVICE  the host's service N
func (op Op) Form() string { return opcodes[op].form }

// Rounds reports whether an instruction with this opcode can be Rounded.
func (op Op) Rounds() bool { return op >= MoveF && op <= RelateTexts }

// canonical is the opcode whose quick instructions op uses: itself, or the one that it is like.
func (op Op) canonical() Op {
	if like := opcodes[op].like; like != Nop {
		return like
	}
	return op
}

// A ResultKind is what an instruction leaves in a temporary.
type ResultKind uint8

// The kinds of results.
const (
	NumberResult ResultKind = iota
	TextResult
	CellResult // the number of a cell, in an integer register
)

// Result is the kind that an opcode gives. A service's counts as a number: one that gives a string has it stored at once.
func (op Op) Result() ResultKind {
	switch op {
	case From, Upto, Join, Left, Right, Mid, Char, Str, LoadText:
		return TextResult
	case Locate, LocateF, Move: // an integer is moved to a temporary only to keep a cell's number
		return CellResult
	}
	return NumberResult
}
