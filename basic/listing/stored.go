package listing

import "github.com/russet-basic/russet/basic"

// parseStored reads the forms that are not listings in text. For one that is, it returns nil.
func parseStored(name string, data []byte, dialect *basic.Dialect) (*Listing, error) {
	return nil, nil
}
