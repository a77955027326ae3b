package table

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"e2/cmd/e2play/internal/ui"
	"e2/cmd/internal/draw"
	"e2/cmd/internal/project"
	"e2/cmd/internal/session"
	"e2/engine"
	"e2/engine/scenario"
)

const skirmish = `
scenario skirmish {
  map { size 60 40; fill deep_sea A-8..C-9 }
  technology {
    rules sighting
    sighting { detect 5; identify 3 }
    unit foot { speed 4; strength 20; entrench; transit { speed 8 } }
    unit gun { speed 2; strength 10; fire { strength 10; range 4; cost 1 } }
    chart movement {
      |   | clear |
      | * | 1     |
    }
    chart transit {
      |      | clear |
      | foot | 1     |
    }
  }
  side west "West"
  side east "East"
  objective D-6 3 per_turn
  deploy west { foot B-3 "Van"; foot B-3 "Rear"; gun B-5 "Battery" }
  deploy east { foot D-3 "Picket"; foot T-20 "Reserve" }
  turn 2 { message west "Hold on." }
  victory { turns 3 }
}
`

// sharedTerrain saves painting the same ground for every test, which would be most of their time.
var sharedTerrain draw.Terrain

// player works a table as a person would, on a clock of its own.
type player struct {
	testing.TB
	*Table
	picture *image.RGBA
	input   ui.Input
	saved   []byte
}

func build(t testing.TB, source string, replacements ...string) (b session.Build) {
	path := filepath.Join(t.TempDir(), "skirmish.e2")
	if err := os.WriteFile(path, []byte(strings.NewReplacer(replacements...).Replace(source)), 0o666); err != nil {
		t.Fatal(err)
	}
	b.Loaded, b.Err = project.LoadScenario(path, "")
	return b
}

func sitAt(t testing.TB, b session.Build, sequencing engine.Sequencing, seats session.Lineup) *player {
	if b.Err != nil {
		t.Fatal(b.Err, b.Diagnostics)
	}
	p := &player{TB: t, picture: image.NewRGBA(image.Rect(0, 0, 1280, 800)), input: ui.Input{Now: time.Unix(1, 0)}}
	p.Table = New(session.New(b.Scenario, engine.Setup{Sequencing: sequencing}, seats), func(file []byte) (string, error) {
		p.saved = file
		return "game.e2save", nil
	})
	p.terrain = &sharedTerrain
	p.tick()
	if !p.session.Watching() {
		p.wait()
	}
	return p
}

func sit(t testing.TB, sequencing engine.Sequencing) *player {
	return sitAt(t, build(t, skirmish), sequencing, session.Lineup{Side: "west"})
}

func (p *player) tick() {
	p.input.Now = p.input.Now.Add(time.Second / 10)
	p.Update(p.input)
	p.input = ui.Input{Now: p.input.Now, Cursor: p.input.Cursor}
	if p.Stale() {
		p.Draw(p.picture, 1)
	}
}

// wait lets all be shown, up to the player's turn or the end.
func (p *player) wait() {
	for p.tick(); p.stage.busy() || !p.session.YourTurn() && !p.session.View().Over(); {
		p.tick()
	}
}

func (p *player) press(keys ...ui.Key) {
	p.input.Pressed = keys
	p.tick()
}

func location(word string) scenario.Location {
	at, _ := scenario.ParseLocation(word)
	return at
}

func (p *player) hover(at string) {
	p.input.Cursor = p.camera.viewport(p.picture).Centre(location(at)).Round()
	p.tick()
}

func (p *player) clickHere() {
	p.input.Primary = ui.Button{Pressed: true, Released: true}
	p.tick()
}

func (p *player) clickOn(locations ...string) {
	for _, at := range locations {
		p.hover(at)
		p.clickHere()
		p.wait()
	}
}

func (p *player) dragOver(first string, rest ...string) {
	p.hover(first)
	p.input.Primary.Pressed = true
	p.tick()
	for _, at := range rest {
		p.hover(at)
	}
	p.input.Primary.Released = true
	p.wait()
}

func (p *player) clickButton(action ui.Action) {
	p.Helper()
	for y := 0; y < p.picture.Rect.Dy(); y += 8 {
		for x := 0; x < p.picture.Rect.Dx(); x += 8 {
			if spot, _ := p.canvas.SpotAt(image.Pt(x, y)); spot.Action == action {
				p.input.Cursor = image.Pt(x, y)
				p.clickHere()
				return
			}
		}
	}
	p.Fatalf("there is no button for %s", action)
}

func (p *player) named(name string) *engine.Unit {
	p.Helper()
	for _, u := range append(p.session.View().Friends(), p.session.View().Enemies()...) {
		if u.Name == name {
			return u
		}
	}
	p.Fatalf("%s is not to be seen", name)
	return nil
}

func (p *player) expectAt(name, at string) {
	p.Helper()
	if got := p.named(name).At; got != location(at) {
		p.Fatalf("%s is at %v, not at %s", name, got, at)
	}
}

func (p *player) expectSelected(name string) {
	p.Helper()
	if p.selected != p.named(name).ID {
		p.Fatalf("%+v is selected, not %s", p.unit(), name)
	}
}

func (p *player) expectSaid(text string) {
	p.Helper()
	said := p.notes.toast.lines
	for _, line := range p.tipLines() {
		said = append(said, line.text)
	}
	if !strings.Contains(strings.Join(said, "\n"), text) {
		p.Fatalf("the screen says %q, and not %q", said, text)
	}
}
