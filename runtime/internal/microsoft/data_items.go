package microsoft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The DATA are decoded once, so that the VM can read the ordinary items by itself. Meanwhile it has READ's place,
// and whatever is to look at that here must first call recallPlace.

// decodeData gives the VM the items, and notes the place before each and after the last.
func (b *interpreter) decodeData() {
	data := &b.host.VM.Data
	*data = vm.Data{LineAddress: uint8(b.pointers + dataLine)}
	b.places = []dataPlace{{}}
	for i, s := range b.data {
		line := s.line.Number
		for unread := s.text; unread != ""; line = -1 {
			var item vm.Datum
			item, unread = b.decodeItem(s, unread[1:])
			item.Line = int32(line)
			data.Items = append(data.Items, item)
			b.places = append(b.places, dataPlace{unread, i + 1})
		}
	}
}

// decodeItem decodes the item that starts the rest of a statement. If it is not followed by a comma or the end, it and all after it are left to the services.
func (b *interpreter) decodeItem(s dataStatement, text string) (d vm.Datum, unread string) {
	trimmed := strings.TrimLeft(text, " ")
	item, unread := cutItem(trimmed)
	unread = strings.TrimLeft(unread, " ")
	if unread != "" && unread[0] != ',' {
		return vm.Datum{}, ""
	}
	if t, ok := b.inDataStatement(s, item, trimmed); ok && len(item) <= vm.MaxText {
		d.Text = t
		d.TextCost = int32(b.textCost(item))
	}
	x, n, fault := parseItem(text)
	rounded, roundingFault := mbf.Round(x)
	if fault == mbf.OK && roundingFault == mbf.OK && strings.TrimLeft(text[n:], " ") == unread {
		d.Number = vm.NumberOf(rounded)
		d.NumberCost = int32(b.prices.Literal(text[:n]))
	}
	return d, unread
}

// lendPlace gives the VM the place of the READ that is starting, unless a POKE has put that inside an item.
func (b *interpreter) lendPlace() {
	i, found := slices.BinarySearchFunc(b.places, b.read, func(p, q dataPlace) int {
		return cmp.Or(p.next-q.next, len(q.unread)-len(p.unread))
	})
	if found && b.places[i] == b.read {
		b.host.VM.Data.Lend(i)
	}
}

// recallPlace takes READ's place back from the VM.
func (b *interpreter) recallPlace() {
	item, read, wasLent := b.host.VM.Data.Recall()
	if wasLent {
		b.unread, b.nextData = b.places[item].unread, b.places[item].next
		b.read = b.places[read]
	}
}
