package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"e2/cmd/internal/project"
	"e2/engine/scenario"
	"e2/lang"
)

var toy = Player{Wasm: []byte("\x00asm" + strings.Repeat("player ", 200)), Glue: []byte("// glue")}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t *testing.T, path, contents string) string {
	t.Helper()
	if err := project.WriteFile(path, []byte(contents)); err != nil {
		t.Fatal(err)
	}
	return path
}

func gunzip(data []byte) []byte { return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(data))))) }

func siteOf(t *testing.T, folder string, s *scenario.Scenario) map[string]string {
	if err := WriteSite(folder, toy, s); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(folder)) {
		files[entry.Name()] = string(must(os.ReadFile(filepath.Join(folder, entry.Name()))))
	}
	return files
}

func field(t *testing.T) *scenario.Scenario {
	source := "import \"std/muskets\"\nscenario field { technology muskets; map { size 6 4 }; side west; side east; victory { turns 2 } }"
	result := lang.Compile(fstest.MapFS{"field.e2": {Data: []byte(source)}}, "field.e2")
	if len(result.Scenarios) == 0 {
		t.Fatal(result.Diagnostics)
	}
	return result.Scenarios[0]
}

func TestASiteIsTheSameEachTimeAndSparesOtherFiles(t *testing.T) {
	folder := t.TempDir()
	put(t, filepath.Join(folder, "CNAME"), "mine")
	put(t, filepath.Join(folder, "index.html"), "old")
	site, again := siteOf(t, folder, field(t)), siteOf(t, filepath.Join(t.TempDir(), "new", "deep"), field(t))
	if again["CNAME"] = "mine"; !maps.Equal(site, again) {
		t.Errorf("two sites differ: %v and %v", slices.Sorted(maps.Keys(site)), slices.Sorted(maps.Keys(again)))
	}
	if must(scenario.Decode([]byte(site[scenarioFile]))).Name != "field" || site[WasmFile] != string(toy.Wasm) || site[GlueFile] != string(toy.Glue) ||
		!bytes.Equal(gunzip([]byte(site[WasmFile+".gz"])), toy.Wasm) {
		t.Error("the site does not hold the scenario and the player")
	}
}

func TestAnAuthorsTextStaysText(t *testing.T) {
	const text = `"></title></script><script>alert(1)</script>{{.Script}}`
	s := field(t)
	s.Name, s.Title, s.Description, s.Credits.Author = text, text, text+"\n\n"+text, text
	page := siteOf(t, t.TempDir(), s)["index.html"]
	if strings.Contains(page, "<script>alert") || strings.Count(page, "</script>") != 2 || strings.Count(page, "&lt;script&gt;alert(1)") != 7 {
		t.Errorf("the page is:\n%s", page)
	}
}

func TestTheCoverShowsNoWorldThatIsToBeExplored(t *testing.T) {
	s := field(t)
	open := cover(s)
	if s.Technology.Rules.Exploration = true; open == "" || cover(s) != "" {
		t.Errorf("the covers have %d and %d bytes", len(open), len(cover(s)))
	}
}

func ask(method, target string, headers ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	Handler(toy, Page{Title: "A & B"}).ServeHTTP(answer, request)
	return answer
}

func TestAHostsPageHasNoScenarioAndAllowsOnlyItsOwnScript(t *testing.T) {
	answer := ask("GET", "/")
	page := answer.Body.String()
	if !strings.Contains(page, "<h1>A &amp; B</h1>") || strings.Contains(page, scenarioFile) || answer.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("the page is %v\n%s", answer.Header(), page)
	}
	for _, tag := range []string{"script", "style"} {
		sum := sha256.Sum256([]byte(regexp.MustCompile("(?s)<" + tag + ">(.*?)</" + tag + ">").FindStringSubmatch(page)[1]))
		if want := tag + "-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]); !strings.Contains(answer.Header().Get("Content-Security-Policy"), want) {
			t.Errorf("the policy lacks %s", want)
		}
	}
	for target, want := range map[string]int{
		"GET /" + scenarioFile: http.StatusNotFound, "GET /../go.mod": http.StatusNotFound, "POST /": http.StatusMethodNotAllowed, "HEAD /" + GlueFile: http.StatusOK,
	} {
		if method, path, _ := strings.Cut(target, " "); ask(method, path).Code != want {
			t.Errorf("%s gives %d, want %d", target, ask(method, path).Code, want)
		}
	}
}

func TestAHostCompressesThePlayerAndLetsItBeCached(t *testing.T) {
	const path = "/" + WasmFile
	packed := ask("GET", path+"?v="+digest(toy.Wasm), "Accept-Encoding", "br, GZIP; q=0.5")
	if h := packed.Header(); !bytes.Equal(gunzip(packed.Body.Bytes()), toy.Wasm) || h.Get("Content-Encoding") != "gzip" ||
		h.Get("Content-Type") != "application/wasm" || !strings.Contains(h.Get("Cache-Control"), "immutable") {
		t.Errorf("the headers are %v", h)
	}
	for _, accepted := range []string{"", "br", "gzip;q=0", "gzip;q=0.000"} {
		plain := ask("GET", path+"?v=older", "Accept-Encoding", accepted, "If-None-Match", packed.Header().Get("ETag"))
		if !bytes.Equal(plain.Body.Bytes(), toy.Wasm) || plain.Header().Get("Cache-Control") != "no-cache" {
			t.Errorf("accepting %q gives %d, %v", accepted, plain.Code, plain.Header())
		}
	}
	if again := ask("GET", path, "Accept-Encoding", "gzip", "If-None-Match", packed.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("a copy that is held gives %d", again.Code)
	}
}

func FuzzTakesGzip(f *testing.F) {
	f.Add("deflate, gzip;q=0.8")
	f.Fuzz(func(t *testing.T, accepted string) {
		if takesGzip("gzip;q=0,"+accepted) || !takesGzip("gzip,"+accepted) || takesGzip("br,"+accepted) != takesGzip(accepted) {
			t.Error("another coding changes what is said of gzip")
		}
	})
}
