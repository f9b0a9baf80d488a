package basic

func tinyFamily() []*Dialect { return nil }
