package engine

import (
	"bytes"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A reader takes the items of INPUT, GET and READ. The original used one
// routine for all three, which differ only in where more text comes from.
type reader struct {
	source  compile.Service // the service that started the statement
	text    *[]byte         // what is unread: the reply, or the DATA
	reply   []byte          // like unread DATA, it starts at the separator before its next item
	noReply bool            // the last reply was an empty line
	key     func() (byte, bool)

	dataReader
}

func (b *mbasic) inputServices() map[compile.Service]service {
	return map[compile.Service]service{
		compile.StartInput: b.startInput,
		compile.StartGet: func(*vm.Instr) error {
			b.source, b.text, b.reply = compile.StartGet, &b.reply, nil
			return b.refuseDirect()
		},
		compile.StartRead:  always(b.startRead),
		compile.EndRead:    always(func() { b.read = b.reading }),
		compile.TakeNumber: b.takeNumber,
		compile.TakeText:   b.takeText,
		compile.EndItem: func(*vm.Instr) error {
			if *b.text = bytes.TrimLeft(*b.text, " "); !atEnd(*b.text) && (*b.text)[0] != ',' {
				return b.badItem()
			}
			return nil
		},
		compile.EndInput: always(func() {
			if len(b.reply) > 0 {
				b.say("?EXTRA IGNORED\r")
			}
		}),
	}
}

// atEnd reports whether there are no more items. A colon ends a reply as it does a statement.
func atEnd(text []byte) bool { return len(text) == 0 || text[0] == ':' }

func (b *mbasic) refuseDirect() error {
	if lineNumber(b.here()) == basic.Direct {
		return vm.NotDirect
	}
	return nil
}

func (b *mbasic) startInput(in *vm.Instr) error {
	prompted := b.integer(in.A) == 1
	if err := b.refuseDirect(); err != nil {
		if !b.emptyEnds {
			b.ask(false, prompted)
		}
		return err
	}
	b.source, b.text = compile.StartInput, &b.reply
	if err := b.askFor(false, prompted); err != nil || !b.noReply || !b.emptyEnds {
		return err
	}
	b.suspend(b.vm.PC()-1, b.compiler.StatementStart(b.vm.PC()-1))
	return halt(Ended)
}

func (b *mbasic) askFor(again, prompted bool) error {
	text, ok := b.readLine(func() { b.ask(again, prompted) })
	if !ok {
		return halt(WantsLine)
	}
	b.reply, b.noReply = append([]byte{','}, text[:min(len(text), longestTyped)]...), text == ""
	return nil
}

// nextItem returns the text from the next item on, fetching more if there is none.
func (b *mbasic) nextItem() (text []byte, err error) {
	if atEnd(*b.text) {
		switch b.source {
		case compile.StartInput:
			err = b.askFor(true, false)
		case compile.StartRead:
			err = b.nextDatum()
		default:
			key, ok := b.key()
			if !ok {
				return nil, halt(WantsKey)
			}
			b.reply, b.noReply = bytes.TrimRight([]byte{',', key}, "\x00"), false
		}
	}
	if err != nil {
		return nil, err
	}
	return (*b.text)[1:], nil
}

func (b *mbasic) takeNumber(in *vm.Instr) error {
	text, err := b.nextItem()
	if err != nil {
		return err
	}
	if b.noReply && b.source == compile.StartInput && !b.emptyEnds {
		return b.badItem()
	}
	x, n, fault := mbf.Parse(text)
	if _, fault := vm.Checked(x, fault); fault != vm.NoFault {
		return fault
	}
	b.vm.Charge(b.profile.rules.Prices.Literal(string(text[:n])))
	b.vm.Reals[in.A], *b.text = x, text[n:]
	return nil
}

func (b *mbasic) takeText(in *vm.Instr) error {
	text, err := b.nextItem()
	if err != nil {
		return err
	}
	var item []byte
	if b.source == compile.StartGet {
		item, b.reply = text, nil
	} else {
		item, *b.text = cutItem(bytes.TrimLeft(text, " "))
	}
	if len(item) > vm.MaxText {
		return vm.TextTooLong
	}
	b.vm.Charge(b.profile.rules.Prices.Name + 40*len(item))
	if b.vm.Texts[in.A] = b.vm.NewText(string(item)); b.source == compile.StartRead {
		b.vm.Texts[in.A] = b.vm.Texts[in.A].Borrowed()
	}
	return nil
}

func cutItem(text []byte) (item, rest []byte) {
	if quoted, ok := bytes.CutPrefix(text, []byte{'"'}); ok {
		item, rest, _ = bytes.Cut(quoted, []byte{'"'})
		return item, rest
	}
	if end := bytes.IndexAny(text, ",:"); end >= 0 {
		return text[:end], text[end:]
	}
	return text, nil
}

// badItem is the error for an item that is not what its variable needs.
func (b *mbasic) badItem() error {
	switch b.source {
	case compile.StartInput:
		return vm.BadReply
	case compile.StartRead:
		b.culprit = &compile.Site{Line: b.data[b.reading.next-1].line}
	default:
		b.culprit = &compile.Site{}
	}
	return vm.Syntax
}

// catch asks again after a bad reply, from the start of the statement.
func (b *mbasic) catch(fault vm.Fault, pc int) bool {
	if fault == vm.BadReply {
		b.say(b.redo + "\r")
		b.vm.Goto(b.compiler.StatementStart(pc))
	}
	return fault == vm.BadReply
}
