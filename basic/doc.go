// Package basic is the language, with no execution: dialects, lexers, the
// grammar, the tree and LIST.
//
// A [Dialect] is a value. Its lexer, written by hand because these languages
// ignore spaces, turns a line into tokens with canonical keywords. Each
// statement is then parsed by a participle grammar, made of the struct tags
// of the dialect's statements and operands. Operators come from the dialect's
// precedence table.
//
// Parsing always yields a tree. Most of the originals run a line up to its
// first mistake, so every rule that can go wrong ends in an alternative for
// [Bad] text, which takes the rest of the statement. [Line.Fault] says where
// that happened.
package basic
