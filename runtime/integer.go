package runtime

func integer() profile { return profile{} }
