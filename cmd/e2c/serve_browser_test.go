package main

import (
	"image"
	"path/filepath"
	"strings"
)

// playAtAHost opens a link of e2c serve. It follows a site's test, whose build of the player it finds in the cache.
func (s *webSite) playAtAHost(cell int) {
	folder := s.TempDir()
	serve := serveIn(folder, must(filepath.Abs("../e2play/testdata/field.e2")), "--listen=0", "--format=json", "--seat=west")
	// A program that was built with -trimpath does not know its checkout.
	serve.Env = append(serve.Environ(), "E2_SOURCE="+must(filepath.Abs("../..")))
	h := launch(s.T, serve)
	eventually(s.T, "the page was ready", func() bool {
		_, body := fetch(h.link(0, 0).Address)
		return strings.Contains(body, "e2play.wasm")
	})
	s.Play(h.link(0, 0).String())
	s.Press("Enter") // with no name
	s.Await("the West on the small map", func() bool {
		r, _, b, _ := s.Screenshot().At(1044, 114).RGBA()
		return r>>8 < 0x30 && b>>8 > 0xd0
	})
	s.Press("Enter") // the briefing
	walkers := s.counter()
	s.Click(walkers.Min.Add(walkers.Max).Div(2).Add(image.Pt(2*cell, 0)))
	s.Await("the host to have the move", func() bool {
		return walkersAre(keptSave(filepath.Join(folder, "field.e2host")), 1, "D-3")
	})
}
