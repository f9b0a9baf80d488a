package runtime

func tiny() profile { return profile{} }
