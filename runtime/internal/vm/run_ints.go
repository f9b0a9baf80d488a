package vm

// runInts is the hot loop of the sixteen-bit dialects. It returns when the
// budget is spent, or at an instruction that it cannot do.
//
// A case that succeeds goes on at dispatch or jump. One that meets anything
// unusual has changed nothing, and falls out of the switch. The loop makes no
// calls, which keeps q and left in machine registers, and it indexes arrays of
// 65,536 with sixteen-bit numbers, which needs no bounds checks. It is not a for
// statement, because the compiler then swaps those registers twice on every turn.
func (m *Machine) runInts() {
	q, left := &m.quick[m.pc], m.cyclesLeft
	r := &m.Ints
	_ = r[0] // one nil check, here
dispatch:
	switch q.op {
	case unprepared, slow: // with both ends of the byte named, the switch needs no test of its range
	case qJump:
		goto jump
	case qBranchK:
		if a := r[q.a]; a >= q.k2 {
			if q.inRange(a) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	case qGoto:
		if line := uint(r[q.a]); line < uint(len(m.lines)) && m.lines[line].PC != 0 {
			to := &m.lines[line]
			if q, left = &m.quick[to.PC], left-q.cost+int64(to.jumpCredit); left >= 0 {
				goto dispatch
			}
		}
	case qCallLine, qGosubLine:
		if line := uint(r[q.a]); line < uint(len(m.lines)) && m.lines[line].PC != 0 && m.depth < m.Stack.Returns {
			if q.op == qCallLine {
				if m.stackFull() {
					break
				}
				m.PushCall(q.pc + 1)
			}
			m.PushReturn(q.pc + 1)
			to := &m.lines[line]
			if q, left = &m.quick[to.PC], left-q.cost+int64(to.jumpCredit); left >= 0 {
				goto dispatch
			}
		}
	case qGosub:
		if m.depth < m.Stack.Returns {
			m.PushReturn(q.pc + 1)
			goto jump
		}
	case qCall:
		if !m.stackFull() {
			m.PushCall(q.pc + 1)
			m.PushReturn(q.pc + 1)
			goto jump
		}
	case qLeave:
		m.dropCall() // with no call open this drops the loops, as Step does before it fails
		fallthrough
	case qReturn:
		if depth := m.depth - 1; depth >= 0 {
			q, left = &m.quick[m.returns[depth&(MostReturns-1)]], left-q.cost
			m.depth = depth
			goto dispatch
		}
	case qForUnique:
		if m.frames[m.top].Cell == int32(q.a) { // a GOTO has jumped out of this loop
			m.top--
		} else if m.findLoop(int32(q.a)) != 0 {
			break
		}
		fallthrough
	case qFor:
		if used := m.frames[m.top].used + m.Stack.LoopSize; used <= m.Stack.Room && r[q.b] != minInt {
			m.top++
			m.frames[m.top].open(int32(q.a), q.pc+1, r[q.b], r[q.c], used)
			q, left = q.next, left-q.cost
			goto dispatch
		}
	case qNext:
		if f := &m.frames[m.top]; f.PC == q.k || f.Cell == int32(q.a) {
			value := r[q.a] + f.Step
			if uint32(value-f.low) <= maxInt {
				if r[q.a] = value; f.PC == q.k {
					goto jump
				}
				if q, left = &m.quick[f.PC], left-q.cost; left >= 0 {
					goto dispatch
				}
			} else if isSafeInt(value) && isSafeInt(value-f.Limit) && f.Limit != minInt {
				r[q.a], q = value, q.next
				m.top--
				goto dispatch
			}
		} else if i := m.findLoop(int32(q.a)); i != 0 { // a GOTO has jumped out of inner loops
			m.top = i
			goto dispatch
		}
	case qReserve:
		if !m.stackFull() {
			q = q.next
			goto dispatch
		}

	case qMove:
		r[q.a], q = r[q.b], q.next
		goto dispatch
	case qAdd:
		if n := r[q.b] + r[q.c]; isSafeInt(n) {
			r[q.a], q = n, q.next
			goto dispatch
		}
	case qAddK:
		if n := r[q.b] + q.k; isSafeInt(n) {
			r[q.a], q = n, q.next
			goto dispatch
		}
	case qSub:
		if c := r[q.c]; isSafeInt(r[q.b]-c) && c != minInt {
			r[q.a], q = r[q.b]-c, q.next
			goto dispatch
		}
	case qMul:
		if b, c := r[q.b], r[q.c]; isSafeInt(b*c) && b != minInt && c != minInt {
			r[q.a], q = b*c, q.next
			goto dispatch
		}
	case qMulK:
		if n := r[q.b] * q.k; isSafeInt(n) {
			r[q.a], q = n, q.next
			goto dispatch
		}
	case qDiv:
		if b, c := r[q.b], r[q.c]; b != minInt && c > 0 {
			r[q.a], q = b/c, q.next
			goto dispatch
		}
	case qDivK:
		if b := r[q.b]; b != minInt {
			r[q.a], q = quotient(b, q.k), q.next
			goto dispatch
		}
	case qMod:
		if b, c := r[q.b], r[q.c]; b != minInt && c > 0 {
			r[q.a], q = b%c, q.next
			goto dispatch
		}
	case qModK:
		if b := r[q.b]; b != minInt {
			r[q.a], q = b-quotient(b, q.k)*r[q.c], q.next
			goto dispatch
		}
	case qMask:
		if n := r[q.b] + r[q.c] + q.k; uint32(n) <= maxInt {
			r[q.a], q = n&q.k2, q.next
			goto dispatch
		} else if isSafeInt(n) {
			r[q.a], q = -(-n & q.k2), q.next
			goto dispatch
		}
	case qAbs:
		if b := r[q.b]; b != minInt {
			r[q.a], q = abs(b), q.next
			goto dispatch
		}
	case qSgn:
		r[q.a], q = r[q.b]>>31|truth(r[q.b] > 0), q.next
		goto dispatch
	case qAnd:
		r[q.a], q = truth(r[q.b]*r[q.c] != 0), q.next
		goto dispatch
	case qOr:
		r[q.a], q = truth(r[q.b]|r[q.c] != 0), q.next
		goto dispatch
	case qCompare:
		if c := r[q.c]; isSafeInt(r[q.b]-c) && c != minInt {
			r[q.a], q = truth(q.inRange(r[q.b]-c)), q.next
			goto dispatch
		}
	case qTest:
		if b := r[q.b]; b >= q.k2 {
			r[q.a], q = truth(q.inRange(b)), q.next
			goto dispatch
		}

	case qLoad:
		if cell, ok := q.cell(r[q.c]); ok {
			r[q.a], q = r[cell], q.next
			goto dispatch
		}
	case qLocate:
		if cell, ok := q.cell(r[q.c]); ok {
			r[q.a], q = int32(cell), q.next
			goto dispatch
		}
	case qStore:
		r[r[q.a]&cellMask], q = r[q.b], q.next
		goto dispatch
	case qPeek:
		if address := uint16(r[q.b]); m.isRAM(address) {
			r[q.a], q = int32(m.RAM[address]), q.next
			goto dispatch
		}
	case qPoke:
		if address := uint16(r[q.a]); m.isRAM(address) && isByte(r[q.b]) {
			m.RAM[address], q = byte(r[q.b]), q.next
			goto dispatch
		}
	case qDeposit:
		if address, value := r[q.b], r[q.c]; address >= ramStart {
			m.RAM[uint16(address)] = byte(value)
			r[q.a], q = LowBytes(address, value), q.next
			goto dispatch
		}

	case qLength:
		r[q.a], q = int32(m.Texts[q.b].Len())+q.k, q.next
		goto dispatch
	case qFrom:
		if t, skip := m.Texts[q.b], int(r[q.c]-1); uint(skip) < uint(t.Len()) {
			m.Texts[q.a], q = t.slice(skip, t.Len()-skip), q.next
			goto dispatch
		}
	case qUpto:
		if t, n := m.Texts[q.b], int(r[q.d]-r[q.c]+1); uint(n) <= uint(t.Len()) {
			m.Texts[q.a], q = t.slice(0, n), q.next
			goto dispatch
		}
	case qSeek:
		if skip := uint(r[q.c] - 1); skip <= uint(m.Texts[q.a].Len()) && skip < MaxText {
			q = q.next
			goto dispatch
		}
	case qPaste:
		if from, skip := m.Texts[q.b], int(r[q.c]-1); skip+from.Len() <= int(m.arrays[q.a].Count) {
			to := m.Texts[q.a].slice(0, skip+from.Len())
			m.copyForwards(to.offset()+skip, from)
			m.Texts[q.a], q = to, q.next
			goto dispatch
		}
	case qSameText:
		r[q.a], q = truth(m.equalTexts(m.Texts[q.b], m.Texts[q.c]) == q.k), q.next
		goto dispatch

	case qBranch:
		if c := r[q.c]; isSafeInt(r[q.b]-c) && c != minInt {
			if q.inRange(r[q.b] - c) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	case qSumBranch:
		if n := r[q.b] + r[q.c] + q.k; isSafeInt(n) && n >= q.k2 {
			if r[q.a] = n; q.inRange(n) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	case qAndBranch:
		if truth(r[q.b]*r[q.c] != 0) == q.k {
			goto jump
		}
		q = q.next
		goto dispatch
	case qOrBranch:
		if truth(r[q.b]|r[q.c] != 0) == q.k {
			goto jump
		}
		q = q.next
		goto dispatch
	case qTestAnd:
		if b := r[q.b]; b >= q.k2 {
			r[q.a], q = truth(q.inRange(b))&truth(r[q.c] != 0), q.next
			goto dispatch
		}
	case qTestOr:
		if b := r[q.b]; b >= q.k2 {
			r[q.a], q = truth(q.inRange(b))|truth(r[q.c] != 0), q.next
			goto dispatch
		}
	case qMoveMove:
		r[q.a] = r[q.b]
		r[q.c], q = r[q.d], q.next
		goto dispatch
	case qMoveJump:
		r[q.a] = r[q.b]
		goto jump
	case qSumAdd:
		if n := r[q.b] + r[q.c] + q.k; isSafeInt(n) && isSafeInt(n+r[q.d]+q.k2) {
			r[q.a], q = n+r[q.d]+q.k2, q.next
			goto dispatch
		}
	case qMulAdd:
		if n := r[q.b] * q.k; isSafeInt(n) && isSafeInt(n+r[q.d]+q.k2) {
			r[q.a], q = n+r[q.d]+q.k2, q.next
			goto dispatch
		}
	case qMulGoto:
		n := r[q.b] * q.k
		if line := uint(n + r[q.d] + q.k2); isSafeInt(n) && line < uint(len(m.lines)) && m.lines[line].PC != 0 {
			to := &m.lines[line]
			if q, left = &m.quick[to.PC], left-q.cost+int64(to.jumpCredit); left >= 0 {
				goto dispatch
			}
		}
	case qSumMod:
		if n := r[q.b] + r[q.c] + q.k; isSafeInt(n) {
			r[q.a], q = n-quotient(n, q.k2)*r[q.d], q.next
			goto dispatch
		}
	case qDivMul:
		if n := quotient(r[q.b], q.k) * q.k2; isSafeInt(n) && r[q.b] != minInt {
			r[q.a], q = n, q.next
			goto dispatch
		}
	case qSumLoad:
		if cell, ok := q.cell(r[q.c] + r[q.d]); ok {
			r[q.a], q = r[cell], q.next
			goto dispatch
		}
	case qLoadAdd:
		for sum := r[q.d]; ; {
			cell, ok := q.cell(r[q.c])
			if !ok || !isSafeInt(sum+r[cell]) {
				break
			}
			sum += r[cell]
			kept := q.a
			if r[kept], q = sum, q.next; q.op != qLoadAdd || q.d != kept { // a long sum stays in a machine register
				goto dispatch
			}
		}
	case qLoadBranch:
		if cell, ok := q.cell(r[q.c]); ok && r[cell] >= q.k2 {
			if q.inRange(r[cell]) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	case qLoadCompare:
		if cell, ok := q.cell(r[q.c]); ok && isSafeInt(r[cell]-r[q.d]) && r[q.d] != minInt {
			if q.inRange(r[cell] - r[q.d]) {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	case qLoadStore:
		if cell, ok := q.cell(r[q.c]); ok {
			r[r[q.a]&cellMask], q = r[cell], q.next
			goto dispatch
		}
	case qCopy:
		to, from := r[q.d]+q.k2, r[q.c]
		if cell, ok := q.cell(from); ok && uint32(to) < uint32(q.count2) {
			r[Registers+int(q.base2+uint16(to))], q = r[cell], q.next
			goto dispatch
		}
	case qSet:
		if cell, ok := q.cell(r[q.c]); ok {
			r[cell], q = r[q.a], q.next
			goto dispatch
		}
	case qFill:
		next, f := q.next, &m.frames[m.top]
		i, value := r[q.c], r[q.a]
		for cell, ok := q.cell(i); ok; cell, ok = q.cell(i) {
			r[cell] = value
			if uint32(i+f.Step-f.low) > maxInt || left < next.cost || next.target != q || f.PC != next.k {
				r[q.c], q = i, next
				goto dispatch
			}
			i, left = i+f.Step, left-next.cost
		}
		r[q.c] = i
	case qSlice:
		t := m.Texts[q.b]
		if skip, end := int(r[q.c]-1), int(r[q.d]); skip >= 0 && skip < end && end <= t.Len() {
			m.Texts[q.a], q = t.slice(skip, end-skip), q.next
			goto dispatch
		}
	case qSeekEnd:
		if n := m.Texts[q.b].Len(); n < MaxText {
			r[q.a], q = int32(n+1), q.next
			goto dispatch
		}
	case qBranchText:
		if m.equalTexts(m.Texts[q.b], m.Texts[q.c]) == q.k {
			goto jump
		}
		q = q.next
		goto dispatch
	case qCharBranch:
		t, other := m.Texts[q.b], m.Texts[q.a]
		if skip := int(r[q.c] - 1); uint(skip) < uint(t.Len()) {
			if truth(other.Len() == 1 && m.heap[t.offset()+skip] == m.heap[other.offset()]) == q.k {
				goto jump
			}
			q = q.next
			goto dispatch
		}
	}
	goto stop

jump:
	if q, left = q.target, left-q.cost; left >= 0 {
		goto dispatch
	}
stop:
	m.pc, m.cyclesLeft = int(q.pc), left
}

// cell finds the cell of element index+k, and reports whether that is in bounds.
func (q *quick) cell(index int32) (int, bool) {
	index += q.k
	return Registers + int(uint16(q.base+index)), uint32(index) < uint32(q.count)
}

// copyForwards copies a string into a buffer. A short one goes as one word, which may spill into the buffer's Slack.
func (m *Machine) copyForwards(to int, t Text) {
	heap, from := m.heap, t.offset()
	if t.Len() <= Slack && uint(to-from) >= uint(t.Len()) {
		*(*[Slack]byte)(heap[to : to+Slack]) = [Slack]byte(heap[from : from+Slack])
		return
	}
	for i := range t.Len() {
		heap[to+i] = heap[from+i]
	}
}

// equalTexts is 1 if two strings are equal, and otherwise 0.
func (m *Machine) equalTexts(a, b Text) int32 {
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
