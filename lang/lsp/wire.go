package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"e2/lang/internal/source"
)

// maxMessage leaves room for the largest source file, escaped.
const maxMessage = 4 * source.MaxSourceSize

// message is a JSON-RPC request, a notification (no ID) or a response (no method).
type message struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *failure        `json:"error,omitempty"`
}

type failure struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

const (
	parseError     = -32700
	invalidRequest = -32600
	methodNotFound = -32601
	invalidParams  = -32602
	internalError  = -32603
	notInitialized = -32002
	requestFailed  = -32803
)

func failf(code int, format string, args ...any) *failure {
	return &failure{code, fmt.Sprintf(format, args...)}
}

// readFrame gives the next message's body. It looks for the length anywhere in a line, and so finds its way again
// after a body that had no length or too short a one.
func readFrame(in *bufio.Reader) ([]byte, error) {
	const header = "content-length:"
	for length := int64(-1); ; {
		line, err := in.ReadString('\n')
		if err != nil {
			return nil, err
		}
		line = strings.ToLower(strings.TrimSpace(line))
		if at := strings.LastIndex(line, header); at >= 0 {
			if length, err = strconv.ParseInt(strings.TrimSpace(line[at+len(header):]), 10, 64); err != nil || length > maxMessage {
				length = -1
			}
		} else if line == "" && length >= 0 {
			return io.ReadAll(io.LimitReader(in, length))
		}
	}
}

func writeFrame(out io.Writer, m message) error {
	m.Version = "2.0"
	body, err := json.Marshal(m)
	if err == nil {
		_, err = fmt.Fprintf(out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	return err
}

// encoded is for the protocol's own types, which always have a JSON form.
func encoded(value any) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}
