package listing

import (
	"os"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A Document is a program being worked on. It is the author's text, so what
// has not been edited is saved just as it was read.
type Document struct {
	Name string // what it was opened as, or last saved as; "" if it is new

	file     string // where it is saved; "" if it has no file of its own
	onDisk   []byte // what that file held when it was last read or written
	missing  bool   // that file had gone when it was last checked
	helpText string // of the listing's help file, which goes with a copy
	encoding Encoding
	dialect  *basic.Dialect

	text, saved string
	listing     *Listing // of text, or nil
	cache       Cache
}

// EmptyDocument returns a document that has just a header. Its file, if it is given one, does not exist yet.
func EmptyDocument(dialect *basic.Dialect, file string) *Document {
	text := Header{Dialect: dialect}.String() + "\n"
	return &Document{Name: file, file: file, dialect: dialect, text: text, saved: text}
}

// NewDocument returns the document of a listing. One that is bundled, or is not text, is saved as a copy.
func NewDocument(l *Listing) *Document {
	d := &Document{Name: l.Name, dialect: l.Program.Dialect, text: l.Text, saved: l.Text, listing: l, helpText: l.helpText}
	_, d.encoding = Decode(l.source)
	if info, err := os.Stat(l.Name); err == nil && info.Mode().IsRegular() && info.Size() == int64(len(l.source)) && !l.Binary {
		d.file = l.Name
		d.onDisk = l.source
	}
	return d
}

// ProgramDocument returns the document of a program that is in a machine's memory. It is saved as a copy.
func ProgramDocument(name string, p *basic.Program) *Document {
	own := *p
	own.Lines = slices.Clone(p.Lines)
	l, _ := (&recovery{Program: &own}).listing(name, nil) // only reading it in another dialect can fail
	return NewDocument(l)
}

// HasFile reports whether the document is that of a text file, rather than of a bundled game, a disk's file or a typed program.
func (d *Document) HasFile() bool { return d.file != "" }

// Text is the rows of the file, with line feeds between them.
func (d *Document) Text() string { return d.text }

// Bytes is the text as its file would hold it.
func (d *Document) Bytes() []byte { return d.encoding.Encode(d.text) }

// SetText replaces the text.
func (d *Document) SetText(text string) {
	if text != d.text {
		d.text = text
		d.listing = nil
	}
}

// Modified reports whether there is anything to save.
func (d *Document) Modified() bool { return d.text != d.saved || d.missing }

// MarkSaved notes that the program has been saved in some other way. If it has no file, it takes that name.
func (d *Document) MarkSaved(name string) {
	d.saved = d.text
	d.missing = false
	if d.file == "" {
		d.Name = name
	}
}

// Dialect is the BASIC that the program is in.
func (d *Document) Dialect() *basic.Dialect { return d.dialect }

// HeaderDialect is the one that the text's header names, or nil.
func (d *Document) HeaderDialect() *basic.Dialect {
	h, _, _ := takeHeader(classifyAll(d.text)) // one that cannot be read names none
	return h.Dialect
}

// SetDialect changes the dialect, and makes the header say so.
func (d *Document) SetDialect(dialect *basic.Dialect) {
	d.dialect = dialect
	d.listing = nil
	d.SetText(withHeader(d.text, dialect))
}

// withHeader returns a text whose header names a dialect.
func withHeader(text string, dialect *basic.Dialect) string {
	h, at, _ := takeHeader(classifyAll(text)) // one that is wrong is replaced
	rows := strings.Split(text, "\n")
	switch {
	case h.Dialect == dialect:
	case at > 0:
		h.Dialect = dialect
		rows[at-1] = h.String()
	default:
		rows = slices.Insert(rows, count(strings.HasPrefix(text, "#!")), Header{Dialect: dialect}.String())
	}
	return strings.Join(rows, "\n")
}

// Cache is where the document keeps its parsed lines, for a reader of much the same text to share.
func (d *Document) Cache() *Cache { return &d.cache }

// Listing is the text, parsed.
func (d *Document) Listing() (l *Listing, err error) {
	if d.listing == nil {
		if l, err = ParseText(d.Name, d.text, d.dialect, &d.cache); err != nil {
			return nil, err
		}
		d.listing = l
	}
	return d.listing, nil
}

// SuggestedName is a name for a document that has no file.
func (d *Document) SuggestedName() string {
	short := ShortName(d.Name)
	switch base := short[strings.LastIndexByte(short, ':')+1:]; {
	case d.file != "":
		return d.file
	case d.Name == "":
		return "program.bas"
	default:
		stem, _, _ := strings.Cut(strings.ToLower(base), ".")
		return strings.NewReplacer(" ", "-", "/", "-", `\`, "-").Replace(stem) + ".bas"
	}
}
