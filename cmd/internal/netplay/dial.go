//go:build !js

package netplay

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"

	"github.com/coder/websocket"
)

func dial(ctx context.Context, link Link, guest Guest) (*websocket.Conn, error) {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: &tls.Config{RootCAs: guest.Authorities}, DisableKeepAlives: true}
	conn, response, err := websocket.Dial(ctx, link.socket(), &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: transport}, CompressionMode: websocket.CompressionNoContextTakeover,
	})
	if err == nil {
		return conn, nil
	}
	if untrusted, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		return nil, fmt.Errorf("its certificate is not trusted (%w)", untrusted.Err)
	}
	if failed, is := errors.AsType[*net.OpError](err); is {
		return nil, failed.Err
	}
	switch {
	case response != nil && response.StatusCode == http.StatusServiceUnavailable:
		reason, _ := io.ReadAll(response.Body) // the library has kept the start of it
		return nil, fmt.Errorf("it is busy: %.200s", plain(string(reason)))
	case response != nil && response.StatusCode == http.StatusBadRequest && response.TLS == nil:
		return nil, errors.New("it refuses plain http; the link may have to start with https")
	case response != nil:
		return nil, fmt.Errorf("it answers %d, and is no host of E2", response.StatusCode)
	case errors.Is(err, http.ErrSchemeMismatch):
		return nil, errors.New("it has no TLS; the link may have to start with http")
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errors.New("it does not answer")
	}
	return nil, err
}
