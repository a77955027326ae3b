package app

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"e2/cmd/e2play/internal/store"
	"e2/cmd/internal/session"
	"e2/engine"
)

func TestHostingWithTLSAndGoingOnFromAnotherFolder(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	ann, bea, heir := netizen(t, nil), netizen(t, nil), netizen(t, nil)
	write := func(kind string, data []byte) string {
		return ann.put(filepath.Join(t.TempDir(), "file.pem"), string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data})))
	}
	terms := store.Host{Listen: "0", Certificate: write("CERTIFICATE", lender.Certificate().Raw), Key: write("PRIVATE KEY", key)}
	var out bytes.Buffer
	ann.Out = &out
	game := session.New(built(t).Scenario, engine.Setup{}, session.Lineup{Commanders: []session.Commander{{Side: "west"}, {Side: "east"}}})
	if err := ann.Host(game, 0, terms); err != nil {
		t.Fatal(err)
	}
	link, j := strings.TrimPrefix(out.String(), "East: "), bea.Top().(*joinScreen)
	bea.JoinAs(link, "Bea", "")
	if bea.until("the refusal", func() bool { return j.trouble != nil }); !strings.Contains(j.trouble.Error(), "not trusted") {
		t.Errorf("with no authority: %v", j.trouble)
	}
	bea.JoinAs(link, "Bea", terms.Certificate)
	guest := bea.atTable()

	terms = *ann.Store.Seats()[0].Host
	if err := heir.HostFile(terms); err == nil || !strings.Contains(err.Error(), "being hosted by another") {
		t.Errorf("a second host: %v", err)
	}
	ann.Quit()
	bea.until("the loss", func() bool { return guest.online.Trouble != nil })
	if err := heir.HostFile(terms); err != nil {
		t.Fatal(err)
	}
	heir.settle()
	heir.click("Take the seat")
	if shown := heir.atTable().Session.Shown(); shown != 0 {
		t.Errorf("the new host has seat %d", shown)
	}
	bea.until("the new host", func() bool { return guest.online.Trouble == nil })
}
