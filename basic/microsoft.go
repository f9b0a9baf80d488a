package basic

func microsoftFamily() []*Dialect { return nil }
