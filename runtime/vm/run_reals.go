package vm

import (
	"bytes"
	"math"

	"github.com/russet-basic/russet/runtime/mbf"
)

// runReals is the hot loop of the Microsoft family, and works as runInts does.
// Numbers with short mantissas, which most are, take the processor's own
// arithmetic; the others call package mbf.
func (m *Machine) runReals() {
	code, pc, left := m.quick, m.pc, m.left
	r := &m.Reals
	_ = r[0] // one nil check, here
	for {
		var x float64
		var fault mbf.Fault
		q := &code[pc]
		switch q.op {
		case rJump:
			goto jump
		case rBranch:
			if q.relates(r[q.b], r[q.c]) {
				goto jump
			}
			pc += 2
			continue
		case rBranchOn:
			if (r[q.a] == 0) == (Relation(q.k) == Equal) {
				goto jump
			}
			pc++
			continue
		case rBranchText:
			if Relation(q.k).holds(m.order(m.Texts[q.b], m.Texts[q.c])) {
				goto jump
			}
			pc += 2
			continue
		case rChoose:
			if n := r[q.a]; n >= 1 && n < float64(min(q.k, 255)+1) {
				pc, left = pc+1+(int(n)-1)*int(q.span), left-q.cost
				left += int64(m.Code[pc].before)
				continue
			}
		case rGosub:
			if used := m.entries[m.height].Used + subroutineSize; used <= m.highWater {
				m.height++
				e := &m.entries[m.height]
				e.Kind, e.Used, e.PC = Subroutine, used, int32(pc+1)
				goto jump
			}
		case rReturn:
			if e := &m.entries[m.height]; e.Kind == Subroutine && e.PC != Orphanage {
				m.height--
				pc, left = int(e.PC), left-q.cost
				continue
			}
		case rUnloop:
			if m.findCounter(q.a) == 0 {
				pc++
				continue
			}
		case rFor:
			if used := m.entries[m.height].Used + LoopSize; used <= m.highWater && mbf.IsRounded(r[q.b]) {
				m.height++
				pc, left = pc+1, left-q.cost
				m.entries[m.height] = Entry{Loop, q.a, used, int32(pc), r[q.b], r[q.c]}
				continue
			}
		case rNext:
			if e := &m.entries[m.height]; e.Kind == Loop && (e.Variable == q.a || q.a == 0) && e.Step != 0 && e.PC != Orphanage {
				counter := r[e.Variable]
				if x = counter + e.Step; !mbf.Plain(counter, e.Step, x) {
					break
				}
				if r[e.Variable] = x; e.Step > 0 && x > e.Limit || e.Step < 0 && x < e.Limit {
					m.height--
					pc++
					continue
				}
				if pc, left = int(e.PC), left-q.cost; left >= 0 {
					continue
				}
			}

		case rMove:
			x = r[q.b]
			goto result
		case rAdd:
			if x = r[q.b] + r[q.c]; mbf.Plain(r[q.b], r[q.c], x) {
				goto exact
			}
			x, fault = mbf.Add(r[q.b], r[q.c])
			goto result
		case rSub:
			if x = r[q.b] - r[q.c]; mbf.Plain(r[q.b], r[q.c], x) {
				goto exact
			}
			x, fault = mbf.Sub(r[q.b], r[q.c])
			goto result
		case rMul:
			if x = r[q.b]*r[q.c] + 0; mbf.Plain(r[q.b], r[q.c], x) { // adding 0 mends a minus zero
				goto exact
			}
			x, fault = mbf.Mul(r[q.b], r[q.c])
			goto result
		case rDiv:
			if x = r[q.b] / r[q.c]; mbf.Plain(r[q.b], r[q.c], x) {
				goto exact
			}
			x, fault = mbf.Div(r[q.b], r[q.c])
			goto result
		case rNeg:
			x = 0 - r[q.b]
			goto result
		case rAbs:
			x = math.Abs(r[q.b])
			goto result
		case rInt:
			x = mbf.Int(r[q.b])
			goto result
		case rWhole:
			if x = math.Floor(r[q.b]); x >= float64(q.k) && x <= float64(q.target) {
				goto exact
			}
		case rCompare:
			if q.relates(r[q.b], r[q.c]) {
				x = r[q.low]
			}
			goto exact
		case rAnd:
			if r[q.b] != 0 && r[q.c] != 0 {
				x = 1
			}
			goto exact
		case rOr:
			if r[q.b] != 0 || r[q.c] != 0 {
				x = 1
			}
			goto exact
		case rAndBits:
			if b, c, ok := wholes(r[q.b], r[q.c]); ok {
				x = float64(b & c)
				goto exact
			}
		case rOrBits:
			if b, c, ok := wholes(r[q.b], r[q.c]); ok {
				x = float64(b | c)
				goto exact
			}

		case rLoad:
			if cell, ok := q.element(r); ok {
				x = r[cell]
				goto exact
			}
		case rLoadText:
			if cell, ok := q.element(r); ok {
				m.Texts[q.a] = m.Texts[cell]
				pc++
				continue
			}
		case rLocate:
			if cell, ok := q.element(r); ok {
				m.Ints[q.a] = int32(cell)
				pc++
				continue
			}
		case rSet:
			if cell, ok := q.element(r); ok {
				r[cell] = r[q.a]
				pc += 2
				continue
			}
		case rStore:
			r[m.Ints[q.a]&cellMask] = r[q.b]
			pc++
			continue
		case rPeek:
			if isRealRAM(r[q.b]) {
				x = float64(m.RAM[uint16(int(r[q.b]))])
				goto exact
			}
		case rPoke:
			if value := r[q.b]; isRealRAM(r[q.a]) && value >= 0 && value < 256 {
				m.RAM[uint16(int(r[q.a]))] = byte(int(value))
				pc++
				continue
			}

		case rSize:
			x = float64(m.Texts[q.b].Len())
			goto exact
		case rCode:
			if t := m.Texts[q.b]; t.Len() > 0 {
				x = float64(m.heap[t.offset()])
				goto exact
			}
		case rMid:
			if t, from, n := m.Texts[q.b], r[q.c], r[q.low]; from >= 1 && from < 256 && n >= 0 && n < 256 {
				skip := min(int(from)-1, t.Len())
				m.Texts[q.a] = t.slice(skip, min(int(n), t.Len()-skip))
				pc++
				continue
			}
		case rLeft, rRight:
			if t, n := m.Texts[q.b], r[q.c]; n >= 1 && n < 256 {
				skip, n := 0, min(int(n), t.Len())
				if q.op == rRight {
					skip = t.Len() - n
				}
				m.Texts[q.a] = t.slice(skip, n)
				pc++
				continue
			}
		case rJoin:
			if b, c := m.Texts[q.b], m.Texts[q.c]; b.Len()+c.Len() <= MaxText && len(m.heap)+MaxText <= cap(m.heap) {
				m.Texts[q.a] = m.join(b, c)
				pc++
				continue
			}
		case rMoveText:
			if m.keep(int(q.a), m.Texts[q.b]) == NoFault {
				pc++
				continue
			}
		}
		break

	result:
		if q.k != 0 && fault == mbf.OK {
			x, fault = mbf.Round(x)
		}
		if fault != mbf.OK {
			break
		}
	exact:
		r[q.a] = x
		pc++
		continue

	jump:
		if pc, left = q.target, left-q.cost; left < 0 {
			break
		}
	}
	m.pc, m.left = pc, left
}

// relates reports whether a stands in q's relation to b.
func (q *quick) relates(a, b float64) bool { return Relation(q.k).holds(mbf.Compare(a, b)) }

// element finds the cell that q's subscripts name.
func (q *quick) element(r *[2 * Registers]float64) (int, bool) {
	row, column := r[q.c], r[q.low]
	ok := row >= 0 && row < float64(q.k)
	if q.span == 0 {
		return (q.target + int(row)) & cellMask, ok
	}
	return (q.target + int(row)*int(q.span) + int(column)) & cellMask, ok && column >= 0 && column < float64(q.span)
}

// wholes returns two numbers as integers, if both are whole and ordinary.
func wholes(a, b float64) (int32, int32, bool) {
	i, j := int32(a), int32(b)
	return i, j, float64(i) == a && float64(j) == b && ordinary(i) && ordinary(j)
}

// order compares two strings, which mostly differ in their first character.
func (m *Machine) order(a, b Text) int {
	if a.Len() > 0 && b.Len() > 0 {
		if d := int(m.heap[a.offset()]) - int(m.heap[b.offset()]); d != 0 {
			return d
		}
	}
	return bytes.Compare(m.Bytes(a), m.Bytes(b))
}
