package vm

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"
)

// declaredOpcodes reads the opcodes' names from their declarations, so that none can be left out of a test.
func declaredOpcodes(t *testing.T) map[Op]string {
	names := map[Op]string{}
	for file, op := range map[string]Op{"op.go": Nop, "real_op.go": firstReal} {
		tree, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(tree, func(n ast.Node) bool {
			if spec, ok := n.(*ast.ValueSpec); ok && spec.Names[0].IsExported() {
				names[op] = spec.Names[0].Name
				op++
			}
			return true
		})
	}
	return names
}

func TestEveryOpcodeHasAnEntry(t *testing.T) {
	names := declaredOpcodes(t)
	for i := range opcodes {
		name, _, _ := strings.Cut(Op(i).Form(), " ")
		if want := names[Op(i)]; name != want {
			t.Errorf("opcode %d is declared as %q, and is %q in the table", i, want, name)
		}
	}
}

func TestStepDefinesEveryOpcodeAndNoOther(t *testing.T) {
	m := New(new([65536]byte), Stack{})
	defined := func(op Op) (ok bool) {
		defer func() { ok = recover() == nil }()
		m.Truncate(1)
		m.Unwind()
		m.Zero(0)
		m.Push(Entry{Kind: Function, PC: 1}, 1) // for Yield
		m.Goto(m.Append(Instr{Op: op}))
		m.Append(Instr{Op: Nop})
		m.Step()
		return
	}
	for i := range opcodes {
		op := Op(i)
		if got, want := defined(op), op.Form() != ""; got != want {
			t.Errorf("opcode %d (%q): defined in Step is %v, want %v", i, op.Form(), got, want)
		}
	}
}
