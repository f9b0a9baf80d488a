package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Question is asked before a command does something that cannot be undone. It can always be cancelled.
type Question struct {
	Text    string
	Yes, No func() error // what Answer does; No may be nil

	// Choices, if there are any, are what a person is offered in place of yes and no.
	Choices []Choice
	// Accept, if it is set, takes an answer that is typed, such as the Suggestion.
	Accept     func(answer string) error
	Suggestion string
}

// A Choice is an answer that one letter gives.
type Choice struct {
	Letter, Does string
	Do           func() error
}

// Offered is the choices that a person has, besides cancelling.
func (q *Question) Offered() []Choice {
	if q.Choices != nil || q.Accept != nil {
		return q.Choices
	}
	no := q.No
	if no == nil {
		no = nothing
	}
	return []Choice{{"Y", "yes", q.Yes}, {"N", "no", no}}
}

func nothing() error { return nil }

// offeredInLine is the choices where there is no Esc key, because the answer is a line.
func (q *Question) offeredInLine() []Choice {
	return append(slices.Clone(q.Offered()), Choice{"C", "cancel", nothing})
}

// Prompt is the question and its answers, for one who is to reply with a line.
func (q *Question) Prompt() string {
	if q.Accept != nil {
		return fmt.Sprintf("%s: (type a name, or just Return for %s)", q.Text, q.Suggestion)
	}
	var answers []string
	for _, c := range q.offeredInLine() {
		answers = append(answers, c.Letter+" "+c.Does)
	}
	return q.Text + " (" + strings.Join(answers, ", ") + ")"
}

// reply answers the question with a line. One that is no answer leaves the question as it is.
func (s *Shell) reply(line string) error {
	q := s.Question
	line = strings.TrimSpace(line)
	if q.Accept != nil {
		s.Question = nil
		return q.Accept(cmp.Or(strings.Trim(line, `"`), q.Suggestion))
	}
	word := cmp.Or(map[string]string{"YES": "Y", "NO": "N"}[strings.ToUpper(line)], line)
	for _, c := range q.offeredInLine() {
		if strings.EqualFold(word, c.Letter) || strings.EqualFold(word, c.Does) {
			s.Question = nil
			return c.Do()
		}
	}
	return nil
}

// ask puts a question of yes or no to the user. For a script, the answer is yes.
func (s *Shell) ask(question string, yes func() error) error {
	if !s.Interactive {
		return yes()
	}
	s.Question = &Question{Text: question, Yes: yes}
	return nil
}

// Answer answers the question. Where that is about unsaved work, yes goes on without saving.
func (s *Shell) Answer(yes bool) error {
	q := s.Question
	s.Question = nil
	if yes {
		return q.Yes()
	}
	if q.No != nil {
		return q.No()
	}
	return nil
}
