package runtime

func paloAlto() profile { return profile{} }
