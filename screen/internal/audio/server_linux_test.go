package audio

import (
	"net"
	"strings"
	"testing"
)

func TestServerStrings(t *testing.T) {
	for server, want := range map[string]string{
		"/run/native":        "unix /run/native",
		"unix:/run/native":   "unix /run/native",
		"{host}unix:/native": "unix /native",
		"tcp:host:99":        "tcp host:99",
		"tcp6:[::1]":         "tcp6 [::1]:4713",
		"host":               "tcp host:4713",
		"host:99":            "tcp host:99",
	} {
		if network, address := parseServer(server); network+" "+address != want {
			t.Errorf("%s is %s %s, want %s", server, network, address, want)
		}
	}
}

// A forwarded socket with nothing behind it does this.
func TestAServerThatHangsUpIsOnlyAnError(t *testing.T) {
	t.Chdir(t.TempDir()) // a socket's path must be short
	t.Setenv("PULSE_SERVER", "unix:socket")
	t.Setenv("PULSE_COOKIE", "cookie")
	listener, err := net.Listen("unix", "socket")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		conn, err := listener.Accept()
		if err == nil {
			_ = conn.(*net.UnixConn).CloseWrite()
			<-t.Context().Done()
			_ = conn.Close()
		}
	}()
	err = System()(t.Context(), strings.NewReader(""))
	if err == nil {
		t.Error("there was no error")
	}
}
