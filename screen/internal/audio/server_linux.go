package audio

import (
	"cmp"
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// dialServer connects to the first server in PULSE_SERVER that answers, or without that to the user's own.
func dialServer(ctx context.Context) (net.Conn, error) {
	servers := strings.Fields(os.Getenv("PULSE_SERVER"))
	if len(servers) == 0 {
		servers = []string{filepath.Join(xdg.RuntimeDir, "pulse", "native")}
	}
	dialer := net.Dialer{Timeout: patience}
	var failures error
	for _, server := range servers {
		network, address := parseServer(server)
		conn, err := dialer.DialContext(ctx, network, address)
		if err == nil {
			return conn, nil
		}
		failures = errors.Join(failures, err)
	}
	return nil, failures
}

// parseServer reads one of PulseAudio's server strings.
func parseServer(server string) (network, address string) {
	const defaultPort = "4713"
	if _, rest, found := strings.Cut(server, "}"); found { // {name} says which machine the rest is for
		server = rest
	}
	network, address, _ = strings.Cut(server, ":")
	switch {
	case strings.HasPrefix(server, "/"):
		return "unix", server
	case network == "unix":
		return network, address
	case network != "tcp" && network != "tcp4" && network != "tcp6":
		network, address = "tcp", server
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), defaultPort)
	}
	return network, address
}

// cookie is what PulseAudio's clients show the server. PipeWire, and a server that is open to all, take any of the right size.
func cookie() []byte {
	const size = 256
	data, err := os.ReadFile(cmp.Or(os.Getenv("PULSE_COOKIE"), filepath.Join(xdg.ConfigHome, "pulse", "cookie")))
	if err != nil || len(data) != size {
		return make([]byte, size)
	}
	return data
}
