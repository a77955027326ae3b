package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Handler serves the page on which a guest joins a hosted game, at /, and the player's two files beside it. It knows
// no scenario. Any other path is not found, and any method but GET and HEAD is refused.
func Handler(player Player, page Page) http.Handler {
	m := manifest{Wasm: downloadOf(WasmFile, player.Wasm), Glue: downloadOf(GlueFile, player.Glue)}
	index := resourceOf("text/html; charset=utf-8", page.html(m, ""))
	return handler{
		"/": index, "/index.html": index,
		"/" + WasmFile: resourceOf("application/wasm", player.Wasm),
		"/" + GlueFile: resourceOf("text/javascript; charset=utf-8", player.Glue),
	}
}

type handler map[string]*resource

type resource struct {
	kind, version string
	data          []byte
	packed        func() []byte
}

func resourceOf(kind string, data []byte) *resource {
	return &resource{kind: kind, version: digest(data), data: data, packed: sync.OnceValue(func() []byte { return gzipped(data) })}
}

// policy lets the page run its own script and talk to its own host. Blobs are the glue and the sound's worklet.
var policy = sync.OnceValue(func() string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; script-src " + hash(script()) + " 'wasm-unsafe-eval' blob:; style-src " + hash(inline(style)) +
		"; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
})

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy())
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	found := h[r.URL.Path]
	if found == nil {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "this page can only be read", http.StatusMethodNotAllowed)
		return
	}
	header.Set("Content-Type", found.kind)
	header.Set("Vary", "Accept-Encoding")
	if header.Set("Cache-Control", "no-cache"); r.URL.Query().Get("v") == found.version {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	body, tag := found.data, found.version
	if takesGzip(r.Header.Get("Accept-Encoding")) {
		body, tag = found.packed(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func takesGzip(accepted string) bool {
	for coding := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(accepted, " ", "")), ",") {
		if name, quality, weighed := strings.Cut(coding, ";q="); name == "gzip" {
			return !weighed || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}
