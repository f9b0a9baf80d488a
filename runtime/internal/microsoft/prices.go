package microsoft

import (
	"maps"

	"github.com/russet-basic/russet/runtime/internal/compile"
)

// The prices were measured on the originals, one statement at a time. Where the
// time depends on the value, as it does for *, they lie between a small whole number's and a fraction's.

func applesoftPrices() compile.Prices {
	return compile.Prices{
		Line: 70, Statement: 130, Token: 60, Name: 300, EarlierName: 30, Subscript: 1500, Character: 20,
		Number: -340, Digit: 1050, Decimal: 2300, SearchLine: 55, SearchOnward: true,
		Words: map[string]int{
			"=": 420, "<": 750, ">": 750, "<=": 800, ">=": 800, "<>": 800, "(": 250, "AND": 650, "OR": 600, "NOT": 550,
			"+": 720, "-": 720, "*": 2100, "/": 2900, "^": 47000,
			"INT": 950, "ABS": 150, "SGN": 450, "SQR": 46000, "LOG": 20000, "EXP": 24000, "SIN": 23000, "COS": 25000,
			"TAN": 46000, "ATN": 41000, "RND": 3300, "PEEK": 750, "SCRN": 1700, "PDL": 1200, "FN": 1500,
			"LEN": 500, "ASC": 450, "VAL": 2200, "CHR$": 600, "STR$": 7400, "LEFT$": 1500, "RIGHT$": 1500, "MID$": 1900,
			"FOR": 1000, "NEXT": 800, "GOTO": 750, "GOSUB": 900, "THEN": 200, "IF": 200, "ON": 900, "READ": 1200,
			"POKE": 1400, "HTAB": 750, "VTAB": 800, "PLOT": 1600, "COLOR=": 750, "HLIN": 2000, "VLIN": 2000,
			"HCOLOR=": 750, "ROT=": 750, "SCALE=": 750, "HPLOT": 1900, "DRAW": 1000, "XDRAW": 1000, "AT": 1500,
			"CALL": 800, "RUN": 300, "TAB(": 700, "SPC(": 700, "PRINT": 400,
		},
	}
}

// microsoftPrices are higher for whatever multiplies, because this build shifts with a slow subroutine.
func microsoftPrices() compile.Prices {
	p := applesoftPrices()
	p.Digit = 1300
	maps.Copy(p.Words, map[string]int{
		"*": 3200, "^": 82000, "AND": 2000, "OR": 2000, "NOT": 1100, "INT": 1300, "SQR": 81000, "LOG": 33000, "EXP": 43000,
		"SIN": 37000, "COS": 42000, "TAN": 76000, "ATN": 73000, "RND": 5400, "STR$": 8800, "POKE": 1800,
	})
	return p
}

// formatCycles is the cycles that it takes to turn a number into digits.
const formatCycles = 7500
