package listing

import (
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A Header is the optional unnumbered first line, which the originals take as a harmless remark:
//
//	REM RUSSET DIALECT=APPLE1 SPEED=ORIGINAL
type Header struct {
	Dialect *basic.Dialect
	Speed   string // as for --speed
	Disable string // the kinds of warning that are switched off, with commas between them
}

// parse reads text if it is a header. It passes over settings that it does not know, which a later release may write.
func (h *Header) parse(text string) (isHeader bool, err error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) < 2 || words[0] != "rem" || words[1] != "russet" {
		return false, nil
	}
	inList := false // a space may follow a comma among the kinds
	for _, setting := range words[2:] {
		if inList && !strings.Contains(setting, "=") {
			setting = "disable=" + setting
		}
		inList = strings.HasPrefix(setting, "disable=") && strings.HasSuffix(setting, ",")
		switch key, value, _ := strings.Cut(setting, "="); key {
		case "dialect":
			h.Dialect = basic.Lookup(value)
			if h.Dialect == nil {
				return true, basic.UnknownDialect(value)
			}
		case "speed":
			h.Speed = value
		case "disable":
			h.Disable = strings.Trim(h.Disable+","+value, ",")
		}
	}
	return true, nil
}

// takeHeader blanks any #! row and headers, and returns the row of the last header. They count until two numbered rows come together.
func takeHeader(rows []row) (h Header, at int, err error) {
	for i := 0; i < len(rows) && err == nil && (i == 0 || rows[i].kind != numberedRow || rows[i-1].kind != numberedRow); i++ {
		var isHeader bool
		isHeader, err = h.parse(rows[i].body)
		if isHeader {
			at = i + 1
		}
		if isHeader || i == 0 && strings.HasPrefix(rows[i].text, "#!") {
			rows[i] = row{index: i + 1}
		}
	}
	return h, at, err
}

// String is the header's line.
func (h Header) String() string {
	text := "REM RUSSET DIALECT=" + h.Dialect.Name
	if h.Speed != "" {
		text += " SPEED=" + h.Speed
	}
	if h.Disable != "" {
		text += " DISABLE=" + h.Disable
	}
	return strings.ToUpper(text)
}
