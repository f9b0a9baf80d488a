package basic

import "reflect"

// A Node is any part of the tree.
type Node interface {
	Offset() int
	Next() int
	span() Span
}

// Inspect calls visit for n and then for each node below it, in the order of the text.
func Inspect(n Node, visit func(Node)) {
	visit(n)
	// Reflection finds the children, so that a new statement needs no entry here.
	v := reflect.ValueOf(n).Elem()
	for i := range v.NumField() {
		inspectField(v.Field(i), visit)
	}
}

func inspectField(v reflect.Value, visit func(Node)) {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			inspectField(v.Index(i), visit)
		}
	case reflect.Pointer, reflect.Interface:
		if n, ok := v.Interface().(Node); ok && !v.IsNil() {
			Inspect(n, visit)
		}
	}
}

// Inspect calls visit for each node of the line, in the order of the text.
func (l *Line) Inspect(visit func(Node)) {
	for _, s := range l.Statements {
		Inspect(s, visit)
	}
}
