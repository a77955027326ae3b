package lang_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"e2/engine"
	"e2/engine/ai"
)

var (
	slips = flag.Int("slips", 40, "how many slips to try in each source")
	token = regexp.MustCompile(`"[^"\n]*"|[\w.-]+|\S|\s+`)
)

// Byte fuzzing seldom gets past the parser. Exchanging whole words and lines reaches the checks behind it.
func TestSlipsOfWordsGiveErrorsOrAPlayableScenario(t *testing.T) {
	rules := "../engine/testdata/rules/"
	for _, name := range []string{"order_of_battle.e2", "order_of_battle.csv", "cues.e2", "actions.e2", "victory.e2"} {
		luck, main := rand.New(rand.NewPCG(1, 2)), strings.TrimSuffix(strings.TrimSuffix(name, ".csv"), ".e2")+".e2"
		for range *slips {
			p := project{"lab.e2": read(t, rules+"lab.e2"), "main.e2": excerpt(read(t, rules+main), luck), "order_of_battle.csv": read(t, rules+"order_of_battle.csv")}
			file := map[bool]string{true: "main.e2", false: name}[name == main]
			p[file] = slip(p[file], luck)
			if !t.Run(name, func(t *testing.T) { holdsAndPlays(t, p) }) {
				t.Fatal(p[file])
			}
		}
	}
}

// excerpt keeps the declarations of a file, and two of its tests.
func excerpt(source string, luck *rand.Rand) string {
	parts := strings.Split(source, "\n\n")
	kept := []int{luck.IntN(len(parts)), luck.IntN(len(parts))}
	for i, part := range parts {
		if strings.HasPrefix(part, "test") && !slices.Contains(kept, i) {
			parts[i] = ""
		}
	}
	return strings.Join(parts, "\n")
}

func slip(source string, luck *rand.Rand) string {
	parts := token.FindAllString(source, -1)
	if luck.IntN(4) == 0 {
		parts = strings.SplitAfter(source, "\n")
	}
	for range 1 + luck.IntN(2) {
		at, other := luck.IntN(len(parts)), parts[luck.IntN(len(parts))]
		parts[at] = []string{"", other, parts[at] + " " + other}[luck.IntN(3)]
	}
	return strings.Join(parts, "")
}

func holdsAndPlays(t *testing.T, p project) {
	holds(t, p)
	result := p.compile()
	for _, s := range result.Scenarios {
		game, _ := engine.New(s, engine.Setup{})
		if err := ai.Play(game, slices.Repeat([]ai.Level{ai.Easy}, len(s.Sides)), 3); err != nil {
			t.Fatal(err)
		}
	}
	for _, test := range result.Tests {
		if failure := test.Run().Failure; failure != nil && strings.Contains(failure.Message, "damaged") {
			t.Fatal(failure.Message)
		}
	}
}
