package conform

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"sync"

	"github.com/russet-basic/russet/basic"
)

// A loosePlayer forgives another player its banner, its echo and its white space.
// It does not guess at them: it runs two small programs in each dialect, and sees what comes out besides what they print.
type loosePlayer struct {
	Player
	mu     sync.Mutex
	habits map[*basic.Dialect]*habits
}

// habits are what an interpreter does around any program.
type habits struct {
	banner, farewell *regexp.Regexp // what it prints before and after
	echoes           bool
}

// Loosely returns a player whose output counts as right if it differs from a case's only in banners, echo and white space.
// Any other difference is an error that says where it starts.
func Loosely(p Player) Player { return &loosePlayer{Player: p, habits: map[*basic.Dialect]*habits{}} }

// Play implements [Player].
func (p *loosePlayer) Play(ctx context.Context, c *Case) (Outcome, error) {
	o, err := p.Player.Play(ctx, c)
	got := o.Parts[Output]
	if o.Parts != nil {
		o.Parts = maps.Clone(o.Parts)
		o.Parts[Output] = c.Parts[Output] // so there is no diff, which would be all white space
	}
	if err != nil {
		return o, err
	}
	h, err := p.habitsIn(ctx, c.Dialect)
	if err != nil {
		return o, err
	}
	var replies []string
	if !h.echoes {
		replies = strings.Split(strings.ToUpper(normalize(c.Parts[Keys])), "\n")
	}
	got = h.banner.ReplaceAllString(got, "")
	if compareLoosely(c.Parts[Output], got, replies) == nil { // it may have left out its farewell, as after an error
		return o, nil
	}
	return o, compareLoosely(c.Parts[Output], h.farewell.ReplaceAllString(got, ""), replies)
}

func (p *loosePlayer) habitsIn(ctx context.Context, d *basic.Dialect) (*habits, error) {
	const mark, reply = "QZQZ", "7654"
	p.mu.Lock()
	defer p.mu.Unlock()
	if h := p.habits[d]; h != nil {
		return h, nil
	}
	end := "END"
	if d.Parse("20 "+end).Fault != nil {
		end = "STOP"
	}
	play := func(statement, keys string) (string, error) {
		program := "10 " + statement + "\n20 " + end + "\n"
		o, err := p.Player.Play(ctx, &Case{Name: "probe", Dialect: d, Parts: map[Part]string{Program: program, Keys: keys}})
		return o.Parts[Output], err
	}
	printed, err := play(`PRINT "`+mark+`"`, "")
	if err != nil {
		return nil, fmt.Errorf("in finding the banner: %w", err)
	}
	asked, _ := play("INPUT A", reply+"\n") // one that lacks INPUT has no echo
	banner, farewell, found := strings.Cut(printed, mark)
	if !found {
		banner = ""
	}
	h := &habits{regexp.MustCompile(`^` + pattern(banner)), regexp.MustCompile(pattern(farewell) + `$`), strings.Contains(asked, reply)}
	p.habits[d] = h
	return h, nil
}

var digits = regexp.MustCompile(`[0-9]+`)

// pattern matches a text, with any white space between its words and any numbers for its numbers, which may be times or sizes.
func pattern(text string) string {
	const longest = 4000 // bytes; no banner is longer, and a pattern cannot be of any size
	pattern := `\s*`
	for word := range strings.FieldsSeq(strings.ToValidUTF8(text[:min(len(text), longest)], "\uFFFD")) {
		pattern += digits.ReplaceAllLiteralString(regexp.QuoteMeta(word), `[0-9]+`) + `\s*`
	}
	return pattern
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// compareLoosely compares two texts without their white space. The replies, in order, may be missing from the ends of the expected lines.
func compareLoosely(want, got string, replies []string) error {
	printed := withoutSpace(got)
	// Which lines end in an echo is not known, so follow every way of matching. Each has used some of the replies, and got to an offset.
	offsets := map[int]int{0: 0}
	number := 0
	for line := range strings.Lines(want) {
		number++
		text, next, furthest := withoutSpace(line), map[int]int{}, 0
		for used, offset := range offsets {
			furthest = max(furthest, offset)
			if strings.HasPrefix(printed[offset:], text) {
				next[used] = offset + len(text)
			}
			if used == len(replies) {
				continue
			}
			prompt, isEcho := strings.CutSuffix(text, withoutSpace(replies[used]))
			if isEcho && strings.HasPrefix(printed[offset:], prompt) {
				next[used+1] = offset + len(prompt)
			}
		}
		if len(next) == 0 {
			return fmt.Errorf("line %d should be %.*q, but the output has %s", number, diffColumns, strings.TrimRight(line, "\r\n"), quoteFrom(got, furthest))
		}
		offsets = next
	}
	furthest := 0
	for _, offset := range offsets {
		furthest = max(furthest, offset)
	}
	if furthest < len(printed) {
		return fmt.Errorf("the output should end, but has %s", quoteFrom(got, furthest))
	}
	return nil
}

// quoteFrom quotes the rest of a line of text, after that many bytes that are not white space.
func quoteFrom(text string, skipped int) string {
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		for i, word := range words {
			if skipped < len(word) {
				return fmt.Sprintf("%.*q", diffColumns, strings.Join(words[i:], " ")[skipped:])
			}
			skipped -= len(word)
		}
	}
	return "no more"
}
