package microsoft

import (
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A reader takes the items of INPUT, GET and READ. The original used one
// routine for all three, which differ only in where more text comes from.
type reader struct {
	source  source
	unread  string // the rest of the reply or the DATA, from the separator before its next item
	noReply bool   // the last reply was an empty line

	dataReader
}

// A source is where the statement under way takes its items from.
type source uint8

const (
	fromLine source = iota // INPUT
	fromKey                // GET
	fromData               // READ
)

// atEnd reports whether there are no more items. A colon ends a reply as it does a statement.
func (r *reader) atEnd() bool { return r.unread == "" || r.unread[0] == ':' }

func (b *interpreter) refuseDirect() error {
	if b.host.Here().LineNumber() == basic.Direct {
		return vm.NotDirect
	}
	return nil
}

func (b *interpreter) startInput(in *vm.Instr) error {
	prompted := b.host.Int(in.A) == 1
	if err := b.refuseDirect(); err != nil {
		if !b.emptyEnds {
			b.console.printQuestion(false, prompted)
		}
		return err
	}
	b.recallPlace()
	b.source = fromLine
	if err := b.ask(false, prompted); err != nil {
		return err
	}
	if b.noReply && b.emptyEnds {
		return b.suspendBefore()
	}
	return nil
}

func (b *interpreter) startGet(*vm.Instr) error {
	b.recallPlace()
	b.source = fromKey
	b.unread = ""
	return b.refuseDirect()
}

func (b *interpreter) ask(again, prompted bool) error {
	text, err := b.host.ReadLine(func() { b.console.printQuestion(again, prompted) })
	if err != nil {
		return err
	}
	text = inBuffer(text)
	b.unread = "," + text
	b.noReply = text == ""
	return nil
}

// inBuffer is what counts of a typed line. A zero marks its end, and a file can supply one.
func inBuffer(text string) string {
	text, _, _ = strings.Cut(text, "\x00")
	return text[:min(len(text), longestTyped)]
}

func (b *interpreter) askForKey() error {
	key, err := b.console.getKey()
	if err != nil {
		return err
	}
	b.unread = strings.TrimRight(string([]byte{',', key}), "\x00")
	b.noReply = false
	return nil
}

// nextItem returns the text from the next item on, fetching more if there is none.
func (b *interpreter) nextItem() (text string, err error) {
	b.recallPlace()
	switch {
	case !b.atEnd():
	case b.source == fromLine:
		err = b.ask(true, false)
	case b.source == fromKey:
		err = b.askForKey()
	default:
		err = b.takeDataStatement()
	}
	if err != nil {
		return "", err
	}
	return b.unread[1:], nil
}

func (b *interpreter) takeNumber(in *vm.Instr) error {
	text, err := b.nextItem()
	if err != nil {
		return err
	}
	if b.noReply && b.source == fromLine && !b.emptyEnds {
		return b.badItem()
	}
	x, n, fault := parseItem(text)
	if _, fault := vm.Checked(x, fault); fault != vm.NoFault {
		return fault
	}
	b.host.VM.Charge(b.prices.Literal(text[:n]))
	b.host.VM.Reals[in.A] = vm.NumberOf(x)
	b.unread = text[n:]
	return nil
}

// parseItem reads the number at the start of a text, and returns how many characters it has used.
func parseItem(text string) (x float64, n int, fault mbf.Fault) {
	item, _, _ := strings.Cut(text, ",")
	return mbf.Parse([]byte(item))
}

func (b *interpreter) textCost(item string) int {
	const copyCycles = 40 // for each character
	return b.prices.Name + copyCycles*len(item)
}

func (b *interpreter) takeText(in *vm.Instr) error {
	text, err := b.nextItem()
	if err != nil {
		return err
	}
	item, rest := text, ""
	if b.source != fromKey {
		text = strings.TrimLeft(text, " ")
		item, rest = cutItem(text)
	}
	b.unread = rest
	if len(item) > vm.MaxText {
		return vm.TextTooLong
	}
	b.host.VM.Charge(b.textCost(item))
	if b.source == fromData {
		b.host.VM.Texts[in.A] = b.dataString(item, text)
	} else {
		b.host.VM.Texts[in.A] = b.host.VM.NewText(item)
	}
	return nil
}

func cutItem(text string) (item, rest string) {
	if quoted, ok := strings.CutPrefix(text, `"`); ok {
		item, rest, _ = strings.Cut(quoted, `"`)
		return item, rest
	}
	if end := strings.IndexAny(text, ",:"); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func (b *interpreter) endItem(*vm.Instr) error {
	b.recallPlace()
	b.unread = strings.TrimLeft(b.unread, " ")
	if !b.atEnd() && b.unread[0] != ',' {
		return b.badItem()
	}
	return nil
}

const extraIgnored = "?EXTRA IGNORED\r"

func (b *interpreter) endInput() {
	if b.unread != "" {
		b.print(extraIgnored)
	}
}

// badItem is the error for an item that is not what its variable needs.
func (b *interpreter) badItem() error {
	switch b.source {
	case fromLine:
		return vm.BadReply
	case fromData:
		return interp.FaultIn{Fault: vm.Syntax, Line: b.currentData().line}
	}
	return interp.FaultIn{Fault: vm.Syntax}
}

// Catch asks again after a bad reply, from the start of the statement.
func (b *interpreter) Catch(fault vm.Fault, pc int, _ compile.Site) bool {
	if fault != vm.BadReply {
		return false
	}
	b.print(b.redo + "\r")
	b.host.VM.Goto(b.host.Code.StatementStart(pc))
	return true
}
