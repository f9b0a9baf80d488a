package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/russet-basic/russet/runtime"
)

func Example() {
	m, err := runtime.Load("square.bas", []byte(`10 INPUT "NUMBER";N: PRINT N^2`), runtime.Options{
		Dialect: "applesoft",
		Input:   strings.NewReader("7\n"),
		Output:  os.Stdout,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Run(context.Background()))
	// Output:
	// NUMBER7
	// 49.0000001
	// ended <nil>
}

func ExampleMachine_Press() {
	m, _ := runtime.New(runtime.Options{Dialect: "integer"})
	m.Press("PRINT 6*7\n")
	fmt.Println(m.Run(context.Background()))
	fmt.Println(m.Screen()[2])
	// Output:
	// ended <nil>
	// 42
}

func ExampleMachine_Run() {
	m, _ := runtime.Load("forever.bas", []byte("10 GOTO 10"), runtime.Options{})
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	fmt.Println(m.Run(ctx))
	// Output: busy context deadline exceeded
}

func ExampleMachine_RunFor() {
	m, _ := runtime.Load("forever.bas", []byte("10 GOTO 10"), runtime.Options{})
	state, _ := m.RunFor(time.Minute)
	fmt.Println(state, m.Elapsed().Round(time.Second))
	m.Break()
	fmt.Println(m.Screen()[1])
	// Output:
	// busy 1m0s
	// BREAK IN  10
}

func ExampleMachine_Variables() {
	m, _ := runtime.Load("vars.bas", []byte(`10 DIM A(1): A(1)=2.5: NAME$="ADA": PRINT 1/0`), runtime.Options{})
	_, err := m.Run(context.Background())
	if e, ok := errors.AsType[*runtime.Error](err); ok {
		fmt.Println(e.Line, e.Message)
	}
	fmt.Println(m.Variables())
	// Output:
	// 10 ?DIVISION BY ZERO ERROR
	// map[A(0):0 A(1):2.5 NA$:ADA]
}

func Example_sideBySide() {
	results := make([]string, len(runtime.Dialects()))
	var all sync.WaitGroup
	for i, dialect := range runtime.Dialects() {
		all.Go(func() {
			m, _ := runtime.Load("half.bas", []byte("10 A=7/2\n20 INPUT B"), runtime.Options{Dialect: dialect})
			state, _ := m.Run(context.Background())
			results[i] = fmt.Sprint(m.Dialect(), " ", m.Variables()["A"], " ", state)
		})
	}
	all.Wait()
	fmt.Println(strings.Join(results, "\n"))
	// Output:
	// apple1 3 waiting
	// integer 3 waiting
	// applesoft 3.5 waiting
	// microsoft 3.5 waiting
	// tiny 3 waiting
	// paloalto 3 waiting
}

func ExampleResume() {
	m, _ := runtime.Load("sum.bas", []byte("10 INPUT N: T=T+N: PRINT T: GOTO 10"), runtime.Options{Dialect: "applesoft"})
	m.Press("40\n")
	m.Run(context.Background())
	state, _ := m.SaveState()

	later, _ := runtime.Resume(state, runtime.Options{Output: os.Stdout})
	later.Press("2\n")
	later.Run(context.Background())
	// Output:
	// 2
	// 42
	// ?
}
