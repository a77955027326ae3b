//go:build unix

package main

import (
	"bufio"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"e2/cmd/internal/netplay"
	"e2/engine"
)

var printedLink = regexp.MustCompile(`http://127\.0\.0\.1:\d+/#\S+`)

func TestTheHostPrintsLinksAndNewsAsPlainText(t *testing.T) {
	folder := marchFolder(t)
	built := compileMarch(t)
	built.Title, built.Sides[1].Title = "March\x1b[2J", "East\n\u202eforged"
	write(t, folder, "march.SCN", string(built.Encode()))
	h := startHost(t, folder, "march.SCN", "--format=text", "--seat=north", "--seat=east", "--ai=west=easy", "--seed=987654321")
	links := printedLink.FindAllString(h.printed(), -1)
	ann := join(t, must(netplay.ParseLink(links[0])), netplay.Guest{Name: "Ann\x1b[31m"})
	join(t, must(netplay.ParseLink(links[1])), netplay.Guest{Name: "Bo"}).Close()
	if err := ann.Say(netplay.Everyone, "Between ourselves"); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the going was printed", func() bool { return strings.Contains(h.printed(), "Bo has gone.") })
	if complaints := h.stop(syscall.SIGINT, 0); complaints != "" {
		t.Errorf("it complained: %s", complaints)
	}
	wantText(t, h.printed(), "a new game, kept in march.e2host.", links[0]+"  West: North\n", "Computer (easy)  ", "Only this machine can join",
		"Ann[31m has joined, and commands West: North.", "The game begins.", "The host has stopped.")
	for _, unwanted := range []string{"\x1b", "\u202e", "\nforged", "987654321", "Between ourselves"} {
		if strings.Contains(h.printed(), unwanted) {
			t.Errorf("it printed %q:\n%s", unwanted, h.printed())
		}
	}
}

func TestTheDefaultIsLoopback(t *testing.T) {
	h := launch(t, serveIn(marchFolder(t), "march.e2", "--no-page"))
	if h.kill(); !strings.Contains(h.stderr.String(), "cannot listen on 127.0.0.1:7420") { // someone else's host may be running
		wantText(t, h.printed(), "http://127.0.0.1:7420/#", "Only this machine can join")
	}
}

func TestAPortInUseLeavesEveryFileAlone(t *testing.T) {
	folder := marchFolder(t)
	taken := must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	write(t, folder, "march.e2host", "an earlier game")
	wantRefusal(t, folder, "march.e2 --new --games=2 --listen="+taken.Addr().String(), 2, "cannot listen on "+taken.Addr().String(), "in use")
	if entries := must(os.ReadDir(folder)); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAPublicAddressIsInTheLinksAndIsWarnedOfWithoutTLS(t *testing.T) {
	folder := marchFolder(t)
	for scheme, warns := range map[string]bool{"http": true, "https": false} {
		h := startHost(t, folder, "march.e2", "--url", scheme+"://games.example/e2")
		if address := h.link(0, 0).Address; address != scheme+"://games.example/e2/" {
			t.Errorf("the links lead to %s", address)
		}
		if complaints := h.stop(syscall.SIGTERM, 0); strings.Contains(complaints, "without TLS") != warns {
			t.Errorf("with %s it said %q", scheme, complaints)
		}
	}
}

func writeCertificate(t *testing.T, folder string) *x509.CertPool {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	write(t, folder, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})))
	write(t, folder, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})))
	pool := x509.NewCertPool()
	pool.AddCert(must(x509.ParseCertificate(certificate)))
	return pool
}

func TestTLS(t *testing.T) {
	folder := marchFolder(t)
	trusting := netplay.Guest{Authorities: writeCertificate(t, folder)}
	secure := startHost(t, folder, "march.e2", "--seat=west", "--tls-cert=cert.pem", "--tls-key=key.pem").link(0, 0)
	plain := startHost(t, folder, "march.e2", "--file=plain.e2host").link(0, 0)
	join(t, secure, trusting).give(engine.EndTurn)
	for link, want := range map[string]string{
		secure.String(): "certificate is not trusted",
		strings.Replace(secure.String(), "https:", "http:", 1): "may have to start with https",
		strings.Replace(plain.String(), "http:", "https:", 1):  "it has no TLS",
	} {
		_, err := netplay.Join(context.Background(), must(netplay.ParseLink(link)), netplay.Guest{})
		wantText(t, fmt.Sprint(err), want)
	}
	wantRefusal(t, folder, "march.e2 --tls-cert=key.pem --tls-key=cert.pem", 2, "cannot use the certificate")
}

