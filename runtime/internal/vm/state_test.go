package vm

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// busy returns a machine of each family whose code uses the stacks, an array and strings.
func busy() map[string]*Machine {
	ints := assemble(
		Instr{Op: For, A: cell(x), B: k(5), C: k(1)},
		Instr{Op: GosubLine, A: k(50)},
		Instr{Op: Next, A: cell(x)},
		Instr{Op: Jump, N: 10},
		Instr{Op: Locate, A: t1, B: list, C: x},
		Instr{Op: Store, A: t1, B: x},
		Instr{Op: Paste, A: y, B: y, C: k(2)},
		Instr{Op: Host},
		Instr{Op: Return},
		Instr{Op: Raise, N: int32(NoEnd)},
	)
	ints.SetArray(list, Array{Count: 5})
	dimText(ints, y, "AB")

	reals := assemble(
		Instr{Op: ForF, A: x, B: k(5), C: k(1)},
		Instr{Op: GosubF, N: 5},
		Instr{Op: NextF},
		Instr{Op: Raise, N: int32(NoEnd)},
		Instr{Op: Str, A: t2, B: x},
		Instr{Op: Join, A: y, B: y, C: t2},
		Instr{Op: Subscript, B: x},
		Instr{Op: Host},
		Instr{Op: LocateF, A: t1, B: list, C: k(1), D: k(1), Rank: 3},
		Instr{Op: StoreText, A: t1, B: y},
		Instr{Op: ReturnF},
	)
	reals.NewTable(list, Table{Sizes: []int{6, 2, 2}})
	return map[string]*Machine{"integers": ints, "reals": reals}
}

func finish(m *Machine) snapshot {
	m.SetDeadline(1 << 40)
	for {
		if stop := m.Run(); stop != Hosted {
			return observe(m, stop)
		}
	}
}

func TestAStateRestoredAtAnyInstructionRunsTheSame(t *testing.T) {
	for name, m := range busy() {
		want := finish(busy()[name]).expect(t, NoEnd)
		saved := new(State)
		restored := assemble(endless...) // its quick instructions are for other code
		restored.SetDeadline(1000)
		restored.Run()
		for m.Step() != Failed {
			saved.CopyFrom(&m.State)
			restored.Restore(saved)
			if diff := cmp.Diff(want, finish(restored)); diff != "" {
				t.Fatalf("%s, restored at slot %d (-want +got):\n%s", name, m.PC(), diff)
			}
		}
		if diff := cmp.Diff(want, observe(m, Failed)); diff != "" {
			t.Errorf("%s: running the copies changed the original (-want +got):\n%s", name, diff)
		}
	}
}

// TestACopySharesNoMemory fails if a field is added to State that CopyFrom does not copy in full.
func TestACopySharesNoMemory(t *testing.T) {
	m := busy()["reals"]
	m.Run()
	m.Data.Items = make([]Datum, 1)
	copied := new(State)
	copied.CopyFrom(&m.State)

	var check func(path string, a, b reflect.Value)
	check = func(path string, a, b reflect.Value) {
		switch a.Kind() {
		case reflect.Struct:
			for i := range a.NumField() {
				check(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))
			}
		case reflect.Array:
			check(path+"[0]", a.Index(0), b.Index(0))
		case reflect.Slice:
			if a.Len() == 0 || a.Pointer() == b.Pointer() {
				t.Fatalf("%s is shared, or this test leaves it empty", path)
			}
			check(path+"[last]", a.Index(a.Len()-1), b.Index(a.Len()-1))
		case reflect.Pointer, reflect.Map, reflect.Func, reflect.Interface, reflect.Chan:
			t.Errorf("%s is not plain data", path)
		}
	}
	check("State", reflect.ValueOf(&m.State).Elem(), reflect.ValueOf(copied).Elem())
}
