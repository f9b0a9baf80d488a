package vm

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// runReals is the hot loop of the Microsoft family, and works as runInts does. Numbers in the whole
// form take the processor's integer arithmetic. Floats take package mbf's short cuts, or else its full routines.
func (m *Machine) runReals() {
	q, left := &m.quick[m.pc], m.cyclesLeft
	r := &m.Reals
	_ = r[0]           // one nil check, here
	var x, y, z uint64 // the bits of floats: two operands and a result
dispatch:
	switch q.op {
	case unprepared:
	case rJump:
		goto jump
	case rIfZero:
		if r[q.a] == 0 {
			goto jump
		}
		q = q.next
		goto dispatch
	case rIfNotZero:
		if r[q.a] != 0 {
			goto jump
		}
		q = q.next
		goto dispatch
	case rChoose:
		if n := r[q.a].index(); n-1 < uint64(q.k) {
			pc := int(q.pc) + 1 + int(n-1)*int(q.span)
			q, left = &m.quick[pc], left-q.cost+int64(m.Code[pc].costBefore)
			goto dispatch
		}
	case rGosub:
		if used := m.entries[m.height].Used + SubroutineSize; used <= m.highWater {
			m.height++
			e := &m.entries[m.height]
			e.PC = q.pc + 1
			e.Kind = Subroutine
			e.Used = used
			goto jump
		}
	case rReturn:
		m.dropLoops() // as Step does, even if it then fails
		if e := &m.entries[m.height]; e.Kind == Subroutine && e.PC != DroppedCodePC {
			m.height--
			q, left = &m.quick[e.PC], left-q.cost
			goto dispatch
		}
	case rUnloop:
		m.dropLoop(q.a)
		q = q.next
		goto dispatch
	case rStartLoop:
		r[q.a] = r[q.d] // Step can do both of these again
		m.dropLoop(q.a)
		fallthrough
	case rFor:
		limit, step := r[q.b], r[q.c]
		if used := m.entries[m.height].Used + LoopSize; used <= m.highWater && limit.isWhole() {
			m.height++
			e := &m.entries[m.height]
			e.Kind, e.Variable, e.Used, e.PC = Loop, q.a, used, q.k
			e.Limit, e.Step = limit, step
			e.setRange(limit)
			q, left = q.next, left-q.cost
			goto dispatch
		}
	case rNext:
		e := &m.entries[m.height]
		if e.PC != q.k {
			if i := m.findRealLoop(q.a); i != 0 && m.entries[i].PC == q.k { // a GOTO has jumped out of inner loops
				m.height = i
				goto dispatch
			}
			break
		}
		n := r[e.Variable] + e.Step
		if uint64(n-Number(e.low)) < e.count {
			r[e.Variable] = n
			goto jump
		}
		if !n.isWhole() || e.count == 0 {
			x, y = mbf.Ordered(r[e.Variable].bits(), e.Step.bits())
			z = mbf.Sum(x, y)
			if !mbf.IsSum(z, x, y) || e.Step == 0 {
				break
			}
			n = Number(mbf.Rounded(z + mbf.StrayCarry(x, y)))
			if (math.Float64frombits(uint64(n))-e.Limit.Float())*e.Step.Float() <= 0 {
				r[e.Variable] = n
				goto jump
			}
		}
		r[e.Variable], q = n, q.next
		m.height--
		goto dispatch
	case rInvoke:
		if body, used := m.Ints[q.b], m.entries[m.height].Used+int16(q.k); body != 0 && used <= m.highWater {
			parameter := m.Code[body-1].B
			m.height++
			e := &m.entries[m.height]
			e.Kind, e.Variable, e.Used, e.PC = Function, parameter, used, q.pc+1
			e.Limit = r[parameter]
			r[parameter] = r[q.c]
			q, left = &m.quick[body], left-q.cost
			if left >= 0 {
				goto dispatch
			}
		}
	case rYield:
		e, result := &m.entries[m.height], r[q.b]
		r[e.Variable] = e.Limit
		destination := m.Code[e.PC-1].A
		q, left = &m.quick[e.PC], left-q.cost
		r[destination] = result
		m.height--
		goto dispatch

	case rMove:
		r[q.a], q = r[q.b], q.next
		goto dispatch
	case rRound:
		if b := r[q.b]; b.isWhole() {
			r[q.a], q = b, q.next
			goto dispatch
		}
		z = uint64(r[q.b])
		goto cutIfModerate
	case rAdd:
		b, c := r[q.b], r[q.c]
		x = uint64(b)
		if b.isWhole() {
			if n := b + c; n.isWhole() {
				r[q.a], q = n, q.next
				goto dispatch
			}
			x = math.Float64bits(float64(b))
		}
		y = c.bits()
		goto add
	case rSub:
		b, c := r[q.b], r[q.c]
		x = uint64(b)
		if b.isWhole() {
			if n := b - c; n.isWhole() {
				r[q.a], q = n, q.next
				goto dispatch
			}
			x = math.Float64bits(float64(b))
		}
		y = c.bits() ^ mbf.SignBit
		goto add
	case rMul:
		b, c := r[q.b], r[q.c]
		x = uint64(b)
		if b.isWhole() {
			if n := b * c; c.isWholeFactor() && n.isWhole() {
				r[q.a], q = n, q.next
				goto dispatch
			}
			x = math.Float64bits(float64(b))
		}
		y = c.bits()
		z = mbf.Product(x, y)
		if mbf.IsModerate(z) && mbf.IsProduct(z, x, y) {
			r[q.a], q = q.cut(mbf.CutProduct(z, x, y)), q.next
			goto dispatch
		}
		if x == 0 || y == 0 {
			r[q.a], q = 0, q.next
			goto dispatch
		}
		goto outOfLine
	case rDiv:
		b, c := r[q.b], r[q.c]
		x, y = b.bits(), mbf.Rounded(c.bits())
		z = mbf.Quotient(x, y)
		if n := int32(math.Float64frombits(z)); b.isWhole() && c.isWhole() && Number(n)*c == b && c != 0 {
			r[q.a], q = Number(n), q.next
			goto dispatch
		}
		if mbf.IsModerate(y) && mbf.IsModerate(z) && mbf.IsQuotient(z, y) {
			r[q.a], q = q.cut(mbf.CutQuotient(z, x, y)), q.next
			goto dispatch
		}
		goto outOfLine
	case rAbs:
		if b := r[q.b]; b.isWhole() && b != math.MinInt32 {
			r[q.a], q = max(b, -b), q.next
			goto dispatch
		}
		z = r[q.b].bits() &^ mbf.SignBit
		goto cutIfModerate
	case rNeg:
		if n := -r[q.b]; n.isWhole() {
			r[q.a], q = n, q.next
			goto dispatch
		}
		z = r[q.b].bits() ^ mbf.SignBit
		goto cutIfModerate
	case rSgn:
		r[q.a], q = r[q.b]>>63|numberTruth(r[q.b] > 0), q.next
		goto dispatch
	case rInt:
		if n, ok := r[q.b].floor(); ok {
			r[q.a], q = n, q.next
			goto dispatch
		}
		goto outOfLine
	case rNarrow:
		if n, ok := r[q.b].floor(); ok && q.holds(int32(n)) {
			r[q.a], q = n&Number(q.base), q.next
			goto dispatch
		}
	case rCompare:
		b, c := r[q.b], r[q.c]
		if n := b - c; b.isWhole() && n.isWhole() {
			r[q.a], q = r[q.d]&-numberTruth(q.holds(int32(n))), q.next
			goto dispatch
		}
		x, y = b.bits(), c.bits()
		if mbf.Comparable(x, y) {
			r[q.a], q = r[q.d]&-numberTruth(q.holds(mbf.Difference(x, y))), q.next
			goto dispatch
		}
	case rAnd:
		r[q.a], q = numberTruth(r[q.b] != 0)&numberTruth(r[q.c] != 0), q.next
		goto dispatch
	case rOr:
		r[q.a], q = numberTruth(r[q.b]|r[q.c] != 0), q.next
		goto dispatch
	case rAndBits:
		if b, c := r[q.b], r[q.c]; b.hasBits() && c.hasBits() {
			r[q.a], q = b&c, q.next
			goto dispatch
		}
		goto outOfLine
	case rOrBits:
		if b, c := r[q.b], r[q.c]; b.hasBits() && c.hasBits() {
			r[q.a], q = b|c, q.next
			goto dispatch
		}
		goto outOfLine
	case rOtherNumber, rMemoized, rAccessND, rSubscript, rOtherText:
		goto outOfLine

	case rLoad:
		if row := uint64(r[q.c]); row < uint64(q.count) {
			r[q.a], q = r[q.cellAt(row)], q.next
			goto dispatch
		}
		goto loadAtFloats
	case rLoad2D:
		if row, column := uint64(r[q.c]), uint64(r[q.d]); q.inBounds(row, column) {
			r[q.a], q = r[q.element(row, column)], q.next
			goto dispatch
		}
		goto loadAtFloats
	case rLoadText:
		if row, column := r[q.c].index(), r[q.d].index(); q.inBounds(row, column) {
			m.Texts[q.a], q = m.Texts[q.element(row, column)], q.next
			goto dispatch
		}
	case rLocate:
		if row, column := uint64(r[q.c]), uint64(r[q.d]); q.inBounds(row, column) {
			m.Ints[q.a], q = int32(q.element(row, column)), q.next
			goto dispatch
		}
		goto outOfLine
	case rStoreText:
		if m.storeText(int(m.Ints[q.a]&cellMask), m.Texts[q.b]) == NoFault {
			q = q.next
			goto dispatch
		}
	case rStore:
		r[m.Ints[q.a]&cellMask], q = r[q.b], q.next
		goto dispatch
	case rPeek:
		if address := r[q.b].index(); m.isRealRAM(address) {
			r[q.a], q = Number(m.RAM[uint16(address)]), q.next
			goto dispatch
		}
		goto outOfLine
	case rPoke:
		if address, value := r[q.a].index(), r[q.b].index(); m.isRealRAM(address) && value <= math.MaxUint8 {
			m.RAM[uint16(address)], q = byte(value), q.next
			goto dispatch
		}
		goto outOfLine

	case rLen:
		r[q.a], q = Number(m.Texts[q.b].Len()), q.next
		goto dispatch
	case rAsc:
		if t := m.Texts[q.b]; t.Len() > 0 {
			r[q.a], q = Number(m.heap[t.offset()]), q.next
			goto dispatch
		}
	case rCompareText:
		r[q.a], q = r[q.d]&-numberTruth(q.holds(m.compareTexts(m.Texts[q.b], m.Texts[q.c]))), q.next
		goto dispatch
	case rMid:
		t := m.Texts[q.b]
		if skip, n := r[q.c].index()-1, r[q.d].index(); skip < MaxText && n <= MaxText {
			skip := min(int(skip), t.Len())
			m.Texts[q.a], q = t.slice(skip, min(int(n), t.Len()-skip)), q.next
			goto dispatch
		}
	case rLeft:
		if t, n := m.Texts[q.b], r[q.c].index(); n-1 < MaxText {
			m.Texts[q.a], q = t.slice(0, min(int(n), t.Len())), q.next
			goto dispatch
		}
	case rRight:
		if t, n := m.Texts[q.b], r[q.c].index(); n-1 < MaxText {
			m.Texts[q.a], q = t.slice(max(t.Len()-int(n), 0), min(int(n), t.Len())), q.next
			goto dispatch
		}
	case rChar:
		if code := r[q.b].index(); code <= math.MaxUint8 {
			m.Texts[q.a], q = TextAt(characters+int(code), 1), q.next
			goto dispatch
		}
	case rJoin: // most append one character, which already follows b in the heap or can be put there
		b, c := m.Texts[q.b], m.Texts[q.c]
		switch end := b.offset() + b.Len(); {
		case c.Len() != 1 || b.Len() == MaxText:
			goto outOfLine
		case end == c.offset():
		case b.Len() == 0:
			b = c.slice(0, 0)
		case end == len(m.heap) && end < cap(m.heap):
			m.heap = m.heap[:end+1]
			m.heap[end] = m.heap[c.offset()]
		default:
			goto outOfLine
		}
		m.Texts[q.a], q = b.slice(0, b.Len()+1), q.next
		goto dispatch
	case rMoveText:
		if m.storeText(int(q.a), m.Texts[q.b]) == NoFault {
			q = q.next
			goto dispatch
		}

	case rCopyPlace:
		if d := &m.Data; d.lent {
			d.places[q.span&1], q = d.places[q.low&1], q.next
			goto dispatch
		}
	case rReadNumber:
		if item := m.Data.datum(q); item != nil && item.NumberCost != 0 {
			r[q.a] = item.Number
			m.passDatum(q, item)
			q, left = q.next, left-int64(item.NumberCost)
			goto dispatch
		}
	case rReadText:
		if item := m.Data.datum(q); item != nil && item.TextCost != 0 {
			m.Texts[q.a] = item.Text
			m.passDatum(q, item)
			q, left = q.next, left-int64(item.TextCost)
			goto dispatch
		}
	case rReadStore:
		if item := m.Data.datum(q); item != nil && item.TextCost != 0 {
			if m.storeText(int(q.a), item.Text) != NoFault {
				break
			}
			m.passDatum(q, item)
			q, left = q.next, left-int64(item.TextCost)
			goto dispatch
		}
	case rRestore:
		if d := &m.Data; d.lent {
			d.places[nextRead], q = 0, q.next
			goto dispatch
		}

	case rBranch:
		b, c := r[q.b], r[q.c]
		if n := b - c; b.isWhole() && n.isWhole() {
			if q.holds(int32(n)) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
		x, y = b.bits(), c.bits()
		goto branchOnFloats
	case rLoadBranch:
		row, column := uint64(r[q.c]), uint64(r[q.d])
		if !q.inBounds(row, column) {
			row, column = r[q.c].index(), r[q.d].index()
			if !q.inBounds(row, column) {
				break
			}
		}
		b, c := r[q.element(row, column)], r[q.b]
		if n := b - c; b.isWhole() && n.isWhole() {
			if q.holds(int32(n)) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
		x, y = b.bits(), c.bits()
		goto branchOnFloats
	case rLoadAdd:
		row := uint64(r[q.c])
		if row >= uint64(q.count) {
			row = r[q.c].index()
			if row >= uint64(q.count) {
				break
			}
		}
		element := r[q.cellAt(row)]
		if n := element + r[q.b]; element.isWhole() && n.isWhole() {
			r[q.a], q = n, q.next
			goto dispatch
		}
		r[q.d], q = element, q.target // rAdd has the floats
		goto dispatch
	case rBranchEqual:
		if m.equalTexts(m.Texts[q.b], m.Texts[q.c]) == q.k {
			goto jump
		}
		q = q.next
		goto dispatch
	case rAndBranch:
		if truth(r[q.b] != 0)&truth(r[q.c] != 0) == q.k {
			goto jump
		}
		q = q.next
		goto dispatch
	case rOrBranch:
		if truth(r[q.b]|r[q.c] != 0) == q.k {
			goto jump
		}
		q = q.next
		goto dispatch
	case rDivInt:
		b, c := r[q.b], r[q.c]
		if uint64(b|c) <= math.MaxInt32 && c != 0 { // the original's quotient has more places than its whole part
			r[q.a], q = Number(uint32(b)/uint32(c)), q.next
			goto dispatch
		}
		x, y = b.bits(), mbf.Rounded(c.bits())
		z = mbf.Quotient(x, y)
		if mbf.IsModerate(y) && mbf.IsModerate(z) && mbf.IsQuotient(z, y) {
			if n, ok := Number(mbf.CutQuotient(z, x, y)).floor(); ok {
				r[q.a], q = n, q.next
				goto dispatch
			}
		}
	case rMoveMove:
		r[q.a] = r[q.b]
		r[q.c], q = r[q.d], q.next
		goto dispatch
	case rSet:
		if row, column := uint64(r[q.c]), uint64(r[q.d]); q.inBounds(row, column) {
			r[q.element(row, column)], q = r[q.a], q.next
			goto dispatch
		}
		if row, column := r[q.c].index(), r[q.d].index(); q.inBounds(row, column) {
			r[q.element(row, column)], q = r[q.a], q.next
			goto dispatch
		}
	}
	goto stop

branchOnFloats:
	if !mbf.Comparable(x, y) {
		goto stop
	}
	if q.holds(mbf.Difference(x, y)) {
		goto jump
	}
	q = q.next
	goto dispatch

loadAtFloats:
	if row, column := r[q.c].index(), r[q.d].index(); q.inBounds(row, column) {
		r[q.a], q = r[q.element(row, column)], q.next
		goto dispatch
	}
	goto stop

add:
	x, y = mbf.Ordered(x, y)
	z = mbf.Sum(x, y)
	if mbf.IsSum(z, x, y) {
		r[q.a], q = q.cut(z+mbf.StrayCarry(x, y)), q.next
		goto dispatch
	}
	if y<<1 != 0 {
		goto outOfLine
	}
	z = x
cutIfModerate:
	if mbf.IsModerate(z) {
		r[q.a], q = q.cut(z), q.next
		goto dispatch
	}
outOfLine: // the loop's only call: a second would make Go save registers at every dispatch
	m.pc, m.cyclesLeft = int(q.pc), left
	q = m.afterOutOfLine(q)
	left = m.cyclesLeft
	if q != nil {
		goto dispatch
	}
	return

jump:
	if q, left = q.target, left-q.cost; left >= 0 {
		goto dispatch
	}
stop:
	m.pc, m.cyclesLeft = int(q.pc), left
}

// cut makes q's result from the bits that a short cut has given.
func (q *quick) cut(bits uint64) Number { return (Number(bits) + Number(q.k)) & Number(q.k2) }

// inBounds reports whether q's array has an element. A subscript that is negative, or in the float form, is too large.
func (q *quick) inBounds(row, column uint64) bool {
	return row < uint64(q.count) && column < uint64(q.span)
}

// element is the number of its cell.
func (q *quick) element(row, column uint64) int { return q.cellAt(row*uint64(q.span) + column) }

// cellAt is the number of a cell of q's array.
func (q *quick) cellAt(offset uint64) int { return Registers + int(uint16(q.base)+uint16(offset)) }

// compareTexts compares two strings. Most differ in their first character, so this is quicker than calling bytes.Compare.
func (m *Machine) compareTexts(a, b Text) int32 {
	for i := range min(a.Len(), b.Len()) {
		if d := int32(m.heap[a.offset()+i]) - int32(m.heap[b.offset()+i]); d != 0 {
			return d
		}
	}
	return int32(a.Len() - b.Len())
}
