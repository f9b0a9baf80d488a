package vm

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// runReals is the hot loop of the Microsoft family, and works as runInts does.
// Numbers with short mantissas, which most are, take the processor's own
// arithmetic. Longer ones take package mbf's short cuts, and the rest its full routines.
func (m *Machine) runReals() {
	q, left := &m.quick[m.pc], m.cyclesLeft
	r := &m.Reals
	_ = r[0] // one nil check, here
	var x, b, c float64
	var bits uint64
dispatch:
	switch q.op {
	case rJump:
		goto jump
	case rBranchOn:
		if (r[q.a] == 0) == (Relation(q.k) == Equal) {
			goto jump
		}
		q = q.next
		goto dispatch
	case rChoose:
		if n := r[q.a]; n >= 1 && n < float64(q.k+1) {
			pc := int(q.pc) + 1 + (int(n)-1)*int(q.span)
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
	case rFor:
		if used := m.entries[m.height].Used + LoopSize; used <= m.highWater && mbf.IsRounded(r[q.b]) {
			m.height++
			m.entries[m.height] = Entry{Loop, q.a, used, q.pc + 1, r[q.b], r[q.c]}
			q, left = q.next, left-q.cost
			goto dispatch
		}
	case rNext:
		if i := m.findRealLoop(q.a); m.entries[i].PC == q.k && i != 0 && m.entries[i].Step != 0 {
			e := &m.entries[i]
			m.height = i
			b, c = r[e.Variable], e.Step
			if x = b + c; !mbf.Short(b, c) || !mbf.Plain(x) {
				if bits = mbf.Sum(mbf.Aligned(b, c), mbf.Aligned(c, b)); !mbf.Addable(b, c, bits) {
					break
				}
				x = mbf.Cut(bits, mbf.Half)
			}
			if r[e.Variable] = x; (x-e.Limit)*c <= 0 {
				goto jump
			}
			m.height--
			q = q.next
			goto dispatch
		}
	case rInvoke:
		if body, used := m.Ints[q.b], m.entries[m.height].Used+int16(q.k); body != 0 && used <= m.highWater {
			parameter := m.Code[body-1].B
			m.height++
			m.entries[m.height] = Entry{Kind: Function, Variable: parameter, Used: used, PC: q.pc + 1, Limit: r[parameter]}
			argument := r[q.c]
			q, left = &m.quick[body], left-q.cost
			r[parameter] = argument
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
		x = r[q.b]
		goto round
	case rSub:
		b, c = r[q.b], 0-r[q.c]
		goto add
	case rAdd:
		b, c = r[q.b], r[q.c]
		goto add
	case rMul:
		b, c = r[q.b], r[q.c]
		if x = b*c + 0; mbf.Short(b, c) && mbf.Plain(x) { // adding 0 turns a minus zero into zero
			r[q.a], q = x, q.next
			goto dispatch
		}
		if bits = mbf.Product(b, c); mbf.Multipliable(b, c) {
			goto cut
		}
		goto outOfLine
	case rDiv:
		if x = r[q.b] / r[q.c]; mbf.Short(r[q.b], r[q.c]) && mbf.Plain(x) {
			r[q.a], q = x, q.next
			goto dispatch
		}
		goto outOfLine
	case rNeg:
		x = 0 - r[q.b]
		goto round
	case rAbs:
		x = math.Abs(r[q.b])
		goto round
	case rInt:
		x = mbf.Int(r[q.b])
		goto round
	case rNarrow:
		if x = mbf.Int(r[q.b]); x >= float64(q.k) && x <= float64(q.span) {
			r[q.a], q = x, q.next
			goto dispatch
		}
	case rCompare:
		if b, c = r[q.b], r[q.c]; mbf.Comparable(b, c) {
			r[q.a], q = math.Float64frombits(math.Float64bits(r[q.d])&-q.relates(b, c)), q.next
			goto dispatch
		}
	case rAnd:
		r[q.a], q = float64(truth(r[q.b]*r[q.c] != 0)), q.next
		goto dispatch
	case rOr:
		r[q.a], q = float64(truth(math.Float64bits(r[q.b])|math.Float64bits(r[q.c]) != 0)), q.next
		goto dispatch
	case rAndBits:
		if b, c, ok := asInts(r[q.b], r[q.c]); ok {
			r[q.a], q = float64(b&c), q.next
			goto dispatch
		}
	case rOrBits:
		if b, c, ok := asInts(r[q.b], r[q.c]); ok {
			r[q.a], q = float64(b|c), q.next
			goto dispatch
		}
	case rOtherNumber, rMemoized, rAccessND, rSubscript, rCompareText, rOtherText:
		goto outOfLine

	case rLoad:
		if cell, ok := q.element(r); ok {
			r[q.a], q = r[cell], q.next
			goto dispatch
		}
	case rLoadText:
		if cell, ok := q.element(r); ok {
			m.Texts[q.a], q = m.Texts[cell], q.next
			goto dispatch
		}
	case rLocate:
		if cell, ok := q.element(r); ok {
			m.Ints[q.a], q = int32(cell), q.next
			goto dispatch
		}
	case rStoreText:
		if m.storeText(int(m.Ints[q.a]&cellMask), m.Texts[q.b]) == NoFault {
			q = q.next
			goto dispatch
		}
	case rStore:
		r[m.Ints[q.a]&cellMask], q = r[q.b], q.next
		goto dispatch
	case rPeek:
		if m.isRealRAM(r[q.b]) {
			r[q.a], q = float64(m.RAM[uint16(int(r[q.b]))]), q.next
			goto dispatch
		}
	case rPoke:
		if value := r[q.b]; m.isRealRAM(r[q.a]) && value >= 0 && value < 256 {
			m.RAM[uint16(int(r[q.a]))], q = byte(int(value)), q.next
			goto dispatch
		}

	case rLen:
		r[q.a], q = float64(m.Texts[q.b].Len()), q.next
		goto dispatch
	case rAsc:
		if t := m.Texts[q.b]; t.Len() > 0 {
			r[q.a], q = float64(m.heap[t.offset()]), q.next
			goto dispatch
		}
	case rMid:
		t := m.Texts[q.b]
		if skip, n := int(r[q.c])-1, int(r[q.d]); uint(skip) < 255 && r[q.d] >= 0 && r[q.d] < 256 {
			skip = min(skip, t.Len())
			m.Texts[q.a], q = t.slice(skip, min(n, t.Len()-skip)), q.next
			goto dispatch
		}
	case rLeft:
		if t, n := m.Texts[q.b], r[q.c]; n >= 1 && n < 256 {
			m.Texts[q.a], q = t.slice(0, min(int(n), t.Len())), q.next
			goto dispatch
		}
	case rRight:
		if t, n := m.Texts[q.b], r[q.c]; n >= 1 && n < 256 {
			m.Texts[q.a], q = t.slice(max(t.Len()-int(n), 0), min(int(n), t.Len())), q.next
			goto dispatch
		}
	case rJoin: // most append one character, which already follows b in the heap or can be put there
		b, c := m.Texts[q.b], m.Texts[q.c]
		switch end := b.offset() + b.Len(); {
		case c.Len() != 1 || b.Len() == MaxText:
			goto outOfLine
		case end == len(m.heap) && end < cap(m.heap):
			m.heap = m.heap[:end+1]
			m.heap[end] = m.heap[c.offset()]
		case end != c.offset():
			goto outOfLine
		}
		m.Texts[q.a], q = b.slice(0, b.Len()+1), q.next
		goto dispatch
	case rMoveText:
		if m.storeText(int(q.a), m.Texts[q.b]) == NoFault {
			q = q.next
			goto dispatch
		}

	case rBranch:
		if b, c = r[q.b], r[q.c]; mbf.Comparable(b, c) {
			if q.relates(b, c) != 0 {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	case rBranchText:
		if Relation(q.k).holds(m.compareTexts(m.Texts[q.b], m.Texts[q.c])) {
			goto jump
		}
		q = q.next
		goto dispatch
	case rAndBranch:
		if (r[q.b]*r[q.c] == 0) == (Relation(q.k) == Equal) {
			goto jump
		}
		q = q.next
		goto dispatch
	case rOrBranch:
		if (math.Float64bits(r[q.b])|math.Float64bits(r[q.c]) == 0) == (Relation(q.k) == Equal) {
			goto jump
		}
		q = q.next
		goto dispatch
	case rDivInt:
		if x = r[q.b] / r[q.c]; mbf.Truncatable(x, r[q.c]) {
			r[q.a], q = float64(int64(x)), q.next
			goto dispatch
		}
	case rMoveMove:
		r[q.a] = r[q.b]
		r[q.c], q = r[q.d], q.next
		goto dispatch
	case rSet:
		if cell, ok := q.element(r); ok {
			r[cell], q = r[q.a], q.next
			goto dispatch
		}
	}
	goto stop

add:
	if x = b + c; mbf.Short(b, c) && mbf.Plain(x) {
		r[q.a], q = x, q.next
		goto dispatch
	}
	if bits = mbf.Sum(mbf.Aligned(b, c), mbf.Aligned(c, b)); !mbf.Addable(b, c, bits) {
		goto outOfLine
	}
cut:
	r[q.a], q = mbf.Cut(bits, uint64(q.k2)), q.next
	goto dispatch

outOfLine: // the loop's only call: a second would make Go save registers at every dispatch
	if m.runOutOfLine(q) {
		q = q.next
		goto dispatch
	}
	goto stop

round:
	if bits = math.Float64bits(x); q.k2 == 0 {
		r[q.a], q = x, q.next
		goto dispatch
	} else if math.Abs(x) < safeToRound {
		goto cut
	}
	goto stop

jump:
	if q, left = q.target, left-q.cost; left >= 0 {
		goto dispatch
	}
stop:
	m.pc, m.cyclesLeft = int(q.pc), left
}

// relates is 1 if a stands in q's relation to b, and otherwise 0.
func (q *quick) relates(a, b float64) uint64 {
	return uint64(q.k>>((truth(a >= b)+truth(a > b))&3)) & 1
}

// element finds the cell that q's subscripts name.
func (q *quick) element(r *[2 * Registers]float64) (int, bool) {
	row, column := r[q.c], r[q.d]
	ok := row >= 0 && row < float64(q.k)
	if q.span == 0 {
		return (int(q.base) + int(row)) & cellMask, ok
	}
	return (int(q.base) + int(row)*int(q.span) + int(column)) & cellMask, ok && column >= 0 && column < float64(q.span)
}

// asInts returns two numbers as integers, if both are whole and within ±32767.
func asInts(a, b float64) (int32, int32, bool) {
	i, j := int32(a), int32(b)
	return i, j, float64(i) == a && float64(j) == b && isSafeInt(i) && isSafeInt(j)
}

// compareTexts compares two strings. Most differ in their first character, so this is quicker than calling bytes.Compare.
func (m *Machine) compareTexts(a, b Text) int {
	for i := range min(a.Len(), b.Len()) {
		if d := int(m.heap[a.offset()+i]) - int(m.heap[b.offset()+i]); d != 0 {
			return d
		}
	}
	return a.Len() - b.Len()
}
