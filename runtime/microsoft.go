package runtime

func microsoft() profile { return profile{} }
