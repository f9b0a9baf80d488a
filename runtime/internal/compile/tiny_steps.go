package compile

// A TinyStep is a place in the program in which Pittman wrote his interpreter.
// An error's number is the step at which it struck, and is its Site's Detail.
type TinyStep int

// The steps at which errors strike.
const (
	StepBreak          TinyStep = 0
	StepStore          TinyStep = 8
	StepLineZero       TinyStep = 9
	StepRun            TinyStep = 13
	stepLetVariable    TinyStep = 18
	stepLetEquals      TinyStep = 20
	stepLetEnd         TinyStep = 23
	StepAfterLet       TinyStep = 25
	stepGotoEnd        TinyStep = 34
	stepGoto           TinyStep = 37
	stepGo             TinyStep = 39 // and one more for each letter of SUB that matched
	stepGosubEnd       TinyStep = 44
	stepGosub          TinyStep = 46
	StepAfterSeparator TinyStep = 59
	stepOpenString     TinyStep = 62
	stepPrintEnd       TinyStep = 73
	StepAfterPrint     TinyStep = 75
	StepAfterIf        TinyStep = 95
	StepInputVariable  TinyStep = 104
	StepInputEnd       TinyStep = 123
	StepAfterInput     TinyStep = 124
	stepReturnEnd      TinyStep = 132
	StepReturn         TinyStep = 133
	StepAfterReturn    TinyStep = 134
	stepEndEnd         TinyStep = 139
	StepList           TinyStep = 154
	StepAfterList      TinyStep = 158
	stepListComma      TinyStep = 164
	StepAfterRemark    TinyStep = 183
	stepStatement      TinyStep = 184
	stepEquals         TinyStep = 186
	stepDivide         TinyStep = 224
	StepOperand        TinyStep = 226
	stepRndCopy        TinyStep = 253
	stepRndZero        TinyStep = 259
	stepUsrOpen        TinyStep = 276
	stepUsrClose       TinyStep = 284
	stepVariable       TinyStep = 287
	stepFetch          TinyStep = 288
	stepNumber         TinyStep = 290
	stepValue          TinyStep = 293
	stepClose          TinyStep = 297
	stepUsrCopy        TinyStep = 303
	stepRndOpen        TinyStep = 306
	stepRelation       TinyStep = 330
)

// rndSteps are where RND's own sums first reach each byte of the expression stack. It keeps all but the last.
func rndSteps() []TinyStep { return []TinyStep{232, 233, 234, 236, 237} }

// relationStep is where a relation's byte goes on the expression stack.
func relationStep(op string) TinyStep {
	return map[string]TinyStep{"=": 312, "<=": 319, "<>": 324, "<": 327, ">=": 334, "><": 339, ">": 342}[op]
}
