package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A generator writes programs that keep running for a while, and meet the edges of the arithmetic on the way.
type generator struct {
	*rand.Rand
	rules map[string][]string
}

// Each rule is alternatives, between bars. A word in braces is another rule. An address lies among the program's own variables.
const (
	commonRules = `
		var: A|B|C|I|J
		small: 0|1|2|3|4|{var}|I|J
		line: 20|30|40|50|60|70|80|90
		leaf: {small}|{var}|{var}|7|10|100|{edge}
		edge: 255|256|181|16384|32767|32000|(0-32767)|(0-32767-1)|(0-1)|(0-5)
		index: {small}|{small}+1|{var}+{var}|{var}-1|{var}*2+{var}|{var}+{var}-1
		x: {leaf}|{leaf}|{element}|{x}+{x}|{x}-{x}|{leaf}*{small}|{x}/{leaf}|({x})|{function}|{var}+1
		rel: =|<|>|<=|>=|{ne}
		test: {x}{rel}{x}|{var}{rel}{small}|{element}{rel}{leaf}|{var}{rel}{var}
		common: {var}={x}|{var}={x}|{var}={var}+1|PRINT {x}|GOTO {line}|GOSUB 200|GOSUB 300
		loop: FOR I=1 TO {small}|FOR J={leaf} TO {leaf} STEP {step}|NEXT I|NEXT J|NEXT I
		step: 1|2|0-1|{leaf}
		offset: 1|2|5|6|9|16|17|23|30|31|{var}`
	wozRules = `
		start: DIM X(9),Y(9),C(4),A$(20),B$(20): A$="HELLO THERE": B$="HE"
		ne: #
		element: X({index})|Y({index})|C({small})
		function: ABS({x})|SGN({x})|({x}) MOD {leaf}|({x}+{leaf}) MOD 7|({x}+{leaf}) MOD 8|({logic})|LEN(A$)+1|PEEK(800+{small})|PEEK({address})|(NOT {var})|(-{var})
		address: PEEK(74)+256*PEEK(75)+{offset}|PEEK(204)+256*PEEK(205)-{offset}
		logic: {test}|{test}|{test} AND {test}|{test} OR {test}|{element}|{var} AND {var}|{element} OR {element}|{text}={text}|{text}#{text}
		text: A$|B$|"E"|A$({index})|A$({small},{index})|A$(I,I)
		simple: {common}|{common}|{loop}|{element}={x}|{element}={element}|FOR I={small} TO {leaf}: X(I)={leaf}: NEXT I|{element}={leaf}|B$={text}|B$(LEN(B$)+1)={text}|POKE 800+{small},{x}|POKE {address},{small}|GOTO 10*{small}+20
		statement: {simple}|{simple}: {simple}|IF {logic} THEN {line}|IF {logic} THEN {simple}|A=A+1: IF A{rel}{leaf} THEN {line}`
	microsoftRules = `
		start: DIM X(9),Y(9,9),W(4,5,6): A$="HELLO THERE": DEF FNF(A)=A*B+1
		step: 1|2|-1|{leaf}|.3|-.7
		ne: <>
		leaf: {small}|{var}|{var}|7|.1|3.14159|1/3|{edge}|1E38|1E-38|16777217|2097151
		element: X({index})|Y({small},{index})|Z%({small})|W({small},{small},{index})
		function: ABS({x})|SGN({x})|INT({x})|INT({leaf}/{leaf})|({logic})|LEN({text})|ASC({text})|VAL({text})|PEEK(800+{small})|PEEK({address})|(NOT {var})|(-{x})|FNF({x})|{x}*{x}|SQR({leaf})|RND({leaf})|{small}^{small}
		logic: {test}|{test}|{test} AND {test}|{test} OR {test}|{element}|{var} AND {var}|{text}{rel}{text}
		address: PEEK({table})+256*PEEK({table}+1)+{offset}|PEEK({table}+2)+256*PEEK({table}+3)+{offset}
		byte: {small}|128+{small}|65
		text: A$|B$|"E"|S$({small})|MID$(A$,{index},{small})|LEFT$({text},{index})|RIGHT$(A$,{small})|{text}+{text}|STR$({x})|CHR$(65+{small})
		simple: {common}|{common}|{loop}|NEXT|{element}={x}|{element}={leaf}|B$={text}|S$({small})={text}|POKE 800+{small},{x}|POKE {address},{byte}|ON {small} GOTO {line},{line}|ON {small} GOSUB 200,300|GOSUB {line}
		statement: {simple}|{simple}: {simple}|IF {logic} GOTO {line}|IF ({logic}) THEN {simple}`
	tinyRules = `
		start: A=1
		ne: <>
		element: USR(532,9000+{small})
		function: RND(9)|USR(536,9000+{small},{x})
		statement: {common}|{common}|IF {test} GOTO {line}|IF {test} THEN {common}|GOTO 10*{small}+20`
	paloAltoRules = `
		start: A=1
		ne: #
		element: @({index})
		function: ABS({x})|({test})
		simple: {common}|{common}|{loop}|{element}={x}|GOTO 10*{small}+20
		statement: {simple}|{simple}|{var}={x}; {simple}|IF {test} GOTO {line}|IF {x} {simple}`
)

func newGenerator(d *basic.Dialect, seed uint64) generator {
	own := map[string]string{
		"apple1": wozRules, "integer": wozRules, "tiny": tinyRules, "paloalto": paloAltoRules,
		"applesoft": microsoftRules + "\ntable: 105", "microsoft": microsoftRules + "\ntable: 122",
	}[d.Name]
	g := generator{rand.New(rand.NewPCG(seed, 0)), map[string][]string{}}
	for rule := range strings.Lines(commonRules + own) {
		if name, alternatives, ok := strings.Cut(strings.TrimSpace(rule), ": "); ok {
			g.rules[name] = strings.Split(alternatives, "|")
		}
	}
	return g
}

func (g generator) expand(text string, depth int) string {
	before, rest, found := strings.Cut(text, "{")
	if !found {
		return text
	}
	name, after, _ := strings.Cut(rest, "}")
	alternatives := g.rules[name]
	if depth > 4 { // the first never leads back
		alternatives = alternatives[:1]
	}
	return before + g.expand(alternatives[g.IntN(len(alternatives))], depth+1) + g.expand(after, depth)
}

func (g generator) program() string {
	text := g.expand("10 {start}\n", 0)
	for line := 20; line <= 90; line += 10 {
		text += fmt.Sprintln(line, g.expand("{statement}", 0))
	}
	return text + g.expand("100 GOTO 20\n200 {statement}\n210 RETURN\n300 {var}={x}\n310 RETURN\n", 0)
}
