package web

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"path/filepath"

	"e2/cmd/internal/draw"
	"e2/cmd/internal/phrase"
	"e2/cmd/internal/project"
	"e2/engine/scenario"
)

const scenarioFile = "scenario.SCN"

// WriteSite writes a static site that plays a scenario into a folder, and leaves the folder's other files alone.
func WriteSite(folder string, player Player, s *scenario.Scenario) error {
	// Few static servers compress wasm, so the page unpacks a copy itself.
	built, packed := s.Encode(), gzipped(player.Wasm)
	m := manifest{Wasm: downloadOf(WasmFile, player.Wasm), Glue: downloadOf(GlueFile, player.Glue), Scenario: downloadOf(scenarioFile, built), Shelf: s.Name}
	m.Wasm.Packed = len(packed)
	page := Page{Title: phrase.Title(s.Title, s.Name), Description: s.Description, Credits: phrase.Credits(s.Credits)}
	for _, file := range []struct {
		name string
		data []byte
	}{
		{WasmFile, player.Wasm}, {WasmFile + ".gz", packed}, {GlueFile, player.Glue}, {scenarioFile, built},
		{"index.html", page.html(m, cover(s))}, // last, so that it names nothing that is not there
	} {
		if err := project.WriteFile(filepath.Join(folder, file.name), file.data); err != nil {
			return err
		}
	}
	return nil
}

// cover is the map as a data URL. It shows no units, and nothing of a world that is the player's to discover, for which
// a generated one has its sample.
func cover(s *scenario.Scenario) string {
	if s.Technology.Rules.Exploration && s.Map.Recipe == nil {
		return ""
	}
	bare := *s
	bare.Units = nil
	var picture bytes.Buffer
	if jpeg.Encode(&picture, draw.Scenario(&bare, max(draw.CellWithin(s.Map, image.Pt(1100, 1100)), 1)), &jpeg.Options{Quality: 45}) != nil {
		return ""
	}
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(picture.Bytes())
}
