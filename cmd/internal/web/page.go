package web

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"regexp"
	"strings"

	"github.com/klauspost/compress/gzip"
)

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
	//go:embed files.js
	filesScript string
	//go:embed controls.js
	controlsScript string
	//go:embed loader.js
	loaderScript string
)

// inline has the line ends that a browser would give it before hashing, whatever a checkout did to them.
func inline(parts ...string) string {
	return strings.ReplaceAll(strings.Join(parts, "\n"), "\r\n", "\n")
}

func script() string { return inline(`"use strict";`, filesScript, controlsScript, loaderScript) }

// Page is what is shown while the player loads. All of it is plain text, and anyone who can reach the page reads it.
type Page struct{ Title, Description, Credits string }

// download is a file that the page fetches. Its Version keeps a cache from mixing two builds.
type download struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Size    int    `json:"size"`
	// Packed is the size of a gzipped copy, NAME.gz, or 0 if there is none.
	Packed int `json:"packed,omitempty"`
}

func downloadOf(name string, data []byte) *download {
	return &download{Name: name, Version: digest(data), Size: len(data)}
}

// manifest tells the page's script what to load. With no scenario, the player joins the game of the page's link.
type manifest struct {
	Wasm     *download `json:"wasm"`
	Glue     *download `json:"glue"`
	Scenario *download `json:"scenario,omitempty"`
	// Shelf parts this page's saves from those of another scenario at the same address.
	Shelf string `json:"shelf"`
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// html takes a cover, which may be empty, as a data URL.
func (p Page) html(m manifest, cover string) []byte {
	var paragraphs []string
	if text := strings.TrimSpace(p.Description); text != "" {
		paragraphs = blankLine.Split(text, -1)
	}
	var page bytes.Buffer
	err := template.Must(template.New("").Parse(inline(layout))).Execute(&page, map[string]any{
		"Title": cmp.Or(p.Title, "E2"), "Paragraphs": paragraphs, "Credits": p.Credits, "Manifest": m,
		"Summary": strings.Join(strings.Fields(strings.Join(paragraphs[:min(len(paragraphs), 1)], "")), " "),
		"Cover":   template.URL(cover), "Style": template.CSS(inline(style)), "Script": template.JS(script()),
	})
	if err != nil {
		panic("the page's template is at fault: " + err.Error())
	}
	return page.Bytes()
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, 7) // the level is valid, and a buffer takes every write
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}
