package listing

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
)

// unsupportedFormat names the kinds of files that are often mistaken for ones that hold a program.
func unsupportedFormat(data []byte) error {
	for _, kind := range []struct{ magic, what string }{
		{"\x89PNG", "a PNG picture"}, {"\xFF\xD8\xFF", "a JPEG picture"}, {"GIF87a", "a GIF picture"}, {"GIF89a", "a GIF picture"},
		{"%PDF-", "a PDF document"}, {"PK\x03\x04", "a ZIP archive with no disk in it"}, {"\x1F\x8B\x08", "a gzip archive with no disk in it"}, {"N\xF5F\xE9l\xE5", "a ShrinkIt archive"},
		{"RUSSET STATE ", "a saved state, which russet run goes on with"},
	} {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return errors.New("not a BASIC program: it is " + kind.what)
		}
	}
	return nil
}

// isWordProcessors reports whether a file is Word's, old or new, or an OpenDocument text.
func isWordProcessors(data []byte) bool {
	zipped := func(name string) bool {
		return bytes.HasPrefix(data, []byte("PK")) && bytes.Contains(data, []byte(name))
	}
	return bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")) || zipped("word/document.xml") || zipped("opendocument.text")
}

var firstTag = regexp.MustCompile(`(?i)^<(!doctype|\?xml|html|head|meta|title|body|div|span|font|table|pre|code|tt|p|h\d)[\s>]|^<!--`)

// documentFormat names the markup that a text is in, or returns "".
func documentFormat(text string) string {
	text = strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(text, `{\rtf`):
		return "rich text (RTF)"
	case firstTag.MatchString(text):
		return "a web page (HTML)"
	}
	return ""
}
