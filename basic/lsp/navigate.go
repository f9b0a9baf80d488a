package lsp

import (
	"slices"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/lint"
	"github.com/russet-basic/russet/basic/rename"
)

// lineNamed returns the line number that a word stands for, if it is a line's own or a reference.
func lineNamed(w word) (number int, ok bool) {
	if w.Start == 0 {
		return w.line.Number, true
	}
	for _, r := range lint.References(w.line) {
		if r.Start == w.Start && r.End > r.Start {
			return r.Target, true
		}
	}
	return 0, false
}

// usesOf returns all the uses of the variable that a word names, or none if it is no name.
func (s *source) usesOf(w word) []rename.Use {
	uses := rename.Uses(s.Program)
	i := slices.IndexFunc(uses, func(u rename.Use) bool { return u.Line == w.line && u.Start == w.Start })
	if i < 0 {
		return nil
	}
	variable := uses[i].Variable
	return slices.DeleteFunc(uses, func(u rename.Use) bool { return u.Variable != variable })
}

// A role is how good a claim a use has to be its variable's definition.
type role int

const (
	reads role = iota
	sets
	declares // by DIM or DEF
)

// rolesIn gives the roles of a line's names, by their offsets. Those that only read are left out.
func rolesIn(line *basic.Line) map[int]role {
	roles := map[int]role{}
	give := func(r role, places ...basic.Place) {
		for _, p := range places {
			if p != nil {
				roles[p.Offset()] = r
			}
		}
	}
	line.Inspect(func(n basic.Node) {
		switch n := n.(type) {
		case *basic.Let:
			give(sets, n.Place)
		case *basic.For:
			give(sets, n.Place)
		case *basic.Question:
			give(sets, n.Place)
		case *basic.Read:
			give(sets, n.Places...)
		case *basic.Ask:
			give(sets, n.Places...)
		case *basic.Input:
			give(sets, n.Places...)
		case *basic.Dim:
			give(declares, n.Places...)
		case *basic.Def:
			give(sets, n.Parameter)
			name := slices.IndexFunc(line.Tokens, func(t basic.Token) bool { return t.Start > n.Offset() && t.Kind == basic.NameToken })
			if n.Name != "" {
				roles[line.Tokens[name].Start] = declares
			}
		}
	})
	return roles
}

// defining returns the first of a variable's uses that declares it, or else that sets it, or else the first of all.
func defining(uses []rename.Use) rename.Use {
	best := uses[0]
	bestRole := reads
	var roles map[int]role
	for i, u := range uses {
		if i == 0 || u.Line != uses[i-1].Line {
			roles = rolesIn(u.Line)
		}
		if roles[u.Start] > bestRole {
			best = u
			bestRole = roles[u.Start]
		}
	}
	return best
}

// A mention is where a line or a variable is named.
type mention struct {
	place   protocol.Range
	defines bool
}

// mentions returns those of the line or the variable under a cursor, in the order of the program.
func (s *source) mentions(at protocol.Position) []mention {
	w, found := s.wordAt(at)
	if !found {
		return nil
	}
	if number, ok := lineNamed(w); ok {
		return s.mentionsOfLine(number)
	}
	uses := s.usesOf(w)
	if len(uses) == 0 {
		return nil
	}
	definition := defining(uses)
	var all []mention
	var places placement
	for i, u := range uses {
		if i == 0 || u.Line != uses[i-1].Line {
			places = s.place(u.Line)
		}
		all = append(all, mention{places.span(u.Start, u.End), u == definition})
	}
	return all
}

func (s *source) mentionsOfLine(number int) []mention {
	var all []mention
	for _, line := range s.Program.Lines {
		if line.Number == number {
			all = append(all, mention{s.numberOf(line), true})
		}
		for _, r := range lint.References(line) {
			if r.Target == number {
				all = append(all, mention{s.place(line).span(r.Start, r.End), false})
			}
		}
	}
	return all
}

func (s *server) definition(p *protocol.DefinitionParams) ([]protocol.Location, error) {
	return s.locate(p.TextDocumentPositionParams, func(m mention) bool { return m.defines })
}

func (s *server) references(p *protocol.ReferenceParams) ([]protocol.Location, error) {
	return s.locate(p.TextDocumentPositionParams, func(m mention) bool { return !m.defines || p.Context.IncludeDeclaration })
}

func (s *server) locate(p protocol.TextDocumentPositionParams, wanted func(mention) bool) ([]protocol.Location, error) {
	src, err := s.source(p.TextDocument)
	if err != nil {
		return nil, err
	}
	locations := []protocol.Location{}
	for _, m := range src.mentions(p.Position) {
		if wanted(m) {
			locations = append(locations, protocol.Location{URI: p.TextDocument.URI, Range: m.place})
		}
	}
	return locations, nil
}
