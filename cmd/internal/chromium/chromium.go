// Package chromium drives a headless browser for tests, by the DevTools protocol over a pipe.
package chromium

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"
)

// patience is generous, for a loaded machine.
const patience = 3 * time.Minute

// Args are the parameters of a method of the protocol.
type Args map[string]any

// Browser is one with a new profile. A call that fails ends its test.
type Browser struct {
	t        testing.TB
	requests *os.File

	mutex   sync.Mutex
	lastID  int
	waiting map[int]chan message
	// faults are the uncaught exceptions and the panics of every page, and questions the dialogs that were accepted.
	faults, questions []string
	gone              chan struct{}
}

type message struct {
	ID      int             `json:"id,omitempty"`
	Session string          `json:"sessionId,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   json.RawMessage `json:"error,omitempty"`
}

func program() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && runtime.GOOS != "windows" {
			return path
		}
	}
	return ""
}

// Need skips a test where there is no Chromium, and fails it if that is in CI. Start does so too.
func Need(t testing.TB) {
	t.Helper()
	if program() == "" && os.Getenv("CI") == "true" {
		t.Fatal("chromium is not installed")
	} else if program() == "" {
		t.Skip("chromium is not installed")
	}
}

// Start runs a browser until the test ends. The test fails if a page has let an exception go, or the wasm has panicked.
func Start(t testing.TB) *Browser {
	t.Helper()
	Need(t)
	// Its helpers may still be writing as it ends, which would fail the removal of a TempDir.
	home, err := os.MkdirTemp("", "e2-chromium-")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	command := exec.Command(program(), "--headless", "--remote-debugging-pipe", "--user-data-dir="+filepath.Join(home, "profile"),
		"--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--disable-extensions", "--disable-dev-shm-usage", "--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
	if os.Geteuid() == 0 {
		command.Args = append(command.Args, "--no-sandbox")
	}
	theirRequests, requests, err := os.Pipe()
	check(t, err)
	answers, theirAnswers, err := os.Pipe()
	check(t, err)
	log, err := os.Create(filepath.Join(home, "log"))
	check(t, err)
	command.ExtraFiles, command.Stderr = []*os.File{theirRequests, theirAnswers}, log
	command.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home)
	check(t, command.Start())
	for _, theirs := range []*os.File{theirRequests, theirAnswers, log} {
		theirs.Close()
	}
	b := &Browser{t: t, requests: requests, waiting: map[int]chan message{}, gone: make(chan struct{})}
	go b.listen(answers)
	t.Cleanup(func() {
		requests.Close() // which ends it
		defer time.AfterFunc(20*time.Second, func() { _ = command.Process.Kill() }).Stop()
		if err := command.Wait(); err != nil && t.Failed() {
			said, _ := os.ReadFile(log.Name())
			t.Logf("chromium: %v\n%s", err, said)
		}
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for _, fault := range b.faults {
			t.Error("in the page:", fault)
		}
	})
	return b
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (b *Browser) listen(answers *os.File) {
	defer close(b.gone)
	defer answers.Close()
	for reader := bufio.NewReader(answers); ; {
		var m message
		if text, err := reader.ReadBytes(0); err != nil || json.Unmarshal(text[:len(text)-1], &m) != nil {
			return
		}
		b.hear(m)
		if m.Method == "Page.javascriptDialogOpening" {
			b.send(m.Session, "Page.handleJavaScriptDialog", Args{"accept": true})
		}
	}
}

func (b *Browser) hear(m message) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var params struct{ Type string }
	_ = json.Unmarshal(m.Params, &params) // an answer has none
	switch {
	case b.waiting[m.ID] != nil:
		b.waiting[m.ID] <- m
		delete(b.waiting, m.ID)
	case m.Method == "Page.javascriptDialogOpening":
		b.questions = append(b.questions, params.Type)
	// The player writes to the console only when something is wrong.
	case m.Method == "Runtime.exceptionThrown", m.Method == "Runtime.consoleAPICalled" && params.Type == "log":
		b.faults = append(b.faults, string(m.Params[:min(len(m.Params), 400)]))
	}
}

// Questions lists the kinds of dialog that pages have opened, such as beforeunload. Each was accepted.
func (b *Browser) Questions() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return append([]string{}, b.questions...)
}

func (b *Browser) send(session, method string, args Args) <-chan message {
	answer := make(chan message, 1)
	b.mutex.Lock()
	b.lastID++
	request := message{ID: b.lastID, Session: session, Method: method}
	b.waiting[request.ID] = answer
	b.mutex.Unlock()
	if args != nil {
		request.Params, _ = json.Marshal(args) // they are plain data
	}
	text, _ := json.Marshal(request)
	_, _ = b.requests.Write(append(text, 0)) // a browser that has gone is noticed by listen
	return answer
}

func (b *Browser) ask(session, method string, args Args) message {
	b.t.Helper()
	select {
	case m := <-b.send(session, method, args):
		return m
	case <-b.gone:
		b.t.Fatalf("chromium ended during %s", method)
	case <-time.After(patience):
		b.t.Fatalf("chromium did not answer %s %v", method, args)
	}
	return message{}
}

func (b *Browser) call(session, method string, args Args, result any) {
	b.t.Helper()
	m := b.ask(session, method, args)
	if m.Error != nil {
		b.t.Fatalf("%s: %s", method, m.Error)
	}
	if result != nil {
		check(b.t, json.Unmarshal(m.Result, result))
	}
}