func TestTheWaitForLatecomersCountsFromTheFirstGuest(t *testing.T) {
	h := startHost(t, marchFolder(t), "march.e2", "--wait=1ms", "--games=2")
	ann := h.join(0, 0, "Ann")
	ann.give(engine.EndTurn)
	ann.until("the computer stood in", func() bool { return ann.Session().View().Turn() == 2 })
	h.stop(syscall.SIGTERM, 0)
	for _, news := range h.all("news") {
		if news.File != "march.e2host" {
			t.Errorf("a game that nobody came to has news: %+v", news)
		}
	}
}

func TestTheGamesOutliveTheReaderOfTheOutput(t *testing.T) {
	cmd := serveIn(marchFolder(t), "march.e2", "--no-page", "--listen=0", "--seat=west")
	stdout := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer cmd.Process.Kill()
	link := ""
	for lines := bufio.NewScanner(stdout); link == "" && lines.Scan(); {
		link = printedLink.FindString(lines.Text())
	}
	stdout.Close()
	ann := join(t, must(netplay.ParseLink(link)), netplay.Guest{})
	ann.give(engine.EndTurn)
	ann.give(engine.EndTurn)
	_ = cmd.Process.Signal(syscall.SIGTERM)
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

// fakeGo stands in for the build of the player, and waits until the file go-on is there.
const fakeGo = `#!/bin/sh
[ "$1" = env ] && exec pwd
until [ -e go-on ]; do sleep 0.02; done
while [ "$1" != -o ]; do shift; done
printf '\000asm' > "$2"
`

func TestThePageIsBuiltWhileGuestsPlayAndTellsOnlyTheTitle(t *testing.T) {
	folder := marchFolder(t)
	write(t, folder, "march.e2", strings.Replace(march, "  technology t\n", "  technology t\n  description \"The east is weak.\"\n", 1))
	for name, text := range map[string]string{"go.mod": "module e2\n", "cmd/e2play/main.go": "", "lib/wasm/wasm_exec.js": "", "bin/go": fakeGo} {
		if path := filepath.Join(folder, name); os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o777) != nil {
			t.Fatal("cannot write", path)
		}
	}
	cmd := serveIn(folder, "march.e2", "--listen=0", "--format=json", "--seat=west")
	cmd.Env = append(cmd.Environ(), "E2_SOURCE="+folder, "HOME="+folder, "XDG_CACHE_HOME="+folder, "PATH="+folder+"/bin:"+os.Getenv("PATH"))
	h := launch(t, cmd)
	defer h.stop(syscall.SIGTERM, 0)
	h.join(0, 0, "").give(engine.EndTurn)
	if status, body := fetch(h.link(0, 0).Address); status != http.StatusServiceUnavailable || !strings.Contains(body, "preparing the player") {
		t.Errorf("during the build the page is %d %s", status, body)
	}
	write(t, folder, "go-on", "")
	var body string
	eventually(t, "the page was ready", func() (ready bool) {
		_, body = fetch(h.link(0, 0).Address)
		return strings.Contains(body, "<title>The Long March</title>")
	})
	if strings.Contains(body, "east is weak") || strings.Contains(body, h.link(0, 0).Code) || strings.Contains(body, folder) {
		t.Errorf("the page tells too much:\n%s", body)
	}
}

func TestWithoutAPlayerTheHostSaysWhyAndGoesOn(t *testing.T) {
	folder := marchFolder(t)
	cmd := serveIn(folder, "march.e2", "--listen=0", "--format=json", "--seat=west")
	cmd.Env = append(cmd.Environ(), "E2_SOURCE="+folder)
	h := launch(t, cmd)
	eventually(t, "the page named e2play", func() bool {
		_, body := fetch(h.link(0, 0).Address)
		return strings.Contains(body, "e2play LINK") && !strings.Contains(body, folder)
	})
	h.join(0, 0, "").give(engine.EndTurn)
	wantText(t, h.stop(syscall.SIGTERM, 0), "guests need e2play", "E2_SOURCE is "+folder)
}
