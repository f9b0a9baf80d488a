package main

import "github.com/russet-basic/russet/basic/lsp"

type lspCommand struct {
	dialectFlag
	Stdio bool `help:"Has no effect. Some editors pass it."`
}

func (c *lspCommand) Run(h *host) error {
	if err := lsp.Serve(h.stdin, h.stdout, c.Dialect.dialect); err != nil {
		h.warn("%v", err)
		return statusFault // as the protocol asks
	}
	return nil
}
