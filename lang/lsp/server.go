// Package lsp is E2's language server. The schema says what may be written where, and the compiler's index what each
// name means. docs/editors.md describes what it offers.
package lsp

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

const (
	// typingPause lets a burst of keys be checked once.
	typingPause = 40 * time.Millisecond
	// diskPoll finds changes on disk for the editors that do not report them.
	diskPoll = time.Second
)

// server does one thing at a time, so every answer is about the text as the editor had it when it asked.
type server struct {
	*workspace
	out      io.Writer
	outError error
	editor   capabilities

	initialized, shutDown, exited bool
	// changed is set from an edit until the files to check have been listed in unchecked.
	changed   bool
	unchecked []string
	// shown holds the diagnostics last sent for each URI.
	shown map[string]string
}

func newServer(out io.Writer) *server { return &server{workspace: newWorkspace(), out: out} }

// Serve speaks the Language Server Protocol until the editor says exit or closes the input.
func Serve(in io.Reader, out io.Writer) error {
	s, frames, done := newServer(out), make(chan []byte, 256), make(chan struct{})
	defer close(done)
	var inError error
	go func() {
		defer close(frames)
		for reader := bufio.NewReader(in); ; {
			var frame []byte
			if frame, inError = readFrame(reader); inError != nil {
				return
			}
			select {
			case frames <- frame:
			case <-done:
				return
			}
		}
	}()
	for !s.exited && s.outError == nil {
		if len(frames) == 0 && !s.changed && len(s.unchecked) > 0 {
			s.guard(s.checkNext)
			continue
		}
		wait := diskPoll
		if s.changed {
			wait = typingPause
		}
		select {
		case frame, open := <-frames:
			if open {
				s.receive(frame)
			} else if errors.Is(inError, io.EOF) {
				return nil
			} else {
				return inError
			}
		case <-time.After(wait):
			s.guard(s.planChecks)
		}
	}
	if s.exited && !s.shutDown {
		return errors.New("the editor said exit without shutdown")
	}
	return s.outError
}

func (s *server) send(m message) { s.outError = cmp.Or(s.outError, writeFrame(s.out, m)) }

func (s *server) notify(method string, params any) {
	s.send(message{Method: method, Params: encoded(params)})
}

// guard logs a fault of the server or the compiler, which must not cost the author their editor's help.
func (s *server) guard(work func()) (fault *failure) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = failf(internalError, "internal error: %v", cause)
			s.notify("window/logMessage", protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: fmt.Sprintf("%s\n%s", fault.Message, debug.Stack())})
		}
	}()
	work()
	return nil
}

func (s *server) receive(frame []byte) {
	var m message
	if err := json.Unmarshal(frame, &m); err != nil {
		code := parseError
		if json.Valid(frame) {
			code = invalidRequest
		}
		s.send(message{ID: encoded(m.ID), Error: failf(code, "this is no JSON-RPC message: %v", err)})
		return
	}
	if m.Method == "" && (m.Result != nil || m.Error != nil) {
		return
	}
	var result any
	var failed *failure
	if fault := s.guard(func() { result, failed = s.dispatch(m) }); fault != nil {
		failed = fault
	}
	switch {
	case m.ID == nil:
	case failed != nil:
		s.send(message{ID: m.ID, Error: failed})
	default:
		s.send(message{ID: m.ID, Result: encoded(result)})
	}
}

func (s *server) dispatch(m message) (any, *failure) {
	handle := handlerOf(m.Method)
	switch {
	case m.Method == "exit":
		s.exited = true
		return nil, nil
	case s.shutDown:
		return nil, failf(invalidRequest, "the server has been shut down")
	case s.initialized && m.Method == "initialize":
		return nil, failf(invalidRequest, "the server is initialized already")
	case !s.initialized && m.Method != "initialize":
		return nil, failf(notInitialized, "the first request must be initialize")
	case handle == nil:
		return nil, failf(methodNotFound, "there is no method %q", m.Method)
	}
	return handle(s, m.Params)
}
