package vm

// runInts is the hot loop of the sixteen-bit dialects. It returns when the
// budget is spent, or at an instruction that it cannot do.
//
// A case that succeeds ends in continue. One that meets anything unusual has
// changed nothing, and falls out of the switch. The loop makes no calls, which
// keeps pc and left in machine registers, and it indexes arrays of 65,536 with
// sixteen-bit numbers, which needs no bounds checks.
func (m *Machine) runInts() {
	code, pc, left := m.quick, m.pc, m.left
	r := &m.Ints
	_ = r[0] // one nil check, here
	for {
		q := &code[pc]
		switch q.op {
		case qJump:
			goto jump
		case qBranch:
			if b := r[q.b]; ordinary(r[q.a]-b) && b != minInt {
				if q.holds(r[q.a] - b) {
					goto jump
				}
				pc += 2
				continue
			}
		case qBranchK:
			if a := r[q.a]; a >= q.k {
				if q.holds(a) {
					goto jump
				}
				pc += 2
				continue
			}
		case qBranchOn:
			if q.holds(r[q.a]) {
				goto jump
			}
			pc++
			continue
		case qGoto, qGosubLine:
			if line := uint(r[q.a]); line < uint(len(m.lines)) && m.lines[line].PC != 0 {
				to := &m.lines[line]
				if q.op == qGosubLine {
					if m.depth >= m.Stack.Returns {
						break
					}
					m.returns[m.depth&(maxReturns-1)] = int32(pc + 1)
					m.depth++
				}
				if pc, left = int(to.PC), left-q.cost+int64(to.gain); left >= 0 {
					continue
				}
			}
		case qGosub:
			if depth := m.depth; depth < m.Stack.Returns {
				m.returns[depth&(maxReturns-1)], m.depth = int32(pc+1), depth+1
				goto jump
			}
		case qLeave:
			m.dropCall() // with no call open this drops the loops, as Step does before it fails
			fallthrough
		case qReturn:
			if depth := m.depth - 1; depth >= 0 {
				pc, m.depth = int(m.returns[depth&(maxReturns-1)]), depth
				left -= q.cost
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
				pc++
				m.frames[m.top].open(int32(q.a), int32(pc), r[q.b], r[q.c], used)
				left -= q.cost
				continue
			}
		case qNext:
			if f := &m.frames[m.top]; f.Cell == int32(q.a) {
				value := r[q.a] + f.Step
				beyond := (value - f.bound) * f.direction
				if uint32(beyond+maxInt) <= maxInt {
					r[q.a] = value
					if pc, left = int(f.PC), left-q.cost; left >= 0 {
						continue
					}
				} else if ordinary(beyond) && ordinary(value) {
					r[q.a] = value
					m.top--
					pc++
					continue
				}
			}
		case qReserve:
			if !m.full() {
				pc++
				continue
			}
		case qCall:
			if depth := m.depth; !m.full() {
				m.pushCall(int32(pc + 1))
				m.returns[depth&(maxReturns-1)], m.depth = int32(pc+1), depth+1
				goto jump
			}
		case qCallLine:
			if line := uint(r[q.a]); line < uint(len(m.lines)) && m.lines[line].PC != 0 && !m.full() {
				m.pushCall(int32(pc + 1))
				m.returns[m.depth&(maxReturns-1)] = int32(pc + 1)
				m.depth++
				if pc, left = int(m.lines[line].PC), left-q.cost+int64(m.lines[line].gain); left >= 0 {
					continue
				}
			}

		case qMove:
			r[q.a] = r[q.b]
			pc++
			continue
		case qAdd:
			if n := r[q.b] + r[q.c]; ordinary(n) {
				r[q.a] = n
				pc++
				continue
			}
		case qAddK:
			if n := r[q.b] + q.k; ordinary(n) {
				r[q.a] = n
				pc++
				continue
			}
		case qSub:
			if c := r[q.c]; ordinary(r[q.b]-c) && c != minInt {
				r[q.a] = r[q.b] - c
				pc++
				continue
			}
		case qMul:
			if b, c := r[q.b], r[q.c]; ordinary(b*c) && b != minInt && c != minInt {
				r[q.a] = b * c
				pc++
				continue
			}
		case qMulK:
			if n := r[q.b] * q.k; ordinary(n) {
				r[q.a] = n
				pc++
				continue
			}
		case qDiv:
			if b, c := r[q.b], r[q.c]; b != minInt && c > 0 {
				r[q.a] = b / c
				pc++
				continue
			}
		case qDivK:
			if b := r[q.b]; b != minInt {
				r[q.a] = q.quotient(b) - b>>31
				pc++
				continue
			}
		case qMod:
			if b, c := r[q.b], r[q.c]; b != minInt && c > 0 {
				r[q.a] = b % c
				pc++
				continue
			}
		case qModK:
			if b := r[q.b]; b != minInt {
				r[q.a] = b - (q.quotient(b)-b>>31)*r[q.c]
				pc++
				continue
			}
		case qAbs:
			if b := r[q.b]; b != minInt {
				r[q.a] = abs(b)
				pc++
				continue
			}
		case qSgn:
			r[q.a] = r[q.b]>>31 | truth(r[q.b] > 0)
			pc++
			continue
		case qAnd:
			r[q.a] = truth(r[q.b]*r[q.c] != 0)
			pc++
			continue
		case qOr:
			r[q.a] = truth(r[q.b]|r[q.c] != 0)
			pc++
			continue
		case qCompare:
			if c := r[q.c]; ordinary(r[q.b]-c) && c != minInt {
				r[q.a] = truth(q.holds(r[q.b] - c))
				pc++
				continue
			}
		case qTest:
			if b := r[q.b]; b >= q.k {
				r[q.a] = truth(q.holds(b))
				pc++
				continue
			}

		case qLoad:
			if cell, ok := m.cell(q); ok {
				r[q.a] = r[cell]
				pc++
				continue
			}
		case qLoadAdd:
			if cell, ok := m.cell(q); ok && ordinary(r[q.low]+r[cell]) {
				r[q.a] = r[q.low] + r[cell]
				pc += 2
				continue
			}
		case qLoadBranch:
			if cell, ok := m.cell(q); ok {
				if q.holds(r[cell]) {
					goto jump
				}
				pc += 2
				continue
			}
		case qLocate:
			if cell, ok := m.cell(q); ok {
				r[q.a] = int32(cell)
				pc++
				continue
			}
		case qStore:
			r[r[q.a]&cellMask] = r[q.b]
			pc++
			continue
		case qSet:
			if cell, ok := m.cell(q); ok {
				r[cell] = r[q.a]
				pc += 2
				continue
			}
		case qPeek:
			if address := uint16(r[q.b]); isRAM(address) {
				r[q.a] = int32(m.RAM[address])
				pc++
				continue
			}
		case qPoke:
			if address := uint16(r[q.a]); isRAM(address) && isByte(r[q.b]) {
				m.RAM[address] = byte(r[q.b])
				pc++
				continue
			}
		case qDeposit:
			if address, value := r[q.b], r[q.c]; address >= ramStart {
				m.RAM[uint16(address)], r[q.a] = byte(value), LowBytes(address, value)
				pc++
				continue
			}

		case qLength:
			r[q.a] = int32(m.Texts[q.b].Len())
			pc++
			continue
		case qFrom:
			if t, skip := m.Texts[q.b], int(r[q.c]-1); uint(skip) < uint(t.Len()) {
				m.Texts[q.a] = t.slice(skip, t.Len()-skip)
				pc++
				continue
			}
		case qSlice:
			if t, skip, end := m.Texts[q.b], int(r[q.c]-1), int(r[q.low]); skip >= 0 && skip < end && end <= t.Len() {
				m.Texts[q.a] = t.slice(skip, end-skip)
				pc += 2
				continue
			}
		case qUpto:
			if t, n := m.Texts[q.b], int(r[q.low]-r[q.c]+1); uint(n) <= uint(t.Len()) {
				m.Texts[q.a] = t.slice(0, n)
				pc++
				continue
			}
		case qSeek:
			if skip := uint(r[q.c] - 1); skip <= uint(m.Texts[q.a].Len()) && skip < MaxText {
				pc++
				continue
			}
		case qPaste:
			from, skip := m.Texts[q.b], int(r[q.c]-1)
			if end := skip + from.Len(); end <= int(m.Arrays[q.a].Count) {
				to := m.Texts[q.a].slice(0, end)
				m.Texts[q.a] = to
				for i, j, heap := from.offset(), to.offset()+skip, m.heap; j < to.offset()+end; i, j = i+1, j+1 {
					heap[j] = heap[i]
				}
				pc++
				continue
			}
		case qSameText:
			r[q.a] = truth(m.same(m.Texts[q.b], m.Texts[q.c]) == q.k)
			pc++
			continue
		case qBranchText:
			if m.same(m.Texts[q.b], m.Texts[q.c]) == q.k {
				goto jump
			}
			pc += 2
			continue
		}
		break

	jump:
		if pc, left = q.target, left-q.cost; left < 0 {
			break
		}
	}
	m.pc, m.left = pc, left
}

// cell finds element c+k of array b, where the variable itself is element -1.
func (m *Machine) cell(q *quick) (int, bool) {
	i, array := m.Ints[q.c]+q.k, &m.Arrays[q.b]
	if uint32(i) < uint32(array.Count) {
		return Registers + int(array.Base+uint16(i)), true
	}
	return int(q.b), i == -1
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
