package netplay

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"e2/cmd/internal/project"
)

// DefaultPort is where a host listens unless it is told otherwise, on loopback.
const DefaultPort = 7420

// mostConnections counts all, those that only fetch the page included. Any more wait their turn.
const mostConnections = 4096

// Listener is where a host can be reached.
type Listener struct {
	listener net.Listener
	// Address is that of the page, for links. Set it where a proxy or a router stands in front.
	Address string
	// Loopback tells that no other machine can reach it.
	Loopback bool
}

// Listen takes HOST:PORT, in which port 0 is any that is free. A port alone is on loopback, and ":PORT" is on every
// interface. It speaks TLS if it is given a certificate and its key, as PEM files.
func Listen(address, certFile, keyFile string) (*Listener, error) {
	var secure *tls.Config
	if (certFile == "") != (keyFile == "") {
		return nil, project.Usagef("TLS needs both a certificate and its key")
	} else if certFile != "" {
		certificate, err := tls.LoadX509KeyPair(certFile, keyFile)
		if err != nil {
			return nil, project.Usagef("cannot use the certificate: %v", err)
		}
		secure = &tls.Config{Certificates: []tls.Certificate{certificate}}
	}
	host, port := splitAddress(address)
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if failed, is := errors.AsType[*net.OpError](err); is {
		err = failed.Err
	}
	if err != nil {
		return nil, project.Usagef("cannot listen on %s: %v", net.JoinHostPort(host, port), err)
	}
	bound, scheme := listener.Addr().(*net.TCPAddr), "http://"
	if listener = netutil.LimitListener(listener, mostConnections); secure != nil {
		listener, scheme = tls.NewListener(listener, secure), "https://"
	}
	if bound.IP.IsUnspecified() {
		host = ownAddress()
	}
	return &Listener{listener, scheme + net.JoinHostPort(host, strconv.Itoa(bound.Port)) + "/", bound.IP.IsLoopback()}, nil
}

func splitAddress(address string) (host, port string) {
	if host, port, err := net.SplitHostPort(address); err == nil {
		return host, port
	}
	switch _, err := strconv.Atoi(address); {
	case err == nil:
		return "127.0.0.1", address
	case address == "":
		address = "127.0.0.1"
	}
	return strings.Trim(address, "[]"), strconv.Itoa(DefaultPort)
}

// ownAddress is the machine's first on a network, which is the likeliest for a guest to reach.
func ownAddress() string {
	addresses, _ := net.InterfaceAddrs() // without any, loopback is all there is
	for _, address := range addresses {
		if network, is := address.(*net.IPNet); is && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP.String()
		}
	}
	return "127.0.0.1"
}

// Port is the one that it listens on.
func (l *Listener) Port() int { return l.listener.Addr().(*net.TCPAddr).Port }

// Close is for a listener that will not Serve.
func (l *Listener) Close() error { return l.listener.Close() }

// Serve answers until the context ends, and then drops every connection.
func (l *Listener) Serve(ctx context.Context, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return ctx }, ErrorLog: log.New(io.Discard, "", 0),
		ReadTimeout: 20 * time.Second, WriteTimeout: openingTime, IdleTimeout: 20 * time.Second, MaxHeaderBytes: 16 << 10,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(l.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// PublicAddress reads the value of --url, for a Listener's Address.
func PublicAddress(typed string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(typed))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery+u.Fragment != "" {
		return "", project.Usagef("--url takes the address of the page as guests reach it, such as https://example.org/e2/, not %q", typed)
	}
	page := url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(u.Path, "/") + "/"}
	return page.String(), nil
}
