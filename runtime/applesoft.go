package runtime

func applesoft() profile { return profile{} }
