package vm

// runInts is the hot loop of the sixteen-bit dialects. It returns when the
// budget is spent, or at an instruction that it cannot do.
//
// A case that succeeds goes on with continue or jump. One that meets anything
// unusual has changed nothing, and falls out of the switch. The loop makes no
// calls, which keeps q and left in machine registers, and it indexes arrays of
// 65,536 with sixteen-bit numbers, which needs no bounds checks.
func (m *Machine) runInts() {
	q, left := &m.quick[m.pc], m.left
	r := &m.Ints
	_ = r[0] // one nil check, here
	for {
		switch q.op {
		case qJump:
			goto jump
		case qBranchK:
			if a := r[q.a]; a >= q.k2 {
				if q.holds(a) {
					goto jump
				}
				q = q.next
				continue
			}
		case qGoto:
			if line := uint(r[q.a]); line < uint(len(m.lines)) && m.lines[line].PC != 0 {
				to := &m.lines[line]
				if q, left = &m.quick[to.PC], left-q.cost+int64(to.gain); left >= 0 {
					continue
				}
			}
		case qCallLine, qGosubLine:
			if line := uint(r[q.a]); line < uint(len(m.lines)) && m.lines[line].PC != 0 && m.depth < m.Stack.Returns {
				if q.op == qCallLine {
					if m.full() {
						break
					}
					m.pushCall(q.pc + 1)
				}
				m.pushReturn(q.pc + 1)
				to := &m.lines[line]
				if q, left = &m.quick[to.PC], left-q.cost+int64(to.gain); left >= 0 {
					continue
				}
			}
		case qGosub:
			if m.depth < m.Stack.Returns {
				m.pushReturn(q.pc + 1)
				goto jump
			}
		case qCall:
			if !m.full() {
				m.pushCall(q.pc + 1)
				m.pushReturn(q.pc + 1)
				goto jump
			}
		case qLeave:
			m.dropCall() // with no call open this drops the loops, as Step does before it fails
			fallthrough
		case qReturn:
			if depth := m.depth - 1; depth >= 0 {
				q, left, m.depth = &m.quick[m.returns[depth&(maxReturns-1)]], left-q.cost, depth
				continue
			}
		case qForUnique:
			if m.findLoop(int32(q.a)) != 0 {
				break
			}
			fallthrough
		case qFor:
			if used := m.frames[m.top].used + m.Stack.LoopSize; used <= m.Stack.Room && r[q.b] != minInt {
				m.top++
				m.frames[m.top].open(int32(q.a), q.pc+1, r[q.b], r[q.c], used)
				q, left = q.next, left-q.cost
				continue
			}
		case qNext:
			if f := &m.frames[m.top]; f.Cell == int32(q.a) {
				value := r[q.a] + f.Step
				if uint32(value-f.low) <= maxInt {
					if r[q.a] = value; f.PC == q.k {
						goto jump
					}
					if q, left = &m.quick[f.PC], left-q.cost; left >= 0 {
						continue
					}
				} else if ordinary(value) && ordinary(value-f.Limit) && f.Limit != minInt {
					r[q.a] = value
					m.top--
					q = q.next
					continue
				}
			}
		case qReserve:
			if !m.full() {
				q = q.next
				continue
			}

		case qMove:
			r[q.a], q = r[q.b], q.next
			continue
		case qAdd:
			if n := r[q.b] + r[q.c]; ordinary(n) {
				r[q.a], q = n, q.next
				continue
			}
		case qAddK:
			if n := r[q.b] + q.k; ordinary(n) {
				r[q.a], q = n, q.next
				continue
			}
		case qSub:
			if c := r[q.c]; ordinary(r[q.b]-c) && c != minInt {
				r[q.a], q = r[q.b]-c, q.next
				continue
			}
		case qMul:
			if b, c := r[q.b], r[q.c]; ordinary(b*c) && b != minInt && c != minInt {
				r[q.a], q = b*c, q.next
				continue
			}
		case qMulK:
			if n := r[q.b] * q.k; ordinary(n) {
				r[q.a], q = n, q.next
				continue
			}
		case qDiv:
			if b, c := r[q.b], r[q.c]; b != minInt && c > 0 {
				r[q.a], q = b/c, q.next
				continue
			}
		case qDivK:
			if b := r[q.b]; b != minInt {
				r[q.a], q = quotient(b, q.k), q.next
				continue
			}
		case qMod:
			if b, c := r[q.b], r[q.c]; b != minInt && c > 0 {
				r[q.a], q = b%c, q.next
				continue
			}
		case qModK:
			if b := r[q.b]; b != minInt {
				r[q.a], q = b-quotient(b, q.k)*r[q.c], q.next
				continue
			}
		case qAbs:
			if b := r[q.b]; b != minInt {
				r[q.a], q = abs(b), q.next
				continue
			}
		case qSgn:
			r[q.a], q = r[q.b]>>31|truth(r[q.b] > 0), q.next
			continue
		case qAnd:
			r[q.a], q = truth(r[q.b]*r[q.c] != 0), q.next
			continue
		case qOr:
			r[q.a], q = truth(r[q.b]|r[q.c] != 0), q.next
			continue
		case qCompare:
			if c := r[q.c]; ordinary(r[q.b]-c) && c != minInt {
				r[q.a], q = truth(q.holds(r[q.b]-c)), q.next
				continue
			}
		case qTest:
			if b := r[q.b]; b >= q.k2 {
				r[q.a], q = truth(q.holds(b)), q.next
				continue
			}

		case qLoad:
			if cell := m.cell(q.b, r[q.c]+q.k); cell != nil {
				r[q.a], q = *cell, q.next
				continue
			}
		case qLocate:
			if i, array := r[q.c]+q.k, &m.Arrays[q.b]; uint32(i) < uint32(array.Count) {
				r[q.a], q = Registers+int32(array.Base)+i, q.next
				continue
			} else if i == -1 {
				r[q.a], q = int32(q.b), q.next
				continue
			}
		case qStore:
			r[r[q.a]&cellMask], q = r[q.b], q.next
			continue
		case qPeek:
			if address := uint16(r[q.b]); isRAM(address) {
				r[q.a], q = int32(m.RAM[address]), q.next
				continue
			}
		case qPoke:
			if address := uint16(r[q.a]); isRAM(address) && isByte(r[q.b]) {
				m.RAM[address], q = byte(r[q.b]), q.next
				continue
			}
		case qDeposit:
			if address, value := r[q.b], r[q.c]; address >= ramStart {
				m.RAM[uint16(address)], r[q.a], q = byte(value), LowBytes(address, value), q.next
				continue
			}

		case qLength:
			r[q.a], q = int32(m.Texts[q.b].Len())+q.k, q.next
			continue
		case qFrom:
			if t, skip := m.Texts[q.b], int(r[q.c]-1); uint(skip) < uint(t.Len()) {
				m.Texts[q.a], q = t.slice(skip, t.Len()-skip), q.next
				continue
			}
		case qUpto:
			if t, n := m.Texts[q.b], int(r[q.d]-r[q.c]+1); uint(n) <= uint(t.Len()) {
				m.Texts[q.a], q = t.slice(0, n), q.next
				continue
			}
		case qSeek:
			if skip := uint(r[q.c] - 1); skip <= uint(m.Texts[q.a].Len()) && skip < MaxText {
				q = q.next
				continue
			}
		case qPaste:
			from, skip := m.Texts[q.b], int(r[q.c]-1)
			if end := skip + from.Len(); end <= int(m.Arrays[q.a].Count) {
				to := m.Texts[q.a].slice(0, end)
				for i, j, heap := from.offset(), to.offset()+skip, m.heap; j < to.offset()+end; i, j = i+1, j+1 {
					heap[j] = heap[i]
				}
				m.Texts[q.a], q = to, q.next
				continue
			}
		case qSameText:
			r[q.a], q = truth(m.same(m.Texts[q.b], m.Texts[q.c]) == q.k), q.next
			continue

		case qBranch:
			if c := r[q.c]; ordinary(r[q.b]-c) && c != minInt {
				if q.holds(r[q.b] - c) {
					goto jump
				}
				q = q.next
				continue
			}
		case qSumBranch:
			if n := r[q.b] + r[q.c] + q.k; ordinary(n) && n >= q.k2 {
				if r[q.a] = n; q.holds(n) {
					goto jump
				}
				q = q.next
				continue
			}
		case qAndBranch:
			if truth(r[q.b]*r[q.c] != 0) == q.k {
				goto jump
			}
			q = q.next
			continue
		case qOrBranch:
			if truth(r[q.b]|r[q.c] != 0) == q.k {
				goto jump
			}
			q = q.next
			continue
		case qTestAnd:
			if b := r[q.b]; b >= q.k2 {
				r[q.a], q = truth(q.holds(b))&truth(r[q.c] != 0), q.next
				continue
			}
		case qTestOr:
			if b := r[q.b]; b >= q.k2 {
				r[q.a], q = truth(q.holds(b))|truth(r[q.c] != 0), q.next
				continue
			}
		case qMoveMove:
			r[q.a] = r[q.b]
			r[q.c], q = r[q.d], q.next
			continue
		case qMoveJump:
			r[q.a] = r[q.b]
			goto jump
		case qSumAdd:
			if n := r[q.b] + r[q.c] + q.k; ordinary(n) && ordinary(n+r[q.d]+q.k2) {
				r[q.a], q = n+r[q.d]+q.k2, q.next
				continue
			}
		case qMulAdd:
			if n := r[q.b] * q.k; ordinary(n) && ordinary(n+r[q.d]+q.k2) {
				r[q.a], q = n+r[q.d]+q.k2, q.next
				continue
			}
		case qSumMod:
			if n := r[q.b] + r[q.c] + q.k; ordinary(n) {
				r[q.a], q = n-quotient(n, q.k2)*r[q.d], q.next
				continue
			}
		case qDivMul:
			if n := quotient(r[q.b], q.k) * q.k2; ordinary(n) && r[q.b] != minInt {
				r[q.a], q = n, q.next
				continue
			}
		case qSumLoad:
			if cell := m.cell(q.b, r[q.c]+r[q.d]+q.k); cell != nil {
				r[q.a], q = *cell, q.next
				continue
			}
		case qLoadAdd:
			if cell := m.cell(q.b, r[q.c]+q.k); cell != nil && ordinary(r[q.d]+*cell) {
				r[q.a], q = r[q.d]+*cell, q.next
				continue
			}
		case qLoadBranch:
			if cell := m.cell(q.b, r[q.c]+q.k); cell != nil && *cell >= q.k2 {
				if q.holds(*cell) {
					goto jump
				}
				q = q.next
				continue
			}
		case qLoadCompare:
			if cell, d := m.cell(q.b, r[q.c]+q.k), r[q.d]; cell != nil && ordinary(*cell-d) && d != minInt {
				if q.holds(*cell - d) {
					goto jump
				}
				q = q.next
				continue
			}
		case qLoadStore:
			if cell := m.cell(q.b, r[q.c]+q.k); cell != nil {
				r[r[q.a]&cellMask], q = *cell, q.next
				continue
			}
		case qSet:
			if cell := m.cell(q.b, r[q.c]+q.k); cell != nil {
				*cell, q = r[q.a], q.next
				continue
			}
		case qSumSet:
			if cell := m.cell(q.b, r[q.c]+r[q.d]+q.k); cell != nil {
				*cell, q = r[q.a], q.next
				continue
			}
		case qSlice:
			if t, skip, end := m.Texts[q.b], int(r[q.c]-1), int(r[q.d]); skip >= 0 && skip < end && end <= t.Len() {
				m.Texts[q.a], q = t.slice(skip, end-skip), q.next
				continue
			}
		case qBranchText:
			if m.same(m.Texts[q.b], m.Texts[q.c]) == q.k {
				goto jump
			}
			q = q.next
			continue
		case qSliceBranch:
			if t, skip, end := m.Texts[q.b], int(r[q.c]-1), int(r[q.d]); skip >= 0 && skip < end && end <= t.Len() {
				if m.same(t.slice(skip, end-skip), m.Texts[q.a]) == q.k {
					goto jump
				}
				q = q.next
				continue
			}
		}
		break

	jump:
		if q, left = q.target, left-q.cost; left < 0 {
			break
		}
	}
	m.pc, m.left = int(q.pc), left
}

// cell finds an element of an array, where the variable itself is element -1. It is nil if there is none.
func (m *Machine) cell(array Reg, i int32) *int32 {
	if a := &m.Arrays[array]; uint32(i) < uint32(a.Count) {
		return &m.Ints[Registers+int(a.Base+uint16(i))]
	} else if i == -1 {
		return &m.Ints[array]
	}
	return nil
}

// same is 1 if two strings are equal, and otherwise 0.
func (m *Machine) same(a, b Text) int32 {
	if uint8(a) != uint8(b) {
		return 0
	}
	for i := range Text(uint8(a)) {
		if m.heap[a>>offsetShift+i] != m.heap[b>>offsetShift+i] {
			return 0
		}
	}
	return 1
}
