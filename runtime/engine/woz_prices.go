package engine

import "github.com/russet-basic/russet/runtime/internal/compile"

// The prices are the differences between the original's times for statements
// that differ by one token. Those that depend on the values are averages:
// to find the end of a string the original walks it, and here that takes 40 steps.

// What PRINT spends on turning a number into digits.
const wozNumberCycles, wozDigitCycles = 280, 130

func apple1Prices() compile.WozPrices {
	return compile.WozPrices{
		Prices: compile.Prices{
			Line: 30, Statement: 150, Token: 230, Name: 154, EarlierName: 56, Number: 100, SearchLine: 84,
			Words: map[string]int{
				"+": 295, "-": 380, "*": 900, "/": 1080, "MOD": 1040, "^": 2500, "AND": 450, "OR": 450, "NOT": 220,
				"#": 505, "<>": 575, "<": 675, ">": 850, "<=": 760, ">=": 570,
				"(": 150, ")": 150, ",": 200, ";": 90,
				"ABS": 190, "SGN": 310, "RND": 1630, "PEEK": 210, "PDL": 1690, "LEN": 800,
				"REM": 0, "LET": 145, "PRINT": 150, "IF": 130, "THEN": 135, "GOSUB": 270,
				"FOR": 200, "TO": 270, "NEXT": 895, "PLOT": 355, "HLIN": 375, "VLIN": 375, "TEXT": 1100,
			},
		},
		Equal: 370, Subscript: 150, Text: 230, Slice: 990, Copy: 97, Skip: 190, SkipToken: 83, SkipCharacter: 30,
	}
}

// Integer BASIC has the same arithmetic, but longer names to search and TRACE to check for.
func integerPrices() compile.WozPrices {
	p := apple1Prices()
	p.Line, p.Statement, p.Name, p.EarlierName, p.Letter = 56, 165, 174, 78, 56
	p.Words["NEXT"], p.Words["RETURN"] = 940, 280
	return p
}
