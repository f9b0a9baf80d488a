package runtime

import "github.com/russet-basic/russet/runtime/compile"

func applesoftPrices() compile.Prices { return compile.Prices{Statement: 200, Token: 400, Name: 400} }
func microsoftPrices() compile.Prices { return applesoftPrices() }
