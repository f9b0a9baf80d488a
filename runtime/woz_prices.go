package runtime

import "github.com/russet-basic/russet/runtime/compile"

func integerPrices() compile.Prices {
	return compile.Prices{
		Statement: 100, Token: 230, Name: 170, EarlierName: 20, Number: 150, Character: 10, SearchLine: 84,
		Words: map[string]int{"*": 900, "/": 1000, "MOD": 1000, "NEXT": 1100},
	}
}
